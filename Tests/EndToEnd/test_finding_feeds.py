"""Servers as they are: `add` and `refresh` take what a browser takes."""

import pytest
from articles import TEASER, feed, page
from feeds import rss
from loopback import Reply


def declaring(*feeds):
    def link(href, title):
        kind = "atom" if "Atom" in title else "rss"
        return f'<link rel="alternate" type="application/{kind}+xml" href="{href}" title="{title}">'

    links = [link(href, title) for href, title in feeds]
    return page("Welcome.", "".join(links))


@pytest.mark.parametrize(
    ("home", "path"),
    [
        (page("Moved.", """<META HTTP-EQUIV="Refresh" CONTENT="0;URL='/new.xml'">"""), "/new.xml"),
        (Reply("", headers={"Refresh": "1; url=/new.xml"}), "/new.xml"),
        (
            Reply(page("Hi"), headers={"Link": '</a>; rel=next, </all>; rel="alternate"; type="application/atom+xml"'}),
            "/all",
        ),
        (page("Welcome."), "/blog/feed"),
        (page("Welcome."), "/atom.xml"),
        (declaring(("/gone", "Posts"), ("/blog", "Posts RSS"), ("/third", "Posts Atom")), "/third"),
        (declaring(("/gone", "Posts")), "/index.xml"),
        (page("Hi", '<link rel="alternate" type="text/xml" title="RSS" href="/news.xml">'), "/news.xml"),
        (page('<a href="/rss/news.xml">News</a>'), "/rss/news.xml"),
        (page('<a href="/feeds/posts/default">Subscribe</a>'), "/feeds/posts/default"),
    ],
)
def test_add_finds_the_feed_and_refresh_keeps_it(headlines, site, home, path):
    site.routes = {"/blog": home, path: rss(["One"])}
    headlines.run("add", site.url("/blog"))
    site.routes[path] = rss(["Two", "One"])
    headlines.run("refresh", "--force")
    assert len(headlines.json("list")) == 2


@pytest.mark.parametrize(
    "routes",
    [
        {"/": declaring(("/gone", "Posts"), ("/talk", "Comments")), "/talk": rss(["No"]), "/feed": rss(["Yes"])},
        {"/": declaring(("/club", "Members"), ("/all", "Public")), "/club": Reply(status=401), "/all": rss(["Yes"])},
        {"/": page("Hi"), "/rss": declaring(("/all", "Posts")), "/all": rss(["Yes"])},
    ],
    ids=["comments last", "past a password", "by a page of feeds"],
)
def test_add_goes_on_to_the_feed_that_is_wanted(headlines, site, routes):
    site.routes = routes
    assert "/gone" not in headlines.run("add", site.url()).stderr
    assert [article["title"] for article in headlines.json("list")] == ["Yes"]


def test_feeds_with_like_names_are_all_offered(headlines, site):
    titles = ["Radio 1", "Radio 2", "RSS", "RSS", "Comment"]
    site.routes = {"/": declaring(*((f"/{n}", title) for n, title in enumerate(titles))), "/0": rss(["One"])}
    others = headlines.run("add", site.url()).stderr.splitlines()[1:]
    assert [line.split(":")[0].strip() for line in others] == titles[1:]


def test_add_takes_the_first_of_several_and_names_the_others(headlines, site):
    home = declaring(
        ("/posts", "Posts RSS"), ("/posts.atom", "Posts Atom"), ("/talk", "Comments"), ("/sound", "Podcast")
    )
    site.routes = {"/": home, "/posts": rss(["One"])}
    others = headlines.run("add", site.url()).stderr.splitlines()[1:]
    assert others == [f"  Podcast: headlines add {site.url('/sound')}"]


def test_the_browser_offers_a_choice(browser, serve, headlines, site):
    site.routes = {"/": declaring(("/posts", "Posts"), ("/sound", "Podcast")), "/sound": rss(["Episode"])}
    browser.open(serve(headlines).origin + "/unread/add")
    browser.type("[name=address]", site.url() + "\n")
    browser.see("That site has several feeds")
    browser.check_accessibility()
    browser.click("Follow Podcast")
    browser.until(lambda: browser.rows() == ["Episode"])


def test_a_cookie_lasts_for_its_redirects_and_is_not_stored(headlines, site):
    def guarded(request):
        return feed(site, TEASER) if request.headers["Cookie"] == "pass=k9z7" else Reply("", 302, {"Location": "/gate"})

    site.routes = {"/feed": guarded, "/gate": Reply("", 302, {"Set-Cookie": "pass=k9z7", "Location": "/feed"})}
    headlines.run("add", site.url("/feed"))
    headlines.run("refresh", "--force")
    assert [request.path for request in site.requests] == ["/feed", "/gate", "/feed"] * 2
    assert not [file for file in headlines.data.rglob("*") if file.is_file() and b"k9z7" in file.read_bytes()]


def test_a_date_in_the_future_is_not_sent_back(headlines, site):
    site.routes["/feed"] = Reply(rss(["One"]), headers={"Last-Modified": "Fri, 01 Jan 2100 00:00:00 GMT"})
    headlines.run("add", site.url("/feed"))
    headlines.run("refresh", "--force")
    assert site.requests[-1].headers["If-Modified-Since"] is None


@pytest.mark.parametrize(
    "headers", [{"Content-Encoding": "UTF-8"}, {"Content-Encoding": "none"}, {"Content-Type": "image/png; charset="}]
)
def test_a_wrong_header_is_passed_over(headlines, site, headers):
    site.routes = {
        "/feed": Reply("", 302, {"Location": "/new feed"}),
        "/new%20feed": Reply(rss(["One"]), headers=headers),
    }
    headlines.run("add", site.url("/feed"))
    assert len(headlines.json("list")) == 1
