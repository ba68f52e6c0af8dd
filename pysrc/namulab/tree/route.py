"""Sending rows down a fitted tree.

Each round, every row that is still on its way answers one question and steps down to a child.
The loop therefore runs once for each depth, however many rows there are. On a first reading,
suppose that every row can answer: `unanswered` and `stopped` are then empty.
"""

from typing import NamedTuple

import numpy as np

from namulab.base.arrays import Floats, Ints, Mask
from namulab.base.notices import InputError
from namulab.layers.quick import gather
from namulab.nodes.dataset import as_matrix
from namulab.nodes.policies import POLICIES, refuse_gaps
from namulab.tree.nodes import Tree


class Routes(NamedTuple):
    """By row, (n,): the node where it ended, and what it met on the way.

    That node is a leaf unless the row abstained: stopped at a question that it could not answer.
    """

    node: Ints
    abstained: Mask
    met_gap: Mask
    met_new_level: Mask


def route(tree: Tree, X: Floats, training: bool = False) -> Routes:
    """Where each row of X, (n, d), ends. With `training`, as growth sent them: none abstains."""
    X, policy = as_matrix(X), POLICIES[tree.policy]
    if X.shape[1] != len(tree.n_levels):
        raise InputError("column_count", given=X.shape[1], expected=len(tree.n_levels))
    if policy.refuses:
        refuse_gaps(X, tree.n_levels)
    routes = Routes(np.zeros(len(X), np.intp), *np.zeros((3, len(X)), bool))
    children = np.stack([tree.children_right, tree.children_left], axis=1)

    # Row `rows[i]` stands at `nodes[i]`. `gather(a, i)` is a quicker `a.flat[i]`.
    rows = np.arange(0 if tree.is_leaf[0] else len(X))
    nodes: Ints = np.zeros_like(rows)
    while len(rows):
        # `left` is `x ≤ threshold`, or whether x is one of the levels that go left.
        left, unanswered = tree.splits.questions.answer(X, rows, nodes)
        stopped: Ints = unanswered[:0]
        if len(unanswered):
            # These rows have a gap, or a level that their node never saw.
            who, where = rows[unanswered], nodes[unanswered]
            left[unanswered], _ = tree.splits.send_unanswered(X, who, where)
            is_gap = np.isnan(X[who, tree.feature[where]])
            routes.met_gap[who[is_gap]] = routes.met_new_level[who[~is_gap]] = True
            if policy.abstains and not training:
                asks_missing = tree.threshold[where] == np.inf  # That much a gap can answer.
                stopped = unanswered[~asks_missing]
                routes.abstained[rows[stopped]] = True

        reached = gather(children, 2 * nodes + left)  # Column 1 is the left child.
        ended = gather(tree.is_leaf, reached)
        reached[stopped], ended[stopped] = nodes[stopped], True
        nodes = reached
        if ended.any():
            done, going = ended.nonzero()[0], (~ended).nonzero()[0]
            routes.node[gather(rows, done)] = gather(nodes, done)
            rows, nodes = gather(rows, going), gather(nodes, going)
    return routes


def rows_at(tree: Tree, ends: Ints, node: int) -> Ints:
    """The rows that pass through `node`, given the node where each `ends`."""
    return np.flatnonzero((ends >= node) & (ends < tree.subtree_end[node]))
