"""Serves the workload on loopback, and prints its port.

/tagged/N.xml has validators, and /plain/N.xml has none. /gallery/N is a feed of N articles with /pictures/ in them.
"""

import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from workload import PICTURE, gallery

LAST_MODIFIED = "Sun, 27 Oct 2024 04:00:00 GMT"


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        if self.path == "/favicon.ico":
            return self.send_error(404)
        _, kind, name = self.path.split("/")
        if kind == "pictures":
            return self.send(PICTURE)
        if kind == "gallery":
            return self.send(gallery(int(name), f"http://{self.headers['Host']}").encode())
        file = Path(sys.argv[1]) / name
        is_unchanged = kind == "tagged" and self.headers["If-None-Match"] == f'"{name}"'
        self.send_response(304 if is_unchanged else 200)
        if kind == "tagged":
            self.send_header("ETag", f'"{name}"')
            self.send_header("Last-Modified", LAST_MODIFIED)
        if is_unchanged:
            self.end_headers()
            return
        self.send_header("Content-Type", "application/rss+xml")
        self.send_header("Content-Length", str(file.stat().st_size))
        self.end_headers()
        with file.open("rb") as body:
            self.connection.sendfile(body)

    def send(self, body: bytes) -> None:
        self.send_response(200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format: str, *args: object) -> None:
        pass


class Server(ThreadingHTTPServer):
    request_queue_size = 128


if __name__ == "__main__":
    server = Server(("127.0.0.1", 0), Handler)
    print(server.server_port, flush=True)
    server.serve_forever()
