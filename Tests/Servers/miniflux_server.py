"""The real Miniflux on a PostgreSQL of its own. It fetches only the feeds of a loopback site."""

import base64
import hashlib
import json
import os
import shutil
import socket
import subprocess
import tempfile
import time
import urllib.request
from pathlib import Path

from newsstand import item, rss

FOLDERS = ["News", "News", "Science", "R&D/Labs"]


class Postgres:
    """A cluster that listens only on a socket in its own folder. It refuses to run as root."""

    def __enter__(self):
        found = [*sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb")), shutil.which("initdb")]
        self.tools = Path(next(filter(None, found))).resolve().parent
        self.folder = Path(tempfile.mkdtemp())
        self.owner = {"user": "nobody"} if os.geteuid() == 0 else {}
        if self.owner:
            shutil.chown(self.folder, "nobody")
        self._run("initdb", "-D", "data", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--locale=C", "--no-sync")
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)

    def start(self):
        self._run("pg_ctl", "start", "-D", "data", "-l", "log", "-o", f"-k {self.folder} -h '' -F")

    def stop(self):
        if (self.folder / "data/postmaster.pid").exists():
            self._run("pg_ctl", "stop", "-D", "data", "-m", "fast")

    def query(self, sql):
        return self._run("psql", "-h", self.folder, "-U", "postgres", "-XAtc", sql).splitlines()

    def _run(self, tool, *arguments):
        command = [self.tools / tool, *arguments]
        return subprocess.run(command, cwd=self.folder, capture_output=True, text=True, check=True, **self.owner).stdout


class Miniflux:
    """One user, with both APIs switched on, and four feeds. Article N has the title "Story N"."""

    user = "ada"
    password = "correct horse battery"

    def __init__(self, program, postgres, site):
        self.program = program
        self.postgres = postgres
        self.site = site
        self.count = 0
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.url = f"http://127.0.0.1:{probe.getsockname()[1]}"
        self.start()
        fever_token = hashlib.md5(f"{self.user}:{self.password}".encode()).hexdigest()
        postgres.query(
            f"""CREATE EXTENSION pgcrypto;
            UPDATE integrations SET fever_enabled = true, fever_username = '{self.user}', fever_token = '{fever_token}',
                googlereader_enabled = true, googlereader_username = '{self.user}',
                googlereader_password = crypt('{self.password}', gen_salt('bf', 4))"""
        )
        folders = {name: self.api("POST", "categories", {"title": name})["id"] for name in sorted(set(FOLDERS))}
        for number, folder in enumerate(FOLDERS):
            site.routes[f"/feed{number}"] = rss(f"Feed {number}")
            self.api("POST", "feeds", {"feed_url": site.url(f"/feed{number}"), "category_id": folders[folder]})

    def start(self):
        env = {
            "DATABASE_URL": f"host={self.postgres.folder} user=postgres sslmode=disable",
            "LISTEN_ADDR": self.url.removeprefix("http://"),
            "BASE_URL": self.url,
            "RUN_MIGRATIONS": "1",
            "CREATE_ADMIN": "1",
            "ADMIN_USERNAME": self.user,
            "ADMIN_PASSWORD": self.password,
            "DISABLE_SCHEDULER_SERVICE": "1",
            "LOG_LEVEL": "error",
        }
        self.process = subprocess.Popen([self.program], env=env, stderr=subprocess.DEVNULL)
        while True:
            assert self.process.poll() is None, "Miniflux ended at its start"
            try:
                return self.api("GET", "me")
            except OSError:
                time.sleep(0.05)

    def stop(self):
        self.process.kill()
        self.process.wait()

    def api(self, method, path, body=None):
        login = base64.b64encode(f"{self.user}:{self.password}".encode()).decode()
        data = None if body is None else json.dumps(body).encode()
        request = urllib.request.Request(
            f"{self.url}/v1/{path}", data, {"Authorization": f"Basic {login}"}, method=method
        )
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as reply:
            return json.loads(reply.read() or "null")

    def add_articles(self, count, body="The text of story {}."):
        """Many share a date, and the later ones are dated earlier, as in the backlog of a new feed."""
        numbers = range(self.count + 1, self.count + count + 1)
        self.count += count
        for feed in self.api("GET", "feeds"):
            index = int(feed["feed_url"][-1])
            own = [number for number in numbers if (number - 1) % len(FOLDERS) == index]
            items = [item(f"Story {n}", self.site.url(f"/story/{n}"), body.format(n), age=n // 50) for n in own]
            self.site.routes[f"/feed{index}"] = rss(f"Feed {index}", *items)
            self.api("PUT", f"feeds/{feed['id']}/refresh")

    def feeds(self):
        return sorted((feed["title"], feed["category"]["title"]) for feed in self.api("GET", "feeds"))

    def titles(self):
        return self._titles("status != 'removed'")

    def read(self):
        return self._titles("status = 'read'")

    def saved(self):
        return self._titles("starred AND status != 'removed'")

    def purge(self, titles):
        """As its own cleaning does: half are marked as removed, and the others deleted."""
        names = [f"'{title}'" for title in sorted(titles)]
        self.postgres.query(f"UPDATE entries SET status = 'removed' WHERE title IN ({','.join(names[::2])})")
        self.postgres.query(f"DELETE FROM entries WHERE title IN ({','.join(names[1::2])})")

    def _titles(self, condition):
        return set(self.postgres.query(f"SELECT title FROM entries WHERE {condition}"))
