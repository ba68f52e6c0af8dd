"""How mixed a node is, and how much a cut unmixes it.

Three rows of one class and one of another:

>>> float(node_impurity([3, 1], "gini")), round(float(node_impurity([3, 1], "entropy")), 3)
(0.375, 0.811)

A criterion also has a `decrease` function: W·I − W_L·I_L − W_R·I_R, from the `Sums` left of a cut
and the `Sums` of its node. Those are the weight, and the weight of each class or Σ w·y. They are
arrays, so one call scores many cuts; it updates them in place, since new ones cost time. The same
function scores growth and the candidate table that the pages show.
"""

from collections.abc import Iterator
from functools import partial

import numpy as np
from numpy.typing import ArrayLike

from namulab.arrays import Floats, Numbers
from namulab.dataset import Dataset
from namulab.layers.groups import Groups
from namulab.layers.layer import Layer, measure_classes, measure_numbers
from namulab.layers.mixtures import RowByRow, mixtures
from namulab.layers.sums import Decrease, Sums


def node_impurity(counts: ArrayLike, criterion: str = "gini") -> Floats:
    """Gini, Σ p·(1 − p), or entropy, −Σ p·log₂ p, from each class's weight: (..., K) → (...)."""
    weights = np.asarray(counts, np.float64)
    total = weights.sum(axis=-1, keepdims=True)
    total[total == 0] = 1
    shares = weights / total
    terms = shares * ((total - weights) / total) if criterion == "gini" else -_x_log_x(shares)
    impurity: Floats = terms.sum(axis=-1) + 0.0  # Adding 0 turns −0 into 0.
    return impurity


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


def squared_error_decrease(left: Sums, node: Sums) -> Floats:
    """(W_L·W_R / W)·(mean_L − mean_R)²: a good cut pulls the two means apart."""
    (squares,) = _imbalances(left, node)
    squares *= squares
    squares /= _weight_product(left, node)
    return squares


def entropy_decrease(left: Sums, node: Sums) -> Floats:
    """W·I is f(W) − Σ f(class weight), where f(x) = x·log₂ x."""
    return _decrease(*mixtures(_x_log_x, left, node))


def gini_decrease(left: Sums, node: Sums) -> Floats:
    """W·I is (W² − Σ class weight²) / W.

    It is also the squared error of each class's 0/1 indicator, summed. That form is quicker for a
    few classes, and keeps its precision when one class has nearly all the weight.
    """
    if isinstance(left.stats, RowByRow):
        on_left, on_right, in_node = mixtures(np.square, left, node)
        on_left /= left.weight
        on_right /= np.maximum(node.weight - left.weight, 1)
        return _decrease(on_left, on_right, in_node / node.weight)
    imbalances = _imbalances(left, node)
    first_class = next(imbalances)  # Imbalances sum to 0, so the others give the first one's.
    squares = first_class * first_class
    for imbalance in imbalances:
        first_class += imbalance
        imbalance *= imbalance
        squares += imbalance
    first_class *= first_class
    squares += first_class
    squares /= _weight_product(left, node)
    return squares


CRITERIA: dict[str, Decrease] = {
    "gini": gini_decrease,
    "entropy": entropy_decrease,
    "squared_error": squared_error_decrease,
}


def _decrease(on_left: Floats, on_right: Floats, in_node: Floats) -> Floats:
    """From W·I on each side and in the node. Rounding must not leave it below 0."""
    on_left += on_right
    on_left -= in_node
    return np.abs(on_left, out=on_left)


def _imbalances(left: Sums, node: Sums) -> Iterator[Floats]:
    """W_L·W_R·(mean_L − mean_R) of each statistic. With no division, counts stay exact."""
    for stat, total in zip(left.stats, node.stats, strict=True):
        imbalance = stat * node.weight
        imbalance -= total * left.weight
        yield imbalance


def _weight_product(left: Sums, node: Sums) -> Floats:
    """W·W_L·W_R. Weights are whole numbers, so the speck changes only an empty side's zero."""
    product: Floats = node.weight - left.weight
    product *= left.weight
    product *= node.weight
    product += 1e-20
    return product


def _x_log_x(x: Numbers) -> Floats:
    product: Floats = np.log2(np.maximum(x, 1e-300))
    product *= x
    return product
