"""The shared lab: its caches change no answer, and what a link holds is checked."""

import gc
import itertools
import math
import weakref

import pytest

from namulab.base.notices import InputError
from namulab.bridge import tree_cache
from namulab.bridge.cache import Cache
from namulab.bridge.files import release
from namulab.bridge.lab import forget, open_lab
from namulab.bridge.picks import read_picks, write_pick
from namulab.model.stored_tree import tree_to_dict
from namulab.tree import POLICIES, Pick, Settings, fit_tree
from tests.support.lab import csv_bytes, lab_of, messy_rows, reply
from tests.support.study import case

PENGUINS = {"source": {"sample": "penguins"}}


@pytest.fixture
def fits(monkeypatch):
    """The depth limit of every fit made."""
    depths = []

    def counted(data, settings, picks=()):
        depths.append(settings.max_depth)
        return fit_tree(data, settings, picks)

    monkeypatch.setattr(tree_cache, "fit_tree", counted)
    forget()
    return depths


@pytest.mark.parametrize("policy", POLICIES)
@pytest.mark.parametrize(("n_classes", "small_table"), [(3, 10_000), (0, 0)])
def test_every_view_is_the_tree_that_a_fresh_fit_gives(policy, n_classes, small_table, monkeypatch):
    monkeypatch.setattr(tree_cache, "_SMALL_TABLE_CELLS", small_table)
    data, base = case(policy, n_classes)
    trees = tree_cache.TreeCache(data)
    for depth, leaves, alpha in itertools.product([2, 0, 4, None], [3, 9, None], [0, 0.02]):
        limits = {"max_depth": depth, "max_leaf_nodes": leaves, "ccp_alpha": alpha}
        settings = Settings(**vars(base) | limits | {"min_samples_leaf": 3})
        view, fresh = trees.tree(settings), fit_tree(data, settings)
        assert view.subtree_end.tolist() == fresh.subtree_end.tolist()
        assert view.leaf_reason.tolist() == fresh.leaf_reason.tolist()
        assert view.feature.tolist() == fresh.feature.tolist()
        assert view.outcome == pytest.approx(fresh.outcome)


def test_a_pick_below_the_depth_limit_stays_under_pruning_too():
    data, _ = case("learned", 2)
    settings, picks = Settings(max_depth=1, ccp_alpha=1e-6), (Pick("", 1, 0.0), Pick("L", 0, -1.0))
    tree = tree_cache.TreeCache(data).tree(settings, picks)
    assert tree.max_depth == 2
    assert tree_to_dict(tree) == tree_to_dict(fit_tree(data, settings, picks))


def test_a_small_table_is_grown_once_for_every_depth_budget_and_alpha(fits):
    views = [{"max_depth": 2}, {"max_depth": 5}, {"max_leaf_nodes": 4}, {"ccp_alpha": 0.01}, {}]
    leaves = [open_lab({**PENGUINS, "settings": settings}).tree.n_leaves for settings in views]
    assert len(fits) == 1
    assert leaves[0] == leaves[2] == 4


def test_a_large_table_is_grown_only_as_deep_as_asked(fits, monkeypatch):
    monkeypatch.setattr(tree_cache, "_SMALL_TABLE_CELLS", 0)
    for depth in (2, 1, 3, 2, 0):
        assert open_lab({**PENGUINS, "settings": {"max_depth": depth}}).tree.max_depth == depth
    assert fits == [2, 3]


def test_the_cache_drops_the_least_recently_used_and_keeps_the_newest_whatever_its_size():
    cache = Cache(3, 10, len)
    for word in ("aaa", "bbb", "ccc"):
        cache.put(word, word)
    cache.get("aaa")
    cache.put("dd", "dd")
    assert [cache.get(word) for word in ("aaa", "bbb", "ccc", "dd")] == ["aaa", None, "ccc", "dd"]
    cache.put("large", "x" * 11)
    assert (cache.get("large"), cache.get("dd")) == ("x" * 11, None)


def test_a_long_visit_keeps_a_bounded_number_of_trees():
    settings = ({"min_samples_leaf": size, "max_depth": 1} for size in range(1, 81))
    trees = [weakref.ref(open_lab({**PENGUINS, "settings": each}).tree) for each in settings]
    gc.collect()
    assert sum(tree() is not None for tree in trees) <= 36


def test_forgetting_leaves_python_no_copy_of_the_table():
    lab = lab_of(csv_bytes(*messy_rows(0)))
    table = weakref.ref(open_lab(lab).table)
    release(lab["source"]["file"])
    forget()
    gc.collect()
    assert table() is None
    assert reply("lab.check", lab=lab)["error"]["code"] == "file_not_held"


def test_forgetting_drops_a_table_to_predict_too():
    [key] = lab_of(csv_bytes(*messy_rows(1)))["source"].values()
    assert reply("predicting.check", file=key) == {"result": None}
    release(key)
    forget()
    assert reply("predicting.check", file=key)["error"]["code"] == "file_not_held"


def test_a_category_has_its_many_way_gain_beside_its_best_binary_one():
    rivals = reply(
        "tree_node.rivals",
        lab={"source": {"sample": "play-tennis"}, "settings": {"criterion": "entropy"}},
        path="",
    )["result"]["rivals"]
    gains = {rival["name"].lower(): rival["many_way_gain"] for rival in rivals}
    assert gains["outlook"] == pytest.approx(0.24675, abs=1e-5)
    assert gains["humidity"] is None


def test_categories_that_look_like_one_number_stay_apart_in_a_table_to_predict():
    rows = [["1.1", "old"], ["1.10", "new"], ["beta", "old"], ["rc", "old"]] * 3
    lab = lab_of(csv_bytes(["version", "y"], rows))
    [key] = lab_of(csv_bytes(["version", "note"], [["1.10", "a"], ["1.1", "b"]]))["source"].values()
    found = reply("predicting.table", lab=lab, file=key, reading={}, keep="")["result"]
    assert [row[0] for row in found["preview"]["rows"]] == ["new", "old"]


def test_class_weights_are_given_by_label():
    opened = open_lab({**PENGUINS, "settings": {"class_weight": {"Gentoo": 3}}})
    assert opened.settings.class_weight == (1, 1, 3)


def test_picks_are_written_by_name_and_follow_their_column_when_others_leave():
    schema = open_lab(PENGUINS).schema
    picks = (Pick("", 3, 200.0, (), True), Pick("L", 0, None, (0, 2)), Pick("R", 5, math.inf))
    written = [write_pick(schema, pick) for pick in picks]
    assert written == [
        {"path": "", "feature": "flipper_length_mm", "threshold": 200, "gaps_left": True},
        {"path": "L", "feature": "island", "left_levels": ["Biscoe", "Torgersen"]},
        {"path": "R", "feature": "sex"},
    ]
    assert read_picks(schema, written) == (picks, [])

    written.append({"path": "LL", "feature": "year", "threshold": 2008})
    opened = open_lab({**PENGUINS, "picks": written, "plan": {"roles": {"island": "ignored"}}})
    assert [(pick.path, pick.feature) for pick in opened.picks] == [("", 2), ("R", 4)]
    assert [notice.values["column"] for notice in opened.notices] == ["island", "year"]


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"source": {"sample": "unicorns"}}, "lab_unknown_sample"),
        ({"settings": {"max_depth": "deep"}}, "setting_whole"),
        ({"settings": {"depth": 3}}, "setting_unknown"),
        ({"settings": {"class_weight": {"Emperor": 2}}}, "class_weight_unknown"),
        ({"settings": {"class_weight": {"Adelie": "x"}}}, "setting_negative"),
        ({"picks": [3]}, "lab_picks_damaged"),
        ({"picks": [{"path": "up", "feature": "sex"}]}, "lab_picks_damaged"),
        ({"picks": [{"path": "", "feature": "year", "threshold": "2"}]}, "lab_picks_damaged"),
    ],
)
def test_a_bad_link_is_refused_with_its_cause(change, code):
    with pytest.raises(InputError) as refusal:
        open_lab(PENGUINS | change)
    assert refusal.value.code == code


def test_the_error_policy_names_the_table_s_own_row_and_column():
    rows = [[1, 5, None], [2, 6, "a"], [3, None, "b"], [4, 8, "b"]]
    lab = lab_of(csv_bytes(["x", "키", "y"], rows), {"missing": "error"})
    with pytest.raises(InputError, match="Row 3, column 키 is missing"):
        open_lab(lab).grown()
