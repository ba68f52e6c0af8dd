"""The estimators on the inputs that people really hand them."""

import datetime
import pickle
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import namulab
from namulab import DecisionTreeClassifier as Classifier
from namulab import DecisionTreeRegressor as Regressor
from namulab import InputError, candidates, impurity, load, read_table
from namulab.estimators.inputs import encode_matrix, learn_matrix

X = [[1, "a"], [2, "b"], [None, "a"], [4, None], [5, "b"], [6, "b"]]
Y = ["no", "no", "no", "yes", "yes", "yes"]
NUMBERS = [[1], [2], [3], [4]]


@pytest.mark.parametrize(
    "given",
    [
        X,
        tuple(map(tuple, X)),
        np.array(X, object),
        [[np.nan if cell is None else cell for cell in row] for row in X],
        np.array([["" if cell is None else str(cell) for cell in row] for row in X]),
        np.ma.masked_equal(np.array([[cell or 0 for cell in row] for row in X], object), 0),
        pd.DataFrame(X),
        pd.DataFrame(X, columns=["n", "t"], index=[9, 8, 7, 7, 5, 4]),
        pd.DataFrame(X, columns=["n", "t"]).convert_dtypes(),
        pd.DataFrame(X, columns=["n", "t"]).astype({"t": "category"}),
        {"n": [row[0] for row in X], "t": [row[1] for row in X]},
        [{"n": n, "t": t} for n, t in X],
    ],
    ids=lambda given: type(given).__name__,
)
def test_every_container_gives_the_same_tree(given):
    model = Classifier().fit(given, Y)
    assert model.tree_.threshold[0] == 3
    assert model.tree_.missing_go_to_left[0]
    assert [feature.levels for feature in model.model_.schema.features] == [(), ("a", "b")]
    assert model.predict(given).tolist() == model.predict(X).tolist() == Y


@pytest.mark.parametrize(
    "y", [[0, 0, 1, 1], [-1.0, -1.0, 3.0, 3.0], [False, False, True, True], list("bbaa")], ids=str
)
def test_labels_come_back_as_they_went_in(y, tmp_path):
    for given in (y, np.array(y), pd.Series(y), pd.DataFrame({"y": y}), pd.Categorical(y)):
        Classifier().fit(NUMBERS, given).save(tmp_path / "m.json")
        for model in (Classifier().fit(NUMBERS, given), load(tmp_path / "m.json")):
            assert list(map(repr, model.predict(NUMBERS).tolist())) == list(map(repr, y))
            assert model.classes_.tolist() == sorted(set(y))


def test_a_float_matrix_is_not_copied():
    matrix = np.arange(12.0).reshape(6, 2)
    model = Classifier().fit(matrix, Y).model_
    assert learn_matrix(matrix, None)[1] is matrix
    assert encode_matrix(matrix, model, "tree") is matrix


def test_frames_are_matched_by_name_and_extra_columns_ignored():
    frame = pd.DataFrame({"a": [1, 2, 3, 4], "b": [0, 0, 0, 0]})
    model = Regressor().fit(frame, [5, 5, 9, 9])
    assert model.feature_names_in_.tolist() == ["a", "b"]
    assert model.predict(frame[["b", "a"]].assign(c=list("wxyz"))).tolist() == [5, 5, 9, 9]
    with pytest.raises(InputError, match="lacks the column “a”"):
        model.predict(frame.rename(columns={"a": "z"}))
    assert Regressor().fit(frame.to_numpy(), [5, 5, 9, 9]).predict(frame).tolist() == [5, 5, 9, 9]


@pytest.mark.parametrize(
    "chosen", [[0], [-1], ["zone"], [True], np.array([True]), "zone"], ids=repr
)
def test_number_codes_can_be_categories(chosen):
    frame = pd.DataFrame({"zone": [1, 2, 10, 1, 2, 10]})
    model = Classifier(categorical_features=chosen).fit(frame, [1, 0, 1, 1, 0, 1])
    assert model.get_n_leaves() == 2
    assert model.predict([[2.0], ["10"], [1]]).tolist() == [0, 1, 1]


def test_an_empty_category_keeps_its_column():
    model = Classifier(categorical_features=[0]).fit([[None, 1], [None, 2]], [0, 1])
    assert model.feature_importances_.tolist() == [0, 1]
    assert model.predict([[None, 2]]).tolist() == [1]


def test_dates_of_every_kind_are_ordered_alike():
    days = pd.DataFrame({"day": pd.to_datetime(["2024-01-01", "2024-01-03", None])})
    model = Classifier().fit(days, ["early", "late", "late"])
    noon = datetime.datetime(2024, 1, 2, 12)
    seoul = datetime.datetime.fromisoformat("2024-01-02 08:00+09:00")
    for day, expected in [
        (noon, "late"),
        (noon.date(), "early"),
        ("2024-01-02", "early"),
        (seoul, "early"),
        (None, "late"),
    ]:
        assert model.predict([[day]]).tolist() == [expected]


def test_a_new_level_is_routed_as_missing_with_a_warning():
    model = Regressor().fit([["A"], ["A"], ["B"]], [0, 0, 9])
    with pytest.warns(UserWarning, match="never saw"):
        assert model.predict([["D"]]).tolist() == [0]


def test_abstaining_rows_are_marked_and_get_the_node_s_answer():
    model = Regressor(missing="abstain").fit(NUMBERS, [0, 0, 8, 8])
    assert model.abstained([[1], [None]]).tolist() == [False, True]
    assert model.predict([[1], [None]]).tolist() == [0, 4]


def test_a_table_is_fitted_by_its_target_s_name():
    table = read_table(b"size,kind,w,sold\n1,a,1,no\n2,a,1,no\n3,b,5,yes\n")
    model = Classifier().fit(table, "sold", sample_weight="w")
    assert model.feature_names_in_.tolist() == ["size", "kind"]
    assert model.tree_.weighted_n_node_samples[0] == 7
    assert model.score(table, "sold") == 1
    assert model.predict(read_table(b"kind,size\nA,9\n")).tolist() == ["yes"]


def test_class_weights_go_by_label_and_default_to_one():
    model = Classifier(max_depth=0, class_weight={"b": 9}).fit(NUMBERS, list("aaab"))
    assert model.predict_proba([[0]]).tolist() == [[0.25, 0.75]]


def test_an_unknown_label_scores_as_a_miss():
    model = Classifier().fit(NUMBERS, list("aabb"))
    assert model.score(NUMBERS, list("acbb"), sample_weight=[1, 5, 1, 1]) == 3 / 8


def test_a_score_of_labels_that_are_all_unknown_says_so():
    model = Classifier().fit(NUMBERS, ["lo", "lo", "hi", "hi"])
    with pytest.warns(UserWarning, match="No label in y is one of .*'hi', 'lo'"):
        model.score(NUMBERS, ["lo.", "lo.", "hi.", "hi."])


def test_cross_validation_prunes_noise_away_and_can_be_replayed():
    x = np.arange(200.0)[:, None]
    y = (x[:, 0] >= 100) ^ (np.arange(200) % 11 == 5)
    model = Classifier().fit_cv(x, y)
    assert (model.get_n_leaves(), model.ccp_alpha) == (2, 0)
    assert Classifier(ccp_alpha=model.ccp_alpha_).fit(x, y).get_n_leaves() == 2
    assert not hasattr(model.fit(x, y), "cv_")


def test_reprs_show_what_was_changed():
    assert repr(Regressor()) == "DecisionTreeRegressor()"
    shown = "DecisionTreeClassifier(max_depth=3, missing='impute')"
    assert repr(Classifier(missing="impute", max_depth=3)) == shown
    cut = "Candidate(threshold=1.5, child_impurity=0, gain=0.5, is_best=True)"
    assert repr(candidates([1, 2], "ab")[0]) == cut


@pytest.mark.parametrize(
    ("criterion", "expected"),
    [
        ("misclassification", 0.5),
        ("absolute_error", 1.5),
        ("poisson", (np.log(0.4) + 4 * np.log(1.6)) / 2),
    ],
)
def test_one_node_by_the_other_criteria(criterion, expected):
    # The mean and the median are 2.5, and the two halves are pure.
    y = [1, 1, 4, 4]
    assert impurity(y, criterion) == pytest.approx(expected)
    (best,) = (cut for cut in candidates([1, 2, 3, 4], y, criterion) if cut.is_best)
    assert (best.threshold, best.gain) == (2.5, pytest.approx(expected))


def test_candidates_with_gaps_still_ascend():
    found = candidates([1, 2, 3, None], [0, 1, 1, 0])
    assert [cut.threshold for cut in found] == [1.5, 1.5, 2.5, 2.5, np.inf]
    assert [(cut.threshold, cut.gaps_left) for cut in found if cut.is_best] == [(1.5, True)]


@pytest.mark.parametrize(
    ("attempt", "message"),
    [
        (lambda: Regressor().fit(NUMBERS, [1, np.nan, 2, 3]), r"missing \(NaN\) in row 2"),
        (lambda: Classifier().fit(NUMBERS, ["a", "b", np.nan, "a"]), r"\(NaN\) in row 3"),
        (lambda: Classifier().fit(NUMBERS, pd.array([1, 0, 1, None])), r"\(NaN\) in row 4"),
        (lambda: Classifier().fit(NUMBERS, [0, 1]), "4 rows but 2 targets"),
        (lambda: Classifier().fit(NUMBERS, [0, 0, 1, 1], [1]), "4 rows but 1 weights"),
        (lambda: Classifier().fit(NUMBERS, [0, 0, 1, 1], [1, -1, 1, 1]), "row 2 is negative"),
        (lambda: Classifier().fit(NUMBERS, "sold"), "not the name “sold”"),
        (lambda: Classifier().fit([], []), "no rows"),
        (lambda: Classifier().fit(pd.DataFrame({"a": []}), []), "empty"),
        (lambda: Classifier().fit([1, 2], [0, 1]), "Reshape your data"),
        (lambda: Classifier().fit([[1], [2, 3]], [0, 1]), "differ in length"),
        (lambda: Classifier().fit([[1], [np.inf]], [0, 1]), "Row 2, column 1 is infinite"),
        (lambda: Classifier().fit([[1], [2], ["n.a."]], [0, 0, 1]), "also “n.a.”"),
        (lambda: Classifier().fit([["2024-01-01"], ["2024-01-02"], ["soon"]], [0, 0, 1]), "“soon”"),
        (lambda: Classifier().fit(np.array(NUMBERS, "m8[s]"), [0, 0, 1, 1]), "holds durations"),
        (lambda: Classifier().fit([[10**400], [1]], [0, 1]), "“x0” holds something"),
        (lambda: Classifier().fit(pd.DataFrame({"a": [[1], [2]]}), [0, 1]), "“a” holds something"),
        (lambda: Classifier().fit([[b"\xff"], [b"a"]], [0, 1]), "“x0” holds something"),
        (lambda: Regressor().fit(NUMBERS, np.arange(4).astype("M8[D]")), "dates or durations"),
        (lambda: Classifier().fit(NUMBERS, [0, 0, 1, 1], list("abcd")), "one number for each"),
        (lambda: Classifier().fit(NUMBERS, [0, 0, 1, 1], np.ones((4, 1))), "one number for each"),
        (lambda: Classifier().fit(X, Y).score(X, Y, [0] * 6), "add up to 0"),
        (lambda: Classifier().fit(X, Y).score(X, [0, 0, 0, 1, 1, 1]), "of another kind"),
        (lambda: Classifier().fit(X, Y).predict({"x0": 1, "x1": "a"}), "single row goes in a list"),
        (lambda: Classifier().fit(NUMBERS, [0.5, 1, 2, 3]), "use DecisionTreeRegressor"),
        (lambda: Classifier().fit(NUMBERS, [0, "a", 0, 0]), "mix text and numbers"),
        (lambda: Regressor().fit(NUMBERS, list("aabb")), "use DecisionTreeClassifier"),
        (lambda: Regressor().fit(NUMBERS, np.ones((4, 2))), "predicts one column"),
        (lambda: Regressor(criterion="gini").fit(NUMBERS, [1] * 4), "one of squared_error"),
        (lambda: Classifier(max_depth=-1).fit(X, Y), "max_depth must be a whole number"),
        (lambda: Classifier(min_samples_leaf=1.5).fit(X, Y), "or a share between"),
        (lambda: Classifier(missing="drop").fit(X, Y), "missing must be one of"),
        (lambda: Classifier(class_weight={"Yes": 2}).fit(X, Y), "given for “Yes”"),
        (lambda: Classifier(categorical_features=[2]).fit(X, Y), "holds 2"),
        (lambda: Classifier(missing="error").fit(X, Y), "Row 3, column x0 is missing"),
        (lambda: Classifier().set_params(depth=2), "Invalid parameter “depth”"),
        (lambda: Classifier().predict(X), "not fitted yet"),
        (lambda: Classifier().fit(X, Y).predict([[1]]), "X has 1 features.* expecting 2"),
        (lambda: Classifier().fit(X, Y).predict([["ten", "a"]]), "“x0” as numbers.*“ten”"),
        (lambda: impurity([]), "empty"),
        (lambda: impurity([0, 1], "mse"), "criterion must be one of"),
        (lambda: impurity([0, 1], sample_weight=[0, 0]), "add up to 0"),
        (lambda: candidates([1, 2, 3], [0, 1]), "3 rows but 2 targets"),
        (lambda: candidates([[1, 2]], [0]), "one column"),
    ],
)
def test_bad_input_names_its_cause(attempt, message):
    with pytest.raises(ValueError, match=message):
        attempt()


def test_a_failed_fit_keeps_the_last_tree():
    model = Classifier().fit(X, Y)
    with pytest.raises(InputError):
        model.fit(NUMBERS, [0, 1])
    assert pickle.loads(pickle.dumps(model)).predict(X).tolist() == Y


def test_new_parameters_wait_for_the_next_fit(tmp_path):
    model = Classifier().fit(X, Y).set_params(max_depth=0, missing="error")
    model.save(tmp_path / "m.json")
    assert model.predict(X).tolist() == load(tmp_path / "m.json").predict(X).tolist() == Y
    assert model.fit(NUMBERS, [7, 7, 7, 8]).predict([[4]]).tolist() == [7]
    assert (model.n_features_in_, model.classes_.tolist()) == (1, [7, 8])


def test_the_package_imports_lightly_and_works_without_scikit_learn():
    code = """
import sys, namulab
assert [name for name in sys.modules if name.startswith(("namulab.", "numpy"))] == []
model = namulab.DecisionTreeClassifier()
assert not hasattr(model, "classes_")
model.fit([[0, "a"], [1, "b"]], [0, 1]).score([[0, "a"]], [0])
assert not {"sklearn", "pandas", "scipy"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", code], cwd=Path(namulab.__file__).parents[1], check=True)
