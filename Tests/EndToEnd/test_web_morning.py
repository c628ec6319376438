"""Getting through a morning's news in a browser, by keyboard and by thumb."""

import pytest
from browser import PHONE, at_both_sizes
from newsstand import PICTURE, item, rss
from selenium import webdriver
from selenium.webdriver import Keys

LONG = "".join(f"<p>Paragraph {number} goes on, at some length, about the lighthouse.</p>" for number in range(80))


@pytest.fixture
def follow(headlines, site, tmp_path):
    """Follows feeds such as "Feed 07", whose stories, such as "Story 07.2", are older as their numbers rise."""

    def follow(feeds, stories, body=lambda story: "Some text.", minutes=1):
        def feed(request):
            name = request.path.removeprefix("/feed/")
            if not name.isdigit():
                return PICTURE
            items = [
                item(f"Story {name}.{n}", site.url(f"/{name}/{n}"), body(n), age=(int(name) * stories + n) * minutes)
                for n in range(stories)
            ]
            return rss(f"Feed {name}", *items)

        site.routes["*"] = feed
        lines = [f"{site.url(f'/feed/{number:02}')} Folder{number // 10:03}" for number in range(feeds)]
        (tmp_path / "urls").write_text("\n".join(lines))
        headlines.run("import", tmp_path / "urls")
        headlines.run("refresh")

    return follow


def titles(headlines, *options):
    return [article["title"] for article in headlines.json("list", "--limit", 5000, *options)]


def record_titles(browser):
    code = """window.shown = [];
        new MutationObserver(() => {
            const title = document.querySelector("article h2")?.textContent;
            if (title && title !== shown.at(-1)) shown.push(title);
        }).observe(document.body, {subtree: true, childList: true})"""
    browser.script(code)


def every_story(feeds, stories):
    return [f"Story {feed:02}.{story}" for feed in range(feeds) for story in range(stories)]


@at_both_sizes
def test_space_alone_goes_through_100_articles_in_20_feeds(browser, serve, headlines, follow):
    follow(20, 5, body=lambda story: LONG if story == 2 else "Some text.")
    browser.open(serve(headlines).origin + "/feed/2")
    record_titles(browser)
    browser.press("   ")
    browser.find("article h2", "Story 00.2")
    browser.press(" ")
    assert browser.script("return visible('.reading')[0].scrollTop") > 400
    browser.until(lambda: browser.press(" " * 25) or "You have read everything" in browser.text(), "the last article")
    assert browser.script("return shown") == every_story(20, 5)
    assert browser.path().startswith("/feed/21/article/")
    assert titles(headlines, "--unread") == []
    browser.check_accessibility()


@at_both_sizes
def test_touch_alone_goes_through_100_articles_in_20_feeds(browser, serve, headlines, follow):
    follow(20, 5)
    browser.use_touch()
    browser.open(serve(headlines).origin + "/feeds")
    browser.touch(".place > button", "Feed 00")
    browser.touch(".row", "Story 00.0")
    for title in every_story(20, 5):
        browser.find("article h2", title)
        browser.touch(".steps button", "Next unread")
    browser.see("You have read everything")
    assert titles(headlines, "--unread") == []
    browser.touch(".steps button", "Previous")
    browser.find("article h2", "Story 19.3")
    browser.touch(".steps button", "Next")
    browser.find("article h2", "Story 19.4")
    assert browser.find(".steps").rect["y"] > browser.size[1] - 80


@at_both_sizes
def test_200_keys_with_no_gap_all_take_effect(browser, serve, headlines, follow):
    follow(20, 7)
    browser.open(serve(headlines).origin + "/unread")
    browser.press("jsjmjsszjk" * 20)
    stories = every_story(20, 7)
    browser.find("article h2", stories[59])
    starred = [title for index, title in enumerate(stories[:60]) if index % 3 != 1]
    browser.until(lambda: titles(headlines, "--starred") == starred, "the stars")
    assert titles(headlines, "--unread") == stories[1:60:3] + stories[61:]


def test_a_key_costs_under_15_kilobytes_with_200_feeds(browser, serve, headlines, follow):
    follow(200, 1, body=lambda story: "A summary of the usual length, which goes on for a while. " * 5)
    code = """window.received = 0;
        const listen = EventSource.prototype.addEventListener;
        EventSource.prototype.addEventListener = function (type, listener) {
            listen.call(this, type, (event) => { received += event.data?.length ?? 0; listener(event); });
        }"""
    browser.driver.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": code})
    browser.open(serve(headlines).origin + "/unread")
    browser.find(".place > button", "Feed 199")
    costs = []
    for number in range(1, 91):
        before = browser.script("return received")
        browser.press("j")
        browser.find(".bar-title p", f"{200 - number} unread")
        browser.find(".place [aria-current] .count", str(200 - number))
        costs.append(browser.script("return received") - before)
    assert max(costs) < 15_000, costs
    assert browser.texts("[aria-current] .row-title") == ["Story 89.0"]
    numbers = [int(title.split()[1].split(".")[0]) for title in browser.rows()]
    assert numbers == list(range(numbers[0], numbers[0] + 120)) and numbers[0] > 0


def test_keys_go_between_feeds_and_typing_finds_one(browser, serve, headlines, follow):
    follow(12, 2)
    browser.open(serve(headlines).origin + "/unread")
    for keys, title in [("JJJ", "Feed 02"), ("K", "Feed 01"), ("gfeed 11" + Keys.ENTER + "j", "Story 11.0")]:
        browser.press(keys)
        browser.find("h1", title)
    browser.press("gfold")
    browser.until(lambda: browser.texts(".matches .name") == ["Folder000", "Folder001"])
    browser.check_accessibility()
    browser.press(Keys.DOWN + Keys.DOWN + Keys.ENTER)
    browser.until(lambda: browser.path() == "/folder/Folder001")
    browser.press("An")
    browser.find("article h2", "Story 00.0")
    assert browser.path().startswith("/feed/2/article/")


def test_the_arrows_scroll_an_article_and_its_place_is_remembered(browser, serve, headlines, follow):
    follow(1, 2, body=lambda story: LONG)
    browser.open(serve(headlines).origin + "/all")
    top = """const edge = visible(".reading")[0].getBoundingClientRect().top;
        return visible(".prose p").findIndex((paragraph) => paragraph.getBoundingClientRect().bottom > edge + 1)"""
    browser.press("j")
    browser.click("Star", ".bar button")
    browser.press(Keys.PAGE_DOWN)
    browser.until(lambda: browser.script(top) > 5, "a page down")
    browser.press("jk  ")
    place = browser.script(top)
    assert titles(headlines, "--starred") == ["Story 00.0"]
    browser.press("j")
    assert browser.script(top) == 0
    browser.press("k")
    assert browser.script(top) == place > 20
    browser.script("visible('.reading')[0].scrollBy(0, -400)")
    browser.until(lambda: browser.script("return new Promise((done) => requestAnimationFrame(() => done(true)))"))
    place = browser.script(top)
    browser.press("s")
    browser.driver.refresh()
    browser.until(lambda: browser.script("return visible('.reading').length") and browser.script(top) == place)


def test_the_sidebar_is_one_tab_stop_with_icons_and_remembers_its_folders(browser, serve, headlines, follow):
    follow(12, 1)
    browser.open(serve(headlines).origin + "/unread")
    browser.see_pictures(".tile img", 12)
    assert (
        browser.script("return visible('.sidebar :is(button, summary, nav)').filter((e) => e.tabIndex >= 0).length")
        == 6
    )
    browser.type(".places", Keys.DOWN * 4 + Keys.ENTER)
    browser.until(lambda: browser.path() == "/folder/Folder000")
    browser.click("Feeds in Folder001")
    browser.press("jH")
    browser.driver.refresh()
    browser.until(lambda: browser.texts("details .name") == [f"Feed {number:02}" for number in range(1, 10)])


@pytest.mark.parametrize("browser", [PHONE], indirect=True)
def test_a_thumb_swipes_pulls_and_presses(browser, serve, headlines, follow, site):
    follow(1, 5)
    browser.use_touch()
    browser.open(serve(headlines).origin + "/all")
    browser.touch(".row", "Story 00.0", by=(120, 0))
    browser.see("4 unread")
    browser.touch(".row", "Story 00.1", by=(-120, 0))
    browser.until(lambda: titles(headlines, "--starred") == ["Story 00.1"])
    browser.touch(".row", "Story 00.2", until="[style*=--pressed]")
    browser.find(".menu button", "Mark as read")
    assert browser.texts("[style*=--menu] .row-title") == ["Story 00.2"]
    browser.check_accessibility()
    browser.touch(".menu button", "Mark below as read")
    browser.see("2 unread")
    site.routes["/feed/00"] = rss("Feed 00", item("Just in", site.url("/new"), age=-1))
    browser.touch(".row", "Story 00.0", by=(0, 150))
    browser.find(".row", "Just in")
    assert browser.path() == "/all"


@at_both_sizes
def test_triage_marks_parts_of_a_list_and_remembers_how_it_is_shown(browser, serve, headlines, follow):
    follow(1, 12, minutes=20 * 60)
    browser.open(serve(headlines).origin + "/feed/2")
    browser.find(".heading", "Yesterday")
    browser.choose("More for this list", "Mark older than a week as read")
    browser.see("9 unread")
    browser.choose("More for this list", "Mark older than a day as read")
    browser.see("2 unread")
    browser.press("z")
    browser.see("9 unread")
    webdriver.ActionChains(browser.driver, duration=0).context_click(browser.find(".row", "Story 00.3")).perform()
    browser.click("Mark above as read")
    browser.see("6 unread")
    for choice in ["Oldest first", "Compact rows", "Unread only"]:
        browser.choose("More for this list", choice)
    browser.click("More for this list")
    browser.check_accessibility()
    browser.new_tab()
    browser.open(serve(headlines).origin + "/feed/2")
    browser.until(lambda: browser.rows() == [f"Story 00.{number}" for number in range(8, 2, -1)])
    assert not browser.texts(".row-detail")


def test_scrolling_marks_rows_as_read_only_if_that_is_chosen(browser, serve, headlines, follow):
    follow(1, 60)
    browser.open(serve(headlines).origin + "/unread")
    scroll = """const row = visible(".row-title").find((row) => row.textContent === arguments[0]).closest("li");
        const list = row.closest(".list");
        list.scrollBy(0, row.getBoundingClientRect().top - list.getBoundingClientRect().top + 5);
        return new Promise((done) => setTimeout(done, 300))"""
    browser.find(".row", "Story 00.10")
    browser.script(scroll, "Story 00.10")
    browser.click("Settings")
    browser.click("Mark as read when scrolled past", "label")
    browser.click("Done")
    browser.until(lambda: browser.script("return document.querySelector('[data-passing]')"))
    browser.script(scroll, "Story 00.30")
    browser.see("40 unread")
    assert titles(headlines, "--unread")[9:11] == ["Story 00.9", "Story 00.30"]


@at_both_sizes
def test_an_article_is_copied_restyled_and_muted(browser, serve, headlines, follow, site):
    follow(2, 2)
    server = serve(headlines)
    browser.driver.execute_cdp_cmd(
        "Browser.grantPermissions", {"permissions": ["clipboardReadWrite", "clipboardSanitizedWrite"]}
    )
    browser.open(server.origin + "/unread")
    browser.press("jc")
    browser.see("Copied")
    assert browser.script("return navigator.clipboard.readText()") == site.url("/00/0")
    browser.script("navigator.share = async (data) => { window.shared = data.url }")
    browser.press("jS")
    assert browser.script("return shared") == site.url("/00/1")

    browser.choose("Theme and font", "Dark")
    browser.choose("Theme and font", "Sans")
    browser.until(lambda: browser.script("return getComputedStyle(document.documentElement).colorScheme") == "dark")
    browser.until(lambda: "sans-serif" in browser.find(".prose").value_of_css_property("font-family"))
    browser.click("More for this article")
    browser.check_accessibility()
    browser.click("Mute Feed 00")
    browser.see("Muted “Feed 00”, which hides 2 articles.")
    browser.click("Undo")
    browser.until(lambda: len(titles(headlines)) == 4)
    browser.click("More for this article")
    browser.type("[name=word]", "story 01" + Keys.ENTER)
    browser.until(lambda: len(titles(headlines)) == 2)
    browser.open(server.origin + "/feeds")
    browser.choose("More for the feeds", "Hidden articles")
    browser.until(lambda: browser.rows() == ["Story 01.0", "Story 01.1"])


def test_search_keeps_to_the_list_until_it_is_widened(browser, serve, headlines, follow):
    follow(2, 2)
    browser.open(serve(headlines).origin + "/feed/3")
    browser.press("Fstory")
    browser.until(lambda: browser.rows() == ["Story 01.0", "Story 01.1"])
    browser.find(".categories [aria-current]", "In Feed 01")
    browser.check_accessibility()
    browser.click("Everywhere")
    browser.until(lambda: len(browser.rows()) == 4)


def test_keys_wait_for_a_search_and_lead_on_from_the_sidebar(browser, serve, headlines, follow):
    follow(3, 1)
    browser.open(serve(headlines).origin + "/feeds")
    browser.press("  /story 02" + Keys.ENTER + "js")
    browser.until(lambda: titles(headlines, "--starred") == ["Story 02.0"])
    assert titles(headlines, "--unread") == ["Story 01.0"]


@pytest.mark.parametrize("browser", [(820, 1100), (1360, 860)], indirect=True)
def test_nothing_is_cut_off_or_offered_twice(browser, serve, headlines, follow):
    follow(1, 2)
    browser.open(serve(headlines).origin + "/feed/2")
    for _ in ("the timeline", "an article"):
        browser.find(".row")
        labels = browser.texts(".bar > button, .bar > span > button")
        assert [sum(label.startswith(word) for label in labels) for word in ("Search", "Refresh")] == [1, 1]
        assert browser.script("return visible('.toolbar, .sidebar h1').every((e) => e.scrollWidth <= e.clientWidth)")
        browser.press("j")
