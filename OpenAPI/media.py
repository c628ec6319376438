"""The media types that have a meaning of their own to a client."""

import re
from collections.abc import Iterable

from document import Document, Node

FORM = "application/x-www-form-urlencoded"
MULTIPART = "multipart/form-data"


def essence(kind: str) -> str:
    """A media type without its parameters, such as `charset`."""
    return kind.partition(";")[0].strip().lower()


def json_type(kinds: Iterable[str]) -> str | None:
    """The first of the standard media types that holds one JSON value."""
    return next((kind for kind in kinds if re.fullmatch(r"application/(.+\+)?json|\*/\*", essence(kind))), None)


def best_json_type(document: Document, content: dict[str, Node]) -> str | None:
    """The JSON form of a body or a reply. ASP.NET offers plain JSON as a patch and as text too."""
    first = json_type(content)
    if document.is_read_as_released:
        return first
    if first and essence(first) == "application/json-patch+json":
        return type_among(content, "application/json") or first
    return first or type_among(content, "text/json")


def type_among(kinds: Iterable[str], wanted: str) -> str | None:
    return next((kind for kind in kinds if essence(kind) == wanted), None)
