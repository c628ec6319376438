"""A proxy on loopback that lets every write through to a real server, and loses the first reply to it."""

import urllib.error
import urllib.request
from urllib.parse import urlencode

from loopback import Reply, Site

REQUEST_HEADERS = ("Authorization", "Content-Type")
REPLY_HEADERS = ("Content-Type", "Link", "X-Total-Count")


class LossyProxy(Site):
    """`lost` lists the writes whose reply was lost. `before_losing` is called once the server has applied one."""

    def __init__(self, origin):
        super().__init__()
        self.origin = origin
        self.lost = []
        self.before_losing = lambda: None
        self.routes["*"] = self._answer

    def _answer(self, request):
        reply = self._forward(request)
        write = (request.method, request.path, request.body)
        if request.method == "GET" or write in self.lost:
            return reply
        self.lost.append(write)
        self.before_losing()
        raise ConnectionAbortedError

    def _forward(self, request):
        headers = {name: request.headers[name] for name in REQUEST_HEADERS if name in request.headers}
        address = f"{self.origin}{request.path}?{urlencode(request.query)}"
        outgoing = urllib.request.Request(address, request.body or None, headers, method=request.method)
        try:
            reply = urllib.request.urlopen(outgoing, timeout=30)
        except urllib.error.HTTPError as refusal:
            reply = refusal
        with reply:
            kept = {name: reply.headers[name] for name in REPLY_HEADERS if name in reply.headers}
            return Reply(reply.read(), reply.status, kept)
