"""A disk that fills, a folder that is read-only, a damaged file, and many processes on one library."""

import os
import resource
import signal
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from feeds import opml, rss


@pytest.fixture
def reader(headlines, site):
    site.routes["/feed"] = rss(["Two", "One"])
    headlines.run("add", site.url("/feed"))
    headlines.run("star", headlines.json("list")[0]["id"])
    return headlines


def test_a_disk_that_takes_no_more_is_named_and_loses_nothing(reader, site):
    def limit_file_size():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (1_000_000, 1_000_000))

    before = reader.json("list")
    site.routes["/feed"] = rss([f"Story {number}" for number in range(300)], name="Other", body="text " * 1000)
    assert "disk is full" in reader.run("refresh", "--force", status=1, preexec_fn=limit_file_size).stderr
    assert reader.json("list") == before
    reader.run("refresh", "--force")
    assert len(reader.json("list", "--limit", 1000)) == 302


def test_a_read_only_folder_is_named_and_loses_nothing(reader):
    before = reader.json("list")
    if os.geteuid() == 0:
        reader.command = [
            "/usr/bin/setpriv",
            "--bounding-set=-dac_override",
            "--inh-caps=-dac_override",
            *reader.command,
        ]
    (reader.data / "library.sqlite").chmod(0o444)
    reader.data.chmod(0o555)
    assert "Check the permissions" in reader.run("read", before[0]["id"], status=1).stderr
    reader.data.chmod(0o755)
    (reader.data / "library.sqlite").chmod(0o644)
    assert reader.json("list") == before


def test_a_damaged_or_newer_library_is_named_and_left_as_it_is(reader):
    file = reader.data / "library.sqlite"
    with closing(sqlite3.connect(file)) as db, db:
        db.execute("INSERT INTO tandemMigrations VALUES ('from the future')")
    for content, words in ((file.read_bytes(), "newer version"), (b"not a database" * 500, "damaged")):
        file.write_bytes(content)
        assert words in reader.run("refresh", "--force", status=1).stderr
        assert file.read_bytes() == content


def test_commands_run_side_by_side_with_serve(reader, site, tmp_path):
    site.routes["*"] = lambda request: rss([f"Story {number}" for number in range(50)], name=request.path[1:])
    (tmp_path / "feeds.opml").write_text(opml([site.url(f"/many{number}") for number in range(20)]))
    reader.run("import", tmp_path / "feeds.opml")
    article = reader.json("list")[1]["id"]
    server = reader.start("serve", "--port", 0)
    try:
        assert "http://" in server.stdout.readline()
        commands = [["refresh", "--force"], ["star", article], ["search", "story"], ["list"], ["read", article]] * 4
        with ThreadPoolExecutor(8) as pool:
            assert {result.stderr for result in pool.map(lambda words: reader.run(*words), commands)} <= {
                "",
                "No stored article has all of those words.\n",
            }
    finally:
        server.terminate()
        assert server.wait() == 0
    assert len(reader.json("search", "story", "--limit", 5000)) == 1000
    assert len(reader.json("list", "--starred")) == 2


def test_many_processes_can_create_one_library_at_once(headlines):
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda number: headlines.run("mute", "word", f"word{number}"), range(8)))
    assert len(headlines.json("mute")) == 8
