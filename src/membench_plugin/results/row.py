from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from membench_plugin.text import CHARS_PER_TOKEN, count_tokens


class Row(Struct, frozen=True, omit_defaults=True):
    """One thing that a system stored, found or injected."""

    text: str
    kind: str | None = None
    """The system's own word for it: `observation`, `preference`, or the hook event or file that injected it."""
    score: float | None = None
    source: tuple[str, ...] = ()
    """Ids of the turns it came from, where the system can tell."""
    verbatim: bool = False
    """Whether the text is its source's own words. Only then does the source prove that a row is relevant."""
    is_banner: bool = False
    """The system says this even when it has nothing stored. It takes up tokens, and is no memory."""
    at: str | None = None
    """When it was said, in ISO format. Only the model that answers from the rows, with --answer, is told."""


def cut_to_budget(rows: Sequence[Row], budget_tokens: int) -> list[Row]:
    """Hook output is running text, so the row that crosses the budget counts up to where it does."""
    kept: list[Row] = []
    for row in rows:
        if count_tokens(row.text) > budget_tokens:
            # Only a quotation shows whether the part that is left still holds what its source said.
            source = row.source if row.verbatim else ()
            part = replace(row, text=row.text[: budget_tokens * CHARS_PER_TOKEN], source=source)
            return [*kept, part] if budget_tokens else kept
        kept.append(row)
        budget_tokens -= count_tokens(row.text)
    return kept
