"""What a judge is asked and what it answers."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field

from membench_plugin.results.row import Row
from membench_plugin.results.setting import ProbeInfo
from membench_plugin.results.trial import Usage
from membench_plugin.scoring.evidence import Evidence

MAX_SCORE = 3
PASS_MARK = 2
"""From this recall on, the fact counts as found."""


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


@dataclass
class Tally:
    """The model use of one piece of judging."""

    usage: Usage = field(default_factory=Usage)
    models: set[str] = field(default_factory=set)


class Judge(ABC):
    @abstractmethod
    def judge(self, case: Case, tally: Tally) -> Verdict: ...
