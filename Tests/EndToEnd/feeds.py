"""Invented feeds, pages and NewsAPI replies for loopback sites."""

from xml.sax.saxutils import escape, quoteattr

JPEG = b"\xff\xd8\xff\xe0" + bytes(2000)


def rss(titles, name="Example", site="https://example.com", body="A summary."):
    items = "".join(
        f"<item><title>{escape(title)}</title><link>{site}/{name}/{len(titles) - index}</link>"
        f"<pubDate>2024-03-05T{(len(titles) - index) // 60:02}:{(len(titles) - index) % 60:02}:00Z</pubDate>"
        f"<description>{escape(body)}</description></item>"
        for index, title in enumerate(titles)
    )
    return f'<rss version="2.0"><channel><title>{escape(name)}</title>{items}</channel></rss>'


def opml(addresses):
    outlines = "".join(f"<outline xmlUrl={quoteattr(address)}/>" for address in addresses)
    return f'<opml version="2.0"><body>{outlines}</body></opml>'


def news(*titles, total=None):
    articles = [
        {
            "source": {"id": None, "name": "Wire"},
            "author": None,
            "title": title,
            "description": f"About {title}.",
            "url": f"https://example.com/{title.replace(' ', '-')}",
            "urlToImage": None,
            "publishedAt": "2024-08-10T00:52:11.0025483Z",
            "content": f"The text of {title}… [+2829 chars]",
        }
        for title in titles
    ]
    return {"status": "ok", "totalResults": total or len(articles), "articles": articles}


def news_error(code):
    return {"status": "error", "code": code, "message": "The server's own words."}
