"""The requests behind the Scores, Predict and Export panels."""

import csv
import io
import json

import pytest

from namulab.base import progress
from namulab.bridge import exporting
from namulab.bridge.dispatch import answer
from namulab.bridge.files import hold
from namulab.bridge.lab import open_lab
from namulab.data import SAMPLES
from namulab.export import function
from tests.support.lab import result as ask

IRIS = {"source": {"sample": "iris"}}


def example_cells(lab, **model):
    return [[cell["name"], cell["example"]] for cell in ask("predicting.form", lab=lab, **model)]


@pytest.mark.parametrize("categories", ["sets", "one_hot", "codes"])
@pytest.mark.parametrize("sample", SAMPLES)
def test_the_example_row_ends_where_the_table_s_own_row_does(sample, categories):
    lab = {"source": {"sample": sample}, "plan": {"categories": categories}}
    lab["settings"] = {"max_depth": 3}
    opened = open_lab(lab)
    end = opened.model.route((opened.validation or opened.train).X[:1]).node[0]
    arrival = ask("predicting.row", lab=lab, cells=example_cells(lab))
    assert arrival["ends"] == [opened.tree.path_to(end)]

    model = f"{sample} {categories}"
    hold(model, ask("exporting.files", lab=lab, kind="model")["texts"]["tree.json"].encode())
    steps = ask("predicting.row", lab=lab, model=model, cells=example_cells(lab, model=model))[
        "steps"
    ]
    assert steps[0]["reason"] == "answered"


@pytest.mark.parametrize(
    ("policy", "reason"),
    [
        ("learned", "larger_child"),
        ("impute", "filled"),
        ("category", "own_value"),
        ("surrogate", "heavier_side"),
        ("abstain", "abstained"),
    ],
)
def test_an_empty_row_says_why_it_turned(policy, reason):
    lab = {**IRIS, "settings": {"missing": policy}}
    cells = [[name, ""] for name, _ in example_cells(lab)]
    assert ask("predicting.row", lab=lab, cells=cells)["steps"][0]["reason"] == reason


def test_sealed_rows_reach_no_score_and_no_export():
    lab = {**IRIS, "plan": {"test_share": 0.2}}
    scores = ask("results.scores", lab=lab)
    assert scores["training"]["rows"] + scores["validation"]["rows"] == 120
    text = ask("exporting.files", lab=lab, kind="predictions")["texts"]["predictions.csv"]
    listed = {int(row["row"]) - 1 for row in csv.DictReader(io.StringIO(text))}
    assert listed == set(range(150)) - set(open_lab(lab).prepared.test.tolist())
    copy = ask("exporting.files", lab=lab, kind="sklearn")["texts"]["tree_sklearn.data.csv"]
    assert len(copy.splitlines()) == 1 + 120


def test_rules_come_in_the_reader_s_language():
    lab = {**IRIS, "settings": {"max_depth": 1}, "plan": {"train_on_all": True}}
    text = ask("exporting.files", lab=lab, kind="rules", language="ko")["texts"]["rules.txt"]
    assert text.startswith("1. petal length ≤ 2.45 → species = setosa (50행)\n")


def test_a_large_tree_s_preview_is_the_start_of_its_rules(monkeypatch):
    whole = ask("exporting.files", lab=IRIS, kind="rules")["texts"]["rules.txt"]
    monkeypatch.setattr(exporting, "_MOST_LEAVES_PREVIEWED_WHOLE", 2)
    monkeypatch.setattr(exporting, "_RULES_PREVIEWED", 3)
    start = ask("exporting.files", lab=IRIS, kind="rules", preview=True)
    assert start["texts"]["rules.txt"].splitlines() == whole.splitlines()[:3]
    assert not start["whole"]


@pytest.mark.parametrize("kind", ["python", "model", "predictions", "sklearn"])
def test_an_export_reports_as_it_is_written_and_as_it_is_read(kind, monkeypatch):
    monkeypatch.setattr(progress, "_ITEMS_BETWEEN_REPORTS", 2)
    monkeypatch.setattr(function, "_MOST_NESTED_LEAVES", 0)
    monkeypatch.setattr(exporting, "_CHARACTERS_AT_ONCE", 100)
    lab, reports = {**IRIS, "plan": {"seed": 808}}, []
    asked = json.dumps({"lab": lab, "kind": kind})
    first = json.loads(answer("exporting.files", asked, lambda *told: reports.append(told)))
    fractions = [fraction for stage, fraction in reports if stage == "export"]
    assert len(set(fractions)) > 2
    assert fractions == sorted(fractions)
    second = ask("exporting.files", lab=lab, kind=kind, piece=1)
    assert 0 < 2 * first["result"]["done"] == second["done"] < 1


@pytest.mark.parametrize("kind", ["python", "model", "predictions", "rules"])
def test_an_export_read_in_pieces_is_the_whole_text(kind, monkeypatch):
    [(name, whole)] = ask("exporting.files", lab=IRIS, kind=kind)["texts"].items()
    monkeypatch.setattr(exporting, "_CHARACTERS_AT_ONCE", 200)
    count = -(-len(whole) // 200)
    pieces = [ask("exporting.files", lab=IRIS, kind=kind, piece=at) for at in range(count)]
    assert "".join(piece["texts"][name] for piece in pieces) == whole
    assert [piece["whole"] for piece in pieces] == [False] * (count - 1) + [True]


@pytest.mark.parametrize(
    ("name", "files"), [("homes.csv", []), ("Pasted table", ["tree_sklearn.data.csv"])]
)
def test_a_script_comes_with_a_copy_of_the_table_only_if_there_is_no_file(name, files):
    hold("homes", b"area,price\n1,5\n2,6\n4,20\n")
    lab = {"source": {"file": "homes"}}
    texts = ask("exporting.files", lab=lab, kind="sklearn", file_name=name)["texts"]
    assert list(texts) == ["tree_sklearn.py", *files]
    assert f"read_csv({[*files, name][0]!r})" in texts["tree_sklearn.py"]
