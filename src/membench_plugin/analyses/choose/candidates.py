"""Each system's row in the answer."""

from membench_plugin.results.choice import Candidate
from membench_plugin.results.run import Run
from membench_plugin.results.trial import Trial, Usage
from membench_plugin.scoring.metrics.measurements import Measurements, mean_or_none

_TURNS = 100


def add_figures(candidate: Candidate, run: Run) -> None:
    name = candidate.system
    if (row := run.headline(name)) is None or row.helped is None:
        return
    trials = [trial for trial in run.trials if trial.system == name and trial.status == "ok"]
    candidate.helped, candidate.misled, candidate.tokens = row.helped, row.misled, row.tokens
    candidate.leaked, candidate.could_leak = row.violations, row.guarded
    candidate.delay_seconds = _delay(trials, row.seconds if row.view == "injected" else 0.0)
    turns = {scenario.id: len(scenario.turns) for scenario in run.scenarios}
    if paid := [(usage, turns[trial.scenario]) for trial in trials if (usage := trial.system_usage)]:
        total, scale = sum((usage for usage, _ in paid), Usage()), _TURNS / sum(count for _, count in paid)
        candidate.model_tokens, candidate.cost_usd = total.tokens * scale, total.cost_usd and total.cost_usd * scale
    if own := {scenario.id for scenario in run.scenarios if scenario.origin == "captured"}:
        helped = Measurements(run).values(name, row.view, "helped")
        candidate.helped_on_own_history = mean_or_none(value for key, value in helped.items() if key[0] in own)


def _delay(trials: list[Trial], of_a_search: float | None) -> float | None:
    """A plugin holds a prompt up while its hook runs, and a library while it searches."""
    hooks = [hook for trial in trials if trial.diagnostics for hook in trial.diagnostics.hooks]
    if not hooks:
        return of_a_search
    # The upper quarter, since a prompt waits for the slowest of several hooks.
    waits = sorted(hook.seconds for hook in hooks if hook.event == "UserPromptSubmit" and not hook.in_background)
    return waits[len(waits) * 3 // 4] if waits else 0.0
