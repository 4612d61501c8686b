"""Holds a new network namespace open, and makes sockets in it for whoever is on its standard input.

It is a script of its own, because a process with threads cannot enter a user namespace.
"""

import ctypes
import fcntl
import os
import socket
import struct

_NEW_USER, _NEW_NETWORK = 0x10000000, 0x40000000
_SET_FLAGS, _UP_AND_RUNNING = 0x8914, 0x41


def _enter() -> bytes:
    unshare, user, group = ctypes.CDLL(None).unshare, os.getuid(), os.getgid()
    if unshare(_NEW_NETWORK) == 0:
        return b"n"
    if unshare(_NEW_USER | _NEW_NETWORK) != 0:
        raise SystemExit(1)
    # Programs keep the user's own ids, so files are theirs as before.
    for name, text in (("setgroups", "deny"), ("uid_map", f"{user} {user} 1"), ("gid_map", f"{group} {group} 1")):
        with open(f"/proc/self/{name}", "w") as file:
            file.write(text)
    return b"u"


def main() -> None:
    channel, kind = socket.socket(fileno=0), _enter()
    with socket.socket() as control:
        fcntl.ioctl(control, _SET_FLAGS, struct.pack("16sH22x", b"lo", _UP_AND_RUNNING))
    channel.sendall(kind)
    while wanted := channel.recv(2):
        try:
            with socket.socket(*wanted) as made:
                socket.send_fds(channel, [b"s"], [made.fileno()])
        except OSError:
            channel.sendall(b"-")


if __name__ == "__main__":
    main()
