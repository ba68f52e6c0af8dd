"""The numbers behind the lessons' own figures."""

import numpy as np
import pytest

from tests.support.lab import csv_bytes, lab_of, result

pytestmark = pytest.mark.pyodide


def sample(name, **settings):
    return {"source": {"sample": name}, "settings": settings}


@pytest.mark.parametrize(
    ("x", "path", "mean"), [(2, "L", 16 / 3), (3.5, "L", 16 / 3), (10, "R", 21)]
)
def test_a_walk_ends_at_the_leafs_mean(x, path, mean):
    walked = result("learn.walk", lab=sample("six-points", max_depth=1), row=[x])
    assert (walked["path"], walked["prediction"]) == (path, pytest.approx(mean))
    (answer,) = walked["answers"]
    assert answer["words"]["code"] == {"L": "rule_up_to", "R": "rule_above"}[path]


@pytest.mark.parametrize(("counts", "chance"), [([6, 2], 3 / 8), ([4, 4], 1 / 2), ([0, 8], 0)])
def test_the_share_of_differing_pairs_nears_gini(counts, chance):
    drawn = result("learn.draws", counts=counts, pairs=40_000)
    assert drawn["node"]["impurity"]["value"] == pytest.approx(chance)
    assert drawn["share"] == pytest.approx(chance, abs=0.01)


def test_more_draws_carry_on_from_fewer():
    none, few, more = (result("learn.draws", counts=[3, 5], pairs=pairs) for pairs in (0, 4, 9))
    assert (none["latest"], none["share"]) == ([], None)
    assert more["latest"][:4] == few["latest"]
    assert more["different"] == sum(a != b for a, b in more["latest"])


@pytest.mark.parametrize(
    ("how", "threshold", "left_rows", "neighbour"),
    [
        ("same", 20, 4, 2),
        ("log", np.log10(16 * 24) / 2, 4, 4),
        ("square", 416, 4, 2),
        ("round", 15, 3, 4),
    ],
)
def test_only_rounding_changes_the_partition(how, threshold, left_rows, neighbour):
    found = result("learn.rescale", x="2 5 9 16 24 48 90", labels="AAAABBB", how=how, row=3)
    assert found["threshold"] == pytest.approx(threshold)
    assert (found["left_rows"], found["neighbour"]) == (left_rows, neighbour)


def test_no_guess_beats_the_mean():
    off, best = (result("learn.guess", y="1 2 6", value=value) for value in (2, 3))
    assert (off["sse"], off["is_least"]) == (1 + 0 + 16, False)
    assert (best["sse"], best["is_least"], best["mean"]) == (4 + 1 + 9, True, 3)
    assert min(best["errors"]) >= 14 - 1e-9


def test_leaves_are_counted_by_size_and_by_why_they_stopped():
    rows = csv_bytes(["x", "y"], zip([1, 2, 3, 4, 5], "aaaba", strict=True))
    stump, full = result("learn.sizes", lab=lab_of(rows), setting="max_depth", values=[1, None])
    assert (stump["leaves"], stump["one_row_leaves"], stump["training"]) == (2, 0, 0.8)
    assert (full["leaves"], full["one_row_leaves"], full["training"]) == (3, 2, 1)
    assert result("learn.stops", lab=lab_of(rows, {"max_depth": 1})) == {"pure": 1, "max_depth": 1}


def test_copies_flatter_random_folds_and_leave_group_folds_alone():
    once, often = (result("learn.copies", lab=sample("passengers"), count=n) for n in (1, 4))
    assert often["grouped"] == pytest.approx(once["grouped"])
    assert often["kfold"] > 0.95 > 0.8 > often["grouped"]


def test_the_winner_of_a_lottery_is_no_better_on_untouched_rows():
    winners = []
    for seed in range(6):
        drawn = result("learn.lottery", lab=sample("breast-cancer"), tries=15, seed=seed)
        scores = drawn["choosing"]
        assert drawn["leader"] == [scores.index(max(scores[: n + 1])) for n in range(15)]
        winners.append([drawn[part][drawn["leader"][-1]] for part in ("choosing", "untouched")])
    choosing, untouched = np.mean(winners, axis=0)
    assert choosing > 0.57
    assert untouched == pytest.approx(0.5, abs=0.03)


def test_resampling_keeps_the_size_and_moves_the_root():
    lab = sample("breast-cancer", max_depth=1)
    roots = [result("learn.resampled", lab=lab, turn=turn)["nodes"][0] for turn in range(5)]
    assert {root["rows"] for root in roots} == {398}
    assert len({root["question"]["name"] for root in roots}) > 1
