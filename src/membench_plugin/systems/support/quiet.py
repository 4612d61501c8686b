"""The drain of a system that gives no signal of its own: wait until nothing moves."""

import os
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from fnmatch import fnmatchcase

import psutil

from membench_plugin.errors import TrialTimeoutError
from membench_plugin.host.sandbox.snapshots import file_states
from membench_plugin.systems.base import TrialContext

QUIET_SECONDS = 2.0
# A process that the last turns left behind is likelier a job than a daemon, so it may sleep for longer.
_JOB_PATIENCE = 5
_IGNORED = ("*.log", "*.pid", "*.lock", "*-shm", "*heartbeat*")
_BUSY_SHARE = 0.1
_LEFT_RUNNING = "drains that left a job running"


def wait_until_quiet(
    context: TrialContext,
    timeout: float,
    *,
    seconds: float = QUIET_SECONDS,
    ignore: Sequence[str] = (),
    is_daemon: Callable[[int], bool] = lambda pid: True,
) -> None:
    """Return at once if nothing is running; else when files, the gateway and the CPU have rested for `seconds`."""
    sandbox, model = context.sandbox, context.model
    started = stirred = time.monotonic()
    files: set[tuple[str, int, int]] | None = None
    spent: dict[int, float] = {}
    cause = "its processes were still running"
    while True:
        running = sandbox.processes()
        # A second look, because a process that forks and exits during the first is missed.
        if not running and not (model and model.in_flight) and not (running := sandbox.processes()):
            return
        now = time.monotonic()
        current = {
            state
            for state in file_states(str(sandbox.root))
            if not any(fnmatchcase(os.path.basename(state[0]), pattern) for pattern in (*_IGNORED, *ignore))
        }
        cpu = _cpu_seconds(running)
        if files is None:
            spent = cpu
        elif model and (model.in_flight or model.last_activity > stirred):
            stirred, spent, cause = now, cpu, "it was still calling the model"
        elif changed := current ^ files:
            stirred, spent, cause = now, cpu, f"it was still writing {os.path.relpath(min(changed)[0], sandbox.root)}"
        files = current
        has_job = not all(is_daemon(process.pid) for process in running)
        patience = seconds * _JOB_PATIENCE if has_job else seconds
        if now - stirred >= min(patience, max(seconds, timeout / 2)):
            if sum(used - spent.get(pid, 0.0) for pid, used in cpu.items()) <= _BUSY_SHARE * (now - stirred):
                if has_job:  # A late daemon cannot be told from a job that sleeps on, so the report mentions it.
                    context.diagnostics.count(_LEFT_RUNNING)
                return
            stirred, spent, cause = now, cpu, "it was still computing"
        if now - started >= timeout:
            raise TrialTimeoutError(
                f"not quiet after {timeout:g} s: {cause}. Raise --drain-timeout, or give it a drain command.", "drain"
            )
        time.sleep(min(0.2, 0.02 + (now - started) / 10))


def _cpu_seconds(processes: list[psutil.Process]) -> dict[int, float]:
    used = {}
    for process in processes:
        with suppress(psutil.Error):
            times = process.cpu_times()
            used[process.pid] = times.user + times.system
    return used
