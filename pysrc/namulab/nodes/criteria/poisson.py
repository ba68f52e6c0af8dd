"""Poisson deviance, for counts: a leaf answers with its mean, which must be above 0."""

from fractions import Fraction

import numpy as np

from namulab.base.arrays import Floats, Numbers
from namulab.base.notices import InputError
from namulab.base.working import Line, ListedNode, bracketed, inline, over, typed
from namulab.nodes.criteria.criterion import (
    UNIT,
    Measures,
    NumberCriterion,
    Sides,
    Terms,
    scaled_values,
    whole_weights,
)
from namulab.nodes.criteria.squared_error import SquaredError
from namulab.nodes.samples import Layer, Samples


class Poisson(NumberCriterion):
    """Impurity is half the mean deviance: the mean of y·ln(y / mean) − (y − mean)."""

    name = "poisson"
    definition = r"\textstyle\sum_i y_i \ln(y_i / \bar y) / W"

    def check(self, y: Numbers) -> None:
        if y.min() < 0 or not y.any():
            raise InputError("poisson_target")

    def measure(self, samples: Samples, weight: Floats, n_classes: int) -> Measures:
        means, _, is_pure = SquaredError().measure(samples, weight, n_classes)
        deviances = half_deviance(samples.y, samples.spread(means[:, 0]))
        return Measures(means, samples.mean(deviances, weight), is_pure)

    def terms(self, layer: Layer) -> Terms:
        mean = layer.outcome[:, 0]
        values = scaled_values(layer, layer.samples.y, mean)
        totals = layer.samples.total(values).astype(np.float64)
        loss = layer.impurity / (mean + (mean == 0)) * UNIT
        return Terms(*whole_weights(layer), values, None, totals, loss)

    def work(self, node: ListedNode) -> list[Line]:
        """The terms y − mean add up to 0, and so are left out."""
        mean = node.mean()

        def term(y: Fraction) -> str:
            count = typed(float(y))
            return rf"{bracketed(count)}\ln{over(count, inline(mean.result))}" if y else "0"

        return [mean, *node.losses("deviance", term, r"y_i \ln(y_i / \bar y)", None)]

    def decrease(self, sides: Sides) -> Floats:
        """Each side's deviance from the whole, were all its rows at its own mean."""
        side, whole = sides.values()
        mean = whole / np.maximum(sides.whole_weight, 1)
        decrease = half_deviance(side, mean * sides.weight)
        decrease += half_deviance(whole - side, mean * sides.other_weight)
        return np.where((side == 0) | (side == whole), -np.inf, decrease)

    def prefixes(self, y: Floats, weights: Floats) -> tuple[Floats, Floats]:
        shares = weights / weights.sum()
        share = shares.cumsum()
        means, mean = (shares * y).cumsum() / share, shares @ y
        # The deviance from any one mean is that from a prefix's own, plus its own mean's.
        from_all = (shares * half_deviance(y, mean)).cumsum() / share
        return means, np.maximum(from_all - half_deviance(means, mean), 0)


def half_deviance(y: Floats, mean: Floats | float) -> Floats:
    """y·ln(y / mean) − (y − mean), with 0·ln 0 = 0."""
    excess = y - mean
    relative = np.maximum(excess / np.where(np.equal(mean, 0), 1, mean), 2.0**-53 - 1)
    deviance: Floats = np.maximum(y * np.log1p(relative) - excess, 0)
    return deviance
