"""Each export answers as the tree does, under every policy, and keeps users' text as text."""

import csv
import io
import math
import warnings

import numpy as np
import pytest

from namulab import DecisionTreeClassifier, DecisionTreeRegressor, load, read_table
from namulab.data import encode
from namulab.export import function, python_function, to_csv
from namulab.export.predictions import marked_for_excel
from namulab.model import model_file
from namulab.tree import POLICIES
from namulab.workflow import predict_table
from tests.support.random_models import as_table, probing_rows, random_model

pytestmark = pytest.mark.pyodide

CASES = [*((seed, "sets") for seed in range(6)), (7, "one_hot"), (8, "codes")]


def compiled(source):
    names = {}
    exec(source, names)
    return names["predict"]


def tree_answers(model, rows):
    return model.predict(encode(as_table(rows), model.schema).X).tolist()


@pytest.mark.filterwarnings("ignore:.*never saw")
@pytest.mark.parametrize(("seed", "categories"), CASES)
@pytest.mark.parametrize("policy", POLICIES)
def test_the_function_the_file_and_the_csv_agree_with_the_tree(
    policy, seed, categories, tmp_path, monkeypatch
):
    model, _ = random_model(seed, policy, categories)
    rows = probing_rows(model, seed, unanswerable=policy != "error")
    expected = tree_answers(model, rows)
    assert len(set(expected)) > 1

    nested = python_function(model)
    monkeypatch.setattr(function, "_DEEPEST_NESTING", 0)
    looped = python_function(model)
    assert ("NODES" in nested, "NODES" in looped) == (policy == "fractional", True)
    for source in (nested, looped):
        assert list(map(compiled(source), rows)) == pytest.approx(expected)

    model_file.save(model, tmp_path / "tree.json")
    assert load(tmp_path / "tree.json").predict(rows).tolist() == expected

    text = to_csv(predict_table(model, as_table(rows)).columns)
    kind = type(expected[0])
    assert [kind(row["prediction"]) for row in csv.DictReader(io.StringIO(text))] == expected


@pytest.mark.parametrize("cell", [None, math.nan, "", "new"])
def test_under_the_error_policy_the_function_refuses_too(cell):
    model, _ = random_model(1, "error", max_depth=1)
    row = probing_rows(model, 0, 1, unanswerable=False)[0] | {"class": cell}
    with pytest.raises(ValueError, match="class"):
        tree_answers(model, [row])
    with pytest.raises(ValueError, match="class"):
        compiled(python_function(model))(row)


SPELLINGS = {
    "points": ["0.5", "1.200", " 3e3", "+4000.", "NA", "—"],
    "commas": ["0,5", "1,200", "7", "1.200", "2.100,5", "."],
    "groups": ["0.5", "7", "30,000", "2 100", "3'000"],
    "dressed": ["5", "12%", "(3)", "$7", "−1", "3.50-", "$ -"],
    "dates": ["2024-03-15", "2024-03-15 10:00+09:00", "13/02/2024", "01/02/2024", "2024-05", "?"],
    "levels": ["oak", "Oak ", "1.10", "1.1", "1,000", "None"],
    "codes": ["AA", "Aa", "aa"],
}


@pytest.mark.parametrize("name", SPELLINGS)
def test_the_function_reads_a_cell_as_its_table_did(name, tmp_path):
    cells = SPELLINGS[name]
    table = read_table(
        "\n".join(["x\ty", *map("{0[1]}\t{0[0]}".format, enumerate(cells))]).encode()
    )
    with warnings.catch_warnings(action="ignore"):
        DecisionTreeRegressor().fit(table, "y").save(tmp_path / "tree.json")
        model = load(tmp_path / "tree.json")
        expected = model.predict(table).tolist()
    predict = compiled(model.export_python())
    assert [predict({"x": cell}) for cell in cells] == expected
    assert len(set(expected)) >= len(cells) - 1


@pytest.mark.parametrize("cell", ["1_0", "inf", "1e999", math.inf, "ten"])
def test_the_function_refuses_what_is_no_number(cell):
    predict = compiled(DecisionTreeClassifier().fit([[1], [2]], [0, 1]).export_python())
    with pytest.raises(ValueError, match="x0 is"):
        predict({"x0": cell})


def test_a_dash_among_categories_is_a_gap_to_the_function_too():
    X, y = [["a"], ["a"], ["a"], ["b"], [None]], [0, 0, 0, 0, 1]
    assert compiled(DecisionTreeClassifier().fit(X, y).export_python())({"x0": "—"}) == 1


def test_text_to_predict_is_read_with_the_decimal_mark_of_training():
    model = DecisionTreeClassifier().fit([["1,5"], ["1.200"]], ["small", "large"])
    assert model.predict([["1.200"]]).tolist() == ["large"]
    assert model.predict([[1.234], [None]])[0] == "small"


def test_a_very_deep_tree_exports_as_a_table_and_a_loop(tmp_path):
    x, y = np.arange(300)[:, None], np.arange(300) % 2
    model = DecisionTreeClassifier().fit(x, y)
    predict = compiled(model.export_python())
    assert model.get_depth() == 299
    assert [predict({"x0": value}) for value in range(300)] == y.tolist()
    assert "\n151. If 149.5 < x0 ≤ 150.5, then y = 0 (1 row)\n" in model.export_rules()


def test_a_single_leaf_exports():
    model = DecisionTreeClassifier().fit([[1], [1]], ["a", "a"])
    assert compiled(model.export_python())({}) == "a"
    assert model.export_rules() == "1. Always y = a (2 rows)\n"


def test_the_csv_carries_ids_as_written_and_runs_nothing_in_a_spreadsheet():
    model = DecisionTreeClassifier().fit({"x": [1, 2]}, ["=1+1", "-2"]).model_
    ids = ["007", "@SUM(A1)", "+82 10", "-3.5", "a,b", "A,B", "-"]
    content = "=id,x\n" + "".join(f'"{each}",{1 + at % 2}\n' for at, each in enumerate(ids))
    columns = predict_table(model, read_table(content.encode()), ["=id"], True).columns
    header, *rows = csv.reader(io.StringIO(to_csv(columns)))
    assert header == ["'=id", "prediction", "p(-2)", "p(=1+1)"]
    assert [row[0] for row in rows] == ["007", "'@SUM(A1)", "'+82 10", "-3.5", "a,b", "A,B", "-"]
    assert [row[1:] for row in rows[:2]] == [["'=1+1", "0", "1"], ["-2", "1", "0"]]


@pytest.mark.parametrize(
    ("label", "is_safe"),
    [("+ve", True), ("-/-", True), ("-x_9", True), ("+SUM(A1)", False), ("-1|cmd!A1", False)],
)
def test_a_signed_label_stays_as_written_where_that_is_safe(label, is_safe):
    model = DecisionTreeClassifier().fit({"x": [1]}, [label]).model_
    text = to_csv(predict_table(model, read_table(b"x\n1\n"), name="result").columns)
    assert text.split() == ["result", label if is_safe else f"'{label}"]


def test_excel_is_told_about_hangul():
    assert marked_for_excel("예").encode().startswith(b"\xef\xbb\xbf")
    assert marked_for_excel("yes") == "yes"
