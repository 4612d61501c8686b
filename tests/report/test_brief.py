from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from membench_plugin.cli.console.outcome import run_blocks
from membench_plugin.report.formats.terminal import terminal
from membench_plugin.results.trial import Diagnostics
from membench_plugin.scoring.analysis import analyse
from tests.support.built_runs import built_run


def shown(run, **options):
    return terminal(run_blocks(run, **options))


@settings(max_examples=15)
@given(st.integers(1, 14), st.integers(1, 25), st.booleans(), st.randoms(use_true_random=False))
def test_any_run_fits_one_screen_and_keeps_its_leader_and_next_step(systems, categories, guarded, random):
    marks = (0, 3, None, -3) if guarded else (0, 3, None)
    run = built_run({f"system-{n}-of-many": random.choices(marks, k=25) for n in range(systems)}, guarded=guarded)
    for number, scenario in enumerate(run.scenarios):
        scenario.probes = [replace(scenario.probes[0], category=f"category-{number % categories}")]
    lines = shown(analyse(run)).splitlines()
    assert len(lines) <= 50 and max(len(line) for line in lines if "`" not in line) <= 80
    assert "--full" in lines[-1] and any(line.startswith("system-") and "  " in line for line in lines)


def test_what_voids_a_score_comes_first_and_once_and_the_table_is_sorted():
    run = built_run({"worse": [0, 3, 0, None], "better": [3] * 4, "worst": [0] * 4})
    for trial in run.trials:
        trial.diagnostics = Diagnostics(degraded=["no index"])
    text = shown(analyse(run))
    assert text.count("ran degraded") == 1
    assert text.index("ran degraded") < text.index("3.00") and text.index("without a result") < text.index("3.00")
    assert text.index("\nbetter 1.0") < text.index("\nworse 1.0") < text.index("\nworst 1.0")
    assert "the worker died" in text
    assert "Search: the top rows" in shown(analyse(run), is_full=True) and "Search: the top rows" not in text
