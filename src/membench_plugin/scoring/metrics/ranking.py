"""Rank metrics and the token budget."""

import math
from collections.abc import Sequence

from membench_plugin.results.row import Row
from membench_plugin.text import count_tokens

TOKENS_A_RANK = 400
"""Five rows of this size fill the default budget."""


def rank_of(rows: Sequence[Row], index: int) -> int:
    """From 1. A long row takes several ranks and counts at the last, so merging a store into one row gains nothing."""
    return sum(max(1, math.ceil(count_tokens(row.text) / TOKENS_A_RANK)) for row in rows[: index + 1])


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
