"""A loopback of a sandbox's own, on Linux. The user's servers are not on it, and neither is the outside world."""

import functools
import os
import shutil
import socket
import subprocess
import sys
import threading
from pathlib import Path

from membench_plugin.errors import TrialError
from membench_plugin.host.sandbox.network import passage
from membench_plugin.host.sandbox.network.relay import Handler, Relay, passing_to

SWITCH = "MEMBENCH_PRIVATE_NETWORK"
"""Set to 0, it makes membench behave as where none can be had."""


class PrivateNetwork:
    def __init__(self) -> None:
        self._channel, theirs = socket.socketpair()
        self._lock = threading.Lock()
        self._relays: dict[tuple[str, int], Relay] = {}
        self._name_relays: list[passage.NameRelay] = []
        with theirs:
            argv = [sys.executable, "-I", "-S", str(Path(__file__).with_name("holder.py"))]
            self._holder = subprocess.Popen(
                argv,
                stdin=theirs.fileno(),
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                env={},
                start_new_session=True,
            )
        if not (kind := self._channel.recv(1)):
            self.close()
            raise TrialError("no private network can be made for it. Lower -j.", "sandbox")
        as_user = ["--user", "--preserve-credentials"] if kind == b"u" else []
        self.prefix = [shutil.which("nsenter") or "nsenter", "--target", str(self._holder.pid), "--net", *as_user, "--"]
        """Put before a command, this runs it inside."""

    def serve(self, handler: Handler, port: int = 0) -> int:
        """Listens inside, and handles each connection out here. Returns the port."""
        if ("in", port) not in self._relays:
            relay = Relay(self._socket(), port, handler)
            port, self._relays["in", relay.port] = relay.port, relay
        return port

    def admit(self, port: int) -> None:
        """Makes one of the machine's own loopback ports reachable inside, under the same number."""
        self.serve(passing_to(lambda: socket.create_connection(("127.0.0.1", port))), port)

    def open_the_web(self, handler: Handler) -> None:
        """Connections to any address's web ports go to the handler, and names can be looked up."""
        with self._socket() as control:
            passage.claim_every_address(control)
        for port in passage.WEB_PORTS:
            self._relays["web", port] = Relay(self._socket(), port, handler, host="")
        for server in passage.name_servers():
            self._name_relays.append(passage.NameRelay(self._socket(kind=socket.SOCK_DGRAM), server))

    def reach(self, port: int) -> int:
        """A port out here that leads to this one inside."""
        with self._lock:
            if ("out", port) not in self._relays:
                self._relays["out", port] = Relay(socket.socket(), 0, passing_to(lambda: self.connect(port)))
            return self._relays["out", port].port

    def connect(self, port: int) -> socket.socket:
        try:
            return self._connected(socket.AF_INET, "127.0.0.1", port)
        except ConnectionRefusedError as refusal:  # Node.js may take "localhost" for ::1.
            try:
                return self._connected(socket.AF_INET6, "::1", port)
            except OSError:
                raise refusal from None

    @property
    def refused_connections(self) -> int:
        """How often a program knocked at a loopback port on which nothing listens."""
        return self._counter("Tcp", "AttemptFails")

    @property
    def tried_outside(self) -> bool:
        """A name server on the loopback, as systemd has, shows as a packet for a closed port."""
        return bool(self._counter("Ip", "OutNoRoutes") or self._counter("Udp", "NoPorts"))

    def close(self) -> None:
        for relay in self._relays.values():
            relay.close()
        for name_relay in self._name_relays:
            name_relay.close()
        self._channel.close()  # The holder ends with its channel, also if we are killed.
        self._holder.wait()

    def _connected(self, family: socket.AddressFamily, host: str, port: int) -> socket.socket:
        connection = self._socket(family)
        try:
            connection.connect((host, port))
        except OSError:
            connection.close()
            raise
        return connection

    def _socket(
        self, family: socket.AddressFamily = socket.AF_INET, kind: socket.SocketKind = socket.SOCK_STREAM
    ) -> socket.socket:
        """A socket stays in the network in which it was made, whoever holds it."""
        with _HANDOVER:
            self._channel.sendall(bytes([family, kind]))
            descriptors = socket.recv_fds(self._channel, 1, 1)[1]
        if not descriptors:
            raise OSError("the private network has no such socket")
        made = socket.socket(fileno=descriptors[0])
        made.set_inheritable(False)
        return made

    def _counter(self, protocol: str, name: str) -> int:
        lines = Path(f"/proc/{self._holder.pid}/net/snmp").read_text().splitlines()
        names, values = (line.split() for line in lines if line.startswith(f"{protocol}:"))
        return int(values[names.index(name)])


_HANDOVER = threading.Lock()


def can_be_private() -> bool:
    return os.environ.get(SWITCH) != "0" and _works_here()


@functools.cache
def _works_here() -> bool:
    if sys.platform != "linux" or not shutil.which("nsenter"):
        return False
    try:
        network = PrivateNetwork()
    except TrialError:
        return False
    try:
        return subprocess.run([*network.prefix, "/bin/sh", "-c", ":"], stderr=subprocess.DEVNULL).returncode == 0
    finally:
        network.close()
