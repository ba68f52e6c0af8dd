"""C4.5 against J48's recorded trees, and its pruning against the book's figures."""

import json

import numpy as np
import pytest

from namulab.tree import C45Settings, Dataset, LeafReason, Pick, fit_tree, limit_depth, route
from tests.support.fixtures import FIXTURES
from tests.support.j48 import fingerprint, has_outline, random_case

RECORDED = [json.loads(line) for line in (FIXTURES / "j48/trees.jsonl").read_bytes().splitlines()]


@pytest.mark.parametrize("state", ["unpruned", "pruned"])
def test_trees_and_class_shares_are_j48s(state):
    differing = []
    for seed, recorded in enumerate(RECORDED):
        data, least, confidence = random_case(seed)
        outline, shares = recorded[state]
        settings = C45Settings(
            min_samples_leaf=least, confidence=confidence, prune=state == "pruned"
        )
        tree = fit_tree(data, settings)
        ours = fingerprint(route(tree, data.X).mean(tree.answers))
        if not has_outline(tree, outline) or ours != pytest.approx(shares, abs=1e-7):
            differing.append(seed)
    assert differing == []


def test_a_whole_weight_counts_as_that_many_rows():
    for seed in range(20):
        data, _, _ = random_case(seed)
        if max(data.n_levels) >= 0.3 * len(data.y):
            continue  # Whether a column has many levels goes by the rows.
        copies = np.arange(len(data.y)) % 3 + 1
        weighted = Dataset(data.X, data.y, data.n_classes, data.n_levels, copies)
        repeated = data.take(np.arange(len(copies)).repeat(copies))
        ours, theirs = (fit_tree(each, C45Settings()) for each in (weighted, repeated))
        assert ours.outcome == pytest.approx(theirs.outcome)


def test_max_depth_cuts_back_the_pruned_tree():
    data, _, _ = random_case(0)
    whole, cut = (fit_tree(data, C45Settings(max_depth=depth)) for depth in (None, 2))
    assert whole.max_depth > 2
    assert cut.outcome.tolist() == limit_depth(whole, 2).outcome.tolist()


def test_a_question_that_saves_no_errors_is_collapsed_unless_it_was_picked():
    # 6 : 0 and 4 : 2 both answer the first class.
    data = Dataset([[0]] * 6 + [[1]] * 6, [0] * 10 + [1] * 2, 2, (2,))
    settings = C45Settings(prune=False)
    assert fit_tree(data, settings).leaf_reason.tolist() == [LeafReason.NO_FEWER_ERRORS]
    assert fit_tree(data, settings, [Pick("", 0)]).picked.tolist() == [True, False, False]
