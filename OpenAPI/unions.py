"""Fills in the choices of `oneOf` and `anyOf`, with what tells them apart."""

import re
from collections import Counter
from typing import TYPE_CHECKING

from client import ANY_JSON, BOOL, DATE, DOUBLE, INT, STRING, Choice, Enumeration, Remark, Severity, Struct, Type, Union
from document import Node, Unsupported, referred_name
from names import member_names
from shapes import Members, choices_of, discriminator_of, has_shape, has_typed_others, kinds_of, value_text

if TYPE_CHECKING:
    from schemas import Schemas

# Each `oneOf` among the parts of one object multiplies its choices.
MOST_COMBINATIONS = 256
# What a schema with choices says of each of them.
SHARED_KEYWORDS = ("properties", "required", "additionalProperties", "patternProperties")
# The tags that are not text, with how each is written.
PLAIN_TAGS = {
    "boolean": (BOOL, "true|false"),
    "integer": (INT, "-?[0-9]{1,18}"),
    "number": (DOUBLE, r"-?[0-9]{1,15}(\.[0-9]+)?"),
}
PLAIN_NAMES = {BOOL: "bool", INT: "integer", DOUBLE: "number", ANY_JSON: "other"}


def tagged_schemas(schemas: "Schemas", schema: Node) -> dict[str, Node]:
    """The schema for each value of a discriminator. It is empty if some choice has no value of its own."""
    mapping = schema.child("discriminator").child("mapping")
    targets = {tag: mapped_schema(schemas, schema, mapping, tag) for tag in mapping}
    mapped = [schemas.shapes.core(target) for target in targets.values()]
    for choice in choices_of(schema) or heirs(schemas, schema):
        if any(schemas.shapes.core(choice) is target for target in mapped):
            continue
        if not choice.is_reference:
            return {}
        targets.setdefault(referred_name(choice), choice)
    return targets


def mapped_schema(schemas: "Schemas", schema: Node, mapping: Node, tag: str) -> Node:
    """A mapping gives a reference, or the bare name of a schema."""
    address = mapping.text(tag)
    is_named_here = address in schemas.document.named_schemas
    choices = [choice for choice in choices_of(schema) if choice.is_reference and referred_name(choice) == address]
    if choices and (schema.file != schemas.document.file or not is_named_here):
        return choices[0]
    return named_reference(schemas, address, mapping) if is_named_here else mapping.made_of({"$ref": address})


def named_reference(schemas: "Schemas", name: str, written_at: Node) -> Node:
    folder = "definitions" if schemas.document.is_swagger else "components/schemas"
    return Node({"$ref": f"#/{folder}/{name}"}, written_at.place, schemas.document.file)


def heirs(schemas: "Schemas", parent: Node) -> list[Node]:
    """The named schemas that extend one, and then those that extend it through others and the parent itself."""
    named = schemas.document.named_schemas
    names = [name for name, schema in named.items() if extends_directly(schemas, schema, parent)]
    # Another case would break an app's `switch` over a released enum.
    if names and not schemas.document.is_read_as_released:
        names += [name for name in named if name not in names and is_tagged_by_name(schemas, name, parent)]
    return [named_reference(schemas, name, named[name]) for name in names]


def extends_directly(schemas: "Schemas", schema: Node, parent: Node) -> bool:
    return any(part.is_reference and schemas.shapes.core(part) is parent for part in schema.children("allOf"))


def is_tagged_by_name(schemas: "Schemas", name: str, parent: Node) -> bool:
    """Whether a named schema is the parent or descends from it, and a value of the discriminator can mean it."""
    schema = schemas.document.named_schemas[name]
    if not any(part is parent for part in schemas.shapes.ancestry(schema)):
        return False
    key = discriminator_of(parent)
    tag = properties_of(schemas, schema).get(key, schema.child(key))
    values = [value_text(value) for value in schemas.shapes.allowed_values(tag)]
    if not values:
        return kinds_of(schemas.shapes.core(tag)) <= {"string"}
    parents = [schemas.shapes.core(part) for part in schema.children("allOf")]
    is_inherited = any(listed_properties(schemas, each).get(key) == values for each in parents)
    return name in values or not (is_inherited or schema is parent)


def has_tagged_choices(schemas: "Schemas", schema: Node) -> bool:
    return bool(tagged_schemas(schemas, schema))


def add_tagged_choices(schemas: "Schemas", union: Union, schema: Node, name: str) -> None:
    targets = tagged_schemas(schemas, schema)
    shared = schema.made_of({key: schema[key] for key in SHARED_KEYWORDS if key in schema})
    labels = [schemas.document.spelled(label) for label in targets]
    case_names = member_names(labels, "kind", reserved=["unrecognized"])
    tags = wire_tags(schemas, schema, targets)
    kinds = tag_kinds(schemas, schema, targets)
    union.tag_type = tag_type(kinds, [tag for each in tags.values() for tag in each])
    if union.tag_type == STRING and kinds and "string" not in kinds:
        text = f"the values of “{union.discriminator}” are not of its type, so they are read as text. Give a mapping"
        union.remarks.append(Remark(Severity.WARNING, schema.child("discriminator").place, text))
    for case_name, (label, target) in zip(case_names, targets.items(), strict=True):
        core = schemas.shapes.core(target)
        lacks_shared = shared.child("properties").keys() - properties_of(schemas, core).keys()
        is_heir = any(part is schema for part in schemas.shapes.ancestry(core))
        lacks_others = has_typed_others(schema) and not is_heir and not schemas.document.is_read_as_released
        if core is schema:
            own_properties = schema.without("discriminator", "oneOf", "anyOf")
            found = schemas.inner_type(union, own_properties, f"{name}.itself")
        elif (lacks_shared or lacks_others) and choices_of(schema):
            whole = target.made_of({"allOf": [shared, target]})
            found = schemas.inner_type(union, whole, f"{name}.{referred_name(target)}")
        else:
            found = schemas.inner_type(union, target, name)
        union.choices.append(Choice(case_name, found, {discriminator_of(schema): tags[label]}))


def wire_tags(schemas: "Schemas", schema: Node, targets: dict[str, Node]) -> dict[str, list[str]]:
    """A choice that the mapping lacks is marked by its name, unless it lists other values as its own."""
    key = discriminator_of(schema)
    listed = {label: listed_properties(schemas, target).get(key, []) for label, target in targets.items()}
    uses = Counter(value for label, values in listed.items() for value in {label, *values})
    tags = {}
    for label, values in listed.items():
        is_mapped = label in schema.child("discriminator").child("mapping")
        has_own_values = bool(values) and label not in values and all(uses[value] == 1 for value in values)
        tags[label] = list(dict.fromkeys(values)) if has_own_values and not is_mapped else [label]
    return tags


def tag_kinds(schemas: "Schemas", schema: Node, targets: dict[str, Node]) -> set[str]:
    """The JSON types that the discriminator's property is declared with."""
    key = discriminator_of(schema)
    holders = [properties_of(schemas, each) for each in [schema, *targets.values()]]
    declared = [schemas.shapes.core(properties[key]) for properties in holders if key in properties]
    return {kind for each in declared for kind in kinds_of(each)}


def tag_type(kinds: set[str], tags: list[str]) -> Type:
    for kind, (found, pattern) in PLAIN_TAGS.items():
        if kind in kinds and all(re.fullmatch(pattern, tag) for tag in tags):
            return found
    return STRING


def properties_of(schemas: "Schemas", schema: Node) -> dict[str, Node]:
    try:
        return schemas.shapes.members(schemas.shapes.core(schema)).properties
    except Unsupported:
        # It is reported with the schema's type.
        return {}


def flat_choices(schemas: "Schemas", schema: Node) -> list[Node]:
    """The choices, with those of a choice that is only a list of choices in its place."""
    flat = []
    seen = {id(schema)}
    pending = choices_of(schema)
    while pending:
        choice = pending.pop(0)
        core = schemas.shapes.core(choice)
        inner = choices_of(core)
        is_only_choices = not (kinds_of(core) - {"object"} or core.keys() & {"properties", "allOf"})
        if id(core) in seen:
            continue
        if core:
            seen.add(id(core))
        if is_only_choices and any(map(has_shape, inner)) and not discriminator_of(core):
            pending = inner + pending
        else:
            flat.append(choice)
    return flat


def combinations(schemas: "Schemas", schema: Node, members: Members) -> list[Node]:
    """For an object that has both properties and choices, the whole object as each choice makes it."""
    shared = {"properties": schema.made_of(members.properties), "required": sorted(members.required)}
    shared["patternProperties"] = schema.made_of({str(index): other for index, other in enumerate(members.others)})
    has_shared_members = bool(members.properties) or any(map(has_shape, members.others))
    combined = [[schema.made_of(shared)]]
    plain = []
    for alternative in members.alternatives:
        choices = flat_choices(schemas, alternative)
        objects = [choice for choice in choices if kinds_of(schemas.shapes.core(choice)) <= {"object"}]
        plain += [choice for choice in choices if not any(choice is each for each in objects)]
        combined = [[*parts, choice] for parts in combined for choice in objects]
        if len(combined) > MOST_COMBINATIONS:
            raise Unsupported(schema, f"its choices combine in more than {MOST_COMBINATIONS} ways")
    return [whole_choice(parts, has_shared_members) for parts in combined] + plain


def whole_choice(parts: list[Node], has_shared_members: bool) -> Node:
    if len(parts) == 2 and not has_shared_members:
        return parts[1]
    title = " ".join(referred_name(part) if part.is_reference else part.text("title") for part in parts[1:])
    return parts[-1].made_of({"allOf": parts, "title": title.strip()})


def add_choices(schemas: "Schemas", union: Union, schema: Node, choices: list[Node], name: str) -> None:
    """Adds choices that no discriminator tells apart, in the order in which they are to be tried."""
    tags = tags_of(schemas, choices)
    unnamed: list[Choice] = []
    for number, (choice, its_tags) in enumerate(zip(choices, tags, strict=True), start=1):
        label = label_of(choice, its_tags)
        found = schemas.inner_type(union, choice, f"{name}.{label or f'choice{number}'}")
        if all(found != earlier.type for earlier in unnamed):
            unnamed.append(Choice(label if found.model and label else plain_name(found), found, its_tags))
    labels = [schemas.document.spelled(choice.name) for choice in unnamed]
    case_names = member_names(labels, "kind", reserved=["unrecognized", "several"])
    for case_name, unnamed_choice in zip(case_names, unnamed, strict=True):
        model = unnamed_choice.type.model
        values = [value_text(value) for value in model.values.values()] if isinstance(model, Enumeration) else []
        union.choices.append(Choice(case_name, unnamed_choice.type, unnamed_choice.tags, sorted(set(values))))
    union.choices.sort(key=lambda choice: reading_order(choice.type))
    untagged = [choice for choice in union.choices if isinstance(choice.type.model, Struct) and not choice.tags]
    union.allows_several = not schema.children("oneOf") and len(untagged) > 1


def label_of(choice: Node, tags: dict[str, list[str]]) -> str:
    if choice.is_reference:
        return referred_name(choice)
    only_values = [values[0] for values in tags.values() if len(values) == 1 and not values[0].isdecimal()]
    return choice.text("title") or next(iter(only_values), "")


def plain_name(found: Type) -> str:
    if found.element:
        return "array" if found.is_array else "dictionary"
    if found.model:
        return "option" if isinstance(found.model, Enumeration) else "object"
    return PLAIN_NAMES.get(found, found.form)


def reading_order(found: Type) -> int:
    """A type that could read the values of another comes after it."""
    if found.model or found.element:
        return 0
    narrowest_first = [BOOL, INT, DOUBLE, DATE, STRING]
    if found in narrowest_first:
        return 1 + narrowest_first.index(found)
    return 7 if found == ANY_JSON else 6


def tags_of(schemas: "Schemas", choices: list[Node]) -> list[dict[str, list[str]]]:
    """For each choice, the properties whose listed values tell it from the others."""
    listed = [listed_properties(schemas, choice) for choice in choices]
    tags = []
    for own in listed:
        others = [other for other in listed if other is not own]
        single = {key: values for key, values in own.items() if len(values) == 1}
        telling = {key: values for key, values in single.items() if any(other.get(key) != values for other in others)}
        exclusive = {key: values for key, values in own.items() if is_exclusive(key, values, others)}
        tags.append(telling or exclusive)
    return tags


def listed_properties(schemas: "Schemas", choice: Node) -> dict[str, list[str]]:
    allowed = {key: schemas.shapes.allowed_values(value) for key, value in properties_of(schemas, choice).items()}
    return {key: [value_text(value) for value in values] for key, values in allowed.items() if values}


def is_exclusive(key: str, values: list[str], others: list[dict[str, list[str]]]) -> bool:
    rivals = [other[key] for other in others if key in other]
    return bool(rivals) and all(set(values).isdisjoint(rival) for rival in rivals)
