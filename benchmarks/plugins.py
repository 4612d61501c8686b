"""membench beside the floor that claude-mem and claude-smart set, and beside the published protocol.

    python -m benchmarks.plugins [-j 4] [--quick] [--blocks 4] [--sample 4]

The model is a stand-in that takes 2 s a call. Run `membench setup` for both plugins first.

The floor starts the same servers, sends the same hooks at the same pace, waits until each plugin is done, and opens
the probing session. It has no gateway, snapshot, listing, search, judge, journal or report, and no start-up of its
own. It shares membench's hook dispatcher, whose cost `benchmarks/replay.py` measures.

The untuned floor is the same driver without what membench does to lower it: servers keep their thread pools, each trial
compiles claude-mem anew, and hooks wait for Chroma's start. Both share the installed programs and the embedder's files.
"""

import argparse
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from unittest import mock

from benchmarks.harness import measure_run, stand_in_reply
from membench_plugin.host.replay.session import ReplayedSession
from membench_plugin.host.sandbox import Sandbox
from membench_plugin.results.setting import SystemSpec
from membench_plugin.scenario.suites import load_suites
from membench_plugin.systems import registry
from membench_plugin.systems.base import Question, TrialContext
from membench_plugin.systems.support.http_service import ONE_THREAD
from tests.support.standin import StandIn

PLUGINS = ("claude-mem", "claude-smart")
CALL_SECONDS = 2.0
PUBLISHED_PAUSE_SECONDS = 4.0
POLL_SECONDS = 1.0


class DirectModel:
    """What a system needs of a gateway lease, but leading straight to a stand-in of its own."""

    key = model = "stand-in"

    def __init__(self):
        self.in_flight, self.last_activity, self._lock = 0, time.monotonic(), threading.Lock()
        self.standin = StandIn(self._respond)
        self.anthropic_url, self.openai_url = self.standin.url, f"{self.standin.url}/v1"

    def check(self):
        """The stand-in never fails."""

    def _respond(self, call):
        self._count(+1)
        time.sleep(CALL_SECONDS)
        self._count(-1)
        return stand_in_reply(call)

    def _count(self, change):
        with self._lock:
            self.in_flight += change
            self.last_activity = time.monotonic()


@contextmanager
def started(system, tuned=True):
    model = DirectModel()
    with model.standin, Sandbox.create() as sandbox:
        memory = system.memory(TrialContext(sandbox, model))
        is_untuned_worker = not tuned and system.name == "claude-mem"
        if is_untuned_worker:
            del sandbox.env["BUN_RUNTIME_TRANSPILER_CACHE_PATH"]
        with memory:
            if is_untuned_worker:
                memory.worker.has_chroma()
            yield memory


def bare_trial(system, scenario, tuned=True):
    with started(system, tuned) as memory:
        memory.replay(scenario.sessions[0])
        memory.drain(system.drain_timeout)
        host = ReplayedSession(memory.host.runner, scenario.sessions[0].project, None)
        host.start()
        host.prompt(scenario.probes[0].query)


def floor_seconds(systems, scenarios, jobs, tuned=True):
    began = time.perf_counter()
    with mock.patch.dict(ONE_THREAD, clear=not tuned), ThreadPoolExecutor(jobs) as pool:
        list(pool.map(lambda pair: bare_trial(*pair, tuned), [(system, s) for s in scenarios for system in systems]))
    return time.perf_counter() - began


def membench_seconds(systems, scenarios, jobs):
    chosen = [word for system in systems for word in ("--system", system.name)]
    only = ",".join(scenario.id for scenario in scenarios)
    with StandIn(stand_in_reply, delay=CALL_SECONDS) as standin:
        return measure_run(*chosen, "--only", only, "--judge", "rules", "-j", jobs, standin=standin).seconds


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
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("-j", type=int, default=4)
    parser.add_argument("--quick", action="store_true", help="two scenarios of each category, not all 32")
    parser.add_argument(
        "--blocks", type=int, default=4, help="let the sides take turns, to even out a drifting machine"
    )
    parser.add_argument("--sample", type=int, default=4, help="scenarios for the published protocol; 0 skips it")
    arguments = parser.parse_args()
    scenarios = load_suites(["core"], quick=arguments.quick).scenarios
    systems = [registry.build(SystemSpec(name=name, kind=name, options={"copy": "pinned"})) for name in PLUGINS]
    for system in systems:
        system.prepare()
        bare_trial(system, scenarios[0])  # So that neither side pays for filling the shared caches.
    sides = [
        ("membench", membench_seconds),
        ("floor", floor_seconds),
        ("untuned floor", partial(floor_seconds, tuned=False)),
    ]
    totals = {name: 0.0 for name, _ in sides}
    for block in range(arguments.blocks):
        for name, side in sides[:: -1 if block % 2 else 1]:
            seconds = side(systems, scenarios[block :: arguments.blocks], arguments.j)
            totals[name] += seconds
            print(f"block {block + 1}, {name}: {seconds:.0f} s", flush=True)
    print(f"membench / floor = {totals['membench'] / totals['floor']:.3f} (target: 1.15 or less)", flush=True)
    print(f"floor / untuned floor = {totals['floor'] / totals['untuned floor']:.3f}", flush=True)
    if arguments.sample:
        sample = scenarios[:: max(1, len(scenarios) // arguments.sample)][: arguments.sample]
        working, waiting = map(sum, zip(*(published_seconds(system, sample) for system in systems), strict=True))
        each = totals["membench"] / len(scenarios)
        print(f"published protocol on {len(sample)} scenarios: {working:.0f} s at work, {waiting:.0f} s on deadlines")
        print(f"for each scenario, membench / its time at work = {each / (working / len(sample)):.2f}")
        print(f"with its deadlines = {each / ((working + waiting) / len(sample)):.2f}")


if __name__ == "__main__":
    main()
