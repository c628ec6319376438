"""Feeds, NewsAPI and pictures for the browser tests to read from a loopback site."""

from datetime import UTC, datetime, timedelta
from email.utils import format_datetime
from xml.sax.saxutils import escape

from loopback import Reply

NOW = datetime.now(UTC)
PICTURE = Reply(
    '<svg xmlns="http://www.w3.org/2000/svg" width="640" height="360"><circle cx="320" cy="180" r="99"/></svg>',
    headers={"Content-Type": "image/svg+xml"},
)


def item(title, link, body="Some text.", age=0):
    """`body` is HTML, and `age` is in minutes."""
    return (
        f"<item><title>{escape(title)}</title><link>{escape(link)}</link><description>{escape(body)}</description>"
        f"<pubDate>{format_datetime(NOW - timedelta(minutes=age))}</pubDate></item>"
    )


def rss(title, *items):
    return f'<rss version="2.0"><channel><title>{escape(title)}</title>{"".join(items)}</channel></rss>'


def open_newsapi(site, program, count=500):
    """Serves `count` stories a category, such as "Science story 7", and points `program` at them."""

    def page(request):
        category, size = request.query["category"], int(request.query["pageSize"])
        first = (int(request.query["page"]) - 1) * size
        articles = [
            {
                "source": {"name": "The Loopback Times"},
                "title": f"{category.title()} story {number}",
                "description": f"All about {category} matter {number}.",
                "url": site.url(f"/{category}/{number}"),
                "urlToImage": site.url(f"/picture/{category}/{number}"),
                "publishedAt": f"{NOW - timedelta(minutes=number):%Y-%m-%dT%H:%M:%SZ}",
            }
            for number in range(first, min(count, first + size))
        ]
        return {"status": "ok", "totalResults": count, "articles": articles}

    site.routes |= {"/v2/top-headlines": page, "*": PICTURE}
    program.env |= {"NEWSAPI_URL": site.url("/v2"), "NEWSAPI_KEY": "key"}
