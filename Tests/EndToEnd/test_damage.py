"""Damaged libraries. TANDEM_DAMAGES says how many seeded kinds are tried, and TANDEM_SEED replays one."""

import os
import random
import shutil
import sqlite3
import traceback
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from feeds import JPEG, opml, rss
from loopback import Site
from program import Program
from stored import assert_sound, indexed_ranks, owned, query, spoil_table

PAGE_SIZE = 16384
SEEDS = range(int(os.environ.get("TANDEM_DAMAGES", "200")))
SEEDS = [int(os.environ["TANDEM_SEED"])] if "TANDEM_SEED" in os.environ else SEEDS


def said(result):
    return result.stdout + result.stderr


def test_a_library_with_its_end_cut_off_names_repair_and_gives_everything_back(reader):
    before = reader.json("list")
    file = reader.data / "library.sqlite"
    cut = file.read_bytes()[:-PAGE_SIZE]
    file.write_bytes(cut)
    shutil.rmtree(reader.data / "snapshots", ignore_errors=True)
    assert "headlines repair" in said(reader.run("list", status=1))
    assert "library.damaged-1.sqlite" in said(reader.run("repair"))
    assert reader.json("list") == reader.json("search", "summary") == before
    assert (reader.data / "library.damaged-1.sqlite").read_bytes() == cut


def test_an_empty_file_does_not_become_a_new_library(reader):
    before = owned(reader)
    file = reader.data / "library.sqlite"
    file.write_bytes(b"")
    assert "headlines repair" in said(reader.run("mute", "word", "advert", status=1))
    assert file.read_bytes() == b""
    report = said(reader.run("repair"))
    assert "1 feed, 1 starred article" in report
    assert owned(reader) == before


def test_a_missing_file_does_not_become_a_new_library(reader):
    before = owned(reader)
    (reader.data / "library.sqlite").unlink()
    assert "headlines repair" in said(reader.run("refresh", status=1))
    reader.run("repair")
    assert owned(reader) == before


def test_a_repair_keeps_read_marks_and_prunes_nothing_by_settings_that_are_lost(reader):
    reader.run("settings", "keep-read", "forever")
    reader.run("read-all")
    before = reader.json("list")
    shutil.rmtree(reader.data / "snapshots")
    spoil_table(reader.data / "library.sqlite", "preferences")
    assert "Lost: your settings" in said(reader.run("repair"))
    assert reader.json("list") == before
    assert reader.json("settings")["keep-read"] == "forever"


def test_once_damage_is_found_no_later_command_writes(reader):
    article = reader.json("list")[1]["id"]
    file = reader.data / "library.sqlite"
    spoil_table(file, "bodies")
    damaged = file.read_bytes()
    assert "headlines repair" in said(reader.run("show", article, status=1))
    for command in (["settings", "country", "gb"], ["read", article], ["refresh", "--force"]):
        assert "headlines repair" in said(reader.run(*command, status=1))
    assert file.read_bytes() == damaged
    assert "/feed" in reader.run("export").stdout


def test_repair_reports_what_was_lost_and_the_next_refresh_brings_it_back(reader):
    before = [(a["title"], a["starred"]) for a in reader.json("list")]
    spoil_table(reader.data / "library.sqlite", "articles")
    report = said(reader.run("repair"))
    assert "1 starred article" in report
    assert "Lost: 1 article (0 starred)" in report
    reader.run("refresh")
    assert [(a["title"], a["starred"]) for a in reader.json("list")] == before


def test_repair_leaves_a_sound_library_as_it_is_though_its_snapshot_has_another_star(reader):
    query(reader.data / "library.sqlite", "UPDATE articles SET isStarred = 0")
    before = (reader.data / "library.sqlite").read_bytes()
    assert "is sound" in said(reader.run("repair"))
    assert (reader.data / "library.sqlite").read_bytes() == before


@pytest.mark.parametrize("table", ["search_data", "search_idx", "searchQueue", "searchWords", "totals"])
def test_the_search_index_and_the_total_are_rebuilt_with_no_error(reader, site, table):
    spoil_table(reader.data / "library.sqlite", table)
    site.routes["/feed"] = rss(["Three", "Two", "One"])
    assert reader.run("refresh", "--force").stderr == ""
    assert [article["title"] for article in reader.json("search", "summ")] == ["Three", "Two", "One"]
    assert query(reader.data / "library.sqlite", "SELECT unread FROM totals") == [(3,)]
    assert_sound(reader.data / "library.sqlite")


@pytest.mark.parametrize("command", ["repair", "restore"])
def test_a_search_index_that_is_garbled_within_sound_pages_is_rebuilt(reader, tmp_path, command):
    file = reader.data / "library.sqlite"
    query(file, "UPDATE search_data SET block = zeroblob(length(block)) WHERE id > 10")
    reader.run("backup", tmp_path / "backup")
    reader.run(*["repair"] if command == "repair" else ["restore", tmp_path / "backup"])
    query(file, "INSERT INTO search (search) VALUES ('integrity-check')")
    assert len(reader.json("search", "summary")) == 2


def test_wrong_counts_are_put_right_by_a_refresh(reader):
    query(reader.data / "library.sqlite", "UPDATE feeds SET unread = 40")
    reader.run("refresh", "--force")
    assert [feed["unread"] for feed in reader.json("feeds")] == [2]


def test_the_search_index_of_contacts_is_rebuilt_with_no_error(contacts):
    contacts.run("--sample", "sync", "--max", 20)
    person = contacts.json("--sample", "list")[0]
    spoil_table(contacts.data / "sample/contacts.sqlite", "peopleSearch_data")
    assert person in contacts.json("--sample", "search", person["name"])


@pytest.mark.parametrize(
    "damage",
    [lambda file: spoil_table(file, "images"), lambda file: file.write_bytes(b""), lambda file: file.unlink()],
    ids=["a page", "emptied", "deleted"],
)
def test_the_picture_index_is_rebuilt_and_no_picture_is_fetched_again(headlines, site, damage):
    def item(name):
        return rss([name], name=name, body=f"<img src='{site.url(f'/{name}.jpg')}'>" + "Words. " * 300)

    site.routes = {"/old": item("old"), "/new": item("new"), "*": JPEG}
    headlines.run("add", site.url("/old"))
    headlines.run("download")
    damage(headlines.data / "pictures/index.sqlite")
    headlines.run("add", site.url("/new"))
    assert headlines.run("download").stderr == ""
    assert [request.path for request in site.requests if ".jpg" in request.path] == ["/old.jpg", "/new.jpg"]
    pictures_and_icon = 3
    assert query(headlines.data / "pictures/index.sqlite", "SELECT count(*) FROM images") == [(pictures_and_icon,)]


# Seeded damage


class Specimen:
    """A library whose last subscriptions and stars came after its snapshot, and a log from earlier in its life."""

    def __init__(self, folder):
        self.reader = Program("headlines", folder / "library")
        self.file = self.reader.data / "library.sqlite"
        site = Site()
        site.routes["*"] = self.feed
        self.grow(site, folder, range(8))
        with closing(sqlite3.connect(self.file)) as holder:
            holder.execute("SELECT count(*) FROM feeds")
            self.grow(site, folder, range(8, 12))
            self.stale_log = self.file.with_name("library.sqlite-wal").read_bytes()
        self.grow(site, folder, range(12, 16))
        self.in_snapshot = owned(self.reader)
        shutil.copytree(self.reader.data / "snapshots", folder / "snapshots")
        self.grow(site, folder, range(16, 20))
        site.stop()
        self.in_file = owned(self.reader)
        shutil.rmtree(self.reader.data / "snapshots")
        shutil.copytree(folder / "snapshots", self.reader.data / "snapshots")

    @staticmethod
    def feed(request):
        number = int(request.path[5:])
        # Some bodies run over several pages.
        body = "A summary of the day. " * (1500 if number % 7 == 0 else 20)
        return rss([f"Story {story}" for story in range(30)], name=f"f{number}", body=body)

    def grow(self, site, folder, numbers):
        (folder / "feeds.opml").write_text(opml([site.url(f"/feed{number}") for number in numbers]))
        self.reader.run("import", folder / "feeds.opml")
        self.reader.run("refresh")
        ids = sorted(article["id"] for article in self.reader.json("list", "--limit", 1000))
        chance = random.Random(numbers.start)
        self.reader.run("star", *chance.sample(ids, 12))
        self.reader.run("read", *chance.sample(ids, 40))


def cut(content, chance):
    return content[: chance.randrange(len(content))]


def overwrite_pages(content, chance):
    """With zeros, noise or another page, whole or in part. Half of the choices fall among the first, vital pages."""
    content = bytearray(content)
    count = len(content) // PAGE_SIZE
    for _ in range(chance.choice([1, 1, 2, 5, 20])):
        size = chance.choice([PAGE_SIZE, PAGE_SIZE, 4096, 512])
        start = chance.randrange(chance.choice([45, count])) * PAGE_SIZE + chance.randrange(0, PAGE_SIZE, size)
        other = chance.randrange(count) * PAGE_SIZE
        content[start : start + size] = chance.choice([bytes(size), chance.randbytes(size), content[other:][:size]])
    return bytes(content)


def held_by(damaged, sound, file):
    """The subscriptions, stars and read marks on the pages that are as they were, by SQLite's own map of them."""
    held = []
    for table, condition in [("feeds", "isSubscribed"), ("articles", "isStarred"), ("articles", "readAt")]:
        rows = iter(query(file, f"SELECT url, {condition} FROM {table} ORDER BY id"))
        leaves = query(
            file, "SELECT pageno, ncell FROM dbstat WHERE name = ? AND pagetype = 'leaf' ORDER BY path", table
        )
        held.append(set())
        for number, row_count in leaves:
            page = slice((number - 1) * PAGE_SIZE, number * PAGE_SIZE)
            on_page = [next(rows) for _ in range(row_count)]
            if damaged[page] == sound[page]:
                held[-1] |= {url for url, is_owned in on_page if is_owned}
    return held


def damage_and_repair(specimen, seed, folder):
    chance = random.Random(seed)
    reader = Program("headlines", folder)
    shutil.copytree(specimen.reader.data, folder)
    file = folder / "library.sqlite"
    sound = file.read_bytes()
    harms = [[cut], [overwrite_pages], [overwrite_pages, cut], [], [overwrite_pages]][seed % 5]
    damaged = sound
    for harm in harms:
        damaged = harm(damaged, chance)
    held_feeds, held_stars, held_read = held_by(damaged, sound, file)
    file.write_bytes(damaged)
    has_stale_log = seed % 5 >= 3
    if has_stale_log:
        log = specimen.stale_log
        file.with_name("library.sqlite-wal").write_bytes(chance.choice([log, cut(log, chance), cut(log, chance)]))

    reader.run("repair")

    assert_sound(file)
    query(file, "INSERT INTO search (search) VALUES ('integrity-check')")
    feeds, stars = owned(reader)
    assert specimen.in_snapshot[0] | held_feeds <= feeds
    # The scheme of a feed whose own row is lost is a guess.
    assert {address.replace("https:", "http:") for address in feeds} <= specimen.in_file[0]
    assert specimen.in_snapshot[1] | held_stars <= stars <= specimen.in_file[1]
    if not has_stale_log:
        assert held_read <= {url for (url,) in query(file, "SELECT url FROM articles WHERE readAt")}
    assert query(file, "SELECT sum(unread) FROM feeds") == query(file, "SELECT sum(readAt IS NULL) FROM articles")
    assert indexed_ranks(file) == query(file, "SELECT rank FROM articles ORDER BY 1")
    shutil.rmtree(folder)


def test_repair_keeps_every_subscription_and_star_that_the_file_or_the_snapshot_held(tmp_path):
    specimen = Specimen(tmp_path)
    assert all(earlier < later for earlier, later in zip(specimen.in_snapshot, specimen.in_file, strict=True))

    def failure(seed):
        try:
            damage_and_repair(specimen, seed, tmp_path / f"seed{seed}")
        except (AssertionError, sqlite3.Error) as error:
            return f"TANDEM_SEED={seed}: {''.join(traceback.format_exception(error))[-900:]}"

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        failures = list(filter(None, pool.map(failure, SEEDS)))
    assert not failures, "\n".join(failures)
