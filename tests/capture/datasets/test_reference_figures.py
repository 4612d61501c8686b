"""`vector` by turn takes two minutes of CPU, so only benchmarks/locomo.py checks it."""

import pytest

from benchmarks.locomo import RANGES, evidence_recall
from tests.support.programs import public_data


@pytest.mark.real
@pytest.mark.timeout(900)
@pytest.mark.parametrize(("system", "unit"), [("vector", "session"), ("bm25", "turn")])
def test_a_control_reproduces_its_reference_on_locomo(system, unit):
    lowest, highest = RANGES[system, unit]
    assert lowest <= evidence_recall(public_data("locomo/locomo10.json"), system, unit) <= highest
