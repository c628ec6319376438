"""Scripts/generate-client, as a user runs it. What the generated code does is tested in Tests/GeneratedClientTests."""

import json
import shutil
import subprocess
import sys

import pytest
from program import ROOT

sys.path.insert(0, str(ROOT / "OpenAPI"))
from operations import reduce_spec  # noqa: E402
from spec import Unsupported  # noqa: E402

TEXT = {"type": "string"}
THING = {"type": "object", "properties": {"name": TEXT}}
SELF = {"$ref": "#/components/schemas/Thing"}


def content(schema, kind="application/json"):
    return {"description": "", "content": {kind: {"schema": schema}}}


def spec(thing=THING, security=None, **operation):
    return {
        "openapi": "3.0.3",
        "info": {"title": "Shop", "version": "1"},
        "paths": {"/things": {"post": {"responses": {"200": content(SELF)}} | operation}},
        "components": {"schemas": {"Thing": thing}, "securitySchemes": security or {}},
    }


def parameter(place, schema=TEXT, **more):
    return [{"name": "p", "in": place, "schema": schema} | more]


@pytest.mark.parametrize(
    ("given", "message"),
    [
        (spec({"oneOf": [THING, TEXT]}), "Thing: oneOf or anyOf of objects needs a discriminator"),
        (spec({"oneOf": [THING, THING], "discriminator": {"propertyName": "k"}}), "Thing: each choice"),
        (spec(THING | {"oneOf": [THING, THING]}), "Thing: oneOf or anyOf cannot be mixed"),
        (spec({"not": TEXT}), "Thing: “not”"),
        (spec({"allOf": [TEXT, {"minLength": 1}]}), "Thing: allOf can join only objects"),
        (spec({"allOf": [SELF, THING]}), "Thing: it extends itself"),
        (spec({"allOf": [SELF]}), "Thing: it stands for itself"),
        (spec({"properties": {"parent": SELF}}), "Thing → Thing"),
        (spec({"type": "array", "items": SELF}), "may hold itself only through an object"),
        (spec({"type": "array", "items": TEXT | {"nullable": True}}), "Thing: null inside an array"),
        (spec(THING | {"additionalProperties": TEXT}), "Thing: an object cannot have both"),
        (spec({"properties": {"a_b": TEXT, "aB": TEXT}}), "“a_b” and “aB” would have the same name"),
        (spec({"properties": {"名前": TEXT}}), "“名前” has no Latin letter"),
        (spec(TEXT | {"enum": ["up", "UP"]}), "“up” and “UP” would have the same name"),
        (spec(parameters=parameter("cookie")), "POST /things, parameter p: cookie"),
        (spec(parameters=parameter("query", THING, style="deepObject")), "parameter p: the style “deepObject”"),
        (spec(parameters=parameter("query", THING)), "parameter p: it must be a string"),
        (spec(parameters=parameter("path")), "POST /things: the path must name exactly"),
        (spec(requestBody=content(THING, "multipart/form-data")), "a body of multipart/form-data"),
        (spec(requestBody=content(THING, "application/xml")), "a body of application/xml"),
        (spec(responses={"200": content(SELF), "202": content(TEXT)}), "must all have the same schema"),
        (spec(servers=[{"url": "https://other.example"}]), "servers of its own"),
        (spec(security={"old": {"type": "http", "scheme": "digest"}}), "security scheme old: “digest”"),
    ],
)
def test_what_cannot_be_expressed_is_refused_by_name(given, message):
    with pytest.raises(Unsupported, match=message):
        reduce_spec(given)


@pytest.fixture
def generate(tmp_path):
    """Runs the script in a package that has Tandem as a dependency."""
    checkout = tmp_path / ".build/checkouts/Tandem"
    for folder in ("Scripts", "OpenAPI"):
        shutil.copytree(ROOT / folder, checkout / folder)
    shutil.copy(ROOT / ".swift-format", checkout)

    def run(*arguments):
        command = [checkout / "Scripts/generate-client", *arguments]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=600)

    return run


def test_outside_package_generates_checks_and_regenerates(generate, tmp_path):
    source, models = tmp_path / "my api.json", tmp_path / "Sources/Store+Models.swift"
    source.write_text(json.dumps(spec()))
    assert generate(source.name, "Sources", "--name", "Store", "--access", "package").returncode == 0
    before = models.read_text()
    assert "package var name: String?" in before

    source.write_text(json.dumps(spec({"type": "object", "properties": {"price": {"type": "number"}}})))
    stale = generate("--all", "--check")
    assert stale.returncode == 1 and "Store+Models.swift is out of date" in stale.stderr
    assert models.read_text() == before

    assert generate("--all").returncode == 0
    assert "package var price: Double?" in models.read_text()


@pytest.mark.parametrize(
    ("text", "message"),
    [(json.dumps(spec(parameters=parameter("cookie"))), "cookie parameters"), ("title: [", "api.yaml")],
)
def test_bad_spec_gets_a_message_and_writes_nothing(generate, tmp_path, text, message):
    (tmp_path / "api.yaml").write_text(text)
    result = generate("api.yaml", "Sources")
    assert result.returncode == 1 and message in result.stderr and "Traceback" not in result.stderr
    assert not (tmp_path / "Sources").exists()
