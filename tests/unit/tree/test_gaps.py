"""Where a gap goes under each policy, and the reason given for it."""

import json

import numpy as np
import pytest

from namulab.base.notices import InputError
from namulab.explain.candidate_table import candidate_table
from namulab.explain.turns import trace
from namulab.model.stored_tree import tree_from_dict, tree_to_dict
from namulab.tree import NEW_LEVEL, Dataset, Settings, fit_tree, route
from tests.support.fixtures import WORKED
from tests.support.random_tables import random_table

NAN = float("nan")
ROUTING = ["learned", "impute", "category", "surrogate", "abstain"]
# The median is 0, the gap's label is the left's, and the right has more rows.
ONE_GAP = Dataset([[-2], [-1], [0], [0], [1], [2], [NAN]], [0, 0, 1, 1, 1, 1, 0], 2)


def test_the_worked_surrogate_example():
    example = WORKED["surrogate"]
    X = np.array([example["x"], example["z"]], float).T
    data, settings = (
        Dataset(X, np.equal(example["y"], "b"), 2),
        Settings(None, 1, missing="surrogate"),
    )
    tree, table = fit_tree(data, settings), candidate_table(data, 0, settings)
    assert tree.question(0)[:2] == (0, example["primary"]["threshold"])
    assert table.gain[table.best] * len(X) == pytest.approx(example["primary"]["improvement"])
    (surrogate,) = tree.surrogates_of(0)
    found = (surrogate.question.threshold, surrogate.agreement, surrogate.adjusted)
    assert found == pytest.approx(
        [example["surrogate"][k] for k in ("threshold", "agreement", "adjusted")]
    )
    assert trace(tree, X[10])[0][1:3] == (1, "surrogate")
    assert trace(tree, X[11])[0][1:3] == (0, "heavier_side")
    assert tree.n_node_samples[1:].tolist() == example["child_rows"]


@pytest.mark.parametrize(
    ("policy", "branch", "reason"),
    [
        ("learned", 0, "learned"),
        ("impute", 1, "filled"),
        ("category", 1, "own_value"),
        ("surrogate", 1, "heavier_side"),
        ("abstain", None, "abstained"),
    ],
)
def test_each_policy_gives_its_own_turn_and_zero_is_no_gap(policy, branch, reason):
    tree = fit_tree(ONE_GAP, Settings(missing=policy))
    assert tree.threshold[0] == -0.5
    assert trace(tree, [NAN])[0][1:3] == (branch, reason)
    assert trace(tree, [0])[0][1:3] == (1, "answered")


def test_a_row_can_answer_is_missing_under_abstain():
    tree = fit_tree(Dataset([[5], [5], [NAN]], [0, 0, 1], 2), Settings(missing="abstain"))
    routes = route(tree, [[NAN]])
    assert (routes.node[0], routes.abstained[0]) == (2, False)


@pytest.mark.parametrize(
    ("policy", "branch", "reason"),
    [("learned", 1, "learned"), ("impute", 0, "larger_child"), ("error", None, None)],
)
def test_a_new_level(policy, branch, reason):
    x = [0, 0, 0, 0, 1, 1] + ([NAN] if policy == "learned" else [1])
    tree = fit_tree(Dataset(np.c_[x], [0, 0, 0, 0, 1, 1, 1], 2, (2,)), Settings(missing=policy))
    if policy == "error":
        with pytest.raises(InputError, match="Row 2, column 1 holds a category that is new"):
            route(tree, [[0], [NEW_LEVEL]])
    else:
        assert trace(tree, [NEW_LEVEL]) == [(0, branch, reason, None, True, 1)]
        assert route(tree, [[NEW_LEVEL]]).met_new_level[0]


def test_a_median_is_spelled_as_a_person_would():
    tree = fit_tree(Dataset([[1.2], [1.4], [NAN]], [0, 1, 1]), Settings(missing="impute"))
    assert tree.fill_values.tolist() == [1.3]


def test_error_refuses_a_gap_in_training():
    with pytest.raises(InputError, match="Row 7, column 1 is missing"):
        fit_tree(ONE_GAP, Settings(missing="error"))


@pytest.mark.parametrize("policy", ROUTING)
def test_an_all_missing_column_and_row(policy):
    X = [[NAN, 1], [NAN, 2], [NAN, 3], [NAN, 4], [NAN, NAN]]
    for n_levels in ((0, 0), (1, 0)):
        tree = fit_tree(Dataset(X, [0, 0, 1, 1, 1], 2, n_levels), Settings(missing=policy))
        assert tree.feature[0] == 1
        assert tree.prediction[route(tree, X[:4]).node].tolist() == [0, 0, 1, 1]


@pytest.mark.parametrize("policy", ROUTING)
def test_the_traced_path_is_the_path_taken_also_after_storing(policy):
    for seed in range(25):
        data = random_table(seed)
        tree = fit_tree(data, Settings(missing=policy))
        stored = tree_from_dict(json.loads(json.dumps(tree_to_dict(tree), allow_nan=False)))
        draw = np.random.default_rng(seed).random(data.X.shape)
        X = np.where(draw < 0.2, NAN, np.where(draw < 0.3, NEW_LEVEL, data.X))[:6]
        for row, end in zip(X, route(stored, X).node, strict=True):
            turns = [turn for turn in trace(tree, row) if turn.branch is not None]
            assert tree.node_at("".join("LR"[turn.branch] for turn in turns)) == end
            for turn in (turn for turn in turns if turn.reason == "answered"):
                question = tree.question(turn.node)
                value = row[question.feature]
                assert (turn.branch == 0) == (
                    value in question.left_levels or value <= question.threshold
                )
