import json
from collections import Counter
from datetime import UTC, datetime

import pytest

from tests.support.programs import public_data
from tests.support.suites import overall, record_of


def conversation(name="conv-1"):
    def said(speaker, dia_id, text, **more):
        return {"speaker": speaker, "dia_id": dia_id, "text": text, **more}

    return {
        "sample_id": name,
        "conversation": {
            "speaker_a": "Ann",
            "speaker_b": "Bo",
            "session_10_date_time": "12:05 am on 3 June, 2023",
            "session_10": [said("Bo", "D10:1", "I sold the kayak.")],
            "session_2_date_time": "1:56 pm on 8 May, 2023",
            "session_2": [said("Ann", "D2:1", "I keep 3 hens.", blip_caption="a hen"), said("Bo", "D2:2", "Nice!")],
            "session_11_date_time": "9:00 am on 9 June, 2023",
        },
        "qa": [
            {"question": "How many hens?", "answer": 3, "evidence": ["D2:1"], "category": 4},
            {
                "question": "What changed?",
                "answer": "Much",
                "evidence": ["D2:01; D:10:1", "D2:2", "D9:9"],
                "category": 1,
            },
            {"question": "What did Ann sell?", "adversarial_answer": "bait", "evidence": ["D10:1"], "category": 5},
            {"question": "Would Ann like ducks?", "answer": "Likely", "evidence": [], "category": 3},
            {"question": "When?", "evidence": ["D2:1"], "category": 2},
        ],
    }


def test_each_utterance_is_a_prompt_with_no_reply_and_dates_are_kept(run_import):
    (scenario,) = run_import("locomo", [conversation()]).scenarios
    assert [turn.user for turn in scenario.turns] == ["Ann: I keep 3 hens.", "Bo: Nice!", "Bo: I sold the kayak."]
    assert {turn.assistant for turn in scenario.turns} == {None}
    dates = [datetime(2023, 5, 8, 13, 56, tzinfo=UTC), datetime(2023, 6, 3, 0, 5, tzinfo=UTC)]
    assert [session.at for session in scenario.sessions] == dates
    assert scenario.origin == "imported"
    assert "CC BY-NC 4.0" in scenario.source


def test_questions_are_repaired_aloud_and_the_bait_is_no_answer(run_import):
    imported = run_import("locomo", [conversation()])
    assert [(p.category, p.ground_truth, p.evidence, p.answerable) for p in imported.scenarios[0].probes] == [
        ("single-hop", "3", ("D2:1",), True),
        ("multi-hop", "Much", ("D2:1", "D10:1", "D2:2"), True),
        ("adversarial", "", ("D10:1",), False),
        ("open-domain", "Likely", (), True),
    ]
    for counted in ("repaired: 1", "dropped: 1", "no session, skipped: 1", "no answer, skipped: 1", "can score: 1"):
        assert counted in imported.said


def test_a_question_without_evidence_fails_a_run_by_the_rules_only_if_none_has_any(run_import, membench):
    def run(source, out):
        return membench("run", "--suite", run_import("locomo", [source], out=out).out, "--system", "bm25", "--json")

    whole = run(conversation(), "whole")
    assert (whole.returncode, overall(record_of(whole), "bm25")["n"]) == (0, 2)
    assert run(conversation() | {"qa": conversation()["qa"][3:4]}, "bare").returncode == 1


def test_by_session_a_turn_holds_the_whole_session(run_import):
    (scenario,) = run_import("locomo", [conversation()], "--unit", "session").scenarios
    assert scenario.turns[0].user == 'Ann said, "I keep 3 hens."\nBo said, "Nice!"'
    assert scenario.probes[1].evidence == ("D2", "D10")


def test_captions_are_kept_on_request(run_import):
    (scenario,) = run_import("locomo", [conversation()], "--captions").scenarios
    assert scenario.turns[0].user == "Ann: I keep 3 hens. [shares a hen]"


def test_errata_correct_only_the_questions_that_they_name(run_import, tmp_path):
    def erratum(position, question, kind, answer, evidence):
        names = {"question_id": f"locomo_0_qa{position}", "question": question, "error_type": kind}
        return names | {"correct_answer": answer, "correct_evidence": evidence}

    errata = [
        erratum(0, "How many hens?", "WRONG_CITATION", "3 (the citation is wrong)", ["D2:2"]),
        erratum(1, "Another question?", "HALLUCINATION", "Wrong", []),
        erratum(3, "Would Ann like ducks?", "HALLUCINATION", "Unknown", []),
    ]
    (tmp_path / "errata.json").write_text(json.dumps(errata))
    imported = run_import("locomo", [conversation()], "--errata", tmp_path / "errata.json")
    probes = imported.scenarios[0].probes
    assert [probe.ground_truth for probe in probes] == ["3", "Much", "", "Unknown"]
    assert probes[0].evidence == ("D2:2",)
    assert "not applied: 1" in imported.said


def test_a_sample_is_seeded_and_a_larger_one_holds_it(run_import):
    source = [conversation(f"conv-{number}") for number in range(10)]

    def drawn(out, size, seed):
        scenarios = run_import("locomo", source, "--sample", size, "--seed", seed, out=out).scenarios
        assert all(len(scenario.turns) == 3 for scenario in scenarios)
        return {(scenario.id, probe.query) for scenario in scenarios for probe in scenario.probes}

    first = drawn("a", 7, 1)
    assert len(first) == 7
    assert first == drawn("b", 7, 1) != drawn("c", 7, 2)
    assert first < drawn("d", 20, 1)
    assert len(drawn("e", 999, 1)) == 40


def test_nothing_is_replaced_unasked(run_import):
    (edited,) = run_import("locomo", [conversation("b")]).out.iterdir()
    edited.write_text("mine")
    refused = run_import("locomo", [conversation("a"), conversation("b")])
    assert (refused.status, list(refused.out.iterdir()), edited.read_text()) == (2, [edited], "mine")
    assert "--force" in refused.said
    assert len(run_import("locomo", [conversation("a"), conversation("b")], "--force").scenarios) == 2
    assert "1 other scenario file" in run_import("locomo", [conversation("a")], "--force").said


def test_a_history_that_grows_into_json_replaces_its_yaml(run_import):
    run_import("locomo", [conversation()])
    longer = conversation()
    longer["conversation"]["session_10"][0]["text"] = "kayak " * 10_000
    assert [file.name for file in run_import("locomo", [longer], "--force").out.iterdir()] == ["locomo-conv-1.json"]


def test_an_id_cannot_lead_out_of_the_folder(run_import):
    imported = run_import("locomo", [conversation("../../x")])
    assert [file.name for file in imported.out.iterdir()] == ["locomo-x.yaml"]


@pytest.mark.parametrize(
    ("source", "options", "message"),
    [
        ([conversation(), {"conversation": {}}], (), '"qa" is missing'),
        ([conversation(), conversation()], (), "its own id"),
        ([{"conversation": {}, "qa": []}], (), 'no "session_1"'),
        ([conversation() | {"qa": []}], (), "no usable question"),
        ([7], (), "must be a JSON object"),
        ([conversation()], ("--chat", "1"), "belongs to the kai format"),
        ([conversation()], ("--seed", "1"), "without --sample"),
        ([conversation()], ("--sample", "0"), "1 or more"),
    ],
)
def test_bad_input_is_explained_and_leaves_nothing(run_import, source, options, message):
    imported = run_import("locomo", source, *options)
    assert (imported.status, imported.out.exists()) == (2, False)
    assert message in imported.said


def test_the_real_file_with_its_errata(run_import):
    imported = run_import("locomo", public_data("locomo/locomo10.json"), "--errata", public_data("locomo/errata.json"))
    assert "10 scenarios" in imported.said
    assert "272 sessions, 5,882 turns, 1,986 probes" in imported.said
    assert "Answers corrected from the errata: 99" in imported.said
    assert "not applied" not in imported.said
    categories = Counter(probe.category for scenario in imported.scenarios for probe in scenario.probes)
    assert categories == {"multi-hop": 282, "temporal": 321, "open-domain": 96, "single-hop": 841, "adversarial": 446}
