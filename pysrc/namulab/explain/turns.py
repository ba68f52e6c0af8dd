"""One row's way down a tree, with the reason for each turn."""

from typing import Literal, NamedTuple

import numpy as np

from namulab.base.arrays import Floats
from namulab.nodes.policies import POLICIES, Gaps
from namulab.tree import Surrogate, Tree, route

Reason = Literal[
    "answered",
    "learned",
    "larger_child",
    "filled",
    "own_value",
    "surrogate",
    "heavier_side",
    "abstained",
]


class Turn(NamedTuple):
    """What one row did at one question, and why. `left` is None if it stopped there."""

    node: int
    left: bool | None
    reason: Reason
    surrogate: Surrogate | None = None
    new_level: bool = False


def trace(tree: Tree, row: Floats) -> list[Turn]:
    """The turns that `route` gives one row, (d,), from the root down, each with its reason."""
    X = np.array([row], np.float64)
    end = int(route(tree, X).node[0])
    turns = [] if tree.is_leaf[end] else [_turn(tree, X, end, None)]
    while end:
        parent = int(tree.parent[end])
        turns.append(_turn(tree, X, parent, end == parent + 1))
        end = parent
    return turns[::-1]


def _turn(tree: Tree, X: Floats, node: int, left: bool | None) -> Turn:
    first_row, nodes = np.zeros(1, np.intp), np.array([node])
    _, unanswered = tree.splits.questions.answer(X, first_row, nodes)
    is_gap = bool(np.isnan(X[0, tree.feature[node]]))
    if not len(unanswered) or (is_gap and tree.threshold[node] == np.inf):
        return Turn(node, left, "answered")
    if left is None:
        return Turn(node, None, "abstained", new_level=not is_gap)
    used = int(tree.splits.send_unanswered(X, first_row, nodes)[1][0])
    if used >= 0:
        return Turn(node, left, "surrogate", tree.splits.surrogates.at(used), not is_gap)
    return Turn(node, left, _default_reason(tree, node, is_gap), new_level=not is_gap)


def _default_reason(tree: Tree, node: int, is_gap: bool) -> Reason:
    """Why `divide` chose this node's side for rows without an answer."""
    gaps, question = POLICIES[tree.policy].gaps, tree.question(node)
    levels = question.left_levels + question.right_levels
    if gaps is Gaps.SET_ASIDE:
        return "heavier_side"
    if tree.fill_values is not None:
        fill_answers = not levels or tree.fill_values[question.feature] in levels
        return "filled" if is_gap and fill_answers else "larger_child"
    if gaps is Gaps.OWN_VALUE and (tree.n_missing[node] or not levels):
        return "own_value"
    return "learned" if tree.n_missing[node] else "larger_child"
