"""For installers that ignore proxy settings, as Node's own downloads do: the web's two ports and the name server."""

import fcntl
import re
import socket
import struct
import threading
from contextlib import suppress
from pathlib import Path

WEB_PORTS = (80, 443)
_NAME_PORT = 53
_SET_ADDRESS, _SET_MASK = 0x8916, 0x891C
_ANSWER_SECONDS = 5


def claim_every_address(control: socket.socket) -> None:
    """In this socket's network, a connection to any IPv4 address then ends on the loopback."""
    for alias, address in ((b"lo:1", "1.0.0.1"), (b"lo:2", "129.0.0.1")):
        for request, value in ((_SET_ADDRESS, address), (_SET_MASK, "128.0.0.0")):
            fcntl.ioctl(control, request, struct.pack("16sH2x4s16x", alias, socket.AF_INET, socket.inet_aton(value)))


def name_servers() -> list[tuple[str, int]]:
    with suppress(OSError):
        listed = re.findall(r"(?m)^\s*nameserver\s+([\d.]+)\s*$", Path("/etc/resolv.conf").read_text(errors="replace"))
        return [(address, _NAME_PORT) for address in dict.fromkeys(listed)]
    return []


class NameRelay:
    """Stands, on a datagram socket inside, where the machine's name server stands outside."""

    def __init__(self, inside: socket.socket, server: tuple[str, int]) -> None:
        inside.bind(server)
        self._inside, self._server = inside, server
        threading.Thread(target=self._listen, daemon=True).start()

    def close(self) -> None:
        with suppress(OSError):
            self._inside.shutdown(socket.SHUT_RDWR)  # It fails for lack of a peer, and still wakes the thread.

    def _listen(self) -> None:
        with self._inside, suppress(OSError):
            while (asked := self._inside.recvfrom(4096))[1]:
                threading.Thread(target=self._answer, args=asked, daemon=True).start()

    def _answer(self, question: bytes, asker: tuple[str, int]) -> None:
        with socket.socket(type=socket.SOCK_DGRAM) as outside, suppress(OSError):
            outside.settimeout(_ANSWER_SECONDS)
            outside.connect(self._server)
            outside.send(question)
            self._inside.sendto(outside.recv(65_536), asker)
