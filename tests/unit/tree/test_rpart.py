"""The "surrogate" policy, node by node, against trees recorded from R's rpart.

rpart's splits are replayed as hand-picks, since the two break ties differently.
"""

import json
from collections import Counter

import numpy as np
import pytest

from namulab.explain.candidate_table import candidate_table, node_data
from namulab.tree import Dataset, Pick, Settings, fit_tree, is_tied
from tests.support.fixtures import FIXTURES

SETTINGS = Settings(missing="surrogate", max_depth=0)


def replay(recorded):
    """The table, our tree with rpart's splits, and our path to each of rpart's node numbers."""
    X = np.array(recorded["columns"], float).T
    shape = recorded["n_classes"], tuple(recorded["n_levels"])
    data = Dataset(X, recorded["y"], *shape, recorded["weights"])
    paths, picks = {1: ""}, []
    for node in recorded["nodes"]:
        if split := node.get("split"):
            path, levels = paths[node["id"]], tuple(split.get("left_levels", ()))
            picks.append(Pick(path, split["feature"], split.get("threshold"), levels))
            turns = "LR" if split.get("below_goes_left", True) else "RL"
            paths |= {2 * node["id"] + i: path + turn for i, turn in enumerate(turns)}
    return data, fit_tree(data, SETTINGS, picks), paths


def by_level(rows, question, feature):
    """For each level of `feature`, (rows, weight) that the question sends (left, right)."""
    primary, other = rows.X[:, question.feature], rows.X[:, feature]
    left = np.isin(primary, question.left_levels) | (primary <= question.threshold)
    sides = [left, ~left & ~np.isnan(primary)]
    members = np.array(
        [[side & (other == v) for side in sides] for v in range(rows.n_levels[feature])]
    )
    return members.sum(axis=2), members @ rows.weights


def rules_differ(rows, question, feature):
    """Whether this is a factor surrogate that only one of the two would keep.

    rpart discards one that disagrees on fewer than two rows, and does not ask of one that it
    send two rows each way.
    """
    if not rows.n_levels[feature]:
        return False
    counts, weights = by_level(rows, question, feature)
    disagreeing = counts[np.arange(len(counts)), weights.argmin(axis=1)].sum()
    each_way = [counts[weights[:, side] > weights[:, 1 - side]].sum() for side in (0, 1)]
    return disagreeing < 2 or min(each_way) < 2


def check_primary(tree, node, rows, theirs):
    tables = [candidate_table(rows, feature, SETTINGS) for feature in range(rows.X.shape[1])]
    best = max(table.gain.max(initial=0) for table in tables)
    # rpart gives a regression's improvement as a share of the node's loss.
    unit = rows.weights.sum() if rows.n_classes else 1 / tree.impurity[node]
    assert best * unit == pytest.approx(theirs["score"], rel=1e-7, abs=1e-9)


def check_surrogate(ours, theirs, swapped, rows, question):
    """Returns whether the two route alike: a level that ties may go either way."""
    assert (ours.agreement, ours.adjusted) == pytest.approx((theirs["score"], theirs["adjusted"]))
    if "threshold" in theirs:
        assert ours.question.threshold == pytest.approx(theirs["threshold"])
        assert ours.flipped == (theirs["below_goes_left"] == swapped)
        return True
    left, right = ours.question.levels[:: 1 if ours.flipped == swapped else -1]
    assert {*left, *right} == {*theirs["left_levels"], *theirs["right_levels"]}
    differing = list(set(left) ^ set(theirs["left_levels"]))
    assert is_tied(*by_level(rows, question, theirs["feature"])[1][differing].T).all()
    return not differing


def audit(recorded, seen):
    data, tree, paths = replay(recorded)
    by_id = {node["id"]: node for node in recorded["nodes"]}
    waiting = [1]
    while waiting:
        theirs = by_id[number := waiting.pop()]
        node = tree.node_at(paths[number])
        assert tree.n_node_samples[node] == theirs["rows"]
        if "split" not in theirs:
            continue
        print(recorded["seed"], number)
        rows, question = node_data(tree, data, SETTINGS, node), tree.question(node)
        check_primary(tree, node, rows, theirs["split"])
        ours, swapped = tree.surrogates_of(node), paths[2 * number][-1] == "R"
        mine = [s for s in ours if not rules_differ(rows, question, s.question.feature)]
        listed = [s for s in theirs["surrogates"] if not rules_differ(rows, question, s["feature"])]
        if 5 not in (len(ours), len(theirs["surrogates"])):
            assert len(mine) == len(listed)
        alike = [len(ours) == len(mine) == len(listed) == len(theirs["surrogates"])]
        for one, other in zip(mine, listed, strict=False):
            assert one.question.feature == other["feature"]
            alike.append(check_surrogate(one, other, swapped, rows, question))
        seen.update(splits=1, surrogates=len(mine))
        # Where the sides tie, rpart leaves a row that no surrogate can send at the node.
        kept_back = by_id[2 * number]["rows"] + by_id[2 * number + 1]["rows"] < theirs["rows"]
        if not kept_back and (all(alike) or not tree.n_missing[node]):
            waiting += [2 * number, 2 * number + 1]


def test_splits_surrogates_and_routes_are_rparts():
    seen = Counter()
    for line in (FIXTURES / "rpart" / "trees.jsonl").read_bytes().splitlines():
        audit(json.loads(line), seen)
        seen.update(tables=1)
    print(seen)
    assert seen["tables"] >= 100
    assert min(seen["splits"], seen["surrogates"]) > 500
