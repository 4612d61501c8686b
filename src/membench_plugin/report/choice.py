"""The answer of `choose`, on one screen."""

from collections.abc import Iterator, Sequence

from membench_plugin.report.blocks import NOT_MEASURED, Block, Bullets, Heading, Prose, Table, figure, percent
from membench_plugin.report.formats.terminal import terminal
from membench_plugin.results.choice import Candidate, Choice
from membench_plugin.text import dollars, listing, one_line

LINES, COLUMNS = 35, 80
_WORKS = {"automatic": "automatic", "when_asked": "when asked", "needs_live": "live only", "broken": "no"}
_KEY = (
    "Helped and misled are shares of the questions. Tokens are added to a session and delay to a prompt; cost is "
    "its model's, for 100 turns. The controls are trivial: dump pastes your newest prompts, hybrid searches them."
)


def choice_blocks(choice: Choice) -> list[Block]:
    """If it must, it leaves out the last rows and shortens the reasons. The JSON has them all."""
    for reason_chars in (300, 150, 75):
        if _fits(blocks := list(_blocks(choice, len(choice.systems), len(choice.not_measured), reason_chars))):
            return blocks
    rows, reasons = len(choice.systems), len(choice.not_measured)
    while not _fits(blocks) and rows + reasons > 2:
        rows, reasons = (rows, reasons - 1) if reasons > max(1, rows // 3) else (rows - 1, reasons)
        blocks = list(_blocks(choice, rows, reasons, 75))
    return blocks


def _fits(blocks: Sequence[Block]) -> bool:
    return terminal(blocks, COLUMNS).count("\n") <= LINES


def _blocks(choice: Choice, rows: int, reasons: int, reason_chars: int) -> Iterator[Block]:
    yield Prose(choice.advice, strong=True)
    if choice.systems:
        header = ["system", "works", "helped", "misled", "leaked", "tokens", "delay", "cost"]
        cells = [_row(row) for row in choice.systems[:rows]]
        room = COLUMNS - sum(2 + max(map(len, column)) for column in list(zip(header, *cells, strict=True))[1:])
        yield Table(header, [[one_line(name, room), *rest] for name, *rest in cells], text_columns=2)
    more = len(choice.systems) - rows + len(choice.not_measured) - reasons
    notes = [_KEY if choice.run else "", *_apart(choice), f"--json has {more} more lines." if more else ""]
    yield from [Prose(text)] if (text := " ".join(filter(None, notes))) else ()
    if choice.not_measured:
        yield Heading("Not measured")
        yield Bullets([one_line(reason, reason_chars) for reason in choice.not_measured[:reasons]])
    yield Prose(f"How sure: {choice.certainty}")
    yield Prose(f"Next: `{choice.next_step}`")


def _apart(choice: Choice) -> Iterator[str]:
    best = [row for row in choice.systems if not row.is_control][:3]
    if own := [f"{r.system} {r.helped_on_own_history:.0%}" for r in best if r.helped_on_own_history is not None]:
        yield f"Helped on your own history: {listing(own)}."
    if live := [f"{row.system} {row.passed_live:.0%}" for row in choice.systems if row.passed_live is not None][:4]:
        yield f"Live tasks done as taught: {listing(live)}."


def _row(row: Candidate) -> list[str]:
    cost = dollars(row.cost_usd) if row.cost_usd is not None else NOT_MEASURED
    if row.cost_usd is None and row.model_tokens:
        cost = f"{row.model_tokens / 1000:,.0f}k tok"
    return [
        row.system,
        "control" if row.is_control else _WORKS.get(row.works, NOT_MEASURED),
        percent(row.helped),
        percent(row.misled),
        f"{row.leaked}/{row.could_leak}" if row.could_leak else NOT_MEASURED,
        figure(row.tokens, 0),
        NOT_MEASURED if row.delay_seconds is None else f"{row.delay_seconds:.2f} s",
        cost,
    ]
