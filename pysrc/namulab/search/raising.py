"""A tree in which a child may be raised into its parent's place, and the rows sent down it again.

Nodes keep their numbers while the tree changes. Node n asks the question of node `asks[n]` of the
grown tree, and has that node's children; a leaf asks `NOTHING`.
"""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from namulab.base.arrays import Floats, Ints, Mask, placed, ranges
from namulab.nodes.criteria import node_impurity
from namulab.nodes.dataset import Dataset
from namulab.nodes.splits import SHARED
from namulab.nodes.tree import LeafReason, Tree

NOTHING = -1


class SentDown(NamedTuple):
    """`weight[i]` of row `row[i]` is at `node[i]`."""

    row: Ints
    weight: Floats
    node: Ints

    def where(self, kept: Mask | Ints) -> "SentDown":
        return SentDown(self.row[kept], self.weight[kept], self.node[kept])


def _joined(parts: list[SentDown]) -> SentDown:
    return SentDown(*map(np.concatenate, zip(*parts, strict=True)))


class Descent(NamedTuple):
    """Rows sent down from several nodes: every node below them, and the samples at the leaves.

    The first five are by node. `start` is the place, among those several, of the one above it.
    """

    node: Ints
    start: Ints
    counts: Floats
    n_rows: Ints
    n_missing: Ints
    ends: SentDown


def questions_asked(tree: Tree) -> Ints:
    """`asks` before any pruning."""
    return np.where(tree.is_leaf, NOTHING, np.arange(tree.node_count))


def _children(tree: Tree, asked: Ints) -> Ints:
    return tree.breadth_first[ranges(tree.first_child_place[asked], tree.n_children[asked])]


def _send_down(tree: Tree, asks: Ints, data: Dataset, nodes: Ints, samples: SentDown) -> Descent:
    """Each sample starts at `nodes[samples.node]`. A gap is shared as the rows that can answer."""
    start: Ints = np.arange(len(nodes))
    layers, ends, splits, n_classes = [], [], tree.splits, data.n_classes
    while len(nodes):
        size, is_leaf = len(nodes), asks[nodes] == NOTHING
        cells = samples.node * n_classes + data.y[samples.row]
        counts = np.bincount(cells, samples.weight, size * n_classes).reshape(size, n_classes)
        n_rows = np.bincount(samples.node, minlength=size)
        ended = is_leaf[samples.node]
        arrived = samples.where(ended.nonzero()[0])
        ends.append(arrived._replace(node=nodes[arrived.node]))
        rows, weights, places = samples.where((~ended).nonzero()[0])

        asked = asks[nodes][places]
        values = splits.questions.values_in(data.X, rows, asked)
        branch, silent = splits.questions.answer(values, asked)
        is_gap = np.isnan(values[silent])
        branch[silent], _ = splits.send_unanswered(data.X, rows[silent], asked[silent], is_gap)
        n_missing = np.bincount(places[silent[is_gap]], minlength=size)
        layers.append((nodes, start, counts, n_rows, n_missing))

        n_children = np.where(is_leaf, 0, tree.n_children[asks[nodes]])
        firsts = n_children.cumsum() - n_children
        samples = SentDown(rows, weights, firsts[places] + branch)
        if (is_shared := branch == SHARED).any():
            samples = _shared_out(samples, is_shared, places[is_shared], n_children)
        nodes, start = _children(tree, asks[nodes[~is_leaf]]), start.repeat(n_children)
    node, start, counts, n_rows, n_missing = map(np.concatenate, zip(*layers, strict=True))
    return Descent(node, start, counts.astype(np.float64), n_rows, n_missing, _joined(ends))


def _shared_out(samples: SentDown, is_shared: Mask, parents: Ints, n_children: Ints) -> SentDown:
    known, shared = samples.where(~is_shared), samples.where(is_shared)
    weight = np.bincount(known.node, known.weight, n_children.sum())
    reached = weight.nonzero()[0]
    parent = np.arange(len(n_children)).repeat(n_children)[reached]
    share = weight[reached] / np.bincount(parent, weight[reached])[parent]
    n_reached = np.bincount(parent, minlength=len(n_children))
    copies = n_reached[parents]
    places = ranges((n_reached.cumsum() - n_reached)[parents], copies)
    parts = shared.weight.repeat(copies) * share[places]
    return _joined([known, SentDown(shared.row.repeat(copies), parts, reached[places])])


def _from_the_root(tree: Tree, asks: Ints, data: Dataset) -> Descent:
    n = len(data.y)
    weights = np.ones(n) if data.weights is None else data.weights
    everyone = SentDown(np.arange(n), weights, np.zeros(n, np.intp))
    return _send_down(tree, asks, data, np.zeros(1, np.intp), everyone)


def reshaped(tree: Tree, asks: Ints, data: Dataset) -> tuple[Tree, Ints]:
    """The tree that `asks` describes, counted again on `data`, and its nodes' old numbers."""
    descent = _from_the_root(tree, asks, data)
    order = descent.node.argsort()
    old, counts = descent.node[order], descent.counts[order]
    asked, size = asks[old], len(old)
    is_leaf = asked == NOTHING
    reasons = np.where(tree.is_leaf[old], tree.leaf_reason[old], np.uint8(LeafReason.PRUNED))
    new_tree = replace(
        tree,
        subtree_end=old.searchsorted(tree.subtree_end[old]),
        n_node_samples=descent.n_rows[order],
        weighted_n_node_samples=counts.sum(axis=1),
        outcome=counts,
        impurity=node_impurity(counts, tree.criterion),
        leaf_reason=reasons * is_leaf,
        picked=tree.picked[asked] & ~is_leaf,
        n_missing=descent.n_missing[order],
        splits=tree.splits.moved(placed(np.arange(size), asked, tree.node_count, -1), size),
    )
    return new_tree, old


class Upward:
    """A pass from the leaves to the root. A node is ready once all its children are settled.

    `counts` is (N, K), the weight of each class at each node as the tree now stands.
    """

    def __init__(self, tree: Tree, data: Dataset) -> None:
        self.tree, self.data = tree, data
        self.asks, self.counts = questions_asked(tree), tree.outcome.copy()
        self._is_open, self._parent = ~tree.is_leaf, tree.parent.copy()
        # Each sample waits at the highest settled node of its path.
        self._samples = _from_the_root(tree, self.asks, data).ends

    @property
    def share_settled(self) -> float:
        return float(1 - self._is_open.sum() / (self.tree.node_count - self.tree.n_leaves))

    def next_ready(self) -> Ints:
        """The nodes that are ready, which count as settled from here on."""
        is_ready = self._is_open.copy()
        is_ready[self._parent[1:][self._is_open[1:]]] = False
        self._is_open &= ~is_ready
        above = np.maximum(self._parent, 0)
        lifted = np.where(is_ready[above], above, np.arange(len(above)))
        self._samples = self._samples._replace(node=lifted[self._samples.node])
        return is_ready.nonzero()[0]

    def children(self, nodes: Ints) -> tuple[Ints, Ints]:
        """The children of these nodes, one family after another, and where each family starts."""
        sizes = self.tree.n_children[self.asks[nodes]]
        return _children(self.tree, self.asks[nodes]), sizes.cumsum() - sizes

    def send_again(self, nodes: Ints, children: Ints) -> Descent:
        """What would come of sending all the rows of `nodes[i]` down from `children[i]`."""
        n = len(self.data.y)
        if len(self._samples.row) > n:
            self._samples = _whole(self._samples, n)
        place = placed(np.arange(len(nodes)), nodes, len(self.asks), -1)
        # Below a leaf there is nowhere to send them.
        place[nodes[self.asks[children] == NOTHING]] = -1
        samples = self._samples._replace(node=place[self._samples.node])
        samples = samples.where((samples.node >= 0).nonzero()[0])
        descent = _send_down(self.tree, self.asks, self.data, children, samples)
        descent.counts[: len(nodes)] = self.counts[nodes]
        return descent

    def make_leaves(self, nodes: Ints) -> None:
        self.asks[nodes] = NOTHING

    def raise_children(self, nodes: Ints, descent: Descent, chosen: Mask) -> None:
        """Adopt `send_again`'s result at the chosen nodes, and open their branches again."""
        if not chosen.any():
            return
        raising, kept = nodes[chosen], chosen[descent.start]
        below = descent.node[kept][len(raising) :]
        self.asks[raising] = self.asks[descent.node[: len(nodes)][chosen]]
        children, firsts = self.children(raising)
        self._parent[children] = raising.repeat(np.diff(firsts, append=len(children)))
        self.counts[below] = descent.counts[kept][len(raising) :]
        self._is_open[below], self._is_open[raising] = self.asks[below] != NOTHING, True
        is_moved = np.zeros(len(self.asks), bool)
        is_moved[below] = is_moved[raising] = True
        stayed = self._samples.where(~is_moved[self._samples.node])
        self._samples = _joined([stayed, descent.ends.where(is_moved[descent.ends.node])])


def _whole(samples: SentDown, n_rows: int) -> SentDown:
    """With the parts of a row that have met again at one node added up."""
    keys = samples.node.astype(np.int64) * n_rows + samples.row
    keys, place = np.unique(keys, return_inverse=True)
    nodes, rows = np.divmod(keys, n_rows)
    weights = np.bincount(place, samples.weight).astype(np.float64)
    return SentDown(rows.astype(np.intp), weights, nodes.astype(np.intp))
