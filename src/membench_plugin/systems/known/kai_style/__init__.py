"""A re-implementation, from Kai's description, of six things that Kai adds to Mem0. It is not Kai."""

from collections.abc import Iterator
from contextlib import contextmanager

from membench_plugin.scenario.schema import Session
from membench_plugin.systems.base import Memory, TrialContext, Workload
from membench_plugin.systems.known.kai_style import prompts
from membench_plugin.systems.known.kai_style.memory import KaiStyleMemory
from membench_plugin.systems.known.kai_style.settings import RANGES, SWITCHES, KaiSettings
from membench_plugin.systems.known.mem0 import PROMPT_TOKENS, SECONDS_PER_WRITE, BuiltOnMem0
from membench_plugin.systems.known.mem0.store import Store
from membench_plugin.text import count_tokens

_EXCHANGES_PER_EPISODE = 5
"""A guess, for the estimate only."""


class KaiStyleSystem(BuiltOnMem0):
    name = "kai-style"
    summary = "a re-implementation from Kai's description: six parts on Mem0's store"
    switches = SWITCHES
    ranges = RANGES
    needs_model = True

    def version(self) -> str:
        return f"re-implementation {prompts.VERSION} on Mem0 {super().version()}"

    def estimate(self, session: Session) -> Workload:
        settings = KaiSettings.of(self.options)
        turns = len(session.turns)
        said = sum(count_tokens(turn.user + (turn.assistant or "")) for turn in session.turns)
        base = count_tokens(prompts.quality_test(settings)) if settings.own_prompt else PROMPT_TOKENS
        episodes = -(-turns // _EXCHANGES_PER_EPISODE) if settings.episodes else 0
        tokens = turns * (base + count_tokens(prompts.components(settings))) + said * (1 + settings.context_exchanges)
        tokens += episodes * (count_tokens(prompts.EPISODE) + said // turns)
        return Workload(turns + episodes, tokens, (turns + episodes) * 200, turns * 2 * SECONDS_PER_WRITE)

    @contextmanager
    def open(self, context: TrialContext) -> Iterator[Memory]:
        with Store.open(context) as store:
            yield KaiStyleMemory(store, context, KaiSettings.of(self.options))
