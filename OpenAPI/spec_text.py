"""Parses JSON and YAML, and forgives the slips in them that other OpenAPI tools do."""

import json
import re
from collections.abc import Hashable
from contextlib import suppress
from typing import Any

import yaml

TAG = "tag:yaml.org,2002:"
UNQUOTED_TAG = "tag:tandem,2026:unquoted"
# OpenAPI asks for YAML 1.2, in which `no`, `on`, `12:30` and `2024-03-05` are text.
PLAIN_VALUES = {
    "null": "~|null|Null|NULL|",
    "bool": "true|True|TRUE|false|False|FALSE",
    "int": "-?(0|[1-9][0-9]*)",
    "float": r"-?[0-9]+\.[0-9]+([eE][-+]?[0-9]+)?",
    "merge": "<<",
}


class Unquoted(str):
    """Text that YAML would take for a number or a Boolean, such as `1.10`, where the spec means a string."""

    @property
    def parsed(self) -> str:
        """As it is spelled once it has been a number or a Boolean."""
        return self.lower() if self.isalpha() else str(float(self))


class Constructor(yaml.constructor.SafeConstructor):
    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        self.flatten_mapping(node)
        fields = {key.value: value for key, value in node.value if isinstance(key, yaml.ScalarNode)}
        is_string = {kind.value for kind in scalars(fields.get("type"))} - {"null"} == {"string"}
        texts = [key for key, _ in node.value]
        if is_string:
            texts += scalars(fields.get("enum")) + scalars(fields.get("const"))
        for text in texts:
            if text.tag in (f"{TAG}float", f"{TAG}bool"):
                text.tag = UNQUOTED_TAG
        return super().construct_mapping(node, deep)

    def construct_unquoted(self, node: yaml.ScalarNode) -> Unquoted:
        return Unquoted(node.value)

    def construct_without_tag(self, node: yaml.Node) -> Any:
        if isinstance(node, yaml.MappingNode):
            return self.construct_mapping(node)
        return self.construct_sequence(node) if isinstance(node, yaml.SequenceNode) else node.value


def scalars(node: yaml.Node | None) -> list[yaml.ScalarNode]:
    nodes = node.value if isinstance(node, yaml.SequenceNode) else [node]
    return [each for each in nodes if isinstance(each, yaml.ScalarNode)]


class FastLoader(Constructor, yaml.CSafeLoader):
    yaml_implicit_resolvers: dict[Any, Any] = {}

    def __init__(self, stream: bytes) -> None:
        yaml.CSafeLoader.__init__(self, stream)


class ForgivingLoader(Constructor, yaml.SafeLoader):
    """Takes control characters, a tab at the start of a block of text, and an anchor's name that is used again."""

    yaml_implicit_resolvers: dict[Any, Any] = {}

    def __init__(self, stream: bytes) -> None:
        yaml.SafeLoader.__init__(self, stream)

    def check_printable(self, data: str) -> None:
        pass

    def compose_node(self, parent: yaml.Node | None, index: yaml.Node | int | None) -> yaml.Node:
        event = self.peek_event()  # type: ignore[no-untyped-call]
        if not isinstance(event, yaml.AliasEvent):
            self.anchors.pop(event.anchor, None)
        return super().compose_node(parent, index)


LOADERS: list[Any] = [FastLoader, ForgivingLoader]

for loader in LOADERS:
    loader.add_constructor(UNQUOTED_TAG, Constructor.construct_unquoted)
    loader.add_constructor(None, Constructor.construct_without_tag)
    for name, pattern in PLAIN_VALUES.items():
        loader.add_implicit_resolver(f"{TAG}{name}", re.compile(f"^({pattern})$"), None)


def parse_text(text: bytes, is_json: bool) -> Any:
    """Raises `ValueError`, which gives the line of the fault."""
    if is_json:
        return json.loads(text, strict=False)
    # YAML reads most JSON, but not the surrogate pairs in it.
    with suppress(ValueError):
        return json.loads(text, strict=False)
    faults = []
    for loader in LOADERS:
        try:
            return only_document(list(yaml.load_all(text, loader)))
        except yaml.YAMLError as error:
            faults.append(located(error, text))
    # Each loader refuses something that the other takes, so the real fault is the later one.
    line, problem = max(faults, key=lambda fault: fault[0])
    raise ValueError(f"{problem} at line {line}")


def only_document(documents: list[Any]) -> Any:
    full = [document for document in documents if document is not None]
    if len(full) > 1:
        raise ValueError(f"it holds {len(full)} YAML documents, divided by ---, where a spec is one")
    return full[0] if full else None


def located(error: yaml.YAMLError, text: bytes) -> tuple[int, str]:
    """The line of a fault, and what it is."""
    if isinstance(error, yaml.reader.ReaderError):
        return text.count(b"\n", 0, error.position) + 1, error.reason
    if isinstance(error, yaml.MarkedYAMLError) and error.problem_mark:
        return error.problem_mark.line + 1, ", ".join(filter(None, [error.context, error.problem]))
    return 1, str(error)
