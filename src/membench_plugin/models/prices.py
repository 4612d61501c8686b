"""List prices. A model that is not listed has no price here; it is never guessed."""

import re
from typing import NamedTuple


class Price(NamedTuple):
    """USD for a million tokens."""

    input: float
    output: float

    def of(self, input_tokens: int, output_tokens: int) -> float:
        return (input_tokens * self.input + output_tokens * self.output) / 1e6


UNKNOWN_PRICE = Price(5, 25)
"""Only for the cap, never shown as a cost: five times the default model's price."""

# The list prices that Claude Code 2.1.358 reported on 2026-12-25. A test holds this table to the binary.
PRICES = {
    "claude-haiku-4-5": Price(1, 5),
    "claude-haiku-5-5": Price(0.1, 0.5),
    "claude-sonnet-5-6": Price(2, 10),
    "claude-opus-5-6": Price(4, 20),
}


def cost_of(model_id: str, input_tokens: int, output_tokens: int) -> float | None:
    """USD for the tokens, or None. A dated id has the price of its undated one."""
    price = PRICES.get(re.sub(r"-\d{8}$", "", model_id))
    return price.of(input_tokens, output_tokens) if price else None
