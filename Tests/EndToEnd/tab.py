"""Talks to a web shell's server as its page does, with no browser."""

import html
import json
import re
import ssl
import threading
from http.client import HTTPConnection, HTTPSConnection
from urllib.parse import urlsplit

from browser import PATIENCE, wait_for


def ask(server, path="/", body=None, **headers):
    """Returns the response, with its body as `text`."""
    scheme, host = urlsplit(server.origin)[:2]
    if scheme == "https":
        connection = HTTPSConnection(host, timeout=PATIENCE, context=ssl._create_unverified_context())
    else:
        connection = HTTPConnection(host, timeout=PATIENCE)
    headers = {"Origin": server.origin} | {name.replace("_", "-"): value for name, value in headers.items()}
    connection.request("GET" if body is None else "POST", path, body, headers)
    response = connection.getresponse()
    response.text = response.read().decode()
    connection.close()
    return response


def open_tab(server, link="/", **headers):
    return ask(server, "/_/open", json.dumps({"link": link}), **headers)


class Tab:
    """`panes` has the markup that was lately sent of each entry, and `handled` the number of the last action."""

    def __init__(self, server, link="/"):
        self.server = server
        self.id = open_tab(server, link).text
        self.panes = {}
        self.sent = 0
        self.handled = 0
        connection = HTTPConnection(urlsplit(server.origin).netloc)
        connection.request("GET", f"/_/events?tab={self.id}")
        threading.Thread(target=self._follow, args=(connection.getresponse(),), daemon=True).start()

    def act(self, kind, **fields):
        self.sent += 1
        action = json.dumps({"number": self.sent, "kind": {kind: fields}})
        assert ask(self.server, f"/_/act?tab={self.id}", action).status < 300

    def buttons(self, word=""):
        """The entry and the Intent of each button whose Intent has `word` in it."""
        return [
            {"entry": entry, "intent": html.unescape(intent)}
            for entry, pane in self.panes.items()
            for intent in re.findall(r'data-intent="([^"]*)"', pane)
            if word in intent
        ]

    def click(self, word):
        self.act("send", **wait_for(lambda: self.buttons(word), f"a button for {word}")[-1])

    def see(self, text):
        wait_for(lambda: any(text in pane for pane in self.panes.values()), lambda: f"{text!r} in {self.panes}")

    def settle(self):
        wait_for(lambda: self.handled == self.sent, "the server's answer")

    def _follow(self, stream):
        pieces = {}
        for line in stream:
            if not line.startswith(b"data: "):
                continue
            update = json.loads(line.removeprefix(b"data: "))
            if frame := update["html"]:
                sections = re.findall(r'<section class="pane[^>]* data-entry="(\d+)"[^>]*>(.*?)</section>', frame, re.S)
                pieces = {int(entry): [*pieces.get(int(entry), []), *filter(None, [pane])] for entry, pane in sections}
            for part in update["parts"]:
                pieces[part["entry"]].append(part["html"])
            for sent in pieces.values():
                del sent[2:-20]
            self.panes = {entry: "".join(sent) for entry, sent in pieces.items()}
            self.handled = update["handled"]
