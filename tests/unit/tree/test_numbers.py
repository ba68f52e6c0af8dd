"""Arithmetic that must hold at any scale, and on the browser's 32-bit integers."""

from dataclasses import replace

import numpy as np
import pytest

from namulab.base import seeded
from namulab.explain.candidate_table import candidate_table
from namulab.model.stored_tree import tree_from_dict, tree_to_dict
from namulab.search.sorting import HAS_SIMD, sorted_values
from namulab.tree import (
    Dataset,
    Settings,
    fit_tree,
    midpoints,
    node_impurity,
    pruning_path,
    route,
    variance,
)
from tests.support.brute_force import decimal_midpoint
from tests.support.fixtures import WORKED
from tests.support.random_tables import random_table


@pytest.mark.parametrize("criterion", ["gini", "entropy"])
def test_the_worked_impurities_and_splits(criterion):
    for example in WORKED["impurities"]:
        assert node_impurity(example["counts"], criterion) == pytest.approx(example[criterion])
    for example in WORKED["splits"]:
        counts = np.array([example["left"], example["right"]])
        side, label = (index.ravel().repeat(counts.ravel()) for index in np.indices(counts.shape))
        data = Dataset(side[:, None], label, counts.shape[1])
        (gain,) = candidate_table(data, 0, Settings(criterion)).gain
        assert gain == pytest.approx(example[criterion]["gain"])
    assert not np.signbit(node_impurity([4, 0], criterion))


def test_the_worked_variance_at_any_offset():
    example = WORKED["six-points"]
    assert variance(np.add(example["y"], 1e12)) == pytest.approx(example["variance"])


@pytest.mark.parametrize("places", [-3, 0, 1, 3, 9, 14, 20])
def test_thresholds_are_midpoints_of_decimal_spellings(places):
    rng = np.random.default_rng(0)
    digits = rng.integers(-(10**5), 10**5, 1500) * 10.0 ** rng.integers(0, 7, 1500)
    rising = np.unique([float(f"{number:.0f}e{-places}") for number in digits])
    expected = list(map(decimal_midpoint, rising[:-1].tolist(), rising[1:].tolist()))
    assert midpoints(rising[:-1], rising[1:]).tolist() == expected


def test_a_threshold_parts_any_two_numbers():
    rng = np.random.default_rng(0)
    spread = rng.normal(size=1500) * 10.0 ** rng.integers(-300, 300, 1500)
    edges = [0, 5e-324, 1.7e308, 1.6e308, *2.0 ** np.arange(-30, 60), *10.0 ** np.arange(-8, 17)]
    rising = np.unique(
        [*spread, *rng.normal(size=999), *edges, *np.nextafter(edges, 0), *np.negative(edges)]
    )
    found = midpoints(rising[:-1], rising[1:])
    assert ((rising[:-1] <= found) & (found < rising[1:])).all()
    expected = list(map(decimal_midpoint, rising[:-1].tolist(), rising[1:].tolist()))
    assert found.tolist() == pytest.approx(expected, rel=1e-15, abs=1e-323)


def shape(tree):
    return [repr(tree.question(node)) for node in range(tree.node_count)]


@pytest.mark.parametrize("factor", [1e-140, 0.1, 7e100])
def test_scaling_the_weights_or_the_target_keeps_the_shape(factor):
    for seed in range(40):
        data = random_table(seed)
        weights = np.ones(len(data.y)) if data.weights is None else data.weights
        expected = shape(fit_tree(data))
        assert shape(fit_tree(replace(data, weights=weights * factor))) == expected
        if not data.n_classes:
            assert shape(fit_tree(replace(data, y=data.y * factor))) == expected


def test_shifting_the_target_keeps_the_shape():
    for seed in range(40):
        data = random_table(seed)
        data = replace(data, y=np.rint(data.y * 10), n_classes=0)
        assert shape(fit_tree(replace(data, y=data.y + 2.0**50))) == shape(fit_tree(data))


def test_a_childs_variance_survives_a_huge_gap_between_the_children():
    table = candidate_table(Dataset([[1], [2], [3], [4]], [0, 1, 1e12, 1e12 + 1]), 0)
    assert (table.left.impurity[1], table.right.impurity[1], table.child_impurity[1]) == (0.25,) * 3


def test_five_thousand_alternating_labels_make_a_tree_4999_deep():
    X, y = np.arange(5000.0)[:, None], np.arange(5000) % 2
    tree = tree_from_dict(tree_to_dict(fit_tree(Dataset(X, y, 2))))
    assert (tree.max_depth, tree.n_leaves) == (4999, 5000)
    assert (tree.prediction[route(tree, X).node] == y).all()
    assert pruning_path(tree).n_leaves[-1] == 1


@pytest.mark.parametrize("criterion", ["gini", "entropy", "squared_error"])
@pytest.mark.parametrize(("step", "n_levels"), [(1, 0), (10_000, 0), (10_000, 10), (1, 100_000)])
def test_a_node_of_100_000_rows(criterion, step, n_levels):
    row = np.arange(100_000)
    classes = 0 if criterion == "squared_error" else 2
    data = Dataset((row // step)[:, None], row >= 60_000, classes, (n_levels,))
    tree = fit_tree(data, Settings(criterion))
    assert tree.n_node_samples.tolist() == [100_000, 60_000, 40_000]
    expected = {"gini": 0.48, "entropy": 0.9709505945, "squared_error": 0.24}[criterion]
    table = candidate_table(data, 0, Settings(criterion))
    assert (tree.gain[0], table.gain[table.best]) == pytest.approx((expected, expected))


def test_a_rare_value_in_a_long_column_of_few_values_is_found():
    x = np.arange(5000.0) % 2
    x[4321] = 0.25
    tree = fit_tree(Dataset(x[:, None], x == 0.25, 2))
    assert sorted(tree.threshold[~tree.is_leaf]) == [0.125, 0.625]


@pytest.mark.parametrize("has_simd", sorted({False, HAS_SIMD}))
def test_long_columns_are_sorted_whatever_their_signs_and_however_close(has_simd, monkeypatch):
    monkeypatch.setattr("namulab.search.sorting.HAS_SIMD", has_simd)
    rng = np.random.default_rng(0)
    noise = rng.normal(size=6000)
    edges = rng.choice([-0.0, 0.0, 5e-324, -5e-324, np.inf, -1e308], 6000)
    values = np.stack(
        [noise, 1 + noise * 1e-13, noise * 10.0 ** rng.integers(-300, 300, 6000), edges]
    )
    rising, order = sorted_values(values)
    assert np.array_equal(rising, np.sort(values))
    assert np.array_equal(np.take_along_axis(values, order, 1), rising)


def test_seeded_draws_are_splitmix64():
    # The generator's published first outputs for seed 0.
    outputs = [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4, 0x06C45D188009454F]
    assert seeded.uniform(3, 0).tolist() == [(bits >> 11) / 2**53 for bits in outputs]


def test_random_state_shuffles_which_tied_column_wins():
    data = Dataset([[1, 1, 1], [2, 2, 2]], [0, 1], 2)
    assert fit_tree(data).feature[0] == 0
    assert {fit_tree(data, Settings(random_state=seed)).feature[0] for seed in range(20)} == {
        0,
        1,
        2,
    }
