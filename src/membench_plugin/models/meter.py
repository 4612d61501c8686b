"""Whose model use it is. Only the system's own counts as extraction."""

from collections.abc import Iterable
from typing import Literal

from membench_plugin.models.base import Reply
from membench_plugin.results.trial import Trial, Usage

Role = Literal["system", "agent", "judge"]
_FIELDS: dict[Role, str] = {"system": "usage", "agent": "agent_usage", "judge": "judge_usage"}


class Meter:
    """One role's model use in one trial."""

    def __init__(self, role: Role) -> None:
        self.role = role
        self.usage = Usage()
        self.models: set[str] = set()
        """The ids of the models that answered."""

    def add(self, reply: Reply) -> None:
        self.usage += reply.usage
        self.models.add(reply.model)


def book(trial: Trial, meters: Iterable[Meter]) -> None:
    """Adds each meter's use to the trial, under its role."""
    for meter in meters:
        field = _FIELDS[meter.role]
        setattr(trial, field, (getattr(trial, field) or Usage()) + meter.usage)
