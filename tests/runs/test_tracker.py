import pytest

from membench_plugin.results.progress import Progress
from membench_plugin.results.run import Run
from membench_plugin.results.trial import Trial
from membench_plugin.runs.execution.tracker import Tracker
from membench_plugin.runs.storage.journal import Journal


def tracked(count):
    tracker = Tracker(Journal.create(), Run(id="x"), Progress(), lambda _: None)
    tracker.start(("a", str(number), 0) for number in range(count))
    return tracker


def failure(number, kind="daemon"):
    return Trial(system="a", scenario=str(number), status="error", error="It died.", error_kind=kind, scored=True)


@pytest.mark.parametrize("are_successes_replayed", [True, False])
def test_a_slow_judge_or_replay_does_not_make_failures_look_consecutive(are_successes_replayed):
    tracker = tracked(30)
    for number in range(30):
        if number % 3 == 0:
            tracker.record(failure(number))
        elif are_successes_replayed:
            tracker.record(Trial(system="a", scenario=str(number)))
    assert tracker.given_up("a") is None


@pytest.mark.parametrize(("last_kind", "gives_up"), [("daemon", True), ("drain", False)])
def test_five_neighbours_that_fail_alike_end_a_system_in_whatever_order_they_finish(last_kind, gives_up):
    tracker = tracked(10)
    for number in (6, 2, 3, 5):
        tracker.record(failure(number))
    assert tracker.given_up("a") is None
    tracker.record(failure(4, last_kind))
    assert bool(tracker.given_up("a")) == gives_up
