"""Plain phrase matching, as `expect`, `outdated` and `reject` use it."""

import functools
import re
import unicodedata
from collections.abc import Sequence

Expect = Sequence[str | Sequence[str]]

_TYPOGRAPHY = str.maketrans({"‘": "'", "’": "'", "“": '"', "”": '"', "‑": "-", "‐": "-", "*": None, "`": None})
# From here on, scripts such as Chinese, Japanese and Thai put no spaces between words.
_FIRST_UNSPACED_SCRIPT = "\u0e00"


@functools.lru_cache(maxsize=16_384)
def normalise(text: str) -> str:
    """Without differences of case, spacing, quote style and Markdown emphasis."""
    return " ".join(unicodedata.normalize("NFKC", text).translate(_TYPOGRAPHY).casefold().split())


def words(text: str) -> list[str]:
    return re.findall(r"\w+", normalise(text))


def locate(phrase: str, text: str) -> int:
    """Where the phrase starts in the normalised text, or -1.

    It must start a word ("npm" is not in "pnpm") but may end inside one ("Tuesday" is in "Tuesdays"),
    unless that would change a number.
    """
    needle, haystack = normalise(phrase), normalise(text)
    if not needle:  # The phrase is nothing but punctuation that normalising removes.
        return text.find(phrase)
    start = haystack.find(needle)
    while start >= 0:
        before, after = haystack[start - 1 : start], haystack[start + len(needle) : start + len(needle) + 1]
        joined_left = needle[0].isalnum() and before.isalnum() and max(needle[0], before) < _FIRST_UNSPACED_SCRIPT
        if not joined_left and not (needle[-1].isdigit() and after.isdigit()):
            return start
        start = haystack.find(needle, start + 1)
    return -1


def contains(phrase: str, text: str) -> bool:
    return locate(phrase, text) >= 0


def alternatives(entry: str | Sequence[str]) -> Sequence[str]:
    return [entry] if isinstance(entry, str) else entry


def meets_entry(entry: str | Sequence[str], text: str) -> bool:
    return any(contains(phrase, text) for phrase in alternatives(entry))


def meets_any(expect: Expect, text: str) -> bool:
    return any(meets_entry(entry, text) for entry in expect)


def meets(expect: Expect, texts: Sequence[str]) -> bool:
    """Whether every entry is in at least one of the texts."""
    return all(any(meets_entry(entry, text) for text in texts) for entry in expect)
