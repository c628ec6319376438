"""Reads where a spec's server is, and how a client proves who it is."""

import re

from client import CredentialFactory, Remark, Severity, summary_of
from document import Document, Node, Unsupported
from names import Scope, member_name


def first_address(servers: list[Node]) -> str:
    """The address of the first server, with the default of each variable. It may be only a path."""
    if not servers:
        return ""
    variables = servers[0].child("variables")

    def default(match: re.Match[str]) -> str:
        variable = variables.child(match[1])
        return variable.text("default") if "default" in variable else match[0]

    return re.sub("{(.+?)}", default, servers[0].text("url").strip())


def is_absolute(address: str) -> bool:
    return re.fullmatch(r"(?i)https?://[^/{}\s]+(/[^{}]*)?", address) is not None


def path_of(address: str) -> str:
    """What follows the host in an address that cannot be used as it is."""
    path = re.sub(r"^([^/]*:)?//[^/]*|^{[^/]*|^[^/.]+\.[^/]+", "", address)
    return "" if "{" in path else path.removeprefix("./").strip("/.")


def credential_factories(document: Document, scope: Scope, refused: dict[str, Unsupported]) -> list[CredentialFactory]:
    """`refused` collects the schemes that have none, by name."""
    root = document.root
    schemes = root.entries("securityDefinitions") | root.child("components").entries("securitySchemes")
    factories = []
    for name, scheme in schemes.items():
        try:
            kind, key = kind_and_key(document.follow(scheme))
        except Unsupported as error:
            refused[name] = error
            continue
        swift_name = scope.claim(member_name(document.spelled(name), "scheme"))
        factories.append(CredentialFactory(swift_name, summary_of(scheme), kind, key))
    return factories


def scheme_remarks(document: Document, refused: dict[str, Unsupported], operations: list[Node]) -> list[Remark]:
    """A scheme counts as left out only if one of the operations cannot be sent without it."""
    needed: set[str] = set()
    for operation in operations:
        ways = (operation if "security" in operation else document.root).children("security")
        if all(way.keys() & refused.keys() for way in ways):
            needed.update(*ways)
    remarks = []
    for name, error in refused.items():
        severity = Severity.LEFT_OUT if name in needed else Severity.WARNING
        remarks.append(Remark(severity, error.place, f"{error.problem}, so it has no credential"))
    return remarks


def kind_and_key(scheme: Node) -> tuple[str, str]:
    kind = scheme.text("type").lower()
    word = scheme.text("scheme")
    if kind in ("oauth2", "openidconnect"):
        return "bearer", ""
    if kind == "basic" or (kind == "http" and word.lower() in ("basic", "bearer")):
        return word.lower() or "basic", ""
    if kind == "http" and word.lower() not in ("", "digest", "negotiate", "ntlm", "hoba", "mutual"):
        return "scheme", word
    if kind == "apikey" and scheme.text("in") in ("header", "query", "cookie") and scheme.text("name"):
        return scheme.text("in"), scheme.text("name")
    raise Unsupported(scheme, f"“{word or scheme.text('type')}” security is not a fixed key or password")
