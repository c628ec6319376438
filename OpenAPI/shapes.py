"""Works out what a schema says, whichever of the many ways of saying it the spec uses."""

import json
from dataclasses import dataclass, field
from typing import Any

from document import Document, Node, Unsupported

SCALARS = {"string", "integer", "number", "boolean"}
STRUCTURE = {"properties", "additionalProperties", "patternProperties", "items", "allOf", "oneOf", "anyOf", "$ref"}
# What a schema says of the property that has it, rather than of its values.
PROPERTY_NOTES = {"description", "readOnly", "writeOnly", "x-lenient"}
VALUE_KINDS = {str: "string", int: "integer", float: "number", bool: "boolean"}


@dataclass
class Members:
    """What an object holds, with all its `allOf` parts."""

    properties: dict[str, Node] = field(default_factory=dict)
    required: set[str] = field(default_factory=set)
    # The schemas of the properties that are not named. An empty one allows anything.
    others: list[Node] = field(default_factory=list)
    # The parts that have a `oneOf` or an `anyOf` which adds properties.
    alternatives: list[Node] = field(default_factory=list)


class Redescription(Node):
    """A property that an heir only says more about. It stands for its one `allOf` part, the inherited property."""


def written_kinds(schema: Node) -> set[str]:
    kinds = schema.listed("type") if isinstance(schema.get("type"), list) else [schema.text("type")]
    return {"null" if kind is None else str(kind).lower() for kind in kinds} - {""}


def listed_values(schema: Node) -> list[Any]:
    """The values that `enum` or `const` allow, other than null."""
    values = [schema["const"]] if "const" in schema else schema.listed("enum")
    return [value for value in values if value is not None]


def value_text(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, default=str)


def kinds_of(schema: Node) -> set[str]:
    """The JSON types that a schema allows, other than null."""
    if kinds := written_kinds(schema) - {"null"}:
        return {"string" if kind == "file" else kind for kind in kinds}
    if "items" in schema or "prefixItems" in schema:
        return {"array"}
    if schema.keys() & {"properties", "additionalProperties", "patternProperties"}:
        return {"object"}
    return {VALUE_KINDS.get(type(value), "object") for value in listed_values(schema)}


def is_null(schema: Node) -> bool:
    has_only_null = schema.get("enum") == [None] or schema.get("const", "") is None
    return written_kinds(schema) == {"null"} or has_only_null or ("type" in schema and schema["type"] is None)


def has_shape(schema: Node) -> bool:
    """False for a schema that only describes or restricts another."""
    return bool(kinds_of(schema) or schema.keys() & STRUCTURE)


def is_binary(schema: Node) -> bool:
    is_encoded = schema.text("contentEncoding") not in ("", "binary")
    is_marked = "binary" in (schema.text("format"), schema.text("contentEncoding")) or "contentMediaType" in schema
    return schema.text("type") == "file" or (is_marked and not is_encoded and kinds_of(schema) <= {"string"})


def choices_of(schema: Node) -> list[Node]:
    return [choice for choice in schema.children("oneOf") or schema.children("anyOf") if not is_null(choice)]


def discriminator_of(schema: Node) -> str:
    """The property that tells the choices apart. Swagger 2 gives just its name."""
    return schema.child("discriminator").text("propertyName") or schema.text("discriminator")


def extend_reference(schema: Node) -> None:
    """In 3.1 properties beside a reference add to what it names, just as they do beside `allOf`."""
    if schema.is_reference and schema.child("properties"):
        reference = schema.made_of({"$ref": schema.pop("$ref")})
        schema["allOf"] = [reference, *schema.children("allOf")]


def has_typed_others(schema: Node) -> bool:
    return any(map(has_shape, other_properties(schema)))


def other_properties(schema: Node) -> list[Node]:
    others = list(schema.entries("patternProperties").values())
    if schema.get("additionalProperties") is True or schema.child("additionalProperties"):
        others.append(schema.child("additionalProperties"))
    return others


class Shapes:
    def __init__(self, document: Document) -> None:
        self.document = document
        # By the IDs of the two properties, which are held so that no ID is used again.
        self.merges: dict[tuple[int, int], tuple[Node, Node, Node]] = {}

    def wrapped(self, schema: Node) -> Node | None:
        """What a schema stands for, if it only adds a description or null to another."""
        if schema.is_reference:
            return self.document.target(schema)
        if isinstance(schema, Redescription):
            return schema.children("allOf")[0]
        if schema.child("properties") or schema.listed("required") or discriminator_of(schema):
            return None
        if has_typed_others(schema) and not self.document.is_read_as_released:
            return None
        if "allOf" not in schema:
            choices = choices_of(schema)
            is_wrapper = len(choices) == 1 and (has_shape(choices[0]) and "const" not in choices[0])
            return choices[0] if is_wrapper else None
        parts = [part for part in schema.children("allOf") if has_shape(part) or self.document.is_swagger]
        if len(parts) != 1 or choices_of(schema):
            return None
        return None if discriminator_of(self.document.follow(parts[0])) else parts[0]

    def layers(self, schema: Node) -> list[Node]:
        """The schema, what it stands for, and so on."""
        layers = [schema]
        seen = {id(schema)}
        while (inner := self.wrapped(layers[-1])) is not None:
            if id(inner) in seen:
                raise Unsupported(schema, "it stands for itself")
            seen.add(id(inner))
            layers.append(inner)
        return layers

    def core(self, schema: Node) -> Node:
        """The last of the layers, or an empty schema if they cannot be followed, which is reported with its type."""
        try:
            return self.layers(schema)[-1]
        except Unsupported:
            return schema.made_of({})

    def is_nullable(self, schema: Node) -> bool:
        try:
            layers = self.layers(schema)
        except Unsupported:
            return False
        return any(self.says_null(layer) for layer in layers)

    def says_null(self, schema: Node) -> bool:
        if schema.is_reference and not self.document.is_3_1:
            return False
        keyword = "x-nullable" if self.document.is_swagger else "nullable"
        notes = [part for part in schema.children("allOf") if not has_shape(part)]
        sayers = [schema, *notes, *schema.children("oneOf"), *schema.children("anyOf")]
        return any(each.flag(keyword) or is_null(each) or "null" in written_kinds(each) for each in sayers)

    def members(self, schema: Node) -> Members:
        members = Members()
        self.gather(schema, members, seen=[])
        members.alternatives = [part for part in members.alternatives if self.adds_properties(part, members)]
        return members

    def gather(self, schema: Node, members: Members, seen: list[Node]) -> None:
        if any(schema is earlier for earlier in seen):
            return
        seen.append(schema)
        for part in schema.children("allOf"):
            self.gather(self.document.follow(part), members, seen)
        # A discriminator has no value for a choice that is written in place, so such choices are told apart without it.
        has_unnamed_choice = len(seen) == 1 and not all(choice.is_reference for choice in choices_of(schema))
        choices = [] if discriminator_of(schema) and not has_unnamed_choice else choices_of(schema)
        # A parent may list its heirs, and this may be one of them.
        is_parent = any(self.core(choice) is earlier for choice in choices for earlier in seen)
        if len(choices) == 1:
            self.gather(self.document.follow(choices[0]), members, seen)
        elif choices and not is_parent:
            members.alternatives.append(schema)
        for key, value in schema.entries("properties").items():
            is_merged = key in members.properties and not self.document.is_read_as_released
            members.properties[key] = self.merged(members.properties[key], value) if is_merged else value
        members.required |= {value_text(key) for key in schema.listed("required")}
        members.others += other_properties(schema)
        for conditional in [schema.child("then"), schema.child("else"), *schema.entries("dependentSchemas").values()]:
            for key, value in self.core(conditional).entries("properties").items():
                members.properties.setdefault(key, value)

    def merged(self, inherited: Node, restated: Node) -> Node:
        """One schema for a property that two parts have. It is the same node each time, so it makes one type."""
        key = (id(inherited), id(restated))
        if key not in self.merges:
            self.merges[key] = (self.merge(inherited, restated), inherited, restated)
        return self.merges[key][0]

    def merge(self, inherited: Node, restated: Node) -> Node:
        base = self.core(inherited)
        heir = self.core(restated)
        notes = {key: value for key, value in (inherited | restated).items() if key in PROPERTY_NOTES}
        if not has_shape(base) or any(part is base for part in self.ancestry(heir)):
            return restated
        if self.only_describes(restated, base):
            return Redescription(restated | notes | {"allOf": [inherited]}, restated.place, restated.file)
        if self.is_nullable(inherited) or self.is_nullable(restated):
            notes |= {"nullable": True, "x-nullable": True}
        if self.has_properties(base) and (self.has_properties(heir) or heir.listed("required")):
            return restated.made_of(notes | {"allOf": [base, heir]})
        for key in ("items", "additionalProperties"):
            if base.child(key) and heir.child(key):
                return restated.made_of(heir | notes | {key: self.merged(base[key], heir[key])})
        return restated

    def only_describes(self, restated: Node, base: Node) -> bool:
        if restated.keys() & (STRUCTURE | {"enum", "const", "required"}):
            return False
        base_kinds = {"object"} if self.has_properties(base) else kinds_of(base)
        has_same_format = restated.text("format") in ("", base.text("format"))
        return not kinds_of(restated) or (kinds_of(restated) == base_kinds and has_same_format)

    def has_properties(self, schema: Node) -> bool:
        """Whether it is one kind of object, with properties of its own or from a part."""
        is_choice = bool(choices_of(schema) or discriminator_of(schema))
        return not is_choice and any(part.child("properties") for part in self.ancestry(schema))

    def ancestry(self, schema: Node) -> list[Node]:
        """The schema, its `allOf` parts, theirs, and so on."""
        found = [schema]
        for descendant in found:
            for part in map(self.core, descendant.children("allOf")):
                if not any(part is earlier for earlier in found):
                    found.append(part)
        return found

    def adds_properties(self, alternative: Node, members: Members) -> bool:
        """False if its choices only say which of the object's properties go together."""
        for choice in choices_of(alternative):
            added = Members()
            self.gather(self.core(choice), added, seen=[])
            is_other_kind = bool(kinds_of(self.core(choice)) - {"object"})
            has_new_key = bool(added.properties.keys() - members.properties.keys())
            if is_other_kind or has_new_key or added.alternatives:
                return True
        return False

    def allowed_values(self, schema: Node) -> list[Any]:
        """The values that the outermost layer to list any allows."""
        core = self.core(schema)
        layers = self.layers(schema) if core else []
        return next((values for layer in layers if (values := listed_values(layer))), [])
