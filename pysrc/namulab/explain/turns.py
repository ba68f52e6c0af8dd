"""One row's way down a tree, with the reason for each turn."""

from typing import Literal, NamedTuple, cast

import numpy as np

from namulab.base.arrays import Floats
from namulab.tree import GapReason, Surrogate, Tree, route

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
    values = X[0, tree.feature[nodes]]
    _, unanswered = tree.splits.questions.answer(values, nodes)
    is_gap = bool(np.isnan(values[0]))
    if not len(unanswered) or (is_gap and tree.threshold[node] == np.inf):
        return Turn(node, left, "answered")
    if left is None:
        return Turn(node, None, "abstained", new_level=not is_gap)
    used = int(tree.splits.send_unanswered(X, first_row, nodes, np.isnan(values))[1][0])
    if used >= 0:
        return Turn(node, left, "surrogate", tree.splits.surrogates.at(used), not is_gap)
    reason = GapReason(tree.splits.gap_reason[node])
    if reason is GapReason.FILLED and not is_gap:
        reason = GapReason.LARGER_CHILD
    return Turn(node, left, cast(Reason, reason.name.lower()), new_level=not is_gap)
