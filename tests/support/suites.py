"""Small scenario files, and the command line as a real process."""

import json
import subprocess
import sys
import time

FACT = "We deploy on Tuesdays and never later."


def write_suite(folder, count=2, **fields):
    folder.mkdir(parents=True, exist_ok=True)
    for number in range(count):
        scenario = {
            "id": f"day-{number}",
            "turns": [{"user": f"Tidy the changelog, part {number}."}, {"user": f"{FACT} Ticket {number}."}],
            "probe_query": "When do we deploy?",
            "ground_truth": f"Deploys are on Tuesdays ({number}).",
            "expect": ["Tuesday"],
            "evidence": ["t2"],
            **fields,
        }
        kept = {key: value for key, value in scenario.items() if value is not None}
        (folder / f"day-{number}.json").write_text(json.dumps(kept, indent=1))
    return folder


def record_of(done):
    assert done.stdout.startswith("{"), done.stderr
    return json.loads(done.stdout)


def overall(record, system, view="injected"):
    wanted = (system, view, "overall")
    return next(row for row in record["summary"] if (row["system"], row["view"], row["category"]) == wanted)


def start_membench(*words, **popen):
    command = [sys.executable, "-m", "membench_plugin", *map(str, words)]
    return subprocess.Popen(
        command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, **popen
    )


def wait_until(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "the condition never held"
        time.sleep(0.05)
    return value
