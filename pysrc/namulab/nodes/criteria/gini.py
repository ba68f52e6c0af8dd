"""Gini impurity: the chance that two rows drawn from a node differ in class."""

from functools import reduce
from operator import iadd

import numpy as np

from namulab.base.arrays import Floats
from namulab.base.working import CountedNode, Line, bracketed, series
from namulab.nodes.criteria.criterion import ClassCriterion, Sides
from namulab.nodes.criteria.squared_error import NEARLY_NOTHING, squared_imbalance, weight_product

_MANY_CLASSES = 5


class Gini(ClassCriterion):
    name = "gini"
    definition = r"1 - \textstyle\sum_k p_k^2"

    def of_weights(self, weights: Floats, total: Floats) -> Floats:
        """Σ p·(1 − p), which is 1 − Σ p²."""
        impurity: Floats = (weights / total * ((total - weights) / total)).sum(axis=-1)
        return impurity

    def work(self, node: CountedNode) -> Line:
        squares = series([f"{bracketed(share)}^2" for share in node.present_shares()], "-")
        return node.result(f"1 - {squares}", 1 - sum(share**2 for share in node.shares))

    def decrease(self, sides: Sides) -> Floats:
        """Gini is also the squared error of each class's 0/1 indicator, summed over the classes.

        That form stays precise when one class has nearly all the weight.
        """
        if sides.has_many_classes():
            return _by_squares(sides, *sides.class_sums(np.square))
        if sides.terms.weight is sides.layer.weight and len(sides.layer.outcome.T) >= _MANY_CLASSES:
            return _by_squares(sides, *_squares_of_counts(sides))
        if sides.terms.labels is None:
            squares = squared_imbalance(*sides.values(), sides)
            squares *= 2  # Two classes are out of balance alike.
        else:
            by_class = (squared_imbalance(*each, sides) for each in sides.class_weights())
            squares = reduce(
                iadd, (each[0] if len(each) == 1 else each.sum(axis=0) for each in by_class)
            )
        squares /= weight_product(sides)
        return squares


def _squares_of_counts(sides: Sides) -> list[Floats]:
    """`class_sums` of squares in three passes. Whole weights keep it exact."""
    sums: list[Floats] = []
    for side, whole in sides.class_weights():
        pairs = (side, side), (side, whole), (whole, whole)
        found = [np.einsum("k...,k...->...", *pair) for pair in pairs]
        sums = [*map(iadd, sums, found)] if sums else found
    side, cross, whole = sums
    return [side, side - 2 * cross + whole, whole]


def _by_squares(sides: Sides, side: Floats, other: Floats, whole: Floats) -> Floats:
    """W·I is (W² − Σ (a class's weight)²) / W."""
    weights = sides.weight, sides.other_weight, sides.whole_weight
    for weight, loss in zip(weights, (side, other, whole), strict=True):
        np.subtract(weight * weight, loss, out=loss)
        loss /= weight + NEARLY_NOTHING
    side += other
    side -= whole
    decrease: Floats = np.abs(side, out=side)  # Rounding may leave −1e-16 for 0.
    return decrease
