"""What the steps of client generation share: reading a spec, naming things, and refusing what cannot be expressed."""

import re
import textwrap
from collections.abc import Iterable
from typing import Any

Node = dict[str, Any]

# Swift's keywords, and names that would silently mean something else, as `.none` does for an optional.
RESERVED = """
    as associatedtype await break case catch class continue default defer deinit do else enum extension fallthrough
    false fileprivate for func guard hashValue if import in init inout internal is let nil none operator
    precedencegroup private protocol public repeat rethrows return self some static struct subscript super switch
    throw throws true try typealias var where while
"""


class Unsupported(Exception):
    """Something in the spec for which the templates would write wrong code."""

    def __init__(self, place: str, problem: str) -> None:
        super().__init__(f"{place}: {problem}")


def follow(spec: Node, node: Node) -> Node:
    """The node that a chain of references ends at."""
    seen = set()
    while (reference := node.get("$ref")) is not None:
        if reference in seen or not reference.startswith("#/"):
            raise Unsupported(reference, "this reference cannot be followed")
        seen.add(reference)
        node = spec
        for step in reference.split("/")[1:]:
            step = step.replace("~1", "/").replace("~0", "~")
            if step not in node:
                raise Unsupported(reference, "this reference leads nowhere")
            node = node[step]
    return node


def type_name(text: str) -> str:
    words = re.findall(r"[A-Za-z0-9]+", text)
    return "".join(
        word.capitalize() if word.isupper() and len(words) > 1 else word[0].upper() + word[1:] for word in words
    )


def member_name(text: str, fallback: str) -> str:
    """A lower camel case name, which begins with `fallback` if the text does not begin with a letter."""
    name = type_name(text)
    if not name[:1].isalpha():
        return fallback + name
    name = re.sub(r"^[A-Z]+(?![a-z])|^[A-Z]", lambda match: match[0].lower(), name)
    return f"{name}Value" if name in RESERVED.split() else name


def require_distinct(names: Iterable[str], place: str) -> None:
    """Refuses names that would be one name, or none, in Swift."""
    seen: dict[str, str] = {}
    for name in names:
        key = member_name(name, "value")
        if not type_name(name):
            raise Unsupported(place, f"“{name}” has no Latin letter or digit to make a Swift name from")
        if key in seen:
            raise Unsupported(place, f"“{seen[key]}” and “{name}” would have the same name in Swift")
        seen[key] = name


def escaped(text: str) -> str:
    """The text as it is written between the quotes of a Swift string."""
    return re.sub(r'["\\\x00-\x1f]', lambda match: f"\\u{{{ord(match[0]):x}}}", text)


def documentation(node: Node, default: str) -> list[str]:
    """The lines of a doc comment: the first paragraph of what the spec says."""
    text = (node.get("summary") or node.get("description") or "").strip() or default
    return textwrap.wrap(" ".join(text.split("\n\n")[0].split()), 104)
