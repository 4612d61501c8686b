"""Counting what happens in a replay."""

from membench_plugin.results.trial import Diagnostics

UNPARSABLE = "unparsable extractor replies"
_MOST_FAULTS = 10


def count(diagnostics: Diagnostics, what: str) -> None:
    diagnostics.counts[what] = diagnostics.counts.get(what, 0) + 1


def note_fault(diagnostics: Diagnostics, what: str, message: str) -> None:
    """All are counted; only the first few are spelled out."""
    count(diagnostics, what)
    if diagnostics.counts[what] <= _MOST_FAULTS:
        diagnostics.faults.append(message)
