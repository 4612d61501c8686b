"""Each system's row in the answer."""

from membench_plugin.results.choice import Candidate
from membench_plugin.results.run import Run
from membench_plugin.scoring.metrics.costs import running_costs
from membench_plugin.scoring.metrics.measurements import Measurements, mean_or_none


def add_figures(candidate: Candidate, run: Run) -> None:
    name = candidate.system
    if (row := run.headline(name)) is None or row.helped is None:
        return
    candidate.helped, candidate.misled, candidate.tokens = row.helped, row.misled, row.tokens
    candidate.leaked, candidate.could_leak = row.violations, row.guarded
    candidate.delay_seconds, candidate.model_tokens, candidate.cost_usd = running_costs(run, row)
    if own := {scenario.id for scenario in run.scenarios if scenario.origin == "captured"}:
        helped = Measurements(run).values(name, row.view, "helped")
        candidate.helped_on_own_history = mean_or_none(value for key, value in helped.items() if key[0] in own)
