"""The second stage's record of a piece of work."""

from typing import Any

import msgspec

from membench_plugin.systems.known.kai_style import prompts
from membench_plugin.systems.known.mem0.replies import UnparsableReplyError


class Episode(msgspec.Struct, frozen=True, kw_only=True):
    goal: str
    context: str = ""
    approach: str = ""
    outcome: str
    outcome_quality: str
    tags: tuple[str, ...] = ()
    actors: tuple[str, ...] = ()
    lessons: str = ""

    @property
    def text(self) -> str:
        parts = (
            ("Goal", self.goal),
            ("Context", self.context),
            ("Approach", self.approach),
            (f"Outcome ({self.outcome_quality})", self.outcome),
            ("Lessons", self.lessons),
        )
        return "\n".join(f"{label}: {text.strip()}" for label, text in parts if text.strip())


def read_episode(parsed: dict[str, Any]) -> Episode:
    try:
        episode = msgspec.convert({key: value for key, value in parsed.items() if value is not None}, Episode)
    except (msgspec.ValidationError, UnicodeError):
        raise UnparsableReplyError("was not an episode") from None
    if episode.outcome_quality not in prompts.OUTCOMES or not (episode.goal.strip() and episode.outcome.strip()):
        raise UnparsableReplyError("was an episode without a goal, an outcome or its quality")
    return msgspec.structs.replace(episode, tags=episode.tags[: prompts.MAX_TAGS])
