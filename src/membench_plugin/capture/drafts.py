"""Checking what a model drafted against the turns that it cites. Nothing that it returns is taken on trust."""

from collections.abc import Iterable

from pydantic import BaseModel

from membench_plugin.capture.probes import project_of_evidence, share_said, words_of
from membench_plugin.capture.reading.answers import messages_in
from membench_plugin.capture.redaction import MARK_OPENING
from membench_plugin.phrases import alternatives, contains, meets, meets_entry
from membench_plugin.scenario.schema import HOME_PLACEHOLDER, PROJECT_PLACEHOLDER, Probe, Scenario

# Room for a paraphrase, but not for a ground truth about something else.
SUPPORTED_SHARE = 1 / 3
KINDS = ("fact", "changed", "declined")

_CATEGORIES = {"changed": "update", "declined": "declined"}
_MARKS = (MARK_OPENING, PROJECT_PLACEHOLDER, HOME_PLACEHOLDER)


class ProbeDraft(BaseModel):
    kind: str = "fact"
    query: str
    ground_truth: str
    evidence: list[str]
    expect: list[str | list[str]]
    outdated: list[str] = []


class DraftChecker:
    def __init__(self, scenario: Scenario) -> None:
        self._scenario = scenario
        self._turns = scenario.turns
        self._places = {turn.id: place for place, turn in enumerate(self._turns)}

    def fault(self, draft: ProbeDraft, accepted: Iterable[Probe]) -> str | None:
        cited = [self._turns[self._places[name]] for name in dict.fromkeys(draft.evidence) if name in self._places]
        said = "\n".join(map(words_of, cited))
        phrases = [phrase for entry in draft.expect for phrase in alternatives(entry)]
        if not (draft.query.strip() and draft.ground_truth.strip() and phrases and all(map(str.strip, phrases))):
            return "incomplete"
        if not cited or len(cited) < len(set(draft.evidence)):
            return "citing no real turn"
        if not meets(draft.expect, [said]) or share_said(draft.ground_truth, said) < SUPPORTED_SHARE:
            return "not borne out by the cited turns"
        if any(mark in phrase for phrase in phrases for mark in _MARKS):
            return "about redacted text"
        if meets(self._expected(draft), [draft.query]):
            return "with the answer in the question"
        if draft.kind == "declined" and not meets(draft.expect, [text for turn in cited for text in messages_in(turn)]):
            return "a refusal that is not in your own words"
        if draft.kind == "changed" and not self._outdated(draft):
            return "a change whose old value is in no earlier turn"
        if any(probe.query.casefold() == draft.query.strip().casefold() for probe in accepted):
            return "repeated"
        return None

    def probe(self, draft: ProbeDraft, model: str) -> Probe:
        return Probe(
            query=draft.query.strip(),
            ground_truth=draft.ground_truth.strip(),
            project=project_of_evidence(self._scenario, draft.evidence),
            category=_CATEGORIES.get(draft.kind),
            evidence=tuple(dict.fromkeys(draft.evidence)),
            expect=self._expected(draft),
            outdated=self._outdated(draft),
            drafted_by=model,
        )

    def _expected(self, draft: ProbeDraft) -> tuple[str | tuple[str, ...], ...]:
        """Without the alternatives that the question or the old value would satisfy, where the turns have another."""
        said = "\n".join(words_of(self._turns[self._places[name]]) for name in draft.evidence)
        entries: list[str | tuple[str, ...]] = []
        for offered in map(alternatives, draft.expect):
            sound = [p for p in offered if not any(contains(p, text) for text in (draft.query, *draft.outdated))]
            kept = tuple(dict.fromkeys(sound if meets_entry(sound, said) else offered))
            entries.append(kept if len(kept) > 1 else kept[0])
        return tuple(entries)

    def _outdated(self, draft: ProbeDraft) -> tuple[str, ...]:
        earlier = self._turns[: max(self._places[name] for name in draft.evidence) + 1]
        current = [phrase for entry in self._expected(draft) for phrase in alternatives(entry)]
        return tuple(
            old
            for old in draft.outdated
            if old.strip()
            and not any(contains(old, phrase) for phrase in current)
            and any(contains(old, words_of(turn)) for turn in reversed(earlier))
        )
