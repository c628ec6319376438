"""Keeping an app in a phone's browser, using it with the server gone, and what the server hears afterwards."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest
from browser import wait_for
from certificates import https_options
from loopback import Reply
from newsstand import item, rss
from phone import publish_stories, stories
from program import Program
from relay import Relay, free_port
from tab import Tab
from test_contacts import directory  # noqa: F401


@pytest.fixture
def relay():
    relay = Relay()
    yield relay
    relay.stop()


class Home:
    """A program's server over HTTPS, behind a relay, so that it has one address however often it is started."""

    def __init__(self, program, serve, relay, authority):
        self.origin = f"https://127.0.0.1:{relay.port}"
        self.program = program
        self.relay = relay
        self._serve = lambda: serve(self.program, *https_options(authority), "--origin", self.origin, port=relay.target)
        relay.target = free_port()
        self.start()

    def start(self):
        self.server = self._serve()

    def stop(self):
        self.server.stop()


@pytest.fixture
def home(serve, relay, authority):
    return lambda program: Home(program, serve, relay, authority)


@pytest.fixture
def kept(phone, home, headlines, site):
    """Twelve stories on a paired phone, which shows them as Unread."""
    publish_stories(site, 12)
    headlines.run("add", site.url("/feed"))
    server = home(headlines)
    phone.pair(headlines)
    phone.open(server.origin + "/settings")
    assert phone.keep() == "Ready offline: 12 articles"
    phone.open(server.origin + "/unread")
    phone.find(".row")
    return server


def test_five_hundred_articles_go_on_the_train_and_their_marks_come_home(phone, home, headlines, site):
    publish_stories(site, 500)
    headlines.run("add", site.url("/feed"), "--folder", "Fiction")
    ids = stories(headlines)
    headlines.run("star", ids[1], ids[2])
    server = home(headlines)
    phone.pair(headlines)
    phone.open(server.origin + "/settings")
    server.relay.byte_count = 0
    assert phone.keep() == "Ready offline: 500 articles"
    first_bytes = server.relay.byte_count
    phone.check_accessibility()
    assert len(stories(headlines, "--unread")) == 500

    publish_stories(site, 510)
    headlines.run("refresh", "--force")
    server.relay.byte_count = 0
    # The app may be keeping by itself just then, and that run's verdict comes first.
    phone.keep()
    phone.see("Ready offline: 510 articles")
    print(f"Keeping: {first_bytes} bytes, and after ten new articles {server.relay.byte_count}.")
    assert server.relay.byte_count < 0.05 * first_bytes

    server.stop()
    site.stop()
    phone.restart()
    phone.open(server.origin)
    phone.see_offline()
    assert phone.rows() == [f"Story {number}" for number in reversed(range(510))]
    phone.see_pictures(".row img", 3)
    phone.check_accessibility()
    phone.scroll_to_row("Story 200")
    place = phone.top_of_row("Story 200")
    phone.click("Story 200", ".row")
    phone.see("The text of story 200.")
    phone.see_pictures("article img")
    phone.click("Star")
    phone.find(".bar [aria-pressed=true]")
    phone.check_accessibility()
    phone.click("Next")
    phone.reading("Story 199")
    phone.click("Back")
    assert phone.top_of_row("Story 200") == place
    assert len(phone.texts("li[data-unread]")) == 508
    assert phone.texts(".row .star") == ["Starred"] * 3

    phone.restart()
    phone.open(server.origin + "/starred")
    phone.see("3 changes wait")
    assert phone.rows() == ["Story 200", "Story 2", "Story 1"]
    phone.click("Back")
    assert {"Unread\n508", "Starred\n3", "Fiction\n508"} <= set(phone.texts(".place > button"))

    # Meanwhile, at the desktop. The choice for story 199 is later than the phone's.
    headlines.run("unstar", ids[1])
    headlines.run("star", ids[3])
    headlines.run("read", ids[4], ids[199])
    headlines.run("unread", ids[199])
    server.start()
    phone.see_online()
    assert set(stories(headlines, "--starred")) == {2, 3, 200}
    assert set(range(510)) - set(stories(headlines, "--unread")) == {4, 200}


def test_contacts_go_on_the_train_too(phone, home, serve, contacts, site, directory):  # noqa: F811
    directory.people += [{**directory.people[0], "login": {"uuid": f"more-{number}"}} for number in range(250)]
    for number, person in enumerate(directory.people):
        person |= {"name": {"first": "Person", "last": str(number)}, "picture": {"large": site.url(f"/face/{number}")}}
    publish_stories(site, 0)
    contacts.run("sync")

    def favourites():
        with closing(sqlite3.connect(contacts.data / "contacts.sqlite")) as database:
            return {row[0] for row in database.execute("SELECT id FROM people WHERE isFavourite")}

    def toggle(tab, person):
        expected = favourites() ^ {person}
        tab.act("send", entry=1, intent=json.dumps({"toggledFavourite": {"id": person}}))
        wait_for(lambda: favourites() == expected, "the star")

    def at_the_desktop(*people):
        desktop = serve(contacts, "--offline")
        tab = Tab(desktop)
        for person in people:
            toggle(tab, person)
        desktop.stop()

    at_the_desktop("id-1", "id-2")
    server = home(contacts)
    phone.pair(contacts)
    phone.click("Settings")
    assert phone.keep() == "Ready offline: 500 people"
    phone.check_accessibility()
    server.stop()
    site.stop()

    phone.restart()
    phone.open(server.origin)
    phone.see_offline()
    assert phone.rows() == [f"Person {number}" for number in range(500)]
    phone.click("Favourite: Person 5")
    phone.scroll_to_row("Person 300")
    phone.click("Person 300", ".row")
    phone.see_pictures(".person img")
    phone.click("Favourite")
    phone.check_accessibility()
    phone.restart()
    phone.open(server.origin)
    phone.click("Favourites")
    assert phone.rows() == ["Person 1", "Person 2", "Person 300", "Person 5"]

    at_the_desktop("id-1", "id-3", "id-5", "id-5")
    server.start()
    phone.see_online()
    phone.until(lambda: phone.rows() == ["Person 2", "Person 3", "Person 300"], "the favourites")
    assert favourites() == {"id-2", "id-3", "more-50"}


def test_kittens_are_kept_on_this_machine_without_https(phone, serve, kittens):
    server = serve(kittens, "--sample")
    phone.open(server.address)
    phone.find(".row")
    phone.click("Settings")
    count = int(phone.keep().removeprefix("Ready offline: ").removesuffix(" kittens"))
    server.stop()
    phone.open(server.address)
    phone.see_offline()
    assert len(phone.texts("li[data-row]")) == count >= 25
    phone.see_pictures(".row img", 2)


def test_a_connection_that_falls_silent_loses_no_tap_and_no_place(phone, kept, headlines):
    phone.click("Story 9", ".row")
    phone.reading("Story 9")
    phone.script("visible('.reading')[0].scrollTop = 400")
    kept.relay.loses = "all"
    phone.click("Star")
    phone.see_offline()
    phone.find(".bar [aria-pressed=true]")
    assert phone.script("return visible('.reading')[0].scrollTop") == 400
    phone.press("jjk")
    phone.reading("Story 8")
    phone.driver.refresh()
    phone.reading("Story 8")
    phone.script("visible('.reading')[0].scrollTop = 300")

    kept.relay.mend()
    phone.see_online()
    assert phone.script("return visible('.reading')[0].scrollTop") == 300
    assert set(stories(headlines, "--starred")) == {9}
    assert set(range(12)) - set(stories(headlines, "--unread")) == {7, 8, 9}
    assert phone.texts("[aria-disabled]") == []
    phone.driver.back()
    phone.until(lambda: phone.path() == "/unread" and phone.rows(), "the list")


def test_a_mark_whose_answer_is_lost_does_not_arrive_twice(phone, kept, headlines):
    kept.stop()
    phone.see_offline()
    phone.click("Story 11", ".row")
    phone.click("Star")
    phone.click("Back")
    phone.script("""const real = fetch;
        window.losesAnswers = true;
        window.fetch = async (path, options) => {
            const response = await real(path, options);
            if (window.losesAnswers && path.endsWith("/marks")) throw new TypeError("Lost");
            return response;
        }""")
    kept.start()
    starred = wait_for(lambda: stories(headlines, "--starred"), "the star")
    headlines.run("unstar", starred[11])
    kept.stop()
    kept.start()
    phone.see("2 changes wait")
    phone.script("window.losesAnswers = false")
    phone.see_online()
    assert stories(headlines, "--starred") == {}


def test_what_needs_the_server_is_unavailable_and_says_so(phone, kept):
    kept.stop()
    phone.see_offline()
    assert {"Search", "Refresh", "Mark all read"} <= set(phone.texts("[aria-disabled]"))
    phone.click("Mark all read")
    phone.see("That needs the app’s server")
    phone.open(kept.origin + "/settings")
    phone.see("That is not kept on this device.")
    assert phone.path() == "/unread"


def test_an_article_that_is_left_unread_is_not_read_by_the_server_coming_back(phone, kept, headlines):
    kept.stop()
    phone.see_offline()
    phone.click("Story 11", ".row")
    phone.click("Mark as unread")
    kept.start()
    phone.see("Connected again")
    phone.click("Back")
    phone.see_online()
    assert len(stories(headlines, "--unread")) == 12


def test_the_latest_choice_stands_even_if_it_turns_a_mark_back(phone, kept, headlines):
    kept.stop()
    phone.see_offline()
    headlines.run("read", stories(headlines)[11])
    phone.click("Story 11", ".row")
    phone.click("Mark as unread")
    kept.start()
    wait_for(lambda: 11 in stories(headlines, "--unread"), "the mark")


def test_an_article_that_was_begun_at_home_can_be_finished_on_the_train(phone, kept):
    phone.click("Story 11", ".row")
    phone.reading("Story 11")
    address = kept.origin + phone.path()
    phone.open(kept.origin + "/settings")
    assert phone.keep() == "Ready offline: 12 articles"
    kept.stop()
    phone.restart()
    phone.open(address)
    phone.see("The text of story 11.")


def test_new_rows_that_a_live_list_shows_are_kept_at_once(phone, kept, headlines, site):
    def keepings():
        return phone.script("return performance.getEntriesByName(location.origin + '/_/keep/index').length")

    phone.until(lambda: keepings() == 1, "the keeping that follows each opening")
    publish_stories(site, 15)
    headlines.run("refresh", "--force")
    phone.see("Story 14")
    phone.until(lambda: keepings() == 2, "another keeping")


def test_a_mark_does_not_land_on_another_article_after_a_restore(phone, kept, headlines, site, tmp_path):
    headlines.run("backup", tmp_path / "backup.sqlite")
    publish_stories(site, 13)
    headlines.run("refresh", "--force")
    phone.open(kept.origin + "/settings")
    phone.keep()
    phone.see("Ready offline: 13 articles")
    kept.stop()
    phone.open(kept.origin + "/unread")
    phone.click("Story 12", ".row")
    phone.click("Back")
    headlines.run("restore", tmp_path / "backup.sqlite")
    site.routes["/other"] = rss("Other", item("Story 99", site.url("/99"), "Something else."))
    headlines.run("add", site.url("/other"))
    kept.start()
    phone.see("came too late")
    assert 99 in stories(headlines, "--unread")


def test_a_phone_that_has_lost_its_pairing_says_so_and_takes_a_pasted_link(phone, kept, headlines):
    phone.driver.delete_all_cookies()
    kept.stop()
    kept.start()
    phone.see("This browser is not paired")
    phone.driver.refresh()
    phone.find("input").send_keys(headlines.json("devices", "pair")["link"] + "\n")
    phone.until(lambda: "Pair this browser" not in phone.text(), "the app")
    phone.see("Unread")


def test_what_is_read_online_is_read_offline_and_what_arrives_is_kept_unasked(phone, kept, headlines, site):
    phone.click("Story 11", ".row")
    phone.reading("Story 11")
    phone.click("Back")
    kept.stop()
    phone.open(kept.origin)
    phone.see_offline()
    assert phone.rows()[0] == "Story 10"
    publish_stories(site, 14)
    headlines.run("refresh", "--force")
    kept.start()
    phone.open(kept.origin + "/settings")
    phone.see("Ready offline: 14 articles")


def test_marks_and_a_shared_link_wait_through_an_upgrade(phone, kept, headlines, site, tmp_path):
    kept.stop()
    phone.see_offline()
    phone.click("Story 11", ".row")
    phone.open(f"{kept.origin}/share?text=Look+at+{site.url('/feed')}+now")
    phone.see("That link will be offered")
    version = phone.script("return document.documentElement.dataset.version")
    # The same program with another word in its page stands in for a newer one.
    upgraded = tmp_path / "upgraded"
    shutil.copy(headlines.command[0], upgraded)
    upgraded.write_bytes(upgraded.read_bytes().replace(b"Keyboard shortcuts", b"Keyboard Shortcuts"))
    kept.program = headlines.under()
    kept.program.command[0] = str(upgraded)
    kept.start()
    phone.until(lambda: phone.script("return document.documentElement.dataset.version") != version, "the new page")
    phone.click("Open")
    phone.see(site.url("/feed"))
    assert 11 not in stories(headlines, "--unread")
    kept.stop()
    phone.open(kept.origin)
    phone.see_offline()
    assert phone.script("return document.documentElement.dataset.version") != version


def test_marks_never_go_to_another_library_at_the_same_address(phone, serve, headlines, site, tmp_path):
    publish_stories(site, 3)
    other = Program("headlines", tmp_path / "other")
    for program in [headlines, other]:
        program.run("add", site.url("/feed"))
    server = serve(headlines)
    phone.open(server.origin + "/settings")
    phone.keep()
    server.stop()
    phone.open(server.origin)
    phone.click("Story 2", ".row")
    phone.click("Back")
    server = serve(other, port=server.port)
    phone.open(server.origin + "/settings")
    phone.see("This browser keeps other data")
    server.stop()
    serve(headlines, port=server.port)
    wait_for(lambda: len(stories(headlines, "--unread")) == 2, "the mark")
    assert len(stories(other, "--unread")) == 3


def test_a_removed_phone_is_refused_at_once_and_clears_what_it_kept(phone, kept, headlines):
    assert len(phone.stored()) == 4
    [device] = headlines.json("devices")
    headlines.run("devices", "remove", device["id"])
    phone.see("This browser has been removed")
    phone.until(lambda: phone.stored() == [], "empty storage")
    assert "Story" not in phone.text()


def test_a_phone_that_was_removed_while_away_sends_nothing(phone, kept, headlines):
    kept.stop()
    phone.see_offline()
    phone.click("Story 11", ".row")
    phone.restart()
    headlines.run("devices", "remove", headlines.json("devices")[0]["id"])
    kept.start()
    phone.driver.get(kept.origin)
    phone.see("This browser has been removed")
    phone.until(lambda: phone.stored() == [], "empty storage")
    assert len(stories(headlines, "--unread")) == 12


def test_an_eviction_is_noticed_and_mended(phone, kept):
    phone.driver.get("about:blank")
    kinds = "indexeddb,cache_storage,local_storage,service_workers"
    phone.driver.execute_cdp_cmd("Storage.clearDataForOrigin", {"origin": kept.origin, "storageTypes": kinds})
    phone.open(kept.origin + "/settings")
    phone.see("The browser has cleared what was kept")
    phone.see("Ready offline: 12 articles")
    phone.click("Stop keeping")
    phone.see("Nothing is kept on this device")
    assert phone.stored() == []


def test_missing_pictures_and_a_full_browser_are_told_and_the_text_is_kept(phone, serve, headlines, site):
    publish_stories(site, 10)
    site.routes |= {"*": b"GIF89a" + bytes(1_000_000), "/picture/9": Reply(status=404)}
    headlines.run("add", site.url("/feed"))
    server = serve(headlines)
    phone.driver.execute_cdp_cmd("Storage.overrideQuotaForOrigin", {"origin": server.origin, "quotaSize": 5_000_000})
    phone.open(server.origin + "/settings")
    assert phone.keep().startswith("The browser’s storage is full: 10 articles, ")
    phone.driver.execute_cdp_cmd("Storage.overrideQuotaForOrigin", {"origin": server.origin})
    assert phone.keep() == "Ready offline: 10 articles, 1 missing a picture"


def test_the_full_text_of_a_summary_is_fetched_and_kept(phone, serve, headlines, site):
    site.routes["/feed"] = rss("Teasers", item("Short", site.url("/short"), "It begins like this…"))
    paragraph = "<p>It begins like this, and it goes on at some length, with more in it than the feed had.</p>"
    page = f"<html><title>Short</title><article>{paragraph * 20}<p>And so the whole story ends.</p></article></html>"
    site.routes["/short"] = Reply(page, headers={"Content-Type": "text/html"})
    headlines.run("add", site.url("/feed"))
    server = serve(headlines)
    phone.open(server.origin + "/settings")
    phone.keep()
    wait_for(lambda: "story ends" in json.dumps(headlines.json("show", 1)), "the page")
    phone.until(lambda: "fetching more" not in phone.text() and "Ready offline" in phone.text())
    server.stop()
    phone.open(server.origin + "/unread/article/1")
    phone.see("And so the whole story ends.")
