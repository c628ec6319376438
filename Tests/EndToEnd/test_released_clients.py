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


@pytest.mark.parametrize("name", ["swagger", "openapi-3.0", "openapi-3.1"])
def test_client_still_compiles_and_regenerating_it_changes_no_name_or_signature(name, tmp_path):
    files = released_client(name, tmp_path)
    swiftc("-typecheck", *files)
    before = declarations(files)
    assert len(before) > 15

    for _ in range(2):
        client = Client(tmp_path, FIXTURES / name / "spec.yaml", "--access", "public")
        assert before - declarations(client.files) == set()
    client.type_check()


def test_only_a_new_client_gets_the_exact_type_where_the_release_gave_a_loose_one(tmp_path):
    released_client("swagger", tmp_path)
    kept = Client(tmp_path, FIXTURES / "swagger/spec.yaml")
    assert "var legs: Int?" in kept.code and "Delete the client and generate it again" in kept.report

    shutil.rmtree(kept.folder)
    new = Client(tmp_path, FIXTURES / "swagger/spec.yaml")
    assert "var legs: PetLegs?" in new.code and not new.lines("warning")[1:]
