"""The controls' evidence recall at 10 on LoCoMo, beside the reference figures.

    python benchmarks/locomo.py locomo10.json

It exits 1 if a figure is outside its range.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

# The lowest and highest evidence recall that agree with the reference.
RANGES = {
    ("vector", "session"): (0.593, 0.613),
    ("vector", "turn"): (0.418, 0.438),
    ("bm25", "turn"): (0.52, 1.0),
}


def evidence_recall(source: Path, system: str, unit: str) -> float:
    with tempfile.TemporaryDirectory() as folder:

        def membench(*words: str) -> str:
            command = [sys.executable, "-m", "membench_plugin", *words]
            done = subprocess.run(command, env={**os.environ, "MEMBENCH_HOME": folder}, capture_output=True, text=True)
            # Four questions have no evidence, and a run with unjudged probes ends with 1.
            if done.returncode not in (0, 1) or not done.stdout:
                raise RuntimeError(done.stderr)
            return done.stdout

        suite = str(Path(folder, "suite"))
        membench("import", "locomo", str(source), "--unit", unit, "--out", suite)
        run = membench("run", "--suite", suite, "--system", system, "--model", "none", "--top-k", "10", "--json")
    (row,) = (row for row in json.loads(run)["summary"] if (row["view"], row["category"]) == ("search", "overall"))
    if row["failed"]:
        raise RuntimeError(f"{row['failed']} trials failed.")
    return float(row["evidence_recall"])


def main() -> int:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    missed = False
    for (system, unit), (lowest, highest) in RANGES.items():
        found = evidence_recall(Path(sys.argv[1]), system, unit)
        print(f"{system:<7} by {unit:<8} {found:.3f}, wanted {lowest} to {highest}", flush=True)
        missed |= not lowest <= found <= highest
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
