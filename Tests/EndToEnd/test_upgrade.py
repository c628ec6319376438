"""Upgrading a large released library: it shows its steps, and a kill or a full disk loses nothing."""

import shutil
import sqlite3
import time
from contextlib import closing

import pytest
from program import ROOT, on_terminal
from stored import assert_sound, query
from test_faults import file_size_limit

COPIES = 4000


@pytest.fixture
def released(headlines):
    """Format 1, with many more copies of one article."""
    shutil.copytree(ROOT / "Tests/Fixtures/libraries/1/library", headlines.data)
    headlines.command.append("--offline")
    with closing(sqlite3.connect(headlines.data / "library.sqlite")) as db, db:
        db.executescript(f"""
            CREATE TEMP TABLE copies AS
            WITH RECURSIVE numbers (n) AS (VALUES (1) UNION SELECT n + 1 FROM numbers LIMIT {COPIES})
            SELECT n, articles.* FROM numbers, articles WHERE id = 2;
            UPDATE copies SET id = 100 + n, rank = rank - 1024 * n, story = NULL, isStarred = n % 100 = 0;
            ALTER TABLE copies DROP COLUMN n;
            INSERT INTO articles SELECT * FROM copies;
            INSERT INTO bodies SELECT id, 1, NULL, 'Puffins ' || hex(randomblob(1000)), NULL FROM copies;
            INSERT INTO search (rowid, text) SELECT rank, html FROM copies JOIN bodies ON articleID = id;
            """)
    return headlines


def contents(headlines):
    columns = "id, rank, readAt, isStarred, title, html, page"
    return query(headlines.data / "library.sqlite", f"SELECT {columns} FROM articles JOIN bodies ON articleID = id")


def assert_upgraded_whole(headlines, before):
    assert len(headlines.json("search", "puffins", "--limit", 10_000)) == COPIES
    assert contents(headlines) == before
    assert query(headlines.data / "library.sqlite", "PRAGMA auto_vacuum") == [(2,)]
    assert_sound(headlines.data / "library.sqlite")


def test_an_upgrade_shows_its_progress_and_leaves_a_smaller_file(released):
    before, size = contents(released), (released.data / "library.sqlite").stat().st_size
    seen = on_terminal(released, "search", "puffins", "--limit", "1", TERM="xterm")
    assert "Upgrading the library" in seen
    assert "Indexing" in seen
    assert_upgraded_whole(released, before)
    assert (released.data / "library.sqlite").stat().st_size < size


def test_an_upgrade_that_is_killed_again_and_again_loses_nothing(released):
    before = contents(released)
    for delay in range(40, 700, 45):
        process = released.start("search", "puffins")
        time.sleep(delay / 1000)
        process.kill()
        process.communicate()
    assert_upgraded_whole(released, before)


@pytest.mark.parametrize("limit", [50_000, 400_000, 5_000_000])
def test_an_upgrade_on_a_disk_that_fills_loses_nothing(released, limit):
    before = contents(released)
    assert "Tide tables" in released.run("list", **file_size_limit(limit)).stdout
    assert_upgraded_whole(released, before)


def test_search_says_so_if_a_full_disk_leaves_it_no_index(released):
    released.run("list")
    assert (
        "search index has yet to be made"
        in released.run("search", "puffins", status=1, **file_size_limit(50_000)).stderr
    )


def test_signing_out_leaves_no_text_of_the_account_in_the_file(headlines):
    shutil.copytree(ROOT / "Tests/Fixtures/libraries/1/account", headlines.data)
    headlines.command.append("--offline")
    headlines.run("search", "the")
    file = headlines.data / "library.sqlite"
    texts = query(file, "SELECT html FROM bodies JOIN articles ON id = articleID WHERE remoteID NOTNULL")
    assert any(text.encode() in file.read_bytes() for (text,) in texts)
    headlines.run("logout", "--force")
    assert not any(text.encode() in file.read_bytes() for (text,) in texts)
