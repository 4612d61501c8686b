import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from membench_plugin.errors import InputError, RunStoppedError, TrialError
from membench_plugin.models.budget import Budget
from membench_plugin.results.trial import UNPARSABLE
from membench_plugin.systems.base import Question
from membench_plugin.systems.known.mem0 import Mem0RawSystem, Mem0System
from membench_plugin.text import count_tokens
from tests.support import mem0_model
from tests.support.standin import Answer
from tests.systems.known.mem0.trials import gateway_to, session, texts, trial

pytestmark = pytest.mark.real

DEPLOY = "We deploy on Tuesdays."
CAT = "My cat is called Miso."
WHEN = Question("Which day do we deploy?")


def test_raw_keeps_each_message_verbatim_with_its_turn():
    tool = {"name": "Bash", "output": "tool output"}
    with trial(Mem0RawSystem()) as (memory, _):
        memory.replay(session({"user": DEPLOY, "tools": [tool]}, {"user": f" {CAT}\n日本語", "assistant": None}))

        assert [(row.text, row.kind, row.source, row.verbatim) for row in memory.stored()] == [
            (DEPLOY, "user", ("t1",), True),
            ("Got it.", "assistant", ("t1",), True),
            (f" {CAT}\n日本語", "user", ("t2",), True),
        ]
        [best] = memory.search(WHEN, 1)
        assert (best.text, best.source, best.verbatim) == (DEPLOY, ("t1",), True)
        assert memory.injected(WHEN) is None


def test_rows_beyond_mem0s_default_of_twenty_are_listed_and_found():
    said = [f"Server {number} deploys on day {number}." for number in range(25)]
    with trial(Mem0RawSystem()) as (memory, _):
        memory.replay(session(*({"user": text, "assistant": None} for text in said)))

        assert texts(memory.stored()) == said
        assert len(memory.search(WHEN, 23)) == 23


def test_projects_are_apart_even_if_named_with_a_space():
    with trial(Mem0RawSystem()) as (memory, _):
        memory.replay(session(DEPLOY, project="web shop"))
        memory.replay(session("We deploy on Fridays.", project="web_shop"))

        assert texts(memory.search(Question(WHEN.text, "web shop"), 1)) == [DEPLOY]
        assert DEPLOY not in texts(memory.search(Question(WHEN.text, "web_shop"), 5))
        assert memory.search(WHEN, 5) == []
        assert len(memory.stored()) == 4


def test_the_threshold_can_be_swept_within_its_range():
    with trial(Mem0RawSystem(None, {"threshold": 0.5})) as (memory, _):
        memory.replay(session(DEPLOY, "The release notes are written on Mondays."))
        assert texts(memory.search(WHEN, 5)) == [DEPLOY]
    with pytest.raises(InputError, match="threshold cannot be 2"):
        Mem0System(None, {"threshold": 2})


def test_mem0_sends_its_own_prompt_and_defaults_once_per_exchange(gateway, standin):
    replayed = session({"user": DEPLOY, "assistant": "Tuesdays it is."}, CAT)
    with trial(Mem0System(), gateway) as (memory, context):
        from mem0.configs.prompts import ADDITIVE_EXTRACTION_PROMPT

        memory.replay(replayed)

        first, second = standin.calls
        assert first.system == ADDITIVE_EXTRACTION_PROMPT
        assert (first.body["temperature"], first.body["max_tokens"]) == (0.1, 2000)
        assert first.body["response_format"] == {"type": "json_object"}
        assert "assistant: Tuesdays it is." in first.last_user
        assert f'"text": "{DEPLOY}"' in second.last_user
        assert [(row.text, row.source, row.verbatim) for row in memory.stored()] == [
            (DEPLOY, ("t1",), False),
            (CAT, ("t2",), False),
        ]
        assert texts(memory.search(WHEN, 1)) == [DEPLOY]
        assert context.model.usage.calls == 2
        assert context.diagnostics.faults == []
    sent = sum(count_tokens(call.text) for call in standin.calls)
    assert Mem0System().estimate(replayed).input_tokens == pytest.approx(sent, rel=0.1)


def test_a_row_is_dated_by_its_turn_or_session(gateway):
    with trial(Mem0System(), gateway) as (memory, context):
        memory.replay(session(DEPLOY, {"user": CAT, "at": "2024-03-05T10:00:00Z"}, at="2024-03-02T09:00:00Z"))

        with closing(sqlite3.connect(context.sandbox.home / "mem0" / "history.db")) as history:
            dates = dict(history.execute("SELECT new_memory, created_at FROM history"))
    assert dates == {DEPLOY: "2024-03-02T09:00:00+00:00", CAT: "2024-03-05T10:00:00+00:00"}


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        ("I have noted that.", "was not JSON"),
        (" ", "was empty"),
        ("[1, 2]", "was not a JSON object"),
        ({"facts": [DEPLOY]}, 'had no "memory" list'),
        ({"memory": [DEPLOY]}, 'held a memory without "text"'),
        (Answer(text='{"memory": [{"text": "We', truncated=True), "was cut off at its token limit"),
    ],
)
def test_an_unparsable_reply_is_counted_and_the_replay_goes_on(gateway, standin, reply, cause):
    standin.respond = lambda call: reply if mem0_model.latest_user_message(call) == DEPLOY else mem0_model.respond(call)
    with trial(Mem0System(), gateway) as (memory, context):
        memory.replay(session(DEPLOY, CAT))

        assert texts(memory.stored()) == [CAT]
        assert context.diagnostics.counts == {UNPARSABLE: 1}
        assert context.diagnostics.faults == [f"turn t1: the extractor's reply {cause}"]


def test_nothing_to_remember_and_wrapped_json_are_no_faults(gateway, standin):
    replies = iter([{"memory": []}, 'Here you are: {"memory": [{"text": "Has a cat."}]} Anything else?'])
    standin.respond = lambda call: next(replies)
    with trial(Mem0System(), gateway) as (memory, context):
        memory.replay(session("Hello.", CAT))

        assert texts(memory.stored()) == ["Has a cat."]
        assert (context.diagnostics.counts, context.diagnostics.faults) == ({}, [])


def test_a_row_that_mem0_drops_with_only_a_log_line_is_a_fault(gateway, standin, monkeypatch):
    standin.respond = lambda call: {"memory": [{"text": DEPLOY}, {"text": CAT}]}
    with trial(Mem0System(), gateway) as (memory, context):
        from mem0.vector_stores.qdrant import Qdrant

        def insert(self, vectors, payloads, ids, real=Qdrant.insert):
            if any(payload["data"] == CAT for payload in payloads):
                raise OSError("No space left on device")
            real(self, vectors, payloads, ids)

        monkeypatch.setattr(Qdrant, "insert", insert)
        memory.replay(session(DEPLOY))

        assert texts(memory.stored()) == [DEPLOY]
        assert "No space left on device" in context.diagnostics.faults[0]


def test_a_provider_failure_is_an_error_and_not_an_empty_store(gateway, standin):
    standin.respond = lambda call: Answer(status=400, text="the prompt is too long")
    with trial(Mem0System(), gateway) as (memory, _), pytest.raises(TrialError, match="the prompt is too long"):
        memory.replay(session(DEPLOY))


def test_a_stopped_run_stops_the_replay(standin, monkeypatch):
    budget = Budget(1)
    with gateway_to(standin, monkeypatch, budget) as gateway, trial(Mem0System(), gateway) as (memory, _):
        budget.stop("the budget is spent")
        with pytest.raises(RunStoppedError):
            memory.replay(session(DEPLOY))


def test_a_snapshot_reopens_to_be_probed_or_replayed_further(gateway, standin, tmp_path):
    with trial(Mem0System(), gateway, store=tmp_path / "store") as (memory, context):
        memory.replay(session(DEPLOY))
        context.sandbox.snapshot({})
        found = memory.search(WHEN, 5)

    with trial(Mem0System(), restore_from=tmp_path / "store") as (memory, _):
        assert memory.search(WHEN, 5) == found != []
    with trial(Mem0System(), gateway, restore_from=tmp_path / "store") as (memory, _):
        memory.replay(session(CAT))
        assert texts(memory.stored()) == [DEPLOY, CAT]
        assert f"## Last k Messages\nuser: {DEPLOY}" in standin.calls[-1].last_user


def test_parallel_trials_share_no_rows_and_no_faults(gateway, standin):
    standin.respond = lambda call: "Prose." if "Server 0 " in call.last_user else mem0_model.respond(call)
    system = Mem0System()

    def replay(number):
        with trial(system, gateway) as (memory, context):
            memory.replay(session(f"Server {number} is blue.", f"Server {number} is old."))
            return texts(memory.stored()), len(context.diagnostics.faults)

    with ThreadPoolExecutor(6) as pool:
        broken, *others = pool.map(replay, range(6))

    assert broken == ([], 2)
    assert others == [([f"Server {n} is blue.", f"Server {n} is old."], 0) for n in range(1, 6)]


def test_the_extractor_is_told_the_sessions_date(gateway, standin):
    with trial(Mem0System(), gateway) as (memory, context):
        memory.replay(session("I joined the rowing club yesterday.", at="2023-05-08T10:00:00Z"))
        memory.replay(session(CAT))
        assert {row.at and row.at[:10] for row in memory.search(Question("The rowing club and the cat?"), 5)} == {
            "2023-05-08",
            None,
        }
    dated, undated = (call.last_user for call in standin.calls)
    assert "## Observation Date\n2023-05-08\n\n## Current Date\n2023-05-08" in dated
    assert "## Observation Date\n2023" not in undated
    assert context.diagnostics.settings["date in its prompt"] == "the session's"
