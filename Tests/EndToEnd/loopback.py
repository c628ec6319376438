"""A small HTTP server on loopback whose answers a test sets, and which can be stopped and started again."""

import contextlib
import json
import socket
import threading
from dataclasses import dataclass, field
from email.message import Message
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit


@dataclass
class Request:
    method: str
    path: str
    query: dict
    headers: Message
    body: bytes


@dataclass
class Reply:
    """`body` is bytes, text, JSON as a dict or list, or a generator of bytes that is streamed until it ends."""

    body: object = b""
    status: int = 200
    headers: dict = field(default_factory=dict)


class Site:
    """`routes` maps a path, or "*", to a body, a Reply, or a function from a Request to either."""

    def __init__(self, tls=None):
        """Given an SSLContext, it speaks HTTPS."""
        self.tls = tls
        self.routes = {}
        self.requests = []
        self.port = 0
        self.server = None
        self.start()

    def url(self, path=""):
        return f"{'https' if self.tls else 'http'}://127.0.0.1:{self.port}{path}"

    def start(self):
        self.server = _Server(("127.0.0.1", self.port), _Handler)
        if self.tls:
            self.server.socket = self.tls.wrap_socket(self.server.socket, server_side=True)
        self.server.site = self
        self.server.open_sockets = set()
        self.port = self.server.server_port
        threading.Thread(target=self.server.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self):
        if self.server:
            self.server.shutdown()
            self.server.server_close()
            for connection in list(self.server.open_sockets):
                with contextlib.suppress(OSError):
                    connection.shutdown(socket.SHUT_RDWR)
            self.server = None


class _Server(ThreadingHTTPServer):
    request_queue_size = 128

    def handle_error(self, request, client_address):
        """Clients that hang up are part of the tests."""


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        self.server.open_sockets.add(self.connection)
        try:
            super().handle()
        finally:
            self.server.open_sockets.discard(self.connection)

    def answer(self):
        site, address = self.server.site, urlsplit(self.path)
        sent = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        request = Request(self.command, address.path, dict(parse_qsl(address.query)), self.headers, sent)
        site.requests.append(request)
        reply = site.routes.get(request.path, site.routes.get("*", Reply(status=404)))
        reply = reply(request) if callable(reply) else reply
        reply = reply if isinstance(reply, Reply) else Reply(reply)
        body = json.dumps(reply.body) if isinstance(reply.body, dict | list) else reply.body
        body = body.encode() if isinstance(body, str) else body
        is_whole = isinstance(body, bytes)
        self.send_response(reply.status)
        framing = {"Content-Length": len(body)} if is_whole else {"Connection": "close"}
        for name, value in (framing | reply.headers).items():
            self.send_header(name, str(value))
        self.end_headers()
        for chunk in [body] if is_whole else body:
            self.wfile.write(chunk)

    do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = answer

    def log_message(self, *_):
        pass
