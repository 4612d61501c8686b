"""Whether a memory stack beats a stock baseline."""

from typing import Literal

from msgspec import Struct

from membench_plugin.results.figures import Difference, Interval

DEFAULT_MARGIN = 0.05

StudyOutcome = Literal[
    "wins on retrieval",
    "ties on retrieval but fabricates less",
    "ties on both",
    "loses",
    "fabricates less",
    "fabricates more",
    "inconclusive",
]
RetrievalVerdict = Literal["wins", "ties", "loses", "does not reach the prompt", "inconclusive"]
FabricationVerdict = Literal["less", "as much", "more", "pending", "inconclusive"]

DataKind = Literal["example", "own", "keyed", "public"]
"""Shipped with membench; the user's; the user's, with probes keyed to one store's facts; a public data set."""


class RateGap(Struct, frozen=True):
    """The stack's fabrication rate minus the baseline's."""

    gap: float
    interval: Interval


class Study(Struct, kw_only=True):
    """The first four fields are the question. The rest follows from the run and its labels."""

    stack: str
    baseline: str
    margin: float = DEFAULT_MARGIN
    data: tuple[DataKind, ...] = ()
    outcome: StudyOutcome = "inconclusive"
    """The two verdicts below, in one."""
    retrieval: RetrievalVerdict = "inconclusive"
    fabricates: FabricationVerdict = "inconclusive"
    reasons: list[str] = []
    differences: list[Difference] = []
    """The stack minus the baseline, on each metric. MRR decides, and the in-prompt rate can deny a win."""
    fabrication: RateGap | None = None
    model_fabrication: RateGap | None = None
    probes_needed: int | None = None
    """In all, if the gap and its spread stay as they are."""
    labels_needed: int | None = None
    """For each of the two systems, in all."""
    pending: str | None = None
    """What the audit still lacks."""
    confounds: list[str] = []
    is_held_out: bool = False
    """Every scenario is from a public data set, and no variants of the stack were compared on it."""
