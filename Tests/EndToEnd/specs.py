"""Writes small OpenAPI files, and runs Scripts/generate-client and the compiler on them."""

import json
import re
import subprocess

from program import BIN, ROOT

TEXT = {"type": "string"}
THING = {"type": "object", "properties": {"name": TEXT}}


def reference(name):
    return {"$ref": f"#/components/schemas/{name}"}


def content(schema, kind="application/json"):
    return {"description": "", "content": {kind: {"schema": schema}}}


def operation(identifier, reply=None, **more):
    responses = {"200": content(reply)} if reply else {"204": {"description": ""}}
    return {"operationId": identifier, "responses": responses} | more


def spec(*operations, version="3.0.3", **schemas):
    """Each operation is a POST to a path of its own."""
    return {
        "openapi": version,
        "info": {"title": "Shop", "version": "1"},
        "servers": [{"url": "https://shop.example"}],
        "paths": {f"/p{number}": {"post": each} for number, each in enumerate(operations)},
        "components": {"schemas": schemas},
    }


class Client:
    """One run of the generator. `source` is a file, or a spec to write into one."""

    def __init__(self, folder, source, *options, status=0):
        self.folder = folder / "Generated"
        if isinstance(source, dict):
            (folder / "spec.json").write_text(json.dumps(source))
            source = folder / "spec.json"
        command = [ROOT / "Scripts/generate-client", source, self.folder, "--name", "API", *options]
        result = subprocess.run(command, capture_output=True, text=True, timeout=600)
        self.report = result.stderr
        assert result.returncode == status and "Traceback" not in self.report, self.report

    @property
    def files(self):
        return sorted(self.folder.glob("*.swift"))

    @property
    def code(self):
        """All of it on one line, without comments."""
        text = re.sub(r"(?m)^\s*//.*", "", "".join(file.read_text() for file in self.files))
        return " ".join(text.split()).replace("( ", "(").replace(" )", ")")

    @property
    def functions(self):
        return sorted(re.findall(r"static func (\w+)\([^{]*-> Endpoint<", self.code))

    @property
    def types(self):
        return sorted(re.findall(r"extension API \{ (?:indirect )?(?:struct|enum) (\w+)", self.code))

    def lines(self, label):
        return [line.removeprefix(f"{label}: ") for line in self.report.splitlines() if line.startswith(f"{label}: ")]

    def type_check(self):
        swiftc("-typecheck", *self.files)

    def build(self, *sources, modules=("TandemHTTP",), options=()):
        """A program of this client and `sources`, linked with the modules as `make build` left them."""
        objects = [file for module in modules for file in (BIN / f"{module}.build").glob("*.swift.o")]
        program = self.folder.parent / "program"
        swiftc("-parse-as-library", "-j2", "-o", program, *options, *self.files, *sources, *objects)
        return program


def swiftc(*arguments):
    command = ["swiftc", "-swift-version", "6", "-warnings-as-errors", "-I", BIN / "Modules", *arguments]
    result = subprocess.run(command, capture_output=True, text=True, timeout=900)
    assert result.returncode == 0, result.stderr[:4000]
