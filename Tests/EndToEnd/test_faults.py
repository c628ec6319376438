"""A disk that fills, a folder that is read-only, an unfit system, and many processes on one library."""

import json
import os
import resource
import shutil
import signal
import sqlite3
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path

import pytest
from feeds import JPEG, opml, rss
from program import ROOT, Program


def file_size_limit(size):
    """Options for `run` under which no file can grow past `size`."""

    def limit():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))

    return {"preexec_fn": limit}


@contextmanager
def read_only(reader):
    """Gives the reader as one who can write nothing in its folder, even if the tests run as root."""
    without_privilege = ["/usr/bin/setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"]
    subprocess.run(["chmod", "-R", "a-w", reader.data], check=True)
    try:
        yield reader.under(*without_privilege) if os.geteuid() == 0 else reader
    finally:
        subprocess.run(["chmod", "-R", "u+w", reader.data], check=True)


@pytest.fixture(params=["closed", "killed", "format 1"])
def stored(request, reader, tmp_path):
    """A library with a starred article: closed properly, with a commit still in its log, or in need of an upgrade."""
    copy = Program("headlines", tmp_path / "copy")
    if request.param == "format 1":
        shutil.copytree(ROOT / "Tests/Fixtures/libraries/1/library", copy.data)
        return copy
    with closing(sqlite3.connect(reader.data / "library.sqlite")) as holder:
        if request.param == "killed":
            reader.run("unstar", reader.json("list")[0]["id"])
            holder.execute("SELECT count(*) FROM feeds").fetchall()
            reader.run("star", reader.json("list")[0]["id"])
        shutil.copytree(reader.data, copy.data, ignore=shutil.ignore_patterns("*-shm"))
    return copy


@pytest.fixture(scope="module")
def faults(tmp_path_factory):
    library = tmp_path_factory.mktemp("faults") / "faults.so"
    subprocess.run(
        ["clang", "-shared", "-fPIC", "-o", library, Path(__file__).with_name("system_faults.c")], check=True
    )
    return str(library)


def assert_reads_and_exports(reader, **options):
    def answer(*command):
        return reader.run("--offline", *command, **options).stdout

    starred = json.loads(answer("--json", "list", "--starred"))[0]
    assert starred["title"] in answer("show", starred["id"])
    assert starred["title"] in answer("search", starred["title"])
    assert "xmlUrl" in answer("export")


def test_reading_and_exporting_work_on_a_full_disk(stored):
    assert_reads_and_exports(stored, **file_size_limit(0))


def test_reading_exporting_and_backing_up_work_in_a_read_only_folder(stored, tmp_path):
    with read_only(stored) as guest:
        assert_reads_and_exports(guest)
        guest.run("backup", tmp_path / "backup")
    other = Program("headlines", tmp_path / "other")
    other.run("restore", tmp_path / "backup")
    assert other.json("list") == stored.json("list")


def test_a_disk_that_takes_no_more_is_named_and_loses_nothing(reader, site):
    before = reader.json("list")
    site.routes["/feed"] = rss([f"Story {number}" for number in range(300)], name="Other", body="text " * 1000)
    assert "disk is full" in reader.run("refresh", "--force", status=1, **file_size_limit(1_000_000)).stderr
    assert reader.json("list") == before
    reader.run("refresh", "--force")
    assert len(reader.json("list", "--limit", 1000)) == 302


def test_a_read_only_folder_is_named_and_loses_nothing(reader):
    before = reader.json("list")
    with read_only(reader) as guest:
        assert "Check the permissions" in guest.run("read", before[0]["id"], status=1).stderr
    assert reader.json("list") == before


def test_a_damaged_or_newer_library_is_named_and_left_as_it_is(reader):
    file = reader.data / "library.sqlite"
    with closing(sqlite3.connect(file)) as db, db:
        db.execute("INSERT INTO tandemMigrations VALUES ('from the future')")
    for content, words in ((file.read_bytes(), "newer version"), (b"not a database" * 500, "damaged")):
        file.write_bytes(content)
        assert words in reader.run("refresh", "--force", status=1).stderr
        assert file.read_bytes() == content


def test_what_is_stored_is_for_its_owner_alone(headlines, site, tmp_path):
    site.routes = {"/feed": rss(["One"], body="<img src='/one.jpg'>", site=site.url()), "/one.jpg": JPEG}
    headlines.run("add", site.url("/feed?token=sesame"), umask=0o022)
    headlines.run("download", umask=0o022)
    headlines.run("backup", tmp_path / "backup", umask=0o022, status=None)
    assert headlines.data.stat().st_mode & 0o077 == 0
    databases = [tmp_path / "backup", *headlines.data.rglob("*.sqlite")]
    assert [file for file in databases if file.stat().st_mode & 0o077] == []


def test_an_sqlite_that_is_too_old_is_named_before_anything_is_written(headlines, faults):
    old = headlines.under(LD_PRELOAD=faults, FAULT_SQLITE_VERSION="3034001")
    assert "3.35" in old.run("feeds", status=1).stderr
    assert list(headlines.data.rglob("*.sqlite")) == []


def test_the_wait_for_another_writer_is_measured_by_the_clock(reader, faults):
    hasty = reader.under("/usr/bin/timeout", 45, LD_PRELOAD=faults, FAULT_CLOCK_SPEED="40")
    with closing(sqlite3.connect(reader.data / "library.sqlite", isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "for over a minute" in hasty.run("mute", "word", "advert", status=1).stderr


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
