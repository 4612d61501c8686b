"""What a run is expected to cost, before it spends anything."""

from dataclasses import dataclass
from pathlib import Path

from membench_plugin.models.prices import cost_of
from membench_plugin.models.spec import ModelSpec
from membench_plugin.results.trial import Usage
from membench_plugin.runs.checkpoint import sessions_done
from membench_plugin.runs.jobs import jobs_of
from membench_plugin.runs.journal import Journal
from membench_plugin.runs.plan import Plan
from membench_plugin.scoring.model_judge import INSTRUCTIONS
from membench_plugin.scoring.rules import RULES
from membench_plugin.systems import registry
from membench_plugin.text import count_tokens, dollars, listing, plural

SECONDS_PER_CALL = 3.0
# Beside the instructions: the schema, the probe, what a client adds, and a typical set of rows.
_JUDGE_INPUT_TOKENS = count_tokens(INSTRUCTIONS) + 1000
_JUDGE_OUTPUT_TOKENS = 80


@dataclass(frozen=True)
class Estimate:
    systems: Usage
    judging: Usage
    minutes: float
    unknown: list[str]
    """Systems that may call the model, by amounts that they do not declare."""

    @property
    def total(self) -> Usage:
        return self.systems + self.judging

    def __str__(self) -> str:
        total = self.total
        text = (
            f"Estimate: {plural(total.calls, 'model call')} ({self.judging.calls:,} for judging, fewer if cached), "
            f"{total.tokens:,} tokens, cost {dollars(total.cost_usd)}, "
            f"about {plural(max(1, round(self.minutes)), 'minute')}."
        )
        if total.cost_usd is None:
            text += " The model's price is unknown, so the cap counts tokens."
        return text + (f" Any model use by {listing(self.unknown)} comes on top." if self.unknown else "")


def estimate(plan: Plan, workers: int, judges: int) -> Estimate:
    settings = plan.run.settings
    specs = [spec for job in jobs_of(plan, plan.journal or Journal(Path())) for spec in job]
    loads = [
        plan.lineup.systems[spec.system.name].estimate(session)
        for spec in specs
        if not spec.reused
        for session in spec.scenario.sessions[sessions_done(spec.store) if plan.journal and spec.store else 0 :]
    ]
    systems = priced(
        settings.model,
        sum(load.calls for load in loads),
        sum(load.input_tokens for load in loads),
        sum(load.output_tokens for load in loads),
    )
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
        verdicts += views * sum(probe.answerable for probe in scenario.probes)
        answers += len(scenario.probes) if settings.answer and not plan.run.rejudged_from else 0
    judging = judging_usage(settings.judge, verdicts) + judging_usage(settings.model, answers)
    replaying = (sum(load.seconds for load in loads) + systems.calls * SECONDS_PER_CALL) / workers
    minutes = max(replaying, judging.calls * SECONDS_PER_CALL / judges) / 60
    unknown = [info.name for info in plan.lineup.infos if registry.is_foreign(info) and not info.variant_of]
    return Estimate(systems, judging, minutes, unknown)


def judging_usage(judge: str, calls: int) -> Usage:
    if judge == RULES:
        return Usage()
    return priced(judge, calls, calls * _JUDGE_INPUT_TOKENS, calls * _JUDGE_OUTPUT_TOKENS)


def priced(model: str, calls: int, input_tokens: int, output_tokens: int) -> Usage:
    cost = cost_of(ModelSpec.parse(model).model_id, input_tokens, output_tokens, calls=calls) if calls else 0.0
    return Usage(calls, input_tokens, output_tokens, cost)
