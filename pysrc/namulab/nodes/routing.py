"""Sending rows down a fitted tree.

Most rows take the quick way, in `comparisons.py`. Those that get stuck there start again in
`_walk`, which is the same loop with new levels, surrogates and shared rows, at half the speed.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from namulab.base.arrays import Floats, Ints, Mask, Numbers, gather, ranges
from namulab.base.notices import InputError
from namulab.base.ties import first_greatest
from namulab.nodes.comparisons import STEPS_BETWEEN_LOOKS, STUCK
from namulab.nodes.dataset import as_matrix
from namulab.nodes.policies import POLICIES, refuse_gaps
from namulab.nodes.splits import SHARED
from namulab.nodes.tree import Tree

_ROWS_AT_ONCE = 2**14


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
    return route_checked(tree, checked_rows(tree, X), training)


def checked_rows(tree: Tree, X: Floats) -> Floats:
    """X as `route_checked` takes it, for this tree or any other of the same table and policy."""
    X = as_matrix(X)
    if X.shape[1] != len(tree.n_levels):
        raise InputError("column_count", given=X.shape[1], expected=len(tree.n_levels))
    if POLICIES[tree.policy].refuses:
        refuse_gaps(X, tree.n_levels)
    return X


def route_checked(tree: Tree, X: Floats, training: bool = False) -> Routes:
    count = len(X)
    routes = Routes(
        np.arange(count), np.zeros(count, np.intp), np.ones(count), *np.zeros((3, count), bool)
    )
    abstains = POLICIES[tree.policy].abstains and not training
    shared: list[_Walkers] = []
    for first in range(0, count if tree.node_count > 1 else 0, _ROWS_AT_ONCE):
        rows = routes.row[block := slice(first, first + _ROWS_AT_ONCE)]
        ends = tree.comparisons.ends(X, rows, routes.met_gap[block])
        routes.node[block] = np.maximum(ends, 0)
        if not len(rows := rows[ends == STUCK]):
            continue
        for ended in _walk(tree, X, _Walkers(rows, routes.node[rows], None), routes, abstains):
            if ended.shares is None:
                routes.node[ended.rows] = ended.nodes
            else:
                shared.append(ended)
    if not shared:
        return routes
    is_whole = np.ones(count, bool)
    for ended in shared:
        is_whole[ended.rows] = False
    whole = routes.row[is_whole], routes.node[is_whole], routes.share[is_whole]
    row, node, share = map(np.concatenate, zip(whole, *shared, strict=True))
    order = np.lexsort((node, row))
    return routes._replace(row=row[order], node=node[order], share=share[order])


class _Walkers(NamedTuple):
    """`shares[i]` of row `rows[i]` stands at `nodes[i]`. Without shares, all of it does."""

    rows: Ints
    nodes: Ints
    shares: Floats | None

    def take(self, places: Ints) -> "_Walkers":
        shares = None if self.shares is None else gather(self.shares, places)
        return _Walkers(gather(self.rows, places), gather(self.nodes, places), shares)


def _walk(
    tree: Tree, X: Floats, walkers: _Walkers, met: Routes, abstains: bool
) -> Iterator[_Walkers]:
    """The walkers, some at a time, once they have ended. Marks in `met` what they met."""
    questions, (firsts, next_nodes) = tree.splits.questions, tree.steps
    for depth in range(1, tree.max_depth + 1):
        rows, nodes, shares = walkers
        values = questions.values_in(X, rows, nodes)
        steps, unanswered = questions.answer(values, nodes)
        if len(unanswered):
            unanswered = unanswered[~tree.is_leaf[nodes[unanswered]]]
            who, where, is_gap = rows[unanswered], nodes[unanswered], np.isnan(values[unanswered])
            steps[unanswered], _ = tree.splits.send_unanswered(X, who, where, is_gap)
            met.met_gap[who[is_gap]] = met.met_new_level[who[~is_gap]] = True
            if (steps[unanswered] == SHARED).any():
                (rows, nodes, shares), steps = _shared_out(tree, walkers, steps)
        steps += gather(firsts, nodes)
        walkers = _Walkers(rows, gather(next_nodes, steps), shares)
        if abstains and len(unanswered):
            stopped = unanswered[tree.threshold[where] != np.inf]  # A gap can answer "is missing".
            walkers.nodes[stopped], met.abstained[rows[stopped]] = nodes[stopped], True

        # A walker at a leaf steps on the spot. Now and then, those are let go.
        if depth % STEPS_BETWEEN_LOOKS == 0 and depth < tree.max_depth:
            has_ended = gather(tree.is_leaf, walkers.nodes)
            if (n_ended := np.count_nonzero(has_ended)) == len(rows):
                break
            if 5 * n_ended > len(rows):
                yield walkers.take(has_ended.nonzero()[0])
                walkers = walkers.take((~has_ended).nonzero()[0])
    yield walkers


def _shared_out(tree: Tree, walkers: _Walkers, branch: Ints) -> tuple[_Walkers, Ints]:
    """With a copy of each `SHARED` walker for every child that has weight, and their branches."""
    is_shared = branch == SHARED
    counts = np.where(is_shared, tree.n_children[walkers.nodes], 1)
    places, branch = np.arange(len(counts)).repeat(counts), ranges(branch + is_shared, counts)
    rows, nodes, shares = walkers.take(places)
    firsts, next_nodes = tree.steps
    parts = np.where(is_shared[places], tree.share_of_parent[next_nodes[firsts[nodes] + branch]], 1)
    kept = parts.nonzero()[0]
    return _Walkers(rows, nodes, parts if shares is None else parts * shares).take(kept), branch[
        kept
    ]


def rows_at(tree: Tree, ends: Ints, node: int) -> Ints:
    """The places in `ends` of the nodes that are `node` or lie under it."""
    return np.flatnonzero((ends >= node) & (ends < tree.subtree_end[node]))
