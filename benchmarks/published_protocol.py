"""membench's time on the core suite beside that of the protocol which claude-smart's authors published.

    python -m benchmarks.published_protocol

membench runs two scenarios of each category at -j 4. The protocol is timed on every other one of those, with the same
hooks and the same stand-in model. Run `membench setup` for both plugins first.
"""

import time

from benchmarks.plugins import CALL_SECONDS, PLUGINS, by_membench, prepared, started
from membench_plugin.scenario.suites import load_suites
from membench_plugin.systems.base import Question

PUBLISHED_PAUSE_SECONDS = 4.0
POLL_SECONDS = 1.0


def published_seconds(system, scenarios):
    """One scenario at a time in a warm, shared store. Returns the time at work, and the deadlines waited out.

    Where no row is ever going to come, the deadline is counted and not sat through.
    """

    def extracted(memory):
        return sum(row.kind != "prompt" for row in memory.stored())

    working = waiting = 0.0
    with started(system) as memory:
        memory.pause = lambda: None  # That protocol sends turns back to back.
        memory.drain(system.drain_timeout)
        for scenario in scenarios:
            began, before = time.perf_counter(), extracted(memory)
            memory.replay(scenario.sessions[0].model_copy(update={"project": scenario.id}))
            sent = time.perf_counter()
            while extracted(memory) == before:
                if time.monotonic() - memory.context.model.last_activity > 5 * CALL_SECONDS:
                    waiting += system.drain_timeout
                    began += time.perf_counter() - sent
                    break
                time.sleep(POLL_SECONDS)
            memory.search(Question(scenario.probes[0].query, scenario.id), 5)
            time.sleep(PUBLISHED_PAUSE_SECONDS)
            working += time.perf_counter() - began
    return working, waiting


def main():
    scenarios = load_suites(["core"], quick=True).scenarios
    systems, sample = list(map(prepared, PLUGINS)), scenarios[::2]
    each = by_membench(PLUGINS, "--quick", "-j", 4).seconds / len(scenarios)
    timed = [published_seconds(system, sample) for system in systems]
    working, waiting = (sum(seconds) / len(sample) for seconds in zip(*timed, strict=True))
    print(f"for each scenario: membench {each:.0f} s, the protocol {working:.0f} s at work and {waiting:.0f} s waiting")
    print(f"membench / its time at work = {each / working:.2f}; with its deadlines = {each / (working + waiting):.2f}")


if __name__ == "__main__":
    main()
