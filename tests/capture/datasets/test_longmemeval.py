import json
from datetime import UTC, datetime

import pytest

from tests.support.programs import public_data
from tests.support.suites import overall, record_of


def message(role, content, **more):
    return {"role": role, "content": content, **more}


def question(**changes):
    return {
        "question_id": "q1",
        "question_type": "multi-session",
        "question": "How many bikes do I own?",
        "answer": 2,
        "question_date": "2023/05/30 (Tue) 23:40",
        "haystack_session_ids": ["answer_1", "chat_1", "chat_2"],
        "haystack_dates": ["2023/05/09 (Tue) 10:00", "2023/05/01 (Mon) 08:30", "2023/05/20 (Sat) 09:00"],
        "haystack_sessions": [
            [
                message("user", "Hello."),
                message("user", "I bought a bike.", has_answer=False),
                message("assistant", "That makes two.", has_answer=True),
                message("assistant", "Enjoy it."),
            ],
            [message("assistant", "Welcome."), message("user", " "), message("user", "Any soup ideas?")],
            [],
        ],
        "answer_session_ids": ["answer_1"],
    } | changes


def test_sessions_are_sorted_and_messages_paired(run_import):
    imported = run_import("longmemeval", [question()])
    (scenario,) = imported.scenarios
    assert [session.at.day for session in scenario.sessions] == [1, 9]
    assert [(turn.user, turn.assistant) for turn in scenario.turns] == [
        ("(no message)", "Welcome."),
        ("Any soup ideas?", None),
        ("Hello.", None),
        ("I bought a bike.", "That makes two.\n\nEnjoy it."),
    ]
    (probe,) = scenario.probes
    assert (probe.ground_truth, probe.category, probe.evidence) == ("2", "multi-session", (scenario.turns[3].id,))
    assert probe.at == datetime(2023, 5, 30, 23, 40, tzinfo=UTC)
    for said in ("order of date: 1", "Empty messages skipped: 1", "Empty sessions skipped: 1", "only the published"):
        assert said in imported.said


def test_what_is_replayed_does_not_depend_on_what_is_gold(run_import):
    unmarked = question(haystack_session_ids=["a", "b", "c"], answer_session_ids=["b"])
    del unmarked["haystack_sessions"][0][2]["has_answer"]
    (marked,) = run_import("longmemeval", [question()], out="a").scenarios
    imported = run_import("longmemeval", [unmarked], out="b")
    assert imported.scenarios[0].sessions == marked.sessions
    assert imported.scenarios[0].probes[0].evidence == ("s1t1", "s1t2")
    assert "no marked turn" in imported.said


def test_an_abstention_is_unanswerable_and_keeps_its_evidence(run_import):
    (scenario,) = run_import("longmemeval", [question(question_id="q1_abs")], "--unit", "session").scenarios
    assert (scenario.probes[0].answerable, scenario.probes[0].evidence) == (False, ("s2",))
    assert scenario.turns[0].user == 'Assistant said, "Welcome."\nUser said, "Any soup ideas?"'


def test_faults_name_the_line(run_import):
    assert "source.json:2: " in run_import("longmemeval", [question(haystack_dates=[])]).said
    assert '"soon" is not a date' in run_import("longmemeval", [question(question_date="soon")]).said


def test_real_text_survives_the_round_trip(run_import):
    """The text is LongMemEval's, but the record around it is built here."""
    lines = public_data("longmemeval/sessions.jsonl").read_text().strip().split("\n")
    chats = [json.loads(line) for line in lines]
    record = question(
        haystack_session_ids=[chat["id"] for chat in chats],
        haystack_dates=[chat["timestamp"] for chat in chats],
        haystack_sessions=[chat["turns"] for chat in chats],
    )
    (scenario,) = run_import("longmemeval", [record]).scenarios
    kept = "\n".join(f"{turn.user}\n{turn.assistant}" for turn in scenario.turns)
    assert all(turn["content"] in kept for chat in chats for turn in chat["turns"])
    assert "answer_" not in "".join(turn.id for turn in scenario.turns)


@pytest.mark.parametrize("marked", ["user", "assistant"])
def test_the_marked_message_is_the_evidence_though_the_other_is_more_like_the_answer(run_import, membench, marked):
    said = {marked: "Bikes owned: three."}
    chat = [message(role, said.get(role, "3. A lock"), has_answer=role == marked) for role in ("user", "assistant")]
    imported = run_import("longmemeval", [question(answer=3, haystack_sessions=[chat, [], []])])
    record = record_of(membench("run", "--suite", imported.out, "--system", "bm25", "--top-k", 1, "--json"))
    assert [overall(record, "bm25", "search")[figure] for figure in ("recall", "evidence_recall")] == [3, 1]
