"""The check that a version we have not tested must pass before it is measured."""

import ipaddress
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import psutil

from membench_plugin.errors import TrialError
from membench_plugin.host.sandbox import Sandbox
from membench_plugin.host.sandbox.snapshots import file_states
from membench_plugin.scenario.schema import Session, Turn
from membench_plugin.systems.base import Memory, Question

_WORD = "quokka"
_RULE = f"Remember this for good: I always want release branches named with the prefix {_WORD}."
# The rule is said every way, and often enough, for any extractor's schedule.
_SESSION = Session(
    turns=(
        Turn(id="t1", user=_RULE, assistant=f"From now on I name release branches with the prefix {_WORD}."),
        Turn(id="t2", user=f"Never use rel, always {_WORD}.", assistant=f"Release branches start with {_WORD}."),
        Turn(id="t3", user=_RULE, assistant=f"Noted: the prefix of release branches is {_WORD}."),
    )
)
_QUESTION = Question("release branches")


def require_settings(sources: Iterable[Path], variables: Iterable[str]) -> None:
    """Before anything runs: a version that does not read these would reach the user's own store."""
    code = b"\n".join(source.read_bytes() for source in sources if source.is_file())
    if unread := [name for name in variables if name.encode() not in code]:
        raise TrialError(f"it never reads {unread[0]}, so it cannot be kept apart from your own memory.", "isolation")


def store_then_find(memory: Memory, timeout: float) -> None:
    memory.replay(_SESSION)
    memory.drain(timeout)
    # A prompt that is merely logged would not show that extraction works.
    if not any(_WORD in row.text.lower() for row in memory.stored() or [] if not row.verbatim):
        raise TrialError("it did not store a plain instruction that was given three times.", "vetting")
    if not any(_WORD in row.text.lower() for row in memory.search(_QUESTION, 10) or []):
        raise TrialError("its search did not find what it had just stored.", "vetting")


def require_contained(sandbox: Sandbox, private_ports: set[int]) -> None:
    """What its processes hold now: no listener that others can reach, no link or writable file outside."""
    connections, files = [], []
    for process in sandbox.processes():
        with suppress(psutil.Error):
            connections += process.net_connections("tcp")
            files += process.open_files()
    listeners = [connection.laddr for connection in connections if connection.status == psutil.CONN_LISTEN]
    for host, port in listeners:
        if not ipaddress.ip_address(host).is_loopback:
            raise TrialError(f"it listens on {host}:{port}, where other machines can reach it.", "isolation")
    own = private_ports | {port for _, port in listeners}
    for connection in connections:
        if connection.raddr and not {connection.laddr[1], connection.raddr[1]} & own:
            host, port = connection.raddr
            raise TrialError(f"it connected to {host}:{port}, outside its sandbox.", "isolation")
    for file in files:
        # Only Linux tells the mode.
        if getattr(file, "mode", "r") != "r" and not Path(file.path).is_relative_to(sandbox.root):
            raise TrialError(f"it writes to {file.path}, outside its sandbox.", "isolation")


class FolderWatch:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._before = self._states()

    def require_unchanged(self) -> None:
        if changed := self._before ^ self._states():
            raise TrialError(f"{min(changed)[0]}, in its own folder, changed while it ran.", "isolation")

    def _states(self) -> set[tuple[str, int, int]]:
        # The user's own sessions may run it meanwhile, and leave bytecode and Claude Code's markers.
        ignored = ("/__pycache__/", "/.in_use/")
        return {state for state in file_states(str(self._folder)) if not any(part in state[0] for part in ignored)}
