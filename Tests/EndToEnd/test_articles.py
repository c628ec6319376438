"""What an article says and has attached, in the terminal. The Swift tests of the document have each kind of markup."""

import html.entities
import json
import re

from articles import page, subscribe
from program import ROOT

EVERYTHING = (ROOT / "Tests/Fuzz/Seeds/html/everything.html").read_text()


def test_the_terminal_marks_what_it_cannot_draw(headlines, site):
    headlines.env["COLUMNS"] = "200"
    shown = headlines.run("show", subscribe(headlines, site, EVERYTHING)).stdout
    flat = " ".join(shown.split())
    for text in [
        "10⁶ litres of H₂O",
        "costs ~~12~~ 9 pounds",
        "winter.¹ The IWA (Inland Waterways Association) agrees [(cy)] and so does 東京(とうきょう).",
        "t = (2A√h)/(c²)",
        "[Picture: The lock][1] At dawn It leaks a little.",
        "[Picture: Plan of the basin] ",
        "Barge │ 9 │ Free",
        "ii. Close the gates i. Open the paddles",
        "☑ Greased",
        "▸ The ending The boat gets through.",
    ]:
        assert text in flat
    assert "\n    if level < 3:\n        fill()\n" in shown
    assert re.search(r"(?m)^\[\d\] https://lock.invalid/times$", shown)
    assert "#note" not in shown and "#back" not in shown and "data:" not in shown


def test_lists_are_marked_too_and_search_finds_every_word(headlines, site):
    subscribe(headlines, site, EVERYTHING, title="10<sup>6</sup> litres")
    [article] = headlines.json("list")
    assert article["title"] == "10⁶ litres" and article["summary"].startswith("The lock holds 10⁶ litres")
    for words in ["H2O", "H₂O", "東京", "waterways", "leaks", "basin", "upper gate", "freezes", "gets through"]:
        assert len(headlines.json("search", words)) == 1, words


def test_a_marked_title_is_found_as_it_is_typed(headlines, site):
    subscribe(headlines, site, "It rose.", title="CO<sub>2</sub> levels")
    assert len(headlines.json("search", "CO2")) == len(headlines.json("search", "CO₂")) == 1


def test_every_named_character_is_known(headlines, tmp_path):
    named = {name: text for name, text in html.entities.html5.items() if name[-1] == ";" and text.isprintable()}
    (tmp_path / "page.html").write_text(page("<pre>" + "".join(f"[&{name}]" for name in named)))
    text = headlines.json("inspect", "page", tmp_path / "page.html")["text"]
    assert text == "".join(f"[{text}]" for text in named.values())


def media(url, inside="", **attributes):
    written = "".join(f' {name}="{value}"' for name, value in attributes.items())
    return f'<media:content url="https://cdn.invalid/{url}"{written}>{inside}</media:content>'


def test_each_attached_picture_shows_once_with_its_description(headlines, site):
    extra = [
        media("weir.png", "<media:description>The weir in flood</media:description>", medium="image"),
        media("pike.png?w=140", width=140),
        media("pike.png?w=900", "<media:credit>Ann Angler</media:credit>", width=900),
        f"<media:group>{media('a.jpg', width=100)}{media('b.jpg', width=800)}</media:group>",
        media("in-body.png?w=300", medium="image"),
        '<enclosure url="https://cdn.invalid/map.png" type="image/png"/>',
    ]
    body = '<p>Photos.</p><img src="https://cdn.invalid/in-body.png">'
    article = headlines.json("show", subscribe(headlines, site, body, "".join(extra)))
    names = [url.rsplit("/")[-1] for url in article["images"]]
    assert names == ["in-body.png", "map.png", "weir.png", "pike.png?w=900", "b.jpg"]
    assert article["text"] == "Photos.\n\nThe weir in flood\n\nAnn Angler"
    assert len(headlines.json("search", "flood")) == 1


def test_files_that_are_only_alike_are_all_kept_with_what_is_said_of_them(headlines, site):
    credits = "<media:credit>Ann</media:credit><media:credit>Bob</media:credit>"
    extra = [
        media("1/large.jpg", width=800),
        media("2/large.jpg", credits, width=600),
        media("avatar/still.jpg", '<media:description type="html">10&lt;sup>6&lt;/sup></media:description>'),
        media("en.mp3", duration=30),
        media("de.mp3", duration=30),
        media("plan.pdf", type="application/pdf"),
        "<media:description>Seen from the bridge</media:description>",
    ]
    article = headlines.json("show", subscribe(headlines, site, "Photos.", "".join(extra)))
    assert len(article["enclosures"]) == 6
    assert article["text"] == "Photos.\n\nSeen from the bridge\n\nAnn, Bob\n\n10⁶\n\nAttachment"


def test_a_recording_has_its_kind_and_length_in_the_list_and_in_json(headlines, site):
    extra = (
        '<enclosure url="https://cdn.invalid/7.mp3" length="38200000"/><itunes:duration>1:02:10</itunes:duration>'
        '<enclosure url="https://cdn.invalid/notes.pdf" type="application/pdf" length="0"/>'
    )
    article = subscribe(headlines, site, "Episode seven.", extra)
    assert "[Audio · 1 h 2 min]" in headlines.run("list").stdout
    shown = headlines.run("show", article).stdout
    assert "[Audio, 1 h 2 min · 38 MB][1]" in shown and shown.count("Attachment") == 1
    episode, notes = headlines.json("show", article)["enclosures"]
    assert (episode["url"], episode["length"], episode["duration"]) == ("https://cdn.invalid/7.mp3", 38200000, 3730)
    assert (notes["type"], notes["length"]) == ("application/pdf", None)


def test_an_address_in_a_plain_text_is_a_link(headlines, site):
    items = [{"id": "1", "title": "Knots", "content_text": "The rope: https://shop.invalid/rope."}]
    site.routes["/feed"] = json.dumps({"version": "https://jsonfeed.org/version/1.1", "items": items})
    headlines.run("add", site.url("/feed"))
    assert "\n[1] https://shop.invalid/rope\n" in headlines.run("show", headlines.json("list")[0]["id"]).stdout


def test_a_flat_list_of_subscriptions_has_its_folders_in_category(headlines, tmp_path):
    outlines = [
        f'<outline xmlUrl="http://a.invalid/" category="{name}"/>' for name in ("/News/Canals,/Daily", "Boats", "")
    ]
    (tmp_path / "list.opml").write_text(f"<opml><body>{''.join(outlines)}</body></opml>")
    assert [feed["folder"] for feed in headlines.json("inspect", "opml", tmp_path / "list.opml")] == [
        "Canals",
        "Boats",
        None,
    ]
