"""The Forest page's requests, against hand arithmetic and scikit-learn."""

import math

import numpy as np
import pytest
from sklearn.ensemble import GradientBoostingRegressor
from sklearn.inspection import partial_dependence

from namulab.tree import POLICIES
from tests.support.lab import csv_bytes, lab_of, messy_rows, reply, result

METHODS = ["forest", "boosting", "adaboost"]


def homework(labels, **settings):
    """x is 1, 2, 3 and so on. A file of its own for each list of labels."""
    rows = [[x + 0.5, y] for x, y in enumerate(labels)]
    task = "classification" if isinstance(labels, str) else "regression"
    return lab_of(csv_bytes(["x", "y"], rows), settings, target="y", task=task, train_on_all=True)


def grown(lab):
    for _ in range(100):
        growth = result("forest.grow", lab=lab)
        if growth["stop"] or growth["grown"] == lab["settings"]["n_estimators"]:
            return growth
    raise AssertionError("The growth does not end")


def test_a_round_of_boosting_by_hand():
    """The mean is 5. The first stump parts 1, 3 from 6, 10, and half of each mean is added."""
    lab = homework([1, 3, 6, 10], method="boosting", max_depth=1, learning_rate=0.5)
    first, second = (result("forest.member", lab=lab, number=k)["working"] for k in (0, 1))
    assert first["start"] == 5
    assert first["residuals"] == [-4, -2, 1, 5]
    sums = [(leaf["residuals"], leaf["divisor"], leaf["value"]) for leaf in first["leaves"]]
    assert sums == [(-6, 2, -3), (6, 2, 3)]
    assert first["after"] == second["before"] == [3.5, 3.5, 6.5, 6.5]
    assert second["residuals"] == [-2.5, -0.5, -0.5, 3.5]


def test_a_newton_step_by_hand():
    """p starts at 1/4, so each row's p(1 − p) is 3/16."""
    lab = homework("aaab", method="boosting", max_depth=1, learning_rate=1)
    working = result("forest.member", lab=lab, number=0)["working"]
    assert working["start"] == pytest.approx(math.log(1 / 3))
    assert [leaf["value"] for leaf in working["leaves"]] == pytest.approx([-0.75 / (9 / 16), 4])
    assert working["after"][3] == pytest.approx(1 / (1 + 3 * math.exp(-4)))


def test_a_round_of_adaboost_by_hand():
    """The best stump misses 3 of 10 rows, which then share half of the weight."""
    lab = homework("pppnnnpppn", method="adaboost", n_estimators=3)
    working = result("forest.member", lab=lab, number=0)["working"]
    assert (working["error"], working["wrong_rows"]) == (pytest.approx(0.3), 3)
    assert working["half_alpha"] == pytest.approx(math.log(7 / 3) / 2)
    assert working["total"] == pytest.approx(1.4)
    assert working["after"] == pytest.approx([1 / 14] * 6 + [1 / 6] * 3 + [1 / 14])
    assert grown(lab)["errors"]["training"] == pytest.approx([0.3, 0.3, 0])


def test_the_out_of_bag_curve_ends_at_what_the_rows_votes_give():
    labels = "aababbbaab"
    lab = homework(labels, method="forest", n_estimators=7)
    bags = [result("forest.member", lab=lab, number=k)["working"]["times"] for k in range(7)]
    misses = []
    for row, label in enumerate(labels):
        votes = result("forest.row", lab=lab, row=row + 1)["votes"]
        voters = [
            shares for shares, times in zip(votes["each"], bags, strict=True) if not times[row]
        ]
        assert (votes["out_of_bag"] is None) == (not voters)
        if voters:
            assert votes["out_of_bag"]["answer"] == pytest.approx(np.mean(voters, axis=0))
            misses.append("ab"[np.mean(voters, axis=0).argmax()] != label)
    assert grown(lab)["errors"]["out_of_bag"][-1] == pytest.approx(np.mean(misses))


def test_partial_dependence_and_importance_of_a_boosted_model():
    rng = np.random.default_rng(0)
    X = rng.integers(0, 12, (150, 3)) + 0.5
    y = 3 * X[:, 0] + X[:, 0] * X[:, 1] / 5 + rng.normal(size=150)
    given = {"n_estimators": 10, "max_depth": 2}
    table = csv_bytes([*"abcy"], np.column_stack([X, y]).tolist())
    lab = lab_of(table, {"method": "boosting", **given}, target="y", train_on_all=True)
    theirs = GradientBoostingRegressor(**given).fit(X, y)
    expected = partial_dependence(theirs, X, [0], method="brute")["average"][0]
    assert np.ravel(result("forest.dependence", lab=lab)["answers"]) == pytest.approx(expected)
    importances = result("forest.importances", lab=lab)
    assert importances["impurity"] == pytest.approx(theirs.feature_importances_)
    assert np.sign(importances["shuffled"]["worsening"]).tolist() == [1, 1, 0]


@pytest.mark.parametrize("missing", sorted(set(POLICIES) - {"error"}))
@pytest.mark.parametrize(
    ("method", "classes"), [*((method, True) for method in METHODS), ("boosting", False)]
)
def test_every_request_takes_gaps_categories_and_weights(method, classes, missing):
    settings = {"method": method, "n_estimators": 3, "missing": missing}
    plan = {"target": "y", "roles": {"w": "weight"}, "train_on_all": False}
    encoding = "one_hot" if missing == "impute" else "sets"
    lab = lab_of(csv_bytes(*messy_rows(3, classes=classes)), settings, categories=encoding, **plan)
    assert len(grown(lab)["errors"]["held_out"]) == 3
    drawn = result("forest.pictures", lab=lab, number=1, count=2)
    assert ("fills" in drawn["pictures"]["fit"]) == classes
    assert result("forest.node", lab=lab, number=2, path="")["arithmetic"]["split"]
    assert len(result("forest.row", lab=lab, row=5)["votes"]["each"]) == 3
    assert sum(result("forest.importances", lab=lab)["impurity"]) == pytest.approx(1)
    levels = result("forest.dependence", lab=lab, column="kind")["levels"]
    assert sorted(levels) == ["elm", "oak", "pine", "소나무"]


def test_a_forest_too_large_for_the_browser_is_refused_with_a_size_that_fits():
    lab = homework(list(range(5000)), method="forest", n_estimators=1000)
    error = reply("forest.grow", lab=lab)["error"]
    assert error["code"] == "ensemble_too_large"
    lab["settings"]["n_estimators"] = error["values"]["most"]
    assert result("forest.grow", lab=lab)["grown"] > 0


def test_a_members_rivals_are_parted_into_those_that_it_drew_and_the_rest():
    """`good` parts the classes, so it gains the node's whole impurity. `poor` cannot."""
    rows = [[at + 0.5, at % 3 + 0.5, "ab"[at > 5]] for at in range(12)]
    settings = {"method": "forest", "max_features": 1, "bootstrap": False}
    lab = lab_of(csv_bytes(["good", "poor", "y"], rows), settings, target="y", train_on_all=True)
    seen = set()
    for number in range(8):
        found = result("forest.rivals", lab=lab, number=number, path="")
        (tried,), (other,) = found["tried"], found["not_drawn"]
        name = tried["left"]["name"]
        assert result("forest.node", lab=lab, number=number, path="")["tried"] == [name]
        assert (tried["gain"], other["gain"]) == ((0.5, 0) if name == "good" else (0, 0.5))
        assert other["is_best"] == (name == "poor")
        seen.add(name)
    assert seen == {"good", "poor"}


def test_a_round_on_a_subsample_sums_only_the_rows_that_it_marks():
    lab = homework([1, 3, 6, 10, 2, 8], method="boosting", max_depth=1, subsample=0.5)
    working = result("forest.member", lab=lab, number=0)["working"]
    drawn = np.array(working["residuals"])[working["is_drawn"]]
    assert len(drawn) == sum(leaf["divisor"] for leaf in working["leaves"]) == 3
    assert drawn.sum() == sum(leaf["residuals"] for leaf in working["leaves"])
