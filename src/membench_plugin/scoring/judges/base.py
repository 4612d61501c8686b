"""What a judge is asked and what it answers."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

from membench_plugin.models.meter import Meter
from membench_plugin.results.row import Row
from membench_plugin.results.setting import ProbeInfo
from membench_plugin.scoring.evidence import Evidence


@dataclass(frozen=True)
class Case:
    probe: ProbeInfo
    rows: Sequence[Row]
    evidence: Evidence
    ranked: bool = True
    """False for a store, whose order says nothing about what would be used first."""
    salt: str = ""
    """Part of the cache key, so that a repeat gets a verdict of its own."""
    keeps_verbatim: bool = False
    """The system's store holds nothing but whole messages, however it dresses them in these rows."""


@dataclass(frozen=True)
class Verdict:
    """With no recall, the rationale says why the case is unjudged."""

    recall: int | None
    rationale: str
    specificity: int | None = None
    relevant: list[int] | None = None


class Judge(ABC):
    @abstractmethod
    def judge(self, case: Case, meter: Meter) -> Verdict: ...
