"""Talks to one child process without trusting it to read its input, to stop writing or to close its pipes."""

import os
import selectors
import subprocess
import time
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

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
    child: "subprocess.Popen[bytes]", data: bytes, timeout: float, max_bytes: int, *, keep: int = 0, linger: float = 0.0
) -> Finished:
    """Feed and read a child that has three pipes, and end it if it writes over `max_bytes`.

    `keep` limits what is kept of each stream. `linger` is how long the pipes are read once the child has exited.
    """
    assert child.stdin and child.stdout and child.stderr
    output = {child.stdout.fileno(): bytearray(), child.stderr.fileno(): bytearray()}
    unsent = memoryview(data)
    deadline = time.monotonic() + timeout
    exited_at: float | None = None
    cut: Literal["timeout", "flood"] | None = None
    with ExitStack() as cleanup, selectors.PollSelector() as selector:
        for pipe in (child.stdin, child.stdout, child.stderr):
            cleanup.callback(pipe.close)
            os.set_blocking(pipe.fileno(), False)
            selector.register(pipe, selectors.EVENT_WRITE if pipe is child.stdin else selectors.EVENT_READ)
        # Without a pidfd, an exit is noticed by asking again and again.
        exit_signal = None
        with suppress(AttributeError, OSError):
            exit_signal = os.pidfd_open(child.pid)
            cleanup.callback(os.close, exit_signal)
            selector.register(exit_signal, selectors.EVENT_READ)
        reading, received = len(output), 0
        while cut is None and (reading or exited_at is None):
            overdue = exited_at is not None and time.monotonic() >= min(exited_at + linger, deadline)
            ready = selector.select(0 if overdue else 0.02 if reading or exit_signal else 0.0005)
            for key, _ in ready:
                if key.fd in output:
                    chunk = os.read(key.fd, _CHUNK)
                    received += len(chunk)
                    if not keep or len(output[key.fd]) < keep:
                        output[key.fd] += chunk
                    if not chunk:
                        selector.unregister(key.fd)
                        reading -= 1
                elif key.fd == exit_signal:
                    selector.unregister(key.fd)
                elif not (unsent := _write(key.fd, unsent)):
                    selector.unregister(key.fd)
                    child.stdin.close()
            now = time.monotonic()
            if exited_at is None and child.poll() is not None:
                exited_at = now
            if received > max_bytes:
                cut = "flood"
            elif exited_at is None and now >= deadline:
                cut = "timeout"
            elif overdue and (not ready or now > deadline + 1):
                break
        if cut:
            end_tree(child)
    stdout, stderr = (text.decode(errors="replace") for text in output.values())
    return Finished(None if cut else child.returncode, stdout, stderr, cut)


def _write(pipe: int, unsent: memoryview) -> memoryview:
    try:
        return unsent[os.write(pipe, unsent[:_CHUNK]) :]
    except BlockingIOError:
        return unsent
    except BrokenPipeError:
        return unsent[:0]
