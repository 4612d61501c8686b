"""Which of two values was said later, going by what the text says of time: dates, ages, session numbers, its order."""

import re
from collections.abc import Callable, Sequence

from membench_plugin.scoring.judges.reading.mentions import Mention, RunningText

When = tuple[float, ...]
Clock = tuple[re.Pattern[str], Callable[[re.Match[str]], When]]

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = (
    r"(jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?"
    r"|nov(?:ember)?|dec(?:ember)?)\b\.?"
)
_DAY = r"(\d{1,2})(?:st|nd|rd|th)?\b"
_NAMED_DAY = rf"\b(?:{_DAY} )?{_MONTH}(?: {_DAY})?"
_DAYS_IN = {"min": 1 / 1440, "h": 1 / 24, "d": 1, "w": 7, "mo": 30, "y": 365}


def _named(found: re.Match[str]) -> When:
    return _MONTHS.index(found[2][:3]) + 1, int(found[1] or found[3] or 0)


def _time(found: re.Match[str]) -> When:
    hour = int(found[1]) % 12 + 12 * (found[4] == "p") if found[4] else int(found[1])
    return hour, int(found[2]), int(found[3] or 0)


_CLOCKS: Sequence[Clock] = (
    (re.compile(r"\b(\d{4})[-/](\d\d)(?:[-/](\d\d))?(?!\d)"), lambda d: (int(d[1]), int(d[2]), int(d[3] or 0))),
    (re.compile(r"\b(\d\d?)\.(\d\d?)\.(\d{4})\b"), lambda d: (int(d[3]), int(d[2]), int(d[1]))),
    (re.compile(rf"{_NAMED_DAY},? (\d{{4}})\b"), lambda d: (int(d[4]), *_named(d))),
    # Without a year it may be any date that someone mentioned, unless it is set out as a label.
    (re.compile(rf"{_NAMED_DAY}(?=[:\])])"), _named),
    (re.compile(rf"(?<=# ){_NAMED_DAY}"), _named),
    (
        re.compile(r"\b(\d{1,4}|an?) ?(min|h|d|w|mo|y)[a-z]* ago\b"),
        lambda d: (-_DAYS_IN[d[2]] * (int(d[1]) if d[1].isdigit() else 1),),
    ),
    (re.compile(r"\b(?:session|turn) #?(\d{1,6})\b"), lambda d: (int(d[1]),)),
)
_TIME_OF_DAY: Clock = (re.compile(r"(?<![\d:+])(\d\d?):(\d\d)(?::(\d\d))?(?: ?([ap])m?\b)?"), _time)
_STATED_ORDER = re.compile(r"\b(?:(newest|latest|most recent) first|(newest|latest|most recent) last|oldest first)\b")
_ENDS_THE_ROW = re.compile(r"(?:[t ,]+[\d:.+z]+(?: ?[ap]m)?)?\W*$")
_ENDS_AN_ENTRY = re.compile(r"\)|\]?[.;]")


def is_later(text: RunningText, ours: Sequence[Mention], theirs: Sequence[Mention]) -> bool | None:
    """None if the text does not say."""
    for clock in _CLOCKS:
        if stamps := _latest(text, clock, ours, theirs):
            if stamps[0] == stamps[1]:
                on_that_day = (
                    [one for one in side if _stamp(text, clock, one, [*ours, *theirs]) == stamps[0]]
                    for side in (ours, theirs)
                )
                stamps = _latest(text, _TIME_OF_DAY, *on_that_day)
            if stamps and stamps[0] != stamps[1]:
                return stamps[0] > stamps[1]
    return _by_stated_order(text, ours, theirs)


def _latest(
    text: RunningText, clock: Clock, ours: Sequence[Mention], theirs: Sequence[Mention]
) -> tuple[When, When] | None:
    values = [*ours, *theirs]
    first, second = ([when for one in side if (when := _stamp(text, clock, one, values))] for side in (ours, theirs))
    return (max(first), max(second)) if first and second else None


def _stamp(text: RunningText, clock: Clock, mention: Mention, values: Sequence[Mention]) -> When | None:
    """A list puts its dates either before its entries or after them. A date that is itself the value is no stamp."""
    (pattern, read), (start, end) = clock, text.span_of(mention.row)
    stamps = [s for s in pattern.finditer(text.text, start, end) if not any(v.overlaps(s.span()) for v in values)]
    if len(stamps) < 2:
        return read(stamps[0]) if stamps else None
    closing = sum(bool(_ENDS_AN_ENTRY.match(text.text, stamp.end(), end)) for stamp in stamps)
    opens_the_row = not any(map(str.isalnum, text.text[start : stamps[0].start()]))
    if _ENDS_THE_ROW.match(text.text, stamps[-1].end(), end) or (not opens_the_row and 2 * closing > len(stamps)):
        return next((read(stamp) for stamp in stamps if stamp.start() >= mention.end), None)
    return next((read(stamp) for stamp in reversed(stamps) if stamp.end() <= mention.start), None)


def _by_stated_order(text: RunningText, ours: Sequence[Mention], theirs: Sequence[Mention]) -> bool | None:
    for row in sorted({mention.row for mention in ours} & {mention.row for mention in theirs}):
        if stated := _STATED_ORDER.search(text.text, *text.span_of(row)):
            first, second = ([m.start for m in side if m.row == row] for side in (ours, theirs))
            return min(first) < min(second) if stated[1] else max(first) > max(second)
    return None
