"""χ² and F tests against SciPy, and Bonferroni factors against counting."""

import math
from itertools import product

import numpy as np
import pytest

from namulab.base.tails import log_chi_square_tail, log_f_tail
from namulab.nodes.significance import bonferroni, chi_square_test, f_test


@pytest.fixture
def stats():
    return pytest.importorskip("scipy.stats")


def test_chi_square_tails_are_scipys(stats):
    df, ratio = np.meshgrid([1, 2, 3, 4, 9, 50, 999], [1e-9, 0.01, 0.5, 1, 1.2, 2, 3])
    statistic, df = (df * ratio).ravel(), df.ravel()
    expected = stats.chi2.logsf(statistic, df)
    assert log_chi_square_tail(statistic, df) == pytest.approx(expected, rel=1e-10, abs=1e-11)
    far = np.array([1200.0, 1249, 1251, 1300, 1e5, 1e9])
    expected = stats.norm.logsf(np.sqrt(far)) + math.log(2)
    assert log_chi_square_tail(far, np.ones(6, int)) == pytest.approx(expected, rel=1e-13)


def test_f_tails_are_scipys(stats):
    grid = np.meshgrid([1e-9, 0.3, 1, 2.9, 3.1, 40], [1.0, 2, 9], [0.5, 1, 2, 7.5, 100, 1e4, 1e6])
    arrays = [axis.ravel() for axis in grid]
    assert log_f_tail(*arrays) == pytest.approx(stats.f.logsf(*arrays), rel=1e-8, abs=1e-9)


def test_tails_go_on_where_p_underflows():
    # With two degrees of freedom, p is e^(−x/2) and (1 + 2F/n)^(−n/2).
    assert log_chi_square_tail(np.array([1e6]), np.array([2])) == pytest.approx([-5e5])
    assert log_f_tail(*np.array([[5e4], [2], [1e5]])) == pytest.approx([-5e4 * math.log(2)])


def test_chi_square_tests_are_scipys_over_the_groups_and_classes_present(stats):
    tables = np.random.default_rng(0).integers(1, 30, (50, 3, 4)).astype(float)
    tests = chi_square_test(np.pad(tables, [(0, 0), (1, 0), (0, 1)]))
    for table, statistic, df, _, log_p in zip(tables, *tests, strict=True):
        expected = stats.chi2_contingency(table, correction=False)
        assert (statistic, math.exp(log_p), df) == pytest.approx(expected[:3])


def moments_of(*groups):
    return np.array([[[len(y), sum(y), sum(np.square(y))] for y in groups]], float)


def test_f_tests_are_scipys(stats):
    rng = np.random.default_rng(0)
    for _ in range(30):
        groups = [rng.normal(size=rng.integers(2, 20)) for _ in range(rng.integers(2, 5))]
        test = f_test(moments_of(*groups, []))
        assert (*test.statistic, *np.exp(test.log_p)) == pytest.approx(stats.f_oneway(*groups)[:2])


def test_tests_without_spread_or_freedom():
    assert chi_square_test(np.array([[[3.0, 0], [5, 0]]])).log_p == 0
    assert f_test(moments_of([0.1] * 3, [0.1] * 7)).log_p == 0
    assert f_test(moments_of([1], [2])).log_p == 0
    assert f_test(moments_of([0.1] * 3, [0.7] * 7)).log_p == -np.inf


@pytest.mark.parametrize(("is_ordered", "has_gaps"), [(False, False), (True, False), (True, True)])
def test_a_bonferroni_factor_counts_the_possible_groupings(is_ordered, has_gaps):
    for c in range(2, 6):
        groupings = {
            frozenset(frozenset(i for i in range(c) if groups[i] == g) for g in groups)
            for groups in product(range(c), repeat=c)
            if not is_ordered or list(groups[has_gaps:]) == sorted(groups[has_gaps:])
        }
        for r in range(1, c + 1):
            assert bonferroni(c, r, is_ordered, has_gaps) == sum(len(g) == r for g in groupings)
