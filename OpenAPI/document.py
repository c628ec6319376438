"""Reads a spec's files and follows its references. A value of the wrong type reads as if it were missing."""

import itertools
import json
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from names import without_accents
from spec_text import parse_text

# YAML's aliases let a small file stand for an enormous one.
MOST_VALUES = 2_000_000
DEEPEST_NESTING = 200


class Failure(Exception):
    """Something that leaves no client to write. The message is for the user."""


class Unsupported(Exception):
    """A part of the spec for which no right code can be written."""

    def __init__(self, node: "Node", problem: str) -> None:
        super().__init__(problem)
        self.place = node.place
        self.problem = problem


class Node(dict[str, Any]):
    """A mapping of the spec, which knows where it was written."""

    def __init__(self, fields: dict[str, Any], place: str, file: Path) -> None:
        super().__init__(fields)
        self.place = place
        self.file = file

    def made_of(self, fields: dict[str, Any]) -> "Node":
        """A new node that counts as written where this one is."""
        return Node(fields, self.place, self.file)

    def without(self, *keys: str) -> "Node":
        return self.made_of({key: value for key, value in self.items() if key not in keys})

    def deep_copy(self) -> "Node":
        return self.made_of({key: deep_copy(value) for key, value in self.items()})

    def child(self, key: str) -> "Node":
        value = self.get(key)
        return value if isinstance(value, Node) else Node({}, f"{self.place}.{key}".lstrip("."), self.file)

    def entries(self, key: str) -> dict[str, "Node"]:
        mapping = self.child(key)
        return {name: mapping.child(name) for name in mapping}

    def listed(self, key: str) -> list[Any]:
        value = self.get(key)
        return value if isinstance(value, list) else []

    def children(self, key: str) -> list["Node"]:
        return [value for value in self.listed(key) if isinstance(value, Node)]

    def text(self, key: str) -> str:
        value = self.get(key)
        return str(value) if isinstance(value, str | int | float) else ""

    def flag(self, key: str, default: bool = False) -> bool:
        return self.text(key).lower() == "true" if key in self else default

    @property
    def is_reference(self) -> bool:
        return isinstance(self.get("$ref"), str)


def deep_copy(value: Any) -> Any:
    if isinstance(value, list):
        return [deep_copy(item) for item in value]
    return value.deep_copy() if isinstance(value, Node) else value


def apply_within(value: Any, revision: Callable[[Node], None]) -> None:
    if isinstance(value, list):
        for item in value:
            apply_within(item, revision)
    elif isinstance(value, Node):
        apply_within(list(value.values()), revision)
        revision(value)


class Document:
    """A spec, and the files that it refers to."""

    def __init__(self, file: Path) -> None:
        self.file = file.resolve()
        self.value_count = itertools.count()
        self.roots: dict[Path, Node] = {}
        self.revisions: list[Callable[[Node], None]] = []
        self.root = self.read(self.file)
        self.is_swagger = "swagger" in self.root
        self.is_3_0 = self.root.text("openapi").startswith("3.0")
        self.is_3_1 = not self.is_swagger and not self.is_3_0
        # Whether to give the names and types of the first release, for a client that it generated.
        self.is_read_as_released = False

    @property
    def named_schemas(self) -> dict[str, Node]:
        if self.is_swagger:
            return self.root.entries("definitions")
        return self.root.child("components").entries("schemas")

    def spelled(self, text: str) -> str:
        """A text as a Swift name is made from it. The first release drops a letter that has an accent."""
        return text if self.is_read_as_released else without_accents(text)

    def read(self, file: Path) -> Node:
        if file not in self.roots:
            root = self.as_nodes(parse(file), "" if file == self.file else file.name, file, depth=0)
            if not isinstance(root, Node):
                raise Failure("it is not an OpenAPI or Swagger file")
            self.roots[file] = root
            for revision in self.revisions:
                apply_within(root, revision)
        return self.roots[file]

    def revise(self, revision: Callable[[Node], None]) -> None:
        """Lets `revision` change every node, also those of the files that are read later."""
        self.revisions.append(revision)
        for root in self.roots.values():
            apply_within(root, revision)

    def as_nodes(self, value: Any, place: str, file: Path, depth: int) -> Any:
        if next(self.value_count) > MOST_VALUES:
            raise Failure(f"it holds more than the limit of {MOST_VALUES:,} values")
        if depth > DEEPEST_NESTING:
            raise Failure(f"it is nested deeper than the limit of {DEEPEST_NESTING} levels")
        if isinstance(value, list):
            return [self.as_nodes(item, f"{place}.{index}", file, depth + 1) for index, item in enumerate(value)]
        if not isinstance(value, dict):
            return value
        node = Node({}, place, file)
        for key, item in value.items():
            name = str(key) if isinstance(key, str) else json.dumps(key, default=str)
            node[name] = self.as_nodes(item, f"{place}.{name}".lstrip("."), file, depth + 1)
        return node

    def target(self, reference: Node) -> Node:
        """The node that one reference names."""
        address = reference.text("$ref")
        path, _, pointer = address.partition("#")
        if re.match("(?i)(https?:)?//", path):
            raise Unsupported(reference, f"“{address}” is not fetched. Save it beside the spec, and refer to that")
        try:
            found: Any = self.read((reference.file.parent / unquote(path)).resolve() if path else reference.file)
        except (Failure, OSError, ValueError) as error:
            raise Unsupported(reference, f"“{address}” cannot be read: {error}") from error
        if pointer and not pointer.startswith("/"):
            raise Unsupported(reference, f"“{address}” leads nowhere")
        for step in pointer.split("/")[1:]:
            found = step_into(found, unquote(step).replace("~1", "/").replace("~0", "~"))
        if not isinstance(found, Node):
            raise Unsupported(reference, f"“{address}” leads nowhere")
        return found

    def follow(self, node: Node) -> Node:
        """The node that a chain of references ends at."""
        seen = set()
        while node.is_reference:
            if id(node) in seen:
                raise Unsupported(node, f"“{node['$ref']}” leads back to itself")
            seen.add(id(node))
            node = self.target(node)
        return node


def parse(file: Path) -> Any:
    if not file.is_file():
        raise Failure("there is no such file")
    try:
        return parse_text(file.read_bytes(), is_json=file.suffix.lower() == ".json")
    except ValueError as error:
        raise Failure(f"it is malformed: {error}") from error


def step_into(container: Any, step: str) -> Any:
    if isinstance(container, list) and step.isdecimal() and int(step) < len(container):
        return container[int(step)]
    return container.get(step) if isinstance(container, Node) else None


def referred_name(reference: Node) -> str:
    """The last step of a reference or, if it names a whole file, the file's name."""
    path, _, pointer = unquote(reference.text("$ref")).partition("#")
    return pointer.rsplit("/", 1)[-1] or Path(path).stem
