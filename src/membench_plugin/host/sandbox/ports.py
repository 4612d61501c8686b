"""Loopback ports that no two sandboxes share."""

import random
import socket

from membench_plugin.errors import TrialError

# Below the range from which systems number outgoing connections, so none takes a port before its server binds it.
_PORTS = range(20000, 32000)


def reserve_port() -> socket.socket:
    """A UDP socket on the number of a free TCP port. It leaves that port free, and lapses if its process dies."""
    for port in random.SystemRandom().sample(_PORTS, 200):
        reservation = socket.socket(type=socket.SOCK_DGRAM)
        try:
            reservation.bind(("127.0.0.1", port))
            with socket.socket() as trial:
                trial.bind(("127.0.0.1", port))
        except OSError:
            reservation.close()
            continue
        return reservation
    raise TrialError("no loopback port is free. Lower -j.", "sandbox")
