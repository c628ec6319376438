"""The real transport against HTTPS with an authority of its own, a dead proxy and an outage."""

import ssl

import pytest
from feeds import opml, rss
from loopback import Reply, Site


@pytest.fixture
def secure_site(authority):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(authority / "site.pem", authority / "site.key")
    site = Site(tls=context)
    site.routes["/feed"] = rss(["One"])
    yield site
    site.stop()


def errors(reader):
    return [feed["error"] for feed in reader.json("feeds")]


@pytest.mark.parametrize("variable", ["SSL_CERT_FILE", "CURL_CA_BUNDLE"])
def test_a_private_authority_is_trusted_only_when_it_is_named(headlines, secure_site, authority, variable):
    assert "certificate that is not trusted" in headlines.run("add", secure_site.url("/feed"), status=1).stderr
    assert secure_site.requests == []
    trusting = headlines.under(**{variable: str(authority / "ca.pem")})
    trusting.run("add", secure_site.url("/feed"))
    assert [article["title"] for article in headlines.json("list")] == ["One"]
    other_name = secure_site.url("/feed").replace("127.0.0.1", "localhost")
    assert "certificate that is not trusted" in trusting.run("add", other_name, status=1).stderr


def test_a_move_from_https_to_http_is_not_remembered(headlines, secure_site, site, authority):
    headlines.env["SSL_CERT_FILE"] = str(authority / "ca.pem")
    headlines.run("add", secure_site.url("/feed"))
    site.routes["/feed"] = rss(["Two", "One"])
    secure_site.routes["/feed"] = Reply(status=301, headers={"Location": site.url("/feed")})
    assert "1 new article" in headlines.run("refresh", "--force").stdout
    assert [feed["url"] for feed in headlines.json("feeds")] == [secure_site.url("/feed")]


def test_a_failed_handshake_is_not_taken_for_being_offline(headlines, site):
    address = site.url("/feed").replace("http:", "https:")
    assert "would not make a secure connection" in headlines.run("add", address, status=1).stderr


def test_a_dead_proxy_is_named_and_charged_to_no_feed(reader, site, other_site):
    other_site.stop()
    behind = reader.under(http_proxy=other_site.url())
    assert "through this device's proxy" in behind.run("refresh", "--force", status=1).stderr
    assert errors(reader) == [None]
    site.stop()
    assert "proxy" not in behind.under(no_proxy="127.0.0.1").run("refresh", "--force", status=1).stderr


def test_a_refresh_while_offline_gives_one_notice_and_marks_no_feed_as_broken(headlines, site, tmp_path):
    site.routes["*"] = lambda request: rss(["One"], name=request.path[1:])
    (tmp_path / "feeds.opml").write_text(opml([site.url(f"/feed{number}") for number in range(157)]))
    headlines.run("import", tmp_path / "feeds.opml")
    headlines.run("refresh")
    site.stop()
    for _ in range(2):
        result = headlines.run("refresh", "--force", status=1)
        assert result.stdout + result.stderr == "headlines: 157 feeds could not be reached. Check the connection.\n"
    assert errors(headlines) == [None] * 157
    site.start()
    assert "Refreshed 157 feeds" in headlines.run("refresh").stdout
