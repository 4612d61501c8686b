"""Which words show that a memory found an answer, in a text that does not mark where its answers are."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from membench_plugin.phrases import contains, normalise, words
from membench_plugin.scenario.schema import Turn

MAX_EXPECT_WORDS = 8
MAX_EXPECT_TURNS = 3

_NUMBERED_FACT = re.compile(r"^\d+\. +(.*?)\.?[ \r]*$", re.MULTILINE)
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n")


@dataclass(frozen=True)
class Finding:
    expect: tuple[tuple[str, ...], ...] = ()
    evidence: tuple[str, ...] = ()
    outdated: tuple[str, ...] = ()


class FreeText:
    def __init__(self, turns: Sequence[Turn]) -> None:
        self._texts = [turn.user.lower() for turn in turns]

    def find(self, question: str, answers: Sequence[str]) -> Finding:
        phrases = tuple(answer for answer in answers if self._is_telling(answer.lower(), question.lower()))
        return Finding((phrases,) if phrases else ())

    def _is_telling(self, answer: str, question: str) -> bool:
        """Whether finding the answer's words shows that the right passage was found."""
        if answer in ("yes", "no") or answer in question or len(answer.split()) > MAX_EXPECT_WORDS:
            return False
        word = re.compile(rf"(?<!\w){re.escape(answer)}(?!\w)")
        holding = [text for text in self._texts if answer in text]
        if len(holding) > MAX_EXPECT_TURNS or not any(map(word.search, holding)):
            return False
        places = [(text, found.span()) for text in holding for found in re.finditer(re.escape(answer), text)]
        topic = set(words(question)) - self._common_words
        return len(places) == 1 or all(topic.intersection(words(_sentence(text, *span))) for text, span in places)

    @cached_property
    def _common_words(self) -> set[str]:
        """Those that say nothing of a sentence's subject: short ones, and those in over half of the turns."""
        spread = Counter(word for text in self._texts for word in set(words(text)))
        most = max(MAX_EXPECT_TURNS, len(self._texts) / 2)
        return {word for word, turns in spread.items() if len(word) <= 3 or turns > most}


def _sentence(text: str, start: int, end: int) -> str:
    return _SENTENCE_END.split(text[:start])[-1] + text[start:end] + _SENTENCE_END.split(text[end:], maxsplit=1)[0]


class FactList:
    """Numbered sentences that each end in their value. A later one replaces those that begin alike.

    Many facts share a value, so only the whole sentence shows that the right one was found.
    """

    def __init__(self, context: str, turns: Sequence[Turn]) -> None:
        self._turns = turns
        self._facts = [(fact, normalise(fact)) for fact in _NUMBERED_FACT.findall(context)]
        self._spread = Counter(word for fact, _ in self._facts for word in set(words(fact)))

    def find(self, question: str, answers: Sequence[str]) -> Finding:
        asked = set(words(question))
        candidates = [
            (fit, number, subject)
            for value in (" " + normalise(answer).rstrip(".") for answer in answers)
            for number, (_, plain) in enumerate(self._facts)
            if plain.endswith(value) and (fit := self._fit(subject := plain.removesuffix(value), asked))
        ]
        if not candidates:
            return Finding()
        _, number, subject = max(candidates)
        current = self._facts[number][0]
        turn = next((turn.id for turn in reversed(self._turns) if current in turn.user), None)
        if turn is None:  # A small --chunk-chars cut it in two.
            return Finding()
        earlier = (fact for fact, plain in self._facts[:number] if plain.startswith(f"{subject} "))
        outdated = dict.fromkeys(fact for fact in earlier if not contains(fact, current))
        return Finding(((current,),), (turn,), tuple(outdated))

    def _fit(self, subject: str, asked: set[str]) -> float:
        """How well a fact's opening matches the question; 0 if the question lacks its most telling word."""
        spreads = {word: self._spread[word] for word in words(subject)}
        shared = [spread for word, spread in spreads.items() if word in asked]
        return sum(1 / spread for spread in shared) if min(shared, default=0) == min(spreads.values(), default=1) else 0
