"""Puts a spec's text into Swift source, where it stays text."""

import re
import textwrap
import unicodedata

# Leaves room for the deepest indentation in a line of 120.
COMMENT_WIDTH = 104


def is_invisible(character: str) -> bool:
    return unicodedata.category(character) in ("Cc", "Cf", "Cs", "Zl", "Zp")


def escaped(text: str) -> str:
    """The text as it is written between the quotes of a string."""
    whole = text.encode(errors="replace").decode()
    quoted = re.sub(r'["\\]', r"\\\g<0>", whole)
    return "".join(f"\\u{{{ord(character):x}}}" if is_invisible(character) else character for character in quoted)


def literal(value: str | int) -> str:
    return f'"{escaped(value)}"' if isinstance(value, str) else str(value)


def one_line(text: str) -> str:
    return " ".join("".join(" " if is_invisible(character) else character for character in text).split())


def comment(text: str) -> list[str]:
    # These would be an editor's placeholder, which does not compile.
    plain = one_line(text).replace("<#", "< #")
    return [f"/// {line}" for line in textwrap.wrap(plain, COMMENT_WIDTH) or ["No description."]]


def block(head: str, body: list[str]) -> list[str]:
    return [f"{head} {{", *(f"    {line}".rstrip() for line in body), "}"]


def paragraphs(*groups: list[str]) -> list[str]:
    """The lines of the groups that have any, with an empty line between each two."""
    return [line for group in groups if group for line in ["", *group]][1:]


def list_literal(elements: list[str]) -> str:
    if len(elements) == 1:
        return f"[{elements[0]}]"
    return "[\n" + "".join(f"{element},\n" for element in elements) + "]"


def qualified(module: str, name: str, own_types: set[str]) -> str:
    """The name of a module's type, with the module before it if one of the client's own types would hide it."""
    return f"{module}.{name}" if name in own_types else name
