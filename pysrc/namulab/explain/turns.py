"""One row's way down a tree, with the reason for each turn."""

from typing import Literal, NamedTuple, cast

import numpy as np

from namulab.base.arrays import Floats
from namulab.nodes.splits import SHARED
from namulab.tree import GapReason, Surrogate, Tree, route

Reason = Literal[
    "answered",
    "learned",
    "larger_child",
    "filled",
    "own_value",
    "surrogate",
    "heavier_side",
    "own_branch",
    "shared",
    "abstained",
]


class Turn(NamedTuple):
    """What `share` of one row did at one question, and why.

    `branch` is None if it stopped there, and `SHARED` if it went down every branch.
    """

    node: int
    branch: int | None
    reason: Reason
    surrogate: Surrogate | None = None
    new_level: bool = False
    share: float = 1.0


def trace(tree: Tree, row: Floats) -> list[Turn]:
    """The turns that `route` gives one row, (d,), in preorder, each with its reason."""
    X = np.array([row], np.float64)
    routes = route(tree, X)
    # Each question that the row met, with the share that met it and a branch that it took.
    shares: dict[int, float] = {}
    branches: dict[int, int] = {}
    for node, share in zip(routes.node.tolist(), routes.share.tolist(), strict=True):
        if not tree.is_leaf[node]:
            shares[node] = share
        while node:
            branch, node = int(tree.branch[node]), int(tree.parent[node])
            shares[node], branches[node] = shares.get(node, 0) + share, branch
    turns = (_turn(tree, X, node, branches.get(node)) for node in sorted(shares))
    return [turn._replace(share=round(shares[turn.node], 12)) for turn in turns]


def _turn(tree: Tree, X: Floats, node: int, branch: int | None) -> Turn:
    splits, nodes = tree.splits, np.array([node])
    values = X[0, tree.feature[nodes]]
    is_gap = np.isnan(values)
    _, unanswered = splits.questions.answer(values, nodes)
    if not len(unanswered) or (is_gap[0] and tree.threshold[node] == np.inf):
        return Turn(node, branch, "answered")
    new_level = not is_gap[0]
    if branch is None:
        return Turn(node, None, "abstained", None, new_level)
    (sent,), (used,) = splits.send_unanswered(X, np.zeros(1, np.intp), nodes, is_gap)
    if used >= 0:
        return Turn(node, branch, "surrogate", splits.surrogates.at(used), new_level)
    if sent == SHARED:
        return Turn(node, SHARED, "shared", None, new_level)
    reason = GapReason(splits.gap_reason[node])
    if new_level and (reason is GapReason.FILLED or sent != splits.gap_branch[node]):
        reason = GapReason.LARGER_CHILD
    return Turn(node, branch, cast(Reason, reason.name.lower()), None, new_level)
