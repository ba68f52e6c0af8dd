"""Trees drawn by hand, against plain counting."""

import random
from collections import Counter, defaultdict

import pytest

from tests.support.lab import reply, result

pytestmark = pytest.mark.pyodide


def cut(path, axis, threshold):
    return {"path": path, "axis": axis, "threshold": threshold}


def on_sample(sample, features, *cuts):
    lab = {"source": {"sample": sample}, "plan": {"train_on_all": True}}
    return result("draw.table", lab=lab, features=features, cuts=cuts, compare=True)


def test_the_score_is_that_of_each_boxs_majority():
    rng = random.Random(3)
    for _ in range(20):
        points = [(rng.randint(0, 10), rng.randint(0, 10), rng.randrange(3)) for _ in range(25)]
        paths = ["", *rng.sample(["L", "R", "LL", "LR", "RL", "RR"], 4)]
        cuts = [cut(path, rng.randrange(2), rng.randint(2, 7) + 0.5) for path in paths]
        board = result("draw.placed", points=points, cuts=cuts)
        made = {box["path"]: box["cut"] for box in board["boxes"] if box["cut"]}
        leaves = defaultdict(Counter)
        for point in points:
            path = ""
            while path in made:
                path += "LR"[point[made[path]["axis"]] > made[path]["threshold"]]
            leaves[path][point[2]] += 1
        assert all(each in cuts for each in made.values())
        assert board["yours"]["drawing"]["n_leaves"] == len(leaves) == len(made) + 1
        right = sum(max(counts.values()) for counts in leaves.values())
        assert board["yours"]["training"] == pytest.approx(right / 25)


def test_a_pure_box_can_be_cut_but_not_beside_all_its_points():
    points = [(1, 1, 0), (3, 1, 0), (8, 1, 1)]
    cuts = [cut("", 0, 5), cut("L", 0, 2), cut("R", 0, 9)]
    board = result("draw.placed", points=points, cuts=cuts, compare=True)
    assert [box["path"] for box in board["boxes"]] == ["", "L", "LL", "LR", "R"]
    assert board["boxes"][3]["bounds"] == [[2, 5], [None, None]]
    assert (board["yours"]["drawing"]["n_leaves"], board["cart"]["drawing"]["n_leaves"]) == (3, 2)
    assert board["verdict"] == "tied"


def test_cart_is_beaten_only_by_a_better_tree_of_its_size():
    middle = [cut("", 0, 4.5), cut("L", 1, 4.5), cut("R", 1, 4.5)]
    board = on_sample("greedy-trap", ["x1", "x2"], *middle)
    assert (board["yours"]["training"], board["verdict"]) == (1, "won")
    assert board["cart"]["drawing"]["n_leaves"] == 4
    petals = ["petal length", "petal width"]
    assert on_sample("iris", petals, cut("", 0, 2.5), cut("R", 1, 1.75))["verdict"] == "tied"
    assert on_sample("iris", petals, cut("", 0, 6.5))["verdict"] == "lost"


def test_a_poor_cut_of_numbers_loses():
    board = on_sample("diabetes", ["age", "bmi"], cut("", 0, 50.5))
    assert board["yours"]["training"] > board["cart"]["training"]
    assert (board["metric"], board["verdict"]) == ("rmse", "lost")


def test_categories_are_cut_in_their_order_and_rows_with_a_gap_are_counted_out():
    board = on_sample("play-tennis", ["outlook", "humidity"], cut("", 0, 0.5))
    assert board["yours"]["drawing"]["nodes"][1]["branch"]["words"]["values"]["levels"] == [
        "overcast"
    ]
    penguins = on_sample("penguins", [])
    assert (penguins["rows"], penguins["left_out"]) == (342, 2)


def test_the_axes_stand_still_from_the_first_point_on():
    boards = [result("draw.placed", points=points, cuts=[]) for points in ([], [(3, 3, 1)])]
    assert [each["yours"]["regions"]["x"]["edges"] for each in boards] == [[-0.5, 10.5]] * 2
    assert [len(each["yours"]["regions"]["points"]["y"]) for each in boards] == [0, 1]


def test_a_table_of_one_column_is_refused():
    lab = {"source": {"sample": "six-points"}}
    assert reply("draw.table", lab=lab, features=[], cuts=[])["error"]["code"] == "draw_one_column"
