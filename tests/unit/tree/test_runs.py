"""The array shortcuts, against plain Python."""

import math
from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest
from numpy.testing import assert_array_equal

from namulab.base.runs import Runs
from namulab.search.lanes import sums_by_class
from namulab.search.sorting import HAS_SIMD, sorted_within
from namulab.tree import NEW_LEVEL, POLICIES, fit_tree, route
from tests.support.random_tables import random_settings, random_table


def pieces(items, sizes):
    return [list(items[a:b]) for a, b in pairwise([0, *np.cumsum(sizes)])]


@pytest.mark.parametrize("longest", [2, 5, 200])
def test_runs_spread_number_and_add_up(longest):
    rng = np.random.default_rng(longest)
    sizes = rng.integers(1, longest + 1, 400).astype(np.intp)
    runs, by_run = Runs(sizes), rng.integers(0, 999, 400)
    assert runs.are_short == (longest < 200)
    pairs = list(zip(by_run.tolist(), sizes.tolist(), strict=True))
    assert runs.spread(by_run).tolist() == [value for value, size in pairs for _ in range(size)]
    assert runs.ranges(by_run).tolist() == [value + k for value, size in pairs for k in range(size)]
    # The running sum of these wraps round, though no run's own does.
    items = rng.integers(2**53, 2**54, runs.count, np.int64)
    assert runs.total(items).tolist() == list(map(sum, pieces(items.tolist(), sizes)))


@pytest.mark.parametrize(("key_bits", "longest"), [(3, 5), (16, 2000), (16, 20_000), (20, 20_000)])
@pytest.mark.parametrize("has_simd", {False, HAS_SIMD})
def test_each_run_is_sorted_by_itself(key_bits, longest, has_simd, monkeypatch):
    monkeypatch.setattr("namulab.search.sorting.HAS_SIMD", has_simd)
    rng = np.random.default_rng(key_bits)
    sizes = rng.integers(1, longest, 40 if longest < 5000 else 5).astype(np.intp)
    keys = rng.integers(0, 2**key_bits, sizes.sum()).astype(np.uint32)
    items = np.concatenate([np.arange(size) for size in sizes])
    found = sorted_within(Runs(sizes), keys, items, key_bits, longest.bit_length())
    given = pieces(list(zip(keys.tolist(), items.tolist(), strict=True)), sizes)
    assert list(zip(*(each.tolist() for each in found), strict=True)) == [
        pair for run in given for pair in sorted(run)
    ]


@pytest.mark.parametrize("n_classes", [2, 3, 7])
@pytest.mark.parametrize("heaviest", [1, 1000, 2**45])
def test_classes_that_share_a_word_do_not_spill_into_each_other(n_classes, heaviest):
    y = np.array([0] * 8 + [n_classes - 1] * 8 + [k % n_classes for k in range(8)])
    weights = np.full(24, heaviest, np.int64)
    found = sums_by_class(Runs(np.array([8, 8, 8])).total, y, weights, n_classes, 8 * heaviest)
    assert found.T.tolist() == [
        [run.count(k) * heaviest for k in range(n_classes)] for run in pieces(y.tolist(), [8] * 3)
    ]


@pytest.mark.parametrize("policy", sorted(set(POLICIES) - {"error"}))
def test_the_quick_way_down_ends_where_the_long_way_does(policy, monkeypatch):
    for seed in range(25):
        data, rng = random_table(seed), np.random.default_rng(seed)
        tree = fit_tree(data, random_settings(seed, data, missing=policy))
        X = rng.permuted(np.tile(data.X, (3, 1)), axis=0)
        X[rng.random(X.shape) < 0.1] = np.nan
        X[(rng.random(X.shape) < 0.1) & (np.array(data.n_levels) > 0)] = NEW_LEVEL
        quick = route(tree, X)
        with monkeypatch.context() as patch:
            patch.setattr("namulab.nodes.comparisons._MOST_SLOTS_A_NODE", -math.inf)
            for found, expected in zip(quick, route(replace(tree), X), strict=True):
                assert_array_equal(found, expected)
