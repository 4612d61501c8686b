"""Passing connections from one network to another."""

import socket
import threading
from collections.abc import Callable
from contextlib import suppress

Handler = Callable[[socket.socket], None]


class Relay:
    """Listens on the loopback of the socket's network, with a thread for each connection."""

    def __init__(self, listener: socket.socket, port: int, handler: Handler, host: str = "127.0.0.1") -> None:
        listener.bind((host, port))
        listener.listen(128)
        self.port: int = listener.getsockname()[1]
        self._listener = listener
        self._handler = handler
        threading.Thread(target=self._accept, daemon=True).start()

    def close(self) -> None:
        with suppress(OSError):
            self._listener.shutdown(socket.SHUT_RDWR)  # Closing alone would not wake the thread.

    def _accept(self) -> None:
        with self._listener, suppress(OSError):
            while True:
                threading.Thread(target=self._handle, args=(self._listener.accept()[0],), daemon=True).start()

    def _handle(self, connection: socket.socket) -> None:
        with connection, suppress(OSError):
            self._handler(connection)


def passing_to(connect: Callable[[], socket.socket]) -> Handler:
    def handle(connection: socket.socket) -> None:
        with connect() as other:
            splice(connection, other)

    return handle


def splice(one: socket.socket, other: socket.socket, on_traffic: Callable[[], None] = lambda: None) -> None:
    """Until both sides are done."""

    def pour(source: socket.socket, target: socket.socket) -> None:
        with suppress(OSError):
            target.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while chunk := source.recv(262_144):
                on_traffic()
                target.sendall(chunk)
        with suppress(OSError):
            target.shutdown(socket.SHUT_WR)

    back = threading.Thread(target=pour, args=(other, one), daemon=True)
    back.start()
    pour(one, other)
    back.join()
