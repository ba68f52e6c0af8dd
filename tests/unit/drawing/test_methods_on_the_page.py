"""Every request of the Tree page, under every method, criterion and policy."""

import json
import re

import pytest

from namulab.bridge.lab import open_lab
from namulab.export.rule_list import rules_text
from tests.support.lab import csv_bytes, lab_of, messy_rows, reply, result
from tools.environment import ROOT

LISTED = json.loads((ROOT / "web/lab/settings/methods.json").read_text("utf-8"))["trees"]
CHOICES = [
    *[(True, {"method": method}) for method in LISTED],
    (True, {"method": "id3", "missing": "fractional", "criterion": "gain_ratio"}),
    (True, {"method": "c45", "prune": False, "class_weight": "balanced"}),
    (True, {"method": "chaid", "alpha_split": 1, "alpha_merge": 0.6}),
    (False, {"method": "chaid", "alpha_split": 0.5}),
    (True, {"criterion": "misclassification", "max_features": 1}),
    (False, {"criterion": "absolute_error", "missing": "fractional"}),
    *[(flag, {"missing": name}) for flag in (True, False) for name in ("branch", "fractional")],
]


def tennis(**settings):
    return {"source": {"sample": "play-tennis"}, "settings": settings}


@pytest.mark.parametrize(("has_classes", "settings"), CHOICES, ids=str)
def test_every_panel_answers_and_the_drawing_adds_up(has_classes, settings):
    names, rows = messy_rows(3, classes=has_classes)
    lab = lab_of(csv_bytes(names, rows), settings | {"max_depth": 2}, target="y")
    nodes = result("tree.drawing", lab=lab, held_out=True, max_nodes=None)["nodes"]
    assert len(nodes) > 1
    for node in nodes:
        if children := [child for child in nodes if child["parent"] == node["id"]]:
            assert sum(child["rows"] for child in children) == pytest.approx(node["rows"], abs=0.05)
            through = sum(child["held_out"]["rows"] for child in children)
            assert through == pytest.approx(node["held_out"]["rows"], abs=0.05)
        for name in ("about", "arithmetic", "rivals", "rows"):
            result(f"tree_node.{name}", lab=lab, path=node["path"])
        result("tree_methods.working", lab=lab, path=node["path"])
    for name in ("summary", "growth", "regions"):
        result(f"tree.{name}", lab=lab)
    for name in ("scores", "roc", "sizes", "encodings"):
        result(f"results.{name}", lab=lab)
    result("study.importance", lab=lab, noise=True, in_full=True)
    result("study.stability", lab=lab, count=3)
    solved = result("tree_methods.solution", lab=lab)["nodes"]
    assert [one["explained"]["about"]["path"] for one in solved] == [n["path"] for n in nodes]


def test_merged_ranges_are_named_as_one_range():
    """3 and 4 are all b, so they merge. That group and 5 are then the pair most alike."""
    rows = [[1, "a"], [2, "a"], [None, "a"], [3, "b"], [4, "b"], [5, "c"]] * 10
    lab = lab_of(csv_bytes(["x", "y"], rows), {"method": "chaid"}, target="y", train_on_all=True)
    (words,) = result("tree_methods.working", lab=lab, path="")["words"]
    apart = [group["words"]["values"] for group in words["pairs"][-1]]
    assert apart == [{"name": "x", "above": "2.5", "up_to": "4.5"}, {"name": "x", "above": "4.5"}]


def test_a_shared_row_ends_in_each_leaf_and_is_counted_in_parts():
    """The gap goes 3/4 left and 1/4 right, so the leaves hold 3.75 and 1.25 of the 5 rows."""
    rows = [[1.5, "a"], [2.5, "a"], [3.5, "a"], [4.5, "b"], [None, "a"]]
    settings = {"missing": "fractional", "max_depth": 1}
    lab = lab_of(csv_bytes(["x", "y"], rows), settings, target="y")
    arrival = result("predicting.row", lab=lab, cells=[["x", ""]])
    assert (arrival["ends"], arrival["rows"]) == (["L", "R"], 5)
    assert re.findall(r"\((\S+) rows", rules_text(open_lab(lab).model)) == ["3.75", "1.25"]


def test_the_solution_of_play_tennis_is_the_books():
    solved = result("tree_methods.solution", lab=tennis(method="id3"))["nodes"]
    worked = [one["working"] for one in solved if one["working"]]
    asked = [one["words"][one["asked"]]["name"] for one in worked]
    assert (asked, len(solved)) == (["outlook", "wind", "humidity"], 8)
    gains = [column["gain"] for column in worked[0]["working"]["columns"]]
    assert gains == pytest.approx([0.247, 0.029, 0.152, 0.048], abs=5e-4)


def test_a_column_picked_by_hand_is_asked_in_the_methods_own_way():
    lab = tennis(method="id3", max_depth=1)
    lab["picks"] = [{"path": "", "feature": "temperature", "own_way": True}]
    compared = result("tree.comparison", lab=lab)
    assert (compared["yours"]["leaves"], compared["verdict"]) == (3, "lost")
    assert compared["yours"]["impurity"] == pytest.approx(0.94029 - 0.02922, abs=1e-5)


def test_a_method_that_cannot_predict_numbers_says_so_beside_the_others():
    compared = result("tree_methods.compare", lab={"source": {"sample": "six-points"}})
    refused = {one["method"]: one["problem"]["code"] for one in compared if one["problem"]}
    assert refused == {"id3": "method_needs_classes", "c45": "method_needs_classes"}


def test_a_thousand_branches_are_bundled_and_any_can_be_reached():
    rows = [[f"k{at % 1000}", "ab"[at % 2]] for at in range(3000)] + [["k7", "b"]] * 5
    roles = {"kind": "feature"}
    lab = lab_of(csv_bytes(["kind", "y"], rows), {"method": "id3"}, roles=roles, train_on_all=True)
    root, *children, bundle = result("tree.drawing", lab=lab)["nodes"]
    assert (len(children), bundle["bundled"], bundle["leaves"]) == (6, 994, 994)
    assert max(child["rows"] for child in children) == 8
    assert sum(node["rows"] for node in [*children, bundle]) == root["rows"] == 3005
    assert result("tree.drawing", lab=lab, folds={"*": False})["nodes"][-1]["bundled"] == 970
    last = result("tree_node.about", lab=lab, path="")["split"]["branches"][-1]["path"]
    assert last in [node["path"] for node in result("tree.drawing", lab=lab, reveal=last)["nodes"]]
    assert reply("tree_methods.solution", lab=lab)["error"]["code"] == "solution_too_long"
