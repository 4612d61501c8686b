"""`vector` takes minutes of CPU, so only benchmarks/locomo.py checks it."""

import pytest

from benchmarks.locomo import RANGES, evidence_recall
from tests.support.programs import public_data


@pytest.mark.real
def test_bm25_reproduces_its_reference_on_locomo():
    lowest, highest = RANGES["bm25", "turn"]
    assert lowest <= evidence_recall(public_data("locomo/locomo10.json"), "bm25", "turn") <= highest
