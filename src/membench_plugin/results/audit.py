"""What an audit found in a run's stores."""

from typing import Literal

from msgspec import Struct, field

from membench_plugin.results.figures import Interval
from membench_plugin.results.trial import Usage

Mark = Literal["supported", "wrong", "unsure"]
MARKS: tuple[Mark, ...] = ("supported", "wrong", "unsure")


class AuditTerms(Struct, frozen=True, kw_only=True):
    threshold: float = 0.85
    sample: int = 20
    """Facts drawn from each system."""
    seed: int = 0
    systems: tuple[str, ...] = ()
    """Those whose facts are drawn. Clusters are counted for every system."""


class Label(Struct, frozen=True, omit_defaults=True):
    mark: Mark
    at: float
    """When it was given. Of two labels for one fact, the later one holds."""
    model: str | None = None
    reason: str | None = None


class Labels(Struct, kw_only=True):
    """Every label ever given for a run, by the fact's id, whether or not the fact is in today's sample."""

    format: int = 1
    operator: dict[str, Label] = {}
    model: dict[str, Label] = {}
    spent: Usage = Usage()


class Fact(Struct, frozen=True, kw_only=True):
    """A sampled row. A labeller sees only its id, text and sources, in which the systems' names are masked."""

    id: str
    system: str
    scenario: str
    text: str
    sources: tuple[str, ...] = ()


class Group(Struct, frozen=True, kw_only=True):
    scenario: str
    size: int
    rows: tuple[tuple[str, str], ...] = ()
    """The first few, each as its fact id and its text."""


class Rate(Struct, frozen=True, kw_only=True):
    supported: int = 0
    wrong: int = 0
    unsure: int = 0
    pending: int = 0
    rate: float | None = None
    """Wrong, out of supported and wrong."""
    interval: Interval | None = None

    @property
    def decided(self) -> int:
        return self.supported + self.wrong

    @property
    def labelled(self) -> int:
        return self.decided + self.unsure


class StoreAudit(Struct, kw_only=True):
    """One system, over its store in each scenario. The counts are None if it has no store to list."""

    system: str
    stores: int = 0
    rows: int | None = None
    distinct: int | None = None
    """The facts that a sample can draw from."""
    clusters: int | None = None
    surplus: int | None = None
    """The rows that would go if each cluster kept one."""
    groups: list[Group] = []
    """The largest clusters."""
    operator: Rate = Rate()
    model: Rate = Rate()


class Audit(Struct, kw_only=True):
    format: int = 1
    terms: AuditTerms = AuditTerms()
    embedder: str = ""
    stores_hash: str = ""
    """Tells when the run has gained or changed a store since."""
    systems: list[StoreAudit] = []
    facts: list[Fact] = []
    """In the shuffled order in which they are labelled."""
    labels: Labels = field(default_factory=Labels)

    def of(self, system: str) -> StoreAudit | None:
        return next((store for store in self.systems if store.system == system), None)

    @property
    def unlabelled(self) -> list[Fact]:
        return [fact for fact in self.facts if fact.id not in self.labels.operator]
