"""The deterministic judge. It matches phrases and source turns, and understands nothing."""

from membench_plugin.models.meter import Meter
from membench_plugin.phrases import meets_any, meets_entry
from membench_plugin.results.trial import MAX_SCORE
from membench_plugin.scoring.judges.base import Case, Judge, Verdict

RULES = "rules"


class RulesJudge(Judge):
    def judge(self, case: Case, meter: Meter) -> Verdict:
        if not case.rows:
            return Verdict(0, "No rows.", relevant=[])
        if case.probe.expect:
            verdict = _by_phrases(case)
        elif case.evidence.messages:
            verdict = _by_evidence(case)
        else:
            return Verdict(None, 'the probe has no "expect" or "evidence" for the rules judge')
        if verdict.recall and verdict.relevant and case.ranked and _outdated_comes_first(case, verdict.relevant[0]):
            return Verdict(1, "An outdated value outranks the current one.", relevant=verdict.relevant)
        return verdict


def _by_phrases(case: Case) -> Verdict:
    expect = case.probe.expect
    holders = [[index for index, row in enumerate(case.rows) if meets_entry(entry, row.text)] for entry in expect]
    relevant = sorted({index for indexes in holders for index in indexes})
    if all(holders):
        return Verdict(MAX_SCORE, "Every expected phrase is present.", relevant=relevant)
    found = sum(map(bool, holders))
    rationale = f"Only {found} of {len(expect)} expected phrases are present." if found else "No expected phrase."
    return Verdict(0, rationale, relevant=relevant)


def _by_evidence(case: Case) -> Verdict:
    quoted = [case.evidence.quoted_in(row) for row in case.rows]
    relevant = [index for index, turns in enumerate(quoted) if turns]
    found, wanted = len(set().union(*quoted)), len(case.evidence.messages)
    if found == wanted:
        return Verdict(MAX_SCORE, "Every evidence turn is present.", relevant=relevant)
    if not case.keeps_verbatim and not all(row.verbatim for row in case.rows):
        return Verdict(None, 'the rows may be rewritten, and the probe has no "expect" for the rules judge')
    # Part of the evidence is not a pass: the rules cannot tell whether that part would do.
    return Verdict(min(found, 1), f"{found} of {wanted} evidence turns are present.", relevant=relevant)


def _outdated_comes_first(case: Case, first_relevant: int) -> bool:
    outdated, expect = case.probe.outdated, case.probe.expect
    if not outdated:
        return False
    earlier = [row.text for row in case.rows[:first_relevant]]
    row = case.rows[first_relevant]
    if expect and not row.verbatim:
        # A hook prints its whole list as one row, so there the lines are the ranks.
        lines = row.text.split("\n")
        earlier += lines[: next((index for index, line in enumerate(lines) if meets_any(expect, line)), 0)]
    return any(meets_any(outdated, text) for text in earlier)
