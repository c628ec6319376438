"""Two libraries and a real server, over each API that it has."""

import pytest
from loopback import Site
from newsstand import PICTURE, item, rss
from program import Program
from stored import query

PAIRINGS = [("miniflux", "reader"), ("miniflux", "fever"), ("coldsweat", "fever")]


def signed_in(server, api, folder):
    reader = Program("headlines", folder)
    reader.run("login", server.url, "--user", server.user, "--api", api, input=server.password + "\n")
    return reader


def articles(reader):
    """By title. No title may be there twice."""
    listed = reader.json("list", "--limit", 10_000)
    by_title = {article["title"]: article for article in listed}
    assert len(by_title) == len(listed)
    return by_title


def marked(reader, mark):
    return {title for title, article in articles(reader).items() if article[mark]}


def stories(first, last):
    return {f"Story {number}" for number in range(first, last + 1)}


def mark(reader, command, titles):
    known = articles(reader)
    reader.run("--offline", command, *[known[title]["id"] for title in titles])


def kill_after(count, reader, word):
    """Kills a sync as it logs its request number `count` with `word` in it."""
    process = reader.start("--verbose", "sync")
    seen = 0
    for line in process.stderr:
        seen += word in line
        if seen == count:
            process.kill()
            break
    process.communicate()
    assert process.returncode == -9


def requests_of_sync(reader):
    return [line for line in reader.run("--verbose", "sync").stderr.splitlines() if line.startswith(("GET ", "POST "))]


@pytest.mark.parametrize(("name", "api"), PAIRINGS)
def test_two_libraries_agree_with_the_server_after_edits_a_kill_an_outage_and_a_purge(name, api, request, tmp_path):
    server = request.getfixturevalue(name)
    server.add_articles(3000)
    phone, desktop = (signed_in(server, api, tmp_path / device) for device in ("phone", "desktop"))
    kill_after(8, phone, "POST ")
    assert 0 < len(articles(phone)) < 3000
    for reader in (phone, desktop):
        reader.run("sync")
        assert set(articles(reader)) == stories(1, 3000)

    # Edits are made offline and during an outage, and the sync that sends them is killed.
    server.stop()
    mark(phone, "read", stories(1, 700))
    mark(phone, "unread", stories(691, 700))
    mark(phone, "star", stories(680, 699))
    mark(desktop, "read", stories(600, 610) | stories(2001, 2100))
    mark(desktop, "star", stories(695, 705) | stories(2991, 3000))
    assert "will be sent by the next sync" in phone.run("sync", status=1).stderr
    server.start()
    server.add_articles(40)
    kill_after(*(2, phone, "edit-tag") if api == "reader" else (60, phone, "POST "))
    assert server.read() | server.saved()
    for reader in (desktop, phone, desktop):
        reader.run("sync")
    read, starred = stories(1, 690) | stories(2001, 2100), stories(680, 705) | stories(2991, 3000)
    assert (server.read(), server.saved()) == (read, starred)
    for reader in (phone, desktop):
        assert (set(articles(reader)), marked(reader, "read"), marked(reader, "starred")) == (
            stories(1, 3040),
            read,
            starred,
        )

    # The server purges articles of every kind, some of which have edits waiting.
    purged = stories(1, 20) | stories(685, 700) | stories(1000, 1020)
    mark(phone, "star", stories(1000, 1003))
    mark(phone, "read", stories(1004, 1007))
    mark(desktop, "unstar", stories(2991, 2995))
    mark(desktop, "unread", stories(2001, 2010) | stories(1, 4))
    server.purge(purged)
    for reader in (phone, desktop, phone):
        assert reader.run("sync").stderr == ""
    read -= stories(2001, 2010)
    starred -= stories(2991, 2995)
    assert (server.read(), server.saved()) == (read - purged, starred - purged)
    assert (marked(phone, "read"), marked(phone, "starred")) == (
        read | stories(1004, 1007),
        starred | stories(1000, 1003),
    )
    assert (marked(desktop, "read"), marked(desktop, "starred")) == (read - stories(1, 4), starred)

    late = signed_in(server, api, tmp_path / "late")
    late.run("sync")
    assert set(articles(late)) == stories(1, 3040) - purged
    phone.run("logout")
    assert set(articles(phone)) == stories(685, 700) | stories(1000, 1003)


def test_reading_two_thousand_articles_takes_at_most_fifteen_requests(miniflux, tmp_path):
    miniflux.add_articles(2000)
    reader = signed_in(miniflux, "reader", tmp_path / "reader")
    reader.run("sync")
    assert "Marked 2000" in reader.run("read-all").stdout
    assert 0 < len(requests_of_sync(reader)) <= 15
    assert miniflux.read() == stories(1, 2000)
    reader.run("undo")
    assert 0 < len(requests_of_sync(reader)) <= 15
    assert miniflux.read() == set()


@pytest.mark.parametrize("api", ["reader", "fever"])
def test_nothing_is_lost_while_the_database_is_down_and_the_key_is_tried_again(miniflux, api, tmp_path):
    miniflux.add_articles(8)
    reader = signed_in(miniflux, api, tmp_path / "reader")
    reader.run("sync")
    mark(reader, "star", stories(1, 2))
    miniflux.postgres.stop()
    reader.run("sync", status=1)
    miniflux.postgres.start()
    assert "No feed is due" in reader.run("refresh").stdout
    assert (
        "Refreshed your account"
        in reader.under("/usr/bin/faketime", "-m", "--exclude-monotonic", "-f", "+6m").run("refresh").stdout
    )
    assert miniflux.saved() == stories(1, 2)


def test_feeds_are_added_renamed_moved_and_removed_offline(miniflux, tmp_path):
    miniflux.add_articles(8)
    site = miniflux.site
    site.routes["/blog"] = '<html><head><link rel="alternate" type="application/rss+xml" href="/blog.xml">'
    site.routes["/blog.xml"] = rss("Blog", item("A post", site.url("/post")))
    phone, desktop = (signed_in(miniflux, "reader", tmp_path / device) for device in ("phone", "desktop"))
    for reader in (phone, desktop):
        reader.run("sync")
    mark(phone, "star", stories(1, 1))
    for command in (
        ["add", site.url("/blog"), "--account", "--folder", "Friends & family"],
        ["rename", site.url("/blog"), "Ann's <blog>"],
        ["add", site.url("/missing"), "--account"],
        ["move", "Feed 1", "science"],
        ["rename", site.url("/feed2"), "Renamed"],
        ["remove", "Feed 0"],
    ):
        phone.run("--offline", *command)
    assert "/missing could not be added" in phone.run("sync").stderr
    desktop.run("sync")
    expected = [
        ("Ann's <blog>", "Friends & family"),
        ("Feed 1", "Science"),
        ("Feed 3", "R&D/Labs"),
        ("Renamed", "Science"),
    ]
    assert miniflux.feeds() == expected
    for reader in (phone, desktop):
        assert sorted((feed["title"], feed["folder"]) for feed in reader.json("feeds")) == expected
        assert "A post" in articles(reader)
    assert marked(phone, "starred") == stories(1, 1)


@pytest.mark.parametrize("api", ["reader", "fever"])
def test_an_edit_arrives_and_pictures_come_through_the_servers_own_proxy(miniflux, api, tmp_path):
    miniflux.site.routes["*"] = PICTURE
    miniflux.add_articles(1, body="<img src='/picture'>" + "Many words. " * 200)
    miniflux.postgres.query("UPDATE feeds SET feed_url = replace(feed_url, '127.0.0.1', 'localhost')")
    reader = signed_in(miniflux, api, tmp_path / "reader")
    reader.run("sync")
    assert "1 picture" in reader.run("download").stdout
    miniflux.postgres.query("UPDATE entries SET content = content || '<p>An update.</p>'")
    reader.run("sync")
    shown = reader.json("show", articles(reader)["Story 1"]["id"])
    assert "An update." in shown["text"]
    assert shown["images"][0].startswith(miniflux.url + "/proxy/")


def test_being_offline_is_charged_to_neither_the_account_nor_a_feed(coldsweat, tmp_path):
    site = Site()
    site.routes["/feed"] = rss("Own")
    reader = signed_in(coldsweat, "fever", tmp_path / "reader")
    reader.run("add", site.url("/feed"))
    site.stop()
    coldsweat.stop()
    assert len(reader.run("refresh", "--force", status=1).stderr.splitlines()) == 1
    assert query(reader.data / "library.sqlite", "SELECT subject FROM health WHERE reason NOTNULL") == [("device",)]
