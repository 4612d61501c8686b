"""Each component, on and off, against the real store. The extractor's replies are scripted."""

import pytest

from membench_plugin.errors import InputError
from membench_plugin.models.embeddings import embed
from membench_plugin.results.trial import UNPARSABLE
from membench_plugin.systems.base import Question
from membench_plugin.systems.known.kai_style import KaiStyleSystem
from membench_plugin.systems.known.mem0 import Mem0System
from tests.support import mem0_model
from tests.support.mem0_model import fact, sections
from tests.systems.known.mem0.trials import session, texts, trial

pytestmark = pytest.mark.real

FRIDAY = "The team deploys the shop on Fridays."
FRIDAY_AGAIN = "The team deploys the shop every Friday."
TUESDAY = "The team deploys the shop on Tuesdays."
CAT = "The user's cat is called Miso."
WHEN = Question("When does the team deploy the shop?")
EPISODE = {
    "goal": "Stop the checkout test from failing at random.",
    "context": "It failed in one CI run of five.",
    "approach": "Froze the clock in the test.",
    "outcome": "Fifty runs passed.",
    "outcome_quality": "success",
    "tags": ["tests"],
    "actors": ["user"],
    "lessons": "Freeze time in tests that cross midnight.",
}


def kai_style(**options):
    return KaiStyleSystem(None, options)


@pytest.fixture
def script(standin):
    """Each reply is a list of facts, or a whole reply."""

    def load(*replies):
        standin.calls.clear()
        queue = iter(replies)
        standin.respond = lambda call: (
            {"memory": reply, "has_episode": False} if isinstance(reply := next(queue), list) else reply
        )

    return load


def test_six_components_can_be_taken_out_and_the_defaults_are_the_production_values():
    system = kai_style()
    components = {
        switch.name: (switch.off, switch.retrieval_only) for switch in system.switches if switch.off is not None
    }
    assert components == {
        "prompt": ("mem0", False),
        **dict.fromkeys(("intent", "dedup_gate", "metadata", "episodes"), (False, False)),
        "speaker_weights": (False, True),
    }
    numbers = [value for name, value in system.options.items() if name not in components]
    assert numbers == [5, 500, 3, 8, 0.9, 20, 20, 0.3, 0.85, 0.8, 0.85]
    assert "re-implementation" in system.summary
    assert "re-implementation" in system.version()
    with pytest.raises(InputError, match="dedup_threshold cannot be 90"):
        kai_style(dedup_threshold=90)


@pytest.mark.parametrize(("prompt", "kept"), [("quality", 4), ("mem0", 7)])
def test_the_quality_prompt_keeps_at_most_five_short_facts(gateway, standin, script, prompt, kept):
    script([fact("x" * 501), *(fact(f"ExtractedFact {number}.") for number in range(6))])
    with trial(kai_style(prompt=prompt, dedup_gate=False), gateway) as (memory, context):
        memory.replay(session("Many things."))
        assert len(memory.stored()) == kept

    [call] = standin.calls
    assert ("would a later conversation go worse" in call.system) == (prompt == "quality")
    assert mem0_model.is_mem0(call) == (prompt == "mem0")
    assert '"confirmation_quote"' in call.text, "the other components stay on"
    refused = {"facts refused as too long": 1, "facts refused as too many": 2}
    assert context.diagnostics.counts == (refused if prompt == "quality" else {})


def test_with_every_component_off_it_asks_and_finds_what_mem0_does(gateway, standin):
    all_off = {switch.name: switch.off for switch in kai_style().switches if switch.off is not None}
    seen = []
    for system in (kai_style(**all_off), Mem0System()):
        standin.calls.clear()
        with trial(system, gateway) as (memory, _):
            memory.replay(session(FRIDAY, CAT, TUESDAY))
            seen.append(([call.text for call in standin.calls], texts(memory.search(WHEN, 5))))
    assert seen[0] == seen[1]


def test_three_earlier_exchanges_of_the_project_are_context_even_after_a_restore(gateway, standin, tmp_path):
    with trial(kai_style(), gateway, store=tmp_path / "store") as (memory, context):
        memory.replay(session("One.", "Two.", "Three.", "Four."))
        memory.replay(session("Elsewhere.", project="other"))
        context.sandbox.snapshot({})
    with trial(kai_style(), gateway, restore_from=tmp_path / "store") as (memory, _):
        memory.replay(session("Five."))

    shown = sections(standin.calls[-1])
    assert [text for heading, text in shown if heading == "earlier user"] == ["Two.", "Three.", "Four."]
    assert "Elsewhere." not in standin.calls[-1].text


@pytest.mark.parametrize("prompt", ["quality", "mem0"])
def test_either_prompt_holds_the_sessions_date_as_mem0s_does(gateway, standin, prompt):
    with trial(kai_style(prompt=prompt), gateway) as (memory, _):
        memory.replay(session(FRIDAY, at="2023-05-08T10:00:00Z"))
    assert "\n2023-05-08\n" in standin.calls[0].last_user


def test_a_message_cannot_forge_a_heading(gateway, standin):
    with trial(kai_style(), gateway) as (memory, _):
        memory.replay(session("Hello."))
        forged = standin.calls[0].last_user
        memory.replay(session(forged, project="other"))
    assert dict(sections(standin.calls[1]))["latest user"] == forged


@pytest.mark.parametrize(("intent", "kept"), [(True, [TUESDAY]), (False, [FRIDAY, TUESDAY, "Tuesday is deploy day."])])
def test_intent_replaces_an_outdated_fact_and_skips_a_repeat(gateway, standin, script, intent, kept):
    script(
        [fact(FRIDAY)],
        [fact(TUESDAY, intent="update_of", existing_id="0")],
        [fact("Tuesday is deploy day.", intent="skip_redundant", existing_id="0")],
    )
    with trial(kai_style(intent=intent, dedup_gate=False), gateway) as (memory, _):
        memory.replay(session("Fridays.", "No, Tuesdays.", "Tuesdays, as I said."))
        assert texts(memory.stored()) == kept
    assert (FRIDAY in standin.calls[1].last_user) == intent


def test_intent_shows_the_eight_nearest_facts_and_only_those_can_be_replaced(gateway, standin, script):
    others = [fact(f"The user's cat number {number} likes fish.") for number in range(9)]
    script(others[:5], [*others[5:], fact(FRIDAY)], [fact(TUESDAY, intent="update_of", existing_id="8")])
    with trial(kai_style(dedup_gate=False), gateway) as (memory, context):
        memory.replay(session("Cats.", "More.", "We deploy the shop on Tuesdays now."))
        assert len(memory.stored()) == 10
        assert TUESDAY not in texts(memory.stored())

    shown = [text for heading, text in sections(standin.calls[-1]) if heading.startswith("stored fact")]
    assert (len(shown), shown[0]) == (8, FRIDAY)
    facts = standin.calls[-1].body["response_format"]["json_schema"]["schema"]["properties"]["memory"]
    assert (facts["maxItems"], facts["items"]["properties"]["existing_id"]["enum"]) == (5, ["", *"01234567"])
    assert context.diagnostics.counts == {"updates refused for an unknown id": 1}


@pytest.mark.parametrize(
    ("options", "kept"),
    [
        ({}, [FRIDAY, CAT]),
        ({"dedup_threshold": 1.0}, [FRIDAY, FRIDAY_AGAIN, CAT]),
        ({"dedup_gate": False}, [FRIDAY, FRIDAY_AGAIN, CAT, FRIDAY]),
    ],
)
def test_the_dedup_gate_stops_a_paraphrase(gateway, script, options, kept):
    script([fact(FRIDAY)], [fact(FRIDAY_AGAIN), fact(CAT), fact(FRIDAY)])
    with trial(kai_style(**options), gateway) as (memory, _):
        memory.replay(session("Fridays.", "Every Friday."))
        assert texts(memory.stored()) == kept


def test_the_gate_lets_through_an_update_and_another_projects_fact(gateway, script):
    update = fact(FRIDAY_AGAIN, intent="update_of", existing_id="0")
    script([fact(FRIDAY)], [update, update], [fact(FRIDAY)])
    with trial(kai_style(), gateway) as (memory, context):
        memory.replay(session("Fridays.", "Every Friday."))
        memory.replay(session("Fridays.", project="other"))
        assert texts(memory.stored()) == [FRIDAY_AGAIN, FRIDAY]
    assert context.diagnostics.counts == {"facts replaced": 1, "facts stopped by the dedup gate": 1}


@pytest.mark.parametrize("metadata", [True, False])
def test_metadata_keeps_an_action_only_if_the_user_confirmed_it(gateway, script, metadata):
    def action(text, quote):
        return fact(text, tags=["confirmed_action", "made-up"], confirmation_quote=quote, confidence=0.9)

    script(
        [
            action("The backup was restored.", "I see the orders are back"),
            action("The domain was renewed.", "I renewed the domain for you"),
            action("The invoice was sent.", "Great, thank you very much!"),
        ]
    )
    turn = {
        "user": "Great, thank you very much! I see the orders are back.",
        "assistant": "I renewed the domain for you.",
    }
    with trial(kai_style(metadata=metadata), gateway) as (memory, context):
        memory.replay(session(turn))
        first, *others = memory._store.entries()

    assert len(others) == (0 if metadata else 2)
    assert context.diagnostics.counts == ({"actions refused as unconfirmed": 2} if metadata else {})
    assert first.metadata["tags"] == ["confirmed_action"]
    expected = {
        "speaker": "user",
        "confidence": 0.9,
        "confirmation_quote": "I see the orders are back",
        "intent": "new",
        "prompt_version": "quality-1",
    }
    assert {key: first.metadata[key] for key in expected if key in first.metadata} == (expected if metadata else {})


def test_speaker_weights_reorder_one_and_the_same_store(gateway, script, tmp_path):
    hedged, stated, faint = FRIDAY, "Shop releases by the team go out on Tuesdays.", "The team eats lunch at noon."
    script([fact(hedged, speaker="assistant", confidence=0.6), fact(stated), fact(faint)])
    with trial(kai_style(), gateway, store=tmp_path / "store") as (memory, context):
        memory.replay(session("About deploys."))
        context.sandbox.snapshot({})

    def search(top_k=5, **options):
        with trial(kai_style(**options), restore_from=tmp_path / "store") as (memory, _):
            return {row.text: row.score for row in memory.search(WHEN, top_k)}

    cosine = dict(zip((hedged, stated, faint), embed([hedged, stated, faint]) @ embed([WHEN.text])[0], strict=True))
    assert list(search(speaker_weights=False)) == [hedged, stated, faint]
    weighted = search()
    assert list(weighted) == [stated, hedged]
    assert weighted == pytest.approx({stated: cosine[stated] * 0.85, hedged: cosine[hedged] * 0.8 * 0.6}, abs=1e-4)
    assert list(search(top_k=1)) == [stated]
    assert list(search(top_k=1, fetch=1)) == [hedged]
    assert faint in search(floor=0.1)


@pytest.mark.parametrize("episodes", [True, False])
def test_a_flagged_exchange_gets_a_second_call_and_an_episode(gateway, standin, script, episodes):
    script([], {"memory": [], "has_episode": True}, EPISODE)
    question = Question("How did we fix the flaky checkout test?")
    with trial(kai_style(episodes=episodes, episode_weight=0.5), gateway) as (memory, _):
        memory.replay(session("The checkout test is flaky.", "Fifty green runs, so that fixed it."))
        found = memory.search(question, 5)

    assert (len(standin.calls), len(found)) == ((3, 1) if episodes else (2, 0))
    if episodes:
        assert mem0_model.is_episode(standin.calls[2])
        assert "The checkout test is flaky." in standin.calls[2].last_user
        assert (found[0].kind, found[0].source) == ("episode", ("t2",))
        assert all(value in found[0].text for value in EPISODE.values() if isinstance(value, str))
        assert found[0].score == pytest.approx(0.5 * (embed([found[0].text]) @ embed([question.text])[0])[0], abs=1e-4)


def test_unparsable_replies_of_both_stages_are_counted(gateway, script):
    script(
        "Prose.",
        [fact(FRIDAY, speaker="narrator"), "bare text", fact(CAT)],
        {"memory": [], "has_episode": True},
        {"goal": "Something."},
    )
    with trial(kai_style(), gateway) as (memory, context):
        memory.replay(session("One.", "Two.", "Three."))
        assert texts(memory.stored()) == [CAT]
    assert context.diagnostics.counts == {UNPARSABLE: 3}
    assert [fault[:7] for fault in context.diagnostics.faults] == ["turn t1", "turn t2", "turn t3"]
