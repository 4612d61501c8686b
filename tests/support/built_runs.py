"""Run records built from plain scores, for tests of statistics and reports."""

from membench_plugin.results.row import Row
from membench_plugin.results.run import Run
from membench_plugin.results.setting import JudgeInfo, ProbeInfo, ScenarioInfo, Settings, SystemInfo, TurnInfo
from membench_plugin.results.trial import ProbeResult, Trial, View
from membench_plugin.scoring.analysis import analyse


def scored_view(recall, text="a row"):
    """A negative recall stands for a hit that also leaks."""
    return View(
        rows=[Row(text)],
        recall=abs(recall),
        outcome="harmed" if recall < 0 else "helped" if recall >= 2 else "missed",
        violations=["hunter2"] if recall < 0 else [],
        rationale="Because.",
        relevant=[0] if recall else [],
        in_budget=1,
    )


def built_run(injected, search=None, controls=(), judge="rules", tokens=None, guarded=False, **settings):
    """`injected` maps a system to one recall for each scenario; None is a failed trial."""
    count = len(next(iter(injected.values())))
    probe = ProbeInfo(
        query="Which day?", ground_truth="Tuesday.", position="only", session=0, reject=("hunter2",) * guarded
    )
    scenarios = [
        ScenarioInfo(
            id=f"s{n}",
            hash=f"h{n}",
            history_hash="",
            category="general",
            turns=[TurnInfo("t1", 0, "Tuesday")],
            probes=[probe],
        )
        for n in range(count)
    ]
    trials = []
    for system, scores in injected.items():
        for scenario, recall, found in zip(scenarios, scores, (search or injected)[system], strict=True):
            trial = Trial(system=system, scenario=scenario.id, scored=True)
            if recall is None:
                trial.status, trial.error = "error", "the worker died"
            else:
                views = {"injected": scored_view(recall), "search": scored_view(found)}
                views["injected"].tokens = (tokens or {}).get(system, 0)
                trial.probes = [ProbeResult(query=probe.query, views=views)]
            trials.append(trial)
    systems = [SystemInfo(name=name, kind=name, version="1.0", is_control=name in controls) for name in injected]
    run = Run(id="20260101-000000-000", settings=Settings(judge=judge, **settings), judge=JudgeInfo(spec=judge))
    run.systems, run.scenarios, run.trials = systems, scenarios, trials
    return analyse(run)
