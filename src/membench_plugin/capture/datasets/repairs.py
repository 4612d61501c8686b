"""What an import repaired or left out, so that nothing changes silently."""

from collections import Counter
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Problem:
    message: str
    """The place, the cause and the way out."""
    question: str = ""
    """Apart from the message, because a scenario's own words must not enter a conversation."""


@dataclass
class Repairs:
    counts: Counter[str] = field(default_factory=Counter)
    problems: list[Problem] = field(default_factory=list)

    def count(self, what: str, times: int = 1) -> None:
        if times:
            self.counts[what] += times

    def name(self, what: str, message: str, question: str = "") -> None:
        """Counts something that the user can mend, and says where it is."""
        self.count(what)
        self.problems.append(Problem(message, question))
