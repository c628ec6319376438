"""The fixtures that every folder of tests uses."""

import pytest
from loopback import Site
from program import Program


@pytest.fixture
def site():
    site = Site()
    yield site
    site.stop()


@pytest.fixture
def other_site():
    site = Site()
    yield site
    site.stop()


@pytest.fixture
def headlines(tmp_path):
    return Program("headlines", tmp_path / "headlines")
