"""The real Gitea, on SQLite and with one user. It reaches nothing beyond loopback."""

import json
import os
import shutil
import socket
import subprocess
import tempfile
import time
import urllib.request
from pathlib import Path

from program import ROOT

VERSION = "1.25.5"
SETTINGS = """
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = {port}
ROOT_URL = http://127.0.0.1:{port}/
OFFLINE_MODE = true
DISABLE_SSH = true
[database]
DB_TYPE = sqlite3
[security]
INSTALL_LOCK = true
[cron.update_checker]
ENABLED = false
[log]
LEVEL = error
"""


def install_gitea():
    command = [ROOT / "Scripts/with-conda", f"gitea={VERSION}", "gitea", "--version"]
    return subprocess.run(command, capture_output=True, text=True)


def installed_program():
    cache = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache"))
    return shutil.which("gitea") or cache / f"tandem/conda-gitea-{VERSION}/bin/gitea"


class Gitea:
    """It refuses to run as root, and another user cannot read root's cache, so it runs from a copy."""

    user = "ada"

    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp())
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        self.url = f"http://127.0.0.1:{port}"
        shutil.copy(installed_program(), self.folder / "gitea")
        (self.folder / "app.ini").write_text(SETTINGS.format(port=port))
        self.command = [self.folder / "gitea", "--work-path", self.folder, "--config", self.folder / "app.ini"]
        self.options = {"cwd": self.folder, "env": {"HOME": str(self.folder), "PATH": os.environ["PATH"]}}
        if os.geteuid() == 0:
            self.options["user"] = "nobody"
            for path in (self.folder, self.folder / "app.ini"):
                shutil.chown(path, "nobody")
        self._run("migrate")
        account = ["--username", self.user]
        self._run("admin", "user", "create", *account, "--email", "ada@example.com", "--admin", "--random-password")
        self.token = self._run("admin", "user", "generate-access-token", *account, "--raw").strip()
        self.process = subprocess.Popen([*self.command, "web"], stdout=subprocess.DEVNULL, **self.options)
        self._wait_until_up()
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        shutil.rmtree(self.folder)

    def get(self, path):
        return self._send("GET", path)

    def api(self, path, method="GET", body=None):
        sent = None if body is None else json.dumps(body).encode()
        return json.loads(self._send(method, f"/api/v1{path}", sent) or "null")

    def _send(self, method, path, body=None):
        headers = {"Authorization": f"token {self.token}", "Content-Type": "application/json"}
        request = urllib.request.Request(self.url + path, body, headers, method=method)
        with urllib.request.urlopen(request, timeout=30) as reply:
            return reply.read()

    def _run(self, *arguments):
        return subprocess.run(
            [*self.command, *arguments], capture_output=True, text=True, check=True, **self.options
        ).stdout

    def _wait_until_up(self):
        deadline = time.monotonic() + 60
        while True:
            try:
                return self.get("/api/healthz")
            except OSError:
                if time.monotonic() > deadline or self.process.poll() is not None:
                    self.__exit__()
                    raise
                time.sleep(0.1)
