"""Squared error: a leaf answers with its mean, and impurity is the variance."""

from fractions import Fraction

import numpy as np

from namulab.base.arrays import Floats, gather
from namulab.base.quantity import quantity
from namulab.base.working import Line, ListedNode, bracketed, number
from namulab.nodes.criteria.criterion import (
    UNIT,
    Measures,
    NumberCriterion,
    Sides,
    Terms,
    scaled_values,
    whole_weights,
)
from namulab.nodes.samples import Layer, Samples

NEARLY_NOTHING = 1e-20
"""Spares an empty side 0/0, and is too small to change any other whole number."""


class SquaredError(NumberCriterion):
    name = "squared_error"
    definition = r"\mathrm{SSE} / W"

    def measure(self, samples: Samples, weight: Floats, n_classes: int) -> Measures:
        # Taking off one of the node's own values keeps a large offset out of every sum.
        first = gather(samples.y, samples.starts)
        shifted = samples.y - samples.spread(first)
        is_pure = samples.total(shifted != 0 if samples.are_short else np.abs(shifted)) == 0
        mean = samples.mean(shifted, weight)
        shifted -= samples.spread(mean)
        shifted *= shifted
        return Measures((first + mean)[:, None], samples.mean(shifted, weight), is_pure)

    def terms(self, layer: Layer) -> Terms:
        samples = layer.samples
        weights, weight = whole_weights(layer)
        deviations = samples.y - samples.spread(layer.outcome[:, 0])
        values = scaled_values(layer, deviations, np.sqrt(layer.impurity))
        totals = samples.total(values).astype(np.float64)
        return Terms(weights, weight, values, None, totals, UNIT**2 / weight)

    def work(self, node: ListedNode) -> list[Line]:
        mean = node.exact_mean() or Fraction()

        def square(y: Fraction) -> str:
            return bracketed(number(quantity(float(y - mean), y - mean))) + "^2"

        exact = node.exact_mean(lambda y: (y - mean) ** 2)
        return [node.mean(), *node.losses("sse", square, r"(y_i - \bar y)^2", exact)]

    def decrease(self, sides: Sides) -> Floats:
        """(W_L·W_R / W)·(mean_L − mean_R)²: a good cut pulls the two means apart."""
        squares = squared_imbalance(*sides.values(), sides)
        squares /= weight_product(sides)
        return squares

    def prefixes(self, y: Floats, weights: Floats) -> tuple[Floats, Floats]:
        """By Welford's update, which never cancels."""
        weight = weights.cumsum()
        shares, share = weights / weight[-1:], weight / weight[-1:]
        shifted = y - y[:1]
        mean = (shares * shifted).cumsum() / share
        surprise = shifted[1:] - mean[:-1]
        squares = np.zeros(len(y))
        squares[1:] = shares[1:] * (share[:-1] / share[1:]) * surprise**2
        return y[:1] + mean, squares.cumsum() / share


def squared_imbalance(side: Floats, whole: Floats, sides: Sides) -> Floats:
    """(W_L·W_R·(mean_L − mean_R))², in place of `side`. With no division, counts stay exact."""
    side *= sides.whole_weight
    side -= whole * sides.weight
    side *= side
    return side


def weight_product(sides: Sides) -> Floats:
    """W·W_L·W_R."""
    product = sides.weight * sides.other_weight
    product *= sides.whole_weight
    product += NEARLY_NOTHING
    return product
