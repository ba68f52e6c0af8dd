"""Punched gaps, the leak and drift."""

import numpy as np
import pytest

from namulab.bridge.lab import open_lab
from namulab.data import SAMPLES
from namulab.study.drift import occupancy_shift, serve
from namulab.study.gaps import Blanking, Cause, typical_cause
from namulab.tree import POLICIES, Dataset, Settings, fit_tree
from tests.support.lab import csv_bytes, lab_of, messy_rows, reply, result

STEP = Dataset(np.arange(100.0)[:, None], np.arange(100) >= 40, 2)


def step_lab(settings=()):
    """Class b from x = 40 up. Each x comes twice: once to train and once to check."""
    rows = [[x, part, "ab"[x >= 40]] for x in range(100) for part in ("train", "test")]
    return lab_of(csv_bytes(["x", "part", "y"], rows), settings)


def test_punching_blanks_an_exact_share_of_the_exposed_rows_and_nothing_else():
    data = Dataset(np.arange(400.0).reshape(100, 4), STEP.y, 2)
    blank = [
        np.isnan(Blanking([[0, 1], [2]], rate, Cause(None, 1)).apply(data, "x").X)
        for rate in (0, 0.1, 0.5, 1)
    ]
    assert [cells.sum(axis=0).tolist() for cells in blank] == [[n, n, n, 0] for n in (0, 6, 30, 60)]
    assert not blank[3][:40].any()
    assert (blank[2] >= blank[1]).all()
    assert (blank[2][:, 0] == blank[2][:, 1]).all()
    assert (blank[2][:, 0] != blank[2][:, 2]).any()
    assert not np.isnan(data.X).any()


@pytest.mark.parametrize(
    ("column", "n_levels", "exposed"),
    [
        ([4, 1, 3, 2], 0, [1, 0, 1, 0]),
        ([0, 1, 1, 1], 0, [0, 1, 1, 1]),
        ([2, 0, 2, np.nan], 3, [1, 0, 1, 0]),
        ([np.nan] * 4, 0, [0, 0, 0, 0]),
    ],
)
def test_a_column_exposes_its_upper_half_or_its_commonest_level(column, n_levels, exposed):
    data = Dataset(np.array(column)[:, None], np.zeros(4), 0, (n_levels,))
    assert typical_cause(data, 0).holds(data).tolist() == exposed


def test_a_leak_looks_perfect_and_fails_in_use():
    # With x blank for all of class b, "is missing" is the whole tree, and every full row is an a.
    compared = result("missing_studies.compare", lab=step_lab(), cause="label", by="b", rate=1)
    scores = {
        row["policy"]: (row["before"], row["after"], row["in_use"]) for row in compared["policies"]
    }
    assert scores["learned"] == scores["category"] == scores["impute"] == pytest.approx((1, 1, 0.4))
    assert scores["error"] == (1, None, None)
    assert compared["policies"][0]["root"]["words"]["code"] == "rule_missing"
    assert compared["missing"] == pytest.approx(0.6)


@pytest.mark.parametrize(
    ("options", "leak"),
    [
        ({"cause": "label", "by": "b", "rate": 1}, "flatters"),
        ({"cause": "label", "by": "b", "rate": 0}, None),
        # One b of 60 is blanked, which the tree answers rightly with or without its x.
        ({"cause": "label", "by": "b", "rate": 0.02}, "unused"),
        ({"cause": "random", "rate": 1}, None),
    ],
)
def test_a_leak_is_called_one_only_if_cells_were_blanked_by_the_label(options, leak):
    assert result("missing_studies.compare", lab=step_lab(), **options)["leak"] == leak


def test_with_no_gap_punched_every_policy_scores_the_same():
    compared = result("missing_studies.compare", lab=step_lab(), rate=0)
    assert [(row["policy"], row["after"]) for row in compared["policies"]] == [
        (p, 1) for p in POLICIES
    ]


def test_drift_by_hand():
    # Trained without gaps, a gap joins the larger child, b. So each blanked a is wrong, and moves.
    tree, blanking = fit_tree(STEP, Settings()), Blanking([[0]], 0.2)
    blanked_a = np.isnan(blanking.apply(STEP, "held-out").X[:40]).sum()
    _, before = serve(tree, STEP, Blanking([[0]], 0), "error")
    reading, after = serve(tree, STEP, blanking, "error")
    assert blanked_a > 0
    assert reading.with_gaps == pytest.approx((20, blanked_a / 20))
    assert reading.without_gaps == (80, 0)
    assert reading.overall == pytest.approx((100, blanked_a / 100))
    assert before.tolist() == [0, 0.4, 0.6]
    assert occupancy_shift(before, after) == pytest.approx(blanked_a / 100)


def test_the_monitor_opens_at_one_and_twenty_percent_and_counts_abstentions():
    shown = result("missing_studies.drift", lab=step_lab({"max_depth": 1}), policy="abstain")
    assert [shown[at]["with_gaps"]["rows"] for at in ("usual", "drifted")] == [1, 20]
    assert [shown[at]["abstained"] for at in ("usual", "drifted")] == [1, 20]
    assert shown["leaves"][0]["shares"] == [0.01, 0.2]
    assert shown["shift"] == pytest.approx(0.19)


@pytest.mark.parametrize("request_name", ["compare", "drift", "record", "round_trip"])
def test_changing_sealed_rows_changes_no_reply(request_name):
    names, rows = messy_rows(3)
    lab = lab_of(csv_bytes(names, rows), {"max_depth": 2}, test_share=0.25)
    for row in open_lab(lab).prepared.test:
        rows[row] = [None, 99.0, "oak", 1, "low"]
    changed = lab_of(csv_bytes(names, rows), {"max_depth": 2}, test_share=0.25)
    first, second = (result(f"missing_studies.{request_name}", lab=each) for each in (lab, changed))
    assert first == second


@pytest.mark.parametrize("sample", SAMPLES)
def test_every_sample_can_be_punched_for_every_cause(sample):
    lab = {"source": {"sample": sample}, "settings": {"max_depth": 2}}
    for cause in ("random", "column", "label"):
        compared = result("missing_studies.compare", lab=lab, cause=cause, column="")
        assert all(row["after"] is not None for row in compared["policies"][:5])
        assert compared["missing"] > 0 or compared["held_out_rows"] < 6
    shown = result("missing_studies.drift", lab=lab)
    assert sum(leaf["shares"][1] for leaf in shown["leaves"]) == pytest.approx(1)
    assert bool(shown["notices"]) == (open_lab(lab).validation is None)


@pytest.mark.parametrize("policy", POLICIES)
def test_the_round_trip_keeps_every_route(policy):
    names, rows = messy_rows(4, gaps=0 if policy == "error" else 0.2)
    checked = result(
        "missing_studies.round_trip", lab=lab_of(csv_bytes(names, rows), {"missing": policy})
    )
    assert [check["same"] for check in checked["checks"]] == [80] * (1 if policy == "error" else 2)
    assert (checked["checks"][-1]["met_gap"] > 0) == (policy != "error")


def test_what_cannot_be_done_is_refused_with_its_cause():
    content = csv_bytes(["x", "g", "y"], [[5, "one", "a"], [7, "one", "b"]])
    one_group = lab_of(content, roles={"g": "group"})
    assert reply("missing_studies.compare", lab=one_group)["error"]["code"] == "too_few_to_hold_out"
    refusal = reply("missing_studies.drift", lab=step_lab(), served_at=2)["error"]
    assert refusal["code"] == "gap_rate_unusable"
