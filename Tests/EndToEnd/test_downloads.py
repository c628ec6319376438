"""Downloading only adds to an article."""

import pytest
from articles import STORY, TEASER, download, page, png
from loopback import Reply

SMALL_PRINT = "<p>These drawings may be copied, printed and pinned up, so long as they are not sold to anyone.</p>" * 9
CONSENT = """<p>We and our partners use cookies, and read your device, to run this site and choose advertisements.</p>
<p>If you accept, we will also build a profile. You can withdraw your consent at any time in privacy settings.</p>"""
PAYWALL = "<p>Subscribe to go on reading, or sign in if you have an account. The first month's trial is free.</p>"


def test_a_comic_is_not_joined_by_the_sites_small_print(headlines, site):
    strip = f'<img src="{site.url("/strip.png")}">'
    article = download(headlines, site, strip, story=page(f'<div id="comic">{strip}</div><div>{SMALL_PRINT}</div>'))
    assert (article["images"], article["text"]) == ([site.url("/strip.png")], "")


def test_the_feeds_picture_summary_and_recording_stay_beside_the_page(headlines, site):
    extra = f'<enclosure url="{site.url("/lead.png")}" type="image/png"/><enclosure url="{site.url("/a.mp3")}"/>'
    body = f'<p>Six dry weeks lie ahead.<p>{TEASER[:50]}…</p><img src="/map-300x200.png"><a href="/story">Read more</a>'
    article = download(headlines, site, body, extra, story=page(f'<article>{STORY}<img src="/map.png"></article>'))
    assert article["images"] == [site.url("/lead.png"), site.url("/map.png")]
    assert article["text"].startswith(f"Six dry weeks lie ahead.\n\n{TEASER} The work")
    assert article["text"].endswith("down the towpath.")
    assert "[Audio]" in headlines.run("show", article["id"]).stdout


@pytest.mark.parametrize("teaser", ["", "Dry.", TEASER])
@pytest.mark.parametrize(
    "other",
    [
        page(f"<main>{CONSENT * 4}</main>", title="Your choices"),
        page(f"<article><h1>Lock to be drained</h1><p>{TEASER}</p>{CONSENT * 4}</article>"),
        page(f"<article><p>{TEASER}</p>{PAYWALL * 8}</article>"),
        page(f"<article>{SMALL_PRINT}</article>", title="Canal News"),
    ],
    ids=["consent", "consent over the article", "paywall", "unrelated"],
)
def test_a_wall_or_another_page_is_not_the_article(headlines, site, teaser, other):
    assert download(headlines, site, teaser, story=other)["text"] == teaser


@pytest.mark.parametrize(
    "wall",
    [
        "You have read all your free stories this month. Keep reading for £1 a week, anywhere. Cancel at any time.",
        "Dit artikel is alleen voor abonnees. Log in of neem een abonnement. Je kunt elke maand opzeggen.",
        "この記事は有料会員限定です。続きを読むにはログインするか、会員登録をしてください。",
    ],
)
def test_a_short_wall_in_other_words_is_known_too(headlines, site, wall):
    story = page(f"<article><p>{TEASER}</p><p>{wall}</p></article>")
    assert download(headlines, site, TEASER, story=story)["text"] == TEASER


@pytest.mark.parametrize(
    "report",
    [
        "Members voted to accept the plan. “We will sign it, and the connections will stay open”, said a partner.",
        "Its website now blocks cookies by default, and warns when the password of an account has been breached.",
    ],
)
def test_a_short_report_that_has_a_walls_words_is_saved(headlines, site, report):
    story = page(f"<article><p>{TEASER}</p><p>{report}</p></article>")
    assert download(headlines, site, TEASER, story=story)["text"].endswith(report)


def test_a_teaser_of_short_words_gets_its_short_article(headlines, site):
    story = page("<p>It is to be dry, the trust said.</p><p>Boats must go by the end of next week, or stay put.</p>")
    assert download(headlines, site, "It is to be dry…", story=story)["text"].endswith("stay put.")


def test_a_front_page_that_has_a_few_of_the_teasers_words_is_not_the_article(headlines, site):
    front = page(f"<main>{SMALL_PRINT}<p>In March the trust will sell its upper gates.</p></main>", title="Gazette")
    assert download(headlines, site, TEASER, story=front)["text"] == TEASER


def test_an_article_about_cookies_is_no_wall(headlines, site):
    teaser = "The rules on cookies, consent and privacy change in May, and partners in advertising must accept them."
    story = page(f"<article><p>{teaser}</p>{CONSENT * 3}</article>")
    assert "withdraw" in download(headlines, site, teaser, story=story)["text"]


def test_an_article_is_followed_over_ten_pages_and_then_linked(headlines, site):
    def part(number):
        text = STORY if number == 1 else f"<p>Part {number} of the tale goes on, slowly, from one lock to the next.</p>"
        return page(f'<article>{text}</article><nav><a href="/story/{number + 1}">Next</a></nav>')

    article = download(headlines, site, TEASER, story=part(1), **{f"story_{n}": part(n) for n in range(2, 13)})
    assert "Part 2 " in article["text"] and "Part 10 " in article["text"] and "Part 11 " not in article["text"]
    assert site.url("/story/11") in headlines.run("show", article["id"]).stdout


def test_a_further_page_that_fails_is_fetched_by_the_next_download(headlines, site):
    first = page(f'<article>{STORY}</article><a href="/story/2">2</a>')
    article = download(headlines, site, TEASER, story=first, story_2=Reply(status=500))
    assert "towpath" in article["text"]
    site.routes["/story/2"] = page("<p>The second page says that the pike, in the end, was caught.</p>")
    headlines.run("download")
    assert headlines.json("show", article["id"])["text"].endswith(
        "towpath.\n\nThe second page says that the pike, in the end, was caught."
    )


@pytest.mark.parametrize("wanted", ["the article's", "its own", "none"])
def test_a_picture_server_is_told_a_site_that_it_takes_and_no_path(headlines, site, other_site, wanted):
    referrer = {"the article's": site.url("/"), "its own": other_site.url("/"), "none": None}[wanted]
    other_site.routes["*"] = lambda request: png() if request.headers["Referer"] == referrer else Reply(status=403)
    download(headlines, site, f'<img src="{other_site.url("/quay.png")}">', story=Reply(status=404))
    assert other_site.requests[-1].headers["Referer"] == referrer
    assert list(headlines.data.glob("pictures/*.png"))
