"""What the Prune page is told, on the shared fixtures and on awkward tables."""

import json

import pytest

from namulab.bridge.lab import open_lab
from namulab.tree import POLICIES
from tests.support.fixtures import HARD_CASES, WORKED
from tests.support.lab import reply
from tests.support.study import SKLEARN_TREE, file_lab, table_text

CANCER = {"source": {"sample": "breast-cancer"}}
RECORDED = json.loads(SKLEARN_TREE.read_bytes())


def ask(name, lab, **params):
    return reply(f"prune.{name}", lab=lab, **params)["result"]


def numbers_lab(x, y):
    return file_lab(
        ["x,y", *(f"{a},{b}" for a, b in zip(x, y, strict=True))], plan={"task": "regression"}
    )


@pytest.mark.pyodide
@pytest.mark.parametrize(("picks", "key"), [([], "our_test"), (RECORDED["picks"], "test")])
def test_breast_cancer_by_alpha(picks, key):
    found = ask("path", {**CANCER, "picks": picks})
    assert found["kind"] == "holdout"
    for row in WORKED["breast-cancer"]["by_alpha"]:
        step = sum(alpha <= row["ccp_alpha"] for alpha in found["path"]["reached_at"]) - 1
        assert found["path"]["leaves"][step] == row["leaves"]
        assert round(found["curve"]["score"][step], 3) == row[key]


@pytest.mark.pyodide
def test_breast_cancer_by_depth():
    found = ask("sizes", CANCER, limit="max_depth")
    for row in WORKED["breast-cancer"]["by_depth"]:
        step = found["values"].index(row["max_depth"]) if row["max_depth"] else 0
        scores = [round(found["curve"][part][step], 3) for part in ("training", "score")]
        assert [found["leaves"][step], *scores] == [row["leaves"], row["train"], row["our_test"]]


@pytest.mark.native
def test_the_recorded_tree_is_scikit_learns():
    from tests.fixtures.record_sklearn_tree import record

    assert record() == RECORDED


@pytest.mark.pyodide
@pytest.mark.parametrize("case", [case for case in HARD_CASES if "alphas" in case["expect"]])
def test_hard_alphas(case):
    path = ask("path", numbers_lab(case["x"], case["y"]))["path"]
    # The page lists links of no strength as a step of their own, just above 0.
    assert [alpha for alpha in path["alphas"] if alpha != 5e-324] == case["expect"]["alphas"]
    assert path["leaves"][-1] == 1


def test_links_by_hand():
    lab = numbers_lab([1, 2, 3, 4], [0, 1, 10, 11])
    keys = ("path", "risk", "subtree_risk", "leaves", "alpha_eff", "is_weakest")
    steps = [
        [tuple(map(link.get, keys)) for link in ask("links", lab, step=step)["links"]]
        for step in range(3)
    ]
    assert steps == [
        [
            ("L", 0.125, 0, 2, 0.125, True),
            ("R", 0.125, 0, 2, 0.125, True),
            ("", 25.25, 0, 4, 8.41667, False),
        ],
        [("", 25.25, 0.25, 2, 25, True)],
        [],
    ]


@pytest.mark.parametrize(
    ("policy", "classes", "criterion"),
    [
        *((policy, classes, None) for policy in POLICIES for classes in (True, False)),
        ("learned", True, "misclassification"),
        ("branch", False, "absolute_error"),
    ],
)
def test_each_step_is_the_tree_that_its_alphas_give(policy, classes, criterion):
    lines = table_text(0, 60, classes=classes, gaps=policy != "error")
    lab = file_lab(
        lines, plan={"roles": {"w": "weight"}}, settings={"missing": policy, "criterion": criterion}
    )
    path = ask("path", lab)["path"]
    for step, leaves in enumerate(path["leaves"]):
        for alpha in (path["alphas"][step], path["short_alphas"][step]):
            tree = open_lab(lab).grown(ccp_alpha=alpha)
            assert tree.n_leaves == leaves
            assert tree.node_count == sum(gone > step for gone in path["gone_at"])
    for limit in ("max_depth", "min_samples_leaf"):
        sizes = ask("sizes", lab, limit=limit)
        grown = [open_lab(lab).grown(**{limit: value}) for value in sizes["values"]]
        assert sizes["leaves"] == [tree.n_leaves for tree in grown]


def test_a_huge_tree_is_drawn_from_a_subtree(monkeypatch):
    monkeypatch.setattr("namulab.explain.pruning._MOST_LEAVES_DRAWN", 8)
    path = ask("path", CANCER)["path"]
    assert (path["leaves"][0], path["drawing"]["n_leaves"], len(path["gone_at"])) == (16, 7, 13)


def test_a_zero_gain_split_has_a_step_that_a_plain_alpha_reaches():
    lab = numbers_lab([1, 1, 2, 2], [0.1, 0.7, 0.7, 0.1])
    assert ask("path", lab)["path"]["short_alphas"] == [0, 1]


@pytest.mark.parametrize(
    ("scheme", "code"),
    [({}, "folds_too_few_rows"), ({"kind": "holdout"}, "folds_no_hold_out")],
)
def test_without_folds_the_path_still_comes_with_the_reason(scheme, code):
    found = ask("path", {"source": {"sample": "xor"}}, scheme=scheme)
    assert (found["curve"], found["notices"][0]["code"]) == (None, code)
    assert found["path"]["leaves"] == [4, 1]


def test_folds_that_cannot_be_made_keep_the_name_of_their_kind():
    lines = ["g,x,y", *(f"{'abc'[row % 3]},{row},{row % 2}" for row in range(30))]
    found = ask("path", file_lab(lines, plan={"roles": {"g": "group"}, "train_on_all": True}))
    assert (found["kind"], found["notices"][0]["code"]) == ("grouped", "folds_too_few_groups")


def patients(sick, well):
    """The tree calls x = 0 sick. That finds 2 of the 3 held-out sick, and 4 of the 5 well."""
    rows = [(0, sick, "train")] * 4 + [(1, well, "train")] * 8
    rows += [(0, sick, "test")] * 2 + [(1, sick, "test"), (0, well, "test")]
    rows += [(1, well, "test")] * 4
    return file_lab(["x,y,part", *(",".join(map(str, row)) for row in rows)], plan={"target": "y"})


@pytest.mark.parametrize(
    ("labels", "chosen", "named", "recall"),
    [
        (("sick", "well"), None, "sick", 2 / 3),
        (("sick", "well"), "well", "well", 4 / 5),
        (("sick", "well"), "of another table", "sick", 2 / 3),
        (("No", "Yes"), None, "Yes", 4 / 5),
    ],
)
def test_recall_is_of_the_chosen_class_or_else_of_yes_or_the_rarer(labels, chosen, named, recall):
    lab, how = patients(*labels), {"metric": "recall", "positive": chosen}
    found = ask("path", lab, **how)
    assert found["path"]["drawing"]["target"]["classes"][found["positive"]] == named
    by_size = [ask("sizes", lab, limit=limit, **how) for limit in ("max_depth", "min_samples_leaf")]
    assert [each["curve"]["score"][0] for each in (found, *by_size)] == pytest.approx([recall] * 3)
    folded = ask("path", lab, scheme={"kind": "kfold"}, **how)
    assert folded["held_out"][0] == pytest.approx(recall)


@pytest.mark.parametrize(
    ("settings", "is_limited"),
    [({}, False), ({"max_depth": 50}, False), ({"max_leaf_nodes": 3}, True)],
)
def test_a_tree_is_fully_grown_only_if_no_setting_stopped_it(settings, is_limited):
    assert ask("path", {**CANCER, "settings": settings})["path"]["is_limited"] == is_limited


def test_a_printed_breakpoint_gives_the_candidate_that_starts_there():
    typed = {"leaves": "4 1", "losses": "0 1"}
    start = reply("subtrees.compare", **typed, alpha="0")["result"]["envelope"][1]["alpha"]
    assert start == 0.333334
    assert reply("subtrees.compare", **typed, alpha=str(start))["result"]["lowest"] == [1]


def test_hand_picks_saw_every_training_row_so_folds_grow_without_them():
    plain, picked = (
        ask("path", {**CANCER, "picks": picks}, scheme={"kind": "kfold"})
        for picks in ([], RECORDED["picks"])
    )
    assert picked["curve"]["score"][0] == plain["curve"]["score"][0] < 1
    assert [notice["code"] for notice in picked["notices"]] == ["folds_without_picks"]


def test_the_picture_of_stratified_folds_shows_each_with_the_same_mix_of_classes():
    lines = ["x,y", *(f"{row % 7},{'a' if row % 3 else 'b'}" for row in range(600))]
    found = ask("folds", file_lab(lines, plan={"train_on_all": True}), scheme={"count": 5})
    bands, strips = found["picture"]["bands"], found["picture"]["strips"]
    # 120 cells stand for 400 + 200 rows, and a fold scores a fifth of each class.
    for strip in strips:
        scored = [band for band, cell in zip(bands, strip["cells"], strict=True) if cell == 1]
        assert (scored.count(0), scored.count(1)) == (16, 8)


def test_the_picture_of_time_folds():
    lines = ["when,x,y", *(f"{day},{day % 4},{day % 2}" for day in (5, 1, 3, 2, 6, 4))]
    found = ask("folds", file_lab(lines, plan={"roles": {"when": "time"}}), scheme={"count": 2})
    assert found["kind"] == "time"
    cells = [strip["cells"] for strip in found["picture"]["strips"]]
    assert cells == [[0, 0, 1, 1, 2, 2], [0, 0, 0, 0, 1, 1]]


@pytest.mark.parametrize(
    "losses",
    [
        "8083.89 2528.1 825.52",
        "8,083.89, 2,528.10, 825.52",
        "8083.89,2528.1,825.52,",
        "8083,89;2528,1;825,52",
        " 8083.89\t2528.1\n825.52 ",
    ],
)
def test_typed_lists_are_read_as_people_write_them(losses):
    found = reply("subtrees.compare", leaves="1,2,3", losses=losses, alpha="2000")["result"]
    assert (found["losses"], found["lowest"]) == (WORKED["three-subtrees"]["risk"], [1])


def test_a_typed_word_is_named():
    error = reply("subtrees.compare", leaves="1 two", losses="1 2")["error"]
    assert (error["code"], error["values"]) == ("subtrees_not_a_number", {"text": "two"})


@pytest.mark.parametrize("step", [0, 40, 150])
def test_a_thinned_path_is_part_of_the_whole_and_complete_where_it_is_looked_at(step, monkeypatch):
    limits = {"_MOST_LEAVES_DRAWN": 8, "_MOST_STEPS_UNTHINNED": 20, "_STEPS_SPREAD": 10}
    for name, limit in limits.items():
        monkeypatch.setattr(f"namulab.explain.pruning.{name}", limit)
    lab = {"source": {"sample": "diabetes"}}
    whole = ask("path", lab)
    thin = ask("path", lab, near=whole["path"]["alphas"][step])
    steps, count = thin["path"]["steps"], len(whole["path"]["steps"])
    assert len(steps) < count / 3
    assert {0, step, step + 1, step + 2, count - 1} <= set(steps)
    by_step = {
        "path": ("alphas", "reached_at", "short_alphas", "leaves", "risks"),
        "curve": ("training", "score", "error", "is_near_best"),
    }
    for part, names in by_step.items():
        for name in names:
            assert thin[part][name] == [whole[part][name][each] for each in steps]
    for choice in ("best", "one_se"):
        assert steps[thin["curve"][choice]] == whole["curve"][choice]
    for place, each in enumerate(steps):
        faded = [gone <= place for gone in thin["path"]["gone_at"]]
        assert faded == [gone <= each for gone in whole["path"]["gone_at"]]
    start = whole["path"]["reached_at"].index(thin["path"]["whole_from"])
    assert set(range(start, count)) <= set(steps)


def test_the_path_starts_from_the_tree_of_the_depth_limit():
    lab = {"source": {"sample": "diabetes"}, "settings": {"max_depth": 2}}
    assert ask("path", lab)["path"]["leaves"][0] == 4
