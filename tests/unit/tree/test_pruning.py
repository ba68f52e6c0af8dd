"""The pruning path against every subtree, and views against growing again."""

from dataclasses import replace

import numpy as np
import pytest

from namulab.model.stored_tree import tree_to_dict
from namulab.tree import (
    Dataset,
    LeafReason,
    Settings,
    fit_tree,
    limit_depth,
    limit_leaves,
    link_strengths,
    prune,
    pruning_path,
)
from tests.support.brute_force import BruteForce
from tests.support.random_tables import random_settings, random_table

POLICIES = ["learned", "impute", "category", "surrogate"]


def all_subtrees(tree):
    """(leaves, risk) of every pruning of each node's subtree, the whole subtree last."""
    options = {}
    for node in reversed(range(tree.node_count)):
        share = tree.weighted_n_node_samples[node] / tree.weighted_n_node_samples[0]
        options[node] = [(1, share * tree.impurity[node])]
        if not tree.is_leaf[node]:
            left, right = options[tree.children_left[node]], options[tree.children_right[node]]
            options[node] += [(a + b, r + s) for a, r in left for b, s in right]
    return options


def small_tree(seed):
    data = random_table(seed)
    return fit_tree(data, Settings(max_depth=4, missing=POLICIES[seed % 4]))


def test_each_listed_subtree_is_the_cheapest_of_all_over_its_interval():
    for seed in range(120):
        tree = small_tree(seed)
        path, subtrees = pruning_path(tree), all_subtrees(tree)[0]
        assert path.alphas[0] == 0
        assert (np.diff(path.alphas) > 0).all()
        assert path.n_leaves[[0, -1]].tolist() == [tree.n_leaves, 1]
        ends = [*path.alphas[1:], path.alphas[-1] + 1]
        for start, end, risk, leaves in zip(path.alphas, ends, *path[1:3], strict=True):
            pruned = prune(tree, start)
            assert (pruned.n_leaves, pruned.risk[pruned.is_leaf].sum()) == pytest.approx(
                (leaves, risk)
            )
            for alpha in (start, (start + end) / 2, end):
                cheapest = min(r + alpha * n for n, r in subtrees)
                assert risk + alpha * leaves == pytest.approx(cheapest, abs=1e-12)


def test_link_strengths_follow_their_definition():
    for seed in range(30):
        tree = small_tree(seed)
        links, subtrees = link_strengths(tree), all_subtrees(tree)
        for node in np.flatnonzero(~tree.is_leaf):
            (_, alone), (leaves, risk) = subtrees[node][0], subtrees[node][-1]
            assert (links.n_leaves[node], links.subtree_risk[node]) == pytest.approx((leaves, risk))
            assert links.alpha_eff[node] == pytest.approx((alone - risk) / (leaves - 1), abs=1e-12)


def test_links_of_no_strength_stay_at_zero_and_fall_at_any_alpha_above():
    tree = fit_tree(Dataset([[1], [1], [2], [2]], [0.1, 0.7, 0.7, 0.1]))
    assert [prune(tree, alpha).n_leaves for alpha in (0, 1e-300)] == [2, 1]
    assert prune(tree, 1).leaf_reason.tolist() == [LeafReason.PRUNED]


@pytest.mark.parametrize("policy", POLICIES)
def test_a_shallower_view_is_the_tree_grown_to_that_depth(policy):
    for seed in range(25):
        data = random_table(seed)
        settings = random_settings(seed, data, missing=policy, max_depth=None)
        view = limit_depth(fit_tree(data, settings), seed % 4)
        assert tree_to_dict(view) == tree_to_dict(
            fit_tree(data, replace(settings, max_depth=seed % 4))
        )


def best_first_paths(oracle, budget):
    """The leaves' paths after expanding the greatest decrease, the oldest first, one at a time."""
    leaves = {"": oracle.rows}
    while len(leaves) < budget:
        options = []
        for path, rows in leaves.items():
            if not isinstance(cut := oracle.decide(rows, len(path)), str):
                left, right = oracle.children(rows, cut)
                decrease = oracle.loss(rows) - oracle.loss(left) - oracle.loss(right)
                options.append((round(decrease, 9), path, left, right))
        if not options:
            break
        _, path, leaves[path + "L"], leaves[path + "R"] = max(options, key=lambda option: option[0])
        del leaves[path]
    return set(leaves)


def test_a_leaf_budget_expands_the_greatest_decrease_first():
    for seed in range(60):
        data, budget = random_table(seed), 2 + seed % 7
        settings = Settings(missing=POLICIES[seed % 4])
        expected = best_first_paths(BruteForce(data, settings), budget)
        grown = fit_tree(data, replace(settings, max_leaf_nodes=budget))
        for tree in (grown, limit_leaves(fit_tree(data, settings), budget)):
            assert {tree.path_to(leaf) for leaf in np.flatnonzero(tree.is_leaf)} == expected
