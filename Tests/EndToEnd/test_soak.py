"""Kills the real program at random moments. TANDEM_KILLS says how often, and TANDEM_SOAK_SEED picks the moments."""

import itertools
import os
import random
import shutil
import sqlite3
import subprocess
import time
from contextlib import closing

from feeds import JPEG, opml, rss
from program import Program
from stored import indexed_ranks, query

KILLS = int(os.environ.get("TANDEM_KILLS", "20"))
SEED = int(os.environ.get("TANDEM_SOAK_SEED", "1"))
KILLS_PER_LIBRARY = 20
PAGE = "<article><img src='/picture{}'>" + "<p>A summary, and then the whole of the story, at length.</p>" * 30


def check(reader, stars, subscriptions):
    file = reader.data / "library.sqlite"
    # A copy is checked, so that it is the program that has to recover the original.
    copy = reader.data.parent / "copy"
    shutil.rmtree(copy, ignore_errors=True)
    if file.exists():
        shutil.copytree(reader.data, copy)
        for database in copy.rglob("*.sqlite"):
            with closing(sqlite3.connect(database)) as db:
                assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
                assert db.execute("PRAGMA foreign_key_check").fetchall() == []
    articles = reader.json("list", "--limit", 1_000_000)
    feeds = reader.json("feeds")
    assert reader.json("search", "summary", "--limit", 1_000_000) == articles
    assert stars <= {article["id"] for article in articles if article["starred"]}
    assert subscriptions <= {feed["url"] for feed in feeds}
    assert sum(feed["unread"] for feed in feeds) == sum(not article["read"] for article in articles)
    assert len({article["url"] for article in articles}) == len(articles)
    with closing(sqlite3.connect(file)) as db:
        db.execute("INSERT INTO search (search) VALUES ('integrity-check')")
    assert indexed_ranks(file) == query(file, "SELECT rank FROM articles ORDER BY 1")
    return articles


def test_nothing_acknowledged_is_lost_to_sigkill(site, tmp_path):
    chance, numbers, edition = random.Random(SEED), itertools.count(), [0]

    def answer(request):
        if request.path.startswith("/picture"):
            return JPEG
        if not request.path.startswith("/feed"):
            return PAGE.format(request.path)
        titles = [f"Story {number} v{edition[0] % 2 * number % 3}" for number in range(10 + edition[0], 0, -1)]
        return rss(titles, name=request.path.replace("/feed", "f"), site=site.url())

    def import_more():
        addresses = [site.url(f"/feed{next(numbers)}") for _ in range(4)]
        (tmp_path / "feeds.opml").write_text(opml(addresses))
        return ["import", tmp_path / "feeds.opml"], set(addresses)

    site.routes["*"] = answer
    spans = {"migration": 0.15, "import": 0.15, "refresh": 0.4, "download": 0.8}
    kills = 0
    while kills < KILLS:
        reader = Program("headlines", tmp_path / f"library{kills}")
        stars, subscriptions, edition[0] = set(), set(), 0
        for work in itertools.islice(itertools.cycle(spans), KILLS_PER_LIBRARY):
            edition[0] += 1
            for attempt in itertools.count():
                # Migrations run when a library is created.
                target = Program("headlines", tmp_path / f"new{next(numbers)}") if work == "migration" else reader
                words, added = import_more() if work in ("migration", "import") else ([work], set())
                process = target.start(*words, *["--force"][: work == "refresh"], stdout=subprocess.DEVNULL)
                time.sleep(chance.uniform(0, spans[work]))
                process.kill()
                errors = process.communicate()[1]
                if process.returncode == -9:
                    break
                assert process.returncode == 0, errors
                subscriptions |= added if target is reader else set()
                # It finished first, so the next kill comes sooner.
                spans[work] *= 0.9
                assert attempt < 100
            spans[work] *= 1.05
            kills += 1
            articles = check(target, *((stars, subscriptions) if target is reader else (set(), set())))
            if work == "import":
                words, added = import_more()
                reader.run(*words)
                subscriptions |= added
            elif work == "refresh":
                reader.run("refresh", "--force")
            elif articles and target is reader:
                stars.add(star := chance.choice(articles)["id"])
                reader.run("star", star)
