from dataclasses import replace

import numpy as np
import pytest

from namulab.model.stored_tree import tree_to_dict
from namulab.study.stability import averaging, by_root, resample, resampled_trees
from namulab.tree import POLICIES, Dataset, Settings, fit_tree
from tests.support.study import case, messy_table


def stump(X, y, n_classes=0):
    return fit_tree(Dataset(np.array(X, float), np.array(y), n_classes), Settings(max_depth=1))


def test_a_resample_has_as_many_rows_and_about_63_percent_of_them():
    rows = resample(messy_table(0, 0, 4000, weighted=False), 0, 0)
    assert len(rows) == 4000
    assert len(set(rows)) / 4000 == pytest.approx(1 - 1 / np.e, abs=0.02)


def test_groups_are_drawn_whole_and_weightless_rows_never():
    data, groups = messy_table(0, 0), np.arange(90) // 9
    copies = np.bincount(resample(data, 0, 0, groups), minlength=90)
    assert not copies[data.weights == 0].any()
    by_group = [set(copies[(groups == group) & (data.weights > 0)]) for group in range(10)]
    assert all(len(counts) == 1 for counts in by_group)
    assert sum(counts.pop() for counts in by_group) == 10


@pytest.mark.parametrize("policy", POLICIES)
def test_resampled_trees_differ_and_the_seed_repeats_them(policy):
    data, settings = case(policy, 2)
    settings = replace(settings, max_depth=2)
    first, again = ([tree_to_dict(t) for t in resampled_trees(data, settings, 3)] for _ in range(2))
    assert first == again
    assert first[0] != first[1] != first[2]


def test_roots_are_counted_by_column_commonest_first():
    first, second = stump([[0, 5], [1, 5]], [0, 1.0]), stump([[5, 0], [5, 1]], [0, 1.0])
    roots = by_root([first, second, stump([[0, 0]], [1.0]), second])
    assert [(root, len(trees)) for root, trees in roots.items()] == [(1, 2), (0, 1), (None, 1)]


def test_averaging_numbers_by_hand():
    trees = [stump([[0], [1]], [0.0, 10]), stump([[0], [1]], [4.0, 20])]
    found = averaging(trees, Dataset(np.array([[0.0], [1]]), np.array([2.0, 14])), "mae")
    assert (found.each.tolist(), found.typical, found.together) == ([3, 4], 3.5, 0.5)
    assert (found.lowest, found.highest) == (3, 4)


def test_averaging_classes_takes_the_mean_share_not_the_vote():
    unsure, sure = stump([[0]] * 5, [0, 0, 0, 1, 1], 2), stump([[0]], [1], 2)
    found = averaging(
        [unsure, unsure, sure], Dataset(np.zeros((1, 1)), np.array([1]), 2), "accuracy"
    )
    assert (found.each.tolist(), found.together) == ([0, 0, 1], 1)
