import json

import pytest

from tests.support.suites import record_of, write_suite


@pytest.fixture
def folder(membench, tmp_path, data_home):
    suite = write_suite(tmp_path / "suite")
    return data_home / "runs" / record_of(membench("run", "--system", "bm25", "--suite", suite, "--json"))["id"]


@pytest.mark.parametrize("damage", [lambda path: path.write_text(""), lambda path: path.unlink()])
def test_a_lost_progress_file_blocks_nothing(membench, folder, damage):
    damage(folder / "progress.json")
    assert record_of(membench("report", "--format", "json"))["state"] == "finished"
    next(folder.glob("trials/*")).unlink()
    assert "1/2 trials" in membench("status").stdout
    assert len(record_of(membench("run", "--resume", "latest", "--json"))["trials"]) == 2


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda record: record["scenarios"].pop(), 'trial 2 is on "day-1", which "scenarios" does not list'),
        (lambda record: record["scenarios"][0]["probes"].pop(), "different numbers of probes"),
        (lambda record: record["systems"][0].update(name="other"), 'which "systems" does not list'),
    ],
)
def test_a_record_that_was_edited_by_hand_is_refused_by_name(membench, folder, tmp_path, damage, message):
    record = json.loads(next(folder.glob("run-*.json")).read_text())
    damage(record)
    (tmp_path / "edited.json").write_text(json.dumps(record))
    done = membench("compare", "latest", tmp_path / "edited.json")
    assert (done.returncode, message in done.stderr, "edited.json" in done.stderr) == (2, True, True)
