"""Node by node against scikit-learn. It breaks ties at random, so whole trees may differ."""

from dataclasses import asdict, replace

import numpy as np
import pytest

from namulab.explain.candidate_table import candidate_table, node_data
from namulab.tree import (
    Dataset,
    Pick,
    Settings,
    fit_tree,
    is_tied,
    pruning_path,
    route,
    row_weights,
)
from tests.support.random_tables import random_settings, random_table

pytestmark = pytest.mark.native
sklearn_tree = pytest.importorskip("sklearn.tree")


def reference(data, settings):
    kind = "DecisionTreeClassifier" if data.n_classes else "DecisionTreeRegressor"
    model = getattr(sklearn_tree, kind)(random_state=0)
    shared = {name: v for name, v in asdict(settings).items() if name in model.get_params()}
    model.set_params(**{k: v for k, v in shared.items() if v is not None and k != "class_weight"})
    return model.fit(data.X, data.y, sample_weight=row_weights(data, settings))


def replay(model, data, settings):
    """scikit-learn's splits as hand-picks, and nothing else."""
    theirs, picks, waiting = model.tree_, [], [(0, "")]
    while waiting:
        node, path = waiting.pop()
        if theirs.children_left[node] >= 0:
            gaps_left = bool(theirs.missing_go_to_left[node])
            picks.append(Pick(path, theirs.feature[node], theirs.threshold[node], (), gaps_left))
            waiting.append((theirs.children_left[node], path + "L"))
            waiting.append((theirs.children_right[node], path + "R"))
    return fit_tree(data, replace(settings, max_depth=0), picks)


@pytest.mark.parametrize("start", range(0, 500, 50))
def test_each_of_its_splits_is_among_our_tied_best(start):
    for seed in range(start, start + 50):
        print("seed", seed)
        data = random_table(seed, categories=False)
        settings = random_settings(seed, data)
        model = reference(data, settings)
        tree, theirs = replay(model, data, settings), model.tree_
        assert tree.children_right.tolist() == theirs.children_right.tolist()
        assert tree.n_node_samples.tolist() == theirs.n_node_samples.tolist()
        assert tree.impurity == pytest.approx(theirs.impurity, abs=1e-8)
        for node in np.flatnonzero(~tree.is_leaf & (tree.impurity > 0)):
            rows = node_data(tree, data, settings, node)
            tables = [candidate_table(rows, f, settings) for f in range(data.X.shape[1])]
            best = max(table.gain[table.best] for table in tables if table.best is not None)
            own = tables[tree.feature[node]]
            same = own.threshold == tree.threshold[node]
            same &= own.left.rows == tree.n_node_samples[node + 1]
            assert own.gain[same].max() == pytest.approx(best, abs=1e-10 * tree.impurity[node])
            assert tree.missing_go_to_left[node] == theirs.missing_go_to_left[node]
        # Gaps that are first met in prediction.
        probe = np.where(np.random.default_rng(seed).random(data.X.shape) < 0.3, np.nan, data.X)
        assert route(tree, probe).node.tolist() == model.apply(probe).tolist()


def untied_table(seed, rows=150):
    rng = np.random.default_rng(seed)
    X = rng.normal(size=(rows, 3)).astype(np.float32).astype(float)
    return Dataset(X, X[:, 0] * X[:, 1] + rng.normal(size=rows), weights=rng.lognormal(size=rows))


@pytest.mark.parametrize(
    "limit",
    [
        {"max_depth": 3},
        {"min_samples_split": 40},
        {"min_samples_leaf": 12},
        {"min_weight_fraction_leaf": 0.08},
        {"max_leaf_nodes": 9},
        {"min_impurity_decrease": 0.03},
        {"ccp_alpha": 0.04},
    ],
    ids=str,
)
def test_without_ties_each_limit_gives_its_tree(limit):
    for seed in range(10):
        data, settings = untied_table(seed), Settings(**{"min_samples_leaf": 6} | limit)
        model, tree = reference(data, settings), fit_tree(data, settings)
        assert tree.prediction[route(tree, data.X).node] == pytest.approx(model.predict(data.X))
        assert tree.feature_importances == pytest.approx(model.feature_importances_)


def test_the_pruning_path_is_its_path_once_tied_steps_are_merged():
    for seed in range(100):
        print("seed", seed)
        data = random_table(seed, categories=False, gaps=False)
        model = reference(data, Settings())
        theirs = model.cost_complexity_pruning_path(data.X, data.y, data.weights)
        ours = pruning_path(replay(model, data, Settings()))
        alphas = np.where(theirs.ccp_alphas < 1e-11, 0, theirs.ccp_alphas)
        last_of_tie = np.append(~is_tied(alphas[1:], alphas[:-1]), True)
        # We keep the links of no strength as a step of their own.
        distinct = np.append(ours.alphas[1:] > 1e-300, True)
        assert ours.alphas[distinct] == pytest.approx(alphas[last_of_tie], abs=1e-9)
        assert ours.impurities[distinct] == pytest.approx(theirs.impurities[last_of_tie], abs=1e-9)


@pytest.mark.parametrize("criterion", ["absolute_error", "poisson"])
def test_the_other_criteria_measure_and_split_as_it_does(criterion):
    for seed in range(10):
        data = untied_table(seed)
        data = replace(data, y=np.exp(data.y / 2), weights=data.weights if seed % 2 else None)
        settings = Settings(criterion, max_depth=3, min_samples_leaf=5)
        model = reference(data, settings)
        theirs, replayed = model.tree_, replay(model, data, settings)
        assert replayed.impurity == pytest.approx(theirs.impurity)
        assert replayed.value == pytest.approx(theirs.value)
        assert fit_tree(data, settings).decrease[0] == pytest.approx(replayed.decrease[0])
