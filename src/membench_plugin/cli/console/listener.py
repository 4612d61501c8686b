"""Work in front of a user: what they are told, their agreement, progress, and Ctrl-C."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType
from typing import TYPE_CHECKING

from membench_plugin.cli.console.output import confirm, notice, say_progress
from membench_plugin.cli.console.progress import ProgressDisplay
from membench_plugin.listener import Listener
from membench_plugin.notices import Notice
from membench_plugin.results.progress import Progress

if TYPE_CHECKING:
    from membench_plugin.models.quote import Quote


class ConsoleListener(Listener):
    def __init__(self) -> None:
        self.display = ProgressDisplay()

    def tell(self, told: Notice, /) -> None:
        (say_progress if told.is_progress else notice)(str(told))

    def progress(self, progress: Progress) -> None:
        self.display.show(progress)

    def agrees(self, quote: "Quote") -> bool:
        notice(str(quote))
        return quote.is_agreed or confirm("Go ahead?")


@contextmanager
def listening() -> Iterator[Listener]:
    listener = ConsoleListener()
    with _stopping_cleanly():
        try:
            yield listener
        finally:
            listener.display.clear()


@contextmanager
def _stopping_cleanly() -> Iterator[None]:
    """Being told to end, or losing the terminal, is handled like Ctrl-C: sandboxes are cleared up."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    signals = [signal.SIGINT, signal.SIGTERM]
    if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # Under nohup it stays ignored.
        signals.append(signal.SIGHUP)

    def interrupt(_number: int, _frame: FrameType | None) -> None:
        for number in signals:  # A second Ctrl-C must not cut the clean-up short.
            signal.signal(number, lambda *_: None)
        raise KeyboardInterrupt

    earlier = {number: signal.signal(number, interrupt) for number in signals}
    try:
        yield
    finally:
        for number, handler in earlier.items():
            signal.signal(number, handler)
