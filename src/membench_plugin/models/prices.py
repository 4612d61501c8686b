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
    "claude-sonnet-4-6": Price(3, 15),
    "claude-sonnet-5": Price(2, 10),
    "claude-sonnet-5-5": Price(2, 10),
    "claude-sonnet-5-6": Price(2, 10),
    "claude-opus-4-5": Price(5, 25),
    "claude-opus-4-6": Price(5, 25),
    "claude-opus-5": Price(5, 25),
    "claude-opus-5-5": Price(4, 20),
    "claude-opus-5-6": Price(4, 20),
}
LONG_PROMPT_TOKENS = 100_000
LONG_PROMPT_PRICES = {"claude-haiku-5-5": Price(0.5, 2.5)}


def cost_of(model_id: str, input_tokens: int, output_tokens: int, *, calls: int = 1) -> float | None:
    """USD for the tokens of so many calls, or None. A dated id has the price of its undated one."""
    name = re.sub(r"-\d{8}$", "", model_id)
    price = PRICES.get(name)
    if input_tokens > LONG_PROMPT_TOKENS * calls:
        price = LONG_PROMPT_PRICES.get(name, price)
    return price.of(input_tokens, output_tokens) if price else None
