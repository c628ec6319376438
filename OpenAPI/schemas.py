"""Gives each schema its Swift type, and makes the structs and enumerations that those need."""

import re
from typing import Any

import unions
from client import (
    ANY_JSON,
    BOOL,
    DATA,
    DATE,
    DOUBLE,
    INT,
    SECRET,
    STRING,
    Enumeration,
    Field,
    Model,
    Remark,
    Severity,
    Struct,
    Type,
    Union,
    Wrapper,
    array_of,
    map_of,
    named,
    optional,
    summary_of,
)
from document import Document, Node, Unsupported, referred_name
from inline_names import InlineNames
from loose_types import KEPT, loose_type
from names import member_names, type_name
from shapes import (
    SCALARS,
    Members,
    Shapes,
    choices_of,
    discriminator_of,
    has_shape,
    has_typed_others,
    kinds_of,
    listed_values,
    other_properties,
    value_text,
)
from spec_text import Unquoted

SCALAR_TYPES = {"string": STRING, "integer": INT, "number": DOUBLE, "boolean": BOOL}
STRING_FORMATS = {"date-time": DATE, "password": SECRET, "byte": DATA}


class Schemas:
    """`models` collects the named types that the schemas passed to `type_of` lead to."""

    def __init__(self, document: Document, inline_names: InlineNames) -> None:
        self.document = document
        self.shapes = Shapes(document)
        self.inline_names = inline_names
        self.named_ids = {id(schema) for schema in document.named_schemas.values()}
        self.models: list[Model] = []
        # Holding each schema keeps its ID from being used again.
        self.models_by_id: dict[int, tuple[Model, Node]] = {}
        self.open_containers: set[int] = set()

    def type_of(self, schema: Node, name: str, remarks: list[Remark]) -> Type:
        """The type, whether or not it may be null. A model with no name in the spec is named after `name`."""
        try:
            layers = self.shapes.layers(schema)
            for layer in layers:
                remarks += ignored_beside_reference(layer)
            return self.type_of_core(layers[-1], self.innermost_name(layers) or name, remarks)
        except Unsupported as error:
            remarks.append(Remark(Severity.LEFT_OUT, error.place, f"{error.problem}, so the value is a JSONValue"))
            return ANY_JSON

    def innermost_name(self, layers: list[Node]) -> str:
        """Of a chain of references, the first release took the first name."""
        name = ""
        is_in_chain = False
        for layer in layers:
            if not layer.is_reference:
                name = self.inline_names.get(layer) or name
            elif not is_in_chain:
                name = self.inline_names.get(layer) or referred_name(layer)
            is_in_chain = layer.is_reference and self.document.is_read_as_released
        return name

    def own_copy(self, schema: Node) -> Node:
        """Before 3.1, each operation that shares a parameter or a response has its own type for an `enum` in it."""
        if self.document.is_3_1 or schema.is_reference or self.inline_names.get(schema):
            return schema
        elements = {key: self.own_copy(schema[key]) for key in ("items", "additionalProperties") if schema.child(key)}
        return schema.made_of(schema | elements)

    def type_of_core(self, schema: Node, name: str, remarks: list[Remark]) -> Type:
        if id(schema) in self.models_by_id:
            return named(self.models_by_id[id(schema)][0])
        if self.document.is_read_as_released and (loose := loose_type(self.document, schema)):
            remarks.append(Remark(Severity.WARNING, schema.place, KEPT))
            return loose
        if discriminator_of(schema) and unions.has_tagged_choices(self, schema):
            return self.tagged_union(schema, name)
        has_members = schema.child("properties") or (has_typed_others(schema) and choices_of(schema))
        if schema.children("allOf") or (has_members and kinds_of(schema) == {"object"}):
            members = self.shapes.members(schema)
            if members.alternatives:
                return self.union(schema, name, unions.combinations(self, schema, members), remarks)
            if members.properties:
                return self.struct(schema, name, members)
            if part := self.main_part(schema):
                return self.part_type(schema, part, name, remarks)
        if any(has_shape(choice) for choice in choices_of(schema)):
            return self.union(schema, name, unions.flat_choices(self, schema), remarks)
        return self.simple_type(schema, name, remarks)

    def main_part(self, schema: Node) -> Node | None:
        """Of the `allOf` parts of something that has no properties, the one that says most about its type."""

        def detail(part: Node) -> tuple[bool, bool]:
            core = self.shapes.core(part)
            return bool(listed_values(core)), bool(core.keys() & {"items", "format", "additionalProperties", "oneOf"})

        return max(filter(has_shape, schema.children("allOf")), key=detail, default=None)

    def part_type(self, schema: Node, part: Node, name: str, remarks: list[Remark]) -> Type:
        if id(schema) in self.open_containers:
            raise Unsupported(schema, "it extends itself")
        self.open_containers.add(id(schema))
        found = self.type_of(part, name, remarks)
        self.open_containers.discard(id(schema))
        return found

    def simple_type(self, schema: Node, name: str, remarks: list[Remark]) -> Type:
        kinds = kinds_of(schema)
        if kinds in ({"string"}, {"integer"}) and (values := raw_values(listed_values(schema), min(kinds))):
            return self.enumeration(schema, name, [(self.label_of(value), value) for value in values])
        if kinds == {"string"}:
            return STRING_FORMATS.get(schema.text("format"), STRING)
        if kinds == {"array"}:
            return self.container(schema, name, remarks)
        is_map_of_anything = schema.get("additionalProperties") == {} and not self.document.is_3_0
        if kinds == {"object"} and (any(other_properties(schema)) or is_map_of_anything):
            return self.container(schema, name, remarks)
        if len(kinds) == 1 and kinds <= SCALARS:
            return SCALAR_TYPES[min(kinds)]
        return untyped(schema, kinds, remarks)

    def label_of(self, value: str | int) -> str:
        """What the constant for a value is named after."""
        if self.document.is_read_as_released and isinstance(value, Unquoted):
            return value.parsed
        return value_text(value)

    def container(self, schema: Node, name: str, remarks: list[Remark]) -> Type:
        if id(schema) in self.open_containers:
            return named(self.add(Wrapper(name, summary_of(schema)), schema))
        self.open_containers.add(id(schema))
        if kinds_of(schema) == {"array"}:
            positions = schema.children("prefixItems") or schema.children("items")
            rest = [schema.child("items")] if schema.child("items") or not positions else []
            contents = array_of(self.element_type(positions + rest, f"{name}.item", remarks))
        else:
            values = other_properties(schema) or [schema.child("additionalProperties")]
            contents = map_of(self.element_type(values, f"{name}.item", remarks))
        self.open_containers.discard(id(schema))
        wrapper, _ = self.models_by_id.get(id(schema), (None, None))
        if isinstance(wrapper, Wrapper):
            wrapper.contents = contents
            return named(wrapper)
        return contents

    def element_type(self, schemas: list[Node], name: str, remarks: list[Remark]) -> Type:
        """The type of elements that may each have any one of the schemas."""
        different = [schema for index, schema in enumerate(schemas) if schema not in schemas[:index]]
        schema = different[0] if len(different) == 1 else different[0].made_of({"anyOf": different})
        element = self.type_of(schema, name, remarks)
        return optional(element) if element != ANY_JSON and self.shapes.is_nullable(schema) else element

    def add(self, model: Model, schema: Node) -> Model:
        """A model is added before it is filled in, so that it can refer to itself."""
        model.name = type_name(self.document.spelled(model.name))
        model.is_named_by_spec = id(schema) in self.named_ids
        self.models.append(model)
        self.models_by_id[id(schema)] = (model, schema)
        return model

    def inner_type(self, model: Model, schema: Node, name: str) -> Type:
        """The type of something in a model, through which an array or a dictionary may hold itself."""
        outer_containers = self.open_containers
        self.open_containers = set()
        found = self.type_of(schema, name, model.remarks)
        self.open_containers = outer_containers
        return found

    def struct(self, schema: Node, name: str, members: Members) -> Type:
        struct = Struct(name, summary_of(schema))
        self.add(struct, schema)
        keys = list(members.properties)
        names = member_names([self.document.spelled(key) for key in keys], "field")
        for key, field_name in zip(keys, names, strict=True):
            struct.fields.append(self.field(struct, field_name, key, members, f"{name}.{key}"))
        if members.others:
            struct.others = self.others_field(struct, members.others, name)
        return named(struct)

    def field(self, struct: Struct, field_name: str, key: str, members: Members, name: str) -> Field:
        schema = members.properties[key]
        found = self.inner_type(struct, schema, name)
        if schema.flag("x-lenient") and found.is_array and found.element:
            is_optional = found.element.form == "{}?"
            found = Type("[Lenient<{}>]", element=found.element.element if is_optional else found.element)
        # A property that travels one way only is missing on the way back.
        is_required = key in members.required and not self.is_one_way(schema)
        return Field(field_name, key, found, summary_of(schema), is_required, self.shapes.is_nullable(schema))

    def is_one_way(self, schema: Node) -> bool:
        if schema.is_reference and not self.document.is_3_1:
            return False
        sayers = [schema, *(part for part in schema.children("allOf") if not has_shape(part))]
        # The mark on an object that is written in place belongs to its type, and not to the property.
        is_own_type = self.inline_names.get(schema) and self.shapes.core(schema) is schema
        return any(each.flag("writeOnly") or (each.flag("readOnly") and not is_own_type) for each in sayers)

    def others_field(self, struct: Struct, schemas: list[Node], name: str) -> Field:
        typed = [schema for schema in schemas if has_shape(schema)]
        contents = map_of(ANY_JSON)
        if typed:
            patterns = typed[0].made_of({str(index): schema for index, schema in enumerate(typed)})
            contents = self.inner_type(struct, typed[0].made_of({"patternProperties": patterns}), name)
        [field_name] = member_names(["additionalProperties"], "field", [field.name for field in struct.fields])
        return Field(field_name, "", contents, "", is_required=True, is_nullable=False)

    def enumeration(self, schema: Node, name: str, labelled_values: list[tuple[str, str | int]]) -> Type:
        labels = [re.sub("^-", "minus ", self.document.spelled(label)) or "empty" for label, _ in labelled_values]
        names = member_names(labels, "value", reserved=["rawValue"])
        values = [value for _, value in labelled_values]
        enumeration = Enumeration(name, summary_of(schema), raw_type=STRING if isinstance(values[0], str) else INT)
        enumeration.values = dict(zip(names, values, strict=True))
        return named(self.add(enumeration, schema))

    def tagged_union(self, schema: Node, name: str) -> Type:
        union = Union(name, summary_of(schema), discriminator=discriminator_of(schema))
        self.add(union, schema)
        unions.add_tagged_choices(self, union, schema, name)
        return named(union)

    def union(self, schema: Node, name: str, choices: list[Node], remarks: list[Remark]) -> Type:
        cores = [self.shapes.core(choice) for choice in choices]
        kinds = {kind for core in cores for kind in kinds_of(core) or kinds_of(schema) or {"any"}}
        if kinds in ({"string"}, {"integer"}) and (constants := labelled_constants(cores, min(kinds))):
            return self.enumeration(schema, name, constants)
        if kinds <= SCALARS or kinds >= SCALARS | {"array", "object"}:
            return untyped(schema, kinds, remarks)
        union = Union(name, summary_of(schema))
        self.add(union, schema)
        unions.add_choices(self, union, schema, choices, name)
        return named(union)


def ignored_beside_reference(schema: Node) -> list[Remark]:
    keywords = [key for key in ("properties", "allOf", "oneOf", "anyOf") if schema.is_reference and schema.get(key)]
    advice = "To have both, make them parts of one allOf"
    return [Remark(Severity.WARNING, schema.place, f"“{key}” is ignored beside $ref. {advice}") for key in keywords]


def untyped(schema: Node, kinds: set[str], remarks: list[Remark]) -> Type:
    if kinds <= {"object"}:
        reason = "the spec gives it no properties" if kinds else "the spec gives it no type"
    elif kinds - SCALARS - {"object", "array"}:
        reason = f"its type is given as {' or '.join(sorted(kinds))}, which OpenAPI does not have"
    else:
        reason = f"it may be one of several types ({', '.join(sorted(kinds))})"
    remarks.append(Remark(Severity.UNTYPED, schema.place, reason))
    return ANY_JSON


def raw_values(values: list[Any], kind: str) -> list[str | int]:
    """The different values, as the kind has them. Those that an `Int` cannot hold are left out."""
    texts = list(dict.fromkeys(value_text(value) for value in values))
    if kind == "string":
        return [*texts]
    return [int(text) for text in texts if re.fullmatch("-?[0-9]{1,19}", text) and abs(int(text)) < 2**63]


def labelled_constants(choices: list[Node], kind: str) -> list[tuple[str, str | int]]:
    """The values of choices that are all constants. A number is there again under its title, if it has one."""
    titled: list[tuple[str, str | int]] = []
    plain: dict[str | int, str] = {}
    for choice in choices:
        values = raw_values(listed_values(choice), kind)
        if not values:
            return []
        if len(values) == 1 and kind == "integer" and choice.text("title"):
            titled.append((choice.text("title"), values[0]))
        plain |= {value: value_text(value) for value in values}
    return [(label, value) for value, label in plain.items()] + [each for each in titled if each[0][:1].isalpha()]
