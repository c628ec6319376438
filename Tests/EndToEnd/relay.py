"""A TCP relay on loopback that counts the bytes through it, and can fall silent as a connection in a tunnel does."""

import contextlib
import socket
import threading


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Relay:
    """Set `target` to the port that it leads to. With `loses` "all" or "replies", those bytes vanish."""

    def __init__(self):
        self.target = None
        self.loses = None
        self.byte_count = 0
        self._sockets = []
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        threading.Thread(target=self._accept, daemon=True).start()

    def mend(self):
        """Carries bytes again. The connections that have lost some are of no more use."""
        broken, self._sockets = self._sockets, []
        self._shut(*broken)
        self.loses = None

    def stop(self):
        self._shut(self._listener, *self._sockets)

    def _accept(self):
        with contextlib.suppress(OSError):
            while True:
                client = self._listener.accept()[0]
                try:
                    server = socket.create_connection(("127.0.0.1", self.target))
                except OSError:
                    client.close()
                    continue
                self._sockets += [client, server]
                threading.Thread(target=self._carry, args=(client, server, ["all"]), daemon=True).start()
                threading.Thread(target=self._carry, args=(server, client, ["all", "replies"]), daemon=True).start()

    def _carry(self, source, sink, losses):
        with contextlib.suppress(OSError):
            sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while chunk := source.recv(65536):
                if self.loses not in losses:
                    self.byte_count += len(chunk)
                    sink.sendall(chunk)
        self._shut(source, sink)

    @staticmethod
    def _shut(*sockets):
        for each in sockets:
            with contextlib.suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)
