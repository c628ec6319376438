"""Looks into a library's files, and damages them, behind the program's back."""

import sqlite3
from contextlib import closing


def query(file, sql, *values):
    """Runs one statement, and commits it."""
    with closing(sqlite3.connect(file)) as db, db:
        return db.execute(sql, values).fetchall()


def assert_sound(file):
    assert query(file, "PRAGMA integrity_check") == [("ok",)]
    assert query(file, "PRAGMA foreign_key_check") == []


def indexed_ranks(file):
    """The articles that the search index has words of, in order."""
    with closing(sqlite3.connect(file)) as db:
        db.execute("CREATE VIRTUAL TABLE temp.held USING fts5vocab(main, search, instance)")
        return db.execute("SELECT DISTINCT doc FROM held ORDER BY 1").fetchall()


def overwrite(file, offset, content):
    with file.open("r+b") as opened:
        opened.seek(offset)
        opened.write(content)


def spoil_table(file, name):
    """Writes over the first page of a table or an index."""
    ((page_size,),) = query(file, "PRAGMA page_size")
    ((page,),) = query(file, "SELECT rootpage FROM sqlite_master WHERE name = ?", name)
    overwrite(file, (page - 1) * page_size, b"\xa5" * page_size)


def owned(reader):
    """The addresses of the subscriptions, and of the starred articles."""
    feeds = {feed["url"] for feed in reader.json("feeds")}
    stars = {article["url"] for article in reader.json("list", "--starred", "--limit", 10_000)}
    return feeds, stars
