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
    imported = run_import("memoryagentbench", parquet(facts("eventqa"), facts("icl_banking77")), "--chunk-chars", 150)
    prose, labels = imported.scenarios
    assert [probe.expect for probe in prose.probes] == [(("Southwick",),), (), (), ()]
    assert not any(probe.expect for probe in labels.probes)
    assert "only a model judge can score: 7" in imported.said


def test_an_answer_that_also_stands_in_an_unrelated_sentence_is_not_expected(run_import):
    row = {
        "context": "Tom Vale was born in Lund. Ostby has elected Tom Vale. Ana Reed left Ostby. Ostby misses Ana Reed.",
        "questions": ["Who is the mayor of Ostby?", "Who was the mayor of Ostby?"],
        "answers": ["Tom Vale", "Ana Reed"],
    }
    (scenario,) = run_import("memoryagentbench", [row]).scenarios
    assert [probe.expect for probe in scenario.probes] == [(), (("Ana Reed",),)]


def test_of_a_list_of_facts_the_whole_current_one_is_expected_and_those_it_replaces_are_outdated(run_import):
    sentences = [
        "The mayor of Ostby is Ana Reed",
        "The mayor of Ostby is Tom",
        "The mayor of Ostby Bay is Eva Lind",
        "The mayor of Ostby is Tom Vale",
        "Tom Vale was born in the city of Lund",
        "The mayor of Lund is Tom Vale",
        "The mayor of Ostby Bay is Tom Vale",
        "The mayor of Norr is Ana Reed",
    ]
    context = "Facts:\n" + "\n".join(f"{number}. {sentence}." for number, sentence in enumerate(sentences))
    questions = [f"Who is the mayor of {town}?" for town in ("Ostby", "Ostby Bay", "Lund", "Vik")]
    row = facts(context=context, questions=questions, answers=["Tom Vale"] * 4)
    (scenario,) = run_import("memoryagentbench", [row], "--chunk-chars", 100).scenarios
    assert [(probe.expect, probe.outdated) for probe in scenario.probes] == [
        (((sentences[3],),), (sentences[0],)),
        (((sentences[6],),), (sentences[2],)),
        (((sentences[5],),), ()),
        ((), ()),
    ]
    assert [sentences[3] in turn.user for turn in scenario.turns] == [
        (turn.id,) == scenario.probes[0].evidence for turn in scenario.turns
    ]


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
    assert scenario.probes[0].said_by_user == ("s2t1",)


def test_a_folder_and_a_json_export_read_alike(run_import, parquet):
    parquet(facts(), name="a.parquet")
    folder = parquet(facts(), name="b.PARQUET").parent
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
