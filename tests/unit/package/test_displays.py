"""Results that read as tables and formulas, and the exports that scikit-learn's users expect."""

import json
import re
from pathlib import Path

import numpy as np
import pytest
from sklearn import tree as their

from namulab import (
    DecisionTreeClassifier,
    ID3Classifier,
    InputError,
    candidates,
    export_graphviz,
    export_text,
)
from namulab.explain.worked import work_counts, work_numbers

X, Y = [[1], [2], [3], [4]], [0, 0, 1, 1]


def test_candidates_are_a_list_that_shows_as_a_table():
    cuts = candidates([1, 2, 3], [0, 0, 1])
    assert [line.split() for line in repr(cuts).splitlines()[2:]] == [
        ["≤", "1.5", "1", "0", "2", "0.5", "0.33333", "0.11111"],
        ["≤", "2.5", "2", "0", "1", "0", "0", "0.44444", "best"],
    ]
    assert "<td>&lt;b&gt;" in candidates(["<b>", "<b>c"], [0, 1])._repr_html_()


def test_a_long_table_keeps_its_ends_and_its_best_row():
    lines = repr(candidates(np.arange(1000), np.arange(1000) > 499)).splitlines()
    assert len(lines) < 35
    assert [
        line.split()[1] for line in (lines[2], *(x for x in lines if "best" in x), lines[-1])
    ] == [
        "0.5",
        "499.5",
        "998.5",
    ]


def test_the_path_and_the_cross_validation_show_as_tables():
    path = DecisionTreeClassifier().cost_complexity_pruning_path(X, Y)
    assert [line.split() for line in repr(path).splitlines()[2:]] == [
        ["0.0", "0", "2"],
        ["0.5", "0.5", "1"],
    ]
    x = np.arange(200)
    model = DecisionTreeClassifier().fit_cv(x[:, None], (x >= 100) ^ (x % 11 == 5))
    (chosen,) = (line.split() for line in repr(model.cv_).splitlines() if "chosen" in line)
    assert chosen[:2] == [repr(model.ccp_alpha_), "2"]
    assert "<th>leaves</th>" in model.cv_._repr_html_()


def test_arithmetic_shows_as_formulas():
    cut = work_counts([[1, 1], [4, 1]], "gini")
    assert repr(cut).splitlines() == [
        "gini(parent) = 1 − (5/7)² − (2/7)² = 20/49 ≈ 0.40816",
        "gini(left) = 1 − (1/2)² − (1/2)² = 1/2 = 0.5",
        "gini(right) = 1 − (4/5)² − (1/5)² = 8/25 = 0.32",
        "children = 2/7 × 1/2 + 5/7 × 8/25 = 13/35 ≈ 0.37143",
        "gain = 20/49 − 13/35 = 9/245 ≈ 0.036735",
    ]
    assert r"\text{gain} &= \frac{20}{49} - \frac{13}{35}" in cut._repr_latex_()
    assert repr(work_numbers([1, 3])).splitlines()[1] == "sse = (−1)² + 1² = 2"


@pytest.mark.parametrize("kind", [DecisionTreeClassifier, their.DecisionTreeClassifier])
def test_text_and_dot_take_names(kind):
    model, names = kind().fit(X, Y), {"feature_names": ['a "b"'], "class_names": ["no", "yes"]}
    assert export_text(model, **names).splitlines() == [
        '|--- a "b" ≤ 2.5',
        "|   |--- class: no",
        '|--- a "b" > 2.5',
        "|   |--- class: yes",
    ]
    assert export_text(model, max_depth=0) == "|--- truncated branch of 2 leaves\n"
    dot = export_graphviz(model, **names, filled=True)
    assert r'0 -> 2 [label="a \"b\" > 2.5"];' in dot
    assert r'2 [label="gini = 0\nsamples = 2\nvalue = [0, 2]\nclass = yes", fillcolor="#' in dot


def test_every_export_takes_names_and_many_branches():
    model = ID3Classifier().fit({"c": list("pqr")}, [0, 1, 2])
    names = {"feature_names": {"c": "colour"}, "class_names": {2: "two"}}
    assert "3. If colour = r, then y = two" in model.export_rules(**names)
    assert model.export_text(**names).endswith("|--- colour = r\n|   |--- class: two\n")
    exec(model.export_python(**names), exported := {})
    assert exported["predict"]({"colour": "r"}) == "two"
    for wrong in (
        {"class_names": ["a", "b"]},
        {"class_names": "abc"},
        {"feature_names": {"z": "a"}},
    ):
        with pytest.raises(InputError, match="must hold"):
            model.export_rules(**wrong)


@pytest.mark.filterwarnings("ignore:.*never saw")
def test_the_example_notebook_ends_with_a_pruned_tree_and_a_forest():
    cells, names = (
        json.loads((Path(__file__).parents[3] / "docs/example.ipynb").read_bytes())["cells"],
        {},
    )
    for cell in cells:
        if cell["cell_type"] == "code":
            exec("".join(cell["source"]), names)
    assert names["full"].score(names["X_train"], names["y_train"]) == 1
    assert 3 <= names["pruned"].get_n_leaves() < names["full"].get_n_leaves()
    assert names["forest"].score(names["X_test"], names["y_test"]) > 0.95


def test_graphviz_counts_a_shared_row_by_its_parts():
    """The gap goes 3/4 left and 1/4 right, so the leaves hold 3.75 and 1.25 of the 5 rows."""
    X, y = [[1], [2], [3], [4], [None]], ["a", "a", "a", "b", "a"]
    model = DecisionTreeClassifier(missing="fractional", max_depth=1).fit(X, y)
    assert re.findall(r"samples = ([\d.]+)", model.export_graphviz()) == ["5", "3.75", "1.25"]
