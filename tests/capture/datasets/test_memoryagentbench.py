import pyarrow
import pyarrow.parquet
import pytest
from hypothesis import given
from hypothesis import strategies as st

from membench_plugin.capture.datasets.memoryagentbench import cut

FILLER = "\n".join(f"{number}. Boat {number} is moored at Northport." for number in range(100))
CHATS = [
    "Chat Time: 2022/11/17 (Thu) 12:04",
    [{"role": "user", "content": "Hello."}, {"role": "assistant", "content": "Hi."}],
    "Chat Time: 2022/12/28 (Wed) 16:10",
    [{"role": "user", "content": "My cat's name is Fig."}],
]


def facts(source="factconsolidation_sh_6k", **changes):
    return {
        "context": f"{FILLER}\n100. The ferry is moored at Southwick, yes.",
        "questions": ["Where is the ferry?", "Where is boat 7?", "Is there a ferry?", "Who built it?", "Why?"],
        "answers": [["Southwick", "Southwick harbour"], ["Northport"], ["yes"], ["Nobody knows"], []],
        "metadata": {"source": source, "question_types": None, "question_dates": None},
    } | changes


@pytest.fixture
def parquet(tmp_path):
    def write(*rows, name="split.parquet"):
        (tmp_path / "data").mkdir(exist_ok=True)
        pyarrow.parquet.write_table(pyarrow.Table.from_pylist(list(rows)), tmp_path / "data" / name)
        return tmp_path / "data" / name

    return write


@given(st.text("ab .\n", max_size=200), st.integers(1, 30))
def test_cutting_loses_only_white_space(text, limit):
    pieces = list(cut(text, limit))
    assert all(0 < len(piece) <= limit for piece in pieces)
    assert "".join("".join(pieces).split()) == "".join(text.split())


def test_a_context_is_cut_between_lines_and_replayed_once(run_import, parquet):
    imported = run_import("memoryagentbench", parquet(facts()), "--chunk-chars", 150)
    (scenario,) = imported.scenarios
    assert "\n".join(turn.user for turn in scenario.turns) == facts()["context"]
    assert (len(scenario.sessions), len(scenario.probes)) == (2, 4)
    assert "no answer, skipped: 1" in imported.said


def test_an_answer_is_expected_only_where_finding_it_means_something(run_import, parquet):
    imported = run_import("memoryagentbench", parquet(facts(), facts("icl_banking77")), "--chunk-chars", 150)
    single_hop, labels = imported.scenarios
    assert [probe.expect for probe in single_hop.probes] == [(("Southwick",),), (), (), ()]
    assert not any(probe.expect for probe in labels.probes)
    assert "only a model judge can score: 7" in imported.said


def test_a_context_of_chats_keeps_its_sessions_dates_and_evidence(run_import, parquet):
    gold = [[CHATS[3][0] | {"has_answer": True}]]
    metadata = {
        "source": "longmemeval_s*",
        "question_ids": ["a", "b_abs"],
        "question_types": ["single-session-user"] * 2,
        "question_dates": ["2023/01/02 (Mon) 10:00"] * 2,
        "haystack_sessions": [gold, gold],
    }
    row = {"context": repr(CHATS), "questions": ["Cat?", "Dog?"], "answers": [["Fig"], ["None"]], "metadata": metadata}
    (scenario,) = run_import("memoryagentbench", parquet(row)).scenarios
    assert [session.at.month for session in scenario.sessions] == [11, 12]
    assert [(p.evidence, p.answerable, p.at.year, p.category) for p in scenario.probes] == [
        (("s2t1",), True, 2023, "single-session-user"),
        (("s2t1",), False, 2023, "single-session-user"),
    ]


def test_a_folder_and_a_json_export_read_alike(run_import, parquet):
    parquet(facts(), name="a.parquet")
    folder = parquet(facts(), name="b.parquet").parent
    from_folder = run_import("memoryagentbench", folder, out="a").scenarios
    assert len(from_folder) == 2
    assert from_folder == run_import("memoryagentbench", [facts(), facts()], out="b").scenarios


@pytest.mark.parametrize(
    ("row", "message"),
    [
        (facts(answers=[["a"]]), "differ in length"),
        (facts(context="['Chat Time: 2022/11/17', print(1)]"), "is not one"),
        ({"text": "a"}, '"context" is missing'),
    ],
)
def test_a_bad_row_is_named(run_import, parquet, row, message):
    imported = run_import("memoryagentbench", parquet(row))
    assert imported.status == 2
    assert "row 1" in imported.said
    assert message in imported.said


def test_a_file_that_is_not_parquet_is_named(run_import, tmp_path):
    (tmp_path / "a.parquet").write_text("<html>Not found</html>")
    assert "a.parquet: not a Parquet file" in run_import("memoryagentbench", tmp_path / "a.parquet").said
