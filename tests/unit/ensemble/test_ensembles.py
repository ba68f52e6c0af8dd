"""Ensembles against scikit-learn, and against their definitions."""

from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn import datasets, ensemble

from namulab.base.notices import InputError
from namulab.ensemble import (
    AdaBoostGrower,
    AdaBoostSettings,
    BoostingGrower,
    BoostingSettings,
    ForestGrower,
    ForestSettings,
    fit_adaboost,
    fit_boosting,
    fit_forest,
)
from namulab.tree import Dataset, Settings, fit_tree, route


def table(n_classes, seed=0, rows=240):
    """Values that float32 holds, as scikit-learn needs. The weights keep gains from tying."""
    rng = np.random.default_rng(seed)
    X = rng.normal(size=(rows, 4)).astype(np.float32).astype(np.float64)
    y = X[:, 0] + X[:, 1] * X[:, 2] + rng.normal(size=rows)
    if n_classes:
        y = np.digitize(y, np.quantile(y, np.arange(1, n_classes) / (n_classes + 0.5)))
    return Dataset(X, y, n_classes, weights=rng.uniform(0.5, 2, rows))


@pytest.mark.parametrize("n_classes", [0, 2, 3])
def test_boosting_gives_scikit_learn_s_answers_at_every_round(n_classes):
    data, given = (
        table(n_classes),
        {"n_estimators": 25, "learning_rate": 0.3, "min_samples_leaf": 12},
    )
    kind = ensemble.GradientBoostingClassifier if n_classes else ensemble.GradientBoostingRegressor
    theirs = kind(**given).fit(data.X, data.y, data.weights)
    staged = theirs.staged_predict_proba if n_classes else theirs.staged_predict
    ours = fit_boosting(data, BoostingSettings(**given))
    assert_allclose(np.squeeze([*ours.staged(data.X)]), [*staged(data.X)], atol=1e-9)
    assert_allclose(ours.feature_importances, theirs.feature_importances_, atol=1e-9)


@pytest.mark.parametrize(("n_classes", "rate"), [(2, 1.0), (3, 1.0), (3, 0.4)])
def test_adaboost_gives_scikit_learn_s_errors_weights_and_answers(n_classes, rate):
    data = table(n_classes)
    theirs = ensemble.AdaBoostClassifier(n_estimators=20, learning_rate=rate)
    theirs.fit(data.X, data.y, data.weights)
    grower = AdaBoostGrower(data, AdaBoostSettings(learning_rate=rate))
    grower.grow(20)
    ours = grower.ensemble
    assert_allclose(grower.errors, theirs.estimator_errors_)
    assert_allclose([member.weight for member in ours.members], theirs.estimator_weights_)
    assert_allclose([*ours.staged(data.X)], [*theirs.staged_predict_proba(data.X)])
    assert_allclose(ours.feature_importances, theirs.feature_importances_)


def test_adaboost_stops_at_a_perfect_tree_and_refuses_a_useless_first_one():
    assert len(fit_adaboost(Dataset([[1], [2]], [0, 1], 2), AdaBoostSettings()).members) == 1
    xor = Dataset([[0, 0], [0, 1], [1, 0], [1, 1]], [0, 1, 1, 0], 2)
    with pytest.raises(InputError, match="no better than a guess"):
        fit_adaboost(xor, AdaBoostSettings())


@pytest.mark.parametrize("n_classes", [0, 3])
def test_bagging_is_the_mean_of_trees_on_the_rows_drawn(n_classes):
    data = table(n_classes, rows=60)
    grower = ForestGrower(data, ForestSettings(max_features=None, max_depth=2, min_samples_leaf=5))
    grower.grow(12)
    times = np.array([grower.times_drawn(number) for number in range(12)])
    assert (times.sum(axis=1) == 60).all()
    settings = Settings(max_depth=2, min_samples_leaf=5)
    trees = [fit_tree(replace(data, weights=data.weights * each), settings) for each in times]
    answers = np.array([tree.answers[route(tree, data.X).node] for tree in trees])
    assert_allclose(grower.ensemble.answers(data.X), answers.mean(axis=0))
    for row, answer in enumerate(grower.out_of_bag()):
        voters = answers[times[:, row] == 0, row]
        assert_allclose(answer, voters.mean(axis=0) if len(voters) else np.nan)


def test_the_out_of_bag_score_is_scikit_learn_s_within_sampling_error():
    X, y = datasets.load_breast_cancer(return_X_y=True)
    theirs = ensemble.RandomForestClassifier(60, oob_score=True, random_state=0).fit(X, y)
    grower = ForestGrower(Dataset(X, y, 2), ForestSettings())
    grower.grow(60)
    ours = (grower.out_of_bag().argmax(axis=1) == y).mean()
    assert ours == pytest.approx(theirs.oob_score_, abs=0.015)


@pytest.mark.parametrize("missing", ["learned", "impute", "surrogate", "abstain", "fractional"])
@pytest.mark.parametrize(
    ("grower", "settings"),
    [
        (ForestGrower, ForestSettings(random_state=3)),
        (BoostingGrower, BoostingSettings(subsample=0.6, max_features=2)),
        (AdaBoostGrower, AdaBoostSettings(max_depth=2)),
    ],
)
def test_more_members_leave_the_first_as_they_were(grower, settings, missing):
    data, rng = table(3, rows=80), np.random.default_rng(1)
    X = np.column_stack([data.X, rng.integers(0, 4, 80)])
    X[rng.random(X.shape) < 0.15] = np.nan
    data = Dataset(X, data.y, 3, (0, 0, 0, 0, 4), data.weights * (np.arange(80) % 9 > 0))
    at_once, by_steps = (grower(data, replace(settings, missing=missing)) for _ in range(2))
    at_once.grow(6)
    for count in (1, 4, 9):
        by_steps.grow(count)
    answers = at_once.ensemble.answers(X)
    assert_array_equal(by_steps.ensemble.answers(X, 6), answers)
    assert_allclose(answers.sum(axis=1), 1)


@pytest.mark.parametrize("missing", ["learned", "impute", "surrogate", "fractional", "branch"])
def test_a_node_asks_about_one_of_the_columns_that_it_is_said_to_have_tried(missing):
    rng = np.random.default_rng(2)
    X = rng.integers(0, 4, (60, 9)).astype(float)
    X[rng.random(X.shape) < 0.1] = np.nan
    settings = ForestSettings(max_features=2, missing=missing)
    grower = ForestGrower(Dataset(X, rng.integers(0, 2, 60), 2), settings)
    grower.grow(3)
    for number, tree in enumerate(grower.ensemble.trees):
        for node in np.flatnonzero(~tree.is_leaf):
            tried = grower.columns_tried(number, node)
            assert len(tried) <= 2
            assert tree.feature[node] in tried


def test_without_a_seed_the_seed_is_0():
    data = table(2, rows=40)
    unseeded, zero, one = (
        fit_forest(data, ForestSettings(n_estimators=5, random_state=seed)).answers(data.X).tolist()
        for seed in (None, 0, 1)
    )
    assert unseeded == zero != one


@pytest.mark.parametrize(
    ("kind", "name", "value"),
    [
        (ForestSettings, "n_estimators", 0),
        (ForestSettings, "n_estimators", 2.5),
        (ForestSettings, "max_features", "some"),
        (ForestSettings, "bootstrap", "yes"),
        (BoostingSettings, "learning_rate", 0),
        (BoostingSettings, "subsample", 1.5),
        (BoostingSettings, "criterion", "gini"),
        (AdaBoostSettings, "learning_rate", float("inf")),
    ],
)
def test_a_bad_setting_is_named(kind, name, value):
    with pytest.raises(InputError, match=name):
        kind(**{name: value})
