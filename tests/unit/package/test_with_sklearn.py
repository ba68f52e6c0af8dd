"""The estimators inside scikit-learn's tools, and the scores beside scikit-learn's."""

import pickle

import numpy as np
import pandas as pd
import pytest
from sklearn import metrics as reference
from sklearn import tree as their
from sklearn.datasets import load_iris
from sklearn.dummy import DummyClassifier
from sklearn.ensemble import AdaBoostClassifier, BaggingClassifier
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.utils.estimator_checks import check_estimator

import namulab
from namulab import DecisionTreeClassifier, DecisionTreeRegressor, InputError, read_table
from namulab.study.metrics import report
from namulab.tree import Dataset, Settings, fit_tree, route

ONE_TREE_DIFFERENCES = {
    "check_supervised_y_2d": "a y of one column is accepted without scikit-learn's warning",
}
BOOTSTRAP = dict.fromkeys(
    (f"check_sample_weight_equivalence_on_{kind}_data" for kind in ("dense", "sparse")),
    "a bootstrap draws a repeated row more often than a weighted one, in scikit-learn too",
)
OWN_DIFFERENCES = {
    "RandomForestClassifier": BOOTSTRAP,
    "RandomForestRegressor": BOOTSTRAP,
    "ID3Classifier": {"check_class_weight_classifiers": "it needs min_weight_fraction_leaf"},
}


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize(
    "name", [n for n in namulab.__all__ if n.endswith(("Classifier", "Regressor"))]
)
def test_scikit_learn_s_estimator_checks(name):
    estimator = getattr(namulab, name)()
    if hasattr(estimator, "n_estimators"):
        estimator.n_estimators = 8
    results = check_estimator(estimator, on_fail=None)
    failed = {
        each["check_name"]: each["exception"] for each in results if each["status"] == "failed"
    }
    assert len(results) > 40
    shared = {} if hasattr(estimator, "n_estimators") else ONE_TREE_DIFFERENCES
    assert failed.keys() == shared.keys() | OWN_DIFFERENCES.get(name, {}).keys(), failed


def test_a_grid_search_over_a_pipeline_picks_the_depth_that_iris_needs():
    X, y = load_iris(return_X_y=True, as_frame=True)
    pipeline = make_pipeline(StandardScaler(), DecisionTreeClassifier())
    grid = {"decisiontreeclassifier__max_depth": np.arange(1, 3)}
    search = GridSearchCV(pipeline, grid, error_score="raise").fit(X, y)
    # Only stratified folds, which need the classifier tag, give a stump exactly two thirds.
    assert search.cv_results_["mean_test_score"][0] == pytest.approx(2 / 3)
    assert search.best_estimator_[-1].get_depth() == 2


def test_a_search_passes_weights_on():
    X, y = load_iris(return_X_y=True)
    search = GridSearchCV(DecisionTreeClassifier(), {"max_depth": [1]}, error_score="raise")
    assert search.fit(X, y, sample_weight=np.where(y == 1, 0.0, 1)).best_score_ == 1


@pytest.mark.parametrize("ensemble", [AdaBoostClassifier, BaggingClassifier])
def test_ensembles_can_be_built_from_it(ensemble):
    X, y = load_iris(return_X_y=True)
    model = ensemble(DecisionTreeClassifier(max_depth=2), n_estimators=5, random_state=0)
    assert model.fit(X, y).score(X, y) > 0.94


@pytest.mark.parametrize(
    "params",
    [{"min_samples_leaf": 0.07}, {"min_samples_split": 0.33}, {"min_samples_split": 1.0}],
    ids=str,
)
def test_shares_of_rows_and_the_pruning_path_mean_what_they_do_in_scikit_learn(params):
    random = np.random.default_rng(0)
    X, y = random.random((101, 3), np.float32), random.normal(size=101)
    ours, theirs = DecisionTreeRegressor(**params), their.DecisionTreeRegressor(**params)
    assert ours.fit(X, y).predict(X) == pytest.approx(theirs.fit(X, y).predict(X))
    assert ours.score(X, y) == pytest.approx(theirs.score(X, y))
    assert ours.feature_importances_ == pytest.approx(theirs.feature_importances_)
    path, expected = (each.cost_complexity_pruning_path(X, y) for each in (ours, theirs))
    assert path.ccp_alphas == pytest.approx(expected.ccp_alphas)
    assert path["impurities"] == pytest.approx(expected["impurities"])


def test_the_decision_path_is_scikit_learn_s():
    random = np.random.default_rng(0)
    X, y = random.random((60, 3), np.float32), random.normal(size=60)
    params = {"min_samples_leaf": 7}
    ours, theirs = DecisionTreeRegressor(**params), their.DecisionTreeRegressor(**params)
    path, expected = (each.fit(X, y).decision_path(X) for each in (ours, theirs))
    assert (path.indices.tolist(), path.indptr.tolist(), path.dtype) == (
        expected.indices.tolist(),
        expected.indptr.tolist(),
        expected.dtype,
    )


def weighted_parts(seed, n_classes):
    random = np.random.default_rng(seed)
    y = random.integers(n_classes, size=90) if n_classes else random.normal(size=90)
    data = Dataset(random.normal(size=(90, 2)) + y[:, None], y, n_classes, (), random.random(90))
    return data.take(np.arange(50)), data.take(np.arange(50, 90))


@pytest.mark.parametrize("n_classes", [2, 3, 5])
def test_class_scores_and_baselines(n_classes):
    train, held = weighted_parts(n_classes, n_classes)
    tree = fit_tree(train, Settings(max_depth=3, class_weight="balanced"))
    found, weighted = report(tree, held, train), {"sample_weight": held.weights}
    prior = DummyClassifier().fit(train.X, train.y, train.weights).predict_proba(held.X)
    shares = tree.answers[route(tree, held.X).node]
    for field, p in (("value", shares), ("baseline", prior)):
        average = "binary" if n_classes == 2 else "macro"
        labels = p.argmax(axis=1)
        expected = [
            reference.accuracy_score(held.y, labels, **weighted),
            *reference.precision_recall_fscore_support(
                held.y, labels, average=average, zero_division=0, **weighted
            )[:3],
            reference.log_loss(held.y, p, **weighted),
            reference.brier_score_loss(held.y, p, **weighted),
        ]
        assert [getattr(score, field) for score in found.scores] == pytest.approx(expected)
    confusion = reference.confusion_matrix(held.y, shares.argmax(axis=1), **weighted)
    assert found.confusion == pytest.approx(confusion)


def test_number_scores_and_baselines():
    train, held = weighted_parts(0, 0)
    tree = fit_tree(train, Settings(max_depth=2))
    found = report(tree, held, train)
    mean = np.full(len(held.y), np.average(train.y, weights=train.weights))
    scorers = reference.mean_absolute_error, reference.root_mean_squared_error, reference.r2_score
    for field, answers in (
        ("value", tree.prediction[route(tree, held.X).node]),
        ("baseline", mean),
    ):
        expected = [scorer(held.y, answers, sample_weight=held.weights) for scorer in scorers]
        assert [getattr(score, field) for score in found.scores] == pytest.approx(expected)


def test_scikit_learns_idioms_carry_over():
    X, y = [[1, 1], [2, 2], [3, 3], [4, 4]], [0, 0, 1, 1]
    path = DecisionTreeClassifier().cost_complexity_pruning_path(X, y)
    assert pd.DataFrame(path).to_dict("list") == {
        "ccp_alphas": [0, 0.5],
        "impurities": [0, 0.5],
        "n_leaves": [2, 1],
    }
    assert pickle.loads(pickle.dumps(path)).n_leaves.tolist() == [2, 1]
    model = DecisionTreeClassifier(random_state=np.random.RandomState(0))
    assert {int(model.fit(X, y).tree_.feature[0]) for _ in range(20)} == {0, 1}
    assert model.n_outputs_ == 1


def test_a_path_and_a_frame_in_each_others_place_are_named():
    with pytest.raises(InputError, match="Read a file with read_table first"):
        DecisionTreeClassifier().fit("table.csv", "y")
    with pytest.raises(InputError, match="not a DataFrame"):
        read_table(pd.DataFrame({"x": [1]}))
