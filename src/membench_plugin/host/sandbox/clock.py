"""A time limit that a busy machine does not use up."""

import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

import psutil

_FIRST_LOOK = 0.25
_LOOK_EVERY = 0.05
_MOST_STRETCH = 30


class FairClock:
    """The seconds since a program started, less those in which it only waited for a core."""

    def __init__(self, pid: int, is_excused: Callable[[], bool] = lambda: False) -> None:
        self._pid = pid
        self._is_excused = is_excused
        self._began = self._looked = time.monotonic()
        self._waits: dict[str, float] = {}
        self._queued = self._excused = 0.0

    def has_passed(self, seconds: float) -> bool:
        now = time.monotonic()
        since, elapsed = now - self._looked, now - self._began
        # Most programs end before the first look, and a long limit needs few.
        if elapsed > min(_FIRST_LOOK, seconds / 2) and (
            since > max(_LOOK_EVERY, min(1, seconds / 100)) or elapsed > seconds
        ):
            self._looked = now
            if self._is_excused():
                self._excused += since
            else:
                self._queued += min(since, self._new_waiting(since))
        elapsed -= self._excused
        return elapsed - self._queued >= seconds or elapsed >= seconds * _MOST_STRETCH

    def _new_waiting(self, since: float) -> float:
        try:
            family = [self._pid, *(child.pid for child in psutil.Process(self._pid).children(recursive=True))]
        except psutil.Error:
            return 0.0
        earlier, self._waits = self._waits, queue_seconds(family)
        if not self._waits:  # Only Linux tells. Elsewhere the machine's load has to do.
            return since * (1 - 1 / max(1.0, psutil.getloadavg()[0] / (psutil.cpu_count() or 1)))
        return sum(waited - earlier.get(thread, 0.0) for thread, waited in self._waits.items())


def queue_seconds(pids: Iterable[int]) -> dict[str, float]:
    """By thread, how long it has been ready to run without a core."""
    waits = {}
    for pid in pids:
        with suppress(OSError, IndexError, ValueError):
            for thread in Path(f"/proc/{pid}/task").iterdir():
                waits[thread.name] = int((thread / "schedstat").read_text().split()[1]) / 1e9
    return waits
