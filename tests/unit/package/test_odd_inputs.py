"""Inputs that could be misread without a word, and what they must give."""

import csv
import io

import numpy as np
import pandas as pd
import pytest

from namulab import DecisionTreeClassifier as Classifier
from namulab import DecisionTreeRegressor as Regressor
from namulab import InputError, load, read_table
from namulab.base.progress import listening
from namulab.data import Plan, prepare
from namulab.export import python_function, to_csv
from namulab.tree import Settings
from namulab.workflow import Training, predict_table

RISING, FALLING, Y = [1, 2, 3, 4], [4, 3, 2, 1], [0, 0, 1, 1]
NUMBERS = [[x] for x in RISING]


def exported(model):
    names = {}
    exec(python_function(model), names)
    return names["predict"]


def model_of(file, plan, settings):
    training = Training.of(prepare(read_table(file), plan))
    return training.fit(settings), training.train


@pytest.mark.parametrize("names", [("a", 7), (("a", 1), ("a", 2)), ("x0", "x1")], ids=str)
def test_any_names_are_matched_by_name(names):
    first, second = names
    model = Classifier().fit(pd.DataFrame({first: RISING, second: FALLING}), Y)
    assert model.predict(pd.DataFrame({second: FALLING, first: RISING, "z": Y})).tolist() == Y
    with pytest.raises(InputError, match="lacks the column"):
        model.predict(pd.DataFrame({second: FALLING, "z": Y}))


def test_a_column_does_not_stand_in_for_its_namesake():
    model = Classifier().fit({"X": RISING, "x": FALLING}, Y)
    with pytest.raises(InputError, match="lacks the column “X”"):
        model.predict({"x": FALLING})


@pytest.mark.parametrize(
    "make",
    [
        lambda: zip(RISING, "aabb", strict=True),
        lambda: tuple({"n": n} for n in RISING),
        lambda: np.array(list(zip(RISING, "aabb", strict=True)), [("n", "i4"), ("t", "U1")]),
    ],
    ids=["iterator", "tuple of dicts", "structured array"],
)
def test_more_containers(make):
    model = Classifier().fit(make(), iter(Y), sample_weight=2)
    assert (model.tree_.threshold[0], model.tree_.weighted_n_node_samples[0]) == (2.5, 8)
    assert model.predict(make()).tolist() == Y


@pytest.mark.parametrize(
    ("cells", "between", "threshold"),
    [
        (["400", "1,000.0", "3,000", "NA"], "2,000.5", 2000),
        (["1970-01-01", "1970-01-02", "1970-01-04", None], "1970-01-05", 2),
    ],
)
def test_text_means_what_it_does_in_a_file(cells, between, threshold):
    model = Classifier().fit({"c": cells}, Y)
    assert model.tree_.threshold[0] == threshold
    assert model.predict({"c": [cells[0], between]}).tolist() == [0, 1]


def test_a_number_is_not_taken_for_a_date():
    model = Classifier().fit(np.array(NUMBERS, "M8[D]"), Y)
    with pytest.raises(InputError, match="as dates"):
        model.predict([[20240101]])


def test_a_category_is_the_same_in_single_precision():
    model = Classifier(categorical_features={0}).fit(np.float32([[0.1], [0.2]]), [0, 1])
    assert model.predict([[0.1], [0.2]]).tolist() == [0, 1]


@pytest.mark.parametrize(
    ("y", "expected"),
    [
        (np.uint64([1, 2**64 - 1]), [1, 2**64 - 1]),
        (["a", "a\0"], ["a", "a\0"]),
        (["\ud800", "가"], ["\ud800", "가"]),
        ([b"no", b"yes"], ["no", "yes"]),
    ],
    ids=["large", "nul", "surrogate", "bytes"],
)
def test_odd_labels_survive_saving(y, expected, tmp_path):
    Classifier().fit([[0], [1]], y).save(tmp_path / "m.json")
    assert load(tmp_path / "m.json").predict([[0], [1]]).tolist() == expected


def test_class_weights_may_be_a_series():
    model = Classifier(max_depth=0, class_weight=pd.Series({1: 3, 0: 1})).fit(NUMBERS, Y)
    assert model.predict_proba([[0]]).tolist() == [[0.25, 0.75]]


def test_a_table_s_guesses_are_warnings_at_the_caller_s_line():
    table = read_table(io.StringIO("day,y\n01/02/2024,a\n03/02/2024,b\n"))
    with pytest.warns(UserWarning, match="more than one date") as caught:
        Classifier().fit(table, "y").predict(table)
    assert [warning.filename for warning in caught] == [__file__]


def test_a_table_is_scored_as_it_is_fitted():
    model = Classifier().fit(read_table(b"x,y\n1,Yes\n2,2\n3,No\n"), "y")
    other = read_table(b"x,y,w\n1,YES,1\n2,2.0,1\n3,,9\n3,YES,2\n3,maybe,4\n")
    with pytest.warns(UserWarning, match="1 row has no “y”"):
        assert model.score(other, "y", "w") == 2 / 8


def test_a_table_s_column_can_group_the_folds():
    rows = "".join(f"{x},{'abcd'[x % 4]},{x // 10}\n" for x in range(20))
    model = Regressor().fit_cv(read_table(f"x,g,y\n{rows}".encode()), "y", groups="g", folds=4)
    assert (model.cv_.kind, model.feature_names_in_.tolist()) == ("grouped", ["x"])


@pytest.mark.parametrize(
    ("levels", "cells"),
    [(["007", "1.0"], [7, 1.0]), (["a\u200b", "e\u0301"], ["a\u200b", "e\u0301"])],
)
def test_the_function_finds_a_level_as_the_model_does(levels, cells):
    model = Classifier(categorical_features=[0]).fit({"c": [*levels, "z", "z", "z"]}, list("abccc"))
    rows = [{"c": cell} for cell in cells]
    assert model.predict(rows).tolist() == list(map(exported(model.model_), rows)) == ["a", "b"]


def test_the_error_policy_refuses_a_new_level_that_is_one_hot():
    model, _ = model_of(
        b"c,y\nred,a\nblue,b\n", Plan(categories="one_hot"), Settings(missing="error")
    )
    with pytest.raises(InputError, match="Row 2, column c holds a category that is new"):
        predict_table(model, read_table(b"c,n\nred,1\ngreen,2\n"))
    with pytest.raises(ValueError, match="c has a new category"):
        exported(model)({"c": "green"})


@pytest.mark.parametrize("line_break", ["\n", "\r", "\r\n"])
def test_a_line_break_in_a_name_starts_no_rule_and_no_row(line_break):
    name = f"a{line_break}2. b"
    model = Classifier().fit({"c": [name, "z"]}, [name, "z"])
    assert model.export_rules().splitlines()[0] == r"1. If c = a\n2. b, then y = a\n2. b (1 row)"
    model = Classifier().fit({"x": [1, 2]}, [name, "z"])
    text = to_csv(predict_table(model.model_, read_table(b"x\n1\n")).columns)
    assert list(csv.reader(io.StringIO(text, newline=""))) == [["prediction"], ["a\n2. b"]]


@pytest.mark.parametrize("export", [Regressor.export_rules, Regressor.export_python])
def test_exporting_a_large_tree_reports_progress(export):
    model, fractions = Regressor().fit(np.arange(5000)[:, None], np.arange(5000)), []
    with listening(lambda _, fraction: fractions.append(fraction)):
        export(model)
    assert 0.5 < fractions[-1] <= 1
