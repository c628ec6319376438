"""Measures Tandem and its peers in turn, on the same input, and prints medians and ratios as a Markdown table."""

import argparse
import subprocess
import sys
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from statistics import median, quantiles

from keys import press_keys
from readers import Headlines, Newsboat, Words, empty, json_from, measure, wall_seconds
from upkeep import download_everything, prune, remove_most_feeds, save_starred_pictures
from workload import vocabulary, write_feeds

HERE = Path(__file__).resolve().parent
FEEDS = 200


class Bench:
    def __init__(self, programs: Path, work: Path, port: int, rounds: int) -> None:
        self.headlines, self.probe = programs / "headlines", programs / "probe"
        self.work, self.site, self.rounds = work, f"http://127.0.0.1:{port}", rounds
        self.samples: dict[str, list[float]] = defaultdict(list)
        self.missed = 0
        self.libraries: dict[str, Headlines] = {}

    def addresses(self, kind: str = "tagged", count: int = FEEDS) -> list[str]:
        return [f"{self.site}/{kind}/{number}.xml" for number in range(count)]

    def note(self, name: str, value: float) -> None:
        self.samples[name].append(value)

    def row(self, title: str, ours: str, peer: str, target: float | None = None, unit: str = "ms") -> None:
        first, second = (median(self.samples[name]) * (1000 if unit == "ms" else 1) for name in (ours, peer))
        holds = target is None or first / second <= target
        self.missed += not holds
        verdict = "" if target is None else f"{target:g}" + ("" if holds else " **missed**")
        figures = [f"{value:,.{0 if value >= 100 else 1 if value >= 1 else 3}f} {unit}" for value in (first, second)]
        print(
            f"| {title} | {figures[0]} | {peer.split(':')[0]} {figures[1]} | {first / second:.2f} | {verdict} |",
            flush=True,
        )

    def sizes(self) -> None:
        library = self.headlines.with_name("libHeadlinesJNI.so")
        self.note("limit: size", 25)
        for title, file in (("`headlines`", self.headlines), ("Headlines' JNI library", library)):
            self.note(title, stripped_megabytes(file, self.work))
            self.row(f"{title}, stripped, with the runtime", title, "limit: size", 1, "MB")

    def parsing(self) -> None:
        files = write_feeds(self.work / "feeds", FEEDS)
        peer: Words = [sys.executable, HERE / "parse_peer.py"]
        parsers: dict[str, Words] = {"ours": [self.probe, "parse"], "fastfeedparser": [*peer, "fastfeedparser"]}
        for turn in range(self.rounds * 2):
            # feedparser is too slow to run more than once.
            for name, command in (parsers | ({} if turn else {"feedparser": [*peer, "feedparser"]})).items():
                result = json_from([*command, *files])
                assert result["items"] == 100 * FEEDS
                self.note(name, result["seconds"])
            self.note("xmllint", measure(["xmllint", "--noout", *files]).cpu_seconds)
        title = f"Parse {sum(file.stat().st_size for file in files) / 1e6:.0f} MB of feeds, CPU time"
        for name, target in (("fastfeedparser", 1.5), ("xmllint", None), ("feedparser", None)):
            self.row(title, "ours", name, target)

    def refreshing(self) -> None:
        primed = Newsboat(self.work / "newsboat", self.addresses()).prime()
        for _ in range(self.rounds):
            for kind in ("plain", "tagged"):
                ours = Headlines(self.headlines, self.work / "headlines", self.addresses(kind))
                theirs = Newsboat(self.work / "newsboat", self.addresses(kind))
                theirs.cache.write_bytes(primed)
                for name, reader in (("ours", ours), ("newsboat", theirs)):
                    run = reader.first_refresh()
                    self.note(f"{name}: first", run.seconds)
                    self.note(f"{name}: memory", run.peak_mib)
                    self.note(f"{name}: {kind}", reader.refresh().seconds)
                self.note("library", ours.megabytes)
                self.note("first shown", ours.first_shown)
                self.note("all shown", ours.all_shown)
                for _ in range(3):
                    self.note("ours: list", wall_seconds([*ours.command, "list"]))
                    self.note("newsboat: list", wall_seconds([*theirs.command, "-x", "print-unread"]))
        self.note("limit: memory", 70)
        self.note("feeds", sum(file.stat().st_size for file in write_feeds(self.work / "feeds", FEEDS)) / 1e6)
        self.row("First refresh, search index included", "ours: first", "newsboat: first", 0.6)
        self.row("First refresh, until every article is readable", "all shown", "newsboat: first", 0.6)
        self.row("First refresh, until the first feeds show", "first shown", "newsboat: first")
        self.row("Refresh, all 304", "ours: tagged", "newsboat: tagged", 0.04)
        self.row("Refresh, unchanged, no validators", "ours: plain", "newsboat: plain", 0.05)
        self.row("Cold `list`, against `print-unread`", "ours: list", "newsboat: list", 0.04)
        self.row("Peak memory of a first refresh", "ours: memory", "limit: memory", 1, "MiB")
        self.row("Peak memory of a first refresh", "ours: memory", "newsboat: memory", unit="MiB")
        self.row("The library, with its search index", "library", "feeds", 1.9, "MB")

    def full_libraries(self) -> dict[str, Headlines]:
        """One of each size, filled by the first part that asks."""
        if not self.libraries:
            write_feeds(self.work / "feeds", 10 * FEEDS)
            for size, count in (("usual size", FEEDS), ("ten times", 10 * FEEDS)):
                self.libraries[size] = Headlines(self.headlines, self.work / size, self.addresses(count=count))
                run = self.libraries[size].first_refresh()
                self.note(f"{size}: memory", run.peak_mib)
                self.note(f"{size}: written", run.written_mb)
        return self.libraries

    def upkeep(self) -> None:
        libraries = self.full_libraries()
        self.row(
            "Ten times the size: written by a first refresh", "ten times: written", "usual size: written", 13, "MB"
        )
        for size, library in libraries.items():
            seconds, slowest_star = prune(library.copied_to(self.work / "copy"), self.probe)
            self.note(f"{size}: prune", seconds)
            self.note(f"{size}: star", slowest_star)
        self.note("limit: star", 0.2)
        self.row("Ten times the size: pruning", "ten times: prune", "usual size: prune", 13)
        self.row("The slowest star while 200,000 articles are pruned", "ten times: star", "limit: star", 1)

        self.note("before: file", libraries["usual size"].megabytes)
        while_undoable, later = remove_most_feeds(libraries["usual size"].copied_to(self.work / "copy"))
        self.note("while undoable", while_undoable)
        self.note("a week later", later)
        title = "The file after removing nine feeds in ten"
        self.row(f"{title}, while that can be undone", "while undoable", "before: file", unit="MB")
        self.row(f"{title}, a week later", "a week later", "before: file", 0.25, "MB")

    def downloading(self) -> None:
        libraries = {size: full.copied_to(self.work / f"{size} copy") for size, full in self.full_libraries().items()}
        for library in libraries.values():
            download_everything(library, self.site)
        for _ in range(self.rounds * 3):
            for size, library in libraries.items():
                self.note(f"{size}: download", wall_seconds([*library.command, "download"]))
        self.row(
            "Ten times the size: `download` with nothing to do", "ten times: download", "usual size: download", 1.5
        )
        for _ in range(self.rounds):
            for name, articles in (("a tenth: pictures", 100), ("all: pictures", 1000)):
                self.note(name, save_starred_pictures(self.headlines, self.work / "copy", self.site, articles))
        self.row("Saving pictures for 1,000 starred articles", "all: pictures", "a tenth: pictures", 12)

    def keys(self) -> None:
        for size, library in self.full_libraries().items():
            keys = press_keys(library.command, count=100)
            self.samples[f"{size}: paint"] = [key.seconds_to_paint for key in keys]
            self.samples[f"{size}: server"] = [key.server_seconds for key in keys]
            self.samples[f"{size}: bytes"] = [key.bytes_beside_text / 1000 for key in keys]
            self.note(f"{size}: most bytes", max(self.samples[f"{size}: bytes"]))
        self.note("limit: bytes", 15)
        for size, feeds in (("usual size", "200"), ("ten times", "2,000")):
            self.row(f"A key with {feeds} feeds: sent beside the text", f"{size}: bytes", "limit: bytes", 1, "KB")
            self.row(f"A key with {feeds} feeds: the most of 100", f"{size}: most bytes", "limit: bytes", 1, "KB")
        self.row("A key with 2,000 feeds: until it is painted", "ten times: paint", "usual size: paint", 1.5)
        self.row("A key with 2,000 feeds: the server's CPU time", "ten times: server", "usual size: server", 1.5)

    def scaling(self) -> None:
        libraries = self.full_libraries()
        self.row("Ten times the size: peak memory", "ten times: memory", "usual size: memory", 1.5, "MiB")
        words = vocabulary()
        queries = {
            "`list`": ["list"],
            "unread counts": ["counts"],
            "search, rare word": ["search", next(word for word in words[5000:] if len(word) > 6)],
            "search, common word": ["search", words[0]],
            "search, two letters": ["search", words[0][:2]],
            "mark one read": ["mark"],
            "a page 90% down": ["deep"],
        }
        for title, (name, *rest) in queries.items():
            for _ in range(self.rounds * 3):
                for size, library in libraries.items():
                    probe: Words = [self.probe, "query", library.folder, name]
                    self.note(f"{size}: {title} cold", wall_seconds([*probe, "1", *rest]))
                    self.note(f"{size}: {title} warm", json_from([*probe, "30", *rest]))
            for mode, label, target in (("cold", "new process", 1.5), ("warm", "open library", None)):
                self.row(
                    f"Ten times the size: {title}, {label}",
                    f"ten times: {title} {mode}",
                    f"usual size: {title} {mode}",
                    target,
                )

    def records(self) -> None:
        for _ in range(self.rounds * 2):
            for name, seconds in json_from([self.probe, "records", empty(self.work / "records")]).items():
                action, way = name.split()
                self.note(f"{'C API' if way == 'C' else way}: {action}", seconds)
        for action, way, target in (
            ("insert", "Codable", 1.4),
            ("fetch", "Codable", 1.5),
            ("insert", "direct", 1.5),
            ("fetch", "direct", 1.3),
        ):
            self.row(f"{action.title()} 100,000 records, {way}", f"{way}: {action}", f"C API: {action}", target)

    def tables(self) -> None:
        folders = {size: empty(self.work / f"table {size}") for size in ("a tenth", "whole")}
        for size, rows in (("a tenth", "10000"), ("whole", "100000")):
            subprocess.run([self.probe, "fill", folders[size], rows], check=True)
        for _ in range(self.rounds * 6):
            for size, folder in folders.items():
                self.note(f"{size}: cold page", wall_seconds([self.probe, "page", folder, "1"]))
                self.note(f"{size}: warm page", json_from([self.probe, "page", folder, "30"]))
        for mode, label in (("cold", "new process"), ("warm", "open database")):
            title = f"First page of 100,000 synced rows with 1,000 waiting edits, {label}"
            self.row(title, f"whole: {mode} page", f"a tenth: {mode} page", 1.5)

    def intents(self) -> None:
        for _ in range(self.rounds):
            library = Headlines(self.headlines, self.work / "headlines", self.addresses())
            self.note("intents", quantiles(json_from([self.probe, "intents", library.folder]), n=100)[98])
        self.note("limit: intents", 0.008)
        self.row("Intents during a first refresh, 99th percentile", "intents", "limit: intents", 1)


def stripped_megabytes(file: Path, work: Path) -> float:
    subprocess.run(["strip", "-o", work / "stripped", file], check=True)
    return (work / "stripped").stat().st_size / 1e6


def main() -> int:
    in_order = (
        Bench.sizes,
        Bench.parsing,
        Bench.refreshing,
        Bench.scaling,
        Bench.upkeep,
        Bench.downloading,
        Bench.keys,
        Bench.records,
        Bench.tables,
        Bench.intents,
    )
    parts: dict[str, Callable[[Bench], None]] = {part.__name__: part for part in in_order}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("programs", type=Path, help="the folder with release builds of headlines and probe")
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(parts)}; all by default")
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_intermixed_args()
    work = HERE.parent / ".build/bench"
    write_feeds(work / "feeds", FEEDS)
    with subprocess.Popen([sys.executable, HERE / "server.py", work / "feeds"], stdout=subprocess.PIPE) as server:
        assert server.stdout
        try:
            bench = Bench(options.programs.resolve(), work, int(server.stdout.readline()), options.rounds)
            print("| Work | Tandem | Against | Ratio | At most |\n| --- | --- | --- | --- | --- |")
            for name in options.parts or parts:
                parts[name](bench)
        finally:
            server.terminate()
    print(f"\nTargets missed: {bench.missed}")
    return 1 if bench.missed else 0


if __name__ == "__main__":
    sys.exit(main())
