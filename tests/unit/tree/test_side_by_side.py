"""Trees that grow together on one sort, the columns that their nodes draw, and progress."""

from collections import Counter
from dataclasses import replace

import numpy as np
import pytest

from namulab.base.progress import listening
from namulab.model.stored_tree import tree_to_dict
from namulab.tree import POLICIES, Dataset, Draw, Fitter, Settings, fit_tree
from tests.support.random_tables import random_settings, random_table


@pytest.mark.parametrize("policy", sorted(set(POLICIES) - {"error", "abstain"}))
@pytest.mark.parametrize("apart", [0, 10**9])
def test_each_draw_gets_the_tree_of_its_own_rows(policy, apart, monkeypatch):
    monkeypatch.setattr("namulab.search.forms.FEWEST_ENTRIES_APART", apart)
    for seed in range(20):
        print("seed", seed)
        data, rng = random_table(seed), np.random.default_rng(seed)
        extra = {"max_features": [None, None, 1][seed % 3], "max_leaf_nodes": [None, 4][seed % 2]}
        settings = random_settings(seed, data, missing=policy, **extra)
        counts = rng.poisson([1, 0.1][seed % 5 == 0], (12 if seed % 5 == 0 else 3, len(data.y)))
        counts[:, 0] = 1
        draws = [Draw(each.nonzero()[0], each[each > 0], k) for k, each in enumerate(counts)]
        for tree, draw in zip(Fitter(data).fit(settings, draws), draws, strict=True):
            own = data.take(draw.rows)
            own = replace(own, weights=draw.counts * (1 if own.weights is None else own.weights))
            alone = fit_tree(own, replace(settings, random_state=draw.seed))
            found, expected = tree_to_dict(tree), tree_to_dict(alone)
            if settings.max_leaf_nodes:  # A leaf may have two reasons, and give either.
                del found["nodes"]["leaf_reason"], expected["nodes"]["leaf_reason"]
            assert found == expected


def test_one_column_a_node_is_any_column_alike():
    X = np.random.default_rng(0).normal(size=(6, 4))
    draws = [Draw(np.arange(6), seed=seed) for seed in range(2000)]
    trees = Fitter(Dataset(X, np.arange(6.0))).fit(Settings(max_features=1, max_depth=1), draws)
    roots = Counter(int(tree.feature[0]) for tree in trees)
    # Four standard deviations of a binomial count.
    assert [roots[column] for column in range(4)] == pytest.approx([500] * 4, abs=78)


def test_a_node_draws_on_past_constant_columns():
    X = np.zeros((8, 30))
    X[:, 17] = np.arange(8)
    for seed in range(10):
        tree = fit_tree(
            Dataset(X, np.arange(8) % 2, 2), Settings(max_features=2, random_state=seed)
        )
        assert tree.n_leaves == 8


@pytest.mark.parametrize(
    ("given", "count"), [("sqrt", 5), ("log2", 4), (0.1, 3), (0.01, 1), (7, 7)]
)
def test_max_features_counts_as_in_scikit_learn(given, count):
    assert Settings(max_features=given).columns_tried(30) == count


def test_a_share_of_the_rows_is_rounded_up():
    tree = fit_tree(
        Dataset(np.arange(10.0)[:, None], np.arange(10.0)), Settings(min_samples_leaf=0.25)
    )
    assert tree.n_node_samples[tree.is_leaf].tolist() == [5, 5]


@pytest.mark.native
def test_progress_on_a_very_deep_tree_keeps_moving(monkeypatch):
    monkeypatch.setattr("namulab.tree.growth._Progress.FEWEST_SAMPLES", 0)
    reports = []
    with listening(lambda stage, fraction: reports.append(fraction)):
        fit_tree(Dataset(np.arange(400.0)[:, None], np.arange(400) % 2, 2))
    assert reports == sorted(reports)
    assert [reports[len(reports) * k // 4] for k in (1, 2, 3)] == pytest.approx(
        [0.25, 0.5, 0.75], abs=0.07
    )
