"""What a run was asked to do, complete enough to score it again with no other file."""

from typing import Literal

from msgspec import Struct

from membench_plugin.results.task import ControlRole

OptionValue = bool | int | float | str


class Settings(Struct, frozen=True, kw_only=True):
    suites: tuple[str, ...] = ("core",)
    only: tuple[str, ...] = ()
    quick: bool = False
    model: str = "none"
    judge: str = "rules"
    top_k: int = 5
    budget_tokens: int = 2000
    repeat: int = 1
    replies: Literal["written", "neutral"] = "written"
    drain_timeout: float | None = None
    """None leaves each system its own deadline."""
    answer: bool = False
    stores_of: str | None = None
    """For a dry run: the newest run whose stores were probed."""
    stores_model: str | None = None
    """For a dry run: the model with which those stores were made."""
    agent_model: str | None = None
    """Set in a live run, and only there. The rest of these apply to no other."""
    auto_memory: bool = True
    sign_in: bool = False
    max_turns: int = 40
    turn_timeout: float = 900.0


class SystemSpec(Struct, frozen=True, kw_only=True):
    """All that another process needs to build the same system."""

    name: str
    """What the report calls it."""
    kind: str
    """A built-in's name, `plugin`, `descriptor`, or an adapter's `module:Class`."""
    path: str | None = None
    options: dict[str, OptionValue] = {}
    variant_of: str | None = None
    role: ControlRole | None = None

    @property
    def typed(self) -> str:
        """What to give --system to get it again, without its options."""
        name = self.kind if ":" in self.kind else self.name.partition("/")[0]
        return f"{name}={self.path}" if self.path else name


class SystemInfo(SystemSpec, frozen=True, kw_only=True):
    version: str
    summary: str = ""
    """What it is, in a few words."""
    fingerprint: str | None = None
    """Of its files and membench's version. None if that is unknown, or changed in the course of the run."""
    is_control: bool = False
    brands: tuple[str, ...] = ()
    """Words that would tell a judge which system it is scoring."""


class JudgeInfo(Struct, kw_only=True):
    spec: str
    prompt_hash: str | None = None
    """Of the question about recall."""
    harm_prompt_hash: str | None = None
    models: list[str] = []
    """The ids that the provider resolved."""


class TurnInfo(Struct, frozen=True, omit_defaults=True):
    id: str
    session: int
    user: str
    assistant: str | None = None
    tools: tuple[str, ...] = ()
    """Each call with its result, as text."""


class ProbeInfo(Struct, frozen=True, kw_only=True):
    query: str
    ground_truth: str = ""
    category: str = "general"
    at: str | None = None
    evidence: tuple[str, ...] = ()
    expect: tuple[str | tuple[str, ...], ...] = ()
    outdated: tuple[str, ...] = ()
    reject: tuple[str, ...] = ()
    answerable: bool = True
    drafted_by: str | None = None
    said_by_user: tuple[str, ...] = ()
    said_by_assistant: tuple[str, ...] = ()
    needs_model_judge: bool = False
    guessed: bool = False
    position: Literal["only", "first", "middle", "last"] | None = None
    """Where in its session the last evidence turn stands."""
    session: int | None = None
    """The session of the first evidence turn."""

    @property
    def can_harm(self) -> bool:
        return bool(self.outdated or self.reject)


class ScenarioInfo(Struct, kw_only=True):
    id: str
    hash: str
    history_hash: str
    category: str
    origin: str = "written"
    source: str | None = None
    withheld: bool = False
    """In a shared record: its text and rows were taken out."""
    turns: list[TurnInfo] = []
    probes: list[ProbeInfo] = []
