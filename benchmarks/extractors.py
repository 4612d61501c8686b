"""What reaches each real system's extractor on the core suite, and how many tokens it is sent.

    python -m benchmarks.extractors [written|neutral]

The model is a stand-in that keeps all that it is shown, so recall is left out: it would say nothing of a product.
"""

import sys
from collections import Counter
from statistics import fmean

from benchmarks.harness import measure_run, stand_in_reply
from tests.support.standin import StandIn

SYSTEMS = ("claude-mem", "claude-smart", "mem0")
POSITIONS = ("first", "middle", "last")


def table(record):
    position = {scenario["id"]: scenario["probes"][0]["position"] for scenario in record["scenarios"]}
    yield f"| System | Fact shown | {' | '.join(POSITIONS)} | Calls | Input tokens | Failed |"
    yield "|---|" + "--:|" * 7
    for system in record["systems"]:
        own = [trial for trial in record["trials"] if trial["system"] == system["name"]]
        trials = [trial for trial in own if trial["status"] == "ok"]
        asked = Counter(position[trial["scenario"]] for trial in trials)
        shown = Counter(position[trial["scenario"]] for trial in trials if trial["probes"][0]["shown"])
        cells = [
            f"{system['name']} {system['version']}",
            f"{shown.total()} of {asked.total()}",
            *(f"{shown[name]} of {asked[name]}" for name in POSITIONS),
            f"{fmean(trial['usage']['calls'] for trial in trials):.1f}",
            f"{fmean(trial['usage']['input_tokens'] for trial in trials):,.0f}",
            str(len(own) - len(trials)),
        ]
        yield f"| {' | '.join(cells)} |"


def main():
    chosen = [word for name in SYSTEMS for word in ("--system", name)]
    for replies in sys.argv[1:] or ("written", "neutral"):
        with StandIn(stand_in_reply) as standin:
            run = measure_run(*chosen, "--judge", "rules", "--replies", replies, standin=standin)
        degraded = {totals["system"]: totals["degraded"] for totals in run.record["totals"] if totals["degraded"]}
        print(
            f"\n{replies} replies, {run.seconds:.0f} s, degraded: {degraded}", *table(run.record), sep="\n", flush=True
        )


if __name__ == "__main__":
    main()
