"""How a piece of work reaches whoever started it."""

from typing import TYPE_CHECKING

from membench_plugin.errors import ConsentError
from membench_plugin.notices import Notice
from membench_plugin.results.progress import Progress

if TYPE_CHECKING:
    from membench_plugin.models.quote import Quote


class Listener:
    """This one is silent. Subclass it to show or log what happens; any thread may call it."""

    def tell(self, notice: Notice, /) -> None:
        pass

    def progress(self, progress: Progress) -> None:
        """At a run's start, after each scored trial, and at its end."""

    def agrees(self, quote: "Quote") -> bool:
        """Asked before any model call is paid for."""
        return quote.is_agreed


SILENT = Listener()


def require_consent(listener: Listener, quote: "Quote") -> None:
    if not listener.agrees(quote):
        raise ConsentError(f'{quote} Nothing was spent. To agree, pass yes=True. A replay is free with model="none".')
