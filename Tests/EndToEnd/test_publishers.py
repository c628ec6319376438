"""Publishers who edit their articles, and sites that move."""

from xml.sax.saxutils import escape

import pytest
from feeds import JPEG

PARAGRAPHS = [
    f"<p>On day {day} the keeper of the {place} light counted {day * 7} boats, and wrote each one down by name.</p>"
    for day, place in enumerate(["north", "south", "harbour", "island", "river", "cliff"] * 10, 1)
]
STORY = "".join(PARAGRAPHS)


def feed(*items):
    """Each item is a title, a link, a GUID, a date and a body."""
    names = ["title", "link", "guid", "pubDate", "description"]
    elements = ["".join(f"<{n}>{escape(v)}</{n}>" for n, v in zip(names, item, strict=True)) for item in items]
    return (
        f'<rss version="2.0"><channel><title>Coast</title><item>{"</item><item>".join(elements)}</item></channel></rss>'
    )


@pytest.fixture(params=["star", "download"])
def edit(request, headlines, site):
    """Publishes another body for an article that the user keeps, and returns what `show` then gives."""

    def publish(body):
        site.routes["/feed"] = feed(("The keeper", site.url("/keeper"), "keeper", "2024-03-05T09:00:00Z", body))

    def edit(body):
        publish(body)
        headlines.run("refresh", "--force")
        (article,) = headlines.json("list")
        return headlines.json("show", article["id"])

    site.routes["/light.jpg"] = JPEG
    publish('<img src="/light.jpg">' + STORY)
    headlines.run("add", site.url("/feed"))
    headlines.run(*["star", headlines.json("list")[0]["id"]] if request.param == "star" else ["download"])
    return edit


def test_a_paywall_takes_nothing_from_a_kept_article(edit, headlines):
    article = edit("Subscribe to keep reading.")
    assert (article["text"].count("the keeper of"), len(article["images"])) == (60, 1)
    assert len(headlines.json("search", "cliff boats")) == 1


def test_a_paragraph_and_a_picture_that_are_taken_out_are_kept(edit):
    article = edit(STORY.replace(PARAGRAPHS[30], "") + "<p>Update: the light is for sale.</p>")
    assert "for sale" in article["text"]
    assert (article["text"].count("the keeper of"), len(article["images"])) == (60, 1)


def test_many_small_cuts_are_no_correction(edit):
    thinned = STORY.replace("the keeper of the ", "").replace("each one down ", "")
    assert edit('<img src="/light.jpg">' + thinned)["text"].count("the keeper of") == 60


def test_a_small_correction_arrives(edit):
    text = edit('<img src="/light.jpg">' + STORY.replace("counted 14 boats", "counted 41 ships"))["text"]
    assert "counted 41 ships" in text
    assert "counted 14 boats" not in text


def post(number, origin, guid="{link}", day=1, markup="<p>{}</p>"):
    link = f"{origin}/{number}"
    text = f'{PARAGRAPHS[number][3:-4]} <a href="{link}">Read on at the site</a>'
    return (
        f"Post {number}",
        link,
        guid.format(link=link, number=number),
        f"2024-03-0{day}T0{number}:00:00Z",
        markup.format(text),
    )


@pytest.mark.parametrize(
    "moved",
    [
        {"origin": "https://new.example/posts"},
        {"origin": "https://old.example", "guid": "urn:{number}", "day": 2, "markup": "<div><b>{}</b> (edited)</div>"},
    ],
    ids=["permalinks", "guids dates and markup"],
)
def test_a_site_that_moves_keeps_its_articles_and_their_marks(headlines, site, moved):
    site.routes["/feed"] = feed(*[post(number, "https://old.example") for number in range(5)])
    headlines.run("add", site.url("/feed"))
    headlines.run("star", headlines.json("list")[0]["id"])
    headlines.run("read", headlines.json("list")[1]["id"])
    before = [(a["id"], a["title"], a["read"], a["starred"]) for a in headlines.json("list")]
    site.routes["/feed"] = feed(*[post(number, **moved) for number in range(6)])
    headlines.run("refresh", "--force")
    after = [(a["id"], a["title"], a["read"], a["starred"]) for a in headlines.json("list")]
    assert after[1:] == before
    assert after[0][1:] == ("Post 5", False, False)


BLURB = "Your daily puzzle is here, with a fresh grid to fill in over coffee or on the train."


@pytest.mark.parametrize(
    "issues",
    [
        lambda day: [("Crossword", f"/crossword/{day}", BLURB), ("Sudoku", f"/sudoku/{day}", BLURB)],
        lambda day: [("Briefing", "/listen", f'{BLURB}<audio src="https://old.example/{day}/show.mp3"></audio>')],
        lambda day: [("Comic", "/today", f'{BLURB}<img src="https://old.example/strip.php?day={day}">')],
        lambda day: [
            (town, f"/{town}", f"Today will be {['sunny', 'rainy', 'stormy'][day]} all along the coast")
            for town in ("North", "South")
        ],
    ],
    ids=["puzzles", "podcast", "comic", "forecasts"],
)
def test_tomorrows_issue_is_not_taken_for_a_move(headlines, site, issues):
    for day in range(3):
        date = f"2024-03-0{day + 1}T09:00:00Z"
        items = [
            (title, "https://old.example" + path, f"{title}{day}", date, body) for title, path, body in issues(day)
        ]
        site.routes["/feed"] = feed(*items)
        headlines.run(*["refresh", "--force"] if day else ["add", site.url("/feed")])
    assert len(headlines.json("list")) == 3 * len(issues(0))
