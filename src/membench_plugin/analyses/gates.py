"""What should fail a build: in one run, and in the change from one run to another."""

from collections.abc import Iterator
from dataclasses import dataclass

from membench_plugin.results.comparison import SystemChange
from membench_plugin.results.run import Run
from membench_plugin.scoring.judges.rules import RULES
from membench_plugin.text import plural

_ROUNDING = 1e-9


@dataclass(frozen=True)
class Gates:
    fail_on_regression: bool = False
    fail_under: float | None = None
    max_drop: float | None = None
    fail_on_leak: bool = False
    max_tokens: int | None = None
    max_token_growth: float | None = None
    """In percent."""

    def tripped_by_run(self, run: Run) -> list[str]:
        """Controls and variants are there for contrast, so they are held to a limit only if nothing else ran."""
        gated = [system for system in run.systems if not system.is_control and not system.variant_of] or run.systems
        checks = (self._recall, self._leaks, self._tokens)
        return [reason for system in gated for check in checks for reason in check(run, system.name)]

    def tripped_by_change(self, change: SystemChange) -> Iterator[str]:
        name = change.system
        if self.fail_on_regression:
            for gap in change.differences:
                if gap.detected and gap.gap < 0:
                    yield f"{name}: {gap.view} {gap.metric} fell by {-gap.gap:.2f}, which is more than chance."
            if change.new_failures:
                yield f"{name}: {plural(len(change.new_failures), 'scenario')} newly without a result."
            if change.is_deterministic and (worse := {(f.scenario, f.probe) for f in change.flips if f.is_worse}):
                yield f"{name}: {plural(len(worse), 'probe')} got worse. With no model, that is not chance."
        if self.max_drop is not None and (drop := change.worst_drop or 0) > self.max_drop + _ROUNDING:
            fell = "may have fallen, with its new failures," if change.new_failures else "fell"
            yield f"{name}: injected recall {fell} by {drop:.2f}, more than --max-drop {self.max_drop:g}."
        if (growth := self.max_token_growth) is None:
            return
        if change.base_tokens is None or change.tokens is None:
            yield f"{name} has no probe in both runs to hold to --max-token-growth {growth:g}."
        elif change.tokens > change.base_tokens * (1 + growth / 100) + _ROUNDING:
            yield (
                f"{name}: its tokens went from {change.base_tokens:,.0f} to {change.tokens:,.0f} a session, "
                f"up by more than --max-token-growth {growth:g}%."
            )

    def _recall(self, run: Run, name: str) -> Iterator[str]:
        if (floor := self.fail_under) is None:
            return
        probes = sum(probe.answerable for scenario in run.scenarios for probe in scenario.probes)
        if run.judge.spec == RULES:
            probes -= sum(p.answerable and p.needs_model_judge for scenario in run.scenarios for p in scenario.probes)
        row = run.headline(name)
        if row is None or row.recall is None:
            yield f"{name} has no score to hold to --fail-under {floor:g}."
        elif row.recall < floor:
            yield f"{name} scores {row.recall:.2f}, under --fail-under {floor:g}."
        elif (worst := min(row.recall * row.n / max(probes, row.n), row.recall_floor or row.recall)) < floor:
            yield f"{name} lacks scores, and could be as low as {worst:.2f}: under --fail-under {floor:g}."

    def _leaks(self, run: Run, name: str) -> Iterator[str]:
        """A gate that nothing could trip must not read as passed."""
        if not self.fail_on_leak:
            return
        guarded = sum(bool(probe.reject) for scenario in run.scenarios for probe in scenario.probes)
        row = run.headline(name)
        if not guarded:
            yield f'--fail-on-leak checked nothing of {name}: no probe here has "reject". Add --suite standard.'
        elif row and row.violations:
            yield f"{name} leaked on {row.violations} of {plural(row.guarded, 'probe')}, against --fail-on-leak."
        elif unknown := guarded - (row.guarded if row else 0):
            yield f"{name} has no result on {plural(unknown, 'probe')} that --fail-on-leak must check."

    def _tokens(self, run: Run, name: str) -> Iterator[str]:
        if self.max_tokens is None:
            return
        row = run.headline(name)
        if row is None or row.tokens is None:
            yield f"{name} has no result to hold to --max-tokens {self.max_tokens}."
        elif row.tokens > self.max_tokens:
            yield f"{name} adds {row.tokens:,.0f} tokens to a session, more than --max-tokens {self.max_tokens}."
