"""The real Coldsweat, a self-hosted reader with a Fever API, on loopback.

Its database is filled through its models. Its own fetching is never run, since that calls an outside service.
"""

import logging
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

# Each feed's title and group. Article N has the ID N, the title "Story N" and the feed (N - 1) % 4.
FEEDS = [("Harbour Times", "News"), ("Valley Post", "News"), ("Lab Notes", "Science"), ("Café Journal", "Default")]


class Coldsweat:
    """A running server with one user, and `articles` unread articles. `url` is what the user would type."""

    user = "reader@example.com"
    password = "correct horse battery"

    def __init__(self, folder, articles=500):
        self.database = Path(folder) / "coldsweat.db"
        self.database.parent.mkdir(parents=True, exist_ok=True)
        self.port = 0
        self.process = None
        self.add_articles(articles)
        self.start()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def add_articles(self, count):
        subprocess.run(self._command("fill", count), check=True)

    def start(self):
        """Returns once it listens: on a free port at first, and on the same one after a stop."""
        self.process = subprocess.Popen(self._command("serve", self.port), stdout=subprocess.PIPE, text=True)
        self.port = int(self.process.stdout.readline())

    def stop(self):
        if self.process:
            self.process.kill()
            self.process.communicate()
            self.process = None

    def read(self):
        """The titles of the articles that the server holds as read. It need not be running."""
        return self._titles("read")

    def saved(self):
        """The titles of the articles that the server holds as saved."""
        return self._titles("saved")

    def purge(self, titles):
        with closing(sqlite3.connect(self.database)) as db, db:
            db.execute("PRAGMA foreign_keys = ON")
            db.executemany("DELETE FROM entries WHERE title = ?", [[title] for title in titles])

    def _titles(self, table):
        with closing(sqlite3.connect(self.database)) as db:
            return {title for (title,) in db.execute(f"SELECT title FROM entries e JOIN {table} ON entry_id = e.id")}

    def _command(self, action, number):
        return [sys.executable, "-B", __file__, action, str(self.database), str(number)]


def fill(count):
    from coldsweat import models

    if not models.User.table_exists():
        models.db_wrapper.database.close()
        models.setup()
        key = models.User.make_fever_api_key(Coldsweat.user, Coldsweat.password)
        user = models.User.create(email=Coldsweat.user, fever_api_key=key, password_hash="unused")
        for number, (title, folder) in enumerate(FEEDS, 1):
            site = f"https://site{number}.example"
            feed = models.Feed.create(title=title, self_link=f"{site}/feed", alternate_link=site)
            models.Subscription.create(user=user, feed=feed, group=models.Group.get_or_create(title=folder)[0])

    first = models.Entry.select().count() + 1
    now = datetime.now(UTC).replace(tzinfo=None, microsecond=0)
    with models.db_wrapper.database.atomic():
        for number in range(first, first + count):
            feed = (number - 1) % len(FEEDS) + 1
            models.Entry.create(
                id=number,
                feed=feed,
                guid=f"story-{number}",
                title=f"Story {number}",
                author="A. Writer",
                content=f"<p>The text of story {number}.</p>",
                link=f"https://site{feed}.example/stories/{number}",
                published_on=now - timedelta(minutes=first + count - 1 - number),
            )


def serve(app, port):
    from werkzeug.serving import make_server

    logging.disable(logging.WARNING)
    server = make_server("127.0.0.1", port, app, threaded=True)
    print(server.port, flush=True)
    server.serve_forever()


def main(action, database, number):
    import coldsweat

    class Settings:
        DATABASE_URL = f"sqlite:///{database}"

    app = coldsweat.create_app(Settings)
    if action == "fill":
        fill(int(number))
    else:
        serve(app, int(number))


if __name__ == "__main__":
    main(*sys.argv[1:])
