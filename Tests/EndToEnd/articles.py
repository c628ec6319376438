"""A feed of one article on a loopback site, and what Headlines makes of it."""

import struct
import zlib
from xml.sax.saxutils import escape

NAMESPACES = 'xmlns:media="http://search.yahoo.com/mrss/" xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd"'
TEASER = "The canal trust will drain the upper lock in March to mend its gates."
STORY = f"""<p>{TEASER} The work, which was put off twice, should take six weeks, if the weather holds.</p>
<p>Boats that are moored above the lock must leave by February, or else stay where they are until it is done.</p>
<p>The gates, of oak, were hung forty years ago, and the trust says that they have lasted better than most.</p>
<p>Anglers will be asked to help move the fish, as they did last time, when a pike escaped down the towpath.</p>"""


def png(width=320, height=120):
    def chunk(name, data):
        return struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))

    rows = b"".join(b"\0" + bytes([40, 90 + row % 120, 160]) * width for row in range(height))
    header = struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b"")


def feed(site, body, extra="", title="Lock to be drained"):
    item = f"<title>{escape(title)}</title><link>{site.url('/story')}</link><description>{escape(body)}</description>"
    return (
        f'<rss version="2.0" {NAMESPACES}><channel><title>Canal News</title><item>{item}{extra}</item></channel></rss>'
    )


def page(body, head="", title="Lock to be drained"):
    return f"<!doctype html><title>{title}</title>{head}<body>{body}"


def subscribe(headlines, site, body, extra="", **options):
    """Returns the article's ID."""
    site.routes["/feed.xml"] = feed(site, body, extra, **options)
    headlines.run("add", site.url("/feed.xml"))
    return headlines.json("list")[0]["id"]


def download(headlines, site, body, extra="", **pages):
    """The article as JSON, once its page is saved. Any other address is a picture."""
    site.routes |= {"*": png()} | {"/" + path.replace("_", "/"): reply for path, reply in pages.items()}
    article = subscribe(headlines, site, body, extra)
    headlines.run("download", status=None)
    return headlines.json("show", article)
