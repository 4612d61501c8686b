"""From scored trials to everything that a report shows."""

from msgspec.structs import replace

from membench_plugin.results.run import Run
from membench_plugin.scoring.caveats import caveats
from membench_plugin.scoring.live import analyse_live
from membench_plugin.scoring.metrics import differences, summary
from membench_plugin.scoring.metrics.measurements import Measurements
from membench_plugin.scoring.verdict import verdict


def analyse(run: Run) -> Run:
    run = replace(run, advice=None)  # It rested on the scores as they were.
    if run.is_live:
        return analyse_live(run)
    measured = Measurements(run)
    run = replace(
        run,
        judge=replace(run.judge, models=sorted({model for trial in run.trials for model in trial.judge_models})),
        summary=summary.by_category(run, measured),
        by_position=summary.by_position(run, measured),
        noise=summary.noise(run, measured),
        totals=summary.totals(run),
        differences=differences.between_systems(run, measured),
        effects=differences.of_variants(run, measured),
    )
    return replace(run, verdict=verdict(run)).with_notices(caveats=caveats(run))
