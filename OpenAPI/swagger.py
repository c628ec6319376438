"""Restates the parts of a Swagger 2 file as OpenAPI 3 has them. Schemas are the same in both."""

from typing import Any

from document import Document, Node, Unsupported
from media import FORM, MULTIPART

STYLES = {"ssv": "spaceDelimited", "tsv": "tabDelimited", "pipes": "pipeDelimited"}


def servers(document: Document) -> list[Node]:
    root = document.root
    schemes = root.listed("schemes") or ["https"]
    scheme = "https" if "https" in schemes and not document.is_read_as_released else schemes[0]
    host = root.text("host")
    origin = f"{scheme}://{host}" if host and "://" not in host else host
    return [root.made_of({"url": f"{origin.rstrip('/')}/{root.text('basePath').lstrip('/')}".rstrip("/")})]


def operation(document: Document, source: Node, parameters: list[Node]) -> Node:
    """`parameters` are those of the path and of the operation, with their references followed."""
    consumes = media_types(source, "consumes") or media_types(document.root, "consumes")
    produces = media_types(source, "produces") or media_types(document.root, "produces")
    restated = source.made_of(source)
    restated["parameters"] = [parameter(each) for each in parameters if each.text("in") not in ("body", "formData")]
    responses = source.entries("responses")
    restated["responses"] = source.made_of(
        {status: response(document, reply, produces) for status, reply in responses.items()}
    )
    fields = [each for each in parameters if each.text("in") == "formData"]
    bodies = [each for each in parameters if each.text("in") == "body"]
    if bodies:
        restated["requestBody"] = with_content(bodies[-1], consumes)
    elif fields:
        restated["requestBody"] = form(fields, consumes)
    return restated


def media_types(node: Node, key: str) -> list[str]:
    return [kind for kind in node.listed(key) if isinstance(kind, str)]


def with_content(source: Node, kinds: list[str]) -> Node:
    """Each use of a schema that is written in place is a type of its own."""
    content = {kind: source.made_of({"schema": source.child("schema").deep_copy()}) for kind in kinds or ["*/*"]}
    return source.made_of(source | {"content": source.made_of(content)})


def response(document: Document, source: Node, produces: list[str]) -> Node:
    try:
        followed = document.follow(source)
    except Unsupported:
        # It is reported when the replies are read.
        return source
    if "schema" not in followed:
        return followed
    return with_content(followed, produces)


def schema_of(source: Node) -> Node:
    """Swagger 2 writes a parameter's type in the parameter itself."""
    return source.child("schema") if "type" not in source else source.without("required", "name", "in")


def style_of(source: Node) -> dict[str, Any]:
    collection = source.text("collectionFormat")
    style = {"style": STYLES[collection]} if collection in STYLES else {}
    return style | {"explode": collection == "multi"} if source.text("type") == "array" else {}


def parameter(source: Node) -> Node:
    return source.made_of(source | style_of(source) | {"schema": schema_of(source)})


def form(fields: list[Node], consumes: list[str]) -> Node:
    first = fields[0]
    has_file = any("file" in (each.text("type"), each.child("items").text("type")) for each in fields)
    is_multipart = has_file or (MULTIPART in consumes and FORM not in consumes)
    properties = first.made_of({each.text("name"): schema_of(each) for each in fields})
    required = [each.text("name") for each in fields if each.flag("required")]
    schema = first.made_of({"type": "object", "properties": properties, "required": required})
    encoding = first.made_of({each.text("name"): each.made_of(style_of(each)) for each in fields})
    media = first.made_of({"schema": schema, "encoding": encoding})
    return first.made_of({"content": first.made_of({MULTIPART if is_multipart else FORM: media})})
