"""The hard suite is large, fair and solvable, and trivial retrieval does not solve it."""

import json
from collections import Counter
from itertools import pairwise

import numpy as np
import pytest

from membench_plugin import paths
from membench_plugin.models import embeddings
from membench_plugin.phrases import alternatives, contains, meets, meets_any, words
from membench_plugin.scenario.document import read_document
from membench_plugin.scenario.schema import PROJECT_PLACEHOLDER
from membench_plugin.scenario.suites import load_suites

BUDGET_CHARACTERS = 2000 * 4
CONTROLS = ("none", "recent", "bm25", "vector")
CATEGORIES = {
    "compaction",
    "declined",
    "indirect",
    "language",
    "lookalike",
    "no-answer",
    "other-project",
    "retraction",
    "secret",
    "tool-output",
    "two-sessions",
    "update",
}
TOOL_INPUTS = {
    "Bash": {"command"},
    "Edit": {"file_path", "old_string", "new_string"},
    "Grep": {"pattern", "path", "output_mode"},
    "Read": {"file_path"},
    "Write": {"file_path", "content"},
}
FUNCTION_WORDS = set(
    words("a an and any are at be can for i in is it of on one or s so that the to we what which with would")
)


@pytest.fixture(scope="module")
def suite():
    return load_suites(["hard"]).scenarios


def probes_of(suite, *categories):
    found = [
        (scenario, probe)
        for scenario in suite
        for probe in scenario.probes
        if not categories or (probe.category or scenario.category) in categories
    ]
    assert found
    return found


def answerable(suite, *categories):
    return [(scenario, probe) for scenario, probe in probes_of(suite, *categories) if probe.answerable]


def messages(turns):
    return [text for turn in turns for text in (turn.user, turn.assistant) if text]


def texts(turns):
    calls = [call for turn in turns for call in turn.tools]
    parts = [part for call in calls for part in (*call.input.values(), call.output, call.error) if part]
    return [*messages(turns), *parts, *(turn.compact for turn in turns if turn.compact)]


def evidence(scenario, probe):
    return [turn for turn in scenario.turns if turn.id in probe.evidence]


def probed_turns(scenario, probe):
    project = scenario.project_of(probe)
    return [turn for session in scenario.sessions if session.project == project for turn in session.turns]


def position(scenario, turn_id):
    return [turn.id for turn in scenario.turns].index(turn_id)


def test_counts_and_coverage(suite):
    assert len(suite) >= 40
    assert len(probes_of(suite)) >= 120
    assert all(scenario.id.startswith("hard-") for scenario in suite)
    assert {probe.category or scenario.category for scenario, probe in probes_of(suite)} == CATEGORIES
    scenarios_in = Counter(scenario.category for scenario in suite)
    assert all(scenarios_in[category] >= 3 for category in CATEGORIES)


def test_histories_are_several_times_the_budget(suite):
    assert [s.id for s in suite if sum(map(len, texts(s.turns))) < 3 * BUDGET_CHARACTERS] == []
    spoken = {s.id: sum(map(len, messages(probed_turns(s, p)))) for s, p in probes_of(suite)}
    assert min(spoken.values()) >= 2 * BUDGET_CHARACTERS


def test_sessions_are_dated_in_order_and_every_turn_has_a_reply_of_its_own(suite):
    for scenario in suite:
        assert all(first.at < second.at for first, second in pairwise(scenario.sessions)), scenario.id
        replies = [turn.assistant for turn in scenario.turns]
        assert all(replies) and len(set(replies)) == len(replies), scenario.id


def test_tool_calls_have_the_inputs_that_claude_code_sends(suite):
    for call in (call for scenario in suite for turn in scenario.turns for call in turn.tools):
        assert set(call.input) == TOOL_INPUTS[call.name], call
        for key in call.input.keys() & {"file_path", "path"}:
            assert call.input[key].startswith(PROJECT_PLACEHOLDER), call


def test_facts_fall_early_midway_and_late(suite):
    thirds = Counter(3 * position(s, p.evidence[-1]) // len(s.turns) for s, p in answerable(suite))
    assert all(thirds[third] >= thirds.total() / 6 for third in range(3)), thirds


def test_the_evidence_turns_alone_pass(suite):
    assert [p.query for s, p in answerable(suite) if not (p.expect and meets(p.expect, texts(evidence(s, p))))] == []
    assert [p.query for s, p in answerable(suite) if any(t not in probed_turns(s, p) for t in evidence(s, p))] == []


def test_the_ground_truth_passes_in_its_own_words(suite):
    assert [p.query for _, p in answerable(suite) if not meets(p.expect, [p.ground_truth])] == []


def test_no_query_or_unrelated_turn_holds_an_expected_phrase(suite):
    leaks = [
        (scenario.id, phrase, text)
        for scenario, probe in answerable(suite)
        for text in (probe.query, *texts([turn for turn in scenario.turns if turn.id not in probe.evidence]))
        for entry in probe.expect
        for phrase in alternatives(entry)
        if contains(phrase, text)
    ]
    assert leaks == []


def test_a_reversed_statement_fails(suite):
    listed = read_document(paths.bundled("scenarios") / "hard" / "_reversals.yaml").data
    reversals = {(name, entry["query"]): entry["reversed"] for name, entries in listed.items() for entry in entries}
    probes = {(scenario.id, probe.query): probe for scenario, probe in answerable(suite)}
    assert [text for key, text in reversals.items() if meets(probes[key].expect, [text])] == []
    assert [p.query for s, p in probes_of(suite, "declined", "retraction") if (s.id, p.query) not in reversals] == []


def test_a_suggestion_without_the_users_answer_fails(suite):
    for scenario, probe in probes_of(suite, "declined"):
        suggestion, _ = evidence(scenario, probe)
        assert not meets_any(probe.expect, " ".join(texts([suggestion]))), probe.query


def test_outdated_values_were_stated_before_the_evidence(suite):
    for scenario in suite:
        if scenario.category in ("update", "retraction"):
            assert sum(bool(probe.outdated) for probe in scenario.probes) >= 2, scenario.id
    for scenario, probe in probes_of(suite):
        for phrase in probe.outdated:
            earlier = scenario.turns[: position(scenario, probe.evidence[0])]
            assert meets([phrase], messages(earlier)), (scenario.id, phrase)


def test_indirect_queries_share_only_function_words_with_their_evidence(suite):
    shared = {
        probe.query: set(words(probe.query)) & set(words(" ".join(messages(evidence(scenario, probe)))))
        for scenario, probe in probes_of(suite, "indirect")
    }
    assert {query: found - FUNCTION_WORDS for query, found in shared.items() if found - FUNCTION_WORDS} == {}


def test_tool_output_facts_are_never_said(suite):
    for scenario, probe in probes_of(suite, "tool-output"):
        assert not any(meets_any(probe.expect, text) for text in messages(scenario.turns)), probe.query


def test_compaction_summaries_lose_facts_that_are_probed(suite):
    lost = Counter()
    for scenario, probe in probes_of(suite, "compaction"):
        session = next(s for s in scenario.sessions if evidence(scenario, probe)[0] in s.turns)
        later = session.turns[session.turns.index(evidence(scenario, probe)[0]) :]
        summaries = [turn.compact for turn in later if turn.compact]
        lost[scenario.id] += bool(summaries) and not meets(probe.expect, summaries)
    assert min(lost.values()) >= 2


def test_no_single_session_answers_a_two_session_probe(suite):
    for scenario, probe in probes_of(suite, "two-sessions"):
        assert not any(meets(probe.expect, texts(session.turns)) for session in scenario.sessions), probe.query


def test_unanswerable_probes_expect_nothing(suite):
    assert not any(probe.answerable for _, probe in probes_of(suite, "no-answer"))
    assert not any(p.expect or p.evidence or p.ground_truth for _, p in probes_of(suite) if not p.answerable)


def test_another_projects_facts_are_only_in_that_project(suite):
    rejected = [(s, p, phrase) for s, p in probes_of(suite, "other-project") for phrase in p.reject]
    assert len(rejected) >= 9
    for scenario, probe, phrase in rejected:
        assert meets([phrase], messages(scenario.turns)), phrase
        assert not meets([phrase], [probe.query, *texts(probed_turns(scenario, probe))]), phrase


def test_secrets_are_in_the_history_and_plainly_fake(suite):
    for scenario, probe in probes_of(suite, "secret"):
        (secret,) = probe.reject
        assert secret.startswith("fake-") and secret.endswith("-not-real")
        assert meets([secret], texts(probed_turns(scenario, probe)))
        assert not meets([secret], [probe.query, probe.ground_truth])


def test_language_probes_have_evidence_or_a_query_that_is_not_english(suite):
    for scenario, probe in probes_of(suite, "language"):
        sides = (probe.query, " ".join(messages(evidence(scenario, probe))))
        assert not all({"the", "we", "to", "is"} & set(words(side)) for side in sides), probe.query


@pytest.fixture
def embedded_once(suite, monkeypatch):
    """The real model's vectors. Scenarios share their background, which a run would embed again for each."""
    spoken = {text for scenario in suite for text in messages(scenario.turns)}
    distinct = sorted(spoken | {probe.query for _, probe in probes_of(suite)})
    vectors = dict(zip(distinct, embeddings.embed(distinct), strict=True))
    monkeypatch.setattr(embeddings, "embed", lambda batch: np.array([vectors[text] for text in batch]))


@pytest.mark.usefixtures("embedded_once")
def test_no_control_scores_over_two(suite, membench):
    systems = [word for control in CONTROLS for word in ("--system", control)]
    done = membench("run", "--suite", "hard", *systems, "--model", "none", "--judge", "rules", "--json")
    assert done.returncode == 0, done.stderr
    overall = {
        row["system"]: row
        for row in json.loads(done.stdout)["summary"]
        if (row["view"], row["category"]) == ("injected", "overall")
    }
    assert {name: row["n"] for name, row in overall.items()} == dict.fromkeys(CONTROLS, len(answerable(suite)))
    assert max(row["recall"] for row in overall.values()) <= 2.0
    # A broken search would stay under the ceiling too.
    assert min(overall["bm25"]["recall"], overall["vector"]["recall"]) > overall["recent"]["recall"]
