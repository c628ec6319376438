"""Headlines and newsboat, each on a scratch library, run as whole processes."""

import copy
import json
import os
import shutil
import sqlite3
import subprocess
import time
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Words = Sequence[str | Path]


@dataclass
class Run:
    seconds: float
    cpu_seconds: float
    peak_mib: float
    written_mb: float


def wall_seconds(command: Words) -> float:
    start = time.perf_counter()
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


def measure(command: Words, watch: Callable[[float], bool] = lambda _: False) -> Run:
    """Calls `watch` with the time so far, every 20 ms until it returns False.

    GNU time takes the figures, since a child of this process would inherit its peak memory.
    """
    start = time.perf_counter()
    timed = ["/usr/bin/time", "--format=%U %S %M %O", *command]
    with subprocess.Popen(timed, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True) as process:
        while watch(time.perf_counter() - start) and process.poll() is None:
            time.sleep(0.02)
        errors = process.communicate()[1]
    seconds = time.perf_counter() - start
    if process.returncode:
        raise RuntimeError(f"{command[0]} failed: {errors}")
    user, system, kib, blocks = map(float, errors.split()[-4:])
    return Run(seconds, user + system, kib / 1024, blocks * 512 / 1e6)


def json_from(command: Words) -> Any:
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)


def empty(folder: Path) -> Path:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    return folder


def count(file: Path, query: str) -> int:
    with closing(sqlite3.connect(file)) as db:
        return int(db.execute(query).fetchone()[0] or 0)


def change(file: Path, script: str) -> None:
    with closing(sqlite3.connect(file)) as db:
        db.executescript(script)


class Headlines:
    def __init__(self, program: Path, folder: Path, addresses: list[str]) -> None:
        self.folder = empty(folder)
        self.program = program
        self.addresses = addresses
        self.expected = 100 * len(addresses)
        self.first_shown = self.all_shown = float("inf")
        outlines = "".join(f'<outline xmlUrl="{address}"/>' for address in addresses)
        (folder / "feeds.opml").write_text(f"<opml><body>{outlines}</body></opml>")
        wall_seconds([*self.command, "import", folder / "feeds.opml"])

    @property
    def command(self) -> Words:
        return [self.program, "--data", self.folder]

    @property
    def file(self) -> Path:
        return self.folder / "library.sqlite"

    @property
    def megabytes(self) -> float:
        """With its log, if one is left."""
        return sum(file.stat().st_size for file in self.folder.glob("library.sqlite*")) / 1e6

    def copied_to(self, folder: Path) -> "Headlines":
        other = copy.copy(self)
        other.folder = empty(folder)
        shutil.copytree(self.folder, folder, dirs_exist_ok=True)
        # Or the next commit would wait for the copy to reach the disk.
        os.sync()
        return other

    def first_refresh(self) -> Run:
        """Also notes when another process could read the first articles, and all of them."""
        file = self.file

        def watch(seconds: float) -> bool:
            stored = count(file, "SELECT max(id) FROM articles")
            self.first_shown = min(self.first_shown, seconds if stored else float("inf"))
            self.all_shown = seconds
            return stored < self.expected

        run = measure([*self.command, "refresh"], watch)
        assert count(file, "SELECT count(*) FROM articles") == self.expected
        assert count(file, "SELECT count(*) FROM searchQueue") == 0
        return run

    def refresh(self) -> Run:
        return measure([*self.command, "refresh", "--force"])


class Newsboat:
    def __init__(self, folder: Path, addresses: list[str]) -> None:
        self.cache = empty(folder) / "cache.db"
        self.expected = 100 * len(addresses)
        (folder / "urls").write_text("\n".join(addresses))
        (folder / "config").write_text("reload-threads 8\n")
        self.command: Words = [
            "env",
            f"HOME={folder}",
            "newsboat",
            "-u",
            folder / "urls",
            "-C",
            folder / "config",
            "-c",
            self.cache,
        ]

    def prime(self) -> bytes:
        """An empty cache that has the statistics of a full one. Without them, newsboat picks poor query plans."""
        self.refresh()
        with closing(sqlite3.connect(self.cache)) as db:
            db.executescript("ANALYZE; DELETE FROM rss_item; DELETE FROM rss_feed; VACUUM")
        return self.cache.read_bytes()

    def first_refresh(self) -> Run:
        run = self.refresh()
        assert count(self.cache, "SELECT count(*) FROM rss_item") == self.expected
        return run

    def refresh(self) -> Run:
        return measure([*self.command, "-x", "reload"])
