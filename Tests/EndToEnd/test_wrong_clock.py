"""One run with a clock that is years out, by way of libfaketime."""

import os
import shutil

import pytest
from feeds import rss
from loopback import Reply


@pytest.fixture
def at(reader):
    """The reader with its clock moved, as in "+1y"."""
    faketime = shutil.which("faketime")
    if not faketime:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Install faketime for this test.")
    return lambda offset: reader.under(faketime, "-m", "--exclude-monotonic", "-f", offset)


def titles(reader):
    return [article["title"] for article in reader.json("list")]


@pytest.mark.parametrize("offset", ["+1y", "+30y"])
def test_a_refresh_in_the_future_prunes_nothing(reader, at, offset):
    reader.run("settings", "keep-unread", 30)
    reader.run("unstar", reader.json("list")[0]["id"])
    reader.run("read", reader.json("list")[1]["id"])
    at(offset).run("refresh", "--force")
    assert titles(reader) == ["Two", "One"]


def test_a_refresh_in_the_future_stops_no_feed(reader, at, site):
    at("+1y").run("refresh", "--force")
    site.routes["/feed"] = rss(["Three", "Two", "One"])
    at("+25h").run("refresh")
    assert titles(reader) == ["Three", "Two", "One"]


def test_a_request_to_wait_that_came_in_the_future_blocks_no_host(reader, at, site):
    site.routes["/feed"] = Reply(status=429, headers={"Retry-After": 60})
    at("+1y").run("refresh", "--force", status=1)
    site.routes["/feed"] = rss(["Three", "Two", "One"])
    at("+2m").run("refresh", "--force")
    assert titles(reader) == ["Three", "Two", "One"]


def test_what_was_read_or_arrived_in_the_past_is_not_pruned_early(reader, at, site):
    reader.run("settings", "keep-unread", 30)
    site.routes["/feed"] = rss(["Three", "Two", "One"])
    at("-25y").run("read", reader.json("list")[1]["id"])
    at("-25y").run("refresh", "--force")
    reader.run("refresh", "--force")
    assert sorted(titles(reader)) == ["One", "Three", "Two"]


def test_time_that_really_passes_still_prunes(reader, at):
    reader.run("read", reader.json("list")[1]["id"])
    at("+1y").run("refresh")
    at("+372d").run("refresh")
    assert titles(reader) == ["Two"]
