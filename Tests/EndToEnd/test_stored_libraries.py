"""Libraries that released versions wrote. Never change a fixture or its test: a new format gets one of its own."""

import base64
import shutil
import sqlite3
from contextlib import closing

import pytest
from coldsweat_server import Coldsweat
from feeds import rss
from program import ROOT, Program
from stored import assert_sound, owned, query
from tab import Tab

FIXTURES = ROOT / "Tests/Fixtures/libraries"


@pytest.fixture
def first(headlines):
    """Written by 0.1.0, with invented articles from loopback servers that are gone."""
    shutil.copytree(FIXTURES / "1/library", headlines.data)
    headlines.command.append("--offline")
    return headlines


def test_format_1_keeps_its_subscriptions_settings_and_rules(first):
    feeds = [(feed["title"], feed["folder"], feed["unread"]) for feed in first.json("feeds")]
    assert feeds == [("My harbour", "Coast", 1), ("Synced", "Server", 1)]
    assert first.json("mute") == [{"id": 1, "kind": "word", "text": "advert", "hidden": 1}]
    assert first.json("settings").items() >= {"keep-read": "30", "country": "gb", "text-size": "115"}.items()
    assert "1 change has not been sent" in first.run("logout", status=1).stderr


def test_format_1_keeps_its_articles_and_marks(first):
    articles = [(a["id"], a["title"], a["read"], a["starred"]) for a in first.json("list")]
    assert articles == [
        ("5", "Ferry returns", False, False),
        ("3", "Café keeper retires 灯台", False, True),
        ("2", "Tide tables", True, False),
        ("6", "From the server", False, True),
    ]
    assert [article["title"] for article in first.json("top", "--country", "us")] == ["Ferry returns"]
    first.run("unmute", 1)
    assert "Advert" in [article["title"] for article in first.json("list", "--unread")]


def test_format_1_can_still_undo_its_last_marking(first):
    query(first.data / "library.sqlite", "DELETE FROM lastMarkedRead")
    query(first.data / "library.sqlite", "INSERT INTO lastMarkedRead VALUES (2)")
    first.run("undo")
    assert "Tide tables" in [article["title"] for article in first.json("list", "--unread")]


def test_format_1_keeps_its_saved_page_picture_and_index(first):
    (found,) = first.json("search", "trawl lodz")
    article = first.json("show", found["id"])
    assert article["text"].count("logged every trawler") == 12
    with closing(sqlite3.connect(first.data / "library.sqlite")) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    assert len(article["images"]) == len(list(first.data.glob("pictures/**/*.jp*g"))) == 1


def test_format_1_still_knows_its_articles_when_they_are_fetched_again(first, site):
    site.routes["/feed"] = (FIXTURES / "1/feed.xml").read_bytes() + b"\n"
    before = first.json("list")
    with closing(sqlite3.connect(first.data / "library.sqlite")) as db, db:
        db.execute("UPDATE feeds SET url = ? WHERE folder = 'Coast'", [site.url("/feed")])
        db.execute("DELETE FROM account")
    first.run("settings", "keep-read", "forever")
    first.command.remove("--offline")
    assert "1 feed: 0 new articles" in first.run("refresh", "--force").stdout
    assert first.json("list") == before


def test_format_1_shows_its_articles_faithfully_and_doubles_none(headlines, site):
    """Written by 0.1.0 from marked.xml, with all six articles read and starred."""
    shutil.copytree(FIXTURES / "1/marked", headlines.data)
    assert headlines.json("show", 6)["text"] == "It holds 10⁶ litres of H₂O, for ~~12~~ 9 pounds.\n\nIt leaks."
    assert headlines.json("show", 4)["text"] == "√2 each"
    assert [file["url"] for file in headlines.json("show", 1)["enclosures"]] == ["https://canal.invalid/7.mp3?a=1&b=2"]
    assert [article["id"] for article in headlines.json("search", "upper gate")] == ["6"]

    site.routes["/feed"] = (FIXTURES / "1/marked.xml").read_bytes()
    query(headlines.data / "library.sqlite", "UPDATE feeds SET url = ?", site.url("/feed"))
    assert "0 new articles" in headlines.run("refresh", "--force").stdout
    assert [article["title"] for article in headlines.json("list") if article["read"] and article["starred"]] == [
        "A lock of 10⁶ litres",
        "No title, link or ID: the basin is 4 km².",
        "Fees ↝ ✓ paid",
        "Ducks ★ geese",
        "Four photos",
        "Episode seven",
    ]
    photos = headlines.json("show", 2)
    assert (photos["text"], len(photos["images"])) == ("From the towpath.", 4)


@pytest.fixture
def account(headlines):
    """Written by 0.1.0 with invented secrets: signed in to a Coldsweat of six stories, with three edits unsent."""
    shutil.copytree(FIXTURES / "1/account", headlines.data)
    return headlines


def test_format_1_still_sends_its_edits_with_its_stored_key(account, tmp_path):
    server = Coldsweat(tmp_path / "server", articles=6)
    try:
        query(account.data / "library.sqlite", "UPDATE account SET server = ?", server.url + "/fever/")
        account.run("sync")
    finally:
        server.stop()
    assert (server.read(), server.saved()) == ({"Story 1", "Story 2"}, {"Story 3"})
    assert len([article for article in account.json("list") if article["title"].startswith("Story")]) == 6


def test_format_1_keeps_its_tombstones_rules_and_passwords(account, site):
    file = account.data / "library.sqlite"
    ((old_address,),) = query(file, "SELECT url FROM feeds WHERE title = 'Harbour'")
    old_origin = old_address.removesuffix("/feed")
    titles = ["Sponsored: nets", "Lighthouse for sale", "Sponsored: boats", "Tide tables", "Old news"]
    site.routes = {
        "/feed": rss(titles, name="Harbour", site=old_origin),
        "/private": rss(["Members only"], name="Club"),
    }
    query(file, "UPDATE feeds SET url = replace(url, ?, ?)", old_origin, site.url())
    query(file, "DELETE FROM account")
    account.run("settings", "keep-read", "forever")
    before = account.json("list")
    account.run("refresh", "--force")
    assert account.json("list") == before
    assert {(rule["text"], rule["hidden"]) for rule in account.json("mute")} == {("sponsored", 2), ("Robot", 0)}
    (request,) = [request for request in site.requests if request.path == "/private"]
    assert request.headers["Authorization"] == "Basic " + base64.b64encode(b"member:open sesame").decode()


def test_format_1_gets_a_snapshot_before_its_upgrade_and_becomes_private(account, tmp_path):
    (account.data / "library.sqlite").chmod(0o644)
    stars = account.json("list", "--starred")
    assert [article["title"] for article in stars] == ["Story 6", "Story 3", "Lighthouse for sale"]
    assert_sound(account.data / "library.sqlite")
    assert (account.data / "library.sqlite").stat().st_mode & 0o077 == 0
    (snapshot,) = account.data.glob("snapshots/*-before-upgrade.sqlite")
    assert query(snapshot, "SELECT name FROM tandemMigrations WHERE name LIKE 'headlines%'") == [("headlines.1",)]
    restored = Program("headlines", tmp_path / "restored")
    restored.run("restore", snapshot)
    assert owned(restored) == owned(account)
    assert "3 changes have not been sent" in restored.run("logout", status=1).stderr
    for library in (account, restored):
        assert library.json("--offline", "show", stars[2]["id"])["text"].count("its foghorn") == 20


def test_format_1_is_repaired_with_no_snapshot(account):
    """Its last page holds the account."""
    file = account.data / "library.sqlite"
    file.write_bytes(file.read_bytes()[:-16384])
    assert "Lost: your sign-in" in account.run("repair").stdout
    feeds, stars = owned(account)
    assert (len(feeds), len(stars)) == (6, 3)
    assert query(file, "SELECT count(*) FROM tandemOutbox") == [(3,)]


def test_the_sample_of_format_1_opens_with_or_without_its_flag(account):
    starred = account.json("--sample", "list", "--starred")
    assert len(starred) == 1
    assert Program("headlines", account.data / "sample").json("list", "--starred") == starred


def test_format_1_of_contacts_keeps_its_people_index_and_favourite(contacts, serve):
    shutil.copytree(FIXTURES / "1/contacts", contacts.data)
    assert [person["id"] for person in contacts.json("list")] == [f"id-{number}" for number in range(5)]
    assert [person["id"] for person in contacts.json("search", "first2 lodz")] == ["id-2"]
    Tab(serve(contacts, "--offline"), "/favourites").see("First3 Łódź")


def test_format_1_of_kittens_keeps_the_list_that_is_still_in_its_log(kittens, serve):
    shutil.copytree(FIXTURES / "1/kittens", kittens.data)
    Tab(serve(kittens, "--offline")).see("Breed 2")
