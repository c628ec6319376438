"""Tests/Fixtures/clients holds specs, each beside the client that the first release generated from it."""

import re
import shutil

import pytest
from program import ROOT
from specs import Client, swiftc

FIXTURES = ROOT / "Tests/Fixtures/clients"


def released_client(name, tmp_path):
    (tmp_path / "Generated").mkdir()
    texts = (FIXTURES / name).glob("*.swift.txt")
    return [shutil.copy(text, tmp_path / "Generated" / text.stem) for text in texts]


def declarations(files):
    """Each public name and signature, with the type that it belongs to."""
    found = set()
    for file in files:
        owner = "API"
        pattern = r"(?m)^ *(public (?:[^({=\n]*\([^{]*|[^{=\n]*)|case \w+\(.*\)$)"
        for match in re.finditer(pattern, file.read_text()):
            text = "".join(match[1].split())
            if declared := re.match(r"public (?:indirect )?(?:struct|enum) (\w+)", match[1]):
                owner = declared[1]
            found.add((owner, text))
    return found


def changes(client):
    advice = ". Check the code that uses it."
    return [line.removesuffix(advice) for line in client.lines("warning") if line.endswith(advice)]


@pytest.mark.parametrize("name", sorted(folder.name for folder in FIXTURES.iterdir()))
def test_client_still_compiles_and_regenerating_it_changes_no_name_or_signature(name, tmp_path):
    files = released_client(name, tmp_path)
    swiftc("-typecheck", *files)
    before = declarations(files)
    assert len(before) > 15

    for _ in range(2):
        client = Client(tmp_path, FIXTURES / name / "spec.yaml", "--access", "public")
        assert before - declarations(client.files) == set()
        assert changes(client) == []
    client.type_check()


def test_only_a_new_client_gets_the_exact_type_where_the_release_gave_a_loose_one(tmp_path):
    released_client("swagger", tmp_path)
    kept = Client(tmp_path, FIXTURES / "swagger/spec.yaml")
    assert "var legs: Int?" in kept.code and "Delete the client and generate it again" in kept.report

    shutil.rmtree(kept.folder)
    new = Client(tmp_path, FIXTURES / "swagger/spec.yaml")
    assert "var legs: PetLegs?" in new.code and not new.lines("warning")[1:]


def test_choosing_operations_does_not_make_a_released_client_a_new_one(tmp_path):
    before = declarations(released_client("swagger", tmp_path))
    source = tmp_path / "spec.yaml"
    text = (FIXTURES / "swagger/spec.yaml").read_text()
    source.write_text(text.replace("paths:\n", "paths:\n  /ping: {get: {operationId: ping}}\n"))
    Client(tmp_path, source, "--access", "public", "--only", "ping")
    assert before - declarations(Client(tmp_path, source, "--access", "public").files) == set()


def test_each_declaration_that_goes_or_changes_is_named(tmp_path):
    released_client("openapi-3.1", tmp_path)
    text = (FIXTURES / "openapi-3.1/spec.yaml").read_text()
    edits = {
        "required: true": "required: false",
        "house.cat": "tabby",
        "id: { type: integer }": "id: { type: string }",
        "tank: { type: object, properties: { litres: { type: number } } }": "fins: { type: integer }",
    }
    for old, new in edits.items():
        text = text.replace(old, new)
    (tmp_path / "spec.yaml").write_text(text)
    assert sorted(changes(Client(tmp_path, tmp_path / "spec.yaml"))) == [
        "API.AddAnimal201Response.id: it changes from Int to String",
        "API.Animal.houseCat: it is removed",
        "API.Animal.tabby: it is a new case",
        "API.Fish.tank: it is removed",
        "API.FishTank: it is removed",
        "API.addAnimal: it changes from (body: Animal) -> Endpoint<AddAnimal201Response?>"
        " to (body: Animal? = nil) -> Endpoint<AddAnimal201Response?>",
    ]
