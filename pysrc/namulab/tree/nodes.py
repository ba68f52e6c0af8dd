r"""A fitted tree: a flat table with one row per node.

Nodes are numbered in preorder: a node, then all of its left subtree, then all of its right one.

        0          node          0   1   2   3   4
       / \         subtree_end   5   4   3   4   5
      1   4
     / \           A left child is the next node, and the right child
    2   3          starts where the left one's subtree ends.

So one array holds the whole shape, and a subtree is a range of numbers.
"""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from namulab.base.arrays import Floats, Ints, Mask, Numbers
from namulab.base.ties import first_greatest, without_noise
from namulab.layers.questions import Question
from namulab.layers.splits import Splits, Surrogate
from namulab.tree.stopping import LeafReason


@dataclass(frozen=True, eq=False, repr=False)
class Tree:
    """N nodes. Arrays are (N,), and are named as in scikit-learn where it has them.

    outcome      (N, K) the weight of each class, or (N, 1) the mean
    leaf_reason  why growth stopped here, as a `LeafReason`
    picked       whether the question was chosen by hand
    n_missing    the training rows that had a gap in the node's column
    splits       each node's question, and what becomes of a row that cannot answer it

    `n_classes` is 0 for regression. `n_levels` is by column, and 0 for a numeric one. `policy`
    says how gaps are treated (see `divide`), with `fill_values` if that is by filling them.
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

    @property
    def node_count(self) -> int:
        return len(self.subtree_end)

    @cached_property
    def is_leaf(self) -> Mask:
        return np.equal(self.subtree_end, np.arange(1, self.node_count + 1))

    @cached_property
    def children_left(self) -> Ints:
        return np.where(self.is_leaf, -1, np.arange(1, self.node_count + 1))

    @cached_property
    def children_right(self) -> Ints:
        return np.where(self.is_leaf, -1, self.subtree_end[self.children_left])

    @property
    def feature(self) -> Ints:
        return self.splits.questions.feature

    @property
    def threshold(self) -> Floats:
        """`x ≤ threshold` goes left. Infinite for "is missing", and NaN for a set of levels."""
        return self.splits.questions.threshold

    @cached_property
    def prediction(self) -> Numbers:
        """The heaviest class's code, or the mean."""
        return first_greatest(self.outcome) if self.n_classes else self.outcome[:, 0]

    @cached_property
    def risk(self) -> Floats:
        """R(t) = (W_t / W_root)·I(t): the node's loss, per unit of the whole tree's weight."""
        share: Floats = self.weighted_n_node_samples / self.weighted_n_node_samples[0]
        return share * self.impurity

    @cached_property
    def decrease(self) -> Floats:
        """The risk that each split removes, which is its decrease over W_root. 0 at leaves."""
        remaining = self.risk[self.children_left] + self.risk[self.children_right]
        return np.where(self.is_leaf, 0.0, without_noise(self.risk - remaining, self.risk))

    @property
    def feature_importances(self) -> Floats:
        """(d,) each column's share of the summed decrease; zeros if nothing decreased."""
        asked = ~self.is_leaf
        totals = np.bincount(self.feature[asked], self.decrease[asked], len(self.n_levels))
        return np.divide(totals, totals.sum() or 1.0, dtype=np.float64)

    # The rest can wait: other ways to read the same table, and cutting it down.

    def __repr__(self) -> str:
        return f"<Tree: {self.n_leaves} leaves, depth {self.max_depth}, {self.criterion}>"

    @property
    def n_leaves(self) -> int:
        return (self.node_count + 1) // 2

    @property
    def max_depth(self) -> int:
        return int(self.depth.max())

    @cached_property
    def parent(self) -> Ints:
        """−1 for the root."""
        parent = np.full(self.node_count, -1)
        questions = np.flatnonzero(~self.is_leaf)
        parent[questions + 1] = parent[self.children_right[questions]] = questions
        return parent

    @cached_property
    def depth(self) -> Ints:
        return self.count_ancestors(~self.is_leaf)

    @property
    def missing_go_to_left(self) -> Mask:
        return self.splits.missing_go_to_left

    @property
    def unseen_go_to_left(self) -> Mask:
        return self.splits.unseen_go_to_left

    @cached_property
    def proportions(self) -> Floats:
        """(N, K) class shares."""
        totals: Floats = self.outcome.sum(axis=1, keepdims=True)
        return self.outcome / totals

    @property
    def value(self) -> Floats:
        """(N, 1, K) class shares or (N, 1, 1) means, as scikit-learn lays them out."""
        return (self.proportions if self.n_classes else self.outcome)[:, None]

    @property
    def gain(self) -> Floats:
        ratio: Floats = self.weighted_n_node_samples[0] / self.weighted_n_node_samples
        return self.decrease * ratio

    def question(self, node: int) -> Question:
        return self.splits.questions.at(node)

    def surrogates_of(self, node: int) -> list[Surrogate]:
        """Best first."""
        surrogates = self.splits.surrogates
        start, end = np.searchsorted(surrogates.node, [node, node + 1])
        return [surrogates.at(index) for index in range(start, end)]

    def path_to(self, node: int) -> str:
        """The turns from the root to `node`, such as "LR"."""
        turns = []
        while node:
            turns.append("L" if node == self.parent[node] + 1 else "R")
            node = self.parent[node]
        return "".join(reversed(turns))

    def node_at(self, path: str) -> int | None:
        """The node that `path` leads to, if the tree goes that far."""
        node = 0
        for turn in path:
            if self.is_leaf[node] or turn not in "LR":
                return None
            node = int((self.children_left if turn == "L" else self.children_right)[node])
        return node

    def count_ancestors(self, marked: Mask) -> Ints:
        """How many marked nodes lie above each.

        Put +1 where a marked node's descendants start and −1 where they end; then sum along.
        """
        steps = -np.bincount(self.subtree_end[marked], minlength=self.node_count + 1)
        steps[1:] += marked
        return steps[:-1].cumsum()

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
            splits=Splits.joined([self.splits], places, int(number[-1])),
        )
