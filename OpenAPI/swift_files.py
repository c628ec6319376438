"""Divides a client among files of a size that the compiler can work on side by side."""

from client import Client
from swift_functions import address_lines, credential_lines, function_lines
from swift_models import model_lines
from swift_text import block, comment, paragraphs

LINES_IN_A_FILE = 3000
IMPORTS = ["import TandemHTTP"]
# Off Apple's systems, the whole of Foundation would link ICU into every app that has a client.
FOUNDATION = [
    "#if canImport(FoundationEssentials)",
    "import FoundationEssentials",
    "#else",
    "import Foundation",
    "#endif",
]


def swift_files(client: Client, access_level: str) -> dict[str, str]:
    """The text of each file by its name, not yet formatted."""
    name = client.name
    access = "" if access_level == "internal" else f"{access_level} "
    own_types = {name, *(model.name for model in client.models)}
    members = [address_lines("baseURL", client.address, "the first server in the spec", access)]
    members += [credential_lines(factory, access) for factory in client.credentials]
    members += [function_lines(function, access, own_types) for function in client.functions]
    first_members, *other_members = divided(members)
    files = {f"{name}.swift": comment(client.summary) + block(f"{access}enum {name}", first_members)}
    for number, lines in enumerate(other_members, start=2):
        files[f"{name}+Operations{number}.swift"] = block(f"extension {name}", lines)
    models = [block(f"extension {name}", model_lines(model, access, own_types)) for model in client.models]
    for number, lines in enumerate(divided(models), start=1):
        files[f"{name}+Models{number if number > 1 else ''}.swift"] = lines
    return {file: "\n".join(paragraphs(IMPORTS, FOUNDATION, lines)) + "\n" for file, lines in files.items()}


def divided(declarations: list[list[str]]) -> list[list[str]]:
    """The lines of each file. There is always one."""
    groups: list[list[list[str]]] = [[]]
    size = 0
    for declaration in declarations:
        if size >= LINES_IN_A_FILE:
            groups.append([])
            size = 0
        groups[-1].append(declaration)
        size += sum(1 + line.count("\n") for line in declaration)
    return [paragraphs(*group) for group in groups]
