"""ID3 and CHAID against slow oracles, and what the many-way methods share."""

import json
from dataclasses import replace

import numpy as np
import pytest

from namulab.base.notices import InputError
from namulab.model.stored_tree import tree_from_dict, tree_to_dict
from namulab.tree import (
    C45Settings,
    CHAIDSettings,
    Dataset,
    GapReason,
    ID3Settings,
    LeafReason,
    Pick,
    fit_tree,
    route,
)
from tests.support import slow_methods
from tests.support.j48 import random_case
from tests.support.random_tables import random_table
from tests.support.tennis import TENNIS

METHODS = [ID3Settings, C45Settings, CHAIDSettings]


def assert_same(tree, outline, seed):
    ours = slow_methods.outline_of(tree)
    assert [node[:2] for node in ours] == [node[:2] for node in outline], seed
    assert [node[2] for node in ours] == pytest.approx([node[2] for node in outline]), seed


def assert_rows_are_routed_as_they_grew(tree, data):
    routes = route(tree, data.X)
    weights = routes.share * (1 if data.weights is None else data.weights[routes.row])
    arrived = np.bincount(routes.node, weights, tree.node_count)
    assert arrived == pytest.approx(tree.weighted_n_node_samples * tree.is_leaf)


@pytest.mark.parametrize("settings", [ID3Settings(), C45Settings()])
def test_play_tennis_gives_the_books_five_leaves(settings):
    tree = fit_tree(TENNIS, settings)
    outlook, humidity, wind, leaf = 0, 2, 3, -2
    assert tree.feature.tolist() == [outlook, humidity, leaf, leaf, leaf, wind, leaf, leaf]
    assert tree.gain[0] == pytest.approx(0.2467, abs=5e-5)
    assert route(tree, TENNIS.X).predictions(tree).tolist() == TENNIS.y.tolist()


@pytest.mark.parametrize("missing", ID3Settings.policies)
@pytest.mark.parametrize("criterion", ID3Settings.criteria)
def test_id3_agrees_with_the_oracle(criterion, missing):
    for seed in range(60):
        data = random_table(seed)
        if data.n_classes:
            tree = fit_tree(data, ID3Settings(criterion, missing=missing))
            assert_same(tree, slow_methods.id3(data, criterion, missing), seed)
            assert_rows_are_routed_as_they_grew(tree, data)


@pytest.mark.parametrize(
    ("x", "n_branches"),
    [([40, 48, 60, 72, 80, 90], 2), ([1, 2, 3, 1, 2, 3], 3), ([0.5, 1, 2, 0.5, 1, 2], 2)],
)
def test_id3_takes_only_a_few_whole_numbers_as_categories(x, n_branches):
    tree = fit_tree(Dataset(np.c_[x], [0, 0, 1, 0, 1, 1], 2), ID3Settings())
    assert tree.n_children[0] == n_branches


def test_a_level_without_rows_answers_as_its_parent():
    tree = fit_tree(Dataset([[0], [0], [2]], [1, 1, 0], 2, (3,)), ID3Settings())
    assert tree.n_node_samples.tolist() == [3, 2, 0, 1]
    assert route(tree, np.array([[1.0]])).mean(tree.answers)[0] == pytest.approx([1 / 3, 2 / 3])


def test_chaid_agrees_with_the_oracle():
    pytest.importorskip("scipy")
    splits = 0
    for seed in range(60):
        data = random_table(seed) if seed % 3 else random_case(seed)[0]
        limits = {
            "alpha_merge": [0.05, 0.3][seed % 2],
            "alpha_split": [0.05, 0.9, 1][seed % 3],
            "min_samples_leaf": [1, 1, 3, 6][seed % 4],
        }
        tree = fit_tree(data, CHAIDSettings(**limits))
        assert_same(tree, slow_methods.chaid(data, **limits), seed)
        assert_rows_are_routed_as_they_grew(tree, data)
        splits += tree.node_count - tree.n_leaves
    assert splits > 150


def test_chaid_merges_neighbours_and_may_leave_the_gaps_alone():
    x = np.repeat([1, 2, 3, 4, np.nan], 20)
    tree = fit_tree(Dataset(np.c_[x], np.repeat([0, 0, 1, 0, 2], 20), 3), CHAIDSettings())
    assert tree.question(0) == (0, 2.5, (), (3.5,))
    assert tree.n_node_samples.tolist() == [100, 40, 20, 20, 20]
    assert tree.splits.gap_reason[0] == GapReason.OWN_BRANCH


def test_chaid_tells_columns_apart_where_both_p_values_underflow():
    y = np.arange(20_000) % 2
    X = np.c_[y ^ (np.arange(20_000) < 2000), y ^ (np.arange(20_000) < 1000)]
    assert fit_tree(Dataset(X, y, 2), CHAIDSettings(max_depth=1)).feature[0] == 1


def test_chaid_finds_no_significant_column_in_play_tennis():
    assert fit_tree(TENNIS, CHAIDSettings()).leaf_reason.tolist() == [LeafReason.NOT_SIGNIFICANT]


@pytest.mark.parametrize("method", METHODS)
def test_a_column_of_a_thousand_levels(method):
    level = np.arange(5000) % 1000
    data = Dataset(np.c_[level], level % 7 < 3, 2, (1000,))
    tree = fit_tree(data, method())
    assert tree.n_leaves == (2 if method is CHAIDSettings else 1000)
    assert (route(tree, data.X).predictions(tree) == data.y).all()


@pytest.mark.parametrize(
    ("settings", "gaps", "code"),
    [
        (CHAIDSettings(), 0, "chaid_too_many_levels"),
        (C45Settings(), 4000, "too_many_branches"),
    ],
)
def test_too_many_levels_are_refused(settings, gaps, code):
    level = np.arange(12_000 + gaps) % 3000
    X = np.c_[np.where(np.arange(len(level)) < gaps, np.nan, level)]
    with pytest.raises(InputError) as refusal:
        fit_tree(Dataset(X, level % 2, 2, (3000,)), settings)
    assert refusal.value.code == code


@pytest.mark.parametrize(
    "settings", [ID3Settings(), C45Settings(prune=False), CHAIDSettings(alpha_merge=1)]
)
def test_a_pick_asks_its_column_whatever_the_limits(settings):
    # Temperature, then wind under its first branch. Temperature again parts nothing.
    picks = [Pick("", 1), Pick("L", 3), Pick("R", 1)]
    tree = fit_tree(TENNIS, replace(settings, max_depth=0), picks)
    assert tree.feature[tree.picked].tolist() == [1, 3]
    assert tree.n_leaves == 4


def test_a_pick_may_set_a_threshold():
    data = Dataset(np.c_[[40, 48, 60, 72, 80, 90]], [0, 0, 1, 1, 1, 0], 2)
    thresholds = [
        fit_tree(data, ID3Settings(), [Pick("", 0, t)]).threshold[0] for t in (None, 85, 99)
    ]
    assert thresholds == [54, 85, 54]


@pytest.mark.parametrize(
    ("make", "code"),
    [
        (lambda: C45Settings(confidence=0.7), "setting_probability"),
        (lambda: CHAIDSettings(alpha_merge=0), "setting_probability"),
        (lambda: ID3Settings(missing="surrogate"), "setting_choice"),
        (lambda: C45Settings(max_features=2), "setting_unknown"),
        (lambda: fit_tree(Dataset([[1], [2]], [0.5, 2]), ID3Settings()), "method_needs_classes"),
    ],
)
def test_what_a_method_cannot_do_is_refused(make, code):
    with pytest.raises(InputError) as refusal:
        make()
    assert refusal.value.code == code


@pytest.mark.parametrize("settings", [ID3Settings(), C45Settings(), CHAIDSettings(alpha_split=1)])
def test_a_stored_tree_answers_as_before(settings):
    for seed in range(25):
        data = random_case(seed)[0]
        tree = fit_tree(data, settings)
        stored = tree_from_dict(json.loads(json.dumps(tree_to_dict(tree))))
        before, after = (route(each, data.X).mean(each.answers) for each in (tree, stored))
        assert after == pytest.approx(before)
