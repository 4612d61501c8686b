"""What a reader must know before trusting the numbers. Nothing here quotes a scenario."""

from collections import Counter
from collections.abc import Iterator

from membench_plugin.models.adaptations import Adaptation
from membench_plugin.results.run import Run
from membench_plugin.results.trial import ADAPTATIONS
from membench_plugin.scoring.rules import RULES
from membench_plugin.text import listing, plural


def caveats(run: Run) -> list[str]:
    return [*_of_systems(run), *_of_judge(run), *_of_design(run)]


def _of_systems(run: Run) -> Iterator[str]:
    controls = {system.name for system in run.systems if system.is_control}
    for totals in run.totals:
        name = totals.system
        if failed := {status: count for status, count in totals.statuses.items() if status != "ok"}:
            counted = ", ".join(f"{count} {status}" for status, count in failed.items())
            yield f"{name}: trials without a result ({counted}) are left out of its means, not scored 0."
        finished = [trial for trial in run.trials if trial.system == name and trial.status == "ok"]
        views = [view for trial in finished for probe in trial.probes for view in probe.views.values()]
        if finished and name not in controls and not any(view.rows for view in views):
            yield f"{name} returned nothing in any scenario. That is likely a set-up fault, not its quality."
        if totals.degraded:
            yield f"{name} ran degraded: {listing(totals.degraded)}."
        if totals.unreplayed:
            yield f"{name} may do better in real use. Not replayed: {'; '.join(totals.unreplayed)}."
        if Adaptation.TOOLS_WITHHELD in totals.settings.get(ADAPTATIONS, ""):
            yield f"{name} called `claude`, which was answered without its tools. If it needs them, it scores too low."
        if totals.counts:
            yield f"{name}: {', '.join(f'{what}: {count:,}' for what, count in totals.counts.items())}."


def _of_judge(run: Run) -> Iterator[str]:
    views = [view for trial in run.trials for probe in trial.probes for view in probe.views.values()]
    for reason, count in Counter(view.unjudged_cause for view in views if view.unjudged).most_common(3):
        yield f"Unjudged and left out of the means, which may bend them: {plural(count, 'view')}, because {reason}."
    if len(run.judge.models) > 1:
        yield f"More than one model judged this run: {listing(run.judge.models)}."
    if run.judge.spec != RULES:
        return
    yield "The rules judge matches phrases and source turns. It understands nothing, and gives no specificity."
    rewriting = [totals.system for totals in run.totals if totals.usage.calls]
    if rewriting:
        yield f"Phrase matching undercounts systems that rewrite: {listing(rewriting)}. Try `membench rejudge`."


def _of_design(run: Run) -> Iterator[str]:
    top_k = run.settings.top_k
    small = Counter(trial.system for trial in run.trials if trial.store and len(trial.store) <= top_k)
    if small:
        counted = ", ".join(f"{system} {count}" for system, count in small.items())
        yield (
            f"top_k ({top_k}) is no smaller than the store in some trials ({counted}), so there it is enough to return "
            "every row. `membench run --suite hard` tests ranking."
        )
    if drafted := sum(bool(probe.drafted_by) for scenario in run.scenarios for probe in scenario.probes):
        yield f"Model-drafted probes: {drafted}."
    if run.settings.replies == "neutral":
        yield 'Replies were neutral: no tool calls, and every turn answered with "Got it.".'
    if run.settings.stores_of:
        maker = f"run {run.settings.stores_of} (model: {run.settings.stores_model})"
        yield f"Nothing was replayed: these are the stores that {maker} left."
    if run.rejudged_from:
        yield f"Nothing was replayed: these are the rows of run {run.rejudged_from}, scored again."
    if any(totals.usage.calls for totals in run.totals):
        yield "Costs are those of the gateway's route. A plugin's own route to a model can cost far more."
    for source in dict.fromkeys(s.source for s in run.scenarios if s.origin == "imported" and s.source):
        yield f"Data: {source}"
