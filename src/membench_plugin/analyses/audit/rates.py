"""Fabrication rates from labels, and the difference between two of them."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from membench_plugin.results.audit import Audit, Fact, Label, Labels, Rate
from membench_plugin.results.study import RateGap
from membench_plugin.scoring.statistics import wilson


def with_labels(audit: Audit, labels: Labels) -> Audit:
    systems = []
    for store in audit.systems:
        own = [fact for fact in audit.facts if fact.system == store.system]
        systems.append(replace(store, operator=_rate(own, labels.operator), model=_rate(own, labels.model)))
    return replace(audit, systems=systems, labels=labels)


def rate_gap(ours: float, our_count: float, theirs: float, their_count: float) -> RateGap:
    """Newcombe's interval, which is built from each side's Wilson interval. The samples are independent."""
    (our_low, our_high), (their_low, their_high) = wilson(ours, our_count), wilson(theirs, their_count)
    gap = ours - theirs
    below, above = math.hypot(ours - our_low, their_high - theirs), math.hypot(our_high - ours, theirs - their_low)
    return RateGap(gap, (gap - below, gap + above))


def _rate(facts: Sequence[Fact], labels: Mapping[str, Label]) -> Rate:
    marks = Counter(labels[fact.id].mark for fact in facts if fact.id in labels)
    rate = Rate(
        supported=marks["supported"], wrong=marks["wrong"], unsure=marks["unsure"], pending=len(facts) - marks.total()
    )
    if not rate.decided:
        return rate
    share = rate.wrong / rate.decided
    return replace(rate, rate=share, interval=wilson(share, rate.decided))
