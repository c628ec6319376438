"""Works `serve` at 50 actions a second beside refreshes, for TANDEM_STRESS_SECONDS (10). TANDEM_SEED picks them."""

import itertools
import os
import random
import re
import statistics
import threading
import time
from pathlib import Path

from feeds import opml
from newsstand import item, rss
from stored import assert_sound, query
from tab import Tab

SECONDS = int(os.environ.get("TANDEM_STRESS_SECONDS", "10"))
RATE = 50
# The heap takes about this long to reach its working size.
WARM_UP_SECONDS = 120


def megabytes(server):
    return int(re.search(r"RssAnon:\s*(\d+)", Path(f"/proc/{server.process.pid}/status").read_text())[1]) / 1024


def act_at_random(tab, chance, article_ids):
    article = f"/article/{chance.choice(article_ids)}"
    links = ["/unread", "/starred", "/today", "/feeds", "/today/settings", "/search", article, "/unread" + article]
    buttons = [button for word in ("Star", "Read", "efresh", "Next") for button in tab.buttons(word)]
    if buttons and chance.random() < 0.5:
        tab.act("send", **chance.choice(buttons))
    else:
        tab.act("open", link=chance.choice(links))


def test_serve_keeps_answering_and_its_memory_stays_flat(headlines, site, serve, tmp_path):
    editions = itertools.count()

    def feed(request):
        """The same articles each time, with one of them edited. A new word each time would make the index grow."""
        edition = next(editions) % 7
        bodies = [f"Some text, edition {edition if number == 0 else 0}." for number in range(20)]
        stories = [item(f"Story {n}", f"https://example.com{request.path}/{n}", bodies[n], n) for n in range(20)]
        return rss(request.path, *stories)

    site.routes["*"] = feed
    (tmp_path / "feeds.opml").write_text(opml([site.url(f"/feed{number}") for number in range(10)]))
    headlines.run("import", tmp_path / "feeds.opml")
    headlines.run("refresh")
    article_ids = [article["id"] for article in headlines.json("list", "--limit", 1000)]
    server = serve(headlines)
    tabs = [Tab(server, "/unread") for _ in range(3)]

    is_over, refreshes = threading.Event(), []

    def keep_refreshing():
        while not is_over.wait(2):
            refreshes.append(headlines.run("refresh", "--force", status=None).returncode)

    refresher = threading.Thread(target=keep_refreshing, daemon=True)
    refresher.start()
    chance, memory, start = random.Random(int(os.environ.get("TANDEM_SEED", "1"))), [], time.monotonic()
    for number in range(SECONDS * RATE):
        time.sleep(max(0, start + number / RATE - time.monotonic()))
        act_at_random(chance.choice(tabs), chance, article_ids)
        if number % RATE == 0:
            memory.append(megabytes(server))
    rate = SECONDS * RATE / (time.monotonic() - start)
    is_over.set()
    refresher.join()
    for tab in tabs:
        tab.settle()
    server.stop()

    assert set(refreshes) == {0}
    file = headlines.data / "library.sqlite"
    assert_sound(file)
    assert query(file, "SELECT count(*), sum(isStarred) > 0 FROM articles") == [(200, 1)]
    minutes = [round(statistics.median(memory[second : second + 60]), 1) for second in range(0, SECONDS, 60)]
    print(f"{rate:.1f} actions a second, {next(editions)} feeds fetched, MiB by minute: {minutes}")
    warm = minutes[WARM_UP_SECONDS // 60 :]
    if len(warm) > 1:
        assert warm[-1] <= warm[0] * 1.1
