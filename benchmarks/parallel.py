"""How much faster -j 8 is than -j 1 when waiting dominates: `notes` on the core suite, a judge that takes 2 s.

python -m benchmarks.parallel
"""

from benchmarks.harness import measure_run, stand_in_reply
from tests.support.standin import StandIn


def main():
    with StandIn(stand_in_reply, delay=2) as standin:
        alone, eight = (measure_run("--system", "notes", "-j", jobs, standin=standin) for jobs in (1, 8))
    calls = [run.record["spent"]["calls"] for run in (alone, eight)]
    print(f"-j 1: {alone.seconds:.1f} s, -j 8: {eight.seconds:.1f} s, with {calls[0]} and {calls[1]} judge calls")
    print(f"-j 8 is {alone.seconds / eight.seconds:.2f} times faster (target: 6 or more)")


if __name__ == "__main__":
    main()
