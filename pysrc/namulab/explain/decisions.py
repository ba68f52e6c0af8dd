"""One decision of pruning by errors, with the sums that a student would write for it."""

from statistics import NormalDist
from typing import Literal, NamedTuple

import numpy as np

from namulab.base.arrays import Floats, Ints
from namulab.rules import Condition, RuleWriter
from namulab.study.metrics import row_losses
from namulab.tree import Dataset, Tree, route
from namulab.tree.error_pruning import (
    MARGIN,
    Decisions,
    Ruling,
    error_based,
    estimated_errors,
    pessimistic,
    reduced_error,
    training_errors,
)

_MOST_LEAVES_LISTED = 8

Way = Literal["reduced_error", "pessimistic", "error_based"]
Outcome = Literal["keep", "leaf", "raise"]
_OUTCOMES: dict[int, Outcome] = {Ruling.KEEP: "keep", Ruling.LEAF: "leaf", Ruling.RAISE: "raise"}


class Judge(NamedTuple):
    """A way of counting errors, on the `rows` that were set aside or else on the training rows."""

    way: Way
    rows: Dataset
    penalty: float
    confidence: float

    def decisions(self, tree: Tree) -> Decisions:
        if self.way == "reduced_error":
            return reduced_error(tree, self.rows)
        if self.way == "pessimistic":
            return pessimistic(tree, self.penalty)
        return error_based(tree, self.rows, self.confidence)

    def at_leaves(self, tree: Tree) -> tuple[Floats, Floats, Floats]:
        """(N,) each leaf's weight, its errors, and what those count for."""
        if self.way == "reduced_error":
            rows, routes = self.rows, route(tree, self.rows.X, training=True)
            parts = routes.share * (1 if rows.weights is None else rows.weights[routes.row])
            metric = "error" if tree.n_classes else "mse"
            losses = parts * row_losses(metric, tree, routes.node, rows.y[routes.row])
            weight, errors = (
                np.bincount(routes.node, each, tree.node_count).astype(np.float64)
                for each in (parts, losses)
            )
            return weight, errors, errors
        weight, errors = tree.weighted_n_node_samples, training_errors(tree.outcome)
        if self.way == "pessimistic":
            return weight, errors, errors + self.penalty
        return weight, errors, estimated_errors(weight, errors, self.confidence)


class LeafErrors(NamedTuple):
    """Rows that would end in one leaf. `counted` is what their errors count for."""

    weight: float
    errors: float
    counted: float


class Leaf(NamedTuple):
    answer: Condition
    tally: LeafErrors


class Bound(NamedTuple):
    """C4.5's upper bound on the error `rate` of the node as a leaf, and what else it weighs.

    `observed` is (E + 0.5)/N where Wilson's formula applies. `as_raised` counts the errors if the
    `heaviest` branch took the node's place; it is None if that branch is a leaf.
    """

    z: float
    observed: float | None
    rate: float
    margin: float
    heaviest: Condition
    as_raised: float | None


class WorkedDecision(NamedTuple):
    """`leaves` are the first of those under the node, and `rest` adds up the others."""

    path: str
    branches: tuple[Condition, ...]  # the first few
    as_leaf: LeafErrors
    leaves: list[Leaf]
    n_leaves: int
    rest: LeafErrors
    as_branch: float
    bound: Bound | None
    verdict: Outcome


def work_decision(
    tree: Tree, numbers: Ints, decisions: Decisions, index: int, judge: Judge, writer: RuleWriter
) -> WorkedDecision:
    """The decision at `index`, in the `tree` that the earlier ones left: see `Pruning.after`."""
    node = int(np.argmax(numbers == decisions.node[index]))
    leaves = node + np.flatnonzero(tree.is_leaf[node : tree.subtree_end[node]])
    tallies = np.column_stack(judge.at_leaves(tree))[leaves]
    listed = [
        Leaf(writer.branches(tree, tree.parent[leaf])[tree.branch[leaf]], LeafErrors(*tally))
        for leaf, tally in zip(leaves[:_MOST_LEAVES_LISTED], tallies.tolist(), strict=False)
    ]
    as_leaf = LeafErrors(decisions.weight[index], decisions.errors[index], decisions.as_leaf[index])
    branches, bound = writer.branches(tree, node), None
    if judge.way == "error_based":
        weight, errors, counted = as_leaf
        heaviest = int(np.argmax(numbers == decisions.heaviest[index]))
        bound = Bound(
            NormalDist().inv_cdf(1 - judge.confidence),
            (errors + 0.5) / weight if 1 <= errors < weight - 0.5 else None,
            counted / weight,
            MARGIN,
            branches[tree.branch[heaviest]],
            None if tree.is_leaf[heaviest] else decisions.as_raised[index],
        )
    return WorkedDecision(
        tree.path_to(node),
        branches[:3],
        as_leaf,
        listed,
        len(leaves),
        LeafErrors(*tallies[len(listed) :].sum(axis=0).tolist()),
        decisions.as_branch[index],
        bound,
        _OUTCOMES[decisions.verdict[index]],
    )
