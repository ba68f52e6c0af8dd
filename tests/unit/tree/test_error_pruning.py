"""Pruning by errors, against books' figures and a plain recursion."""

from itertools import pairwise

import numpy as np
import pytest

from namulab.tree import C45Settings, Dataset, ID3Settings, Settings, fit_tree, route
from namulab.tree.error_pruning import (
    Pruning,
    Ruling,
    error_based,
    estimated_errors,
    pessimistic,
    reduced_error,
)
from tests.support.j48 import random_case
from tests.support.random_tables import random_table


def slowly_pruned(tree, cost_as_leaf, node=0):
    """The cost of a node's branch once pruned, and its leaves."""
    below = [slowly_pruned(tree, cost_as_leaf, child) for child in tree.children(node)]
    cost = sum(each for each, _ in below)
    if not below or cost_as_leaf(node) <= cost * (1 + 1e-10):
        return cost_as_leaf(node), [node]
    return cost, [leaf for _, leaves in below for leaf in leaves]


def leaves_after(tree, data, decisions):
    pruned, numbers = Pruning(tree, data, decisions).after()
    return numbers[pruned.is_leaf].tolist()


@pytest.mark.parametrize("settings", [Settings(), ID3Settings(missing="fractional")])
def test_reduced_error_and_pessimistic_pruning_agree_with_a_recursion(settings):
    for seed in range(40):
        data = random_table(seed)
        if not data.n_classes and isinstance(settings, ID3Settings):
            continue
        growing, aside = (data.take(np.arange(start, len(data.y), 2)) for start in (0, 1))
        tree = fit_tree(growing, settings)
        routes = route(tree, aside.X)

        def errors(node, tree=tree, routes=routes, aside=aside):
            rows, shares = routes.through(tree, node)
            off = aside.y[rows] - tree.prediction[node]
            weights = shares * (1 if aside.weights is None else aside.weights[rows])
            return weights @ (off != 0 if tree.n_classes else off**2)

        def penalised(node, tree=tree):
            return sum(sorted(tree.outcome[node])[:-1]) + 0.5

        assert (
            leaves_after(tree, growing, reduced_error(tree, aside))
            == slowly_pruned(tree, errors)[1]
        )
        if data.n_classes:
            assert (
                leaves_after(tree, growing, pessimistic(tree)) == slowly_pruned(tree, penalised)[1]
            )


def test_a_pessimistic_decision_by_hand():
    # 20 : 10 parts into 8 : 4, 3 : 4, 4 : 1 and 5 : 1. One leaf costs 10 + ½, and four 9 + 4 × ½.
    counts = np.array([8, 4, 3, 4, 4, 1, 5, 1])
    level, y = np.divmod(np.arange(8).repeat(counts), 2)
    decisions = pessimistic(fit_tree(Dataset(np.c_[level], y, 2, (4,)), ID3Settings()))
    assert [*decisions.as_leaf, *decisions.as_branch, *decisions.verdict] == [
        10.5,
        11,
        Ruling.LEAF,
    ]


def test_pure_leaves_have_quinlans_error_rates():
    sizes = np.array([6.0, 9, 1])
    assert estimated_errors(sizes, 0 * sizes, 0.25) / sizes == pytest.approx(
        [0.206, 0.143, 0.75], abs=5e-4
    )
    assert estimated_errors(np.zeros(1), np.zeros(1), 0.25) == 0


@pytest.mark.parametrize("settings", [C45Settings(prune=False), Settings(missing="surrogate")])
def test_each_error_based_decision_describes_the_trees_before_and_after_it(settings):
    def estimate(tree, node):
        counts = tree.outcome[node : tree.subtree_end[node]][
            tree.is_leaf[node : tree.subtree_end[node]]
        ]
        return estimated_errors(counts.sum(1), counts.sum(1) - counts.max(1), 0.25).sum()

    raised = 0
    for seed in range(24):
        data = random_case(seed)[0]
        data = data.take(np.arange(min(len(data.y), 80)))
        grown = fit_tree(data, settings)
        decisions = error_based(grown, data)
        trees = [Pruning(grown, data, decisions).after(n) for n in range(len(decisions.node) + 1)]
        for step, (before, after) in enumerate(pairwise(trees)):
            was, now = (
                estimate(t, list(old).index(decisions.node[step])) for t, old in (before, after)
            )
            outcomes = decisions.as_branch, decisions.as_leaf, decisions.as_raised
            assert was == pytest.approx(decisions.as_branch[step])
            assert now == pytest.approx(outcomes[decisions.verdict[step]][step])
        raised += np.count_nonzero(decisions.verdict == Ruling.RAISE)
    assert raised
