"""Three ways to prune by errors. Each works from the leaves up, and asks at every question whether
a leaf in its place would do as well. They differ in how they count a leaf's errors:

    reduced error   on rows that were set aside for pruning
    pessimistic     on the training rows, plus a penalty for each leaf
    error-based     the upper end of a confidence interval for its training errors (C4.5)

>>> estimated_errors(np.array([6.0, 16.0]), np.array([0.0, 1.0]), 0.25).round(2).tolist()
[1.24, 2.48]
"""

from enum import IntEnum
from statistics import NormalDist
from typing import NamedTuple

import numpy as np

from namulab.base.arrays import Floats, Ints, Mask
from namulab.base.progress import report
from namulab.base.ties import TIE, exceeds
from namulab.nodes.dataset import Dataset
from namulab.nodes.routing import route
from namulab.nodes.tree import LeafReason, Tree
from namulab.search.raising import NOTHING, Upward, questions_asked, reshaped

MARGIN = 0.1
"""By how many estimated errors C4.5 lets the smaller tree be worse."""


class Ruling(IntEnum):
    KEEP = 0
    LEAF = 1
    RAISE = 2


class Decisions(NamedTuple):
    """In the order in which they were made. Nodes are numbered as in the grown tree.

    weight, errors  of the rows that judge the node, if it were a leaf
    as_leaf         what those errors count for
    as_branch       the same, summed over the leaves that are left under it
    heaviest        its heaviest child, or −1 if this way of pruning raises none
    as_raised       the sum if that child took its place, or NaN
    """

    node: Ints
    weight: Floats
    errors: Floats
    as_leaf: Floats
    as_branch: Floats
    heaviest: Ints
    as_raised: Floats
    verdict: Ints


class Pruning(NamedTuple):
    """A tree before pruning, the rows that it was grown on, and what was decided."""

    grown: Tree
    data: Dataset
    decisions: Decisions

    def after(self, n_decisions: int | None = None) -> tuple[Tree, Ints]:
        """The tree after so many decisions, or all, and its nodes' numbers in the grown tree."""
        grown, decisions, asks = self.grown, self.decisions, questions_asked(self.grown)
        changes = decisions.verdict[:n_decisions].nonzero()[0]
        for node, child, verdict in zip(
            decisions.node[changes],
            decisions.heaviest[changes],
            decisions.verdict[changes],
            strict=True,
        ):
            asks[node] = asks[child] if verdict == Ruling.RAISE else NOTHING
        if (decisions.verdict[changes] == Ruling.RAISE).any():
            return reshaped(grown, asks, self.data)
        is_cut = (asks == NOTHING) & ~grown.is_leaf
        kept = np.flatnonzero(grown.count_ancestors(is_cut) == 0)
        return grown.collapsed(is_cut, LeafReason.PRUNED), kept


def training_errors(counts: Floats) -> Floats:
    """From (N, K) class weights: the weight outside each node's heaviest class."""
    errors: Floats = counts.sum(axis=1) - counts.max(axis=1)
    return errors


def reduced_error(tree: Tree, set_aside: Dataset) -> Decisions:
    """A part of a shared row is judged by the node that it is in. Numbers count squared errors."""
    routes = route(tree, set_aside.X, training=True)
    nodes, y = routes.node, set_aside.y[routes.row]
    parts = routes.share * (1 if set_aside.weights is None else set_aside.weights[routes.row])
    weight, errors = np.zeros((2, tree.node_count))
    while len(nodes):
        answers = tree.prediction[nodes]
        losses = y != answers if tree.n_classes else (y - answers) ** 2
        weight += np.bincount(nodes, parts, tree.node_count)
        errors += np.bincount(nodes, parts * losses, tree.node_count)
        nodes, y, parts = tree.parent[nodes[nodes > 0]], y[nodes > 0], parts[nodes > 0]
    return _leaf_unless_worse(tree, weight, errors, errors)


def pessimistic(tree: Tree, leaf_penalty: float = 0.5) -> Decisions:
    errors = training_errors(tree.outcome)
    return _leaf_unless_worse(tree, tree.weighted_n_node_samples, errors, errors + leaf_penalty)


def _leaf_unless_worse(tree: Tree, weight: Floats, errors: Floats, as_leaf: Floats) -> Decisions:
    as_branch = np.where(tree.is_leaf, as_leaf, 0.0)
    layers = np.split(tree.breadth_first, np.bincount(tree.depth).cumsum()[:-1])
    for nodes in reversed(layers[1:]):
        np.add.at(as_branch, tree.parent[nodes], np.minimum(as_leaf[nodes], as_branch[nodes]))
    # As by hand: each question comes straight after the last one under it.
    nodes = np.lexsort((-tree.depth, tree.subtree_end))
    nodes = nodes[~tree.is_leaf[nodes]]
    verdict = np.where(exceeds(as_leaf, as_branch), Ruling.KEEP, Ruling.LEAF)
    no_child, no_estimate = np.full(len(weight), -1), np.full(len(weight), np.nan)
    by_node = weight, errors, as_leaf, as_branch, no_child, no_estimate, verdict
    return Decisions(nodes, *(column[nodes] for column in by_node))  # type: ignore[arg-type]


def estimated_errors(weight: Floats, errors: Floats, confidence: float) -> Floats:
    """How many errors leaves of this weight would make, at the worst rate that is still likely."""
    z = NormalDist().inv_cdf(1 - confidence)
    n, counted = np.where(weight > 0, weight, 1), np.maximum(errors, 1)
    f = np.minimum((counted + 0.5) / n, 1)
    wilson = (f * n + z**2 / 2 + z * np.sqrt(n * f * (1 - f) + z**2 / 4)) * (n / (n + z**2))
    with_errors = np.where(f < 1, wilson, np.maximum(n, 1))
    # The normal curve is no guide below one error. With none, the binomial has a closed form.
    with_none = weight * (1 - confidence ** (1 / n))
    estimates: Floats = with_none + np.minimum(errors, 1) * (with_errors - with_none)
    return estimates


def error_based(tree: Tree, data: Dataset, confidence: float = 0.25) -> Decisions:
    """A node stays, becomes a leaf, or gives its place and all its rows to its heaviest child."""

    def estimate(counts: Floats) -> Floats:
        return estimated_errors(counts.sum(axis=1), training_errors(counts), confidence)

    def is_within_margin(smaller: Floats, larger: Floats) -> Mask:
        return smaller <= larger + MARGIN + TIE

    if tree.is_leaf[0]:
        return pessimistic(tree)
    upward, rounds = Upward(tree, data), []
    as_settled = np.zeros(tree.node_count)
    while len(nodes := upward.next_ready()):
        report("prune", upward.share_settled)
        counts, (children, firsts) = upward.counts[nodes], upward.children(nodes)
        heaviest = children[_heaviest(upward.counts[children].sum(axis=1), firsts)]
        raised = upward.send_again(nodes, heaviest)

        as_leaf = estimate(counts)
        leaves = children[upward.asks[children] == NOTHING]
        as_settled[leaves] = estimate(upward.counts[leaves])
        as_settled[nodes] = as_branch = np.add.reduceat(as_settled[children], firsts)
        at_leaves = upward.asks[raised.node] == NOTHING
        estimates = estimate(raised.counts[at_leaves])
        as_raised = np.bincount(raised.start[at_leaves], estimates, len(nodes)).astype(np.float64)

        to_leaf = is_within_margin(as_leaf, np.minimum(as_branch, as_raised))
        to_raise = ~to_leaf & is_within_margin(as_raised, as_branch)
        upward.make_leaves(nodes[to_leaf])
        upward.raise_children(nodes, raised, to_raise)  # Their branches are pruned again.
        verdict = to_leaf * Ruling.LEAF + to_raise * Ruling.RAISE
        judged = counts.sum(axis=1), training_errors(counts)
        rounds.append(Decisions(nodes, *judged, as_leaf, as_branch, heaviest, as_raised, verdict))
    return Decisions(*map(np.concatenate, zip(*rounds, strict=True)))


def _heaviest(weights: Floats, firsts: Ints) -> Ints:
    """The place of the greatest weight in each family. As in J48, the last wins a tie."""
    greatest = np.maximum.reduceat(weights, firsts).repeat(np.diff(firsts, append=len(weights)))
    places = np.where(exceeds(greatest, weights), -1, np.arange(len(weights)))
    heaviest: Ints = np.maximum.reduceat(places, firsts)
    return heaviest
