"""Two runs side by side."""

from typing import Literal

from msgspec import Struct

from membench_plugin.results.figures import Difference
from membench_plugin.results.run import FORMAT
from membench_plugin.results.trial import ViewName


class Flip(Struct, frozen=True):
    scenario: str
    probe: int
    view: ViewName
    to: Literal["hit", "miss", "leak", "no leak", "misleading", "not misleading"]
    """A leak is a `reject` phrase that surfaced; misleading is an outdated value that reads as current."""

    @property
    def is_worse(self) -> bool:
        return self.to in ("miss", "leak", "misleading")


class SystemChange(Struct, kw_only=True):
    system: str
    base_system: str
    base_version: str
    version: str
    base_recall: float | None
    recall: float | None
    """Both on `injected`, over the probes that both runs scored."""
    base_net: float | None = None
    net: float | None = None
    base_passed: float | None = None
    passed: float | None = None
    """For live runs, in place of recall and net: the share of tasks done as taught."""
    base_leaks: int | None = None
    leaks: int | None = None
    """Probes that leaked. None if no probe that both runs scored checks for one."""
    base_tokens: float | None = None
    tokens: float | None = None
    """Added to a session."""
    base_seconds: float | None = None
    seconds: float | None = None
    """The delay before a new session's first prompt is answered."""
    worst_drop: float | None
    """The fall in that recall if every probe that lost its score were a miss."""
    is_deterministic: bool
    differences: list[Difference] = []
    flips: list[Flip] = []
    new_failures: list[str] = []


class Comparison(Struct, kw_only=True):
    format: int = FORMAT
    base: str
    new: str
    scenarios: int
    systems: list[SystemChange]
    notes: list[str]
    tripped: list[str]
    """Why a gate failed; empty if none did."""
    is_gated: bool = False
    is_live: bool = False
