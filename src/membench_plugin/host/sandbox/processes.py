"""Finds and ends what a sandbox started: by process id, never by name or port."""

import os
import re
import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import psutil

MARKER = "MEMBENCH_SANDBOX"
_GRACE_SECONDS = 2.0
# Start times are counted from a boot time that is known only to the second.
_CLOCK_SLACK = 2.0
_SERVICE_VARIABLES = {"INVOCATION_ID", "XPC_SERVICE_NAME"}  # systemd, launchd


def signal_group(leader: int, number: int) -> bool:
    """Whether the group still had a member."""
    try:
        os.killpg(leader, number)
    except (ProcessLookupError, PermissionError):
        return False
    return True


def end_tree(child: "subprocess.Popen[bytes] | subprocess.Popen[str]") -> None:
    """End one child that leads its own group, with the descendants that it still has."""
    if child.poll() is None:
        with suppress(psutil.Error):
            for descendant in psutil.Process(child.pid).children(recursive=True):
                with suppress(psutil.Error):
                    descendant.kill()
    signal_group(child.pid, signal.SIGKILL)
    child.wait()


def is_pid_file(name: str) -> bool:
    return name.endswith((".pid", ".pid.json")) or name in ("pid", "pidfile")


def find_members(root: Path, since: float, groups: set[int], *, pid_files: bool = True) -> list[psutil.Process]:
    """The sandbox's live processes. `since` is when its first one started; `groups` are those it made.

    Without `pid_files`, for when `since` is not known, no orphan that lacks the marker is taken.
    """
    recorded = dict(_recorded_pids(root)) if pid_files else {}
    adopters = {1, *(parent.pid for parent in psutil.Process().parents())} if pid_files else set()
    members: dict[int, psutil.Process] = {}
    others: dict[int, list[psutil.Process]] = {}
    for pid in psutil.pids():
        with suppress(psutil.Error, OSError):
            # No process is younger than its entry there, which is far quicker to look at.
            if sys.platform == "linux" and os.stat(f"/proc/{pid}").st_mtime < since - _CLOCK_SLACK:
                continue
            process = psutil.Process(pid)
            with process.oneshot():
                started = process.create_time()
                if pid == os.getpid() or started < since - _CLOCK_SLACK or process.status() == psutil.STATUS_ZOMBIE:
                    continue
                parent, environment = process.ppid(), _environment_of(process)
            marker = environment.get(MARKER) if environment else None
            is_orphan = marker is None and parent in adopters and since <= started
            # A pid file can be stale or name a stranger: believe it only of an orphan born just in time for it.
            named = is_orphan and pid in recorded and started <= recorded[pid] + _CLOCK_SLACK
            known = marker == str(root) or named or os.getpgid(pid) in groups
            if known or (is_orphan and environment is not None and _lives_in(root, process, environment)):
                members[pid] = process
            else:
                others.setdefault(parent, []).append(process)
    found = list(members.values())
    for process in found:
        found.extend(others.pop(process.pid, []))
    return found


def end_members(root: Path, since: float, groups: set[int], *, pid_files: bool = True) -> int:
    """Ask, then insist, and look again for what was started meanwhile. Returns how many there were."""
    ended: set[int] = set()
    for _ in range(10):
        members = find_members(root, since, groups, pid_files=pid_files)
        if not members:
            break
        for number in (signal.SIGKILL,) if ended else (signal.SIGTERM, signal.SIGKILL):
            ended.update(process.pid for process in members)
            for process in members:
                with suppress(psutil.Error):
                    process.send_signal(number)  # psutil refuses if the id was given to another process.
            deadline = time.monotonic() + _GRACE_SECONDS
            while (members := [process for process in members if is_alive(process)]) and time.monotonic() < deadline:
                time.sleep(0.005)
    return len(ended)


def is_alive(process: psutil.Process) -> bool:
    try:
        return bool(process.is_running() and process.status() != psutil.STATUS_ZOMBIE)
    except psutil.Error:
        return False


def _environment_of(process: psutil.Process) -> dict[str, str] | None:
    try:
        environment: dict[str, str] = process.environ()
    except psutil.AccessDenied:
        return None
    return environment


def _lives_in(root: Path, process: psutil.Process, environment: dict[str, str]) -> bool:
    """For a daemon that dropped the marker. What a user or a service manager starts says so in its environment."""
    if "HOME" in environment:
        return Path(environment["HOME"]).is_relative_to(root)
    if environment.keys() & _SERVICE_VARIABLES:
        return False
    with suppress(psutil.Error):
        # Only Linux tells the mode, and an indexer may be reading.
        written = [file.path for file in process.open_files() if getattr(file, "mode", "r") != "r"]
        return any(Path(place).is_relative_to(root) for place in (process.cwd(), *written))
    return False


def _recorded_pids(root: Path) -> Iterator[tuple[int, float]]:
    for folder, _, names in os.walk(root):
        for path in (Path(folder, name) for name in names if is_pid_file(name)):
            with suppress(OSError):
                if not path.is_file() or (status := path.lstat()).st_size > 4096:
                    continue
                if number := re.search(rb'(?:\A\s*|"pid"\s*:\s*)(\d{1,9})\b', path.read_bytes()):
                    yield int(number[1]), status.st_mtime
