"""Pruning by errors as the page steps through it."""

import pytest

from namulab.bridge.lab import open_lab
from namulab.tree import POLICIES
from tests.support.lab import csv_bytes, lab_of, messy_rows, reply, result

WAYS = ["reduced_error", "pessimistic", "error_based"]


def step(lab, **choices):
    return result("error_pruning.step", lab=lab, **choices)


def votes():
    """Quinlan's example: three pure leaves of 6, 9 and 1 rows. Four more rows are held out."""
    rows = [["n", "train", "d"]] * 6 + [["y", "train", "d"]] * 9 + [["u", "train", "r"]]
    rows += [["n", "test", "d"], ["y", "test", "r"], ["u", "test", "d"], ["u", "test", "d"]]
    return lab_of(csv_bytes(["spending", "part", "party"], rows), {"method": "id3"})


def test_error_based_by_hand():
    decision = step(votes(), way="error_based")["decision"]
    # With no errors, U = 1 − 0.25^(1/N).
    expected = [n * (1 - 0.25 ** (1 / n)) for n in (6, 1, 9)]
    assert [leaf["tally"]["counted"] for leaf in decision["leaves"]] == pytest.approx(expected)
    f, z = 1.5 / 16, 0.67449
    rate = (f + z**2 / 32 + z * (f * (1 - f) / 16 + z**2 / 1024) ** 0.5) / (1 + z**2 / 16)
    bound = decision["bound"]
    assert (bound["observed"], bound["z"], bound["rate"]) == pytest.approx((f, z, rate), rel=1e-5)
    assert (decision["verdict"], bound["as_raised"]) == ("leaf", None)


@pytest.mark.parametrize(("penalty", "verdict"), [(0.4, "keep"), (0.5, "leaf")])
def test_pessimistic_by_hand(penalty, verdict):
    decision = step(votes(), way="pessimistic", penalty=penalty)["decision"]
    found = decision["as_leaf"]["counted"], decision["as_branch"]
    assert found == pytest.approx((1 + penalty, 3 * penalty))
    assert decision["verdict"] == verdict


def test_marked_rows_prune_and_so_give_no_score():
    shown = step(votes())
    decision = shown["decision"]
    assert (shown["aside"], shown["held_out"], shown["judging_rows"]) == ("held_out", None, 4)
    assert [leaf["tally"]["errors"] for leaf in decision["leaves"]] == [0, 2, 1]
    assert (decision["as_leaf"]["errors"], decision["verdict"]) == (1, "leaf")
    done = step(votes(), decided=99)
    assert (done["decision"], done["drawing"]["n_leaves"]) == (None, 1)


def test_a_third_is_set_aside_and_the_held_out_rows_take_no_part():
    names, rows = messy_rows(0, count=120)
    lab = lab_of(csv_bytes(names, rows))
    for row in open_lab(lab).prepared.validation:
        rows[row][:3] = [3, 9.9, "oak"]
    before, after = (step(each, decided=999) for each in (lab, lab_of(csv_bytes(names, rows))))
    assert (before["training"]["rows"], before["judging_rows"]) == (56, 28)
    assert before["drawing"] == after["drawing"]
    assert before["held_out"] != after["held_out"]


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize(
    "settings",
    [
        *({"missing": policy} for policy in POLICIES if policy != "error"),
        {"class_weight": "balanced"},
        *({"method": method} for method in ("id3", "c45", "chaid")),
    ],
    ids=str,
)
def test_each_decision_adds_up_and_is_carried_out(way, settings):
    lab = lab_of(csv_bytes(*messy_rows(3, count=70)), settings, roles={"w": "weight"})
    shown = step(lab, way=way)
    for decided in range(1, shown["count"] + 1):
        decision, before = shown["decision"], shown["drawing"]["n_leaves"]
        tallies = [*(leaf["tally"] for leaf in decision["leaves"]), decision["rest"]]
        assert sum(each["counted"] for each in tallies) == pytest.approx(decision["as_branch"])
        assert sum(each["weight"] for each in tallies) == pytest.approx(
            decision["as_leaf"]["weight"]
        )
        shown = step(lab, way=way, decided=decided)
        lost = before - shown["drawing"]["n_leaves"]
        if decision["verdict"] == "raise":
            assert decision["bound"]["as_raised"] <= decision["as_branch"] + 0.1
            assert 0 < lost < decision["n_leaves"] - 1
        else:
            assert lost == (decision["n_leaves"] - 1) * (decision["verdict"] == "leaf")


def test_c45_steps_from_its_unpruned_tree_to_its_own():
    lab = lab_of(csv_bytes(*messy_rows(1, count=200)), {"method": "c45", "confidence": 0.1})
    done = step(lab, decided=999)
    assert done["way"] == "error_based"
    assert done["drawing"]["n_leaves"] == open_lab(lab).tree.n_leaves < done["leaves_at_first"]


def test_numbers_are_pruned_by_squared_errors_alone():
    lab = lab_of(csv_bytes(*messy_rows(2, classes=False)))
    decision = step(lab)["decision"]
    errors = sum(leaf["tally"]["errors"] for leaf in decision["leaves"])
    assert errors == pytest.approx(decision["as_branch"])
    refusal = reply("error_pruning.step", lab=lab, way="pessimistic")["error"]
    assert refusal["code"] == "pruning_needs_classes"
