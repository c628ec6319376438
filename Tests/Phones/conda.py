"""Programs from conda-forge. Without micromamba their tests say so and are skipped, except in CI."""

import os
import subprocess

import pytest
from program import ROOT

UNAVAILABLE = 69


def with_conda(package, *command, **options):
    result = subprocess.run([ROOT / "Scripts/with-conda", package, *command], capture_output=True, text=True, **options)
    if result.returncode == UNAVAILABLE and not os.environ.get("CI"):
        pytest.skip(result.stderr)
    assert result.returncode == 0, result.stderr
    return result.stdout
