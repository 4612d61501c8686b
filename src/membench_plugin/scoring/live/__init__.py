"""From the trials of a live run to its figures and its verdict."""

from msgspec.structs import replace

from membench_plugin.results.run import Run
from membench_plugin.scoring.caveats import caveats
from membench_plugin.scoring.live import figures
from membench_plugin.scoring.live.verdict import live_verdict
from membench_plugin.scoring.metrics import differences, summary


def analyse_live(run: Run) -> Run:
    run = replace(run, set_aside=figures.set_aside(run))
    counted, baseline = figures.TaskMeasurements(run, without=run.set_aside), run.playing("baseline")
    contenders = [system for system in run.systems if not system.role]
    pairs = [(system.name, baseline) for system in contenders if baseline and not system.variant_of]
    variants = [(system.name, system.variant_of) for system in contenders if system.variant_of]
    run = replace(
        run,
        summary=figures.summaries(run, counted),
        totals=summary.totals(run),
        differences=differences.compare(run, counted, pairs, "task", "passed"),
        effects=differences.compare(run, counted, variants, "task", "passed"),
        matchups=[matchup for pair in pairs if (matchup := figures.matchup(counted, *pair))],
    )
    return replace(run, verdict=live_verdict(run)).with_notices(caveats=caveats(run))
