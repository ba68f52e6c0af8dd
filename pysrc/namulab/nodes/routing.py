"""Sending rows down a fitted tree.

Each round, every row that is still on its way answers one question and steps down to a child.
The loop therefore runs once for each depth, however many rows there are. On a first reading,
suppose that every row can answer, and skip `_without_answers`.
"""

from typing import NamedTuple

import numpy as np

from namulab.base.arrays import Floats, Ints, Mask, Numbers, gather, ranges
from namulab.base.notices import InputError
from namulab.base.ties import first_greatest
from namulab.nodes.dataset import as_matrix
from namulab.nodes.policies import POLICIES, refuse_gaps
from namulab.nodes.splits import SHARED
from namulab.nodes.tree import Tree


class Routes(NamedTuple):
    """Where n rows end: `share[i]` of row `row[i]` ends at `node[i]`, in order of row.

    A row has one end, unless a node shared it among its children. An end is a leaf, unless the row
    abstained: stopped at a question that it could not answer. The three masks are by row.
    """

    row: Ints
    node: Ints
    share: Floats
    abstained: Mask
    met_gap: Mask
    met_new_level: Mask

    @property
    def is_shared(self) -> bool:
        return len(self.node) > len(self.abstained)

    def mean(self, by_node: Floats) -> Floats:
        """Each row's mean of (N, K) figures over its ends: (n, K)."""
        at_ends = gather(by_node, self.node, axis=0)
        if not self.is_shared:
            return at_ends
        firsts = np.flatnonzero(np.diff(self.row, prepend=-1))
        return np.add.reduceat(at_ends * self.share[:, None], firsts)

    def predictions(self, tree: Tree) -> Numbers:
        """Each row's class code or number: (n,)."""
        if not self.is_shared:
            return gather(tree.prediction, self.node)
        answers = self.mean(tree.answers)
        return first_greatest(answers) if tree.n_classes else answers[:, 0]

    def through(self, tree: Tree, node: int) -> tuple[Ints, Floats]:
        """The rows that pass through `node`, and how much of each does."""
        ends = rows_at(tree, self.node, node)
        if not self.is_shared:
            return ends, self.share[ends]
        rows, place = np.unique(self.row[ends], return_inverse=True)
        return rows, np.bincount(place, self.share[ends], len(rows)).astype(np.float64)


def route(tree: Tree, X: Floats, training: bool = False) -> Routes:
    """Where each row of X, (n, d), ends. With `training`, as growth sent them: none abstains."""
    X, policy = as_matrix(X), POLICIES[tree.policy]
    if X.shape[1] != len(tree.n_levels):
        raise InputError("column_count", given=X.shape[1], expected=len(tree.n_levels))
    if policy.refuses:
        refuse_gaps(X, tree.n_levels)
    splits, abstains = tree.splits, policy.abstains and not training
    abstained, met_gap, met_new_level = np.zeros((3, len(X)), bool)

    # A share of row `rows[i]` stands at `nodes[i]`.
    rows, shares = np.arange(len(X)), np.ones(len(X))
    nodes: Ints = np.zeros_like(rows)
    ended = gather(tree.is_leaf, nodes)
    ends = []
    while True:
        ends.append((rows[ended], nodes[ended], shares[ended]))
        rows, nodes, shares = rows[~ended], nodes[~ended], shares[~ended]
        if not len(rows):
            break
        values = splits.questions.values_in(X, rows, nodes)
        branch, unanswered = splits.questions.answer(values, nodes)
        who, where, is_gap = rows[unanswered], nodes[unanswered], np.isnan(values[unanswered])
        branch[unanswered], _ = splits.send_unanswered(X, who, where, is_gap)
        met_gap[who[is_gap]] = met_new_level[who[~is_gap]] = True
        # Even a gap can answer "is missing".
        stopped = unanswered[(tree.threshold[where] != np.inf) & abstains]
        abstained[rows[stopped]] = True
        places = gather(tree.first_child_place, nodes) + branch
        if (is_shared := branch == SHARED).any():
            counts = np.where(is_shared, tree.n_children[nodes], 1)
            places = ranges(places + is_shared, counts)
            parts = tree.share_of_parent[tree.breadth_first[places]]
            shares = shares.repeat(counts) * np.where(is_shared.repeat(counts), parts, 1)
            kept = shares > 0
            rows, places, shares = rows.repeat(counts)[kept], places[kept], shares[kept]
        reached = gather(tree.breadth_first, places)
        ended = gather(tree.is_leaf, reached)
        reached[stopped], ended[stopped] = nodes[stopped], True
        nodes = reached
    row, node, share = map(np.concatenate, zip(*ends, strict=True))
    order = row.argsort(kind="stable")
    return Routes(row[order], node[order], share[order], abstained, met_gap, met_new_level)


def rows_at(tree: Tree, ends: Ints, node: int) -> Ints:
    """The places in `ends` of the nodes that are `node` or lie under it."""
    return np.flatnonzero((ends >= node) & (ends < tree.subtree_end[node]))
