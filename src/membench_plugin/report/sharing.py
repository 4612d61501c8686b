"""A run with everything private taken out. Every score and count stays."""

import re
from pathlib import Path, PurePath

from msgspec.structs import replace

from membench_plugin.results.audit import Audit, Fact, Group
from membench_plugin.results.run import Run
from membench_plugin.results.setting import ProbeInfo, ScenarioInfo
from membench_plugin.results.trial import Diagnostics, ProbeResult, Trial, View

WITHHELD = "(left out)"


def shareable(run: Run) -> Run:
    """Captured and imported scenarios lose their text, rows and rationales, and paths lose the user's home."""
    private = {scenario.id for scenario in run.scenarios if scenario.origin != "written"}
    # A captured scenario's id may be made from its first prompt.
    captured = [scenario.id for scenario in run.scenarios if scenario.origin == "captured"]
    names = {name: f"captured-{number}" for number, name in enumerate(captured, start=1)}
    suites = tuple(suite if "/" not in suite else WITHHELD for suite in run.settings.suites)
    return replace(
        run,
        stopped=_without_home(run.stopped),
        settings=replace(run.settings, suites=suites, only=()),
        systems=[replace(system, path=None, kind=PurePath(system.kind).name) for system in run.systems],
        verdict=[_without_home(line) or "" for line in run.verdict],
        caveats=[_without_home(line) or "" for line in run.caveats],
        left_out=[_without_home(line) or "" for line in run.left_out if " is a draft." not in line],
        totals=[
            replace(totals, settings={name: _without_home(value) or "" for name, value in totals.settings.items()})
            for totals in run.totals
        ],
        audit=run.audit and _audit(run.audit, {name: names.get(name, name) for name in private}),
        scenarios=[_scenario(s, names.get(s.id, s.id)) if s.id in private else s for s in run.scenarios],
        trials=[_trial(t, names.get(t.scenario, t.scenario), t.scenario in private) for t in run.trials],
    )


def _audit(audit: Audit, private: dict[str, str]) -> Audit:
    """`private` gives each private scenario's public name. An id is a hash of the text, so it goes with the text."""
    ids = {f.id: f"fact-{n}" if f.scenario in private else f.id for n, f in enumerate(audit.facts, start=1)}

    def shared_fact(fact: Fact) -> Fact:
        if fact.scenario not in private:
            return fact
        return Fact(id=ids[fact.id], system=fact.system, scenario=private[fact.scenario], text="")

    def shared_group(group: Group) -> Group:
        return Group(scenario=private[group.scenario], size=group.size) if group.scenario in private else group

    operator, model = (
        {ids[fact_id]: replace(label, reason=None) for fact_id, label in given.items() if fact_id in ids}
        for given in (audit.labels.operator, audit.labels.model)
    )
    return replace(
        audit,
        stores_hash="" if private else audit.stores_hash,
        systems=[replace(store, groups=list(map(shared_group, store.groups))) for store in audit.systems],
        facts=list(map(shared_fact, audit.facts)),
        labels=replace(audit.labels, operator=operator, model=model),
    )


def _scenario(scenario: ScenarioInfo, name: str) -> ScenarioInfo:
    probes = [
        ProbeInfo(
            query=WITHHELD,
            ground_truth=WITHHELD,
            category=probe.category,
            answerable=probe.answerable,
            drafted_by=probe.drafted_by,
            position=probe.position,
            session=probe.session,
        )
        for probe in scenario.probes
    ]
    source = scenario.source if scenario.origin == "imported" else None
    return replace(scenario, id=name, source=_without_home(source), turns=[], probes=probes, withheld=True)


def _trial(trial: Trial, scenario: str, is_private: bool) -> Trial:
    # Hooks' own messages can hold paths and anything that they were sent.
    mishaps = Diagnostics(faults=[WITHHELD]) if trial.diagnostics and trial.diagnostics.faults else None
    trial = replace(trial, scenario=scenario, diagnostics=mishaps, error=_without_home(trial.error))
    if not is_private:
        return trial
    return replace(trial, error=trial.error and WITHHELD, store=None, probes=list(map(_probe, trial.probes)))


def _probe(probe: ProbeResult) -> ProbeResult:
    answer = probe.answer and replace(probe.answer, text=None, rationale=None)
    return replace(probe, query=WITHHELD, answer=answer, views={name: _view(v) for name, v in probe.views.items()})


def _view(view: View) -> View:
    violations = [WITHHELD] * len(view.violations)
    return replace(view, rows=[], rationale=None, unjudged=view.unjudged_cause, violations=violations)


def _without_home(text: str | None) -> str | None:
    home = str(Path.home())
    return text and (re.sub(re.escape(home) + r"(?![\w-])", "~", text) if len(home) > 1 else text)
