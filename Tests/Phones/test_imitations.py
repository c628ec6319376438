"""The engine under what a phone does to it: suspension, small stacks, and other versions of SQLite."""

import os
import resource
import signal
import subprocess
import threading
import time

import pytest
from browser import wait_for
from conda import with_conda
from feeds import opml, rss
from program import BIN

SWIFT_TESTS = BIN / "TandemPackageTests.xctest"


def run_swift_tests(pattern, **options):
    command = [SWIFT_TESTS, "--testing-library", "swift-testing", "--no-parallel", "--filter", pattern]
    result = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, **options)
    assert result.returncode == 0, result.stdout[-5000:]


def test_a_minute_of_suspension_in_mid_refresh_blames_no_feed(headlines, site, other_site, tmp_path):
    """Some feeds have been stored, some are being fetched, and some wait for their host's turn."""
    is_awake = threading.Event()
    other_site.routes["*"] = lambda request: rss([request.path])
    site.routes["*"] = lambda request: is_awake.wait() and rss([request.path])
    addresses = [other_site.url(f"/quick{n}") for n in range(5)] + [site.url(f"/slow{n}") for n in range(10)]
    (tmp_path / "feeds.opml").write_text(opml(addresses))
    headlines.run("import", tmp_path / "feeds.opml")

    process = headlines.start("refresh")
    try:
        wait_for(lambda: len(site.requests) == 6 and len(headlines.json("list")) == 5, "the quick feeds")
        process.send_signal(signal.SIGSTOP)
        time.sleep(60)
        process.send_signal(signal.SIGCONT)
        wait_for(lambda: len(site.requests) == 12 or process.poll() is not None, "the second requests")
    finally:
        process.send_signal(signal.SIGCONT)
        is_awake.set()
    assert "Refreshed 15 feeds" in process.communicate()[0]
    assert [feed["error"] for feed in headlines.json("feeds")] == [None] * 15


def test_the_parsers_fit_in_the_stack_of_an_iphones_thread():
    def shrink_stacks():
        resource.setrlimit(resource.RLIMIT_STACK, (512 << 10, 512 << 10))

    run_swift_tests("HeadlinesMarkupTests|HeadlinesFeedsTests", preexec_fn=shrink_stacks)


@pytest.mark.parametrize("version", ["3.43.2", "3.50.4"], ids=["iOS 17", "Android"])
def test_the_library_works_on_a_phones_sqlite(version):
    prefix = with_conda(f"libsqlite={version}", "--prefix").strip()
    environment = os.environ | {"LD_PRELOAD": f"{prefix}/lib/libsqlite3.so.0"}
    linked = subprocess.run(["ldd", SWIFT_TESTS], env=environment, capture_output=True, text=True, check=True).stdout
    assert [line for line in linked.splitlines() if "libsqlite3" in line and prefix not in line] == []
    suites = "TandemDatabaseTests|ReleasedMigrationTests|QueryPlanTests|UpkeepTests|RefreshTests|PhoneTests"
    run_swift_tests(suites, env=environment)
