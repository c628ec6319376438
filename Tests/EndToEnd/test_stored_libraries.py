"""Libraries that released versions wrote. Never change a fixture or its test: a new format gets one of its own."""

import shutil
import sqlite3
from contextlib import closing

import pytest
from program import ROOT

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
