r"""A fitted tree: a flat table with one row per node.

Nodes are numbered in preorder: a node, then the whole subtree of each of its children in turn.

        0          node          0   1   2   3   4   5
      / | \        subtree_end   6   4   3   4   5   6
     1  4  5
    / \            The first child is the next node, and each later
   2   3           child starts where the one before it ends.

So one array holds the whole shape, and a subtree is a range of numbers.
"""

from dataclasses import dataclass, replace
from enum import IntEnum
from functools import cached_property

import numpy as np

from namulab.base.arrays import Floats, Ints, Mask, Numbers, placed
from namulab.base.ties import first_greatest, without_noise
from namulab.nodes.comparisons import Comparisons
from namulab.nodes.paths import branch_of, turn_of
from namulab.nodes.questions import Question
from namulab.nodes.splits import SHARED, Splits, Surrogate


class LeafReason(IntEnum):
    """Why a node asks no question."""

    NONE = 0
    PURE = 1
    MAX_DEPTH = 2
    MIN_SAMPLES_SPLIT = 3
    MIN_SAMPLES_LEAF = 4
    MIN_WEIGHT_FRACTION_LEAF = 5
    NO_CANDIDATE = 6
    MIN_IMPURITY_DECREASE = 7
    MAX_LEAF_NODES = 8
    PRUNED = 9
    NO_GAIN = 10
    NO_FEWER_ERRORS = 11
    NOT_SIGNIFICANT = 12
    BROUGHT_IN = 13  # scikit-learn does not record why.


@dataclass(frozen=True, eq=False, repr=False)
class Tree:
    """N nodes. Arrays are (N,), and are named as in scikit-learn where it has them.

    outcome      (N, K) the weight of each class, or (N, 1) the number that a leaf would answer
    leaf_reason  why growth stopped here, as a `LeafReason`
    picked       whether the question was chosen by hand
    n_missing    the training rows that had a gap in the node's column
    splits       each node's question, and what becomes of a row that cannot answer it

    `n_classes` is 0 for regression. `n_levels` is by column, and 0 for a numeric one. `policy`
    says how gaps are treated, with `fill_values` if that is by filling them. A leaf that no
    training row reached has no weight, and answers as its parent does.
    """

    subtree_end: Ints
    n_node_samples: Ints
    weighted_n_node_samples: Floats
    outcome: Floats
    impurity: Floats
    leaf_reason: Ints
    picked: Mask
    n_missing: Ints
    splits: Splits
    criterion: str
    policy: str
    n_classes: int
    n_levels: tuple[int, ...]
    fill_values: Floats | None

    def __repr__(self) -> str:
        return f"<Tree: {self.n_leaves} leaves, depth {self.max_depth}, {self.criterion}>"

    # The shape.

    @property
    def node_count(self) -> int:
        return len(self.subtree_end)

    @cached_property
    def is_leaf(self) -> Mask:
        return np.equal(self.subtree_end, np.arange(1, self.node_count + 1))

    @cached_property
    def n_leaves(self) -> int:
        return int(np.count_nonzero(self.is_leaf))

    @cached_property
    def depth(self) -> Ints:
        return self.count_ancestors(~self.is_leaf)

    @cached_property
    def max_depth(self) -> int:
        return int(self.depth.max())

    @cached_property
    def breadth_first(self) -> Ints:
        """The nodes, depth after depth. A node's children stand together, in order."""
        return self.depth.astype(np.min_scalar_type(self.max_depth)).argsort(kind="stable")

    @cached_property
    def n_children(self) -> Ints:
        order = self.breadth_first
        firsts = np.flatnonzero(~self.is_leaf[order - 1])  # A first child follows its parent.
        return placed(np.diff(firsts, append=len(order)), order[firsts] - 1, len(order))

    @cached_property
    def first_child_place(self) -> Ints:
        """Where each node's children start in `breadth_first`."""
        counts = self.n_children[self.breadth_first]
        return placed(counts.cumsum() - counts + 1, self.breadth_first, self.node_count)

    @cached_property
    def parent(self) -> Ints:
        """−1 for the root."""
        order = self.breadth_first
        return placed(order.repeat(self.n_children[order]), order[1:], self.node_count, -1)

    @cached_property
    def branch(self) -> Ints:
        """Which of its parent's children each node is, from 0."""
        place = placed(np.arange(self.node_count), self.breadth_first, self.node_count)
        return np.where(self.parent < 0, 0, place - self.first_child_place[self.parent])

    @cached_property
    def steps(self) -> tuple[Ints, Ints]:
        """(firsts, nodes): branch b of a node leads to `nodes[firsts[node] + b]`.

        A leaf has two branches here, which both lead back to it.
        """
        count, nodes = self.node_count, np.arange(self.node_count)
        firsts = np.where(self.is_leaf, count + 2 * nodes, self.first_child_place)
        return firsts, np.concatenate([self.breadth_first, nodes.repeat(2)])

    @cached_property
    def comparisons(self) -> Comparisons:
        return Comparisons(self)

    def children(self, node: int) -> list[int]:
        first = self.first_child_place[node]
        children: list[int] = self.breadth_first[first : first + self.n_children[node]].tolist()
        return children

    def path_to(self, node: int) -> str:
        """The turns from the root to `node`, such as "LR"."""
        turns = []
        while node:
            turns.append(turn_of(self.branch[node]))
            node = self.parent[node]
        return "".join(reversed(turns))

    def node_at(self, path: str) -> int | None:
        """The node that `path` leads to, if the tree goes that far."""
        node = 0
        for branch in map(branch_of, path):
            if not 0 <= branch < self.n_children[node]:
                return None
            node = self.children(node)[branch]
        return node

    def count_ancestors(self, marked: Mask) -> Ints:
        """How many marked nodes lie above each.

        Put +1 where a marked node's descendants start and −1 where they end; then sum along.
        """
        steps = -np.bincount(self.subtree_end[marked], minlength=self.node_count + 1)
        steps[1:] += marked
        return steps[:-1].cumsum()

    # What each node asks and answers.

    @property
    def feature(self) -> Ints:
        return self.splits.questions.feature

    @property
    def threshold(self) -> Floats:
        """`x ≤ threshold` goes left. Infinite for "is missing", and NaN for sets of levels."""
        return self.splits.questions.threshold

    def question(self, node: int) -> Question:
        return self.splits.questions.at(node)

    def surrogates_of(self, node: int) -> list[Surrogate]:
        """Best first."""
        surrogates = self.splits.surrogates
        start, end = np.searchsorted(surrogates.node, [node, node + 1])
        return [surrogates.at(index) for index in range(start, end)]

    @cached_property
    def answers(self) -> Floats:
        """(N, K) class shares, or (N, 1) numbers."""
        outcome = self.outcome
        if not self.weighted_n_node_samples.all():
            is_empty = self.weighted_n_node_samples == 0
            outcome = np.where(is_empty[:, None], outcome[self.parent], outcome)
        return outcome / outcome.sum(axis=1, keepdims=True) if self.n_classes else outcome

    @property
    def proportions(self) -> Floats:
        """`answers`, by the name that scores know them by."""
        return self.answers

    @cached_property
    def prediction(self) -> Numbers:
        """The heaviest class's code, or the number."""
        return first_greatest(self.answers) if self.n_classes else self.answers[:, 0]

    @cached_property
    def share_of_parent(self) -> Floats:
        """The part of a row that comes here when the parent shares it among its children."""
        weight = self.weighted_n_node_samples
        return weight / weight[np.maximum(self.parent, 0)]

    @cached_property
    def rows_shown(self) -> Floats:
        """Each node's rows; or its weight, if training rows were shared among branches."""
        if ((self.splits.gap_branch == SHARED) & (self.n_missing > 0)).any():
            return self.weighted_n_node_samples.round(2)
        return self.n_node_samples.astype(np.float64)

    # What each split is worth.

    @cached_property
    def risk(self) -> Floats:
        """R(t) = (W_t / W_root)·I(t): the node's loss, per unit of the whole tree's weight."""
        share: Floats = self.weighted_n_node_samples / self.weighted_n_node_samples[0]
        return share * self.impurity

    @cached_property
    def decrease(self) -> Floats:
        """The risk that each split removes, which is its decrease over W_root. 0 at leaves."""
        remaining = np.bincount(self.parent[1:], self.risk[1:], self.node_count)
        return np.where(self.is_leaf, 0.0, without_noise(self.risk - remaining, self.risk))

    @property
    def gain(self) -> Floats:
        weight = self.weighted_n_node_samples
        gain: Floats = self.decrease * (weight[0] / np.where(self.is_leaf, weight[0], weight))
        return gain

    @property
    def feature_importances(self) -> Floats:
        """(d,) each column's share of the summed decrease; zeros if nothing decreased."""
        asked = ~self.is_leaf
        totals = np.bincount(self.feature[asked], self.decrease[asked], len(self.n_levels))
        return np.divide(totals, totals.sum() or 1.0, dtype=np.float64)

    def collapsed(self, marked: Mask, reason: LeafReason) -> "Tree":
        """The tree with each marked question turned into a leaf, and its nodes renumbered."""
        marked = marked & ~self.is_leaf
        if not marked.any():
            return self
        kept = self.count_ancestors(marked) == 0
        number = np.concatenate([[0], kept.cumsum()])  # From old numbers to new.
        places = np.where(kept & ~marked, number[:-1], -1)  # Where each question moves.
        return replace(
            self,
            subtree_end=number[self.subtree_end[kept]],
            n_node_samples=self.n_node_samples[kept],
            weighted_n_node_samples=self.weighted_n_node_samples[kept],
            outcome=self.outcome[kept],
            impurity=self.impurity[kept],
            leaf_reason=np.where(marked, np.uint8(reason), self.leaf_reason)[kept],
            picked=(self.picked & ~marked)[kept],
            n_missing=np.where(marked, 0, self.n_missing)[kept],
            splits=self.splits.moved(places, int(number[-1])),
        )

    # scikit-learn's arrays, which know of two children only.

    @cached_property
    def children_left(self) -> Ints:
        return np.where(self.is_leaf, -1, np.arange(1, self.node_count + 1))

    @cached_property
    def children_right(self) -> Ints:
        return np.where(self.is_leaf, -1, self.subtree_end[self.children_left])

    @cached_property
    def missing_go_to_left(self) -> Mask:
        return np.equal(self.splits.gap_branch, 0) & ~self.is_leaf

    @property
    def value(self) -> Floats:
        """`answers`, as (N, 1, K)."""
        return self.answers[:, None]


def subtree_ends(n_children: list[int]) -> Ints:
    """A tree's `subtree_end`, from how many children each node has, in preorder."""
    ends = [0] * len(n_children)
    waiting: list[int] = []  # The ends of the subtrees that have no parent yet, the first on top.
    for node in reversed(range(len(ends))):
        first = len(waiting) - n_children[node]
        if not 0 <= first <= len(waiting):
            raise ValueError("a node has more children than follow it")
        ends[node] = waiting[first] if n_children[node] else node + 1
        waiting[first:] = [ends[node]]
    if len(waiting) != 1:
        raise ValueError("the nodes are not one tree")
    return np.array(ends, np.intp)
