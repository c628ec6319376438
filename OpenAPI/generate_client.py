"""Writes the Swift client of an OpenAPI file: plain structs, and one function for each operation."""

import argparse
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from operations import reduce_spec
from spec import Node, Unsupported, type_name

HERE = Path(__file__).resolve().parent
HEADER = "// Generated code: edit the spec, and run in this folder\n// generate-client "
TYPES = "object=JSONValue,AnyType=JSONValue,password=Secret,DateTime=Date,ByteArray=Data"


class Failure(Exception):
    """A message for the user."""


@dataclass
class Client:
    spec: Path
    folder: Path
    name: str | None
    access: str

    def files(self) -> dict[str, str]:
        """The text of each file, by name."""
        if not self.spec.is_file():
            raise Failure("there is no such file")
        with tempfile.TemporaryDirectory() as folder:
            scratch = Path(folder)
            # The first run validates the spec, and makes one JSON file of YAML, Swagger 2 and references to files.
            run_generator("openapi", self.spec, scratch, "--inline-schema-options", "SKIP_SCHEMA_REUSE=true")
            spec = json.loads((scratch / "openapi.json").read_text(encoding="utf-8"))
            name = self.name or type_name(spec["info"]["title"])
            if not re.fullmatch("[A-Z][A-Za-z0-9]*", name):
                raise Failure(f"“{name}” cannot name a Swift type. Give --name, such as --name PeopleAPI")
            endpoints, models = self.render(reduce_spec(spec), name, scratch)
        spec_path = Path(os.path.relpath(self.spec, self.folder)).as_posix()
        command = shlex.join([spec_path, ".", "--name", name, "--access", self.access])
        files = {f"{name}.swift": endpoints, f"{name}+Models.swift": models}
        return {file: self.format(f"{HEADER}{command}\n\n{text}") for file, text in files.items()}

    def render(self, spec: Node, name: str, scratch: Path) -> tuple[str, str]:
        if name in spec["components"]["schemas"]:
            raise Failure(f"a schema is also called {name}. Give another --name")
        api = {key: spec.pop(key) for key in ("x-doc", "x-base-url", "x-credentials")}
        properties = api | {"namespace": name, "isExported": self.access != "internal"}
        properties["access"] = f"{self.access} " if properties["isExported"] else ""
        (scratch / "reduced.json").write_text(json.dumps(spec))
        (scratch / "settings.json").write_text(json.dumps({"additionalProperties": properties}))
        run_generator(
            *("swift6", scratch / "reduced.json", scratch / "swift", "--skip-validate-spec"),
            *("--config", str(scratch / "settings.json"), "--template-dir", str(HERE / "templates")),
            *("--global-property", "models,apis,modelDocs=false,apiDocs=false", "--type-mappings", TYPES),
            *("--language-specific-primitives", "JSONValue,Secret"),
            *(f"--model-name-mappings={model}={model}" for model in spec["components"]["schemas"]),
        )
        endpoints, models = (
            "\n".join(file.read_text(encoding="utf-8") for file in sorted(scratch.glob(f"swift/**/{kind}/*.swift")))
            for kind in ("APIs", "Models")
        )
        imports = "import Foundation\nimport TandemHTTP\n\n"
        return imports + endpoints, imports + models

    def format(self, text: str) -> str:
        folders = [self.folder.resolve(), *self.folder.resolve().parents, HERE.parent]
        rules = next(file for folder in folders if (file := folder / ".swift-format").is_file())
        return run(["swift", "format", "--configuration", str(rules), "-"], text)

    def update(self, only_check: bool) -> None:
        for name, text in self.files().items():
            file = self.folder / name
            old = file.read_text(encoding="utf-8") if file.exists() else None
            if old == text:
                continue
            if only_check:
                raise Failure(f"{file} is out of date. Run generate-client without --check")
            if old is not None and not old.startswith(HEADER):
                raise Failure(f"{file} was not generated, and is left alone. Give another folder or --name")
            self.folder.mkdir(parents=True, exist_ok=True)
            file.write_text(text, encoding="utf-8")


def run(command: list[str], text: str = "") -> str:
    environment = os.environ | {"JAVA_OPTS": os.environ.get("JAVA_OPTS", "-XX:TieredStopAtLevel=1")}
    result = subprocess.run(command, input=text, capture_output=True, encoding="utf-8", env=environment)
    if result.returncode != 0:
        lines = (result.stderr or result.stdout).splitlines()
        raise Failure("\n".join([f"{command[0]} failed:", *(line for line in lines if not line.startswith("\tat "))]))
    return result.stdout


def run_generator(generator: str, spec: Path, output: Path, *options: str) -> None:
    run(["openapi-generator-cli", "generate", "-g", generator, "-i", str(spec.resolve()), "-o", str(output), *options])


def generated_clients(parser: argparse.ArgumentParser) -> list[Client]:
    """Every client below the current folder, from the command that its header records."""
    clients = []
    for folder, children, names in os.walk("."):
        children[:] = sorted(child for child in children if not child.startswith("."))
        for file in sorted(Path(folder, name) for name in names if name.endswith("+Models.swift")):
            if (text := file.read_text(encoding="utf-8")).startswith(HEADER):
                recorded = parser.parse_args(shlex.split(text.removeprefix(HEADER).splitlines()[0]))
                spec = Path(os.path.normpath(folder / recorded.spec))
                clients.append(Client(spec, Path(folder), recorded.name, recorded.access))
    return clients


def main() -> int:
    parser = argparse.ArgumentParser(prog="generate-client", description=__doc__)
    parser.add_argument("spec", nargs="?", type=Path, metavar="SPEC", help="an OpenAPI file, in YAML or JSON")
    parser.add_argument("folder", nargs="?", type=Path, metavar="OUTPUT_FOLDER")
    parser.add_argument("--name", help="the enum that holds everything (default: from the spec's title)")
    parser.add_argument("--access", choices=["internal", "package", "public"], default="internal")
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if the output is out of date")
    parser.add_argument("--all", action="store_true", help="every client already generated below the current folder")
    given = parser.parse_args()
    if given.all == bool(given.spec) or (given.spec and not given.folder):
        parser.error("give SPEC and OUTPUT_FOLDER, or --all")
    clients = generated_clients(parser) if given.all else [Client(given.spec, given.folder, given.name, given.access)]
    if not clients:
        parser.exit(1, "There is no generated client below this folder.\n")
    status = 0
    for client in clients:
        try:
            client.update(given.check)
        except (Failure, Unsupported, OSError) as error:
            print(f"{client.spec}: {error}", file=sys.stderr)
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
