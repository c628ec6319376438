"""The main paths of the web shell in Firefox and in WebKit, which is Safari's engine, over HTTPS at a phone's width."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from certificates import https_options
from phone import Phone, publish_stories, stories
from program import ROOT
from selenium import webdriver


def geckodriver():
    subprocess.run([ROOT / "Scripts/with-conda", "geckodriver", "geckodriver", "--version"], check=True)
    cache = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache"))
    return shutil.which("geckodriver") or str(cache / "tandem/conda-geckodriver/bin/geckodriver")


def firefox(folder, authority):
    profile = folder / "profile"
    if not profile.exists():
        profile.mkdir()
        subprocess.run(["certutil", "-N", "--empty-password", "-d", profile], check=True)
        subprocess.run(
            ["certutil", "-A", "-n", "Test", "-t", "C,,", "-i", authority / "ca.pem", "-d", profile], check=True
        )
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr")
    options.accept_insecure_certs = False
    for argument in ["-headless", "-profile", str(profile)]:
        options.add_argument(argument)
    options.set_preference("network.dns.disabled", True)
    options.set_preference("network.proxy.type", 0)
    options.set_preference("ui.prefersReducedMotion", 1)
    return webdriver.Firefox(options, webdriver.FirefoxService(geckodriver()))


def webkit(folder, authority):
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    options.accept_insecure_certs = True
    env = {"DISPLAY": os.environ["DISPLAY"], "XAUTHORITY": os.environ.get("XAUTHORITY", ""), "HOME": str(folder)}
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=env))


@pytest.fixture(params=[firefox, webkit])
def phone(request, tmp_path, authority, serve):
    phone = Phone(lambda: request.param(tmp_path, authority))
    # WebKit's driver gives each session storage of its own.
    phone.can_restart = request.param is firefox
    yield phone
    phone.driver.quit()


def test_pairing_subscribing_reading_and_searching(phone, serve, headlines, site, authority):
    publish_stories(site, 200)
    server = serve(headlines, *https_options(authority))
    phone.open(server.pairing_link())
    phone.click("Add a feed")
    phone.type("[name=address]", site.url("/feed") + webdriver.Keys.ENTER)
    phone.scroll_to_row("Story 20")
    phone.click("Story 20", ".row")
    phone.reading("Story 20")
    phone.see_pictures("article img")
    phone.click("Star")
    phone.press("j")
    phone.reading("Story 19")
    phone.choose("Theme and font", "Dark")
    phone.driver.refresh()
    phone.reading("Story 19")
    phone.driver.back()
    phone.click("Search")
    phone.type("[type=search]", "story 123")
    phone.until(lambda: phone.rows() == ["Story 123"], "the search")
    assert set(stories(headlines, "--starred")) == {20}
    assert set(range(200)) - set(stories(headlines, "--unread")) == {19, 20}


def test_keeping_reading_offline_and_being_removed(phone, serve, headlines, site, authority):
    publish_stories(site, 50)
    headlines.run("add", site.url("/feed"))
    server = serve(headlines, *https_options(authority))
    phone.pair(headlines)
    phone.open(server.origin + "/settings")
    assert phone.keep() == "Ready offline: 50 articles"
    server.stop()
    if phone.can_restart:
        phone.restart()
    phone.open(server.origin)
    phone.see_offline()
    phone.click("Story 48", ".row")
    phone.see_pictures("article img")
    phone.click("Star")
    phone.click("Next")
    phone.reading("Story 47")
    phone.driver.back()
    phone.find(".row .star")
    if phone.can_restart:
        phone.restart()
    phone.open(server.origin + "/starred")
    phone.see("3 changes wait")
    assert phone.rows() == ["Story 48"]

    serve(headlines, *https_options(authority), port=server.port)
    phone.see_online()
    assert set(stories(headlines, "--starred")) == {48}
    assert set(range(50)) - set(stories(headlines, "--unread")) == {47, 48}
    headlines.run("devices", "remove", headlines.json("devices")[0]["id"])
    phone.see("This browser has been removed")
    phone.until(lambda: phone.stored() == [], "empty storage")
