"""Reading Headlines in a browser."""

from browser import PHONE, at_both_sizes
from newsstand import PICTURE, item, open_newsapi, rss
from selenium.webdriver import Keys


def subscribe(headlines, site, *items):
    site.routes["/feed"] = rss("The Gazette", *items)
    headlines.run("add", site.url("/feed"))


def stories(site, numbers):
    return [item(f"Story {number}", site.url(f"/story/{number}"), age=100 + number) for number in numbers]


@at_both_sizes
def test_category_page_three_article_back_reload_and_deep_link(browser, serve, headlines, site):
    open_newsapi(site, headlines)
    server = serve(headlines)
    browser.open(server.address)
    browser.see("General story 0")
    browser.see_pictures(".row img", 3)
    browser.check_accessibility()

    browser.click("Science")
    browser.see("Science story 0")
    size = next(int(request.query["pageSize"]) for request in site.requests if "pageSize" in request.query)
    title = f"Science story {2 * size + 8}"
    browser.scroll_to_row(title)
    place = browser.top_of_row(title)
    browser.click(title, ".row")
    browser.find("article h2", title)
    assert len(browser.texts(".pane")) == (1 if browser.size == PHONE else 3)
    assert browser.driver.title == f"{title} – Headlines"
    link = browser.path()
    browser.use_colours("dark")
    browser.check_accessibility()

    browser.driver.back()
    browser.until(lambda: not browser.texts("article"))
    assert browser.path() == "/headlines/science"
    assert abs(browser.top_of_row(title) - place) < 2
    browser.driver.refresh()
    assert abs(browser.top_of_row(title) - place) < 2
    browser.driver.forward()
    browser.find("article h2", title)

    browser.new_tab()
    browser.open(server.origin + link)
    browser.find("article h2", title)
    browser.press(Keys.ESCAPE)
    browser.until(lambda: browser.path() == "/headlines/science")
    browser.driver.back()
    browser.until(lambda: browser.path() == "/feeds" and len(browser.texts(".pane")) == 1)
    browser.check_accessibility()


@at_both_sizes
def test_search_as_you_type(browser, serve, headlines, site):
    subscribe(headlines, site, item("Łódź opens a café", site.url("/1"), "Tea is served."), *stories(site, range(5)))
    browser.open(serve(headlines).address)
    browser.see("Story 4")
    browser.press("/")
    browser.see("Search your library")
    browser.press("lodz te")
    browser.until(lambda: browser.rows() == ["Łódź opens a café"] and "Tea" in browser.texts("mark"))
    browser.check_accessibility()
    browser.click("Łódź", ".row")
    browser.find("article h2", "Łódź")
    browser.driver.back()
    browser.type("input[type=search]", ' C++ "')
    browser.see("Nothing found")
    assert browser.find("input[type=search]").get_property("value") == 'lodz te C++ "'


@at_both_sizes
def test_reading_goes_on_with_the_upstream_server_gone(browser, serve, headlines, site):
    open_newsapi(site, headlines, count=5)
    server = serve(headlines)
    browser.open(server.address)
    browser.see_pictures(".row img", 5)
    site.stop()
    browser.press("r")
    browser.see("You are offline. Last updated")
    browser.check_accessibility()

    browser.driver.execute_cdp_cmd("Network.clearBrowserCache", {})
    browser.driver.refresh()
    browser.click("General story 2", ".row")
    browser.find("article", "All about general matter 2.")
    browser.see_pictures("article img")

    browser.driver.back()
    browser.find(".banner", "You are offline")
    site.start()
    browser.script("dispatchEvent(new Event('online'))")
    browser.until(lambda: not browser.texts(".banner"), "the banner to go")


@at_both_sizes
def test_eight_tabs_each_keep_their_own_place_and_stay_current(browser, serve, headlines, site):
    subscribe(headlines, site, *stories(site, range(8)))
    server = serve(headlines)
    articles, tabs = headlines.json("list"), []
    for article in articles:
        # Windows all stay in view, which takes more connections than a browser will open to one host.
        tabs.append(browser.new_tab("tab" if browser.size == PHONE else "window"))
        browser.open(f"{server.origin}/all/article/{article['id']}")
        browser.find("article h2", article["title"])
    headlines.run("star", *[article["id"] for article in articles])
    for tab, article in zip(tabs, articles, strict=True):
        browser.driver.switch_to.window(tab)
        browser.find(".bar [aria-pressed=true]", "Star")
        browser.find("article h2", article["title"])
        browser.press("s")
    browser.until(lambda: headlines.json("list", "--starred") == [])


def test_the_keyboard_reads_stars_and_undoes(browser, serve, headlines, site):
    subscribe(headlines, site, *stories(site, range(4)))
    browser.open(serve(headlines).address)
    browser.see("4 unread")
    for key, title, left in [("j", "Story 0", 3), ("j", "Story 1", 2), ("k", "Story 0", 2)]:
        browser.press(key)
        browser.find("article h2", title)
        browser.see(f"{left} unread")
    browser.press("sm")
    browser.until(lambda: [each["title"] for each in headlines.json("list", "--starred", "--unread")] == ["Story 0"])
    browser.press("?")
    browser.find("#help", "Next unread")
    browser.check_accessibility()
    browser.press(Keys.ESCAPE + "A")
    browser.see("All caught up")
    browser.click("Undo")
    browser.see("3 unread")


def test_another_process_changes_the_open_page_and_moves_nothing(browser, serve, headlines, site):
    subscribe(headlines, site, *stories(site, range(40)))
    browser.open(serve(headlines).address)
    browser.scroll_to_row("Story 20")
    place = browser.top_of_row("Story 20")
    site.routes["/feed"] = rss("The Gazette", *stories(site, range(-5, 40)))
    headlines.run("refresh", "--force")
    browser.until(lambda: browser.rows()[0] == "Story -5")
    browser.see("45 unread")
    assert abs(browser.top_of_row("Story 20") - place) < 2


def test_a_feed_full_of_scripts_shows_as_harmless_text(browser, serve, headlines, site):
    run = "document.documentElement.dataset.ran=1"
    body = f"""<script>{run}</script><p onclick="{run}" style="color:red">Plain words</p>
        <img src="/picture" onerror="{run}" alt='" onload="{run}'><svg onload="{run}"></svg>
        <p><a href="javascript:{run}">A bad link</a> and <a href="/more?a=1&amp;b='2'">a good one</a></p>
        <iframe src="javascript:{run}"></iframe><pre>&lt;script&gt;{run}&lt;/script&gt;</pre>"""
    site.routes["*"] = PICTURE
    subscribe(headlines, site, item('Use &lt;img src=x onerror="go()"&gt; never', f"javascript:{run}", body))
    browser.open(serve(headlines).address)
    browser.click("never", ".row")
    browser.click("Plain words", ".prose p")
    assert "<img src=x" in browser.find("article h2").text
    assert f"<script>{run}</script>" in browser.find(".prose").text
    assert browser.texts("#app a") == ["a good one"]
    code = """return [...document.querySelectorAll("#app *")].flatMap((each) => [each.localName,
        ...each.getAttributeNames()]).filter((name) => /^(script|iframe|style|on.*)$/.test(name))"""
    assert browser.script(code) == []
    assert not browser.script("return 'ran' in document.documentElement.dataset")


def test_a_downloaded_article_is_whole_after_the_site_has_gone_and_a_restart(browser, serve, headlines, site):
    paragraphs = "".join(
        f"<p>Paragraph {n} goes on, at some length, about the lighthouse keeper.</p>" for n in range(20)
    )
    pictures = '<img src="/one.svg" alt="One"><img data-src="/two.svg" alt="Two">'
    page = f"<html><body><nav>Menu</nav><article>{pictures}{paragraphs}<p>The very end.</p></article></body></html>"
    site.routes |= {"/story": page, "/one.svg": PICTURE, "/two.svg": PICTURE}
    site.routes["/feed"] = rss("The Gazette", item("The lighthouse", site.url("/story"), "Only a teaser…"))
    server = serve(headlines)
    browser.open(f"{server.origin}/add")
    browser.type("[name=address]", site.url("/feed") + Keys.ENTER)
    browser.find(".row", "Only a teaser")
    browser.click("Settings")
    browser.click("Download now")
    (article,) = headlines.json("list")
    browser.until(lambda: "The very end." in headlines.json("show", article["id"])["text"], "the full text")
    browser.find("button", "Download now")
    browser.driver.get("about:blank")
    site.stop()
    server.stop()

    browser.open(serve(headlines).address)
    browser.click("The lighthouse", ".row")
    browser.find("article", "The very end.")
    browser.see_pictures("article img", 2)
