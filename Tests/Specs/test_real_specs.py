"""The production specs of the corpus, unmodified. `make test-specs` runs these, and prints the manual's figures."""

import subprocess
import sys
import time
from collections import Counter

import pytest
from examples import difference, round_trips
from program import CORPUS, ROOT
from specs import Client

pytestmark = pytest.mark.skipif(not CORPUS.is_dir(), reason="the corpus folder is not beside the repository")
SPECS = ["spotify.yaml", "gitea.json", "discord.json"]


def test_nearly_every_operation_is_generated_and_type_checks():
    command = [sys.executable, CORPUS.parent / "tools/score_specs.py"]
    score = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert score.returncode == 0, score.stdout


@pytest.mark.parametrize("name", SPECS)
def test_whole_client_builds_with_nothing_left_out(name, tmp_path):
    start = time.monotonic()
    client = Client(tmp_path, CORPUS / "specs" / name, "--strict")
    generating = time.monotonic() - start
    lines = sum(file.read_text().count("\n") for file in client.files)
    print(f"\n{name}: {client.report.splitlines()[-1]} {lines} lines in {len(client.files)} files.")
    client.prepare("")
    client.swift_build("--target", "TandemHTTP")
    start = time.monotonic()
    client.swift_build("--product", "program")
    print(f"Generated in {generating:.0f} s, and built in {time.monotonic() - start:.0f} s.")


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("spotify.yaml", {None: 204}),
        # Its example of a dictionary of permissions is a string.
        ("gitea.json", {None: 19, "refused": 1}),
    ],
)
def test_examples_come_back_as_the_same_json(name, expected, tmp_path):
    results = round_trips(CORPUS / "specs" / name, tmp_path)
    assert Counter(difference(given, back) for _, given, back in results) == expected
