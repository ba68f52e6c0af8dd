"""How mixed a node is, and how much a cut unmixes it.

Three rows of one class and one of another:

>>> float(node_impurity([3, 1], "gini")), round(float(node_impurity([3, 1], "entropy")), 3)
(0.375, 0.811)

A criterion also has a `decrease` function, W·I − W_L·I_L − W_R·I_R. It never looks at rows, only at
two `Sums`: those left of the cut and those of the whole node. The right side is the difference.

    Sums.rows     how many rows
    Sums.weight   their summed weight
    Sums.stats    the weight of each class but the first (which is the rest), or else Σ w·y

Each is an array with an entry for each cut, so one call scores thousands. Weights and targets come
rescaled to large whole numbers, node by node: sums are then exact, and the best cut is the same.
"""

from collections.abc import Iterator
from functools import partial

import numpy as np
from numpy.typing import ArrayLike

from namulab.base.arrays import Floats, Numbers
from namulab.layers.groups import Groups
from namulab.layers.layer import Layer, measure_classes, measure_numbers
from namulab.layers.mixtures import is_quick_to_mix, mixtures
from namulab.layers.sums import Decrease, Sums
from namulab.nodes.dataset import Dataset


def gini(weights: Floats, total: Floats) -> Floats:
    """Σ p·(1 − p), which is 1 − Σ p²: the chance that two draws differ."""
    impurity: Floats = (weights / total * ((total - weights) / total)).sum(axis=-1)
    return impurity


def entropy(weights: Floats, total: Floats) -> Floats:
    """−Σ p·log₂ p, in bits."""
    impurity: Floats = 0.0 - _x_log_x(weights / total).sum(axis=-1)  # A bare minus would give −0.
    return impurity


def node_impurity(counts: ArrayLike, criterion: str = "gini") -> Floats:
    """From the weight of each class: (..., K) → (...). An empty node's is 0."""
    weights = np.asarray(counts, np.float64)
    total = weights.sum(axis=-1, keepdims=True)
    total[total == 0] = 1
    return {"gini": gini, "entropy": entropy}[criterion](weights, total)


def variance(y: ArrayLike, weights: ArrayLike | None = None) -> float:
    """The impurity of a regression node: the weighted mean of (y − mean)²."""
    values = np.asarray(y, np.float64)
    shifted = values - values.min()  # A large offset would drown the differences.
    shares = None if weights is None else np.asarray(weights) / np.sum(weights)
    return float(np.average((shifted - np.average(shifted, weights=shares)) ** 2, weights=shares))


def measure(data: Dataset, groups: Groups, criterion: str) -> Layer:
    """The layer whose nodes are `groups`, with the weight, outcome and impurity of each."""
    if not data.n_classes:
        return measure_numbers(data.y, data.weights, groups)
    impurity = partial(node_impurity, criterion=criterion)
    return measure_classes(data.y, data.n_classes, data.weights, groups, impurity)


def entropy_decrease(left: Sums, node: Sums) -> Floats:
    """W·I is f(W) − Σ f(class weight), where f(x) = x·log₂ x. `mixtures` works that out."""
    loss_left, loss_right, loss = mixtures(_x_log_x, left, node)
    return _removed(loss, loss_left, loss_right)


def gini_decrease(left: Sums, node: Sums) -> Floats:
    """W·I is (f(W) − Σ f(class weight)) / W, where f(x) = x²."""
    if not is_quick_to_mix(left):
        return _gini_as_squared_error(left, node)
    loss_left, loss_right, loss = mixtures(np.square, left, node)
    loss_left /= left.weight
    loss_right /= np.maximum(node.weight - left.weight, 1)
    return _removed(loss / node.weight, loss_left, loss_right)


def squared_error_decrease(left: Sums, node: Sums) -> Floats:
    """(W_L·W_R / W)·(mean_L − mean_R)²: a good cut pulls the two means apart."""
    (squares,) = _imbalances(left, node)
    squares *= squares
    squares /= _weight_product(left, node)
    return squares


CRITERIA: dict[str, Decrease] = {
    "gini": gini_decrease,
    "entropy": entropy_decrease,
    "squared_error": squared_error_decrease,
}

# The rest can wait. It overwrites its own arrays, since making new ones costs time.


def _removed(loss: Floats, loss_left: Floats, loss_right: Floats) -> Floats:
    decrease: Floats = np.subtract(loss, loss_left, out=loss_left)
    decrease -= loss_right
    return np.abs(decrease, out=decrease)  # Rounding may leave −1e-16 for 0.


def _gini_as_squared_error(left: Sums, node: Sums) -> Floats:
    """Gini is also the squared error of each class's 0/1 indicator, summed over the classes.

    That form is quicker for a few classes, and precise when one has nearly all the weight.
    """
    imbalances = _imbalances(left, node)
    summed = next(imbalances)
    squares = summed * summed
    for imbalance in imbalances:
        summed += imbalance
        imbalance *= imbalance
        squares += imbalance
    summed *= summed  # All K imbalances add up to 0, so this is the first class's square.
    squares += summed
    squares /= _weight_product(left, node)
    return squares


def _imbalances(left: Sums, node: Sums) -> Iterator[Floats]:
    """W_L·W_R·(mean_L − mean_R) of each statistic. With no division, counts stay exact."""
    for stat, total in zip(left.stats, node.stats, strict=True):
        imbalance = stat * node.weight
        imbalance -= total * left.weight
        yield imbalance


def _weight_product(left: Sums, node: Sums) -> Floats:
    """W·W_L·W_R."""
    product: Floats = node.weight - left.weight
    product *= left.weight
    product *= node.weight
    product += 1e-20  # Spares an empty side 0/0; too small to change any other whole number.
    return product


def _x_log_x(x: Numbers) -> Floats:
    product: Floats = np.log2(np.maximum(x, 1e-300))
    product *= x
    return product
