"""What a run is expected to cost, before it spends anything."""

import os
from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path

from membench_plugin.models.quote import Quote, priced
from membench_plugin.results.trial import SIZES, Usage
from membench_plugin.runs.checkpoint import sessions_done
from membench_plugin.runs.live.estimate import with_agent
from membench_plugin.runs.planning.forecast import Forecast
from membench_plugin.runs.planning.jobs import jobs_of
from membench_plugin.runs.planning.plan import Plan
from membench_plugin.runs.storage.journal import Journal, TrialKey
from membench_plugin.runs.trial import TrialSpec
from membench_plugin.scenario.schema import Session
from membench_plugin.scoring.judges.model import INSTRUCTIONS
from membench_plugin.scoring.judges.rules import RULES
from membench_plugin.text import count_tokens

SECONDS_PER_CALL = 3.0
# Beside the instructions: the schema, the probe, what a client adds, and a typical set of rows.
_JUDGE_INPUT_TOKENS = count_tokens(INSTRUCTIONS) + 1000
_JUDGE_OUTPUT_TOKENS = 80


def quote_for(plan: Plan, workers: int, judges: int, cap: float, yes: bool) -> Quote:
    settings = plan.run.settings
    journal = plan.journal or Journal(Path(os.devnull))
    specs = [spec for job in jobs_of(plan, journal) for spec in job]
    forecast = Forecast(plan.lineup, settings.model)
    losing_store = {t.key for t in plan.redone if journal.loses_store(t) and t.key not in plan.reused}
    loads = [forecast.of(spec, _sessions_left(spec, losing_store)) for spec in specs]
    systems = priced(
        settings.model,
        sum(load.calls for load in loads),
        sum(load.input_tokens for load in loads),
        sum(load.output_tokens for load in loads),
    )
    quote = Quote(
        usage=systems,
        cap=cap,
        is_agreed=yes or not plan.model_was_picked,
        unknown=tuple(forecast.unknown),
        guessed=tuple(forecast.guessed),
    )
    if settings.agent_model:
        return with_agent(quote, settings.agent_model, [s for spec in specs for s in spec.scenario.sessions], workers)
    described = {scenario.id: scenario for scenario in plan.run.scenarios}
    waiting = [trial for trial in plan.run.trials if trial.probes and not trial.scored]
    to_judge = [(spec.system.name, spec.described) for spec in specs] + [
        (t.system, described[t.scenario]) for t in waiting
    ]
    controls = {system.name for system in plan.run.systems if system.is_control}
    verdicts = answers = 0
    for system, scenario in to_judge:
        # A control injects its search rows, and the same rows are judged once.
        views = (2 if system in controls else 3) + (settings.repeat > 1) + settings.answer
        # A hit in a long text is judged again in its shorter starts: about once for each probe.
        views += sum(count_tokens(turn.user + (turn.assistant or "")) for turn in scenario.turns) > max(SIZES)
        # Whether rows mislead is a second question, on search and on injected.
        verdicts += sum(views + 2 * bool(probe.outdated) for probe in scenario.probes if probe.answerable)
        answers += len(scenario.probes) if settings.answer and not plan.run.rejudged_from else 0
    judging = judging_usage(settings.judge, verdicts) + judging_usage(settings.model, answers)
    # Waiting for the model overlaps as far as there are trials at once, but work only as far as there are cores.
    at_once = max(1, min(workers, len(loads)))
    working = sum(load.seconds for load in loads) / min(at_once, os.cpu_count() or 1)
    replaying = working + systems.calls * SECONDS_PER_CALL / at_once
    minutes = max(replaying, judging.calls * SECONDS_PER_CALL / judges) / 60
    return replace(quote, usage=systems + judging, judging_calls=judging.calls, minutes=minutes)


def _sessions_left(spec: TrialSpec, losing_store: Collection[TrialKey]) -> Sequence[Session]:
    if spec.key in losing_store:
        return spec.scenario.sessions
    return () if spec.reused or not spec.store else spec.scenario.sessions[sessions_done(spec.store) :]


def judging_usage(judge: str, calls: int) -> Usage:
    if judge == RULES:
        return Usage()
    return priced(judge, calls, calls * _JUDGE_INPUT_TOKENS, calls * _JUDGE_OUTPUT_TOKENS)
