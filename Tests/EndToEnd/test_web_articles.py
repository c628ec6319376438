"""One article that uses everything, in a browser."""

import base64
import io
import wave

import pytest
from articles import TEASER, png, subscribe
from browser import at_both_sizes
from loopback import Reply
from selenium.webdriver import Keys
from test_articles import EVERYTHING


def silence(seconds):
    file = io.BytesIO()
    with wave.open(file, "wb") as sound:
        sound.setparams((1, 1, 8000, 0, "NONE", ""))
        sound.writeframes(b"\x80" * 8000 * seconds)
    return file.getvalue()


def in_ranges(content):
    """A browser seeks only in a file whose server gives parts of it."""

    def reply(request):
        start = int((request.headers["Range"] or "bytes=0-")[6:].split("-")[0])
        headers = {"Accept-Ranges": "bytes", "Content-Range": f"bytes {start}-{len(content) - 1}/{len(content)}"}
        return Reply(content[start:], 206, headers)

    return reply


@pytest.fixture
def show(browser, serve, headlines, site):
    def show(body, extra="", **options):
        site.routes |= {"/lock.png": png(), "/flag.png": png(64, 48), "/weir.wav": in_ranges(silence(90))}
        address = f"/all/article/{subscribe(headlines, site, body, extra, **options)}"
        browser.open(serve(headlines).origin + address)
        browser.find("article")
        return address

    return show


@at_both_sizes
def test_everything_is_drawn_as_it_was_written(browser, site, show):
    show(EVERYTHING)
    browser.see_pictures(".in-line img")
    assert browser.texts(".prose :is(sup, sub, del, mark)") == ["6", "2", "12", "even in winter", "1"]
    assert browser.find("p", "The lock holds").find_element("css selector", "img").size["height"] < 40
    arabic = browser.find("p", "Lockwatch")
    assert (arabic.value_of_css_property("direction"), arabic.get_attribute("lang")) == ("rtl", "ar")
    assert browser.find("td", "Free").rect["x"] == browser.find("th", "Winter").rect["x"]
    assert "gets through" not in browser.text()
    browser.click("The ending")
    browser.see("The boat gets through.")
    for scheme in ("light", "dark"):
        browser.use_colours(scheme)
        browser.check_accessibility()
    assert not {"/lock.mp4", "/weir.wav"} & {request.path for request in site.requests}


def test_a_footnote_opens_in_place_and_a_picture_zooms(browser, show):
    address = show(EVERYTHING)
    browser.click("1", ".note-mark")
    browser.find(".note", "Unless it freezes.")
    browser.press(Keys.ESCAPE)
    browser.click("Enlarge: The lock")
    browser.see_pictures(".zoomed img")
    assert browser.find(".zoomed img").size["width"] > 320
    browser.press(Keys.ESCAPE)
    assert browser.texts(".zoomed, .note") == [] and browser.path() == address


def test_a_recording_goes_on_where_it_was_left(browser, site, show):
    address = show("An episode.", f'<enclosure url="{site.url("/weir.wav")}" type="audio/wav"/>')
    player = "const player = document.querySelector('audio');"
    browser.find(".row .badge", "Audio")
    browser.script(player + "player.preload = 'auto'; player.load()")
    browser.until(lambda: browser.script(player + "return player.readyState > 1"))
    browser.script(player + "player.currentTime = 42")
    browser.find("audio[data-position='42']")

    origin = browser.script("return location.origin")
    browser.new_tab()
    browser.open(origin + address)
    browser.find("audio")
    browser.script(player + "player.preload = 'auto'; player.load()")
    browser.until(lambda: browser.script(player + "return player.currentTime") == 42)


def test_hostile_drawings_formulas_and_data_addresses_run_and_load_nothing(browser, other_site, show):
    spy = other_site.url("/spy")
    script = f"fetch('{spy}');document.title='taken'"
    drawing = f"""<svg xmlns="http://www.w3.org/2000/svg" width="300" height="99" onload="{script}">
        <script>{script}</script>
        <style>@import url({spy});</style><rect width="300" height="99" style="fill:url({spy})"/><image href="{spy}"/>
        <a href="javascript:{script}"><text y="20">Go</text></a><set attributeName="onload" to="{script}"/>
        <foreignObject><iframe xmlns="http://www.w3.org/1999/xhtml" src="{spy}"></iframe></foreignObject></svg>"""
    embedded = base64.b64encode(drawing.encode()).decode()
    show(
        f"""<p>{TEASER}</p>{drawing}<img src="data:image/svg+xml;base64,{embedded}">
        <math href="javascript:{script}"><mtext><mglyph src="{spy}"/>
        <style><img src=x onerror="{script}"></style></mtext>
        <maction actiontype="statusline#{spy}"><mi>x</mi></maction></math>
        <a href="data:text/html,<script>{script}</script>">Link</a>
        <iframe src="data:text/html;base64,{embedded}"></iframe>
        <object data="data:image/svg+xml;base64,{embedded}"></object><iframe src="{spy}"></iframe>
        <video src="data:video/mp4,x" poster="javascript:{script}"></video><audio src="{spy}" autoplay></audio>
        <p lang='"onclick="{script}' dir='"><script>{script}</script>'>
        <a data-note="<img src=x onerror=&quot;{script}&quot;>">n</a>"""
    )
    browser.see_pictures(".zoom img", 2)
    assert (
        browser.script("return document.querySelectorAll('.prose :is(script, iframe, object, math, style)').length")
        == 0
    )
    assert browser.script("return [...document.querySelectorAll('.prose a')].map((link) => link.href)") == [spy, spy]
    for path in browser.script("return visible('.zoom img').map((image) => image.src)"):
        browser.driver.get(path)
        assert browser.driver.title != "taken"
    assert other_site.requests == []
    # The browser reports what the content security policy stopped.
    assert all("Content Security Policy" in error or "sandbox" in error for error in browser.console_errors())
