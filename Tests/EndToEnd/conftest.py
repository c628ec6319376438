"""Fixtures for tests that run the real programs. TANDEM_BIN names the folder that holds them."""

import pytest
from feeds import rss
from program import Program

pytest_plugins = ["basics", "browser", "certificates", "phone"]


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
