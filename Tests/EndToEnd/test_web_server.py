"""The web shell's server, by way of the smallest app: its command line, what it refuses, and its limits."""

import json
import re
import signal
from http.client import HTTPConnection
from pathlib import Path

import pytest
from browser import PATIENCE
from tab import ask, open_tab


def peak_megabytes(server):
    return int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{server.process.pid}/status").read_text())[1]) >> 10


@pytest.fixture
def server(serve, kittens):
    return serve(kittens, "--sample")


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_ends_it_cleanly_with_a_page_listening(server, number):
    connection = HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)
    connection.request("GET", f"/_/events?tab={open_tab(server).text}")
    assert connection.getresponse().readline() == b"event: update\n"
    server.stop(number)


def test_a_busy_port_or_a_wrong_address_is_named(server, kittens):
    busy = kittens.run("--sample", "serve", "--port", server.port, status=1)
    assert f"Port {server.port} is already in use" in busy.stderr
    assert "not an IP address" in kittens.run("--sample", "serve", "--listen", "phone", status=1).stderr


def test_a_foreign_host_or_origin_is_refused(server):
    assert "default-src 'none'; script-src 'self'" in ask(server).headers["Content-Security-Policy"]
    assert ask(server, Host="news.example", Origin="http://news.example").status == 403
    assert open_tab(server, Origin="http://news.example").status == 403
    assert open_tab(server).status == 200


def test_another_address_needs_the_printed_token(serve, kittens):
    server = serve(kittens, "--sample", "--listen", "127.0.0.2")
    assert ask(server).status == open_tab(server).status == ask(server, "/?token=guess").status == 403
    cookie = ask(server, server.address.removeprefix(server.origin)).headers["Set-Cookie"].split(";")[0]
    assert ask(server, Cookie=cookie).status == open_tab(server, Cookie=cookie).status == 200


def test_an_oversized_request_is_refused_before_its_body_is_sent(server):
    response = ask(server, "/_/open", b"", Content_Length=str(1 << 30))
    assert (response.status, "8 MB" in response.text) == (413, True)
    assert ask(server, "/_/open", b"[" * (8 << 20)).status == 400
    assert open_tab(server).status == 200
    assert peak_megabytes(server) < 300


def test_one_tab_too_many_is_told_so_and_opens_when_there_is_room(browser, server):
    tabs = [open_tab(server).text for _ in range(32)]
    browser.driver.get(server.address)
    browser.see("Too many tabs are open")
    ask(server, f"/_/act?tab={tabs[0]}", json.dumps({"number": 1, "kind": {"hide": {}}}))
    browser.find(".row")
    assert peak_megabytes(server) < 300
    assert all("503" in error for error in browser.console_errors())


def test_a_lost_connection_shows_and_mends_itself(browser, serve, contacts):
    server = serve(contacts, "--sample")
    browser.open(server.address)
    browser.find(".row")
    browser.press("j")
    name, path = browser.find(".person h2").text, browser.path()
    server.stop()
    browser.see("Connection lost")
    serve(contacts, "--sample", port=server.port)
    browser.until(lambda: "Connection lost" not in browser.text())
    browser.press("s")
    browser.find(".bar [aria-pressed=true]")
    assert (browser.find(".person h2").text, browser.path()) == (name, path)
    assert all("net::ERR_" in error for error in browser.console_errors())
