"""How `headlines` behaves as a command-line program."""

import unicodedata

from feeds import opml, rss
from loopback import Reply
from program import on_terminal


def test_wrong_usage_exits_with_2_and_suggests(headlines):
    assert "Did you mean “refresh”" in headlines.run("refesh", status=2).stderr
    assert "Did you mean “--unread”" in headlines.run("list", "--unraed", status=2).stderr
    for words in (["list", "--limit", "many"], ["add"], ["show", "1", "--force"], ["top", "--category", "x"], []):
        assert headlines.run(*words, status=2).stdout == ""
    assert headlines.run("--version").stdout.startswith("headlines ")
    assert "inspect KIND FILE" in headlines.run("--help").stdout
    assert "no article 7" in headlines.run("show", 7, status=1).stderr


def test_lines_fit_the_width_with_wide_characters(headlines, site):
    site.routes["/feed"] = rss(["日本語の長い見出し" * 9, "word " * 40, "x" * 200], body="本文です。" * 60)
    headlines.run("add", site.url("/feed"))
    headlines.env["COLUMNS"] = "50"
    text = headlines.run("list").stdout + headlines.run("show", headlines.json("list")[0]["id"]).stdout
    widths = [sum(1 + (unicodedata.east_asian_width(letter) in "WF") for letter in line) for line in text.splitlines()]
    assert 48 <= max(widths) <= 50


def test_colour_and_progress_show_only_on_a_terminal(headlines, site):
    site.routes["/feed"] = rss(["One"])
    headlines.run("add", site.url("/feed"))
    assert "\x1b[1m" in on_terminal(headlines, "list")
    assert "\x1b" not in on_terminal(headlines, "list", NO_COLOR="1") + headlines.run("list").stdout
    assert "1/1" in on_terminal(headlines, "refresh", "--force")
    assert headlines.run("refresh", "--force").stderr == ""


def test_a_publishers_control_characters_never_reach_the_terminal(headlines, site):
    sly = "a\x1b[2Jb\x07c\x9b31md\u202ee"
    item = {"id": "1", "title": sly, "content_text": sly, "authors": [{"name": sly}], "tags": [sly]}
    site.routes["/feed"] = {"version": "https://jsonfeed.org/version/1.1", "title": sly, "items": [item]}
    text = headlines.run("add", site.url("/feed")).stdout
    for words in (["list"], ["feeds"], ["show", "1"], ["export"], ["list", "--json"], ["search", "2Jb"]):
        text += headlines.run(*words).stdout
    assert "[2Jb" in text
    assert not set(text) & set("\x1b\x07\x9b\u202e")


def test_a_closed_pipe_is_quiet(headlines):
    process = headlines.start("--sample", "top")
    process.stdout.close()
    assert (process.stderr.read(), process.wait()) == ("", 0)


def test_refresh_stores_what_works_and_names_what_does_not(headlines, site, tmp_path):
    site.routes |= {"/good": rss(["One"]), "/bad": Reply(status=404)}
    (tmp_path / "feeds.opml").write_text(opml([site.url("/good"), site.url("/bad")]))
    headlines.run("import", tmp_path / "feeds.opml")
    assert site.requests == []
    assert "/bad answered 404" in headlines.run("refresh", status=1).stderr
    feeds = {feed["url"]: feed for feed in headlines.json("feeds")}
    assert feeds[site.url("/good")] == {
        "url": site.url("/good"),
        "title": "Example",
        "folder": None,
        "unread": 1,
        "error": None,
    }
    assert "404" in feeds[site.url("/bad")]["error"]


def test_offline_makes_no_request(headlines, site):
    site.routes["/feed"] = rss(["One"], site=site.url())
    headlines.run("add", site.url("/feed"))
    for words in (["refresh", "--force"], ["download"], ["add", site.url("/other")], ["sync"]):
        assert "offline" in headlines.run("--offline", *words, status=1).stderr
    assert len(site.requests) == 1


def test_the_daily_commands_work_together(headlines, site):
    def listed(*options):
        return [article["title"] for article in headlines.json("list", *options)]

    site.routes["/feed"] = rss(["Advert", "Two", "One"])
    headlines.run("mute", "word", "advert")
    headlines.run("add", site.url("/feed").removeprefix("http://"), "--folder", "News")
    headlines.run("rename", site.url("/feed"), "Mine")
    headlines.run("move", "Mine", "Daily")
    assert listed("--folder", "daily") == listed("--feed", site.url("/feed")) == ["Two", "One"]
    headlines.run("star", headlines.json("next")["id"])
    assert (listed("--starred"), listed("--unread")) == (["Two"], ["One"])
    headlines.run("read-all")
    assert listed("--unread") == []
    headlines.run("undo")
    headlines.run("unmute", headlines.json("mute")[0]["id"])
    assert listed("--unread") == ["Advert", "One"]
    headlines.run("settings", "keep-read", "forever")
    assert headlines.json("settings")["keep-read"] == "forever"
    headlines.run("remove", site.url("/feed"))
    assert (headlines.json("feeds"), listed()) == ([], ["Two"])


def test_a_feeds_password_comes_from_standard_input(headlines, site):
    challenge = Reply(status=401, headers={"WWW-Authenticate": 'Basic realm="feed"'})
    site.routes["/feed"] = lambda request: (
        rss(["One"]) if request.headers["Authorization"] == "Basic YWRhOnB3" else challenge
    )
    assert "--user" in headlines.run("add", site.url("/feed"), status=1).stderr
    headlines.run("add", site.url("/feed"), "--user", "ada", input="pw\n")
    headlines.run("refresh", "--force")
    assert [file.stat().st_mode & 0o777 for file in (headlines.data / "secrets").iterdir()] == [0o600, 0o600]
