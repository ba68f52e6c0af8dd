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
from namulab.export import function, script

IRIS = {"source": {"sample": "iris"}}


def ask(name, **params):
    reply = json.loads(answer(name, json.dumps(params)))
    assert "error" not in reply, reply
    return reply["result"]


def example_cells(lab, **model):
    return [[cell["name"], cell["example"]] for cell in ask("predicting.form", lab=lab, **model)]


@pytest.mark.parametrize("categories", ["sets", "one_hot", "codes"])
@pytest.mark.parametrize("sample", SAMPLES)
def test_the_example_row_ends_where_the_table_s_own_row_does(sample, categories):
    lab = {"source": {"sample": sample}, "plan": {"categories": categories}}
    lab["settings"] = {"max_depth": 3}
    opened = open_lab(lab)
    end = opened.model.route((opened.validation or opened.train).X[:1]).node[0]
    assert ask("predicting.row", lab=lab, cells=example_cells(lab))["path"] == opened.tree.path_to(
        end
    )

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
    names = {}
    exec(ask("exporting.files", lab=lab, kind="sklearn")["texts"]["tree_sklearn.py"], names)
    assert sum(len(rows["y"]) for rows in names["DATA"].values()) == 120


def test_rules_read_in_batches_are_the_whole_list(monkeypatch):
    def lines(batch):
        return [
            line | {"rule": [batch["conditions"][at] for at in line["rule"]]}
            for line in batch["lines"]
        ]

    whole = lines(ask("exporting.rules", lab=IRIS))
    monkeypatch.setattr(exporting, "_LINES_AT_ONCE", 3)
    for ticket in (lambda start: "one reading", lambda start: f"forgotten at {start}"):
        starts = range(0, len(whole) + 1, 3)
        batches = [ask("exporting.rules", lab=IRIS, start=at, ticket=ticket(at)) for at in starts]
        assert [line for batch in batches for line in lines(batch)] == whole
        assert [batch["whole"] for batch in batches][-2:] == [False, True]


def test_batches_of_rules_say_how_many_of_the_nodes_are_done(monkeypatch):
    lab = {**IRIS, "settings": {"max_depth": 2}}
    monkeypatch.setattr(exporting, "_LINES_AT_ONCE", 2)
    # Three leaves, a heading, and a line for each of the two questions.
    done = [ask("exporting.rules", lab=lab, start=at)["done"] for at in (0, 2, 4, 6)]
    assert done == [2 / 5, 3 / 5, 1, 1]


@pytest.mark.parametrize("kind", ["python", "model", "predictions", "sklearn"])
def test_an_export_reports_as_it_is_written_and_as_it_is_read(kind, monkeypatch):
    monkeypatch.setattr(progress, "_ITEMS_BETWEEN_REPORTS", 2)
    monkeypatch.setattr(function, "_MOST_NESTED_LEAVES", 0)
    monkeypatch.setattr(script, "_MOST_CELLS_INLINE", 0)
    monkeypatch.setattr(exporting, "_CHARACTERS_AT_ONCE", 100)
    lab, reports = {**IRIS, "plan": {"seed": 808}}, []
    asked = json.dumps({"lab": lab, "kind": kind})
    first = json.loads(answer("exporting.files", asked, lambda *told: reports.append(told)))
    fractions = [fraction for stage, fraction in reports if stage == "export"]
    assert len(set(fractions)) > 2
    assert fractions == sorted(fractions)
    second = ask("exporting.files", lab=lab, kind=kind, piece=1)
    assert 0 < 2 * first["result"]["done"] == second["done"] < 1


@pytest.mark.parametrize("kind", ["python", "model", "predictions", "sklearn"])
def test_an_export_read_in_pieces_is_the_whole_text(kind, monkeypatch):
    [(name, whole)] = ask("exporting.files", lab=IRIS, kind=kind)["texts"].items()
    monkeypatch.setattr(exporting, "_CHARACTERS_AT_ONCE", 200)
    count = -(-len(whole) // 200)
    pieces = [ask("exporting.files", lab=IRIS, kind=kind, piece=at) for at in range(count)]
    assert "".join(piece["texts"][name] for piece in pieces) == whole
    assert [piece["whole"] for piece in pieces] == [False] * (count - 1) + [True]


def test_a_large_table_s_script_comes_with_the_file_that_it_reads(monkeypatch):
    monkeypatch.setattr(script, "_MOST_CELLS_INLINE", 0)
    ask("lab.forget")
    (_, source), (name, data) = ask("exporting.files", lab=IRIS, kind="sklearn")["texts"].items()
    assert repr(name) in source
    assert len(json.loads(data)["training"]["X"]) == 105
    assert not ask("exporting.files", lab=IRIS, kind="sklearn", preview=True)["whole"]
    ask("lab.forget")
