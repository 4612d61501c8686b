"""Talks to one child process without trusting it to read its input, to stop writing or to close its pipes."""

import math
import os
import selectors
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Literal

from membench_plugin.errors import TrialError, TrialTimeoutError
from membench_plugin.host.processes import end_tree

_CHUNK = 65536


@dataclass(frozen=True)
class Finished:
    exit_code: int | None
    stdout: str
    stderr: str
    cut: Literal["timeout", "flood"] | None = None
    """Why it was ended, if it did not end by itself."""

    def completed(self, argv: Sequence[str | Path], timeout: float) -> "subprocess.CompletedProcess[str]":
        name = Path(argv[0]).name
        if self.cut == "timeout":
            raise TrialTimeoutError(f"{name} did not finish within {timeout:g} s.")
        if self.exit_code is None:
            raise TrialError(f"{name} would not stop writing.", "flood")
        return subprocess.CompletedProcess([str(word) for word in argv], self.exit_code, self.stdout, self.stderr)


def communicate(
    child: "subprocess.Popen[bytes]",
    data: bytes,
    timeout: float,
    max_bytes: int,
    *,
    keep: int = 0,
    linger: float = 0.0,
    lifts_timeout: Callable[[bytes], bool] | None = None,
) -> Finished:
    """Feed and read a child that has three pipes, and end it if it writes over `max_bytes`.

    `keep` limits what is kept of each stream. `linger` is how long the pipes are read once the child has exited.
    `lifts_timeout` is shown the first line of its output.
    """
    deadline = time.monotonic() + timeout
    exited_at: float | None = None
    cut: Literal["timeout", "flood"] | None = None
    with closing(_Pipes(child, data, keep or max_bytes)) as pipes:
        while cut is None and (pipes.open or exited_at is None):
            overdue = exited_at is not None and time.monotonic() >= exited_at + linger
            moved = pipes.pump(0 if overdue else 0.02)
            now = time.monotonic()
            if lifts_timeout and (end := pipes.stdout.find(b"\n", 0, _CHUNK)) >= 0:
                deadline = math.inf if lifts_timeout(bytes(pipes.stdout[:end])) else deadline
                lifts_timeout = None
            if exited_at is None and child.poll() is not None:
                exited_at = now
            if pipes.received > max_bytes:
                cut = "flood"
            elif exited_at is None and now >= deadline:
                cut = "timeout"
            elif exited_at is not None and overdue and (not moved or now > exited_at + linger + 1):
                break
        if cut:
            end_tree(child)
    texts = (pipes.stdout.decode(errors="replace"), pipes.stderr.decode(errors="replace"))
    return Finished(None if cut else child.returncode, *texts, cut)


class _Pipes:
    def __init__(self, child: "subprocess.Popen[bytes]", data: bytes, keep: int) -> None:
        assert child.stdin and child.stdout and child.stderr
        self.stdout, self.stderr = bytearray(), bytearray()
        self.received = 0
        self.open = {child.stdout.fileno(): child.stdout, child.stderr.fileno(): child.stderr}
        self._stdin, self._unsent, self._keep = child.stdin, memoryview(data), keep
        self._selector = selectors.PollSelector()
        self._selector.register(child.stdout, selectors.EVENT_READ, self.stdout)
        self._selector.register(child.stderr, selectors.EVENT_READ, self.stderr)
        self._selector.register(child.stdin, selectors.EVENT_WRITE)
        os.set_blocking(child.stdin.fileno(), False)
        self._exit_signal: int | None = None
        if sys.platform == "linux":
            with suppress(AttributeError, OSError):
                self._exit_signal = os.pidfd_open(child.pid)
                self._selector.register(self._exit_signal, selectors.EVENT_READ)

    def pump(self, wait: float) -> bool:
        """Move what is ready, and say whether anything was."""
        # Without a pidfd, an exit is noticed only by asking again and again.
        ready = self._selector.select(wait if self.open or self._exit_signal else min(wait, 0.001))
        for key, _ in ready:
            if key.fd in self.open and (chunk := os.read(key.fd, _CHUNK)):
                self.received += len(chunk)
                if len(key.data) < self._keep:
                    key.data.extend(chunk)
            elif key.fileobj is not self._stdin or not self._write():
                self._selector.unregister(key.fd)
                if key.fd != self._exit_signal:
                    self.open.pop(key.fd, self._stdin).close()
        return bool(ready)

    def close(self) -> None:
        self._selector.close()
        self._stdin.close()
        if self._exit_signal is not None:
            os.close(self._exit_signal)
        # A daemon that inherited a pipe would die of its next write if nobody held the other end.
        for pipe in self.open.values():
            threading.Thread(target=_discard, args=(pipe,), daemon=True).start()

    def _write(self) -> bool:
        """Whether there is more to send."""
        try:
            self._unsent = self._unsent[os.write(self._stdin.fileno(), self._unsent[:_CHUNK]) :]
        except BlockingIOError:
            pass
        except BrokenPipeError:
            return False
        return bool(self._unsent)


def _discard(pipe: IO[bytes]) -> None:
    with pipe:
        while os.read(pipe.fileno(), _CHUNK):
            pass
