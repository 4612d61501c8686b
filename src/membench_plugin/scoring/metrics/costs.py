"""What it costs to live with a system. A figure that was not measured is None, never 0."""

from typing import NamedTuple

from membench_plugin.results.figures import Summary
from membench_plugin.results.run import Run
from membench_plugin.results.trial import Trial, Usage

TURNS = 100


class RunningCosts(NamedTuple):
    delay_seconds: float | None
    """Added to a prompt."""
    model_tokens: float | None
    cost_usd: float | None
    """Both for `TURNS` turns."""


def running_costs(run: Run, row: Summary) -> RunningCosts:
    trials = [trial for trial in run.trials if trial.system == row.system and trial.status == "ok"]
    turns = {scenario.id: len(scenario.turns) for scenario in run.scenarios}
    paid = [(usage, turns.get(trial.scenario, 0)) for trial in trials if (usage := trial.system_usage)]
    total, delay = sum((usage for usage, _ in paid), Usage()), _delay(trials, row)
    if not total.calls:
        is_known = trials and not any(trial.reused and not trial.replay_usage for trial in trials)
        return RunningCosts(delay, 0.0, 0.0) if is_known else RunningCosts(delay, None, None)
    if not all(count for _, count in paid):  # A shared record does not say how long a private history is.
        return RunningCosts(delay, None, None)
    scale = TURNS / sum(count for _, count in paid)
    return RunningCosts(delay, total.tokens * scale, total.cost_usd and total.cost_usd * scale)


def _delay(trials: list[Trial], row: Summary) -> float | None:
    """A plugin holds a prompt up while its hook runs, and a library while it searches."""
    hooks = [hook for trial in trials if trial.diagnostics for hook in trial.diagnostics.hooks]
    if not hooks:  # A shared record keeps only their mean.
        return None if row.hook_seconds is not None else row.seconds if row.view == "injected" else 0.0
    # The upper quarter, since a prompt waits for the slowest of several hooks.
    waits = sorted(hook.seconds for hook in hooks if hook.event == "UserPromptSubmit" and not hook.in_background)
    return waits[len(waits) * 3 // 4] if waits else 0.0
