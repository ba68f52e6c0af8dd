"""Entropy: the bits that it takes to name the class of a row drawn from a node."""

import numpy as np

from namulab.base.arrays import Floats, Numbers
from namulab.base.working import CountedNode, Line, series
from namulab.nodes.criteria.criterion import ClassCriterion, Sides


class Entropy(ClassCriterion):
    name = "entropy"
    definition = r"-\textstyle\sum_k p_k \log_2 p_k"

    def of_weights(self, weights: Floats, total: Floats) -> Floats:
        """−Σ p·log₂ p."""
        impurity: Floats = 0.0 - x_log_x(weights / total).sum(axis=-1)  # A bare minus gives −0.
        return impurity

    def work(self, node: CountedNode) -> Line:
        return node.result("-" + series([rf"{p}\log_2{p}" for p in node.present_shares()], "-"))

    def decrease(self, sides: Sides) -> Floats:
        """W·I is f(W) − Σ f(a class's weight), where f(x) = x·log₂ x."""
        weights = sides.weight, sides.other_weight, sides.whole_weight
        side, other, whole = (
            x_log_x(weight) - of_classes
            for weight, of_classes in zip(weights, sides.class_sums(x_log_x), strict=True)
        )
        decrease: Floats = np.abs(whole - side - other)  # Rounding may leave −1e-16 for 0.
        return decrease


def x_log_x(x: Numbers) -> Floats:
    """x·log₂ x, and 0 at 0."""
    product: Floats = np.log2(np.maximum(x, 1e-300))
    product *= x
    return product
