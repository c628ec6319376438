"""An account in the browser, with the real Miniflux."""

from browser import at_both_sizes
from newsstand import item, rss
from program import Program
from selenium.webdriver import Keys


@at_both_sizes
def test_signing_in_over_the_reader_api_and_looking_after_its_feeds(browser, serve, miniflux, tmp_path):
    miniflux.add_articles(8)
    miniflux.site.routes["/new"] = rss("New feed", item("A post", miniflux.site.url("/post")))
    origin = serve(Program("headlines", tmp_path / "library")).origin
    browser.open(origin + "/unread/settings")
    browser.click("Sign in…")
    assert browser.find("[name=api]").get_attribute("value") == "reader"
    browser.type("[name=server]", miniflux.url)
    browser.type("[name=user]", miniflux.user)
    browser.type("[name=password]", "a guess" + Keys.ENTER)
    browser.see("wrong user name or password")
    browser.check_accessibility()
    browser.type("[name=password]", miniflux.password + Keys.ENTER)
    browser.see("Last synced")
    browser.click("Sync now")
    browser.see("Sent 0 changes")
    browser.check_accessibility()
    browser.click("Done")
    browser.click("Story 8", ".row")
    browser.until(lambda: miniflux.read() == {"Story 8"})

    browser.open(origin + "/unread/add")
    browser.see("Add it to your account")
    browser.type("[name=address]", miniflux.site.url("/ne") + Keys.ENTER)
    browser.find(".error", "could not be added")
    browser.type("[name=address]", "w" + Keys.ENTER)
    browser.until(lambda: browser.rows() == ["A post"])
    browser.choose("More for this list", "Edit this feed")
    browser.find("[name=folder]").clear()
    browser.type("[name=folder]", "Later" + Keys.ENTER)
    browser.until(lambda: ("New feed", "Later") in miniflux.feeds())
    browser.choose("More for this list", "Edit this feed")
    browser.click("Remove…")
    browser.click("Remove")
    browser.until(lambda: len(miniflux.feeds()) == 4)
