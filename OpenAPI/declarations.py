"""Reads what generated Swift declares, so that a client can be compared with the one that it replaces."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

LITERAL_OR_COMMENT = re.compile(r'"(?:\\.|[^"\\\n])*"|//.*')
CODING_KEYS = re.compile(r"private\s+enum\s+CodingKeys[^}]*}")
DECLARATION = re.compile(
    r"""\b(?:
        (?:struct|enum)\s+(?P<type>\w+)\s*:
        | static\s+func\s+(?P<function>\w+)(?P<signature>[^{]*)
        | static\s+let\s+(?P<constant>\w+)\s*=\s*(?P<maker>\w+)
        | (?:var|let)\s+(?P<field>\w+):\s*(?P<field_type>[^=\n]+)(?P<default>=?)
        | case\s+(?P<case>\w+)(?P<payload>\([^)]*\))
    )""",
    re.VERBOSE,
)


@dataclass
class Members:
    """Those of one type, by name. Types are written without spaces."""

    fields: dict[str, str] = field(default_factory=dict)
    # The fields that the initializer needs a value for.
    required: set[str] = field(default_factory=set)
    cases: dict[str, str] = field(default_factory=dict)
    constants: dict[str, str] = field(default_factory=dict)

    @property
    def all(self) -> dict[str, str]:
        return self.fields | self.cases | self.constants


class Declarations:
    def __init__(self, texts: Iterable[str]) -> None:
        self.types: dict[str, Members] = {}
        # The signature of each function, and the type of each address.
        self.functions: dict[str, str] = {}
        for text in texts:
            self.read(CODING_KEYS.sub("", LITERAL_OR_COMMENT.sub("", text)))

    def read(self, code: str) -> None:
        members = Members()
        for match in DECLARATION.finditer(code):
            if match["type"]:
                members = self.types.setdefault(match["type"], Members())
            elif match["function"]:
                self.functions[match["function"]] = squeezed(match["signature"])
            elif match["maker"] == "URL":
                self.functions[match["constant"]] = "URL"
            elif match["constant"]:
                members.constants[match["constant"]] = "Self"
            elif match["case"]:
                members.cases[match["case"]] = squeezed(match["payload"])
            else:
                members.fields[match["field"]] = squeezed(match["field_type"])
                if not match["default"] and not members.fields[match["field"]].endswith("?"):
                    members.required.add(match["field"])

    def field_type(self, owner: str, name: str) -> str:
        """It is empty if there is no such field. So are the next two."""
        return self.types.get(owner, Members()).fields.get(name, "")

    def argument_type(self, function: str, name: str) -> str:
        match = re.search(rf"[(,]{name}:([^,=)]+)", self.functions.get(function, ""))
        return match[1] if match else ""

    def result_type(self, function: str) -> str:
        return self.functions.get(function, "").partition("->")[2]


def squeezed(text: str) -> str:
    return "".join(text.split()).replace(",)", ")")


def breaking_changes(old: Declarations, new: Declarations) -> list[tuple[str, str]]:
    """The name of each declaration that code written against `old` may no longer compile with, and why."""
    changes = changed(old.functions, new.functions)
    for name, members in old.types.items():
        if name in new.types:
            changes += [(f"{name}.{member}", text) for member, text in member_changes(members, new.types[name])]
        else:
            changes.append((name, "it is removed"))
    return changes


def member_changes(old: Members, new: Members) -> list[tuple[str, str]]:
    changes = changed(old.all, new.all)
    changes += [(name, "it is a new case") for name in new.cases if name not in old.cases]
    changes += [(name, "it is a new required field") for name in sorted(new.required - old.fields.keys())]
    old_order = [name for name in old.fields if name in new.fields]
    new_order = [name for name in new.fields if name in old.fields]
    if old_order != new_order:
        changes.append(("init", "its arguments change their order"))
    return changes


def changed(old: dict[str, str], new: dict[str, str]) -> list[tuple[str, str]]:
    changes = []
    for name, text in old.items():
        if name not in new:
            changes.append((name, "it is removed"))
        elif new[name] != text:
            changes.append((name, f"it changes from {spaced(text)} to {spaced(new[name])}"))
    return changes


def spaced(text: str) -> str:
    return re.sub("[:,]", r"\g<0> ", text).replace("=", " = ").replace("->", " -> ")
