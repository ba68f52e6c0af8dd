"""Rows that are sealed or held out must not reach what is shown or chosen."""

import json
import pkgutil
from importlib import import_module
from inspect import signature

import numpy as np
import pytest

from namulab import bridge, read_table
from namulab.bridge.lab import open_lab
from namulab.cli import main
from namulab.tree import POLICIES, route
from tests.support.lab import csv_bytes, lab_of, reply, result
from tests.support.study import file_lab, table_text

PLAN = {"test_share": 0.2, "roles": {"w": "weight"}}
CHOICES = [
    ("prune.path", {"scheme": {"kind": "holdout"}}),
    ("prune.path", {"scheme": {"count": 2}}),
    ("prune.sizes", {"limit": "max_depth", "scheme": {"count": 2}}),
    ("prune.sizes", {"limit": "min_samples_leaf", "scheme": {"kind": "holdout"}}),
    ("prune.links", {"step": 1}),
    ("study.importance", {"noise": True}),
    ("study.stability", {"count": 2}),
    ("tree.drawing", {"held_out": True}),
    ("tree_node.rivals", {"path": "L"}),
    ("tree_node.arithmetic", {"path": "L"}),
    ("tree_node.rows", {"path": "", "held_out": True}),
    ("table.rows", {"start": 0, "count": 500}),
    *(
        ("exporting.files", {"kind": kind})
        for kind in ("python", "model", "predictions", "sklearn")
    ),
]


def twin_labs(part, *, classes=True, policy="learned", level=None, **plan):
    """Two labs that differ in every row of `part`, and in no other."""
    lines, others = (table_text(seed, classes=classes, gaps=policy != "error") for seed in (0, 1))
    settings = {"missing": policy, "class_weight": "balanced" if classes else None, "max_depth": 3}
    first = file_lab(lines, plan=PLAN | plan, settings=settings)
    for row in getattr(open_lab(first).prepared, part):
        lines[row + 1] = others[row + 1].replace(",d,", f",{level or 'd'},")
    return first, file_lab(lines, plan=PLAN | plan, settings=settings)


@pytest.mark.parametrize("policy", POLICIES)
@pytest.mark.parametrize("classes", [True, False])
def test_changing_sealed_rows_changes_no_choice_but_does_change_the_test_score(policy, classes):
    labs = twin_labs("test", classes=classes, policy=policy)
    for name, params in CHOICES:
        before, after = (reply(name, lab=lab, **params)["result"] for lab in labs)
        assert before == after, name
    before, after = (reply("sealed.unseal", lab=lab)["result"] for lab in labs)
    assert before["scores"] != after["scores"]


@pytest.mark.parametrize("categories", ["sets", "one_hot", "codes"])
def test_a_level_that_only_sealed_rows_have_changes_no_choice(categories):
    labs = twin_labs("test", classes=False, level="c", categories=categories)
    before, after = (reply("prune.path", lab=lab)["result"]["curve"] for lab in labs)
    assert before == after


def marked_lab(sealed_cells, **plan):
    """Lines 2 and 3 are sealed. `note` is numbers with a stray word, and is left out."""
    parts = ["test"] * 2 + ["train"] * 300 + ["validation"] * 8
    rows = [[x, "uv"[x % 2], x, part, "ab"[x > 15]] for x, part in enumerate(parts)]
    rows[5][2] = "oops"
    for row, (kind, note, y) in zip(rows, sealed_cells, strict=False):
        row[1], row[2], row[4] = kind, note, y
    content = csv_bytes(["x", "kind", "note", "part", "y"], rows)
    return lab_of(content, roles={"note": "ignored"}, **plan)


@pytest.mark.parametrize("plan", [{}, {"task": "regression"}], ids=["sound", "faulty"])
def test_the_preview_counts_and_lists_nothing_of_sealed_rows(plan):
    lab = marked_lab([("w", "oops", "c"), (None, "secret", "d")], **plan)
    described = result("table.describe", lab=lab)
    assert bool(described["problem"]) == bool(plan)
    _, kind, note, _, y = described["columns"]
    assert (kind["levels"], kind["gaps"], y["levels"]) == (2, 0, 2)
    assert (kind["examples"], y["examples"]) == (["u", "v"], ["a", "b"])
    assert note["strays"] == [{"cell": "oops", "line": 7, "rows": 1}]
    rows = result("table.rows", lab=lab, start=0, count=3)
    assert [len(row["cells"]) for row in rows] == [0, 0, 5]


@pytest.mark.parametrize("categories", ["sets", "one_hot", "codes"])
def test_no_reply_names_a_class_or_a_level_that_only_sealed_rows_have(categories):
    lab = marked_lab([("secret", 1, "a secret"), ("u", 2, "b")], categories=categories)
    plain = marked_lab([("u", 1, "a"), ("u", 2, "b")], categories=categories)
    asked = [*CHOICES, *((name, {}) for name in requests_that_need_only_a_lab())]
    telling = [n for n, how in asked if reply(n, lab=lab, **how) != reply(n, lab=plain, **how)]
    assert telling == ["sealed.unseal"]


def test_a_class_that_only_sealed_rows_have_is_a_miss():
    lab = marked_lab([("u", 1, "a secret"), ("new", 2, "a")])
    scores = result("sealed.unseal", lab=lab)["scores"]
    # Both rows are called "a" for certain: the squares are 1 + 1 and 0.
    assert (scores["accuracy"]["value"], scores["brier"]["value"]) == (0.5, 1)


def odd_table(sealed, usual, shown=None):
    """Line 2 is sealed, and line 4 may hold a cell that is just as odd."""
    parts = ["test"] + ["train"] * 30 + ["validation"] * 4
    cells = [sealed, usual, shown or usual, *[usual] * 32]
    rows = [[cell, "NA" if x == 9 else x, parts[x], "ab"[x % 2]] for x, cell in enumerate(cells)]
    return csv_bytes(["odd", "x", "part", "y"], rows)


ODD_CELLS = [
    ("77%", "5", "12%", "percent_read"),
    ("7,777", "5", "1,200", "number_guessed"),
    ("07/08/1977", "2024-03-15", "01/02/2024", "date_guessed"),
    ("OAK77", "Oak77", "oaK77", "labels_merged"),
    ("77 kg", "5", None, "stray_in_numbers"),
    ("in 1977", "2024-03-15", None, "stray_in_dates"),
]


@pytest.mark.parametrize(("sealed", "usual", "shown", "code"), ODD_CELLS)
def test_no_note_quotes_a_sealed_cell(sealed, usual, shown, code, tmp_path, capsys):
    content = odd_table(sealed, usual)
    assert sealed in " ".join(map(str, read_table(content).notices))
    described = result("table.describe", lab=lab_of(content))
    assert sealed not in json.dumps(described)
    assert {"column": "odd", "line": 2} in [each["values"] for each in described["notices"]]

    (tmp_path / "table.csv").write_bytes(content)
    main(["fit", str(tmp_path / "table.csv")])
    printed = "".join(capsys.readouterr())
    assert "line 2" in printed
    assert sealed not in printed

    if shown:
        notices = result("table.describe", lab=lab_of(odd_table(sealed, usual, shown)))["notices"]
        (told,) = (json.dumps(each) for each in notices if each["code"] == code)
        assert shown in told
        assert sealed not in told


def test_a_logarithm_refuses_a_sealed_row_without_quoting_it():
    rows = [[1, "test", -77], [2, "train", 1], [3, "train", 2], [4, "validation", 3]]
    lab = lab_of(csv_bytes(["x", "part", "y"], rows), transform="log")
    problem = result("table.describe", lab=lab)["problem"]
    assert problem == {"code": "log_needs_positive_sealed", "values": {"column": "y", "line": 2}}


def requests_that_need_only_a_lab():
    for module in pkgutil.iter_modules(bridge.__path__):
        import_module(f"namulab.bridge.{module.name}")
    for name, handler in bridge.REQUESTS.items():
        parameters = signature(handler).parameters.values()
        if [each.name for each in parameters if each.default is each.empty] == ["lab"]:
            yield name


@pytest.mark.parametrize("policy", ["error", "impute"])
def test_no_other_request_of_any_page_tells_of_sealed_rows(policy):
    labs = twin_labs("test", policy=policy)
    names = list(requests_that_need_only_a_lab())
    assert {"tree.summary", "sealed.unseal"} <= set(names)
    telling = [name for name in names if reply(name, lab=labs[0]) != reply(name, lab=labs[1])]
    assert telling == ["sealed.unseal"]


@pytest.mark.parametrize("policy", POLICIES)
def test_changing_held_out_rows_changes_their_scores_and_no_tree(policy):
    labs = twin_labs("validation", policy=policy)
    before, after = (
        reply("prune.path", lab=lab, scheme={"kind": "holdout"})["result"] for lab in labs
    )
    assert before["path"] == after["path"]
    assert before["curve"]["score"] != after["curve"]["score"]


def test_the_test_score_is_the_pruned_trees_weighted_accuracy_on_the_sealed_rows():
    lab = file_lab(table_text(0), plan=PLAN, settings={"ccp_alpha": 0.02, "max_depth": 4})
    opened = open_lab(lab)
    tree, test = opened.tree, opened.prepared.data.take(opened.prepared.test)
    hits = tree.prediction[route(tree, test.X).node] == test.y
    found = reply("sealed.unseal", lab=lab)["result"]
    assert found["leaves"] == tree.n_leaves > 2
    assert found["scores"]["accuracy"]["value"] == pytest.approx(
        np.average(hits, weights=test.weights)
    )


def test_a_tree_has_one_fingerprint_however_it_was_reached():
    def fingerprint(settings, **plan):
        lab = {"source": {"sample": "iris"}, "plan": {"test_share": 0.2, **plan}}
        return result("sealed.fingerprint", lab=lab | {"settings": settings})

    # Each of these leaves the one question that parts setosa from the rest.
    stump = fingerprint({"max_depth": 1})
    assert fingerprint({"max_depth": 1}, train_on_all=False) == stump
    assert fingerprint({"max_leaf_nodes": 2, "criterion": "entropy"}) == stump
    assert fingerprint({"max_depth": 1}, roles={"sepal width": "ignored"}) == stump
    others = [fingerprint({"max_depth": 2}), fingerprint({"max_depth": 1}, train_on_all=True)]
    assert len({stump, *others, fingerprint({"max_depth": 1}, seed=1)}) == 4


def test_nothing_can_be_unsealed_before_rows_are_sealed():
    error = reply("sealed.unseal", lab={"source": {"sample": "iris"}})["error"]
    assert error["code"] == "test_not_sealed"
