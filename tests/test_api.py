import subprocess
import sys
import threading

import pytest

import membench_plugin
from membench_plugin.cli.main import parser_for
from membench_plugin.notices import Kind
from membench_plugin.options import RunOptions
from tests.support import judge_model
from tests.support.suites import overall, record_of, write_suite


@pytest.fixture
def suite(tmp_path):
    return write_suite(tmp_path / "suite")


def test_a_run_is_silent_and_returns_the_stored_record(suite, capfd):
    run = membench_plugin.run(systems=["bm25", "notes"], suites=suite, only="day-1", model="none", top_k=1)
    assert capfd.readouterr() == ("", "")
    assert (run.passed, run.settings.top_k, [s.id for s in run.scenarios]) == (True, 1, ["day-1"])
    assert membench_plugin.load_run(run.id) == membench_plugin.load_run() == run
    assert run.figures("bm25").recall == 3


def test_gates_say_why_they_tripped(suite, tmp_path, membench):
    base = membench_plugin.run(["bm25"], [suite], model="none", fail_under=3, out=tmp_path / "base")
    new = membench_plugin.run(["bm25"], [suite], model="none", fail_under=3, budget_tokens=1)
    assert (base.passed, new.passed, new.tripped) == (True, False, ["bm25 scores 0.00, under --fail-under 3."])
    assert overall(record_of(membench("report", "--format", "json")), "bm25")["recall"] == 0
    assert membench_plugin.compare(tmp_path / "base", base, fail_on_regression=True).tripped == []
    with pytest.raises(membench_plugin.InputError, match="differ in --budget-tokens"):
        membench_plugin.compare(base, new.id)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"topk": 3}, 'no option "topk". Did you mean "top_k"?'),
        ({"system": "bm25"}, 'Did you mean "systems"?'),
        ({"top_k": 0}, "top_k cannot be 0. Give a whole number from 1 to 1,000."),
        ({"top_k": "3"}, "top_k cannot be '3'"),
        ({"repeat": True}, "repeat cannot be True"),
        ({"max_cost": float("nan")}, "max_cost cannot be nan"),
        ({"yes": "no"}, "Give True or False."),
        ({"replies": "short"}, '"written" or "neutral"'),
        ({"systems": [3]}, "Give text or a path."),
        ({"systems": ["bm52"]}, 'Did you mean "bm25"?'),
    ],
)
def test_a_bad_argument_is_named_with_its_fix(options, message):
    with pytest.raises(membench_plugin.InputError) as raised:
        membench_plugin.run(model="none", **options)
    assert message in str(raised.value)


def test_a_folder_that_cannot_be_written_is_our_own_error(suite, monkeypatch):
    monkeypatch.setenv("MEMBENCH_HOME", f"{__file__}/data")
    with pytest.raises(membench_plugin.SetupError, match="Not a directory"):
        membench_plugin.run("none", suite, model="none")


def test_a_model_that_was_only_found_needs_a_yes(suite, standin, monkeypatch):
    standin.respond = judge_model.respond
    for name, value in standin.anthropic_env().items():
        monkeypatch.setenv(name, value)
    with pytest.raises(membench_plugin.ConsentError, match=r"Estimate: .*yes=True"):
        membench_plugin.run("bm25", suite)
    assert standin.calls == []
    assert membench_plugin.run("bm25", suite, yes=True).spent.calls == len(standin.calls) > 0


def test_cancel_stops_the_run_and_not_the_program_that_holds_it(tmp_path):
    suite, cancels = write_suite(tmp_path / "long", 200), []

    class Cancelling(membench_plugin.Listener):
        def progress(self, progress):
            if not cancels:
                cancels.append(subprocess.Popen([sys.executable, "-m", "membench_plugin", "cancel"]))
            threading.Event().wait(0.05)

    with pytest.raises(membench_plugin.RunInterrupted) as raised:
        membench_plugin.run("recent", suite, model="none", listener=Cancelling())
    assert (cancels[0].wait(), raised.value.run.notices.stop.kind) == (0, Kind.INTERRUPTED)
    assert membench_plugin.run(resume=raised.value.run.id).passed


def test_every_option_of_the_command_is_an_argument():
    flags = {action.dest for action in parser_for("run")._actions} - {"help", "json", "full"}
    assert flags == {"systems", "suites", "only", *RunOptions.__annotations__}


def test_importing_the_package_imports_nothing_else():
    code = "import sys, membench_plugin; print([name for name in sys.modules if name.startswith('membench_plugin.')])"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "[]\n"
    assert all(getattr(membench_plugin, name).__name__ == name for name in membench_plugin.__all__)
