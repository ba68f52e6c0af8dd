"""One row under each policy, checked by hand arithmetic and against the table's own cells."""

import numpy as np
import pytest

from namulab.bridge.lab import open_lab
from namulab.tree import POLICIES, route
from tests.support.fixtures import WORKED
from tests.support.lab import csv_bytes, lab_of, messy_rows, result

pytestmark = pytest.mark.pyodide

ANSWERING = [policy for policy in POLICIES if policy != "error"]


def journeys(lab, row, blank=(), policies=tuple(POLICIES)):
    shown = result("missing.journeys", lab=lab, row=row, blank=blank, policies=policies)
    return {lane["policy"]: lane.get("journey") or lane["refusal"] for lane in shown["lanes"]}


@pytest.mark.parametrize("policy", ANSWERING)
def test_the_page_opens_with_a_lane_for_the_labs_own_policy(policy):
    lab = one_column([1, 2, None, 4] * 3, "aabb" * 3, {"missing": policy})
    shown = [lane["policy"] for lane in result("missing.journeys", lab=lab)["lanes"]]
    assert policy in shown
    assert len(set(shown)) == 3


def one_column(x, y, settings=(), **plan):
    return lab_of(csv_bytes(["x", "y"], zip(x, y, strict=True)), settings, **plan)


def test_the_surrogate_example():
    worked = WORKED["surrogate"]
    lab = {"source": {"sample": "surrogate"}, "settings": {"max_depth": 1}}
    (by_surrogate,), (by_majority,) = (journeys(lab, row)["surrogate"]["steps"] for row in (11, 12))
    assert by_surrogate["question"]["words"]["values"]["up_to"] == "6.5"
    assert by_surrogate["present"]["improvement"] == pytest.approx(worked["primary"]["improvement"])
    assert by_surrogate["child_rows"] == worked["child_rows"]
    stand_in = by_surrogate["stand_in"]
    assert stand_in["condition"]["words"]["values"] == {"name": "z", "above": "5.2"}
    for figure in ("agreement", "adjusted"):
        assert stand_in[figure] == pytest.approx(worked["surrogate"][figure])
    assert (by_surrogate["branch"], by_majority["branch"]) == (1, 0)
    assert (by_majority["reason"], by_majority["present"]["weights"]) == ("heavier_side", [6, 4])


def test_both_directions_gains():
    # Left: [3, 0] and [0, 2] gain all 12/25. Right: [2, 0] and [1, 2] leave 3/5 × 4/9.
    lab = one_column([1, 2, 3, 4, None], [0, 0, 1, 1, 0])
    (step,) = journeys(lab, 5)["learned"]["steps"]
    assert step["gains"] == pytest.approx({"left": 12 / 25, "right": 12 / 25 - 4 / 15})
    assert (step["branch"], step["training_gaps"]) == (0, 1)


def test_a_gap_takes_a_branch_of_its_own():
    journey = journeys(one_column([1, 2, 3, 4, None], [0, 0, 1, 1, 0]), 5)["branch"]
    (step,) = journey["steps"]
    assert (step["reason"], step["is_yes_no"], step["training_gaps"]) == ("own_branch", True, 1)
    assert (journey["path"], journey["rows"], journey["prediction"]) == ("2", 1, 0)


def test_a_shared_row_adds_up_its_leaves():
    # Two known rows go left and three right, so the gap's own row adds 0.4 and 0.6 to class 0.
    journey = journeys(one_column([1, 2, 3, 4, 5, None], [0, 0, 1, 1, 1, 0], {"max_depth": 1}), 6)[
        "fractional"
    ]
    assert [part["share"] for part in journey["steps"][0]["parts"]] == pytest.approx([0.4, 0.6])
    ends = [(end["share"], end["answer"]) for end in journey["ends"]]
    assert sum(share * answer for share, answer in ends) == pytest.approx(0.5)
    assert journey["outcome"] == pytest.approx([0.4 + 0.6 * 0.6 / 3.6, 0.6 * 3 / 3.6])
    assert [step["share"] for step in journey["steps"]] == [1]


@pytest.mark.parametrize(
    ("method", "ways"),
    [
        ("id3", {"branch": "larger_child", "fractional": "shared"}),
        ("c45", {"fractional": "shared"}),
    ],
)
def test_a_row_without_its_outlook_in_a_many_way_tree(method, ways):
    lab = {"source": {"sample": "play-tennis"}, "settings": {"method": method}}
    by_policy = journeys(lab, 1, ["outlook"])
    assert {policy: each["steps"][0]["reason"] for policy, each in by_policy.items()} == ways
    # Humid and calm: overcast (4 of 14 days) and rain (5) say yes, and sunny (5) says no.
    shared = by_policy["fractional"]
    assert shared["outcome"] == pytest.approx([5 / 14, 9 / 14])
    assert [step["share"] for step in shared["steps"]] == pytest.approx([1, 5 / 14, 5 / 14])
    assert not shared["steps"][0]["is_yes_no"]


@pytest.mark.parametrize("method", ["id3", "c45", "chaid"])
def test_every_panel_works_with_the_policies_that_a_method_has(method):
    lab = lab_of(csv_bytes(*messy_rows(1, count=300)), {"method": method, "max_depth": 3})
    opened = open_lab(lab)
    for row in range(1, 9):
        X = opened.prepared.data.X[[row - 1]]
        X[0, 0] = np.nan
        for policy, journey in journeys(lab, row, ["a"]).items():
            tree = opened.grown(missing=policy)
            assert journey["prediction"] == route(tree, X).predictions(tree)[0]
    compared = result("missing_studies.compare", lab=lab)["policies"]
    assert tuple(row["policy"] for row in compared) == opened.settings.policies
    assert 0 <= result("missing_studies.drift", lab=lab)["shift"] <= 1
    checks = result("missing_studies.round_trip", lab=lab)["checks"]
    assert [check["same"] for check in checks] == [300, 300]


def test_many_levels_are_shared_only_on_request_and_a_refusal_stays_in_its_lane(monkeypatch):
    monkeypatch.setattr("namulab.tree.many_way._MOST_SHARED_SAMPLES", 100)
    levels = [f"level {row % 40}" if row % 7 else None for row in range(200)]
    lab = one_column(
        levels, ["a", "b", "b", "a", "a"] * 40, {"method": "id3"}, roles={"x": "feature"}
    )
    assert [lane["policy"] for lane in result("missing.journeys", lab=lab)["lanes"]] == ["branch"]
    own, shared = result("missing.journeys", lab=lab, policies=["branch", "fractional"])["lanes"]
    assert own["journey"]["steps"]
    assert (shared["journey"], bool(shared["refusal"])) == (None, True)


def test_a_direction_that_a_limit_forbids_has_no_gain():
    lab = one_column([1, 2, 3, 4, None], [0, 1, 1, 1, 0], {"min_samples_leaf": 2})
    (step,) = journeys(lab, 5)["learned"]["steps"]
    assert step["gains"] == {"left": pytest.approx(12 / 25), "right": None}


def test_a_flipped_surrogate_is_shown_as_the_condition_that_the_row_met():
    rows = [[x, 10 - x, x > 3] for x in range(1, 7)]
    (step,) = journeys(lab_of(csv_bytes(["x", "z", "y"], rows)), 1, ["x"])["surrogate"]["steps"]
    assert step["stand_in"]["condition"]["words"]["values"] == {"name": "z", "above": "6.5"}
    assert (step["stand_in"]["cell"], step["branch"]) == ("9", 0)


def test_the_fill_value_comes_from_the_training_rows_alone():
    rows = [[x, "train", x > 2] for x in (1, 2, 3, 4, 9)] + [[x, "test", True] for x in [500] * 6]
    lab = lab_of(csv_bytes(["x", "part", "y"], rows))
    assert journeys(lab, 6, ["x"])["impute"]["steps"][0]["fill"] == "3"
    record = result("missing_studies.record", lab={**lab, "settings": {"missing": "impute"}})
    assert record["columns"] == [
        {"name": "x", "gaps": 0, "rate": 0, "policy": "impute", "fill": "3"}
    ]


def test_zero_is_an_answer_under_every_policy():
    for journey in journeys(one_column([0, 0, 1, 1, 1], [0, 0, 1, 1, 1]), 1).values():
        assert [(step["cell"], step["reason"]) for step in journey["steps"]] == [("0", "answered")]


def test_an_all_missing_row_and_column():
    rows = [[x, None, x > 2] for x in range(1, 8)]
    lab = lab_of(csv_bytes(["x", "void", "y"], rows), roles={"void": "feature"})
    by_policy = journeys(lab, 1, ["x"])
    assert by_policy.pop("error") == {"code": "gap_refused", "values": {"row": 1, "column": "x"}}
    assert {policy: journey["steps"][0]["reason"] for policy, journey in by_policy.items()} == {
        "learned": "larger_child",
        "impute": "filled",
        "category": "own_value",
        "surrogate": "heavier_side",
        "branch": "larger_child",
        "fractional": "shared",
        "abstain": "abstained",
    }
    assert (by_policy["abstain"]["path"], by_policy["abstain"]["rows"]) == ("", 7)


@pytest.mark.parametrize("categories", ["sets", "one_hot"])
@pytest.mark.parametrize("classes", [True, False])
def test_the_path_drawn_is_the_path_taken_and_every_reason_bears_it_out(classes, categories):
    content = csv_bytes(*messy_rows(1, classes=classes))
    lab = lab_of(content, {"max_depth": 4}, roles={"w": "weight"}, categories=categories)
    lab["picks"] = [{"path": "L", "feature": "b", "threshold": -1.0}]
    opened, reasons = open_lab(lab), set()
    for row, blank in zip(range(1, 13), [["a"], ["kind"], ["a", "b"], []] * 3, strict=True):
        X = opened.prepared.data.X[[row - 1]]
        X[0, [feature.column in blank for feature in opened.schema.features]] = np.nan
        shown = result("missing.journeys", lab=lab, row=row, blank=blank, policies=ANSWERING)
        for lane in shown["lanes"]:
            tree, journey = opened.grown(missing=lane["policy"]), lane["journey"]
            if lane["policy"] == "fractional":
                ends = dict(zip(*route(tree, X)[1:3], strict=True))
                assert all(ends[tree.node_at(e["path"])] == e["share"] for e in journey["ends"])
                continue
            assert tree.node_at(journey["path"]) == route(tree, X).node[0]
            turns = [step["branch"] for step in journey["steps"] if step["branch"] is not None]
            assert journey["path"] == "".join("LR2"[branch] for branch in turns)
            drawn = {node["path"]: node["rows"] for node in lane["drawing"]["nodes"]}
            for depth, step in enumerate(journey["steps"]):
                assert sum(step["child_rows"]) in (0, drawn[journey["path"][:depth]])
                check_reason(step)
                reasons.add(step["reason"])
    assert reasons >= {"learned", "filled", "own_value", "surrogate", "own_branch", "abstained"}


def check_reason(step):
    if step["reason"] == "learned" and None not in step["gains"].values():
        taken, other = sorted(step["gains"].items(), reverse=step["branch"])
        assert taken[1] >= other[1] - 1e-9
    elif step["reason"] == "larger_child" and step["child_rows"]:
        assert step["branch"] == (step["child_rows"][0] <= step["child_rows"][1])
    elif step["reason"] == "heavier_side":
        assert step["branch"] == (step["present"]["weights"][0] <= step["present"]["weights"][1])


def test_the_page_opens_on_one_gap_that_sets_the_policies_at_odds():
    shown = result(
        "missing.journeys", lab={"source": {"sample": "penguins"}, "settings": {"max_depth": 2}}
    )
    gaps = [cell["name"] for cell in shown["cells"] if cell["blanked"] or not cell["text"]]
    assert gaps == ["flipper_length_mm"]
    assert shown["held_out"]
    assert shown["answers"] == len({lane["journey"]["prediction"] for lane in shown["lanes"]}) > 1


def test_a_sealed_row_cannot_be_followed():
    lab = lab_of(csv_bytes(*messy_rows(2)), {"max_depth": 1}, test_share=0.5)
    sealed = (open_lab(lab).prepared.test + 1).tolist()
    for row in [*sealed[:5], 0, 999]:
        shown = result("missing.journeys", lab=lab, row=row)
        values = {"row": row, "shown": shown["row"]}
        assert shown["notices"] == [{"code": "row_unusable", "values": values}]
        assert not {shown[key] for key in ("row", "previous", "next", "next_with_gap")} & {*sealed}


def test_a_very_deep_journey_lists_only_its_start():
    lab = one_column(range(100, 220), [0, 1] * 60, train_on_all=True, roles={"x": "feature"})
    journey = journeys(lab, 120, policies=["learned"])["learned"]
    assert len(journey["steps"]) + journey["unlisted_steps"] == len(journey["path"]) == 119
    assert journey["unlisted_steps"] > 0
