"""What the two children of each candidate would hold. Growth needs only the gain."""

from typing import NamedTuple

import numpy as np

from namulab.base.arrays import Floats, Ints, Mask, Numbers
from namulab.layers.layer import Layer
from namulab.layers.sums import Sums
from namulab.nodes.dataset import Dataset
from namulab.tree.criteria import node_impurity


class Child(NamedTuple):
    """One side of C candidates; `outcome` is (C, K) class weights or (C, 1) means."""

    rows: Ints
    weight: Floats
    outcome: Floats
    impurity: Floats

    @staticmethod
    def of_none(n_classes: int) -> "Child":
        none = np.zeros(0)
        return Child(none.astype(np.intp), none, np.zeros((0, max(n_classes, 1))), none)

    def followed_by(self, other: "Child") -> "Child":
        return Child._make(map(np.concatenate, zip(self, other, strict=True)))


def class_children(left: Sums, node: Sums, layer: Layer, criterion: str) -> tuple[Child, Child]:
    """From the search's own sums, which are in the units of `layer`, a single node."""

    def child(sums: Sums) -> Child:
        stats = np.array(list(sums.stats), np.float64)
        shares = np.vstack([sums.weight - stats.sum(axis=0), stats]).T
        outcome = shares[:, : layer.outcome.shape[1]] * (layer.weight / layer.sums.weight)
        impurity = node_impurity(outcome, criterion)
        return Child(sums.rows.astype(np.intp), outcome.sum(axis=1), outcome, impurity)

    return child(left), child(node.minus(left))


def number_children(
    data: Dataset, values: Floats, left_rows: Numbers, node_rows: Numbers, gaps_left: Mask
) -> tuple[Child, Child]:
    """Each candidate sends left the first `left_rows` of `node_rows`, in order of `values`.

    Gaps come last in that order, or first where `gaps_left`.
    """
    order = np.argsort(values)[: int(node_rows.max(initial=0))]
    gaps_first = np.roll(order, np.count_nonzero(np.isnan(values)))
    weights = np.ones(len(values)) if data.weights is None else data.weights

    def child(sizes: Numbers, step: int) -> Child:
        rows = sizes.astype(np.intp)
        by_order = (_prefixes(data.y[order], weights[order]) for order in orders[:, ::step])
        last = rows - 1 + gaps_left * orders.shape[1]
        weight, mean, impurity = (
            np.concatenate(both)[last] for both in zip(*by_order, strict=True)
        )
        return Child(rows, weight, mean[:, None], impurity)

    orders = np.stack([order, gaps_first] if gaps_left.any() else [order])
    return child(left_rows, 1), child(node_rows - left_rows, -1)


def _prefixes(y: Floats, weights: Floats) -> tuple[Floats, Floats, Floats]:
    """The weight, mean and variance of every prefix, by Welford's update, which never cancels."""
    weight = weights.cumsum()
    shares, share = weights / weight[-1:], weight / weight[-1:]
    shifted = y - y[:1]
    mean = (shares * shifted).cumsum() / share
    surprise = shifted[1:] - mean[:-1]
    squares = np.zeros(len(y))
    squares[1:] = shares[1:] * (share[:-1] / share[1:]) * surprise**2
    return weight, y[:1] + mean, squares.cumsum() / share
