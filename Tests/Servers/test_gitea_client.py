"""A whole client, generated from the spec that a running Gitea serves, works against that Gitea."""

import subprocess
from pathlib import Path

from specs import Client


def test_client_creates_pages_edits_deletes_and_uploads(gitea, tmp_path):
    (tmp_path / "swagger.json").write_bytes(gitea.get("/swagger.v1.json"))
    client = Client(tmp_path, tmp_path / "swagger.json", "--strict")
    program = client.build((Path(__file__).parent / "GiteaWalk.swift").read_text(), "TandemURLSession")

    env = {"GITEA_URL": gitea.url, "GITEA_TOKEN": gitea.token}
    walk = subprocess.run([program], env=env, capture_output=True, text=True, timeout=300)
    assert walk.stdout.splitlines() == [
        "edited: Issue 1 closed 2030-03-17",
        "by link: [50, 9]",
        "by total: [25, 25, 8]",
        "attached: 260",
        "refused: 422 [Title]: Required",
    ], walk.stderr

    numbers = [
        each["number"]
        for page in (1, 2)
        for each in gitea.api(f"/repos/ada/tracker/issues?state=all&limit=50&page={page}")
    ]
    assert sorted(numbers) == [1, *range(3, 61)]
    first = gitea.api("/repos/ada/tracker/issues/1")
    [attachment] = first["assets"]
    assert (first["body"], attachment["name"]) == ("Größe & <b>", "naïve notes.txt")
    assert gitea.get(f"/attachments/{attachment['uuid']}") == bytes(range(256)) + b"\r\n--"
