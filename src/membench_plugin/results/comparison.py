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
    to: Literal["hit", "miss", "leak"]
    """A leak is a `reject` phrase that did not surface before."""


class SystemChange(Struct, kw_only=True):
    system: str
    base_system: str
    base_version: str
    version: str
    base_recall: float | None
    recall: float | None
    """Both on `injected`, over the probes that both runs scored."""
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
