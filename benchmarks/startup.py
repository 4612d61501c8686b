"""How long bin/membench and the per-turn hook take to start, as multiples of a bare interpreter start.

    python benchmarks/startup.py [ROUNDS]

It uses your cache folder, setting up the environment if need be, and a data folder of its own.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
LAUNCHER = ROOT / "bin" / "membench"
COMMANDS = {
    "bare interpreter": [sys.executable, "-I", "-c", "pass"],
    "membench --help": [LAUNCHER, "--help"],
    "membench status": [LAUNCHER, "status"],
    "membench report": [LAUNCHER, "report"],
    "hook with no job pending": ["sh", ROOT / "hooks" / "slash.sh", "announce"],
}


def seconds_for(command: list) -> float:
    started = time.perf_counter()
    subprocess.run(command, input=b"{}", capture_output=True, check=True)
    return time.perf_counter() - started


def main() -> None:
    rounds = int(sys.argv[1]) if sys.argv[1:] else 21
    with tempfile.TemporaryDirectory() as home:
        os.environ["MEMBENCH_HOME"] = home
        seconds_for([LAUNCHER, "run", "--model", "none"])
        # Taking turns spreads a change in the machine's load over every command.
        timings = [[seconds_for(command) for command in COMMANDS.values()] for _ in range(rounds)]
    medians = [statistics.median(column) for column in zip(*timings, strict=True)]
    for name, median in zip(COMMANDS, medians, strict=True):
        print(f"{name:<26} {median * 1000:6.0f} ms {median / medians[0]:5.1f}x")


if __name__ == "__main__":
    main()
