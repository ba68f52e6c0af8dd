import pytest

from namulab.tree import POLICIES
from tests.support.fixtures import WORKED
from tests.support.lab import reply, result

GAP_POLICIES = sorted(set(POLICIES) - {"error"})


def ask(request, lab, **params):
    return result(request, lab=lab, **params)


def lab_of(sample, picks=(), plan=None, **settings):
    return {
        "source": {"sample": sample},
        "settings": settings,
        "picks": list(picks),
        "plan": plan or {},
    }


def test_the_candidates_of_six_points_are_the_worked_ones():
    example = WORKED["six-points"]
    found = ask("tree_node.candidates", lab_of("six-points"), path="", name="x")["candidates"]
    for candidate, worked in zip(found, example["candidates"], strict=True):
        assert candidate["pick"]["threshold"] == worked["threshold"]
        assert candidate["gain"] == pytest.approx(example["variance"] - worked["child_impurity"])
        assert candidate["is_best"] == (worked["threshold"] == example["best"])


def test_ties_are_counted_across_columns():
    found = ask("tree_node.rivals", lab_of("xor"), path="")
    assert found["tied"] == 2
    assert [(rival["name"], rival["best"]["gain"]) for rival in found["rivals"]] == [
        ("x1", 0),
        ("x2", 0),
    ]


def test_a_better_cut_that_a_limit_forbids_is_named():
    # Overcast (4 rows) is the best question, so five rows a leaf rule it out.
    lab = lab_of("play-tennis", criterion="entropy", min_samples_leaf=5)
    rivals = ask("tree_node.rivals", lab, path="")["rivals"]
    [denied] = [rival["best_ruled_out"] for rival in rivals if rival["best_ruled_out"]]
    assert denied["gain"] == pytest.approx(WORKED["play-tennis"]["best_binary"]["gain"], abs=5e-4)
    assert denied["ruled_out"] == "min_samples_leaf"
    assert rivals[0]["name"] == "humidity"


@pytest.mark.parametrize(
    ("settings", "path", "reason", "limit"),
    [
        ({"max_depth": 1}, "L", "max_depth", 1),
        ({"min_samples_split": 4}, "L", "min_samples_split", 4),
        ({"min_samples_leaf": 2}, "L", "min_samples_leaf", 2),
        ({"min_weight_fraction_leaf": 0.3}, "L", "min_weight_fraction_leaf", 0.3),
        ({"min_impurity_decrease": 1}, "L", "min_impurity_decrease", 1),
        ({"max_leaf_nodes": 2}, "L", "max_leaf_nodes", 2),
        ({"ccp_alpha": 1}, "L", "pruned", 1),
        ({}, "LLLLL", "pure", None),
    ],
)
def test_a_leaf_says_which_limit_stopped_it(settings, path, reason, limit):
    about = ask("tree_node.about", lab_of("six-points", **settings), path=path)
    assert about["stop"] == {"reason": reason, "limit": limit, "classes_tie": False}


@pytest.mark.parametrize("policy", GAP_POLICIES)
@pytest.mark.parametrize("name", ["Age", "Port", "Sex"])
def test_any_candidate_can_be_made_and_gains_what_it_promised(policy, name):
    settings = {"missing": policy, "max_depth": 2, "class_weight": "balanced"}
    lab = lab_of("passengers", **settings)
    path = "" if name == "Sex" else "L"
    candidates = ask("tree_node.candidates", lab, path=path, name=name)["candidates"]
    for candidate in [*candidates[::25], candidates[-1]]:
        pick = candidate["pick"]
        assert ask("tree_node.trial", lab, pick=pick)["gain"] == pytest.approx(candidate["gain"])
        picked = lab_of("passengers", [pick], **settings)
        split = ask("tree_node.about", picked, path=path)["split"]
        assert split["picked"]
        assert split["branches"][0]["answer"]["words"] == candidate["left"]["words"]
        worked = ask("tree_node.arithmetic", picked, path=path)["split"]
        assert worked["gain"] == pytest.approx(candidate["gain"])
        if policy not in ("surrogate", "fractional"):
            assert split["gain"] == pytest.approx(candidate["gain"])


def test_surrogates_are_scored_and_worded_as_in_the_worked_example():
    example, lab = WORKED["surrogate"], lab_of("surrogate", missing="surrogate")
    [surrogate] = ask("tree_node.about", lab, path="")["split"]["gaps"]["surrogates"]
    assert surrogate["left"]["words"]["values"] == {"name": "z", "up_to": "5.2"}
    assert surrogate["adjusted"] == pytest.approx(example["surrogate"]["adjusted"])
    gain = ask("tree_node.arithmetic", lab, path="")["split"]["gain"]
    assert gain * len(example["y"]) == pytest.approx(example["primary"]["improvement"])


@pytest.mark.parametrize("threshold", [0, 6, 99])
def test_a_question_with_an_empty_side_is_refused(threshold):
    pick = {"path": "", "feature": "x", "threshold": threshold}
    error = reply("tree_node.trial", lab=lab_of("six-points"), pick=pick)["error"]
    assert error["code"] == "pick_leaves_a_side_empty"


def test_a_worse_first_split_beats_the_greedy_tree():
    lab = lab_of("greedy-trap", [{"path": "", "feature": "x1", "threshold": 4.5}], max_depth=2)
    found = ask("tree.comparison", lab)
    assert found["verdict"] == "won"
    assert (found["yours"]["training"], found["greedy"]["training"]) == (1, 0.75)


@pytest.mark.parametrize(
    "limit",
    [
        {"max_depth": 1},
        {"max_leaf_nodes": 2},
        {"min_samples_split": 4},
        {"min_samples_leaf": 3},
        {"min_weight_fraction_leaf": 0.5},
        {"min_impurity_decrease": 1},
    ],
    ids=str,
)
def test_a_pick_that_only_passes_a_limit_does_not_beat_cart(limit):
    # Each limit stops CART at the first split, which the picks repeat before going further.
    picks = [
        {"path": path, "feature": "x", "threshold": at} for path, at in [("", 3.5), ("R", 4.5)]
    ]
    found = ask("tree.comparison", lab_of("six-points", picks, **limit))
    assert (found["verdict"], found["limit"]) == ("unequal", *limit)


def test_ties_are_counted_unasked_only_by_the_size_of_the_table_in_hand(monkeypatch):
    assert ask("tree_node.rivals", lab_of("xor"), path="", if_quick=True)["tied"] == 2
    monkeypatch.setattr("namulab.bridge.tree_node._QUICK_COLUMNS", 1)
    assert ask("tree_node.rivals", lab_of("xor"), path="", if_quick=True)["tied"] == 0


def test_growth_goes_best_first_down_to_pure_leaves():
    growth = ask("tree.growth", lab_of("six-points"))
    assert [step["path"] for step in growth["steps"]] == ["", "R", "RR", "L", "LR"]
    assert growth["steps"][0]["impurity"] == pytest.approx(4 / 9)
    assert growth["steps"][-1]["impurity"] == 0


def test_a_nodes_rows_are_named_by_their_lines_in_the_file():
    found = ask("tree_node.rows", lab_of("six-points"), path="R")
    assert found["lines"] == [5, 6, 7]
    assert found["columns"][0]["cells"] == ["20", "21", "22"]


def test_sealed_rows_are_in_no_node():
    lab = lab_of("iris", plan={"test_share": 0.2})
    counts = [ask("tree_node.rows", lab, path="", held_out=part)["total"] for part in (False, True)]
    assert sum(counts) == 120


def test_regions_say_when_the_tree_asks_about_other_columns():
    assert not ask("tree.regions", lab_of("xor"))["asks_others"]
    found = ask("tree.regions", lab_of("iris"), features=["sepal width", "gone"])
    assert found["asks_others"]
    assert found["regions"]["x"]["feature"]["name"] == "sepal width"


def test_a_leaf_says_when_its_classes_tie():
    # Either column of XOR leaves one row of each class on each side; both make pure leaves.
    assert (
        ask("tree_node.about", lab_of("xor", max_depth=1), path="L")["stop"]["classes_tie"] is True
    )
    assert ask("tree_node.about", lab_of("xor"), path="LL")["stop"]["classes_tie"] is False
