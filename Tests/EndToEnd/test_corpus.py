"""Real feeds, OPML files and pages, kept outside the repository."""

import json
import subprocess
import sys

import pytest
from program import BIN, CORPUS

pytestmark = pytest.mark.skipif(not CORPUS.is_dir(), reason="the corpus folder is not beside the repository")


def test_the_corpus_scores_pass():
    score = subprocess.run(
        [sys.executable, CORPUS.parent / "tools/score_corpus.py", BIN / "headlines"], capture_output=True, text=True
    )
    assert score.returncode == 0, score.stdout


def test_every_real_feed_can_be_added_refreshed_listed_and_shown(headlines, site):
    expected = json.loads((CORPUS / "feeds/expected.json").read_text())
    for name in expected:
        site.routes[f"/{name}"] = (CORPUS / "feeds" / name).read_bytes()
        headlines.run("add", site.url(f"/{name}"))
    before = headlines.json("list", "--limit", 100_000)
    # A changed byte makes the reader match every item again.
    site.routes = {path: body + b"\n" for path, body in site.routes.items()}
    assert "106 feeds: 0 new articles" in headlines.run("refresh", "--force").stdout
    assert headlines.json("list", "--limit", 100_000) == before
    for name, feed in expected.items():
        articles = headlines.json("list", "--feed", site.url(f"/{name}"), "--limit", 1000)
        assert {item["title"] for item in feed["items"] if item.get("title")} <= {a["title"] for a in articles}, name
        for article in articles[:1]:
            assert headlines.run("--offline", "show", article["id"]).stdout.strip()
