"""One trial's own folders, environment and processes. It guards against accidents, not against malice."""

import os
import shutil
import socket
import subprocess
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import psutil

from membench_plugin.errors import TrialError
from membench_plugin.host.sandbox import leftovers, shims, snapshots
from membench_plugin.host.sandbox.child import ChildTalk
from membench_plugin.host.sandbox.environment import copy_tool_versions, inherited_environment
from membench_plugin.host.sandbox.network import PrivateNetwork
from membench_plugin.host.sandbox.ports import reserve_port
from membench_plugin.host.sandbox.processes import (
    MARKER,
    end_members,
    find_members,
    signal_group,
)
from membench_plugin.host.sandbox.repository import make_repository
from membench_plugin.host.sandbox.roots import claim_root, new_root, private_store, root_of

Argv = Sequence[str | Path]

_RUN_OUTPUT_BYTES = 256 * 1024 * 1024
_REFUSING_CLAUDE = """#!/bin/sh
touch "$HOME/.claude/refused" 2>/dev/null
echo "claude: this membench run has no model; pass --model" >&2
exit 127
"""

_live: set["Sandbox"] = set()


class Sandbox:
    def __init__(self, root: Path, store: Path | None, restore_from: Path | None, ledger: Path | None) -> None:
        self.root = root
        self.home = root / "home"
        self.config = self.home / ".claude"
        self.tmp = root / "tmp"
        self.bin = root / "bin"
        self.restored = restore_from is not None
        self.env = inherited_environment()
        self.env |= {
            "HOME": str(self.home),
            "CLAUDE_CONFIG_DIR": str(self.config),
            "TMPDIR": str(self.tmp),
            "PATH": f"{self.bin}{os.pathsep}{self.env['PATH']}",
            "GIT_CEILING_DIRECTORIES": str(root.parent),
            MARKER: str(root),
        }
        self.network: PrivateNetwork | None = None
        self.is_installing: Callable[[], bool] = lambda: False
        """While this holds, no program's time limit runs."""
        self._store = store
        self._last_snapshot = restore_from
        self._ledger = ledger
        self._children: list[subprocess.Popen[Any]] = []
        self._first_start: float | None = None
        self._ports: list[socket.socket] = []
        self._lock = threading.RLock()
        self._claim: int | None = None
        self._was_opened = self._closed = False

    @classmethod
    @contextmanager
    def create(
        cls, store: Path | None = None, *, restore_from: Path | None = None, ledger: Path | None = None
    ) -> Iterator["Sandbox"]:
        """A new sandbox, or a snapshot put back at its old path, since stores hold absolute paths."""
        root = root_of(restore_from) if restore_from else new_root()
        sandbox = cls(root, store, restore_from, ledger)
        _live.add(sandbox)
        try:
            sandbox._open()
            yield sandbox
        finally:
            sandbox._close()
            _live.discard(sandbox)

    def project(self, name: str) -> Path:
        """A project's working directory. It is a git repository of its own, so that no enclosing one is found."""
        if name in ("", ".", "..") or "/" in name:
            raise TrialError(f"{name!r} cannot name a project's folder. Rename the project.", "sandbox")
        folder = self.root / "work" / name
        with self._lock:
            self.require_open()
            if not folder.exists():
                make_repository(folder)
        return folder

    def projects(self) -> list[str]:
        """The names of the projects used so far."""
        return sorted(folder.name for folder in self.root.glob("work/*"))

    def free_port(self) -> int:
        """A loopback TCP port that no other live sandbox, of any process, is given."""
        self._ports.append(reservation := reserve_port())
        return int(reservation.getsockname()[1])

    def make_private(self) -> None:
        """From now on its programs have a loopback of their own, and no other network."""
        with self._lock:
            self.require_open()
            self.network = self.network or PrivateNetwork()
            self.env["DOCKER_HOST"] = "unix:///dev/null"  # A container would be outside the sandbox.
            shims.confine_searches_by_name(self.bin, self.env["PATH"])

    def admit(self, port: int) -> None:
        """Lets its programs reach a loopback port of ours, such as the gateway's."""
        if self.network:
            self.network.admit(port)

    def reach(self, url: str) -> str:
        """Where we find a loopback server of its programs."""
        parts = urlsplit(url)
        if not self.network:
            return url
        port = parts.port or (443 if parts.scheme == "https" else 80)
        self.network.connect(port).close()  # Through the relay, a refusal would look like a broken answer.
        return parts._replace(netloc=f"127.0.0.1:{self.network.reach(port)}").geturl()

    def command(self, argv: Argv, env: Mapping[str, str], cwd: Path) -> list[str]:
        """The words that start a program inside the sandbox's network."""
        words = [str(word) for word in argv]
        if not self.network:
            return words
        if not shutil.which(str(cwd / words[0]) if "/" in words[0] else words[0], path=env.get("PATH")):
            raise TrialError(f"{words[0]} cannot be started (No such file, or it is not executable).", "spawn")
        return [*self.network.prefix, *words]

    def spawn(
        self,
        argv: Argv,
        *,
        env: Mapping[str, str] | None = None,
        cwd: Path | None = None,
        log: Path | None = None,
        **popen: Any,
    ) -> "subprocess.Popen[Any]":
        """Start a program in a process group of its own. Its output is appended to `log`, or dropped."""
        with self._lock, ExitStack() as files:
            self.require_open()
            options: dict[str, Any] = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
            if log:
                log.parent.mkdir(parents=True, exist_ok=True)
                options["stdout"] = options["stderr"] = files.enter_context(log.open("ab"))
            options |= {"start_new_session": True, "cwd": cwd or self.home, **popen}
            try:
                variables = {**self.env, **(env or {}), MARKER: str(self.root)}
                child = subprocess.Popen(self.command(argv, variables, Path(options["cwd"])), env=variables, **options)
            except (OSError, ValueError) as error:
                cause = getattr(error, "strerror", error)
                raise TrialError(f"{argv[0]} cannot be started ({cause}).", "spawn") from None
            self._forget_finished()
            self._children.append(child)
            if self._first_start is None:
                self._first_start = time.time()
                with suppress(psutil.Error):
                    self._first_start = psutil.Process(child.pid).create_time()
                self._write_record()
            return child

    def run(
        self,
        argv: Argv,
        *,
        input: str | None = None,
        timeout: float,
        env: Mapping[str, str] | None = None,
        cwd: Path | None = None,
    ) -> "subprocess.CompletedProcess[str]":
        """Run a program to its end, though a daemon that it starts may live on. Raises `TrialTimeoutError`."""
        pipes: dict[str, Any] = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        child = self.spawn(argv, env=env, cwd=cwd, **pipes)
        done = ChildTalk(
            child, (input or "").encode(errors="replace"), _RUN_OUTPUT_BYTES, is_excused=self.is_installing
        ).finish(timeout)
        self.require_open()
        return done.completed(argv, timeout)

    def expect_processes(self) -> None:
        """Call before a library starts a program with `env`, so that the sandbox looks for it at the end."""
        with self._lock:
            self.require_open()
            if self._first_start is None:
                self._first_start = time.time()
                self._write_record()

    def processes(self) -> list[psutil.Process]:
        """What is running in the sandbox now, detached daemons included."""
        with self._lock:
            if self._first_start is None:
                return []
            return find_members(self.root, self._first_start, self._groups())

    def end_processes(self) -> None:
        with self._lock:
            if self._first_start is not None:
                end_members(self.root, self._first_start, self._groups())
                self._forget_finished()

    def snapshot(self, note: dict[str, Any]) -> None:
        with self._lock:
            self.require_open()
            store = self._store or private_store(self.root)
            # bin/ leads to this trial's gateway lease, which a later trial must not inherit.
            snapshots.save(self.root, store, note, leave_out=self.bin.name)
            self._last_snapshot = store

    def rollback(self) -> None:
        with self._lock:
            self.require_open()
            if self._last_snapshot is None:
                raise TrialError("there is no snapshot to go back to.", "snapshot")
            self.end_processes()
            for entry in self.root.iterdir():
                if entry != self.bin:
                    snapshots.remove_tree(entry)
            snapshots.restore(self._last_snapshot, self.root)

    @property
    def has_snapshot(self) -> bool:
        return self._last_snapshot is not None

    @property
    def refused_claude(self) -> bool:
        """Whether a program tried to run `claude` while no model stood behind it."""
        return (self.config / "refused").exists()

    def _open(self) -> None:
        while True:
            with self._lock:
                self.require_open()
                self._claim = claim_root(self.root)
                if self._claim is not None:
                    return self._furnish()
            time.sleep(0.02)

    def _furnish(self) -> None:
        self._was_opened = True
        self._write_record()
        if remains := list(self.root.iterdir()):  # Its last owner was killed.
            end_members(self.root, 0.0, set(), pid_files=False)
            for entry in remains:
                snapshots.remove_tree(entry)
        if self._last_snapshot:
            snapshots.restore(self._last_snapshot, self.root)
        for folder in (self.home, self.config, self.tmp, self.bin):
            folder.mkdir(exist_ok=True)
        copy_tool_versions(self.home)
        (self.bin / "claude").write_text(_REFUSING_CLAUDE)
        (self.bin / "claude").chmod(0o755)

    def _close(self) -> None:
        with self._lock:
            self._closed = True
            if self._claim is None and self.root.is_dir() and self._was_opened:
                self._claim = claim_root(self.root)  # A write after `abort_all` made the folder anew.
            if self._claim is None:
                return
            self.end_processes()
            self._first_start = None  # The path, and with it the marker, may now pass to another trial.
            for reservation in self._ports:
                reservation.close()
            if self.network:
                self.network.close()
            snapshots.remove_tree(private_store(self.root))
            if self._ledger:
                leftovers.strike(self._ledger, self.root)
            snapshots.remove_tree(self.root)
            os.close(self._claim)
            self._claim = None

    def require_open(self) -> None:
        if self._closed:
            raise TrialError("the trial was interrupted.", "aborted")

    def _forget_finished(self) -> None:
        # The id of an empty group can be given to a stranger, so it is not kept.
        self._children = [c for c in self._children if c.poll() is None or signal_group(c.pid, 0)]

    def _groups(self) -> set[int]:
        self._forget_finished()
        return {c.pid for c in self._children if c.returncode is None or not psutil.pid_exists(c.pid)}

    def _write_record(self) -> None:
        if self._ledger:
            leftovers.enter(self._ledger, self.root, self._first_start)


def abort_all() -> None:
    """End and delete every live sandbox of this process."""
    sandboxes = list(_live)
    for sandbox in sandboxes:
        sandbox._closed = True
    for sandbox in sandboxes:
        sandbox._close()
