"""Reduces a spec's schemas to the three shapes that the templates write: struct, open enumeration and tagged union."""

import re

from spec import Node, Unsupported, documentation, escaped, follow, member_name, require_distinct, type_name

SCALARS = {"string", "integer", "number", "boolean"}
FORMATS = {"date-time", "password", "byte"}
REFUSED = ["not", "if", "patternProperties", "prefixItems", "dependentSchemas"]
ANY_JSON: Node = {"type": "object"}
# Names that Swift, OpenAPI Generator or the generated code itself has a use for.
TAKEN = """
    Any AnyObject Array Bool Character Class Codable CodingKey CodingKeys Credential Data Date Decimal Decodable
    Decoder Dictionary Double Encodable Encoder Endpoint Error ErrorResponse File Float Hashable Int JSONValue
    Lenient Object Optional ParameterValue Protocol RawRepresentable RawValue Response Result Secret Self Sendable
    Set String Type URL UUID Void
"""


class Schemas:
    """`models` collects the named types that the schemas passed to `reduce` lead to."""

    def __init__(self, spec: Node) -> None:
        self.spec = spec
        self.named: dict[str, Node] = spec.get("components", {}).get("schemas", {})
        self.models: dict[str, Node] = {}
        self.names: dict[int, tuple[str, Node]] = {}
        self.open_containers: set[int] = set()

    def reduce(self, schema: Node, place: str) -> Node:
        """A scalar, array or dictionary, or a reference to a model, which is named after `place` if it has no name."""
        if not isinstance(schema, dict):
            return dict(ANY_JSON)
        schema, place = self.unwrap(schema, place)
        for keyword in REFUSED:
            if keyword in schema:
                raise Unsupported(place, f"“{keyword}” is not supported")
        kinds = self.kinds(schema)
        if "discriminator" in schema:
            return self.model(schema, place, "union")
        if schema.get("properties") or "allOf" in schema:
            return self.model(schema, place, "struct")
        if choices := schema.get("oneOf") or schema.get("anyOf"):
            if all((found := self.kinds(follow(self.spec, choice))) and found <= SCALARS for choice in choices):
                return dict(ANY_JSON)
            raise Unsupported(place, "oneOf or anyOf of objects needs a discriminator")
        if "enum" in schema and kinds in ({"string"}, {"integer"}):
            return self.model(schema, place, "enumeration")
        if kinds == {"array"}:
            return {"type": "array", "items": self.element(schema, schema.get("items", {}), place)}
        if isinstance(values := schema.get("additionalProperties"), dict) and values:
            return {"type": "object", "additionalProperties": self.element(schema, values, place)}
        if len(kinds) == 1 and kinds <= SCALARS:
            known = schema.get("format") in FORMATS and kinds == {"string"}
            return {"type": min(kinds)} | ({"format": schema["format"]} if known else {})
        return dict(ANY_JSON)

    def definition(self, reduced: Node) -> Node:
        return self.models[reduced["$ref"].rsplit("/", 1)[1]] if "$ref" in reduced else reduced

    def refuse_endless_structs(self) -> None:
        """A Swift struct cannot hold itself, other than in an array, a dictionary or a union."""
        finished: set[str] = set()

        def visit(name: str, trail: list[str]) -> None:
            if name in trail:
                raise Unsupported(" → ".join([*trail, name]), "a type may hold itself only in an array or a map")
            if name not in finished:
                for field in self.models[name].get("properties", {}).values():
                    if "allOf" in field:
                        visit(field["allOf"][0]["$ref"].rsplit("/", 1)[1], [*trail, name])
                finished.add(name)

        for name in self.models:
            visit(name, [])

    def kinds(self, schema: Node) -> set[str]:
        kind = schema.get("type", [])
        return ({kind} if isinstance(kind, str) else set(kind)) - {"null"}

    def wrapped(self, schema: Node) -> Node | None:
        """What a schema stands for, if it only adds a description or null to another."""
        if "$ref" in schema:
            return follow(self.spec, schema)
        parts = schema.get("allOf") or schema.get("oneOf") or schema.get("anyOf") or []
        real: list[Node] = [part for part in parts if part.get("type") not in ("null", ["null"])]
        if len(real) != 1 or schema.keys() & {"properties", "discriminator", "required"}:
            return None
        return None if "allOf" in schema and "discriminator" in follow(self.spec, real[0]) else real[0]

    def unwrap(self, schema: Node, place: str) -> tuple[Node, str]:
        seen = set()
        while (inner := self.wrapped(schema)) is not None:
            if id(inner) in seen:
                raise Unsupported(place, "it stands for itself")
            seen.add(id(inner))
            place = schema["$ref"].rsplit("/", 1)[1] if "$ref" in schema else place
            schema = inner
        return schema, place

    def is_nullable(self, schema: Node) -> bool:
        choices = [schema, *schema.get("oneOf", []), *schema.get("anyOf", [])]
        if any(choice.get("nullable") or "null" in choice.get("type", "") for choice in choices):
            return True
        inner = self.wrapped(schema)
        return inner is not None and self.is_nullable(inner)

    def element(self, container: Node, schema: Node, place: str) -> Node:
        if id(container) in self.open_containers:
            raise Unsupported(place, "an array or a map may hold itself only through an object")
        self.open_containers.add(id(container))
        reduced = self.reduce(schema, f"{place}.item")
        self.open_containers.discard(id(container))
        if reduced != ANY_JSON and self.is_nullable(schema):
            raise Unsupported(place, "null inside an array or a map is not supported")
        return reduced

    def model(self, schema: Node, place: str, shape: str) -> Node:
        if id(schema) not in self.names:
            name = type_name(place)
            name = f"{name}Model" if name in TAKEN.split() else name if name[:1].isalpha() else f"Model{name}"
            if name.lower() in map(str.lower, self.models):
                raise Unsupported(place, f"another schema is also called {name} in Swift")
            # Keeping the schema keeps its ID from being used again.
            self.names[id(schema)] = (name, schema)
            model = self.models[name] = {"x-doc": documentation(schema, f"The API's `{name}`."), f"x-{shape}": True}
            outer, self.open_containers = self.open_containers, set()
            model |= {"struct": self.struct, "union": self.union, "enumeration": self.enumeration}[shape](schema, place)
            self.open_containers = outer
        return {"$ref": f"#/components/schemas/{self.names[id(schema)][0]}"}

    def members(self, schema: Node, place: str, heirs: tuple[Node, ...] = ()) -> tuple[dict[str, Node], set[str]]:
        """The properties of an object and of all its allOf parts, and the names of those that are required."""
        properties: dict[str, Node] = {}
        required = set(schema.get("required", []))
        if schema.keys() & {"oneOf", "anyOf"} and "discriminator" not in schema:
            raise Unsupported(place, "oneOf or anyOf cannot be mixed with properties or allOf")
        if any(heir is schema for heir in heirs):
            raise Unsupported(place, "it extends itself")
        if self.kinds(schema) - {"object"}:
            raise Unsupported(place, "allOf can join only objects")
        if isinstance(schema.get("additionalProperties"), dict) and schema["additionalProperties"]:
            raise Unsupported(place, "an object cannot have both properties and typed additionalProperties")
        for part in schema.get("allOf", []):
            inherited, also_required = self.members(follow(self.spec, part), place, (*heirs, schema))
            properties |= inherited
            required |= also_required
        return properties | schema.get("properties", {}), required

    def struct(self, schema: Node, place: str) -> Node:
        properties, required = self.members(schema, place)
        require_distinct(properties, place)
        fields = {
            key: self.field(key, value if isinstance(value, dict) else {}, key in required, f"{place}.{key}")
            for key, value in properties.items()
        }
        if not fields:
            raise Unsupported(place, "an object made with allOf needs at least one property")
        return {
            "type": "object",
            "properties": fields,
            "x-renames": any(key != member_name(key, "field") for key in fields),
            "x-sends-null": any(field["x-sends-null"] for field in fields.values()),
        }

    def field(self, key: str, schema: Node, is_required: bool, place: str) -> Node:
        reduced = self.reduce(schema, place)
        is_nullable = self.is_nullable(schema)
        # A property that travels one way only is missing on the way back.
        is_required = is_required and not (schema.get("readOnly") or schema.get("writeOnly"))
        return ({"allOf": [reduced]} if "$ref" in reduced else reduced) | {
            "x-doc": documentation(schema, f"The `{key}` field."),
            "x-name": member_name(key, "field"),
            "x-key": escaped(key),
            "x-optional": is_nullable or not is_required,
            "x-sends-null": is_nullable and is_required,
            "x-may-be-cleared": is_nullable and not is_required,
            "x-lenient": bool(schema.get("x-lenient")) and reduced.get("type") == "array",
        }

    def enumeration(self, schema: Node, place: str) -> Node:
        values = [value for value in schema["enum"] if value is not None]
        words = [re.sub(r"^-", "minus ", str(value)) or "empty" for value in values]
        cases = [
            {
                "name": member_name(word, "value"),
                "literal": f'"{escaped(value)}"' if isinstance(value, str) else str(value),
            }
            for word, value in zip(words, values, strict=True)
        ]
        require_distinct([*words, "rawValue"], place)
        return {"type": min(self.kinds(schema)), "enum": values, "x-cases": cases}

    def union(self, schema: Node, place: str) -> Node:
        mapping = schema["discriminator"].get("mapping", {})
        targets = {tag: target.rsplit("/", 1)[-1] for tag, target in mapping.items()}
        choices = schema.get("oneOf") or schema.get("anyOf") or self.heirs(schema)
        for choice in choices:
            if "$ref" not in choice:
                raise Unsupported(place, "each choice of a discriminator must be a reference to a named schema")
            if (name := choice["$ref"].rsplit("/", 1)[1]) not in targets.values():
                targets[name] = name
        if not targets:
            raise Unsupported(place, "a discriminator needs oneOf, a mapping, or schemas that extend this one")
        shared = {key: schema[key] for key in ("properties", "required") if key in schema and "oneOf" in schema}
        cases = []
        for tag, name in targets.items():
            choice = {"$ref": f"#/components/schemas/{name}"}
            if follow(self.spec, choice) is schema:
                raise Unsupported(place, "a discriminator cannot map to its own schema")
            if shared.get("properties", {}).keys() - self.members(follow(self.spec, choice), name)[0].keys():
                reduced = self.reduce({"allOf": [shared, choice]}, f"{place}.{name}")
            else:
                reduced = self.reduce(choice, name)
            if "$ref" not in reduced:
                raise Unsupported(place, f"the choice {name} must be an object with properties")
            model = reduced["$ref"].rsplit("/", 1)[1]
            cases.append({"name": member_name(tag, "kind"), "literal": f'"{escaped(tag)}"', "model": model})
        require_distinct([*(case["name"] for case in cases), "unrecognized"], place)
        tag_key = escaped(schema["discriminator"]["propertyName"])
        # The generator writes a file only for an object that has a property.
        return {"properties": {"tag": {"type": "string"}}, "x-tag": tag_key, "x-cases": cases}

    def heirs(self, parent: Node) -> list[Node]:
        return [
            {"$ref": f"#/components/schemas/{name}"}
            for name, schema in self.named.items()
            if any(follow(self.spec, part) is parent for part in schema.get("allOf", []))
        ]
