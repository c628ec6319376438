"""Fixtures for tests that run the real programs. TANDEM_BIN names the folder that holds them."""

import pytest
from feeds import rss
from loopback import Site
from program import Program

pytest_plugins = ["browser", "certificates", "phone"]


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


@pytest.fixture
def reader(headlines, site):
    """A library with one feed, whose article "Two" is starred and whose "One" is not."""
    site.routes["/feed"] = rss(["Two", "One"])
    headlines.run("add", site.url("/feed"))
    headlines.run("star", headlines.json("list")[0]["id"])
    return headlines


@pytest.fixture
def contacts(tmp_path):
    return Program("contacts", tmp_path / "contacts")


@pytest.fixture
def kittens(tmp_path):
    return Program("kittens", tmp_path / "kittens")
