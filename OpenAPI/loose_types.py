"""The schemas to which the first release gave a looser type than they allow.

Apps are written against those types, so a client that it generated keeps them. A new client does not.
"""

from client import ANY_JSON, DOUBLE, INT, STRING, Type
from document import Document, Node
from shapes import SCALARS, choices_of, kinds_of, listed_values, value_text

KEPT = "it keeps the loose type that this client has had. Delete the client and generate it again for the exact one"


def loose_type(document: Document, schema: Node) -> Type | None:
    if document.is_swagger:
        return in_swagger(schema)
    if document.is_3_1 and "type" not in schema and schema.keys() & {"const", "items"} and "enum" not in schema:
        return ANY_JSON
    if document.is_3_0 and schema.get("additionalProperties") is True and kinds_of(schema) & SCALARS:
        return ANY_JSON
    return DOUBLE if "type" not in schema and "enum" in schema and kinds_of(schema) == {"integer"} else None


def in_swagger(schema: Node) -> Type | None:
    is_property = schema.place.split(".")[-2:-1] == ["properties"]
    is_in_property = ".properties." in schema.place
    if "type" not in schema and "enum" in schema:
        if not is_property:
            return ANY_JSON
        return DOUBLE if kinds_of(schema) == {"integer"} else None
    if not is_in_property:
        return None
    if "enum" in schema and kinds_of(schema) == {"integer"} and schema.text("format") not in ("int32", "int64"):
        return INT
    is_untyped_container = "type" not in schema and "properties" not in schema and bool(kinds_of(schema))
    says_if_it_is_open = bool(schema.child("properties")) and isinstance(schema.get("additionalProperties"), bool)
    return ANY_JSON if is_untyped_container or says_if_it_is_open else None


def likely_loose_type(schema: Node) -> Type | None:
    """For a choice of constants in 3.1. What the release made of one also depended on the schemas around it."""
    choices = choices_of(schema)
    if not choices or not all(map(listed_values, choices)):
        return None
    if "type" not in schema:
        return ANY_JSON if all("type" in choice for choice in choices) and not schema.place.endswith(".items") else None
    is_of_enums = all("enum" in choice for choice in choices)
    return {"string": STRING, "integer": INT}.get(schema.text("type")) if is_of_enums else None


def drop_unread_keywords(document: Document, schema: Node) -> None:
    """Takes out what the release did not see, since that would add fields, or change whether one is optional."""
    properties = schema.child("properties")
    if schema.listed("required") and (document.is_swagger or (document.is_3_1 and properties)):
        schema["required"] = [key for key in schema.listed("required") if value_text(key) in properties]
    if document.is_swagger:
        unread = ["readOnly", "writeOnly"] if schema.children("allOf") else ["writeOnly"]
        for keyword in filter(schema.flag, unread):
            del schema[keyword]
        if properties and schema.children("allOf") and ".properties." in schema.place:
            del schema["allOf"]
