"""Replies and errors in the shapes that the providers document, and what each is taken for."""

import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from membench_plugin.errors import RunStoppedError
from membench_plugin.models.adaptations import Adaptation
from membench_plugin.models.backends.outcomes import Attempt, classify
from membench_plugin.models.base import Flaw, Message, ModelError, Request
from membench_plugin.models.names import is_another_model, plain_name
from membench_plugin.results.trial import Usage
from tests.support.standin import Answer

HELLO = Request((Message("user", "Hello"),))
SCORE = replace(HELLO, schema={"type": "object", "properties": {"recall": {"type": "integer"}}})
VERDICT, DRAFT = '{"recall": 3}', '```json\n{"recall": 0}\n```'
CLAUDE = pytest.param("claude", marks=pytest.mark.real)


def completion(**choice):
    usage = {"prompt_tokens": 9, "completion_tokens": 2, "total_tokens": 11}
    choice = {"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": None}} | choice
    return Answer(body={"id": "c", "object": "chat.completion", "model": "local", "choices": [choice], "usage": usage})


def failure(status, message, **fields):
    return Answer(status=status, body={"error": {"message": message, **fields}})


@pytest.mark.parametrize("spec", [CLAUDE, "anthropic"])
def test_anthropics_stop_reasons(spec, connect, standin, budget):
    backend = connect(spec)
    for request in (HELLO, SCORE):
        standin.calls.clear()
        standin.respond = lambda call: Answer(text=VERDICT, ending="refusal")
        with pytest.raises(ModelError, match="refused this prompt") as refused:
            backend.complete(request)
        assert refused.value.usage.calls == len(standin.calls) == 1

    standin.calls.clear()
    standin.respond = lambda call: Answer(text=VERDICT, ending="model_context_window_exceeded")
    assert backend.complete(HELLO).flaw is Flaw.CUT_OFF
    standin.respond = lambda call: Answer(text="{}", ending=None if standin.calls[2:] else "schema_enforcement_failed")
    assert backend.complete(HELLO).usage.calls == 2, "the failed reply is discarded, and paid for"
    assert budget.stopped is None


FLAGGED = {"reasons": ["violence"], "flagged_input": "PRIVATE TEXT", "provider_name": "P", "model_slug": "m"}


@pytest.mark.parametrize(
    ("answer", "cause", "calls"),
    [
        (completion(message={"role": "assistant", "content": None, "refusal": "I cannot."}), "refused.*I cannot", 1),
        (Answer(text=VERDICT, ending="content_filter"), "refused.*content_filter", 1),
        (failure(400, "The response was filtered, in JSON format.", code="content_filter"), "refused", 1),
        (failure(403, "Your input was flagged.", code=403, metadata=FLAGGED), "refused.*flagged", 1),
        (Answer(text=VERDICT, ending="error"), 'ended with "error"', 4),
        (completion(finish_reason="error", error={"code": 502, "message": "Provider gone"}), "502, Provider gone", 4),
        (failure(200, "Provider returned error", code=502, metadata={"raw": "GPU lost"}), "502.*GPU lost", 4),
        (failure(200, "Unsupported value", code=400), "400, Unsupported value", 1),
        (failure(400, "the request exceeds the available context size", code=400), "does not fit.*--ctx-size", 1),
    ],
)
def test_what_is_no_answer_in_openais_format_fails_one_call(answer, cause, calls, connect, standin, budget):
    standin.respond = lambda call: answer
    with pytest.raises(ModelError, match=cause) as failed:
        connect("openai:local").complete(SCORE)
    assert (len(standin.calls), budget.stopped) == (calls, None)
    assert failed.value.usage == budget.spent
    assert "PRIVATE TEXT" not in str(failed.value)


def test_an_error_that_comes_with_200_can_stop_the_run(connect, standin):
    standin.respond = lambda call: failure(200, "Insufficient credits", code=402)
    with pytest.raises(RunStoppedError, match=r"usage limit.*Insufficient credits"):
        connect("openai:local").complete(HELLO)


def test_a_reasoning_model_of_openais_gets_the_request_that_it_takes(connect, standin):
    def respond(call):
        if "max_tokens" in call.body:
            return failure(400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.")
        if "stop" in call.body:
            return failure(400, "Unsupported parameter: 'stop' is not supported with this model.")
        if call.body["max_completion_tokens"] < 2000:
            return failure(400, "Could not finish the message because max_tokens or model output limit was reached.")
        return "Tuesday. END And more."

    standin.respond = respond
    reply = connect("openai:gpt-5").complete(replace(HELLO, stop=("END",)))
    assert reply.text == "Tuesday. "
    assert set(reply.adaptations) == {Adaptation.LIMIT_RENAMED, Adaptation.ROOM_TO_THINK, Adaptation.STOPPED_AFTERWARDS}


def test_a_limit_above_the_models_is_lowered(connect, standin):
    too_large = failure(400, "max_tokens is too large: 16000. This model supports at most 4096 completion tokens.")
    standin.respond = lambda call: too_large if call.body["max_tokens"] > 4096 else "Fine."
    assert connect("openai:old").complete(replace(HELLO, max_tokens=16000)).adaptations == (Adaptation.LIMIT_LOWERED,)


def test_reasoning_that_fills_the_limit_gets_more_room(connect, standin):
    unfinished = Answer(text=f"<think>Perhaps {DRAFT}", truncated=True)
    standin.respond = lambda call: f"<think>{DRAFT}</think>{VERDICT}" if call.body["max_tokens"] > 1024 else unfinished
    assert connect("openai:local").complete(SCORE).text == VERDICT


def test_reasoning_in_a_part_of_its_own_is_left_out(connect, standin):
    parts = [{"type": "thinking", "thinking": [{"type": "text", "text": DRAFT}]}, {"type": "text", "text": VERDICT}]
    standin.respond = lambda call: completion(message={"role": "assistant", "content": parts})
    assert connect("openai:local").complete(SCORE).text == VERDICT


def read(text, request=SCORE):
    return classify(Attempt(text, "m", Usage()), request, wants_json=request.schema is not None)


@pytest.mark.parametrize(
    "text",
    [
        f"<think>\nPerhaps\n{DRAFT}\nNo, row 1 has it.\n</think>\n\n{VERDICT}\n",
        f"The template opened this.\n{DRAFT}</think>{VERDICT}",
        f"<think>A row says </think> {DRAFT} here.</think>```json\n{VERDICT}\n```",
        f"[THINK]{DRAFT}[/THINK]{VERDICT}",
        f"<|channel|>analysis<|message|>{DRAFT}<|end|><|start|>assistant<|channel|>final<|message|>{VERDICT}",
        f"Perhaps\n{DRAFT}\nNo. Finally:\n{VERDICT}",
        f"Perhaps\n{DRAFT}\nNo. Finally:\n```json\n{VERDICT}\n```",
        f"Here it is:\n```\n{VERDICT}\n```\nI hope that helps.",
    ],
)
def test_the_verdict_is_read_and_never_a_draft(text):
    assert (json.loads(read(text).text), read(text).flaw) == ({"recall": 3}, None)


@pytest.mark.parametrize(
    ("text", "flaw"),
    [
        (f"<think>{DRAFT}", Flaw.EMPTY),
        (f"<think>{DRAFT}</think>\n", Flaw.EMPTY),
        (f"{DRAFT}\nOr rather {VERDICT}, I think.", Flaw.NOT_JSON),
        ('{"verdicts": [\n{"recall": 0}', Flaw.NOT_JSON),
    ],
)
def test_a_draft_alone_is_no_answer(text, flaw):
    assert read(text).flaw is flaw


def test_a_tag_that_the_prompt_asks_for_stays():
    text = "<thinking>Hm.</thinking>Tuesday"
    assert read(text, HELLO).text == "Tuesday"
    assert read(text, replace(HELLO, system="Reason in <thinking> tags first.")).text == text


@given(st.lists(st.sampled_from(["<think>", "</think>", "```", "```json", "{", "}", "\n", "a", '"', "[/THINK]"])))
def test_json_survives_whatever_it_quotes_and_whatever_was_thought_before_it(pieces):
    verdict = json.dumps({"rationale": "".join(pieces)})
    assert read(verdict).text == verdict
    assert read(f"<think>{''.join(pieces)}</think>{VERDICT}").text == VERDICT


@pytest.mark.parametrize("spec", ["anthropic", "openai:local"])
def test_a_prompt_that_the_server_cut_is_an_error_that_names_the_setting(spec, connect, standin):
    backend, long = connect(spec), Request((Message("user", "The release train leaves on Tuesdays. " * 900),))

    def answer_having_read(tokens):
        usage = {"prompt_tokens": tokens, "completion_tokens": 1, "input_tokens": tokens, "output_tokens": 1}
        standin.respond = lambda call: Answer(text="Done.", usage=usage)
        return backend.complete(long)

    for window in (1026, 2050, 3100, 4096):
        with pytest.raises(ModelError, match=f"read only {window:,} of about 8,550.*OLLAMA_CONTEXT_LENGTH"):
            answer_having_read(window)
    for constant_or_whole in (1, 100, 1000, 2000, 6300, 8192):
        assert answer_having_read(constant_or_whole).text == "Done."


@pytest.mark.parametrize("spec", [CLAUDE, "anthropic", "openai:anthropic/claude-haiku-4.5"])
def test_another_models_answer_is_charged_at_its_price_and_stops_the_run(spec, connect, standin, budget):
    standin.respond = lambda call: Answer(text="Hi.", model="claude-opus-5-6")
    with pytest.raises(RunStoppedError, match="another model answers in its place: claude-opus-5-6"):
        connect(spec).complete(HELLO)
    assert budget.spent.cost_usd == pytest.approx((4 * budget.spent.input_tokens + 20) / 1e6)


def test_a_model_under_another_name_can_be_accepted(connect, standin):
    standin.respond = lambda call: Answer(text="Hi.", model="gpt-4o-2024-08-06")
    assert connect("openai:gpt-4", MEMBENCH_ACCEPT_MODEL="gpt-4o-2024-08-06").complete(HELLO).text == "Hi."


def test_openrouters_own_cost_is_taken(connect, standin):
    standin.respond = lambda call: Answer(text="Hi.", usage={"prompt_tokens": 5, "completion_tokens": 1, "cost": 0.25})
    assert connect("openai:some/model").complete(HELLO).usage.cost_usd == 0.25


@pytest.mark.parametrize(
    "spelling",
    [
        "claude-haiku-4-5-20251001",
        "claude-haiku-4-5@20251001",
        "claude-haiku-4-5[1m]",
        "global.anthropic.claude-haiku-4-5-20251001-v1:0",
        "arn:aws:bedrock:eu-west-1:1:inference-profile/eu.anthropic.claude-haiku-4-5-20251001-v1:0",
        "anthropic/claude-4.5-haiku-20251001",
        "anthropic/claude-haiku-4.5:nitro",
    ],
)
def test_one_model_has_many_spellings(spelling):
    assert plain_name(spelling) == "claude-haiku-4-5"


@pytest.mark.parametrize(
    ("asked", "answered", "differs"),
    [
        ("claude-haiku-4-5", "claude-haiku-5-5", True),
        ("claude-haiku-4-5", "glm-4.6", True),
        ("haiku", "claude-opus-5-6", True),
        ("gpt-4o-mini", "gpt-4o-2024-08-06", True),
        ("haiku", "us.anthropic.claude-haiku-5-5", False),
        ("gpt-5-mini", "openai/gpt-5-mini-2025-08-07", False),
        ("gemini-2.5-flash", "models/gemini-2.5-flash-preview-05-20", False),
        ("claude-haiku-4-5", "company-fast", False),
        ("local", "/models/Qwen3-8B-Q4_K_M.gguf", False),
        ("gpt-oss:20b", "gpt-oss-20b.gguf", False),
    ],
)
def test_a_model_is_another_only_where_both_names_say_so(asked, answered, differs):
    assert is_another_model(asked, answered) == differs
