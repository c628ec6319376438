"""What a hostile or broken publisher sends is refused with a clear message, within a cap on memory."""

import itertools
import os
import time
import zlib

import pytest
from feeds import opml, rss
from loopback import Reply, Site

MEMORY_CAP_KIB = 300_000
DEPTH = 100_000


def add(headlines, site, reply):
    """Returns the exit status and the messages."""
    site.routes["/feed"] = reply
    return measured(headlines, "add", site.url("/feed"))


def measured(headlines, *words):
    process = headlines.start(*words)
    text = process.stdout.read() + process.stderr.read()
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    assert usage.ru_maxrss < MEMORY_CAP_KIB
    return process.returncode, text


def gzip_bomb():
    packer = zlib.compressobj(wbits=31)
    return b"".join(packer.compress(bytes(1 << 20)) for _ in range(512)) + packer.flush()


def entity_bomb():
    entities = "".join(f'<!ENTITY e{level + 1} "{f"&e{level};" * 10}">' for level in range(10))
    return f'<!DOCTYPE rss [<!ENTITY e0 "ha">{entities}]><rss><channel><title>&e10;</title></channel></rss>'


REFUSALS = {
    "endless body": (lambda _: Reply(bytes(1 << 16) for _ in range(1 << 16)), "limit of 32 MB"),
    "gzip bomb": (lambda _: Reply(gzip_bomb(), headers={"Content-Encoding": "gzip"}), "limit of 32 MB"),
    "redirect loop": (Reply(status=302, headers={"Location": "/feed"}), "redirects without end"),
    "entity expansion": (entity_bomb(), "entit"),
    "nested XML": ("<rss><channel>" + "<a>" * DEPTH + "</a>" * DEPTH + "</channel></rss>", "deep"),
    "nested JSON": ('{"items":' + "[" * DEPTH + "]" * DEPTH + "}", "deep"),
}


@pytest.mark.parametrize("kind", REFUSALS)
def test_it_is_refused_and_nothing_is_stored(headlines, site, kind):
    reply, words = REFUSALS[kind]
    status, message = add(headlines, site, reply)
    assert (status, words in message) == (1, True), message
    assert headlines.json("feeds") == []


def test_many_endless_feeds_at_once_stay_under_the_cap_and_a_large_one_still_arrives(headlines, tmp_path):
    sites = [Site() for _ in range(4)]
    for site in sites:
        site.routes = {"*": REFUSALS["endless body"][0], "/0": rss(["Large"], body="word " * 2_000_000)}
    (tmp_path / "feeds.opml").write_text(opml(sites[number % 4].url(f"/{number}") for number in range(24)))
    headlines.run("import", tmp_path / "feeds.opml")
    status, message = measured(headlines, "refresh")
    for site in sites:
        site.stop()
    assert (status, message.count("limit of 32 MB")) == (1, 23), message
    assert [article["title"] for article in headlines.json("list")] == ["Large"]


def test_a_slow_drip_meets_the_deadline(headlines, site):
    def drip(_):
        return Reply(time.sleep(0.5) or b" " for _ in itertools.repeat(None, 200))

    status, message = add(headlines, site, drip)
    assert (status, "took too long" in message) == (1, True), message


def test_external_entities_are_never_resolved(headlines, site, tmp_path):
    (tmp_path / "private").write_text("TOPSECRET")
    declarations = f'<!ENTITY file SYSTEM "file://{tmp_path}/private"><!ENTITY web SYSTEM "{site.url("/entity")}">'
    item = "<item><title>A &file; &web;</title></item>"
    _, message = add(
        headlines,
        site,
        f'<!DOCTYPE rss SYSTEM "{site.url("/dtd")}" [{declarations}]><rss><channel>{item}</channel></rss>',
    )
    assert "TOPSECRET" not in message + headlines.run("list").stdout
    assert [request.path for request in site.requests] == ["/feed"]


def test_an_article_of_deeply_nested_html_keeps_its_text(headlines, site):
    body = "<blockquote><ul><li><b>" * (DEPTH // 4) + "the core"
    feed = (
        f"<rss><channel><item><title>Deep</title><description><![CDATA[{body}]]></description></item></channel></rss>"
    )
    assert add(headlines, site, feed)[0] == 0
    status, text = measured(headlines, "show", 1)
    assert (status, "the core" in text) == (0, True)
