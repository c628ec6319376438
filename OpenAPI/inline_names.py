"""Names the objects that a spec writes in place, after their titles or after where they stand.

These are the names that OpenAPI Generator gives, down to its oddities, since apps are written against them.
"""

import json
import re
from pathlib import Path

from document import Document, Node, Unsupported, referred_name
from shapes import choices_of, is_null, kinds_of, listed_values

NAMING_ORDER = ["get", "put", "post", "delete", "patch", "head", "options", "trace"]


class InlineNames:
    def __init__(self, document: Document) -> None:
        self.document = document
        self.taken = set(document.named_schemas)
        self.names: dict[int, tuple[str, Node]] = {}
        self.referred: list[Node] = []
        self.bodies: dict[tuple[Path, str], Node] = {}

    def get(self, schema: Node) -> str | None:
        return self.names[id(schema)][0] if id(schema) in self.names else None

    def name_operation(self, operation: Node, prefix: str) -> None:
        self.visit_content(self.followed(operation.child("requestBody")), f"{prefix}_request")
        for parameter in operation.children("parameters"):
            self.visit(parameter.child("schema"), f"{prefix}_{parameter.text('name')}_parameter")
        for status, response in operation.entries("responses").items():
            # In 3.1 a shared response is named with the components, and before it by its first user.
            holder = response if self.document.is_3_1 else self.followed(response)
            self.visit_content(holder, f"{prefix}_{status}_response")

    def visit_content(self, holder: Node, wanted: str) -> None:
        # In 3.1 bodies that are written alike are one type. A released client shows which of its replies are.
        bodies = {} if self.document.is_read_as_released else self.bodies
        for media in holder.entries("content").values():
            schema = media.child("schema")
            if self.document.is_3_1 and self.needs_name(innermost(schema), seen=set()):
                text = json.dumps(schema, sort_keys=True, default=str)
                media["schema"] = bodies.setdefault((schema.file, text), schema)
            self.visit(media.child("schema"), wanted)

    def name_components(self) -> None:
        """Comes after every operation."""
        visited = set()
        for name, schema in self.document.named_schemas.items():
            visited.add(id(schema))
            self.visit_component(schema, name)
        for response in self.document.root.child("components").entries("responses").values():
            self.visit_content(response, "inline_object")
        # Those in other files.
        for reference in self.referred:
            schema = self.followed(reference)
            if schema.file != self.document.file and id(schema) not in visited:
                visited.add(id(schema))
                self.visit_component(schema, referred_name(reference))

    def followed(self, node: Node) -> Node:
        try:
            return self.document.follow(node)
        except Unsupported:
            return node.made_of({})

    def visit(self, schema: Node, wanted: str) -> None:
        if id(schema) in self.names:
            return
        schema = without_null_choice(schema)
        name = self.free_name(titled(schema, wanted))
        self.visit_children(schema, name)
        if self.needs_name(schema, seen=set()):
            self.add(schema, name)

    def visit_children(self, schema: Node, name: str) -> None:
        if schema.is_reference:
            self.referred.append(schema)
            return
        for key, child in schema.entries("properties").items():
            self.visit(child, f"{name}_{key}")
        for key, suffix in {"additionalProperties": "value", "items": "inner"}.items():
            if child := schema.child(key):
                self.visit(child, f"{name}_{suffix}")
        for part in schema.children("allOf"):
            self.visit_children(part, titled(part, f"{name}_allOf"))
        for key in ("anyOf", "oneOf"):
            for choice in schema.children(key):
                self.visit(choice, f"{name}_{key}")

    def visit_component(self, schema: Node, name: str) -> None:
        schema = without_null_choice(schema)
        if not schema.children("allOf"):
            self.visit_children(schema, name)
            return
        own_properties = schema.made_of({"properties": schema.child("properties")})
        for part in [*schema.children("allOf"), own_properties]:
            part_name = titled(part, f"{name}_allOf")
            self.visit_part_properties(part, part_name)
            self.visit_children(part, part_name)

    def visit_part_properties(self, part: Node, name: str) -> None:
        """In a part of a named schema, the elements of an array or a map take the name of the property."""
        for key, child in part.entries("properties").items():
            child = without_null_choice(child)
            element = without_null_choice(child.child("items") or child.child("additionalProperties"))
            if is_plain_object(child) and id(child) not in self.names:
                self.visit_part_properties(child, titled(child, f"{name}_{key}"))
                self.add(child, titled(child, f"{name}_{key}"))
            elif is_plain_object(element) and id(element) not in self.names:
                self.visit_part_properties(element, name)
                self.add(element, titled(element, f"{name}_{key}"))

    def needs_name(self, schema: Node, seen: set[int]) -> bool:
        if schema.is_reference:
            return self.document.is_3_1 and bool(schema.child("properties"))
        if kinds_of(schema) - {"object"}:
            return False
        if choices_of(schema) and all(listed_values(self.followed(choice)) for choice in choices_of(schema)):
            return False
        if id(schema) in seen or schema.child("properties") or choices_of(schema):
            return True
        seen.add(id(schema))
        parts = schema.children("allOf")
        if len(parts) == 1 and parts[0].is_reference:
            return False
        return any(self.needs_name(self.followed(part), seen) for part in parts)

    def free_name(self, wanted: str) -> str:
        name = wanted
        number = 0
        while name in self.taken:
            number += 1
            name = f"{wanted}_{number}"
        return name

    def add(self, schema: Node, wanted: str) -> None:
        name = self.free_name(wanted)
        self.taken.add(name)
        self.names[id(schema)] = (name, schema)


def titled(schema: Node, untitled: str) -> str:
    title = schema.text("title")
    return re.sub(r"\W", "_", title if re.search("[A-Za-z0-9]", title) else untitled)


def innermost(schema: Node) -> Node:
    element = schema.child("items") or schema.child("additionalProperties")
    return innermost(element) if element and not schema.child("properties") else schema


def is_plain_object(schema: Node) -> bool:
    return bool(schema.child("properties")) and not schema.keys() & {"allOf", "oneOf", "anyOf", "$ref"}


def without_null_choice(schema: Node) -> Node:
    choices = schema.children("oneOf") or schema.children("anyOf")
    real = [choice for choice in choices if not is_null(choice)]
    return real[0] if len(real) == 1 and not schema.child("properties") else schema
