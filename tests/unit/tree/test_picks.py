"""Splits chosen by hand."""

import math

import pytest

from namulab.tree import Dataset, LeafReason, Pick, Settings, fit_tree, limit_depth, limit_leaves

NAN = float("nan")
X = [[1, 0], [2, 1], [3, 2], [4, 0], [5, 1], [6, 2], [NAN, NAN]]
DATA = Dataset(X, [0, 0, 0, 1, 1, 1, 0], 2, (0, 3))


def test_cart_finishes_below_a_pick():
    tree = fit_tree(DATA, picks=[Pick("", 0, 1.5)])
    assert tree.threshold[~tree.is_leaf].tolist() == [1.5, 3.5]
    assert tree.picked.tolist() == [True, False, False, False, False]


@pytest.mark.parametrize(
    ("policy", "gaps_left", "left_rows"),
    [
        ("learned", None, 3),  # The gap's label is the left's, so it gains more there.
        ("learned", False, 2),
        ("impute", True, 2),  # The median, 3.5, goes right whatever is asked.
        ("category", True, 2),
        ("surrogate", True, 2),  # The right is heavier.
    ],
)
def test_a_picks_gaps_follow_the_policy(policy, gaps_left, left_rows):
    tree = fit_tree(DATA, Settings(missing=policy), [Pick("", 0, 2.5, gaps_left=gaps_left)])
    assert tree.n_node_samples[1] == left_rows


@pytest.mark.parametrize("policy", ["learned", "impute", "category", "surrogate"])
@pytest.mark.parametrize("feature", [0, 1])
def test_is_missing_can_be_picked(policy, feature):
    tree = fit_tree(DATA, Settings(max_depth=0, missing=policy), [Pick("", feature, math.inf)])
    assert tree.n_node_samples.tolist() == [7, 6, 1]


def test_picks_override_limits_and_survive_views():
    picks = [Pick("", 1, left_levels=(0, 2), gaps_left=True), Pick("R", 0, 3), Pick("LL", 0, 2)]
    grown = fit_tree(DATA, picks=picks)
    limited = [
        fit_tree(DATA, s, picks) for s in (Settings(max_depth=1), Settings(max_leaf_nodes=2))
    ]
    for tree in (*limited, limit_depth(grown, 1), limit_leaves(grown, 2)):
        assert tree.question(0).levels == ((0, 2), (1,))
        assert tree.n_node_samples.tolist() == [7, 5, 2, 1, 1]


def test_a_pick_with_an_empty_side_is_passed_over():
    tree = fit_tree(DATA, Settings(max_depth=0), [Pick("", 0, 99)])
    assert tree.leaf_reason.tolist() == [LeafReason.MAX_DEPTH]


@pytest.mark.parametrize("path", ["l", "X", "LL"])
def test_a_path_that_leads_nowhere_names_no_node(path):
    stump = fit_tree(Dataset([[1], [2]], [0, 1], 2))
    assert (stump.node_at("R"), stump.node_at(path)) == (2, None)
