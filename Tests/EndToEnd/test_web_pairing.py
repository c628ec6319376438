"""Who the server lets in: pairing, HTTPS, a proxy's address, and installing the app."""

import json
import re
import subprocess

import pytest
from certificates import https_options, openssl
from phone import publish_stories
from tab import ask, open_tab

PATHS = ["/", "/_/main.js", "/_/worker.js", "/_/status", "/_/devices", "/_/keep/picture", "/_/picture/1", "/_/events"]


def path_of(link):
    return re.sub(r"https?://[^/]+", "", link)


def pair(server, program, **headers):
    response = ask(server, path_of(program.json("devices", "pair")["link"]), **headers)
    assert response.status == 303
    return response.headers["Set-Cookie"].split(";")[0]


def scan(picture):
    return subprocess.run(["zbarimg", "--quiet", "--raw", picture], capture_output=True, text=True).stdout.strip()


@pytest.fixture
def server(serve, contacts, authority):
    contacts.command.append("--sample")
    return serve(contacts, *https_options(authority))


def test_an_unpaired_or_removed_browser_gets_nothing(server, contacts):
    cookie = pair(server, contacts)
    assert open_tab(server, Cookie=cookie).status == 200
    own_link = json.loads(ask(server, "/_/devices/link", "{}", Cookie=cookie).text)["link"]
    contacts.run("devices", "remove", contacts.json("devices")[0]["id"])
    assert ask(server, path_of(own_link), Cookie=cookie).status == 403
    for headers in [{}, {"Cookie": cookie}]:
        assert {ask(server, path, **headers).status for path in PATHS} == {403}
        posts = ["/_/open", "/_/keep/index", "/_/keep/pieces", "/_/keep/marks", "/_/devices/link", "/_/devices/remove"]
        assert {ask(server, path, "{}", **headers).status for path in posts} == {403}
    assert contacts.json("devices") == []
    assert "No device has the ID" in contacts.run("devices", "remove", "../site", status=1).stderr


def test_a_pairing_outlasts_the_server_and_only_hashes_are_stored(server, serve, contacts, authority):
    by_link = pair(server, contacts, User_Agent="Mozilla/5.0 (iPhone; <b>) Safari/604.1")
    response = ask(server, path_of(server.address))
    assert {"HttpOnly", "Secure", "SameSite=Lax"} <= set(response.headers["Set-Cookie"].split("; "))
    by_address = response.headers["Set-Cookie"].split(";")[0]
    unused = contacts.json("devices", "pair")["link"]
    server.stop()
    stored = b"".join(path.name.encode() + path.read_bytes() for path in contacts.data.rglob("*") if path.is_file())
    for secret in [by_link, by_address, unused, server.address]:
        assert secret[-32:].encode() not in stored
    again = serve(contacts, *https_options(authority), port=server.port)
    assert [open_tab(again, Cookie=cookie).status for cookie in [by_link, by_address]] == [200, 200]
    assert ask(again, path_of(server.address)).status == 403
    assert "Safari on iPhone" in contacts.run("devices").stdout


def test_a_link_works_once_and_not_for_long(server, contacts):
    link = path_of(server.pairing_link())
    assert [ask(server, link).status for _ in range(2)] == [303, 403]
    old = contacts.under("faketime", "-f", "-6m", "nice").json("devices", "pair")["link"]
    response = ask(server, path_of(old))
    assert (response.status, response.headers["Set-Cookie"]) == (403, None)
    assert len(contacts.json("devices")) == 1


def test_a_foreign_host_or_origin_gets_nothing_even_when_paired(server, contacts):
    cookie = pair(server, contacts)
    link = path_of(contacts.json("devices", "pair")["link"])
    for path in ["/", link, path_of(server.address)]:
        assert ask(server, path, Host="evil.test", Origin="https://evil.test", Cookie=cookie).status == 403
    for origin in ["https://evil.test", "null", server.origin.replace("https", "http")]:
        assert open_tab(server, Origin=origin, Cookie=cookie).status == 403
    assert ask(server, link, Host=f"news.test:{server.port}", Origin=f"https://news.test:{server.port}").status == 303


def test_guessing_is_limited_and_does_not_lock_out_a_paired_browser(server, contacts):
    cookie = pair(server, contacts)
    guesses = [ask(server, f"/_/pair?code={number}").status for number in range(4)]
    guesses += [ask(server, f"/?token={number}").status for number in range(4)]
    guesses += [ask(server, Cookie=f"{cookie[:-4]}{number}").status for number in range(4)]
    assert guesses == [403] * 10 + [429] * 2
    assert ask(server, path_of(server.address)).status == 429
    assert open_tab(server, Cookie=cookie).status == 200


def test_a_wrong_certificate_or_origin_is_named(kittens, authority):
    def refusal(*options, status=1):
        return kittens.run("--sample", "serve", "--port", 0, *options, status=status).stderr

    certificate, key = authority / "site.pem", authority / "site.key"
    openssl(authority, "pkey -in site.key -aes128 -passout pass:secret -out locked.key")
    assert "go together" in refusal("--cert", certificate, status=2)
    assert "could not be read" in refusal("--cert", authority / "none", "--key", key)
    assert "is not a certificate" in refusal("--cert", key, "--key", certificate)
    assert "is not the key of" in refusal("--cert", certificate, "--key", authority / "ca.key")
    assert "has a password" in refusal("--cert", certificate, "--key", authority / "locked.key")
    assert "no path" in refusal("--origin", "https://news.test/reader", status=2)


def test_both_codes_scan_and_settings_pairs_and_removes(phone, server, contacts, tmp_path):
    link = server.pairing_link()
    halves = {"█": "00", "▀": "01", "▄": "10", " ": "11"}
    lines = [line.rstrip("\n") for line in server.lines if "█" in line]
    rows = ["".join(halves[each][half] * 4 for each in line) for line in lines for half in [0] * 4 + [1] * 4]
    (tmp_path / "code.pbm").write_text(f"P1 {len(rows[0])} {len(rows)}\n" + "\n".join(rows))
    assert scan(tmp_path / "code.pbm") == link

    phone.open(link)
    phone.click("Settings")
    phone.see("This browser")
    phone.click("Pair a device")
    phone.find(".invitation svg").screenshot(str(tmp_path / "code.png"))
    phone.check_accessibility()
    response = ask(server, path_of(scan(tmp_path / "code.png")), User_Agent="Android Firefox")
    cookie = response.headers["Set-Cookie"].split(";")[0]
    phone.click("Remove Firefox on Android")
    phone.until(lambda: "Firefox" not in phone.text())
    assert ask(server, Cookie=cookie).status == 403


def test_over_plain_http_the_page_works_and_says_why_it_keeps_nothing(phone, serve, contacts):
    server = serve(contacts, "--sample", "--listen", "127.0.0.2")
    phone.open(server.address.replace("127.0.0.2", "laptop.test"))
    phone.find(".row")
    phone.click("Settings")
    phone.see("Over plain HTTP a browser can keep nothing")
    assert not phone.find("button", "Keep on this device").is_enabled()
    assert all("Cross-Origin-Opener-Policy" in error for error in phone.console_errors())


def test_the_app_can_be_installed_and_takes_shared_links(phone, serve, headlines, site, authority):
    publish_stories(site, 2)
    server = serve(headlines, *https_options(authority))
    phone.pair(headlines)
    manifest = phone.driver.execute_cdp_cmd("Page.getAppManifest", {})
    obstacles = phone.driver.execute_cdp_cmd("Page.getInstallabilityErrors", {})
    assert manifest["errors"] == obstacles["installabilityErrors"] == []
    action = json.loads(manifest["data"])["share_target"]["action"]
    phone.open(f"{server.origin}{action}?title=Stories&text=Read+{site.url('/feed')}")
    phone.check_accessibility()
    assert headlines.json("feeds") == []
    phone.click("Subscribe")
    phone.find(".row", "Story 1")
    site.routes["/page"] = "<html><title>Essay</title><article>" + "<p>Words that are all worth saving.</p>" * 30
    phone.open(f"{server.origin}{action}?url={site.url('/page')}")
    phone.click("Save page")
    phone.find(".row", "Essay")
