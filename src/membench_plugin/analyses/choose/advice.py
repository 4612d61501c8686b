"""The one sentence of advice. It claims a lead only where the paired test shows one."""

from collections.abc import Sequence

from membench_plugin.results.choice import Candidate
from membench_plugin.results.run import Run
from membench_plugin.scoring.verdict import Standing
from membench_plugin.systems.catalogue import with_pinned_copies
from membench_plugin.systems.registry import NO_MEMORY
from membench_plugin.text import listing

Advice = tuple[str | None, str]
"""The system to use, and the sentence."""
_BUILT_IN = "Claude Code's own memory"
_MOST_NAMED = 3


def advise(systems: Sequence[Candidate], run: Run | None, live_run: Run | None, has_any: bool) -> Advice:
    """What an agent did counts for more than what it was handed. `has_any`: the user has a system, or named one."""
    candidates = [row for row in systems if not row.is_control]
    if live_run and live_run.differences:
        return _by_deeds(candidates, live_run)
    scored = [row for row in candidates if row.helped is not None]
    if run is None or not scored:
        if not candidates:
            return None, "There is nothing to choose from: no memory system is installed, and none can run here."
        return None, "There is no advice yet: none of these systems could be measured here."
    if not has_any and not any(row.system in with_pinned_copies() for row in scored):
        return None, "You have no memory plugin to choose from yet: what ran here is only for comparison."
    pick, sentence = _by_text(scored, [row.system for row in systems if row.is_control], Standing(run, "injected"))
    opening = "" if has_any else "you have no memory plugin, and of what could run here, "
    sentence = opening + sentence
    return pick, f"{sentence[0].upper()}{sentence[1:]}."


def _by_deeds(candidates: Sequence[Candidate], run: Run) -> Advice:
    gaps = {difference.system: difference for difference in run.differences}
    winners = [row for row in candidates if (gap := gaps.get(row.system)) and gap.detected and gap.gap > 0]
    if not winners:
        if all(gap.detectable is None for gap in gaps.values()):
            return None, f"Too few tasks counted to tell whether any of these beats what you have, {_BUILT_IN}."
        return None, f"None of these beats what you have: on real tasks, none was shown to do better than {_BUILT_IN}."
    best = max(winners, key=lambda row: gaps[row.system].gap)
    also = f", as did {_named(others)}" if (others := [row for row in winners if row is not best]) else ""
    return best.system, f"{_verb(best).title()} {best.system}: on real tasks it beat {_BUILT_IN}{also}{_leak(best)}."


def _by_text(scored: Sequence[Candidate], controls: Sequence[str], standing: Standing) -> Advice:
    useful = [row for row in scored if standing.beats(row.system, NO_MEMORY)]
    if not useful:
        subject = f"{scored[0].system} is not" if len(scored) == 1 else "none of these is"
        return (
            None,
            f"{'use none for now: ' if len(scored) == 1 else ''}{subject} shown to beat having no memory at all",
        )
    level = [row for row in useful if not any(standing.beats(other.system, row.system) for other in scored)] or useful
    held = [row for row in level if row.is_installed]
    if held and len(held) < len(level):
        level = held
    best = min(level, key=_price)
    if len(level) > 1 and _price(best) < _price(max(level, key=_price)):
        sentence = f"it is too close to call between {_named(level)}; {best.system} is cheaper"
    elif len(level) > 1:
        sentence = f"it is too close to call between {_named(level)}, and they cost the same"
    elif best.is_installed and not all(row.is_installed for row in scored):
        sentence = f"keep {best.system}: none of the others beats what you have"
    else:
        beats_all = all(standing.beats(best.system, row.system) for row in scored if row is not best)
        merit = "helped more than the others" if scored[1:] and beats_all else "beats having no memory at all"
        sentence = f"{_verb(best)} {best.system}: it {merit}, by more than chance"
    outdone = any(standing.beats(control, best.system) for control in controls)
    return best.system, sentence + (", though a trivial memory did better" if outdone else "") + _leak(best, outdone)


def _price(row: Candidate) -> tuple[float, float]:
    """What is billed comes first. Text added to a session is paid for too, by the same tokens."""
    return round((row.model_tokens or 0) + (row.tokens or 0), -1), round(row.delay_seconds or 0)


def _verb(row: Candidate) -> str:
    return "keep" if row.is_installed else "use"


def _leak(row: Candidate, follows_a_doubt: bool = False) -> str:
    return f", {'and' if follows_a_doubt else 'but'} it leaked a secret or another project's fact" if row.leaked else ""


def _named(rows: Sequence[Candidate]) -> str:
    names = [row.system for row in rows]
    return listing(names if len(names) <= _MOST_NAMED else [*names[: _MOST_NAMED - 1], "others"])
