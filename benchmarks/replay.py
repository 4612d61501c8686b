"""What a replay costs beside spawning the same hooks in a bare loop, and whether it stays linear in turns.

Run: python benchmarks/replay.py
"""

import json
import resource
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

from membench_plugin.host.plugins.plugin import Plugin
from membench_plugin.host.sandbox import Sandbox
from membench_plugin.scenario.schema import Session, ToolCall, Turn
from membench_plugin.systems.base import TrialContext
from membench_plugin.systems.support.hosted import Deployment, PluginMemory

HOOKS = {
    "python": f"{sys.executable} -Sc 'import json, sys; json.load(sys.stdin)'",
    "cat": "cat >/dev/null",
}
PER_TURN = ("UserPromptSubmit", "PostToolUse", "Stop")
TURN = Turn(user="word " * 40, tools=(ToolCall(name="Bash", input={"command": "ls"}, output="line\n" * 200),))
TURNS = 10
ROUNDS = 7

Clock = Callable[[], float]


def cpu_time() -> float:
    """Of this process and its hooks. Unlike wall time, it says much the same on a busy machine."""
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


def replay(line: str, turns: int, clock: Clock) -> float:
    events = ("SessionStart", *PER_TURN, "SessionEnd")
    table = {event: [{"hooks": [{"type": "command", "command": line}]}] for event in events}
    plugin = Plugin.from_hooks("timed", "1", Path.cwd(), table)
    with Sandbox.create() as sandbox:
        memory = PluginMemory(Deployment(plugin), TrialContext(sandbox, None))
        began = clock()
        memory.replay(Session(turns=(TURN,) * turns))
        seconds = clock() - began
    assert len(memory.context.diagnostics.hooks) == 2 + len(PER_TURN) * turns
    return seconds


def bare_loop(line: str, turns: int, clock: Clock) -> float:
    payload = json.dumps({"prompt": TURN.user}).encode()
    with Sandbox.create() as sandbox:
        began = clock()
        for _ in range(2 + len(PER_TURN) * turns):
            subprocess.run(line, shell=True, input=payload, capture_output=True, env=sandbox.env, check=True)
        return clock() - began


def main() -> None:
    for kind, clock in {"wall": time.perf_counter, "CPU": cpu_time}.items():
        for name, line in HOOKS.items():
            pairs = [(replay(line, TURNS, clock), bare_loop(line, TURNS, clock)) for _ in range(ROUNDS)]
            ratios = sorted(ours / bare for ours, bare in pairs)
            each = 1000 * statistics.median(bare for _, bare in pairs) / (2 + len(PER_TURN) * TURNS)
            ratio = f"{statistics.median(ratios):.2f} ({ratios[0]:.2f} to {ratios[-1]:.2f})"
            print(f"{kind} time, {name} hook of {each:.1f} ms: replay / bare loop = {ratio}")
    long, short = (replay(HOOKS["cat"], turns, cpu_time) / turns for turns in (1000, 100))
    print(f"CPU time per turn, 1,000 turns / 100 turns = {long / short:.2f}")


if __name__ == "__main__":
    main()
