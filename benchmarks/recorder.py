"""What the recorder costs on each event, against a bare start of the same interpreter.

    python benchmarks/recorder.py [--rounds 200]

Exits 1 if the recorder passes 1.5 times a bare start, or slows down as a session grows.
"""

import argparse
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
import venv
from pathlib import Path

RECORD_SH = Path(__file__).parents[1] / "hooks" / "record.sh"
TARGET = 1.5
FLAT = 1.15
GROWN_BYTES = 40 * 1024 * 1024


def payload(session: str) -> bytes:
    fields = {"session_id": session, "hook_event_name": "PostToolUse", "tool_name": "Bash"}
    return json.dumps({**fields, "tool_response": {"stdout": "a line of output\n" * 250}}).encode()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=200)
    rounds = parser.parse_args().rounds
    with tempfile.TemporaryDirectory() as folder:
        # An empty environment, since installed packages' start-up files would flatter the ratio.
        venv.create(f"{folder}/bare", symlinks=True)
        env = {"PATH": f"{folder}/bare/bin{os.pathsep}{os.defpath}", "MEMBENCH_HOME": folder}
        recordings = Path(folder, "recordings")
        recordings.mkdir()
        line = payload("long") + b"\n"
        (recordings / "long.jsonl").write_bytes(line * (GROWN_BYTES // len(line)))
        cases = {
            "python3 -c pass": (["python3", "-c", "pass"], b""),
            "recorder, new session": (["sh", str(RECORD_SH)], payload("new")),
            "recorder, 40 MB session": (["sh", str(RECORD_SH)], payload("long")),
        }
        seconds: dict[str, list[float]] = {name: [] for name in cases}
        order = random.Random(0)
        for _ in range(rounds):  # Shuffled, so that a change in load falls on all alike.
            for name, (command, data) in order.sample(list(cases.items()), len(cases)):
                start = time.perf_counter()
                subprocess.run(command, input=data, env=env, check=True)
                seconds[name].append(time.perf_counter() - start)
        if any(file.read_bytes().count(b'"payload"') != rounds for file in recordings.iterdir()):
            sys.exit("Not every event was recorded, so the times mean nothing.")
    bare, new, grown = medians = [statistics.median(times) for times in seconds.values()]
    for name, median in zip(cases, medians, strict=True):
        print(f"{name:<26}{median * 1000:6.1f} ms  {median / bare:.2f}x")
    return 0 if max(new, grown) / bare <= TARGET and grown / new <= FLAT else 1


if __name__ == "__main__":
    sys.exit(main())
