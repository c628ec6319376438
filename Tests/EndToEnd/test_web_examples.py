"""The main paths of Contacts and Kittens in a browser."""

from browser import PHONE, at_both_sizes
from loopback import Reply
from newsstand import PICTURE
from selenium.webdriver import Keys


def directory(site, count):
    people = [
        {
            "login": {"uuid": f"u{number}"},
            "name": {"first": "Zoë" if number == 7 else "Person", "last": f"No{number}"},
            "email": f"p{number}@example.com",
            "phone": f"555-01{number:03}",
            "nat": "NZ",
            "picture": {"large": site.url(f"/photo/{number}")},
        }
        for number in range(count)
    ]

    def page(request):
        size, number = int(request.query["results"]), int(request.query["page"])
        return {"results": people[(number - 1) * size : number * size]}

    site.routes = {"/api/": page, "*": PICTURE}


@at_both_sizes
def test_contacts_lists_searches_shows_and_keeps_a_favourite(browser, serve, contacts, site):
    directory(site, 30)
    contacts.env["RANDOMUSER_URL"] = site.url("/api/")
    browser.open(serve(contacts).address)
    browser.see("Person No0 🇳🇿")
    browser.see_pictures(".row img", 5)
    browser.check_accessibility()

    browser.press("/zoe")
    browser.until(lambda: browser.rows() == ["Zoë No7 🇳🇿"])
    browser.click("Zoë", ".row")
    assert browser.find("a", "555-01007").get_attribute("href") == "tel:55501007"
    assert browser.path() == "/people/u7"
    browser.press("s")
    browser.find(".bar [aria-pressed=true]")
    browser.use_colours("dark")
    browser.check_accessibility()

    browser.click("Favourites")
    browser.until(lambda: browser.path() == "/favourites" and browser.rows() == ["Zoë No7 🇳🇿"])
    browser.click("Favourite: Zoë No7")
    browser.see("No favourites yet")


def test_a_long_list_keeps_a_bounded_window_and_its_place_both_ways(browser, serve, contacts, site):
    directory(site, 400)
    contacts.env["RANDOMUSER_URL"] = site.url("/api/")
    browser.open(serve(contacts).address)
    browser.scroll_to_row("Person No330 🇳🇿")
    browser.settle()
    assert len(browser.rows()) <= 150
    place = browser.top_of_row("Person No330 🇳🇿")
    browser.driver.refresh()
    assert abs(browser.top_of_row("Person No330 🇳🇿") - place) < 2

    first = browser.script("visible('[data-list]')[0].scrollTo(0, 0); return visible('.row-title')[0].innerText")
    browser.until(lambda: browser.rows()[0] != first, "earlier rows")
    assert 0 < browser.top_of_row(first) < 200
    browser.until(
        lambda: browser.script("visible('[data-list]')[0].scrollTo(0, 0)") or browser.rows()[0] == "Person No0 🇳🇿"
    )


def test_typing_outruns_the_server_and_loses_nothing(browser, serve, contacts):
    browser.open(serve(contacts, "--sample").address)
    browser.find(".row")
    text = "the quick brown fox & <friends> jumps"
    browser.press("/" + text + Keys.HOME + "see ")
    browser.see("Nobody stored here matches")
    assert browser.script("return document.activeElement.value") == "see " + text
    assert browser.script("return document.activeElement.selectionStart") == 4


@at_both_sizes
def test_kittens_shows_an_error_then_pictures_and_pages(browser, serve, kittens, site):
    def page(request):
        first = int(request.query["page"]) * 10
        numbers = range(first, first + 10)
        return [
            {"id": f"k{n}", "url": site.url(f"/{n}"), "breeds": [{"id": "b", "name": f"Breed {n}"}]} for n in numbers
        ]

    site.routes = {"/v1/images/search": Reply(status=401), "*": PICTURE}
    kittens.env["CATAPI_URL"] = site.url("/v1")
    browser.open(serve(kittens).address)
    browser.see("Could not load")
    browser.use_colours("dark" if browser.size == PHONE else "light")
    browser.check_accessibility()

    site.routes["/v1/images/search"] = page
    browser.click("Try again")
    browser.see_pictures(".row img", 2)
    browser.scroll_to_row("Breed 25")
    browser.check_accessibility()

    site.routes["/v1/images/search"] = Reply(status=401)
    browser.press("r")
    browser.find(".banner")
    assert "Breed 25" in browser.rows()
