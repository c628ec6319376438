"""The benchmarks' feeds: 100 articles each, with about 2 KB of escaped HTML from a Zipf vocabulary."""

import itertools
import random
from email.utils import formatdate
from pathlib import Path
from xml.sax.saxutils import escape

ARTICLES_PER_FEED = 100
VOCABULARY_SIZE = 30_000
NEWEST = 1_730_000_000
SPAN_SECONDS = 100 * 86_400
LETTERS = "etaoinshrdlcumwfgypbvkjxqz"
LETTER_WEIGHTS = [127, 91, 82, 75, 70, 67, 63, 61, 60, 43, 40, 28, 28, 24, 24, 22, 20, 20, 19, 15, 10, 8, 2, 2, 1, 1]
PICTURE = b"\xff\xd8\xff\xe0" + bytes(50_000)


def vocabulary() -> list[str]:
    """Distinct words of three to ten letters, the commonest first."""
    chance = random.Random(0)
    words: dict[str, None] = {}
    while len(words) < VOCABULARY_SIZE:
        words["".join(chance.choices(LETTERS, LETTER_WEIGHTS, k=chance.randint(3, 10)))] = None
    return list(words)


def feed(number: int, words: list[str], weights: list[float]) -> str:
    chance = random.Random(number)

    def text(count: int) -> str:
        return " ".join(chance.choices(words, cum_weights=weights, k=count))

    site = f"https://site{number}.example"
    items = []
    for index, age in enumerate(sorted(chance.sample(range(SPAN_SECONDS), ARTICLES_PER_FEED))):
        link = f'<a href="{site}/{text(1)}">{text(3)}</a>'
        body = (
            f"<p>{text(64)}</p><p>{text(32)} {link} {text(32)}</p><p><em>{text(4)}</em> {text(60)}</p><p>{text(60)}</p>"
        )
        items.append(
            f"<item><title>{text(7)}</title><link>{site}/{index}</link><guid>{site}/{index}</guid>"
            f"<pubDate>{formatdate(NEWEST - age, usegmt=True)}</pubDate>"
            f"<description>{escape(body)}</description></item>\n"
        )
    head = f"<title>Feed {number}</title><link>{site}</link><description>Invented.</description>"
    channel = f"<channel>{head}\n{''.join(items)}</channel>"
    return f'<?xml version="1.0" encoding="UTF-8"?>\n<rss version="2.0">{channel}</rss>\n'


def gallery(count: int, site: str) -> str:
    """A feed whose articles are whole, and have one picture each."""
    items = []
    for number in range(count):
        body = f'<img src="{site}/pictures/{number}"><p>{"A sentence of a picture story. " * 70}</p>'
        items.append(f"<item><title>Picture {number}</title><description>{escape(body)}</description></item>")
    head = f"<title>Gallery</title><image><url>{site}/pictures/icon</url></image>"
    return f'<rss version="2.0"><channel>{head}{"".join(items)}</channel></rss>'


def write_feeds(folder: Path, count: int) -> list[Path]:
    """The same files every time, so those that exist are kept."""
    folder.mkdir(parents=True, exist_ok=True)
    words = vocabulary()
    weights = list(itertools.accumulate(1 / rank for rank in range(1, len(words) + 1)))
    files = [folder / f"{number}.xml" for number in range(count)]
    for number, file in enumerate(files):
        if not file.exists():
            file.with_suffix(".part").write_text(feed(number, words, weights))
            file.with_suffix(".part").rename(file)
    return files
