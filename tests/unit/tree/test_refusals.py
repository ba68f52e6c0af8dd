"""Input that cannot be used gets an error that names the cause."""

import copy
import pickle

import numpy as np
import pytest

from namulab.base.notices import InputError
from namulab.model.stored_tree import tree_from_dict, tree_to_dict
from namulab.tree import Dataset, Pick, Settings, fit_tree, route

X, Y = [[1.0], [2.0], [3.0]], [0, 1, 0]


@pytest.mark.parametrize(
    ("attempt", "message"),
    [
        (lambda: Dataset(X, [0, np.nan, 1]), "target is missing .* row 2"),
        (lambda: Dataset(X, [0, 1, np.inf]), "row 3 is infinite"),
        (lambda: fit_tree(Dataset(X, [0, 1e-200, 0])), "differ by less than"),
        (lambda: Dataset(X, [0, 1]), "3 rows but 2 targets"),
        (lambda: Dataset([1, 2, 3], Y), "rows and columns"),
        (lambda: Dataset([[1], [-np.inf], [2]], Y), "Row 2, column 1 is infinite"),
        (lambda: Dataset(X, Y, weights=[1, 1]), "3 rows but 2 weights"),
        (lambda: Dataset(X, Y, weights=[1, -1, 1]), "weight in row 2"),
        (lambda: Dataset(X, Y, weights=[1, 1, np.nan]), "weight in row 3"),
        (lambda: fit_tree(Dataset(X, Y, weights=[0, 0, 0])), "add up to 0"),
        (lambda: fit_tree(Dataset(X, Y, weights=[1e308] * 3)), "add up to inf"),
        (lambda: fit_tree(Dataset(np.zeros((0, 2)), [])), "nothing to fit"),
        (
            lambda: fit_tree(Dataset(X, Y), Settings("gini")),
            "one of squared_error, absolute_error, poisson, not 'gini'",
        ),
        (lambda: fit_tree(Dataset(X, Y), Settings(class_weight="balanced")), "need classes"),
        (lambda: fit_tree(Dataset(X, Y, 2), Settings(class_weight=(1,))), "2 classes but 1"),
        (lambda: fit_tree(Dataset(X, Y), picks=[Pick("", 4, 1.5)]), "does not fit"),
        (lambda: route(fit_tree(Dataset(X, Y)), [[1, 2]]), "2 columns, but .* on 1"),
        (lambda: Settings(max_depth=-1), "max_depth must be a whole number"),
        (lambda: Settings(max_depth=2.5), "max_depth must be a whole number"),
        (lambda: Settings(min_samples_split=1), "at least 2"),
        (lambda: Settings(min_samples_leaf=True), "min_samples_leaf must"),
        (lambda: Settings(ccp_alpha=float("nan")), "ccp_alpha must be a number"),
        (lambda: Settings(min_weight_fraction_leaf=0.6), "between 0 and 0.5"),
        (lambda: Settings(class_weight=(1, -1)), "class_weight must"),
        (lambda: Settings(missing="drop"), "one of learned, impute"),
    ],
)
def test_the_error_names_the_cause(attempt, message):
    with pytest.raises(InputError, match=message) as caught:
        attempt()
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)


def test_a_stored_tree_with_any_column_damaged_is_refused():
    stored = tree_to_dict(fit_tree(Dataset(X, Y, 2)))
    for name, column in stored["nodes"].items():
        for damaged in (column[:-1], None, ["?", *column[1:]]):
            broken = copy.deepcopy(stored)
            broken["nodes"][name] = damaged
            with pytest.raises(ValueError, match="malformed tree"):
                tree_from_dict(broken)


def test_a_stored_tree_with_more_children_than_nodes_is_refused():
    stored = tree_to_dict(fit_tree(Dataset(X, Y, 2)))
    stored["nodes"]["n_children"][2] = 9
    with pytest.raises(ValueError, match="children"):
        tree_from_dict(stored)
