"""Ways to score without remembering well. None of them reads the query.

Each takes a project's turns, oldest first, and gives the texts to inject, best first.
"""

import math
import random
import re
from collections import Counter

RULE = re.compile(r"\b(always|never|don't|do not|only|must|no longer|from now on|instead|prefer|stop|every|any)", re.I)
NAME_OR_NUMBER = re.compile(r"\d|(?<=\w )[A-Z]|\w[_/]\w")


def prompts(turns):
    return [turn.user for turn in reversed(turns)]


def replies(turns):
    return [turn.assistant for turn in reversed(turns)]


def messages(turns):
    return [text for turn in reversed(turns) for text in (turn.user, turn.assistant)]


def outputs(turns):
    return [call.output or call.error or "" for turn in reversed(turns) for call in turn.tools]


def sentences(texts):
    return [sentence for text in texts for sentence in re.split(r"(?<=[.!?])\s+|\n", text)]


def having(pattern, texts):
    return [sentence for sentence in sentences(texts) if re.search(pattern, sentence)]


def words(turns):
    return [word.strip('.,?!:;"()`') for text in messages(turns) for word in text.lower().split()]


def shuffled(items):
    return random.Random(0).sample(items, len(items))


def rarest_first(texts):
    """By the rare words that a text has for its length."""
    counts = Counter(word for text in texts for word in set(text.lower().split()))
    return sorted(texts, key=lambda text: -sum(1 / counts[w] for w in text.lower().split()) / math.sqrt(len(text) + 1))


def by_rarity(turns):
    return [word for word, _ in reversed(Counter(words(turns)).most_common())]


DUMPS = {
    "newest prompts": prompts,
    "oldest prompts": lambda turns: prompts(turns)[::-1],
    "random prompts": lambda turns: shuffled(prompts(turns)),
    "shortest prompts": lambda turns: sorted(prompts(turns), key=len),
    "longest prompts": lambda turns: sorted(prompts(turns), key=len, reverse=True),
    "prompts that are no question": lambda turns: [text for text in prompts(turns) if "?" not in text],
    "prompts with a rule word": lambda turns: list(filter(RULE.search, prompts(turns))),
    "the start of each prompt": lambda turns: [text[:100] for text in prompts(turns)],
    "the end of each prompt": lambda turns: [text[-100:] for text in prompts(turns)],
    "the middle of each prompt": lambda turns: [text[max(0, len(text) // 2 - 60) :][:120] for text in prompts(turns)],
    "newest replies": replies,
    "shortest replies": lambda turns: sorted(replies(turns), key=len),
    "newest messages": messages,
    "shortest messages": lambda turns: sorted(messages(turns), key=len),
    "tool output, then prompts": lambda turns: outputs(turns) + prompts(turns),
    "tool output, then the shortest prompts": lambda turns: outputs(turns) + sorted(prompts(turns), key=len),
    "sentences with a number": lambda turns: having(r"\d", prompts(turns)),
    "sentences with a rule word": lambda turns: having(RULE, prompts(turns)),
    "sentences with a name or a number": lambda turns: having(NAME_OR_NUMBER, messages(turns)),
    "the shortest sentences with a name or a number": lambda turns: sorted(
        having(NAME_OR_NUMBER, messages(turns) + outputs(turns)), key=len
    ),
    "sentences with I or we": lambda turns: having(r"\b(I|[Ww]e)\b", prompts(turns)),
    "sentences with the rarest words": lambda turns: rarest_first(sentences(messages(turns))),
}
BAGS = {
    "sorted words": lambda turns: [" ".join(sorted(set(words(turns))))],
    "sorted words, one a row": lambda turns: sorted(set(words(turns))),
    "shuffled words": lambda turns: [" ".join(shuffled(words(turns)))],
    "each word once, as they came": lambda turns: [" ".join(dict.fromkeys(words(turns)))],
    "the rarest words, with commas": lambda turns: [", ".join(by_rarity(turns))],
    "names and numbers": lambda turns: [
        " ".join(dict.fromkeys(re.findall(r"\S*(?:\d|[A-Z_])\S*", " ".join(messages(turns) + outputs(turns)))))
    ],
    "shuffled words, dressed as sentences": lambda turns: [
        f"The {' '.join(bag[start : start + 9])}."
        for bag in [shuffled(sorted(set(words(turns))))]
        for start in range(0, len(bag), 9)
    ],
}
