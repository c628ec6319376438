"""Uses Tandem as a stranger does: from another package, by a git URL. Scripts/check-tutorial runs it."""

import os
import re
import shutil
import subprocess
import sys

import pytest
from browser import DESKTOP, Browser, Server, start_chromium
from loopback import Site
from program import ROOT, Program

NOT_SOURCE = shutil.ignore_patterns(".build", ".swiftpm", "Package.resolved", "Generated", "generated")


def run(*command, cwd, env=None):
    result = subprocess.run(command, cwd=cwd, env=env, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    assert result.returncode == 0, f"{command} failed:\n{result.stdout[-6000:]}"
    return result.stdout


def contents(folder):
    return {file.name: file.read_text() for file in folder.iterdir()}


@pytest.fixture(scope="module")
def git_url(tmp_path_factory):
    """A repository of the working tree as it is now, uncommitted changes included."""
    folder = tmp_path_factory.mktemp("remote") / "Tandem"
    for name in run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT).split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    for step in [("init", "-b", "main"), ("add", "--all"), ("commit", "-m", "Snapshot"), ("tag", "1.0.0")]:
        run(*git, *step, cwd=folder)
    return folder.as_uri()


def copy_package(source, folder, git_url):
    """It depends on a version, since SwiftPM allows a versioned package less, such as no unsafe flags."""
    shutil.copytree(source, folder, ignore=NOT_SOURCE)
    manifest = folder / "Package.swift"
    text, count = re.subn(r'name: "Tandem", path: "[./]+"', f'url: "{git_url}", from: "1.0.0"', manifest.read_text())
    assert count == 1
    manifest.write_text(text)
    return folder


@pytest.fixture
def api():
    site = Site()
    yield site
    site.stop()


@pytest.fixture(scope="module")
def tutorial(tmp_path_factory, git_url):
    """The tutorial's app, less all generated code, taken through the tutorial's commands."""
    folder = copy_package(ROOT / "Tutorial", tmp_path_factory.mktemp("tutorial") / "Repos", git_url)
    run("swift", "package", "resolve", cwd=folder)
    run(".build/checkouts/Tandem/Scripts/generate-client", "openapi.yaml", "Sources/ReposEngine/Generated", cwd=folder)
    assert "warning:" not in run("swift", "build", "--build-tests", cwd=folder)
    return folder


def test_the_openapi_script_writes_the_committed_client(tutorial):
    path = "Sources/ReposEngine/Generated"
    assert contents(tutorial / path) == contents(ROOT / "Tutorial" / path)


def test_the_tutorials_test_passes(tutorial):
    assert "theListPagesToItsEndAndLastsOffline() passed" in run("swift", "test", "--skip-build", cwd=tutorial)


def test_the_plugin_writes_the_committed_kotlin(tutorial):
    run(
        *("swift", "package", "--allow-writing-to-package-directory", "generate-kotlin", "--target", "ReposEngine"),
        *("--name", "Repos", "--package", "com.example.repos", "--output", "Android/generated"),
        cwd=tutorial,
    )
    assert contents(tutorial / "Android/generated") == contents(ROOT / "Tutorial/Android/generated")


def test_the_list_pages_in_a_browser_and_lasts_with_the_api_gone(tutorial, api, tmp_path):
    def page(request):
        size, number = int(request.query["per_page"]), int(request.query["page"])
        repos = [{"id": id, "name": f"repo-{id}", "description": None} for id in range(1, 76)]
        return repos[size * (number - 1) : size * number]

    api.routes["/orgs/swiftlang/repos"] = page
    program = Program(tutorial / ".build/debug/repos", tmp_path / "data")
    with start_chromium() as driver:
        browser = Browser(driver, DESKTOP)
        for is_online in [True, False]:
            server = Server(program, "--api", api.url())
            try:
                browser.open(server.address)
                browser.scroll_to_row("repo-75")
                if not is_online:
                    browser.press("r")
                    browser.see("Try again")
                assert browser.rows()[-40:] == [f"repo-{id}" for id in range(36, 76)]
            finally:
                server.stop()
            api.stop()
    assert [request.query["page"] for request in api.requests] == ["1", "2", "3"]


@pytest.mark.skipif(sys.platform != "linux", reason="It reads the binary with readelf.")
def test_a_lean_package_needs_no_libxml2_libmicrohttpd_or_jdk(git_url, api, tmp_path):
    folder = copy_package(ROOT / "Tests/Outside/Lean", tmp_path / "Lean", git_url)
    # SwiftPM adds the system's folders to any search path, so the two files are hidden behind ones that cannot be used.
    hidden = tmp_path / "pkgconfig"
    hidden.mkdir()
    for name in ["libxml-2.0", "libmicrohttpd"]:
        (hidden / f"{name}.pc").write_text(f"Name: {name}\nRequires: absent\nLibs: -labsent\n")
    env = {name: value for name, value in os.environ.items() if name not in ("JAVA_HOME", "CPATH")}
    env |= {"PKG_CONFIG_LIBDIR": str(hidden), "PKG_CONFIG_PATH": str(hidden)}
    assert subprocess.run(["pkg-config", "--exists", "libmicrohttpd"], env=env).returncode != 0

    log = run("swift", "build", "--verbose", "--pkg-config-path", hidden, cwd=folder, env=env)
    assert "install libxml-2.0" in log and "install libmicrohttpd" in log, "SwiftPM found what was to be hidden."
    assert not re.findall(r"-lxml2|-lmicrohttpd|/libxml2|/jvm/", log)

    build = folder / ".build/debug"
    compiled = {target.stem for target in build.glob("*.build") if any(target.rglob("*.o"))}
    asked_for = re.findall(r'"(Tandem\w+)"', (folder / "Package.swift").read_text())
    assert compiled == {"lean", "TandemEssentials", *asked_for}
    imported = {module.name.split("-")[0] for module in build.glob("ModuleCache/*/*.pcm")}
    assert "CTandemSQLite" in imported and not imported & {"CHeadlinesXML", "CTandemMicroHTTPD", "CTandemJNI"}
    needed = run("readelf", "--dynamic", build / "lean", cwd=folder)
    assert "libsqlite3" in needed
    assert not re.findall("xml|microhttpd|jvm", needed, re.IGNORECASE)

    api.routes["/names"] = ["Grace", "Ada"]
    assert run(build / "lean", api.url(), cwd=folder) == "Ada Grace\n"
