"""The page, the command line, the estimators and an exported function agree on awkward tables."""

import csv
import io
import json
import warnings
from pathlib import Path
from typing import NamedTuple

import pytest

from namulab import CHAIDClassifier, DecisionTreeClassifier, InputError, cli, load, read_table
from namulab.bridge.files import hold
from namulab.bridge.lab import open_lab
from tests.support.lab import csv_bytes, lab_of, result


class Case(NamedTuple):
    """A column and its labels, cells to predict and their answers, and any settings."""

    x: str
    y: str
    new: str
    answers: str
    settings: dict = {}  # noqa: RUF012


CASES = {
    "levels that are one number": Case("1.1 1.10 v2 v3", "a b c c", "1.10 1.1", "b a"),
    "levels of numbers and text": Case("2 10 x y", "a b c d", "10 2 x", "b a c"),
    "a share as a leaf size": Case(
        "1.5 2 3 4 5 6 7 8", "a b b b b b b b", "2 3", "a b", {"min_samples_leaf": 0.25}
    ),
    "thousands": Case("1,200 15,000 45,000 1,200,000", "a a b b", "30,000 30,001", "a b"),
    "decimal commas": Case("1,5 2,5 1.500 2.500", "a a b b", "1.200 1,200", "b a"),
    "days first": Case("15/01/2024 20/02/2024 15/10/2024", "a a b", "01/11/2024 11/01/2024", "b a"),
    "truth values": Case("True False True", "yes no yes", "False True", "no yes"),
    "case in codes": Case("AA Aa aa", "a b c", "aa AA Aa", "c a b"),
    "signed labels": Case("1.5 2 3", "-ve +ve +ve", "1 3", "-ve +ve"),
    "weights by label": Case(
        "1.5 1.5 1.5 1.5", "1 1 3+ 4+", "1.5", "3+", {"class_weight": {"3+": 5}}
    ),
}


def flags(settings):
    for name, value in settings.items():
        spelled = "{}={}".format(*next(iter(value.items()))) if name == "class_weight" else value
        yield f"--{name.replace('_', '-')}={spelled}"


def column(text, name):
    return [row[name] for row in csv.DictReader(io.StringIO(text))]


@pytest.mark.parametrize("name", CASES)
def test_every_door_gives_the_same_model_and_answers(name, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    warnings.simplefilter("ignore")
    (x, y, new, expected), settings = map(str.split, CASES[name][:4]), CASES[name].settings
    # No tree can ask about the column `same`, and the second file lacks it.
    first = csv_bytes(["x", "same", "y"], [(a, 7, b) for a, b in zip(x, y, strict=True)])
    second = csv_bytes(["id", "x"], [(f"00{at}", cell) for at, cell in enumerate(new)])
    Path("first.csv").write_bytes(first)
    Path("second.csv").write_bytes(second)
    hold(name, second)
    lab, models, answers = lab_of(first, settings, target="y"), {}, {}

    models["page"] = result("exporting.files", lab=lab, kind="model")["texts"]["tree.json"]
    text = result("predicting.table_csv", lab=lab, file=name, reading={}, keep="id")
    assert column(text, "id") == [f"00{at}" for at in range(len(new))]
    answers["page"] = column(text, "y")
    rows = (result("predicting.row", lab=lab, cells=[["x", cell]]) for cell in new)
    answers["one row"] = [row["target"]["classes"][row["prediction"]] for row in rows]

    assert cli.main(["fit", "first.csv", "--target=y", "--out=cli.json", *flags(settings)]) == 0
    capsys.readouterr()
    assert cli.main(["predict", "cli.json", "second.csv", "--keep=id", "--name=y"]) == 0
    assert capsys.readouterr().out == text
    models["command line"] = Path("cli.json").read_text("utf-8")

    inputs = {"table": (read_table(first), "y"), "dict": ({"x": x, "same": [7] * len(x)}, y)}
    for door, given in inputs.items():
        DecisionTreeClassifier(**settings).fit(*given).save("python.json")
        models[door], model = Path("python.json").read_text("utf-8"), load("python.json")
        answers[f"{door}, to a table"] = model.predict(read_table(second)).tolist()
        answers[f"{door}, to a dict"] = model.predict({"x": new}).tolist()
        exec(model.export_python(), exported := {})
        answers[f"{door}, to a function"] = [exported["predict"]({"x": cell}) for cell in new]

    assert answers == dict.fromkeys(answers, expected)
    stored = {door: json.loads(text) for door, text in models.items()}
    for each in stored.values():
        assert each["tree"] == stored["page"]["tree"]
        assert each["columns"][0]["levels"] == stored["page"]["columns"][0]["levels"]


@pytest.mark.parametrize("cells", [["True", "False"], ["TRUE", "FALSE"], ["1", "0"]], ids=str)
@pytest.mark.parametrize("categorical", [None, [0]], ids=["as numbers", "as levels"])
def test_a_model_fitted_on_truth_values_takes_its_own_file(cells, categorical):
    X = {"smokes": [True, False]}
    model = DecisionTreeClassifier(categorical_features=categorical).fit(X, [False, True])
    table = read_table(csv_bytes(["smokes", "well"], zip(cells, reversed(cells), strict=True)))
    assert model.predict(table).tolist() == [False, True]
    assert model.score(table, "well") == 1
    exec(model.export_python(), exported := {})
    assert [exported["predict"]({"smokes": cell}) for cell in cells] == [False, True]


def test_every_door_names_a_column_with_too_many_levels(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    rows = [(row % 7, f"z{row % 3000}", "ab"[row % 2]) for row in range(12_000)]
    table, told = csv_bytes(["day", "zip", "y"], rows), "Column “zip” has "
    Path("zips.csv").write_bytes(table)
    lab = lab_of(table, {"method": "chaid"}, target="y", roles={"zip": "feature"})
    with pytest.raises(InputError, match=told):
        open_lab(lab).grown()
    days, zips, y = zip(*rows, strict=True)
    with pytest.raises(InputError, match=told):
        CHAIDClassifier().fit({"day": days, "zip": zips}, y)
    assert cli.main(["fit", "zips.csv", "--target=y", "--method=chaid", "--feature=zip"]) != 0
    assert told in capsys.readouterr().err
