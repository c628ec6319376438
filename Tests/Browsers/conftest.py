"""The browsers other than Chromium, and a real proxy. `make test-browsers` installs them."""

import pytest
from loopback import Site
from program import Program

pytest_plugins = ["browser", "certificates"]


@pytest.fixture
def site():
    site = Site()
    yield site
    site.stop()


@pytest.fixture
def headlines(tmp_path):
    return Program("headlines", tmp_path / "headlines")
