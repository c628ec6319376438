"""The media types that have a meaning of their own to a client."""

import re
from collections.abc import Iterable

FORM = "application/x-www-form-urlencoded"
MULTIPART = "multipart/form-data"


def essence(kind: str) -> str:
    """A media type without its parameters, such as `charset`."""
    return kind.partition(";")[0].strip().lower()


def json_type(kinds: Iterable[str]) -> str | None:
    """The first of the media types that holds one JSON value."""
    return next((kind for kind in kinds if re.fullmatch(r"application/(.+\+)?json|\*/\*", essence(kind))), None)


def type_among(kinds: Iterable[str], wanted: str) -> str | None:
    return next((kind for kind in kinds if essence(kind) == wanted), None)
