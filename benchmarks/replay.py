"""What a replay costs beside spawning the same hooks in a bare loop, and whether it stays linear in turns.

Run: python benchmarks/replay.py
"""

import json
import statistics
import subprocess
import sys
import time
from pathlib import Path

from membench_plugin.host.plugin import Plugin
from membench_plugin.host.sandbox import Sandbox
from membench_plugin.scenario.schema import Session, ToolCall, Turn
from membench_plugin.systems.base import TrialContext
from membench_plugin.systems.plugin import PluginMemory

HOOKS = {
    "python": f"{sys.executable} -Sc 'import json, sys; json.load(sys.stdin)'",
    "cat": "cat >/dev/null",
}
PER_TURN = ("UserPromptSubmit", "PostToolUse", "Stop")
TURN = Turn(user="word " * 40, tools=(ToolCall(name="Bash", input={"command": "ls"}, output="line\n" * 200),))
ROUNDS = 7


def replay(line: str, turns: int) -> float:
    table = {event: [{"hooks": [{"command": line}]}] for event in ("SessionStart", *PER_TURN, "SessionEnd")}
    plugin = Plugin.from_hooks("timed", "1", Path.cwd(), table)
    with Sandbox.create() as sandbox:
        memory = PluginMemory(plugin, TrialContext(sandbox, None))
        began = time.perf_counter()
        memory.replay(Session(turns=(TURN,) * turns))
        seconds = time.perf_counter() - began
    assert len(memory.context.diagnostics.hooks) == 2 + len(PER_TURN) * turns
    return seconds


def bare_loop(line: str, turns: int) -> float:
    payload = json.dumps({"prompt": TURN.user}).encode()
    with Sandbox.create() as sandbox:
        began = time.perf_counter()
        for _ in range(2 + len(PER_TURN) * turns):
            subprocess.run(line, shell=True, input=payload, capture_output=True, env=sandbox.env, check=True)
        return time.perf_counter() - began


def main() -> None:
    for name, line in HOOKS.items():
        pairs = [(replay(line, 20), bare_loop(line, 20)) for _ in range(ROUNDS)]
        ratios = sorted(ours / bare for ours, bare in pairs)
        each = 1000 * statistics.median(bare for _, bare in pairs) / (2 + len(PER_TURN) * 20)
        spread = f"{ratios[0]:.2f} to {ratios[-1]:.2f}"
        print(f"{name} hook ({each:.1f} ms): replay / bare loop = {statistics.median(ratios):.2f} ({spread})")
    growth = [(replay(HOOKS["cat"], 1000) / 1000) / (replay(HOOKS["cat"], 100) / 100) for _ in range(3)]
    print(f"time per turn at 1,000 turns / at 100 turns = {statistics.median(growth):.2f}")


if __name__ == "__main__":
    main()
