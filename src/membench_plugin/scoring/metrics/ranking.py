"""Rank metrics and the token budget."""

from collections.abc import Sequence

from membench_plugin.results.row import Row
from membench_plugin.text import CHARS_PER_TOKEN, count_tokens


def hit_at(k: int, relevant: Sequence[int]) -> float:
    """1 if a relevant row is in the top k. `relevant` holds indexes from 0."""
    return float(any(index < k for index in relevant))


def reciprocal_rank(relevant: Sequence[int]) -> float:
    return 1 / (min(relevant) + 1) if relevant else 0.0


def rows_that_fit(rows: Sequence[Row], budget_tokens: int) -> int:
    """Filling stops at the first row that does not fit."""
    for index, row in enumerate(rows):
        budget_tokens -= count_tokens(row.text)
        if budget_tokens < 0:
            return index
    return len(rows)


def cut_to_budget(rows: Sequence[Row], budget_tokens: int) -> list[Row]:
    """Hook output is running text, so the row that crosses the budget counts up to where it does."""
    whole = list(rows[: rows_that_fit(rows, budget_tokens)])
    left = budget_tokens - sum(count_tokens(row.text) for row in whole)
    if len(whole) < len(rows) and left:
        crossing = rows[len(whole)]
        whole.append(Row(crossing.text[: left * CHARS_PER_TOKEN], crossing.kind))
    return whole
