from msgspec.structs import replace

from membench_plugin.scoring.analysis import analyse
from tests.support.built_runs import built_run


def words(run):
    return " ".join(run.verdict)


def test_a_clear_winner():
    run = built_run({"weak": [0, 0, 3, 0] * 8, "strong": [3] * 32})
    assert words(run).startswith("strong scores 3.00 of 3")
    assert "ahead of weak by more than chance" in words(run)


def test_a_small_gap_is_no_detectable_difference_and_says_what_would_be():
    run = built_run({"plugin": [3] * 32, "bm25": [3] * 30 + [0, 0]}, controls=["bm25"])
    assert "no detectable difference between it and bm25" in words(run)
    assert "could have shown reliably is about 0.8" in words(run)
    assert "a trivial control ties the winner (bm25)" in words(run)


def test_a_tiny_run_can_show_nothing():
    assert "too small to show a gap of any size" in words(built_run({"a": [3] * 4, "b": [0] * 4}))


def test_a_failure_is_not_a_zero_and_not_a_way_to_win():
    run = built_run({"flaky": [3] * 7 + [0] + [None] * 24, "steady": [3] * 8 + [0] * 24})
    flaky = run.figures("flaky", "injected")
    assert (flaky.recall, flaky.n, flaky.failed) == (2.625, 8, 24)
    assert run.differences[0].n == 8
    assert words(run).startswith("steady scores 0.75")


def test_a_system_with_no_result_has_no_figures():
    run = built_run({"broken": [None] * 8, "fine": [3] * 8})
    assert run.figures("broken", "injected").recall is None
    assert "No result for broken" in words(run)


def test_views_that_disagree_are_named():
    run = built_run({"a": [3] * 16, "b": [0] * 16}, search={"a": [0] * 16, "b": [3] * 16})
    assert "The two views disagree: b beats a on its own search" in words(run)


def test_degraded_is_marked_in_the_verdict():
    from membench_plugin.results.trial import Diagnostics

    run = built_run({"a": [3] * 8, "b": [0] * 8})
    run.trials[0].diagnostics = Diagnostics(degraded=["no Chroma"])
    assert "a (degraded: no Chroma) scores" in words(analyse(run))


def test_one_history_is_clustered_by_evidence_session():
    run = built_run({"a": [3] * 12, "b": [0] * 12})
    probes = [replace(scenario.probes[0], session=number // 4) for number, scenario in enumerate(run.scenarios)]
    trials = [
        replace(run.trials[start], probes=[trial.probes[0] for trial in run.trials[start : start + 12]])
        for start in (0, 12)
    ]
    run = analyse(replace(run, scenarios=[replace(run.scenarios[0], probes=probes)], trials=trials))
    assert (run.differences[0].n, run.differences[0].clusters, run.differences[0].detected) == (12, 3, False)
    assert "holds for this one history only" in words(run)
