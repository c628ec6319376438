"""Mending feeds, saving pages and undoing, in a browser and in the terminal."""

import sys
import threading

import pytest
from browser import PATIENCE, at_both_sizes
from loopback import Reply
from newsstand import PICTURE, item, rss
from program import on_terminal
from selenium.webdriver import Keys
from selenium.webdriver.support.select import Select

YEAR = 365 * 24 * 60
PAGE = (
    "<html><title>The lighthouse</title><body><nav>Menu</nav><article><h1>The lighthouse</h1><img src='/lamp.svg'>"
    + "".join(f"<p>Paragraph {n} goes on, at some length, about the keeper and the trawler.</p>" for n in range(20))
)


def follow_troubled_feeds(headlines, site):
    stories = [item(f"Story {number}", site.url(f"/story/{number}")) for number in range(2)]
    site.routes |= {
        "/well": rss("Well", *stories),
        "/copy": rss("Copy", *stories),
        "/old": rss("Old", item("Long ago", site.url("/ago"), age=3 * YEAR)),
        "/moved": rss("Moved", item("Before", site.url("/before"))),
    }
    for path in ("/well", "/copy", "/old", "/moved"):
        headlines.run("add", site.url(path), "--folder", "Local")
    site.routes["/new"] = rss("Moved", item("After", site.url("/after")), item("Before", site.url("/before")))
    site.routes["/moved"] = Reply(status=404)
    headlines.run("refresh", "--force", status=1)


def titles(items):
    return sorted(each["title"] for each in items)


@at_both_sizes
def test_feed_care_changes_an_address_and_removes_feeds_together(browser, serve, headlines, site):
    follow_troubled_feeds(headlines, site)
    browser.open(serve(headlines).origin + "/feeds")
    browser.choose("More for the feeds", "Feed care")
    browser.until(lambda: browser.texts(".care h2") == ["Failing (1)", "Silent (1)", "Duplicates (1)"])
    browser.click("Select all failing")
    browser.click("Try again")
    browser.see("Tried 1 feed again, and 0 answered.")
    browser.check_accessibility()
    browser.click("Edit Moved")
    browser.type("[name=address]", Keys.END + Keys.BACKSPACE * len("moved") + "new" + Keys.ENTER)
    browser.until(lambda: browser.texts(".care h2") == ["Silent (1)", "Duplicates (1)"])
    assert titles(headlines.json("list", "--feed", "Moved")) == ["After", "Before"]
    browser.click("Nothing new for 3 years", "label")
    browser.click("Select all duplicates")
    browser.click("Remove 2")
    browser.see("All is well")
    browser.click("Undo")
    browser.click("Select all duplicates")
    browser.click("Remove 1")
    browser.press("z")
    browser.see("Brought back Copy.")


def test_a_removed_feed_comes_back_and_a_folder_is_renamed_and_removed(browser, serve, headlines, site):
    follow_troubled_feeds(headlines, site)
    browser.open(serve(headlines).origin + "/feed/2")
    browser.press("e")
    browser.click("Remove…")
    browser.click("Remove")
    browser.see("Removed Well.")
    browser.click("Undo")
    browser.find(".place > button", "Well")
    browser.click("Local", ".place > button")
    browser.press("e")
    browser.type("[name=name]", Keys.END + " news" + Keys.ENTER)
    browser.find("h1", "Local news")
    browser.press("e")
    browser.click("Remove folder…")
    browser.click("Remove", "dialog button")
    browser.until(lambda: [feed["folder"] for feed in headlines.json("feeds")] == [None] * 4)


def test_a_feeds_options_and_the_key_for_full_text(browser, serve, headlines, site):
    teaser = "Paragraph 0 goes on, at some length, about the keeper and the trawler."
    stories = [item("The lighthouse", site.url(f"/page?n={number}"), teaser, age=number) for number in range(2)]
    site.routes |= {"/feed": rss("Coast", *stories), "/page": PAGE, "*": PICTURE}
    headlines.run("add", site.url("/feed"))
    browser.open(serve(headlines).origin + "/feed/2")
    browser.press("jf")
    browser.find("article", "Paragraph 19")
    browser.press("e")
    browser.click("Always fetch the full text", "label")
    browser.click("Keep out of Unread", "label")
    Select(browser.find("[data-input=Refresh]")).select_by_visible_text("Every 6 hours")
    wanted = {"url": site.url("/feed"), "title": "Coast", "fullText": True, "inUnread": False, "every": 360}
    browser.until(lambda: headlines.json("edit", "Coast") == wanted)
    assert headlines.json("list", "--unread") == []
    browser.check_accessibility()
    browser.click("Cancel")
    browser.press("j")
    browser.find("article", "Paragraph 19")


@at_both_sizes
def test_first_run_imports_a_list_saves_a_page_and_shows_no_error(browser, serve, headlines, site, tmp_path):
    site.routes |= {"/feed": rss("Coast", item("Tides", site.url("/1"))), "/page": PAGE, "*": PICTURE}
    server = serve(headlines)
    browser.open(server.address)
    browser.until(lambda: browser.texts(".offers button") == ["Import", "Add a feed", "Top headlines"])
    assert len({button.rect["y"] for button in browser.script("return visible('.offers button')")}) == 1
    browser.click("Top headlines", ".offers button")
    browser.see("A key is needed")
    browser.open(server.address)
    browser.click("Import", ".offers button")
    (tmp_path / "urls").write_text(f'{site.url("/feed")} Sea\n"exec:~/bin/feed"\n')
    browser.type("[type=file]", str(tmp_path / "urls"))
    browser.see("Imported 1 feed. 1 had no web address.")
    browser.see("Line 2 is a newsboat exec feed")
    browser.type("[name=page]", site.url("/page") + Keys.ENTER)
    browser.see("Saved “The lighthouse”.")
    browser.click("The lighthouse", ".row")
    browser.see_pictures("article img")


def test_a_saved_page_is_searched_read_offline_and_kept(headlines, site):
    site.routes |= {"/page": PAGE, "/lamp.svg": PICTURE, "/file.pdf": b"%PDF-1.7", "/feed": rss("Coast")}
    headlines.run("mute", "word", "lighthouse")
    saved = headlines.json("save", site.url("/page?utm_source=x"))
    assert (saved["title"], saved["source"], saved["read"], saved["starred"]) == (
        "The lighthouse",
        "127.0.0.1",
        False,
        True,
    )
    assert [request.path for request in site.requests] == ["/page", "/lamp.svg"]
    assert headlines.json("save", site.url("/page"))["id"] == saved["id"]
    assert "is not a web page" in headlines.run("save", site.url("/file.pdf"), status=1).stderr
    site.routes["/mislabelled"] = Reply(rss("Coast"), headers={"Content-Type": "text/html"})
    for feed in ["/feed", "/mislabelled"]:
        assert "is a feed" in headlines.run("save", site.url(feed), status=1).stderr
    assert "404" in headlines.run("save", site.url("/none"), status=1).stderr
    site.stop()
    assert headlines.json("search", "trawler") == headlines.json("list") == [saved]
    assert "Paragraph 19" in headlines.json("--offline", "show", saved["id"])["text"]
    assert headlines.json("feeds") == []


def test_the_terminal_finds_mends_and_removes_feeds_and_undoes(headlines, site):
    follow_troubled_feeds(headlines, site)
    assert titles(headlines.json("feeds", "--failing")) == ["Moved", "Old"]
    assert titles(headlines.json("feeds", "--duplicates")) == ["Copy"]
    headlines.run("edit", "Moved", "--address", site.url("/new"))
    assert titles(headlines.json("feeds", "--failing")) == ["Old"]
    articles = headlines.json("list")
    assert headlines.json("list", "--oldest-first") == articles[::-1]
    assert "Marked 1 as read" in headlines.run("read-all", "--older-than", 7).stdout
    headlines.run("mute", "word", "story", "--stored")
    assert len(headlines.json("list", "--hidden")) == 4
    headlines.run("remove", "Moved")
    for _ in range(3):
        headlines.run("undo")
    assert headlines.json("list") == articles
    assert titles(headlines.json("search", "story", "--feed", "Copy")) == ["Story 0", "Story 1"]
    headlines.run("rename-folder", "local", "Near")
    assert {feed["folder"] for feed in headlines.json("feeds")} == {"Near"}
    headlines.run("remove-folder", "Near")
    assert {feed["folder"] for feed in headlines.json("feeds")} == {None}


def test_what_the_old_address_answers_late_does_not_count_and_it_can_be_added_again(headlines, site):
    is_asked, may_answer = threading.Event(), threading.Event()

    def gone_slowly(request):
        is_asked.set()
        may_answer.wait(PATIENCE)
        return Reply(status=410)

    site.routes |= {"/old": rss("Old"), "/new": rss("New", item("Tides", site.url("/tides")))}
    headlines.run("add", site.url("/old"))
    site.routes["/old"] = gone_slowly
    refresh = headlines.start("refresh", "--force")
    assert is_asked.wait(PATIENCE)
    headlines.run("edit", "Old", "--address", site.url("/new"))
    may_answer.set()
    refresh.communicate()
    assert headlines.json("feeds", "--failing") == []
    site.routes["/old"] = rss("Other")
    headlines.run("add", site.url("/old"))
    assert titles(headlines.json("feeds")) == ["New", "Other"]


def test_full_text_reaches_articles_that_were_downloaded_without_their_pages(headlines, site):
    site.routes |= {"/feed": rss("Coast", item("Tides", site.url("/page"), "A whole text. " * 200)), "/page": PAGE}
    headlines.run("add", site.url("/feed"))
    headlines.run("download")
    assert "/page" not in [request.path for request in site.requests]
    headlines.run("edit", "Coast", "--full-text", "on")
    headlines.run("download")
    assert "/page" in [request.path for request in site.requests]


def test_a_rule_says_how_many_feeds_it_hides_and_is_one_step_however_often_it_is_given(headlines, site):
    for name in ("News", "Harbour News"):
        site.routes[f"/{len(name)}"] = rss(name, item(f"From {name}", site.url(f"/story/{len(name)}")))
        headlines.run("add", site.url(f"/{len(name)}"))
    assert "hides 2 articles of 2 feeds" in headlines.run("mute", "source", "News", "--stored").stdout
    headlines.run("mute", "source", "News")
    assert "is no longer muted" in headlines.run("undo").stdout


def test_a_refresh_fetches_the_pages_of_only_the_feeds_that_ask(headlines, site):
    for name in ("whole", "plain"):
        story = item("The lighthouse", site.url(f"/page?of={name}"), "Paragraph 0 goes on, at some length…")
        site.routes |= {f"/{name}": rss(name, story), "/page": PAGE, "*": PICTURE}
        headlines.run("add", site.url(f"/{name}"))
    headlines.run("edit", "whole", "--full-text", "on")
    headlines.run("refresh", "--force")
    assert [article["source"] for article in headlines.json("search", "trawler")] == ["whole"]


def test_open_hands_the_browser_the_address_as_one_word(headlines, site, tmp_path):
    site.routes["/feed"] = rss("Coast", item("Tides", site.url("/a?b=$(id)&c=';x'")))
    headlines.run("add", site.url("/feed"))
    (article,) = headlines.json("list")
    for command in ["echo", "false:echo '%s'"]:
        assert headlines.under(BROWSER=command).run("open", article["id"]).stdout == article["url"] + "\n"
    assert article["url"] in headlines.under(BROWSER="false").run("open", article["id"], status=1).stderr


def test_show_goes_through_the_pager_only_on_a_terminal(reader, tmp_path):
    paged = tmp_path / "paged"
    reader = reader.under(PAGER=f"cat >{paged}", TERM="xterm")
    assert "Two" in reader.run("show", reader.json("list")[0]["id"]).stdout
    assert not paged.exists()
    on_terminal(reader, "show", reader.json("list")[0]["id"])
    assert "Two" in paged.read_text()


def shown_on_a_terminal(reader, pager):
    return on_terminal(reader, "show", reader.json("list")[0]["id"], PAGER=pager, TERM="xterm")


@pytest.mark.parametrize("pager", ["no-such-pager", " "])
def test_show_does_without_a_pager_that_cannot_start(reader, pager):
    assert "Two" in shown_on_a_terminal(reader, pager)


@pytest.mark.skipif(sys.platform != "linux", reason="It reads /proc.")
def test_the_pager_hears_signals(reader):
    # With "-", grep reads the article first, as a pager would.
    pager = "grep --no-filename SigBlk - /proc/self/status"
    assert shown_on_a_terminal(reader, pager).split() == ["SigBlk:", "0" * 16]


def test_each_command_has_its_own_help(headlines):
    assert headlines.run("help", "import").stdout == headlines.run("import", "--help").stdout
    assert "newsboat" in headlines.run("help", "import").stdout
    assert "Did you mean" in headlines.run("help", "imprt", status=2).stderr
