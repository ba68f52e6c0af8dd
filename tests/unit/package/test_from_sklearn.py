"""A scikit-learn model that is brought in predicts as it did."""

import numpy as np
import pandas as pd
import pytest
from sklearn import ensemble, tree
from sklearn.compose import make_column_transformer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler

from namulab import InputError, from_sklearn, load, show

RANDOM = np.random.default_rng(0)
X = RANDOM.normal(size=(200, 3)) * [1, 1e-3, 1e6]
NUMBERS = X[:, 0] + 1e3 * X[:, 1] + RANDOM.normal(size=200)
CLASSES = np.array(["low", "mid", "top"])[np.digitize(NUMBERS, [-1, 1])]
GAPPY = np.where(RANDOM.random(X.shape) < 0.2 + 0.3 * (NUMBERS > 1)[:, None], np.nan, X)
FEW = {"n_estimators": 5, "random_state": 0}


def on_the_edges(fitted, rows):
    """The rows again, with values at and around each threshold, in both precisions."""
    probes = [rows]
    for each in np.ravel(np.array(list(getattr(fitted, "estimators_", [fitted])), object)):
        for feature, cut in zip(each.tree_.feature, each.tree_.threshold, strict=True):
            if feature >= 0 and np.isfinite(cut):
                near = np.float32(cut) + np.spacing(np.float32(cut)) * np.arange(-2, 3) / 2
                values = [cut, *near, *np.nextafter(near, np.inf), *np.nextafter(near, -np.inf)]
                probe = rows[RANDOM.integers(len(rows), size=(len(values)))]
                probe[:, feature] = values
                probes.append(probe)
    return np.concatenate(probes)


@pytest.mark.parametrize(
    ("model", "rows", "y"),
    [
        (tree.DecisionTreeClassifier(), X, CLASSES),
        (tree.DecisionTreeClassifier(criterion="log_loss", max_leaf_nodes=12), GAPPY, CLASSES),
        (tree.DecisionTreeClassifier(class_weight="balanced", min_samples_split=201), X, CLASSES),
        (tree.DecisionTreeRegressor(max_leaf_nodes=20), GAPPY, NUMBERS),
        (tree.DecisionTreeRegressor(criterion="absolute_error", ccp_alpha=0.01), X, NUMBERS),
        (tree.ExtraTreeRegressor(), X, NUMBERS),
        (ensemble.RandomForestClassifier(**FEW), GAPPY, CLASSES),
        (ensemble.RandomForestRegressor(**FEW), GAPPY, NUMBERS),
        (ensemble.ExtraTreesClassifier(**FEW), X, NUMBERS > 0),
        (ensemble.GradientBoostingClassifier(**FEW), X, CLASSES),
        (ensemble.GradientBoostingClassifier(**FEW, init="zero"), X, NUMBERS > 0),
        (ensemble.GradientBoostingClassifier(**FEW, subsample=0.5), X, NUMBERS > 1),
        (ensemble.GradientBoostingRegressor(**FEW), X, NUMBERS),
        (ensemble.AdaBoostClassifier(**FEW), X, CLASSES),
    ],
    ids=lambda each: repr(each) if hasattr(each, "fit") else "",
)
def test_it_predicts_as_the_original_at_thresholds_and_gaps_too(model, rows, y, tmp_path):
    brought = from_sklearn(model.fit(rows, y))
    brought.save(tmp_path / "m.json")
    probes = on_the_edges(model, rows)
    for ours in (brought, load(tmp_path / "m.json")):
        if y is NUMBERS:
            assert ours.predict(probes) == pytest.approx(model.predict(probes), rel=1e-12)
        else:
            assert ours.predict(probes).tolist() == model.predict(probes).tolist()
            assert ours.predict_proba(probes) == pytest.approx(model.predict_proba(probes))
    assert "If x" in str(show(model, rows, y)) or brought.get_n_leaves() == 1


def test_a_pipeline_takes_raw_rows_and_names_its_columns(tmp_path):
    frame = pd.DataFrame({"size": X[:, 0], "kind": CLASSES})
    columns = make_column_transformer(
        (StandardScaler(), ["size"]), (OneHotEncoder(), ["kind"]), verbose_feature_names_out=False
    )
    pipeline = make_pipeline(columns, tree.DecisionTreeRegressor())
    search = GridSearchCV(pipeline, {"decisiontreeregressor__max_depth": [2, 3]})
    brought = from_sklearn(search.fit(frame, NUMBERS))
    assert brought.feature_names_in_.tolist() == ["size", "kind_low", "kind_mid", "kind_top"]
    assert brought.predict(frame).tolist() == search.predict(frame).tolist()
    assert show(search, frame, NUMBERS)._contents.has_training_rows
    with pytest.raises(InputError, match="earlier steps cannot be saved"):
        brought.save(tmp_path / "m.json")
    assert brought.fit(X, NUMBERS).predict(X).shape == (200,)


def test_given_the_rows_it_tells_ties_and_the_whole_pruning_path():
    rows, y = [[1, 1], [2, 2], [3, 3], [4, 4]], [0, 0, 1, 1]
    fitted = tree.DecisionTreeClassifier().fit(rows, y)
    assert show(fitted, rows, y)._contents.nodes[""].tied == 2
    fitted = tree.DecisionTreeRegressor(min_samples_leaf=9, ccp_alpha=0.1).fit(X, NUMBERS)
    path = from_sklearn(fitted).cost_complexity_pruning_path(X, NUMBERS)
    assert path.ccp_alphas == pytest.approx(
        fitted.cost_complexity_pruning_path(X, NUMBERS).ccp_alphas
    )


def test_one_tree_of_many_says_which_it_is():
    fitted = ensemble.RandomForestClassifier(**FEW).fit(X, CLASSES)
    assert "then y (tree 3 of 5) = " in str(show(fitted, tree=2))
    with pytest.raises(InputError, match="from 0 to 4"):
        show(fitted, tree=5)


@pytest.mark.parametrize(
    ("model", "y", "message"),
    [
        (LogisticRegression(), None, "A LogisticRegression cannot"),
        (ensemble.HistGradientBoostingRegressor(), None, "A HistGradientBoostingRegressor cannot"),
        (tree.DecisionTreeClassifier(), None, "not fitted"),
        (tree.DecisionTreeRegressor(), X, "n_outputs_=3"),
        (ensemble.GradientBoostingRegressor(**FEW, loss="huber"), NUMBERS, "loss='huber'"),
        (
            ensemble.GradientBoostingRegressor(**FEW, init=tree.ExtraTreeRegressor()),
            NUMBERS,
            "init=",
        ),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_what_cannot_be_brought_in_is_refused_by_name(model, y, message):
    with pytest.raises(InputError, match=message):
        from_sklearn(model if y is None else model.fit(X, y))
