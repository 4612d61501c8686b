"""What an agent's sessions will take: as the last run with that model measured, or else by a guess."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from membench_plugin.errors import InputError
from membench_plugin.models.prices import Cached, cost_of
from membench_plugin.models.quote import Quote
from membench_plugin.results.run import read_record
from membench_plugin.results.trial import Trial, Usage
from membench_plugin.runs.storage.history import journals
from membench_plugin.runs.storage.replays import RunOutline
from membench_plugin.scenario.schema import Session

# On a small task. The first request holds Claude Code's instructions and tools.
_FIRST_REQUEST_TOKENS = 10_000
_STEPS_A_PROMPT = 8
_TOKENS_A_STEP = 700
_OUTPUT_A_STEP = 300
_SECONDS_A_STEP = 5.0


def with_agent(quote: Quote, model: str, sessions: Sequence[Session], workers: int) -> Quote:
    if trials := _earlier_trials(model):
        played = [session for trial in trials if trial.task for session in trial.task.sessions]
        scale = sum(len(session.turns) for session in sessions) / sum(len(session.exchanges) for session in played)
        spent = sum((trial.agent_usage or Usage() for trial in trials), Usage())
        calls, read, written = (round(n * scale) for n in (spent.calls, spent.input_tokens, spent.output_tokens))
        usage = Usage(calls, read, written, spent.cost_usd and spent.cost_usd * scale)
        seconds = scale * sum(trial.seconds or 0 for trial in trials)
    else:
        usage = sum((_guess(model, len(session.turns) * _STEPS_A_PROMPT) for session in sessions), Usage())
        seconds, quote = usage.calls * _SECONDS_A_STEP, replace(quote, guessed=("the agent", *quote.guessed))
    return replace(quote, usage=quote.usage + usage, minutes=seconds / workers / 60)


def _guess(model: str, steps: int) -> Usage:
    """Each request repeats the session so far, which the provider then reads from its cache."""
    sizes = [_FIRST_REQUEST_TOKENS + step * _TOKENS_A_STEP for step in range(steps)]
    cached, written = Cached(read=sum(sizes[:-1]), kept_minutes=sizes[-1]), steps * _OUTPUT_A_STEP
    return Usage(steps, sum(sizes), written, cost_of(model, sum(sizes), written, cached, calls=steps))


def _earlier_trials(model: str) -> list[Trial]:
    for journal in journals():
        with suppress(InputError):
            is_alike = read_record(journal.plan_path, RunOutline, "plan").settings.agent_model == model
            if is_alike and (finished := [trial for trial in journal.trials() if trial.status == "ok"]):
                return finished
    return []
