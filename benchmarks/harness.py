"""What the benchmarks of whole runs share."""

import json
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass

from tests.support import extractors, judge_model, mem0_model

_MODEL_VARIABLES = ("ANTHROPIC_", "OPENAI_", "CLAUDE")


@dataclass
class Measured:
    record: dict
    seconds: float
    """The whole process, from its start to its exit."""
    megabytes: float


def stand_in_reply(call):
    for part in (judge_model, mem0_model):
        if (reply := part.respond(call)) is not None:
            return reply
    return extractors.respond(call)


def measure_run(*words, standin=None):
    """`membench run` as a process of its own, with an empty data folder and no model but the stand-in."""
    model = (
        ["--model", "openai:stand-in", "--max-cost", "1000", "--skip-model-check"] if standin else ["--model", "none"]
    )
    environment = {name: value for name, value in os.environ.items() if not name.startswith(_MODEL_VARIABLES)}
    with tempfile.TemporaryDirectory() as home, tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as errors:
        environment |= {"MEMBENCH_HOME": home, "CLAUDE_CONFIG_DIR": home, **(standin.openai_env() if standin else {})}
        command = [sys.executable, "-m", "membench_plugin", "run", "--json", *model, *map(str, words)]
        began = time.perf_counter()
        process = subprocess.Popen(command, env=environment, stdout=output, stderr=errors)
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        seconds = time.perf_counter() - began
        output.seek(0)
        errors.seek(0)
        if not (printed := output.read()):
            raise RuntimeError(errors.read().decode())
    record = json.loads(printed)
    if failed := [trial for trial in record["trials"] if trial["status"] != "ok"]:
        print(f"Warning: {len(failed)} trials failed, the first with: {failed[0]['error']}", flush=True)
    return Measured(record, seconds, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))
