"""Peak memory of `membench capture` on a 20 MB and a 200 MB transcript.

    python benchmarks/transcript_memory.py

Reading is flat, which `--last 20` shows; it exits 1 if that grows by more than 10%. A whole session
also holds the scenario that is saved, which has ten times the turns.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
import uuid
from collections.abc import Iterator
from pathlib import Path
from typing import Any

MEGABYTE = 1024 * 1024
SIZES = (20, 200)
FLAT = 1.1
CALLS_PER_TURN = 10
OUTPUT = "def handler(request): return respond(request)\n" * 200


def turn(number: int) -> Iterator[tuple[str, Any]]:
    yield "user", f"Now look at module {number}."
    for call in (f"call-{number}-{index}" for index in range(CALLS_PER_TURN)):
        yield "assistant", [{"type": "tool_use", "id": call, "name": "Read", "input": {"file_path": f"/{call}.py"}}]
        yield "user", [{"type": "tool_result", "tool_use_id": call, "content": OUTPUT}]
    yield "assistant", [{"type": "text", "text": "It looks fine."}]


def write_transcript(path: Path, megabytes: int) -> int:
    parent, turns = None, 0
    with path.open("w") as file:
        while file.tell() < megabytes * MEGABYTE:
            turns += 1
            for role, content in turn(turns):
                record = {"type": role, "uuid": str(uuid.uuid4()), "parentUuid": parent}
                file.write(json.dumps({**record, "message": {"content": content}}) + "\n")
                parent = record["uuid"]
    return turns


def measure(transcript: Path, *words: str) -> tuple[float, float]:
    """Peak resident megabytes, and seconds."""
    command = [sys.executable, "-m", "membench_plugin", "capture", "--transcript", str(transcript), "--model", "none"]
    env = {**os.environ, "MEMBENCH_HOME": str(transcript.parent)}
    start = time.perf_counter()
    process = subprocess.Popen([*command, *words], env=env, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit("The capture failed.")
    return usage.ru_maxrss / (MEGABYTE if sys.platform == "darwin" else 1024), time.perf_counter() - start


def main() -> int:
    peaks = []
    with tempfile.TemporaryDirectory() as folder:
        transcript = Path(folder, "session.jsonl")
        for size in SIZES:
            turns = write_transcript(transcript, size)
            for label, words in (("last 20 turns", ["--last", "20"]), (f"all {turns:,} turns", [])):
                peak, seconds = measure(transcript, *words)
                print(f"{size:>4} MB, {label:<16}{peak:6.0f} MB peak {seconds:6.1f} s")
                peaks.append(peak)
    print(f"Ten times the file: {peaks[2] / peaks[0]:.2f}x for the last turns, {peaks[3] / peaks[1]:.2f}x for all.")
    return 0 if peaks[2] / peaks[0] <= FLAT else 1


if __name__ == "__main__":
    sys.exit(main())
