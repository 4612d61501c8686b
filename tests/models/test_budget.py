import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from membench_plugin.errors import RunStoppedError
from membench_plugin.models.budget import Budget
from membench_plugin.models.prices import cost_of
from membench_plugin.results.trial import Usage


def test_parallel_calls_pass_the_cap_by_one_call_at_most():
    charges = []
    budget = Budget(1, on_charge=charges.append)

    def call():
        with budget.reserve(Usage(cost_usd=0.5)):
            time.sleep(0.02)
            budget.charge(Usage(1, 10, 10, 0.375))

    with ThreadPoolExecutor(32) as pool:
        calls = [pool.submit(call) for _ in range(32)]
    assert budget.spent == Usage(3, 30, 30, 1.125) == sum(charges, Usage())
    assert sum(isinstance(each.exception(), RunStoppedError) for each in calls) == 29
    assert "--max-cost" in str(budget.stopped)


def test_an_unknown_price_is_capped_by_tokens_and_stays_unknown():
    budget = Budget(10)
    budget.charge(Usage(1, 1_000_000, 199_000, None))
    assert budget.stopped is None
    budget.charge(Usage(1, 0, 1_001, None))
    assert "price is unknown" in str(budget.stopped)
    assert budget.spent.cost_usd is None


@pytest.mark.parametrize("budget", [Budget(0), Budget(2, spent=Usage(cost_usd=2))])
def test_a_budget_with_nothing_left_admits_no_call(budget):
    with pytest.raises(RunStoppedError), budget.reserve(Usage()):
        pass


def test_stopping_ends_a_pause_and_keeps_the_first_reason():
    budget = Budget(1)
    with ThreadPoolExecutor() as pool:
        pause = pool.submit(budget.wait, 120)
        budget.stop("first")
        budget.stop("second")
        assert str(pause.exception(60)) == "first"


def test_prices_go_by_the_undated_id_and_the_length_of_each_prompt():
    assert cost_of("claude-haiku-4-5-20251001", 1_000_000, 1_000_000) == 6
    assert cost_of("claude-haiku-5-5", 200_000, 0) == pytest.approx(0.1)
    assert cost_of("claude-haiku-5-5", 200_000, 0, calls=2) == pytest.approx(0.02)
    assert cost_of("claude-haiku-4-50", 1, 1) is None
