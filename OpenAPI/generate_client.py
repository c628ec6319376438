"""Writes the Swift client of an OpenAPI file: plain structs, and one function for each operation."""

import argparse
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from assembly import assemble
from client import Client, Severity
from document import Document, Failure
from loose_types import KEPT
from names import RESERVED_TYPES, camel_case, latin_words
from report import report
from swift_files import swift_files
from swift_text import one_line

HERE = Path(__file__).resolve().parent
HEADER = "// Generated code: edit the spec, and run in this folder\n// generate-client "
# A client that lacks this line has types of the first release to keep.
EXACT_TYPES = "// Types: exact\n"
# Schemas are followed by recursion, and those of a large API lead through hundreds of others.
DEEPEST_RECURSION = 50_000


@dataclass
class Job:
    spec: Path
    folder: Path
    name: str | None
    access: str
    only: list[str]

    def run(self, only_check: bool, is_strict: bool) -> None:
        document = Document(self.spec)
        name = self.client_name(document)
        old = text_of(self.folder / f"{name}.swift")
        keeps_loose_types = old.startswith(HEADER) and EXACT_TYPES not in old
        client = assemble(document, name, self.only, keeps_loose_types)
        if is_strict or not only_check:
            print(*report(client), sep="\n", file=sys.stderr)
        if is_strict and any(remark.severity == Severity.LEFT_OUT for remark in client.remarks):
            raise Failure("something is left out, so --strict writes nothing. Mend the spec, or choose with --only")
        if not client.functions:
            raise Failure("every operation is left out, so there is no client to write")
        self.update(client.name, self.files(client), only_check)

    def client_name(self, document: Document) -> str:
        titles = [document.root.child("info").text("title"), self.spec.stem, "API"]
        names = [self.name] if self.name else [camel_case(latin_words(title)) for title in titles]
        for name in names:
            if re.fullmatch("[A-Z][A-Za-z0-9]*", name) and name not in RESERVED_TYPES.split():
                return name
        raise Failure(f"“{self.name}” cannot name the client's type. Give another --name, such as PeopleAPI")

    def files(self, client: Client) -> dict[str, str]:
        """The text of each file, by name."""
        spec_path = Path(os.path.relpath(self.spec, self.folder)).as_posix()
        options = ["--name", client.name, "--access", self.access]
        options += [f"--only={','.join(self.only)}"] if self.only else []
        command = shlex.join([spec_path, ".", *options])
        if not command.isprintable():
            raise Failure("its path and the options may not hold line breaks or other control characters")
        has_loose_types = any(remark.text == KEPT for remark in client.remarks)
        header = f"{HEADER}{command}\n{'' if has_loose_types else EXACT_TYPES}"
        sources = swift_files(client, self.access)
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            texts = pool.map(self.formatted, sources.values())
            return {name: f"{header}\n{text}" for name, text in zip(sources, texts, strict=True)}

    def formatted(self, text: str) -> str:
        folders = [self.folder.resolve(), *self.folder.resolve().parents, HERE.parent]
        rules = next(file for folder in folders if (file := folder / ".swift-format").is_file())
        command = ["swift", "format", "--configuration", str(rules), "-"]
        result = subprocess.run(command, input=text, capture_output=True, encoding="utf-8")
        if result.returncode != 0:
            raise Failure(f"swift format failed: {result.stderr}")
        return result.stdout

    def update(self, client_name: str, files: dict[str, str], only_check: bool) -> None:
        old = {name: text_of(self.folder / name) for name in files}
        changed = [name for name, text in files.items() if old[name] != text]
        stale = [file for file in self.numbered_files(client_name) if file.name not in files]
        if only_check and (changed or stale):
            file = self.folder / changed[0] if changed else stale[0]
            raise Failure(f"{file} is out of date. Run generate-client without --check")
        for name in changed:
            if old[name] and not old[name].startswith(HEADER):
                raise Failure(
                    f"{self.folder / name} was not generated, and is left alone. Give another folder or --name"
                )
        self.folder.mkdir(parents=True, exist_ok=True)
        for name in changed:
            (self.folder / name).write_text(files[name], encoding="utf-8")
        for file in stale:
            file.unlink()

    def numbered_files(self, client_name: str) -> list[Path]:
        """The further files that an earlier run divided this client among."""
        pattern = re.compile(rf"{client_name}\+(Models|Operations)[0-9]+\.swift")
        files = [file for file in sorted(self.folder.glob("*.swift")) if pattern.fullmatch(file.name)]
        return [file for file in files if text_of(file).startswith(HEADER)]


def text_of(file: Path) -> str:
    return file.read_text(encoding="utf-8", errors="replace") if file.exists() else ""


def job_of(given: argparse.Namespace) -> Job:
    patterns = [pattern.strip() for option in given.only for pattern in option.split(",")]
    if given.only and not any(patterns):
        raise Failure("--only needs an operation ID or a tag")
    return Job(given.spec, given.folder, given.name, given.access, [pattern for pattern in patterns if pattern])


def recorded_commands(parser: argparse.ArgumentParser) -> list[argparse.Namespace]:
    """The command of every client below the current folder, as its header records it."""
    commands = []
    for folder, children, names in os.walk("."):
        children[:] = sorted(child for child in children if not child.startswith("."))
        for file in sorted(Path(folder, name) for name in names if name.endswith("+Models.swift")):
            if (text := text_of(file)).startswith(HEADER):
                recorded = parser.parse_args(shlex.split(text.removeprefix(HEADER).splitlines()[0]))
                recorded.spec = Path(os.path.normpath(folder / recorded.spec))
                recorded.folder = Path(folder)
                commands.append(recorded)
    return commands


def is_missing_download(spec: Path) -> bool:
    """A spec in `.build` is fetched when it is needed, so a fresh checkout lacks it."""
    return ".build" in spec.parts and not spec.exists()


def command_line() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="generate-client", description=__doc__)
    parser.add_argument("spec", nargs="?", type=Path, metavar="SPEC", help="an OpenAPI or Swagger file, YAML or JSON")
    parser.add_argument("folder", nargs="?", type=Path, metavar="OUTPUT_FOLDER")
    parser.add_argument("--name", help="the enum that holds everything (default: from the spec's title)")
    parser.add_argument("--access", choices=["internal", "package", "public"], default="internal")
    only_help = "only the operations with these IDs or tags; * and ? are wildcards"
    parser.add_argument("--only", action="append", default=[], metavar="PATTERN,...", help=only_help)
    parser.add_argument("--strict", action="store_true", help="write nothing, and fail, if anything is left out")
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if the output is out of date")
    parser.add_argument("--all", action="store_true", help="every client already generated below the current folder")
    return parser


def main() -> int:
    parser = command_line()
    given = parser.parse_args()
    if given.all == bool(given.spec) or (given.spec and not given.folder):
        parser.error("give SPEC and OUTPUT_FOLDER, or --all")
    if given.all and given.only:
        parser.error("--all keeps the operations that each client has. Give --only with SPEC and OUTPUT_FOLDER")
    commands = recorded_commands(parser) if given.all else [given]
    if not commands:
        parser.exit(1, "There is no generated client below this folder.\n")
    sys.setrecursionlimit(DEEPEST_RECURSION)
    status = 0
    for command in commands:
        if given.all and is_missing_download(command.spec):
            print(one_line(f"{command.folder}: skipped, as {command.spec} has not been downloaded"), file=sys.stderr)
            continue
        try:
            job_of(command).run(given.check, given.strict)
        except (Failure, OSError) as error:
            print(one_line(f"{command.spec}: {error}"), file=sys.stderr)
            status = 1
        except RecursionError:
            print(f"{command.spec}: its schemas lead through too many others to be followed", file=sys.stderr)
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
