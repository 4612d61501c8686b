"""A run's progress on standard error: a bar in a terminal, a few lines in a log."""

import sys
import time
from contextlib import suppress
from typing import TYPE_CHECKING

from membench_plugin.cli.console.output import say_progress
from membench_plugin.results.progress import Progress
from membench_plugin.text import dollars

if TYPE_CHECKING:
    import rich.progress

_LOG_SECONDS = 15.0


def progress_line(progress: Progress) -> str:
    minutes, seconds = divmod(int(progress.seconds), 60)
    return f"{counts(progress)}, {minutes}:{seconds:02}"


def counts(progress: Progress) -> str:
    parts = [
        f"{progress.done}/{progress.planned} trials",
        *([f"{progress.failed} failed"] if progress.failed else []),
        *([f"cost {dollars(progress.spent.cost_usd)}"] if progress.spent.calls else []),
    ]
    return ", ".join(parts)


class ProgressDisplay:
    def __init__(self) -> None:
        self._logged = (-1, 0.0)
        self._bar: rich.progress.Progress | None = None

    def show(self, progress: Progress) -> None:
        fifths = 5 * progress.done // max(1, progress.planned)
        if progress.state != "running":
            self.clear()
        elif sys.stderr.isatty():
            self._bar = bar = self._bar or _started_bar()
            bar.update(bar.task_ids[0], total=progress.planned, completed=progress.done, description=counts(progress))
        elif fifths > self._logged[0] or time.monotonic() - self._logged[1] > _LOG_SECONDS:
            self._logged = (fifths, time.monotonic())
            say_progress(progress_line(progress))

    def clear(self) -> None:
        bar, self._bar = self._bar, None
        if bar:
            with suppress(OSError):
                bar.stop()


def _started_bar() -> "rich.progress.Progress":
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

    columns = (BarColumn(20), TextColumn("{task.description}", markup=False), TimeElapsedColumn())
    bar = Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False, refresh_per_second=4)
    bar.add_task("")
    bar.start()
    return bar
