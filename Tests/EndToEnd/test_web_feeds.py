"""Adding, importing and changing feeds, and Settings, in a browser."""

import base64
import threading

import pytest
from browser import at_both_sizes
from coldsweat_server import Coldsweat
from loopback import Reply
from newsstand import item, open_newsapi, rss
from selenium.webdriver import Keys
from selenium.webdriver.support.select import Select


@at_both_sizes
def test_first_run_adds_renames_and_removes_a_feed(browser, serve, headlines, site):
    site.routes["/"] = '<html><head><link rel="alternate" type="application/rss+xml" href="/feed"></head></html>'
    site.routes["/feed"] = rss("The Gazette", item("First story", site.url("/1")))
    browser.open(serve(headlines).address)
    browser.see("Welcome to Headlines")
    browser.check_accessibility()
    browser.click("Add a feed", ".empty button")
    browser.type("[name=folder]", "Local")
    browser.type("[name=address]", site.url("/missing") + Keys.ENTER)
    browser.find(".error", "404")
    browser.check_accessibility()
    browser.type("[name=address]", Keys.BACKSPACE * len("missing") + Keys.ENTER)
    browser.find(".row", "First story")
    assert browser.path().startswith("/feed/") and not browser.texts("[role=dialog]")

    browser.choose("More for this list", "Edit this feed")
    browser.check_accessibility()
    browser.type("[name=title]", " Daily" + Keys.ENTER)
    browser.find("h1", "The Gazette Daily")
    assert [(feed["title"], feed["folder"]) for feed in headlines.json("feeds")] == [("The Gazette Daily", "Local")]
    browser.choose("More for this list", "Edit this feed")
    browser.click("Remove…")
    browser.click("Remove")
    browser.see("No feeds yet")


def test_a_feeds_password_is_asked_for_and_never_shown(browser, serve, headlines, site):
    def feed(request):
        if request.headers["Authorization"] != "Basic " + base64.b64encode(b"ann:hunter2").decode():
            return Reply(status=401, headers={"WWW-Authenticate": 'Basic realm="feed"'})
        return rss("Members", item("For members", site.url("/1")))

    site.routes["/feed"] = feed
    browser.open(serve(headlines).origin + "/add")
    browser.type("[name=address]", site.url("/feed") + Keys.ENTER)
    browser.type("[name=user]", "ann" + Keys.TAB + "wrong" + Keys.ENTER)
    browser.find(".error")
    browser.type("[name=password]", "hunter2" + Keys.ENTER)
    browser.find(".row", "For members")
    browser.choose("More for this list", "Edit this feed")
    assert browser.find("[name=user]").get_property("value") == "ann"
    assert "hunter2" not in browser.driver.page_source


def test_200_feeds_are_imported_in_folders_and_exported_again(browser, serve, headlines, site, tmp_path):
    def outline(number):
        return f'<outline type="rss" text="Feed {number}" xmlUrl="{site.url(f"/{number}")}"/>'

    site.routes["*"] = lambda request: rss("A feed", item(f"News from {request.path}", site.url(request.path + "/1")))
    folders = [f'<outline text="Région {n}">{"".join(map(outline, range(n, 200, 10)))}</outline>' for n in range(10)]
    file = tmp_path / "feeds.opml"
    browser.open(serve(headlines).origin + "/add")
    file.write_bytes(b" " * (6 << 20))
    browser.type("[type=file]", str(file))
    browser.see("feeds.opml is too large")
    file.write_text(f'<opml version="2.0"><body>{"".join(folders)}</body></opml>', encoding="utf-16")
    browser.type("[type=file]", str(file))
    browser.see("200 unread")
    assert len(browser.texts(".folder")) == 10 and len(browser.texts(".folder details .place")) == 200

    browser.click("Feeds in Région 0")
    browser.click("Région 3", ".place button")
    browser.until(lambda: sorted(browser.rows()) == sorted(f"News from /{number}" for number in range(3, 200, 10)))
    assert len(browser.texts(".folder details .place")) == 180

    saved = tmp_path / "Headlines.opml"
    browser.driver.execute_cdp_cmd("Browser.setDownloadBehavior", {"behavior": "allow", "downloadPath": str(tmp_path)})
    browser.click("Settings")
    browser.click("Export OPML")
    browser.until(saved.exists, "the download")
    exported, imported = (
        {tuple(f.values()) for f in headlines.json("inspect", "opml", each)} for each in (saved, file)
    )
    assert len(exported) == 200 and exported == imported


@at_both_sizes
def test_settings_take_a_key_a_country_and_a_mute_rule(browser, serve, headlines, site):
    open_newsapi(site, headlines, count=3)
    del headlines.env["NEWSAPI_KEY"]
    browser.open(serve(headlines).origin + "/headlines/general/settings")
    browser.type("[name=key]", "ses")
    Select(browser.find("[data-input=country]")).select_by_value("fr")
    browser.type("[name=text]", "story 1" + Keys.ENTER)
    browser.find("button", "Unmute story 1")
    browser.type("[name=key]", "ame" + Keys.ENTER)
    browser.see("A key is set")
    browser.check_accessibility()
    assert "sesame" not in browser.driver.page_source
    browser.click("Done")
    browser.until(lambda: browser.rows() == ["General story 0", "General story 2"])
    asked = [request for request in site.requests if request.path == "/v2/top-headlines"][-1]
    assert (asked.query["country"], asked.headers["X-Api-Key"]) == ("fr", "sesame")


@pytest.fixture
def reader(tmp_path):
    reader = Coldsweat(tmp_path / "coldsweat", articles=8)
    yield reader
    reader.stop()


def test_signing_in_syncs_a_star_and_signing_out_removes_the_feeds(browser, serve, headlines, reader):
    browser.open(serve(headlines).origin + "/unread/settings")
    browser.click("Sign in…")
    Select(browser.find("[name=api]")).select_by_value("fever")
    browser.type("[name=server]", Keys.TAB.join([reader.url, reader.user, "wrong"]) + Keys.ENTER)
    browser.find(".error", "password")
    browser.check_accessibility()
    browser.type("[name=password]", reader.password + Keys.ENTER)
    browser.find(".setting", reader.user)
    browser.click("Done")
    browser.click("Story 8", ".row")
    browser.find("article h2", "Story 8")
    browser.press("s")
    browser.click("Settings")
    browser.click("Sync now")
    browser.until(lambda: reader.saved() == {"Story 8"}, "the star to reach the server")
    browser.click("Sign out…")
    browser.click("Sign out", ".confirmation button")
    browser.see("No feeds yet")


@at_both_sizes
def test_a_download_goes_on_when_settings_closes_and_names_what_failed(browser, serve, headlines, site):
    may_answer = threading.Event()
    site.routes["/feed"] = rss("Coast", *[item(name, site.url(f"/{name}"), "A teaser…") for name in ("Found", "Lost")])
    page = "<article>" + "<p>A teaser, and then the whole of the story, at length.</p>" * 30
    site.routes["/Found"] = lambda request: may_answer.wait() and page
    headlines.run("add", site.url("/feed"))
    browser.open(serve(headlines).origin + "/settings")
    browser.click("Download now")
    browser.find("progress")
    browser.click("Done")
    browser.find(".job progress")
    browser.check_accessibility()
    may_answer.set()
    browser.see("Saved 1 page")
    browser.see("Lost: 127.0.0.1")
    browser.check_accessibility()
    browser.click("Dismiss")
    browser.until(lambda: not browser.texts(".job"))
