"""Every node of many random trees, and every candidate, against brute force."""

import math
import sys
from dataclasses import replace

import numpy as np
import pytest

from namulab.ensemble.forest import bootstrap, draw_of
from namulab.explain.candidate_table import candidate_table, node_data
from namulab.search.forms import Shortcuts
from namulab.search.sorting import HAS_SIMD
from namulab.tree import (
    CRITERIA,
    SHARED,
    Dataset,
    Draw,
    Fitter,
    LeafReason,
    Settings,
    fit_tree,
    route,
)
from tests.support.brute_force import BruteForce
from tests.support.random_tables import random_settings, random_table

TABLES = {"learned": 500, "impute": 150, "category": 150, "surrogate": 200}
TABLES |= {"branch": 100, "fractional": 100}
BATCH = 50
# Pyodide is there to catch 32-bit faults, for which a sample of the tables will do.
BATCHES = [
    (policy, start)
    for policy, count in TABLES.items()
    for start in range(0, BATCH if sys.platform == "emscripten" else count, BATCH)
]


def same_threshold(a, b):
    return a == b or (math.isnan(a) and math.isnan(b))


def expected_gap_branch(oracle, rows, cut, children):
    larger = int(len(children[0]) <= len(children[1]))
    column = oracle.columns[cut.feature]
    has_gaps = any(column[row] is None for row in rows)
    if cut.threshold == math.inf:
        return 1
    if oracle.policy == "fractional":
        return SHARED
    if oracle.policy == "branch" and has_gaps:
        return 2
    if oracle.policy == "surrogate":
        return int(not oracle.heavier_left(cut))
    if oracle.policy == "impute":
        fill = oracle.fills[cut.feature]
        if not cut.levels:
            return int(fill > cut.threshold)
        return int(fill not in cut.levels) if any(column[row] == fill for row in rows) else larger
    if oracle.policy == "category" and not cut.levels:
        return 1
    return int(not cut.gaps_left) if has_gaps else larger


def shares_at(tree, routes, node, oracle):
    rows, shares = routes.through(tree, node)
    return {r: s for r, s in zip(rows.tolist(), shares.tolist(), strict=True) if r in oracle.rows}


def audit(data, settings):
    tree, oracle = fit_tree(data, settings), BruteForce(data, settings)
    routes = route(tree, data.X, training=True)
    waiting = [(0, oracle.shares, 0)]
    while waiting:
        node, shares, depth = waiting.pop()
        rows = oracle.enter(shares)
        assert shares_at(tree, routes, node, oracle) == pytest.approx(shares)
        assert (tree.n_node_samples[node], tree.depth[node]) == (len(rows), depth)
        assert tree.weighted_n_node_samples[node] == pytest.approx(oracle.weight(rows))
        assert tree.impurity[node] == pytest.approx(
            oracle.loss(rows) / oracle.weight(rows), abs=1e-12
        )
        assert tree.outcome[node].tolist() == pytest.approx(oracle.outcome(rows))
        cut = oracle.decide(rows, depth)
        assert LeafReason(tree.leaf_reason[node]).name == (cut if isinstance(cut, str) else "NONE")
        if isinstance(cut, str):
            continue
        question = tree.question(node)
        assert (question.feature, question.left_levels) == (cut.feature, cut.levels)
        assert same_threshold(question.threshold, cut.threshold)
        if settings.missing == "surrogate":
            found = [
                (s.question.feature, s.agreement, s.adjusted) for s in tree.surrogates_of(node)
            ]
            assert found == [
                pytest.approx((f, a, b)) for f, _, a, b in oracle.surrogates(rows, cut)
            ]
        children = oracle.children(rows, cut)
        assert tree.splits.gap_branch[node] == expected_gap_branch(oracle, rows, cut, children)
        waiting += [(*pair, depth + 1) for pair in zip(tree.children(node), children, strict=True)]


@pytest.fixture(autouse=True)
def count_small_tables_too(monkeypatch):
    """Brute force needs small tables, whose columns would otherwise all take one form."""
    monkeypatch.setattr("namulab.search.forms.FEWEST_ENTRIES_APART", 0)


@pytest.mark.parametrize(("policy", "start"), BATCHES)
def test_every_node_is_what_brute_force_gives(policy, start):
    for seed in range(start, start + BATCH):
        print("seed", seed)
        data = random_table(seed)
        audit(data, random_settings(seed, data, missing=policy))


@pytest.mark.parametrize("criterion", ["misclassification", "absolute_error", "poisson"])
@pytest.mark.parametrize("policy", TABLES)
def test_the_other_criteria_give_what_brute_force_gives(policy, criterion):
    for seed in range(4000, 4030):
        print("seed", seed)
        data = random_table(seed)
        if CRITERIA[criterion].has_classes == bool(data.n_classes):
            audit(data, random_settings(seed, data, missing=policy, criterion=criterion))


@pytest.mark.parametrize("seed", range(20))
def test_the_size_of_a_block_changes_nothing(seed, monkeypatch):
    for name in ("table.BLOCK", "entries.BLOCK", "segments.BLOCK", "cells._MOST_SUMS_AT_ONCE"):
        monkeypatch.setattr(f"namulab.search.{name}", 1)
    monkeypatch.setattr("namulab.search.sorting.HAS_SIMD", HAS_SIMD and seed % 2)
    data = random_table(1000 + seed)
    audit(data, random_settings(seed, data, missing=list(TABLES)[seed % len(TABLES)]))


@pytest.mark.parametrize("seed", range(21))
def test_binary_columns_that_join_dense_ones_give_what_brute_force_gives(seed, monkeypatch):
    monkeypatch.setattr("namulab.search.forms.FEWEST_ENTRIES_APART", math.inf)
    monkeypatch.setattr("namulab.search.forms._LEAST_DISTINCT_SHARE", 0)
    data = one_hot_table(seed)
    data = replace(data, X=data.X[:, :9], n_levels=())
    audit(data, random_settings(seed, data))


def one_hot_table(seed, rows=60):
    """Binary columns of every kind, whole numbers with holes, one with gaps, and whole weights."""
    rng = np.random.default_rng(seed)
    group, rare = rng.integers(0, 4, rows), rng.random(rows) < 0.2
    columns = [*(group == k for k in range(4)), rare, ~rare, 3 + 40 * rng.integers(0, 2, rows)]
    columns += [rng.choice([25, 33, 50], rows), rng.integers(0, 30, rows)]
    columns += [np.where(rng.random(rows) < 0.2, np.nan, rng.integers(0, rows, rows) / 4)]
    n_levels = [0] * len(columns) + [2, 2] + [3] * (seed % 5 == 0)
    columns += [rng.integers(0, levels, rows) for levels in n_levels[len(columns) :]]
    n_classes = [0, 2, 3, 5, 9, 0, 2][seed % 7]
    y = (group + rng.integers(0, 7, rows)) % (n_classes or 99)
    weights = [None, rng.integers(1, 4, rows), rng.lognormal(size=rows)][seed % 3]
    return Dataset(np.column_stack(columns), y, n_classes, tuple(n_levels), weights)


@pytest.mark.parametrize("policy", TABLES)
def test_binary_columns_give_what_brute_force_gives(policy, monkeypatch):
    monkeypatch.setattr("namulab.base.runs._FEWEST_SHORT_RUNS", 0)
    for seed in range(21):
        print("seed", seed)
        data = one_hot_table(seed)
        audit(data, random_settings(seed, data, missing=policy))


@pytest.mark.parametrize("max_features", [None, 1, 4])
@pytest.mark.parametrize("seed", range(21))
def test_shortcuts_change_no_tree_of_many_side_by_side(seed, max_features, monkeypatch):
    """Plain sorted entries are what the other tests compare with brute force."""
    data = one_hot_table(seed, rows=500)
    settings = random_settings(seed, data, max_features=max_features)

    def trees():
        draws = [draw_of(bootstrap(data, seed, number), number) for number in range(3)]
        return [
            [repr(tree.question(node)) for node in range(tree.node_count)]
            + tree.splits.gap_branch.tolist()
            for tree in Fitter(data).fit(settings, draws)
        ]

    monkeypatch.setattr("namulab.search.forms.FEWEST_SAMPLES_A_BIN_AT_ROOT", 1)
    found = trees()
    monkeypatch.setattr("namulab.tree.fitting.shortcuts_for", lambda *_: Shortcuts.NONE)
    monkeypatch.setattr("namulab.base.runs._FEWEST_SHORT_RUNS", math.inf)
    assert found == trees()


@pytest.mark.parametrize("seed", range(14))
def test_many_small_roots_each_get_what_brute_force_gives(seed):
    data = one_hot_table(seed, rows=240)
    parts = np.arange(240).reshape(12, 20)
    for rows, tree in zip(parts, Fitter(data).fit(Settings(), map(Draw, parts)), strict=True):
        own = data.take(rows)
        audit(own, Settings())
        alone = fit_tree(own)
        assert [repr(tree.question(node)) for node in range(tree.node_count)] == [
            repr(alone.question(node)) for node in range(alone.node_count)
        ]


@pytest.mark.parametrize("fewest_samples_a_bin", [0.1, 1, 4])
@pytest.mark.parametrize("policy", TABLES)
def test_whole_numbers_counted_and_then_sorted_give_what_brute_force_gives(
    policy, fewest_samples_a_bin, monkeypatch
):
    monkeypatch.setattr("namulab.search.forms.FEWEST_SAMPLES_A_BIN_AT_ROOT", 0.1)
    monkeypatch.setattr("namulab.search.forms.FEWEST_SAMPLES_A_BIN", fewest_samples_a_bin)
    for seed in range(3000, 3012):
        print("seed", seed)
        data = random_table(seed)
        data = replace(data, X=data.X * np.where(data.n_levels, 1, 16))
        audit(data, random_settings(seed, data, missing=policy))


@pytest.mark.parametrize("weighted", [False, True])
@pytest.mark.parametrize("policy", TABLES)
def test_many_classes_give_what_brute_force_gives(policy, weighted):
    for seed in range(25):
        print("seed", seed)
        data, n_classes = random_table(2000 + seed, categories=False), 6 + seed
        labels = np.random.default_rng(seed).geometric(0.25, len(data.y)) % n_classes
        data = Dataset(data.X, labels, n_classes, weights=data.weights if weighted else None)
        class_weight = "balanced" if weighted and seed % 2 else None
        audit(data, random_settings(seed, data, missing=policy, class_weight=class_weight))


@pytest.mark.parametrize("criterion", ["gini", "entropy"])
def test_many_classes_tie_rightly_in_a_large_and_nearly_pure_node(criterion):
    # The odd rows mirror each other, so the cuts after the first and before the last four tie.
    labels = np.zeros(100_000, int)
    labels[:4], labels[-4:] = [1, 2, 2, 3], [6, 5, 5, 4]
    x = np.arange(len(labels), dtype=float)
    tree = fit_tree(Dataset(np.c_[x, -x], labels, 7), Settings(criterion))
    assert tree.question(0)[:2] == (0, 3.5)
    assert tree.n_leaves == 7


@pytest.mark.parametrize("spread", [1, 5, 10])
def test_weights_far_apart_give_many_classes_the_tree_of_a_pass_for_each(spread, monkeypatch):
    def questions(seed):
        rng = np.random.default_rng(seed)
        X, labels = rng.normal(size=(200, 3)), rng.integers(0, 12, 200)
        tree = fit_tree(Dataset(X, labels, 12, weights=rng.lognormal(sigma=spread, size=200)))
        return [tree.question(node) for node in range(tree.node_count)]

    found = [questions(seed) for seed in range(5)]
    for module in ("cuts", "dense"):
        monkeypatch.setattr(f"namulab.search.{module}.MANY_SUMS_AN_ENTRY", math.inf)
    assert found == [questions(seed) for seed in range(5)]


@pytest.mark.parametrize("policy", TABLES)
def test_the_candidate_table_lists_what_brute_force_lists(policy):
    for seed in range(40):
        print("seed", seed)
        data = random_table(seed)
        criteria = [
            name for name, each in CRITERIA.items() if each.has_classes == bool(data.n_classes)
        ]
        settings = random_settings(seed, data, missing=policy, criterion=criteria[seed % 3])
        tree, oracle = fit_tree(data, settings), BruteForce(data, settings)
        node = min(seed % 2, tree.node_count - 1)
        rows = oracle.enter(shares_at(tree, route(tree, data.X, training=True), node, oracle))
        for feature in range(data.X.shape[1]):
            table = candidate_table(node_data(tree, data, settings, node), feature, settings)
            cuts = oracle.column_cuts(rows, feature) + oracle.indicator_cuts(rows, feature)
            assert len(table) == len(cuts)
            best = oracle.tied_best(rows, cuts)
            for index, cut in list(enumerate(cuts))[:40]:
                check_candidate(table, index, cut, oracle, rows)
                if tree.leaf_reason[node] != LeafReason.PURE:
                    assert table.is_best[index] == any(cut is tied for tied in best)


def check_candidate(table, index, cut, oracle, rows):
    assert same_threshold(table.threshold[index], cut.threshold)
    assert table.left_levels(index) == cut.levels
    assert LeafReason(table.ruled_out[index]).name == oracle.ruled_out(cut)
    assert table.gain[index] == pytest.approx(oracle.decrease(cut) / oracle.weight(rows), abs=1e-9)
    assert not np.signbit(table.gain[index])
    gaps = [row for row in rows if oracle.raw[cut.feature][row] is None]
    assert table.gaps_left[index] == (bool(gaps) and gaps[0] in cut.left)
    held = [*cut.left, *cut.right, *cut.own_branch]
    remaining = (oracle.loss(held) - oracle.decrease(cut)) / oracle.weight(held)
    assert table.child_impurity[index] == pytest.approx(remaining, abs=1e-9)
    for side, members in (("left", cut.left), ("right", cut.right)):
        outcome = oracle.outcome(members)
        assert getattr(table, side).rows[index] == pytest.approx(oracle.count(members))
        assert getattr(table, side).outcome[index].tolist() == pytest.approx(outcome)
        assert getattr(table, side).weight[index] == pytest.approx(oracle.weight(members))
