"""Holds Package.swift to the imports in the source."""

import json
import re
import subprocess

import pytest
from program import ROOT


@pytest.fixture(scope="module")
def targets(tmp_path_factory):
    """By name, what each Swift target declares and what it imports of the package's own modules."""
    command = ["swift", "package", "--scratch-path", tmp_path_factory.mktemp("package"), "describe", "--type", "json"]
    described = json.loads(subprocess.run(command, cwd=ROOT, capture_output=True, check=True).stdout)["targets"]
    names = {target["name"] for target in described}
    found = {}
    for target in described:
        code = "".join((ROOT / target["path"] / source).read_text() for source in target["sources"])
        imported = set(re.findall(r"(?m)^\s*(?:@\w+ )?import (\w+)$", code)) & names
        found[target["name"]] = (set(target.get("target_dependencies", [])), imported)
    return found


def test_each_target_declares_what_it_imports(targets):
    assert {name: imported - declared for name, (declared, imported) in targets.items() if imported - declared} == {}


def test_the_screens_do_not_depend_on_the_sample(targets):
    def reached(name):
        return {name}.union(*map(reached, targets[name][0]))

    assert "HeadlinesLibrary" in reached("HeadlinesScreens")
    assert not {"HeadlinesSample", "SampleArt"} & reached("HeadlinesScreens")
