"""The six components and their numbers. The defaults are the production values in Kai's description."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from membench_plugin.systems.base import Switch

SWITCHES = (
    Switch(
        "prompt", "quality", "the quality-test prompt, or Mem0's default prompt", "mem0", choices=("quality", "mem0")
    ),
    Switch("intent", True, "the extractor sees near facts, and may replace one or skip a repeat", False),
    Switch("dedup_gate", True, "no write when a stored fact is nearly the same", False),
    Switch("metadata", True, "speaker, confidence and a checked confirmation quote for each fact", False),
    Switch(
        "speaker_weights", True, "rank by speaker and confidence, and drop weak matches", False, retrieval_only=True
    ),
    Switch("episodes", True, "a second call writes up an exchange that ends a piece of work", False),
    Switch("max_facts", 5, "quality-test prompt: the most facts kept from one exchange"),
    Switch("max_fact_chars", 500, "quality-test prompt: the longest fact kept"),
    Switch("context_exchanges", 3, "quality-test prompt: earlier exchanges shown as context"),
    Switch("near_facts", 8, "intent: stored facts shown to the extractor"),
    Switch("dedup_threshold", 0.9, "dedup gate: the cosine from which a fact is a duplicate"),
    Switch("min_quote_chars", 20, "metadata: the shortest quote that confirms an action"),
    Switch("fetch", 20, "speaker weights: rows fetched before ranking", retrieval_only=True),
    Switch("floor", 0.3, "speaker weights: the least similarity returned", retrieval_only=True),
    Switch("user_weight", 0.85, "speaker weights: a fact from the user", retrieval_only=True),
    Switch("assistant_weight", 0.8, "speaker weights: a fact from the assistant", retrieval_only=True),
    Switch("episode_weight", 0.85, "speaker weights: an episode", retrieval_only=True),
)

RANGES: dict[str, tuple[float, float]] = {
    "max_facts": (1, 100),
    "max_fact_chars": (1, 100_000),
    "context_exchanges": (0, 100),
    "near_facts": (1, 1000),
    "min_quote_chars": (0, 10_000),
    "fetch": (1, 10_000),
    **dict.fromkeys(("dedup_threshold", "floor", "user_weight", "assistant_weight", "episode_weight"), (0, 1)),
}


@dataclass(frozen=True)
class KaiSettings:
    prompt: str
    intent: bool
    dedup_gate: bool
    metadata: bool
    speaker_weights: bool
    episodes: bool
    max_facts: int
    max_fact_chars: int
    context_exchanges: int
    near_facts: int
    dedup_threshold: float
    min_quote_chars: int
    fetch: int
    floor: float
    user_weight: float
    assistant_weight: float
    episode_weight: float

    @classmethod
    def of(cls, options: Mapping[str, Any]) -> "KaiSettings":
        return cls(**options)

    @property
    def own_prompt(self) -> bool:
        return self.prompt == "quality"

    @property
    def tags(self) -> bool:
        """Tags belong to the prompt, but the quote check needs `confirmed_action` under Mem0's prompt too."""
        return self.own_prompt or self.metadata
