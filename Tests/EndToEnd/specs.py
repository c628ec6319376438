"""Writes small OpenAPI files, and runs Scripts/generate-client and the compiler on them."""

import json
import re
import subprocess

from program import BIN, ROOT

MANIFEST = """// swift-tools-version: 6.0
import PackageDescription

let package = Package(
    name: "Program", platforms: [.macOS(.v14)], dependencies: [.package(name: "Tandem", path: "{root}")],
    targets: [.executableTarget(name: "program", dependencies: [{products}], path: "Generated")])
"""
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

    def prepare(self, main, *modules):
        """Makes a package of `main` and this client, which depends on Tandem as an adopter's would."""
        products = [f'.product(name: "{name}", package: "Tandem")' for name in ("TandemHTTP", *modules)]
        (self.folder.parent / "Package.swift").write_text(MANIFEST.format(root=ROOT, products=", ".join(products)))
        (self.folder / "main.swift").write_text(main)

    def swift_build(self, *options):
        command = ["swift", "build", *options, "-Xswiftc", "-warnings-as-errors"]
        result = subprocess.run(command, cwd=self.folder.parent, capture_output=True, text=True, timeout=1800)
        assert result.returncode == 0, (result.stdout + result.stderr)[-4000:]

    def build(self, main, *modules):
        """The program that `main` makes of this client."""
        self.prepare(main, *modules)
        self.swift_build("--product", "program")
        return self.folder.parent / ".build/debug/program"


def swiftc(*arguments):
    command = ["swiftc", "-swift-version", "6", "-warnings-as-errors", "-I", BIN / "Modules", *arguments]
    result = subprocess.run(command, capture_output=True, text=True, timeout=900)
    assert result.returncode == 0, result.stderr[:4000]
