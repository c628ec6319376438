"""`headlines top` against a NewsAPI server on loopback."""

import threading

import pytest
from feeds import news, news_error
from loopback import Reply

KEY = "k3y-that-must-not-show"
TOP = "/v2/top-headlines"


@pytest.fixture
def reader(headlines, site):
    headlines.env |= {"NEWSAPI_KEY": KEY, "NEWSAPI_URL": site.url("/v2")}
    site.routes[TOP] = news("Ferry returns", "Mill saved")
    return headlines


def titles(articles):
    return [article["title"] for article in articles]


def test_articles_have_the_contracts_shape_and_the_key_travels_in_a_header(reader, site):
    site.routes[TOP]["articles"] += [{"title": "[Removed]", "url": "https://removed.com"}, 17]
    articles = reader.json("top", "--category", "Science", "--country", "GB")
    assert articles[0] | {"id": ""} == {
        "id": "",
        "title": "Ferry returns",
        "url": "https://example.com/Ferry-returns",
        "published": "2024-08-10T00:52:11Z",
        "source": "Wire",
        "author": None,
        "summary": "About Ferry returns.",
        "read": False,
        "starred": False,
    }
    assert len(articles) == 2
    assert reader.json("show", articles[0]["id"])["text"].endswith("The text of Ferry returns…")
    (request,) = site.requests
    assert (request.query["category"], request.query["country"]) == ("science", "gb")
    assert request.headers["X-Api-Key"] == KEY
    assert KEY not in str(request.query)
    assert not any(KEY.encode() in file.read_bytes() for file in reader.data.rglob("*") if file.is_file())


def test_a_category_stays_fresh_unless_forced_and_keeps_its_marks(reader, site):
    first = reader.json("top")
    reader.run("star", first[0]["id"])
    reader.run("top")
    assert len(site.requests) == 1
    again = reader.json("top", "--force")
    assert len(site.requests) == 2
    assert again == [first[0] | {"starred": True}, first[1]]


def test_the_current_lead_comes_first_and_a_link_is_one_article(reader, site):
    reader.run("top")
    site.routes[TOP] = news("Mill saved", "Late news", "Mill saved")
    site.routes[TOP]["articles"][0]["title"] = "Mill bought"
    assert "Mill bought" in reader.run("top", "--force").stdout
    assert titles(reader.json("top")) == ["Mill bought", "Late news", "Ferry returns"]


def test_stored_headlines_print_before_a_slow_reply_arrives(reader, site):
    reader.run("top")
    printed = threading.Event()
    site.routes[TOP] = lambda _: news("Late news") if printed.wait(60) else Reply(status=500)
    process = reader.start("top", "--force")
    assert "Ferry returns" in process.stdout.readline()
    printed.set()
    assert "Late news" in process.stdout.read()
    assert process.wait() == 0


def test_with_the_server_gone_stored_headlines_print_with_a_notice(reader, site):
    reader.run("top")
    site.stop()
    result = reader.run("top", "--force")
    assert "Ferry returns" in result.stdout
    assert "could not be reached" in result.stderr
    reader.run("top", "--category", "sports", status=1)


def test_each_failure_has_its_own_message_and_changes_nothing(reader, site):
    before = reader.json("top")
    failures = {
        "did not accept the key": Reply(news_error("apiKeyInvalid") | {"message": KEY}, 401),
        "plan": Reply(news_error("parameterInvalid"), 426),
        "rate limit": Reply(news_error("rateLimited"), 429),
        "has a problem": Reply(news_error("aCodeFromTheFuture"), 500),
        "web page": Reply("<html><body>Gateway</body></html>"),
        "cut off": Reply('{"status":"ok","articles":[{"ti', headers={"Content-Length": 900, "Connection": "close"}),
    }
    for words, reply in failures.items():
        site.routes[TOP] = reply
        message = reader.run("top", "--force", "--verbose").stderr
        assert [known for known in failures if known in message] == [words]
        assert KEY not in message
        assert reader.json("top", "--offline") == before


def test_the_result_cap_ends_the_list_quietly(reader, site):
    def page(request):
        number = int(request.query["page"])
        capped = Reply(news_error("maximumResultsReached"), 426)
        return news(*(f"Story {number} {index}" for index in range(20)), total=900) if number < 3 else capped

    site.routes[TOP] = page
    result = reader.run("top", "--limit", 100)
    assert (len(result.stdout.splitlines()), result.stderr) == (40, "")


def test_newsapis_own_search_is_asked_only_on_request(reader, site):
    site.routes["/v2/everything"] = news("Far away")
    reader.run("top")
    assert titles(reader.json("search", "ferry")) == ["Ferry returns"]
    assert len(site.requests) == 1
    assert titles(reader.json("search", "C++ & far", "--newsapi")) == ["Far away"]
    assert site.requests[-1].query["q"] == "C++ & far"


def test_with_no_key_and_no_feeds_the_reader_says_how_to_get_each(headlines):
    for message in (headlines.run("top", status=1).stderr, headlines.run("list").stderr):
        assert "NEWSAPI_KEY" in message
        assert "headlines add" in message


def test_the_sample_needs_no_key_and_has_a_library_of_its_own(headlines):
    assert all(article["source"].startswith("Sample") for article in headlines.json("--sample", "top"))
    assert len(headlines.json("--sample", "feeds")) == 3
    assert headlines.json("list") == []


def test_search_results_stay_out_of_unread_until_they_are_headlines(reader, site):
    site.routes["/v2/everything"] = news("Ferry returns", "Old tram")
    assert titles(reader.json("search", "ferry", "--newsapi")) == ["Ferry returns", "Old tram"]
    assert reader.json("list", "--unread") == []
    reader.run("top")
    assert sorted(titles(reader.json("list", "--unread"))) == ["Ferry returns", "Mill saved"]


def test_a_short_page_in_mid_list_does_not_end_it(reader, site):
    site.routes[TOP] = lambda request: news(*[f"Story {request.query['page']} {n}" for n in range(18)], total=36)
    assert len(reader.json("top", "--limit", 100)) == 36
