import random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from benchmarks.simulations import called_different, interval_coverage, on_standard
from membench_plugin.scoring import statistics

scores = st.lists(st.integers(0, 3), min_size=2, max_size=40)


@pytest.mark.parametrize("freedom", [1, 2, 3, 4, 9, 31, 500])
@pytest.mark.parametrize("probability", [0.8, 0.975, 0.9995])
def test_t_quantiles_agree_with_scipy(probability, freedom):
    assert statistics.t_quantile(probability, freedom) == pytest.approx(stats.t.ppf(probability, freedom), rel=1e-6)


@given(st.integers(1, 200).flatmap(lambda count: st.tuples(st.integers(0, count), st.just(count))))
def test_wilson_agrees_with_scipy(counts):
    expected = stats.binomtest(*counts).proportion_ci(method="wilson")
    assert statistics.wilson(counts[0] / counts[1], counts[1]) == pytest.approx(tuple(expected), abs=1e-9)


@given(st.lists(st.integers(-3, 3), min_size=2, max_size=9))
def test_sign_flips_agree_with_scipy(differences):
    expected = stats.permutation_test((np.array(differences),), np.sum, permutation_type="samples", n_resamples=np.inf)
    assert statistics.sign_flip_p([[value] for value in differences]) == pytest.approx(expected.pvalue)


@given(st.lists(st.floats(-1, 1).map(lambda value: round(value, 4)), min_size=2, max_size=7))
def test_sign_flips_of_uneven_values_agree_with_scipy(differences):
    whole = np.array([round(value * 10_000) for value in differences])
    expected = stats.permutation_test((whole,), np.sum, permutation_type="samples", n_resamples=np.inf)
    assert statistics.sign_flip_p([[value] for value in differences]) == pytest.approx(expected.pvalue)


@given(scores.filter(lambda values: len(set(values)) > 1))
def test_one_pair_between_histories_is_the_plain_t_test(values):
    (error,) = statistics.between_histories([[[value - 1] for value in values]], 1)
    assert error.p(np.mean(values) - 1) == pytest.approx(stats.ttest_1samp(values, 1).pvalue, abs=1e-9)


@given(st.lists(st.integers(-1, 1), min_size=2, max_size=40))
def test_the_interval_of_a_net_score_holds_it(values):
    low, high = statistics.mean_interval([[value] for value in values], 1, -1)
    assert -1 <= low <= np.mean(values) + 1e-12 <= high + 2e-12 <= 1 + 2e-12
    assert high - low > 0


@pytest.mark.parametrize("jitter", [0, 1e-5])
def test_exact_and_sampled_flips_agree_with_the_sign_test(jitter):
    generator = random.Random(0)
    differences = [[sign + generator.uniform(0, jitter) * -sign * (sign > 0)] for sign in [1] * 22 + [-1] * 10]
    found = statistics.sign_flip_p(differences)
    assert found == pytest.approx(stats.binomtest(22, 32).pvalue, abs=0.004 if jitter else 1e-12)


@given(scores)
def test_single_probes_give_the_plain_standard_error(values):
    assert statistics.standard_error([[value] for value in values]) == pytest.approx(stats.sem(values), abs=1e-12)


@given(scores)
def test_copies_of_a_probe_add_no_certainty(values):
    single, copied = [[value] for value in values], [[value] * 7 for value in values]
    assert statistics.mean_interval(copied, 3) == pytest.approx(statistics.mean_interval(single, 3))
    assert statistics.sign_flip_p(copied) == statistics.sign_flip_p(single)


@given(scores)
def test_an_interval_holds_its_mean_and_always_has_width(values):
    low, high = statistics.mean_interval([[value] for value in values], 3)
    assert 0 <= low <= sum(values) / len(values) + 1e-12 <= high + 2e-12 <= 3 + 2e-12
    assert high - low > 0


def test_holm():
    assert statistics.holm([0.01, 0.04, 0.03, 0.5]) == pytest.approx([0.04, 0.09, 0.09, 0.5])


@pytest.mark.parametrize("pairs", [1, 3, 15])
def test_too_few_clusters_can_show_no_gap(pairs):
    needed = statistics.clusters_needed(pairs)
    assert statistics.sign_flip_p([[3]] * needed) * pairs < 0.05 <= statistics.sign_flip_p([[3]] * (needed - 1)) * pairs
    assert statistics.detectable_gap(needed - 1, needed - 1, [statistics.StandardError(0, 9)], pairs, 3, 3) is None


@pytest.mark.parametrize("world", [{}, {"systems": 4}, {"probes": 5}, {"binary": True}])
def test_equal_systems_are_rarely_called_different(world):
    # 5%, and two standard errors of a simulation of this size.
    assert called_different(random.Random(1), gap=0, runs=200, **world) <= 0.08


def test_a_gap_of_one_point_on_32_scenarios_is_found():
    assert called_different(random.Random(2), gap=1, runs=150) >= 0.8


@pytest.mark.parametrize("probes", [1, 5])
def test_intervals_cover_the_true_mean(probes):
    assert interval_coverage(random.Random(3), runs=600, probes=probes) >= 0.93


def test_among_six_systems_on_standard_a_gap_of_20_points_is_mostly_found():
    """In 72% of 2,000 runs. The bound leaves room for the luck of so few."""
    assert on_standard(random.Random(4), gap=0.2, runs=120) >= 0.6


@pytest.mark.parametrize("suit", [0, 0.15])
def test_equal_systems_on_standard_are_rarely_called_different_however_the_histories_suit_them(suit):
    assert on_standard(random.Random(5), gap=0, runs=120, suit=suit) <= 0.05
