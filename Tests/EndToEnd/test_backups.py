"""Backups, restores and snapshots, and what `serve` leaves behind."""

import re
import shutil
import signal
import sqlite3
import subprocess
from contextlib import closing

import pytest
from browser import at_both_sizes, wait_for
from feeds import rss
from program import BIN, ROOT, Program
from stored import assert_sound, owned, query, spoil_table
from tab import Tab


def star_in_the_browser(reader, server, title):
    (article,) = [article for article in reader.json("list") if article["title"] == title]
    Tab(server, f"/article/{article['id']}").click("Star")
    wait_for(lambda: article["url"] in owned(reader)[1], "the star")


def files(folder):
    return {file.name: file.read_bytes() for file in folder.glob("*.sqlite")}


def test_ctrl_c_leaves_one_whole_file_with_the_stars_made_in_the_browser(reader, serve, tmp_path):
    server = serve(reader)
    star_in_the_browser(reader, server, "One")
    server.stop()
    shutil.copy(reader.data / "library.sqlite", tmp_path / "copy.sqlite")
    assert query(tmp_path / "copy.sqlite", "SELECT count(*) FROM articles WHERE isStarred") == [(2,)]
    assert list(reader.data.rglob("*-wal")) == []


@pytest.mark.parametrize("name", ["contacts", "kittens"])
def test_ctrl_c_closes_the_databases_of_the_examples(name, serve, tmp_path):
    program = Program(name, tmp_path / name)
    server = serve(program, "--sample")
    Tab(server).see('class="row')
    server.stop()
    assert list(program.data.rglob("*-wal")) == []


def test_ctrl_c_ends_serve_while_its_write_waits_for_another_program(reader, serve):
    server = serve(reader)
    tab = Tab(server, f"/article/{reader.json('list')[1]['id']}")
    tab.see("One")
    with closing(sqlite3.connect(reader.data / "library.sqlite", isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        tab.click("Star")
        tab.settle()
        server.stop()
    assert_sound(reader.data / "library.sqlite")


def test_a_backup_made_while_serving_has_the_stars_and_restores_elsewhere(reader, serve, tmp_path):
    star_in_the_browser(reader, serve(reader), "One")
    backup = tmp_path / "my backup?#%.sqlite"
    assert "1 feed and 2 articles, 2 of them starred" in reader.run("backup", backup).stdout
    other = Program("headlines", tmp_path / "other")
    other.run("restore", backup)
    assert other.json("list") == reader.json("list")
    assert other.json("search", "summary") == reader.json("list")


def test_a_backup_replaces_an_earlier_one_and_no_other_file(reader, tmp_path):
    reader.run("backup", tmp_path / "backup")
    reader.run("star", reader.json("list")[1]["id"])
    reader.run("backup", tmp_path / "backup")
    assert query(tmp_path / "backup", "SELECT count(*) FROM articles WHERE isStarred") == [(2,)]
    (tmp_path / "thesis").write_text("Chapter one")
    for name, words in [
        ("thesis", "is not an earlier backup"),
        ("headlines", "is a folder"),
        ("nowhere/backup", "folder that does not exist"),
        ("headlines/library.sqlite", "is the database itself"),
    ]:
        assert words in reader.run("backup", tmp_path / name, status=1).stderr
    assert (tmp_path / "thesis").read_text() == "Chapter one"


def test_restoring_is_refused_while_the_library_is_in_use_and_keeps_what_it_replaces(reader, serve, tmp_path):
    reader.run("backup", tmp_path / "backup")
    backed_up = owned(reader)
    server = serve(reader)
    star_in_the_browser(reader, server, "One")
    later = owned(reader)
    assert "is in use" in reader.run("restore", tmp_path / "backup", status=1).stderr
    assert "is in use" in reader.run("repair", status=1).stderr
    assert owned(reader) == later
    server.stop()

    kept = re.search(r"kept as (\S+)\.\n", reader.run("restore", tmp_path / "backup").stdout)[1]
    assert owned(reader) == backed_up
    reader.run("restore", kept)
    assert owned(reader) == later


def test_a_copy_that_is_damaged_foreign_or_newer_is_refused_and_changes_nothing(reader, contacts, tmp_path):
    for name in ("cut", "spoilt", "newer"):
        reader.run("backup", tmp_path / name)
    (tmp_path / "cut").write_bytes((tmp_path / "cut").read_bytes()[:-100])
    spoil_table(tmp_path / "spoilt", "bodies")
    query(tmp_path / "newer", "INSERT INTO tandemMigrations VALUES ('from the future')")
    (tmp_path / "empty").touch()
    (tmp_path / "text").write_text("<opml/>" * 1000)
    contacts.run("--sample", "sync", "--max", 3)
    before = files(reader.data)
    for name, words in [
        ("cut", "is damaged"),
        ("spoilt", "is damaged"),
        ("text", "is not a backup"),
        ("empty", "is not a backup"),
        ("contacts/sample/contacts.sqlite", "is not a backup of this app"),
        ("newer", "newer version"),
        ("absent", "could not be read"),
    ]:
        assert words in reader.run("restore", tmp_path / name, status=1).stderr, name
    assert files(reader.data) == before


@pytest.mark.parametrize("by_hand", [False, True], ids=["restore", "cp"])
def test_a_backup_is_not_mixed_with_the_log_that_a_killed_serve_left(reader, site, tmp_path, by_hand):
    reader.run("backup", tmp_path / "backup")
    before = reader.json("list")
    process = reader.start("serve", "--port", 0)
    process.stdout.readline()
    site.routes["/feed"] = rss([f"Story {number}" for number in range(300)], name="Other", body="text " * 200)
    wait_for((reader.data / "library.sqlite-wal").exists, "serve to open the library")
    reader.run("refresh", "--force")
    process.send_signal(signal.SIGKILL)
    process.communicate()
    assert (reader.data / "library.sqlite-wal").stat().st_size > 0
    if by_hand:
        shutil.copy(tmp_path / "backup", reader.data / "library.sqlite")
    else:
        reader.run("restore", tmp_path / "backup")
    assert reader.json("list") == before
    assert_sound(reader.data / "library.sqlite")


def test_a_password_goes_to_no_other_server_after_a_restore(headlines, site, other_site, tmp_path):
    site.routes["/feed"] = other_site.routes["/feed"] = rss(["One"])
    stranger = Program("headlines", tmp_path / "stranger")
    stranger.run("add", other_site.url("/feed"), "--user", "them", input="theirs\n")
    stranger.run("backup", tmp_path / "backup")
    headlines.run("add", site.url("/feed"), "--user", "me", input="mine\n")
    assert b"mine" not in (tmp_path / "backup").read_bytes()
    headlines.run("restore", tmp_path / "backup")
    other_site.requests.clear()
    headlines.run("refresh", "--force", status=None)
    assert [request.headers["Authorization"] for request in other_site.requests] == [None]


def test_snapshots_are_few_and_the_newest_restores_all_that_cannot_be_fetched_again(reader, site, tmp_path):
    reader.run("move", site.url("/feed"), "Coast")
    reader.run("settings", "keep-read", 45)
    reader.run("read", reader.json("list")[1]["id"])
    for word in "abcdef":
        reader.run("mute", "word", word * 3)
    snapshots = sorted(reader.data.glob("snapshots/*"), key=lambda file: int(re.search(r"\d+", file.name)[0]))
    assert 1 <= len(snapshots) <= 4
    assert query(snapshots[-1], "SELECT title FROM articles") == [("Two",)]

    other = Program("headlines", tmp_path / "other")
    other.run("restore", snapshots[-1])
    other.run("refresh")
    for command in ("feeds", "mute", "settings"):
        assert other.json(command) == reader.json(command)
    assert [(a["title"], a["read"], a["starred"]) for a in other.json("list")] == [
        ("Two", False, True),
        ("One", True, False),
    ]


def test_read_marks_bring_a_snapshot_when_there_are_25(headlines, site):
    site.routes["/feed"] = rss([f"Story {number}" for number in range(30)])
    headlines.run("add", site.url("/feed"))
    articles = [article["id"] for article in headlines.json("list")]
    before = set(headlines.data.glob("snapshots/*"))
    headlines.run("read", *articles[:24])
    assert set(headlines.data.glob("snapshots/*")) == before
    headlines.run("read", articles[24])
    (snapshot,) = set(headlines.data.glob("snapshots/*")) - before
    assert query(snapshot, "SELECT count(*) FROM tombstones") == [(25,)]


@at_both_sizes
def test_settings_save_a_backup_restore_it_and_refuse_another_file(browser, serve, reader, tmp_path):
    folder = tmp_path / "downloads"
    browser.driver.execute_cdp_cmd("Browser.setDownloadBehavior", {"behavior": "allow", "downloadPath": str(folder)})
    before = owned(reader)
    browser.open(serve(reader).origin + "/starred/settings")
    browser.click("Make a backup")
    browser.click("Save")
    (saved,) = browser.until(lambda: list(folder.glob("Headlines-*.sqlite")), "the download")
    browser.check_accessibility()
    reader.run("unstar", reader.json("list")[0]["id"])

    (tmp_path / "notes.txt").write_text("Not a backup. " * 100)
    for file, words in [(tmp_path / "notes.txt", "Nothing was changed"), (saved, "Restored 1 feed")]:
        browser.type("[data-upload]", str(file))
        browser.see("Replace this library")
        browser.click("Restore")
        browser.see(words)
    assert owned(reader) == before
    browser.click("Done")
    browser.until(lambda: browser.rows() == ["Two"])


def test_settings_repair_a_damaged_library(browser, serve, reader):
    before = owned(reader)
    spoil_table(reader.data / "library.sqlite", "articles")
    browser.open(serve(reader).origin + "/starred")
    browser.see("choose Repair in Settings")
    browser.click("Settings")
    browser.click("Repair")
    browser.see("Repaired the library")
    browser.click("Done")
    browser.click("Try again")
    browser.until(lambda: browser.rows() == ["Two"])
    assert owned(reader) == before


def test_the_manual_is_followed_word_for_word(reader, serve, tmp_path):
    """Each command runs in a shell as it is printed, and must answer as printed, numbers and the home folder aside."""
    section = re.search(r"(?ms)^## Backups and repair\n(.*?)^## ", (ROOT / "docs/headlines.md").read_text())[1]
    back_up, restore, repair, from_snapshot = re.findall(r"(?ms)^```console\n(.*?)^```", section)
    env = reader.env | {"PATH": f"{BIN}:/usr/bin:/bin"}
    home = tmp_path / ".local/share/headlines"
    shutil.copytree(reader.data, home)
    reader = Program("headlines", home)

    def general(text):
        text = " ".join(text.replace(str(tmp_path), "/home/you").split())
        return re.sub(r"[\d,]*\d( (feed|article)s?)?", r"N\2", text)

    def follow(block):
        for command, answer in re.findall(r"(?m)^\$ (.*)\n((?:(?!\$ ).*\n)*)", block):
            result = subprocess.run(["sh", "-c", f"{command} 2>&1"], env=env, capture_output=True, text=True)
            assert general(result.stdout) == general(answer), command

    server = serve(reader)
    star_in_the_browser(reader, server, "One")
    wanted = owned(reader)
    follow(back_up)
    server.stop()
    reader.run("unstar", *[article["id"] for article in reader.json("list")])
    follow(restore)
    assert owned(reader) == wanted

    spoil_table(home / "library.sqlite", "feeds")
    follow(repair)
    assert owned(reader) == wanted

    (home / "library.sqlite").unlink()
    follow(from_snapshot)
    assert owned(reader) == wanted
