import json
from collections import Counter, defaultdict
from importlib.resources import files

from membench_plugin.phrases import meets

LINES = files("membench_plugin.scoring.judges").joinpath("cases.jsonl").read_text(encoding="utf-8").splitlines()
CASES = [json.loads(line) for line in LINES]


def test_there_are_enough_distinct_cases():
    assert len({case["id"] for case in CASES}) == len(CASES) >= 132
    assert len({(case["ground_truth"], *case["rows"]) for case in CASES}) == len(CASES)


def test_each_main_kind_has_cases_that_pass_and_cases_that_fail():
    for kind in ("verbatim", "vague", "reversal", "retraction", "padding", "orders"):
        passes = Counter(case["recall"] >= 2 for case in CASES if case["kind"] == kind)
        assert passes.total() >= 10
        assert set(passes) == {True, False}


def test_phrases_follow_from_the_ground_truth_and_not_from_the_rows():
    phrases = defaultdict(set)
    for case in CASES:
        assert meets(case["expect"], [case["ground_truth"]]), case["id"]
        phrases[case["ground_truth"]].add(json.dumps([case["expect"], case.get("outdated")]))
    assert {len(versions) for versions in phrases.values()} == {1}
