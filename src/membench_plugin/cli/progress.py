"""A run's progress on standard error: one line that updates in a terminal, a few lines in a log."""

import sys
import time
from typing import TYPE_CHECKING

from membench_plugin.text import dollars

if TYPE_CHECKING:
    from membench_plugin.runs.journal import Progress

_BAR_WIDTH = 20
_LOG_SECONDS = 15.0


def progress_line(progress: "Progress") -> str:
    minutes, seconds = divmod(int(progress.seconds), 60)
    parts = [
        f"{progress.done}/{progress.planned} trials",
        *([f"{progress.failed} failed"] if progress.failed else []),
        *([f"cost {dollars(progress.spent.cost_usd)}"] if progress.spent.calls else []),
        f"{minutes}:{seconds:02}",
    ]
    return ", ".join(parts)


class ProgressDisplay:
    def __init__(self) -> None:
        self._is_live = sys.stderr.isatty()
        self._logged = (-1, 0.0)

    def show(self, progress: "Progress") -> None:
        share = progress.done / max(1, progress.planned)
        if self._is_live:
            bar = ("█" * round(share * _BAR_WIDTH)).ljust(_BAR_WIDTH, "·")
            self._write(f"\r{bar} {progress_line(progress)}\x1b[K")
        elif int(share * 5) > self._logged[0] or time.monotonic() - self._logged[1] > _LOG_SECONDS:
            self._logged = (int(share * 5), time.monotonic())
            self._write(f"{progress_line(progress)}\n")

    def clear(self) -> None:
        if self._is_live:
            self._write("\r\x1b[K")

    def _write(self, text: str) -> None:
        try:
            print(text, end="", file=sys.stderr, flush=True)
        except OSError:  # A closed terminal or a full log must not end the run.
            self._is_live = False
