"""Real servers on loopback. Where one cannot be installed its tests say so and are skipped, except in CI."""

import os
import subprocess

import pytest
from coldsweat_server import Coldsweat
from gitea_server import Gitea, install_gitea
from loopback import Site
from miniflux_server import Miniflux, Postgres
from program import ROOT

pytest_plugins = ["browser"]


def require(server, installed):
    if installed.returncode != 0:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{server} could not be installed: {installed.stderr}")


@pytest.fixture(scope="session")
def miniflux_program():
    installed = subprocess.run([ROOT / "Scripts/install-miniflux"], capture_output=True, text=True)
    require("Miniflux", installed)
    return installed.stdout.splitlines()[-1]


@pytest.fixture
def miniflux(miniflux_program):
    with Postgres() as postgres:
        site = Site()
        server = Miniflux(miniflux_program, postgres, site)
        yield server
        server.stop()
        site.stop()


@pytest.fixture
def coldsweat(tmp_path):
    server = Coldsweat(tmp_path / "server", articles=0)
    yield server
    server.stop()


@pytest.fixture
def gitea():
    require("Gitea", install_gitea())
    with Gitea() as server:
        yield server
