"""What some model calls are expected to cost, for the user to agree to before any is made."""

from dataclasses import dataclass

from membench_plugin.models.budget import capped_cost
from membench_plugin.models.prices import cost_of
from membench_plugin.models.spec import ModelSpec
from membench_plugin.results.trial import Usage
from membench_plugin.text import dollars, listing, plural


@dataclass(frozen=True, kw_only=True)
class Quote:
    usage: Usage
    cap: float
    """USD at which the work stops, whatever the estimate said."""
    is_agreed: bool
    """The user named the model or said yes beforehand."""
    purpose: str = ""
    judging_calls: int | None = None
    minutes: float | None = None
    unknown: tuple[str, ...] = ()
    """Systems that may call the model, by amounts that `usage` leaves out because nothing tells them."""
    guessed: tuple[str, ...] = ()
    """Systems whose share of `usage` is a guess."""

    def __str__(self) -> str:
        usage = self.usage
        if not usage.calls and not self.unknown:
            return f"Estimate{self.purpose and f' for {self.purpose}'}: {self._figures()}."
        unknown = f"{listing(self.unknown)} may call the model, and no earlier run has measured how much."
        sentences = [
            f"Estimate{self.purpose and f' for {self.purpose}'}: {self._figures()}.",
            f"That is not the total: {unknown}" if self.unknown and usage.calls else unknown if self.unknown else "",
            f"For {listing(self.guessed)} that is a guess, until a run has measured it." if self.guessed else "",
            "The model's price is unknown, so the cap counts tokens." if usage.cost_usd is None else "",
            f"It stops at {self.cap:g} USD"
            + (", which is likely too little: raise --max-cost." if capped_cost(usage) > self.cap else "."),
        ]
        return " ".join(filter(None, sentences))

    def _figures(self) -> str:
        usage = self.usage
        judging = f" ({self.judging_calls:,} for judging, fewer if cached)" if self.judging_calls else ""
        parts = [
            plural(usage.calls, "model call") + judging,
            f"{usage.tokens:,} tokens",
            f"cost {dollars(usage.cost_usd)}",
        ]
        if not usage.calls:
            parts = ["the cost is unknown" if self.unknown else "no model call, so no cost"]
        if self.minutes is not None:
            parts.append(f"{'at least' if self.unknown else 'about'} {plural(max(1, round(self.minutes)), 'minute')}")
        return ", ".join(parts)


def priced(model: str, calls: int, input_tokens: int, output_tokens: int) -> Usage:
    cost = cost_of(ModelSpec.parse(model).model_id, input_tokens, output_tokens, calls=calls) if calls else 0.0
    return Usage(calls, input_tokens, output_tokens, cost)
