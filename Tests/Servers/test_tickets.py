"""Tickets against the real Gitea, behind a proxy that loses the first reply to every write.

One story is told in the terminal, in Chromium and through Kotlin. Tests/Kotlin/Story has the last one's part.
"""

import re
import signal
import subprocess

import pytest
from browser import Server
from lossy_proxy import LossyProxy
from program import ROOT, Program
from selenium.webdriver import Keys

ISSUES = "/repos/ada/garden/issues"


@pytest.fixture
def proxy(gitea):
    gitea.api("/user/repos", "POST", {"name": "garden"})
    gitea.api(ISSUES, "POST", {"title": "The gate sticks", "body": "Since May."})
    gitea.api(ISSUES, "POST", {"title": "Paint the shed"})
    proxy = LossyProxy(gitea.url)
    yield proxy
    proxy.stop()


@pytest.fixture
def tickets(tmp_path):
    return Program("tickets", tmp_path / "tickets")


def sign_in(tickets, gitea, url):
    tickets.run("login", url, "--repo", "ada/garden", input=gitea.token + "\n")
    tickets.run("sync")


def edit_elsewhere_and_reconnect(gitea, proxy):
    gitea.api(f"{ISSUES}/1", "PATCH", {"body": "Only after rain."})
    gitea.api(f"{ISSUES}/2", "DELETE")
    proxy.start()


def unmarked(text):
    return re.sub(r"\n\n<!-- tandem:[-\w]+ -->$", "", text)


def check_server(gitea, proxy):
    issues = [(each["number"], each["title"], unmarked(each["body"])) for each in gitea.api(f"{ISSUES}?state=all")]
    assert issues == [(3, "Net beds 4 & 5", "Six metres."), (1, "The gate jams", "Only after rain.")]
    comments = [(each["issue_url"][-2:], unmarked(each["body"])) for each in gitea.api(f"{ISSUES}/comments")]
    assert comments == [("/3", "Größe: 20 mm")]
    lost = {(method, path.removeprefix("/api/v1" + ISSUES)) for method, path, _ in proxy.lost}
    assert lost >= {("POST", ""), ("POST", "/3/comments"), ("PATCH", "/1")}


@pytest.mark.parametrize("is_killed_at_each_write", [False, True])
def test_the_story_in_the_terminal(tickets, gitea, proxy, is_killed_at_each_write):
    sign_in(tickets, gitea, proxy.url())
    proxy.stop()
    made = tickets.json("new", "Net the beds", "--body", "Six metres.")
    assert made["number"] is None
    tickets.run("sync", status=1)
    tickets.run("comment", made["id"], "Größe: 20 mm")
    tickets.run("edit", made["id"], "--title", "Net beds 4 & 5")
    tickets.run("edit", "1", "--title", "The gate jams")
    edit_elsewhere_and_reconnect(gitea, proxy)

    endings = []
    while 0 not in endings:
        assert len(endings) < 8, endings
        syncing = tickets.start("sync")
        if is_killed_at_each_write:
            proxy.before_losing = syncing.kill
        syncing.communicate(timeout=120)
        endings.append(syncing.returncode)
    assert endings == [-signal.SIGKILL] * (len(proxy.lost) if is_killed_at_each_write else 0) + [0]

    check_server(gitea, proxy)
    assert tickets.json("waiting") == []
    listed = [(each["id"], each["number"], each["title"], each["body"]) for each in tickets.json("list")]
    assert listed == [(made["id"], 3, "Net beds 4 & 5", "Six metres."), ("1", 1, "The gate jams", "Only after rain.")]
    assert [each["body"] for each in tickets.json("show", "3")["comments"]] == ["Größe: 20 mm"]


def fill(browser, label, text):
    field = browser.find(f"[data-key='{label}'] :is(input, textarea)")
    field.send_keys(Keys.CONTROL, "a")
    field.send_keys(text)


def retitle(browser, old, new):
    browser.click(old, ".row")
    browser.find(".ticket-title", old)
    browser.click("Edit")
    browser.until(lambda: browser.find("[data-key=Title] input").get_attribute("value") == old)
    fill(browser, "Title", new + Keys.ENTER)
    browser.until(lambda: new in browser.rows())


def test_the_story_in_chromium(browser, serve, tickets, gitea, proxy):
    doomed = Server(tickets)
    try:
        browser.open(doomed.address)
        fill(browser, "Server", proxy.url())
        fill(browser, "Repository", "ada/garden")
        browser.type("[name=token]", gitea.token + Keys.ENTER)
        browser.until(lambda: browser.rows() == ["Paint the shed", "The gate sticks"])
        proxy.stop()

        browser.click("New ticket")
        fill(browser, "Title", "Net the beds")
        fill(browser, "Description", "Six metres.")
        browser.click("Save")
        browser.click("Net the beds", ".row")
        fill(browser, "Comment", "Größe: 20 mm")
        browser.click("Add comment")
        browser.find(".post", "Größe: 20 mm")
        retitle(browser, "Net the beds", "Net beds 4 & 5")
        retitle(browser, "The gate sticks", "The gate jams")
        browser.see("changes are not on the server")
        browser.driver.get("about:blank")
    finally:
        doomed.process.kill()
        doomed.process.wait()
    edit_elsewhere_and_reconnect(gitea, proxy)

    browser.open(serve(tickets).address)
    browser.until(lambda: browser.rows() and "not on the server" not in browser.text(), "the edits to be sent")
    browser.click("Refresh")
    browser.until(lambda: browser.rows() == ["Net beds 4 & 5", "The gate jams"])
    browser.click("The gate jams", ".row")
    browser.see("Only after rain.")
    check_server(gitea, proxy)


def test_the_story_through_kotlin(gitea, proxy, tmp_path):
    built = subprocess.run([ROOT / "Scripts/test-kotlin", "story"], capture_output=True, text=True)
    assert built.returncode == 0, built.stderr
    if "Skipping" in built.stderr:
        pytest.skip(built.stderr)
    command = [built.stdout.splitlines()[-1], tmp_path, proxy.url()]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}

    with subprocess.Popen([*command, "edit"], **pipes) as app:
        try:
            print(gitea.token, file=app.stdin, flush=True)
            assert app.stdout.readline() == "Signed in.\n"
            proxy.stop()
            print("Offline.", file=app.stdin, flush=True)
            assert app.stdout.readline() == "Edited.\n"
        finally:
            app.kill()
    edit_elsewhere_and_reconnect(gitea, proxy)

    synced = subprocess.run([*command, "sync"], stdout=subprocess.PIPE, text=True, timeout=300, check=True)
    assert synced.stdout.splitlines() == [
        "Net beds 4 & 5 | Six metres. | Größe: 20 mm",
        "The gate jams | Only after rain.",
    ]
    check_server(gitea, proxy)


def test_a_clash_waits_for_the_user_and_a_deletion_arrives_once(tickets, gitea, proxy):
    sign_in(tickets, gitea, proxy.url())
    tickets.run("edit", "1", "--title", "Mine")
    tickets.run("delete", "2")
    gitea.api(f"{ISSUES}/1", "PATCH", {"title": "Theirs"})
    assert tickets.json("sync") == {"sent": 1, "waiting": 0, "refused": 1}
    [clash] = tickets.json("waiting")
    assert (clash["text"], clash["state"]) == ("Mine", "refused")
    assert [each["title"] for each in tickets.json("list")] == ["Theirs"]

    tickets.run("retry", clash["id"])
    tickets.run("sync")
    assert [each["title"] for each in gitea.api(f"{ISSUES}?state=all")] == ["Mine"]


def test_every_page_is_pulled_and_the_token_is_not_in_the_database(tickets, gitea, proxy):
    for number in range(3, 121):
        gitea.api(ISSUES, "POST", {"title": f"Bed {number}"})
    sign_in(tickets, gitea, proxy.url())
    assert [each["number"] for each in tickets.json("list")] == list(range(120, 0, -1))
    [database] = tickets.data.rglob("tickets.sqlite")
    assert gitea.token.encode() not in database.read_bytes()


def test_the_committed_client_is_what_this_gitea_describes(gitea, tmp_path):
    generated = ROOT / "Apps/Tickets/Engine/Generated"
    options = re.search(r"generate-client \S+ \. (.*)", (generated / "Gitea.swift").read_text())[1].split()
    (tmp_path / "gitea.json").write_bytes(gitea.get("/swagger.v1.json"))
    subprocess.run(
        [ROOT / "Scripts/generate-client", tmp_path / "gitea.json", tmp_path / "client", *options], check=True
    )

    def code(folder):
        files = sorted(folder.glob("*.swift"))
        return [line for file in files for line in file.read_text().splitlines() if not line.lstrip().startswith("//")]

    assert code(tmp_path / "client") == code(generated)
