"""Peak memory of `membench import longmemeval` on a 30 MB and a 300 MB file of made-up questions.

    python benchmarks/import_memory.py

It exits 1 if ten times the file takes over 1.25 times the memory.
"""

import json
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

MEGABYTE = 1024 * 1024
FLAT = 1.25
SESSIONS = 50
CHAT = [{"role": role, "content": "Some words about nothing. " * 40} for role in ("user", "assistant")] * 5
QUESTION = {
    "question_type": "multi-session",
    "question": "What was it about?",
    "answer": "Nothing",
    "haystack_session_ids": list(range(SESSIONS)),
    "haystack_dates": ["2023/05/30 (Tue) 23:40"] * SESSIONS,
    "haystack_sessions": [CHAT] * SESSIONS,
}


def peak_megabytes(file_megabytes: int) -> float:
    """The highest peak of any import so far, so call it with the smaller size first."""
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "questions.json")
        with source.open("w") as file:
            while (written := file.tell()) < file_megabytes * MEGABYTE:
                file.write(("," if written else "[") + json.dumps({"question_id": written, **QUESTION}))
            file.write("]")
        words = ["import", "longmemeval", str(source), "--out", str(Path(folder, "out"))]
        subprocess.run([sys.executable, "-m", "membench_plugin", *words], check=True, stdout=subprocess.DEVNULL)
    return resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / (MEGABYTE if sys.platform == "darwin" else 1024)


if __name__ == "__main__":
    small, large = peak_megabytes(30), peak_megabytes(300)
    print(f"30 MB: {small:.0f} MB peak. 300 MB: {large:.0f} MB peak. Ten times the file: {large / small:.2f}x.")
    sys.exit(large / small > FLAT)
