"""The programs link no ICU, and do without it what it did for them. The Swift tests cannot show that: they link it."""

import subprocess

import pytest
from feeds import opml, rss
from loopback import Reply
from program import BIN


def needs_icu(name):
    libraries = subprocess.run(["readelf", "--dynamic", BIN / name], capture_output=True, text=True, check=True).stdout
    return any(
        f"[lib{part}.so]" in libraries for part in ["Foundation", "FoundationInternationalization", "_FoundationICU"]
    )


@pytest.mark.parametrize("name", ["headlines", "libHeadlinesJNI.so", "kittens", "libKittensJNI.so"])
def test_icu_is_not_linked(name):
    assert not needs_icu(name), "Import TandemEssentials in place of Foundation."


def test_an_app_that_imports_foundation_does_link_it():
    assert needs_icu("tickets")


def test_a_host_with_accents_is_stored_and_asked_for_in_ascii(headlines, site, tmp_path):
    (tmp_path / "feeds.opml").write_text(opml(["http://Bücher.invalid/ä", "http://xn--bcher-kva.invalid/ä"]))
    headlines.run("import", tmp_path / "feeds.opml")
    assert [feed["url"] for feed in headlines.json("feeds")] == ["http://xn--bcher-kva.invalid/%C3%A4"]
    site.routes["*"] = Reply(status=404)
    headlines.under(http_proxy=site.url()).run("refresh", status=1)
    assert site.requests[0].headers["Host"] == "xn--bcher-kva.invalid"
    assert "not a web address" in headlines.run("--offline", "add", "a b.invalid", status=1).stderr


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("2024-03-05 15:30 Europe/Paris", "2024-03-05T14:30:00Z"),
        ("2024-07-05 15:30 Europe/Paris", "2024-07-05T13:30:00Z"),
        ("2044-01-05 15:30 Pacific/Auckland", "2044-01-05T02:30:00Z"),
    ],
)
def test_a_date_in_a_named_zone(headlines, tmp_path, written, meant):
    (tmp_path / "feed.xml").write_text(rss(["One"]).replace("2024-03-05T00:01:00Z", written))
    assert meant in headlines.run("--json", "inspect", "feed", tmp_path / "feed.xml").stdout


@pytest.mark.parametrize(
    ("zone", "count"), [("Asia/Shanghai", 1), ("Pacific/Auckland", 0), ("America/Chicago", 0), ("UTC", 1)]
)
def test_today_begins_at_the_users_midnight(headlines, site, zone, count):
    """The article is from 08:01 in Shanghai, and the time there is 20:00. In Chicago it is from the evening before."""
    site.routes["/feed"] = rss(["One"])
    headlines.run("add", site.url("/feed"))
    noon = headlines.under("faketime", "@1709640000", "nice", TZ=zone)
    assert len(noon.json("--offline", "list", "--today")) == count


@pytest.mark.parametrize(
    ("encoding", "title"),
    [
        ("iso-8859-1", "Déjà"),
        ("windows-1252", "“Œuvre” – 5 €"),
        ("koi8-r", "Мир"),
        ("shift_jis", "東京"),
        ("utf-16", "Łódź"),
    ],
)
def test_an_older_encoding(headlines, tmp_path, encoding, title):
    feed = f"<?xml version='1.0' encoding='{encoding}'?><rss><channel><title>{title} &#147;</title></channel></rss>"
    (tmp_path / "feed.xml").write_bytes(feed.encode(encoding))
    assert headlines.json("inspect", "feed", tmp_path / "feed.xml")["title"] == f"{title} “"
