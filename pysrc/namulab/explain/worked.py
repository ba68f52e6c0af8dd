"""The arithmetic of one node and of one cut, step by step, as a student would write it out.

Decimals come from the engine. The same steps in exact fractions stand beside them.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from namulab.base.arrays import Floats, Ints, Mask
from namulab.base.ties import without_noise
from namulab.explain.quantity import Quantity, as_weight, as_written, quantity
from namulab.tree import Dataset, node_impurity, variance

_MOST_LISTED_ROWS = 8
_MOST_EXACT_ROWS = 200


@dataclass(frozen=True)
class WorkedNode:
    """With classes: `counts` (weights) and `shares` by class.

    With numbers: the `total` Σ w·y, the `mean` and the `sse`; a few rows are listed too, as
    `values`, `weights` (empty unless `is_weighted`) and `residuals`.
    """

    criterion: str
    nats: bool
    weight: Quantity
    impurity: Quantity
    counts: tuple[Quantity, ...] = ()
    shares: tuple[Quantity, ...] = ()
    total: Quantity | None = None
    mean: Quantity | None = None
    sse: Quantity | None = None
    values: tuple[float, ...] = ()
    weights: tuple[Quantity, ...] = ()
    residuals: tuple[Quantity, ...] = ()
    is_weighted: bool = False


@dataclass(frozen=True)
class WorkedCut:
    """A parent and its children, left to right; `shares` is each child's part of the weight."""

    parent: WorkedNode
    children: tuple[WorkedNode, ...]
    shares: tuple[Quantity, ...]
    child_impurity: Quantity
    gain: Quantity


class WorkedRatio(NamedTuple):
    """`sizes` is the split information worked out: the entropy of the children's weights."""

    gain: Quantity
    sizes: WorkedNode
    ratio: float


def unit_of(criterion: str, nats: bool) -> float:
    """What turns the engine's value of a criterion into the unit asked for."""
    return math.log(2) if nats and criterion == "entropy" else 1.0


def work_node(counts: ArrayLike, criterion: str = "gini", nats: bool = False) -> WorkedNode:
    """A node given as the weight in each class, of which some must be positive."""
    weights = np.asarray(counts, np.float64)
    exact_counts = [as_weight(count) for count in weights.tolist()]
    total = sum(exact_counts, Fraction())
    shares = [count / total for count in exact_counts]
    impurity = float(node_impurity(weights, criterion)) * unit_of(criterion, nats)
    exact = 1 - sum(share**2 for share in shares) if criterion == "gini" else None
    return WorkedNode(
        criterion,
        nats,
        weight=quantity(weights.sum(), total),
        impurity=quantity(impurity, Fraction(exact) if exact is not None else None),
        counts=tuple(map(quantity, weights.tolist(), exact_counts)),
        shares=tuple(map(quantity, (weights / weights.sum()).tolist(), shares)),
    )


def work_numbers(y: ArrayLike, weights: ArrayLike | None = None) -> WorkedNode:
    """A regression node given as its rows."""
    values = np.asarray(y, np.float64)
    row_weights = np.ones(len(values)) if weights is None else np.asarray(weights, np.float64)
    weight, spread = row_weights.sum(), variance(values, row_weights)
    shifted = values - values.min()
    shifted_mean = np.average(shifted, weights=row_weights)
    exact = _ExactSums.of(values, row_weights)
    listed = range(len(values) if len(values) <= _MOST_LISTED_ROWS else 0)
    is_weighted = bool((row_weights != 1).any())
    return WorkedNode(
        "squared_error",
        nats=False,
        weight=quantity(weight, as_weight(weight)),
        impurity=quantity(spread, exact.variance),
        total=quantity(float(row_weights @ values), exact.total),
        mean=quantity(values.min() + shifted_mean, exact.mean),
        sse=quantity(spread * weight, exact.sse),
        values=tuple(float(values[row]) for row in listed),
        weights=tuple(quantity(row_weights[row], exact.weights[row]) for row in listed)
        * is_weighted,
        residuals=tuple(
            quantity(shifted[row] - shifted_mean, exact.residuals[row]) for row in listed
        ),
        is_weighted=is_weighted,
    )


def work_rows(data: Dataset, criterion: str = "gini", nats: bool = False) -> WorkedNode:
    """The node that holds all of `data`."""
    if not data.n_classes:
        return work_numbers(data.y, data.weights)
    return work_node(np.bincount(data.y, data.weights, data.n_classes), criterion, nats)


def work_counts(children: ArrayLike, criterion: str = "gini", nats: bool = False) -> WorkedCut:
    """A split given as (children, K) class weights. No child may be empty."""
    counts = np.asarray(children, np.float64)
    nodes = [work_node(child, criterion, nats) for child in counts]
    return _combined(work_node(counts.sum(axis=0), criterion, nats), nodes)


def work_cut(
    data: Dataset, goes_left: Mask, criterion: str = "gini", nats: bool = False
) -> WorkedCut:
    """The cut that sends the rows `goes_left` (n,) one way and the others the other."""
    return work_branches(data, np.where(goes_left, 0, 1), criterion, nats)


def work_branches(
    data: Dataset, branch: Ints | Floats, criterion: str = "gini", nats: bool = False
) -> WorkedCut:
    """A split with a child for each distinct value of `branch` (n,), rising; NaN comes last."""
    child = np.unique(branch, return_inverse=True)[1]
    nodes = [work_rows(data.take(child == at), criterion, nats) for at in range(child.max() + 1)]
    return _combined(work_rows(data, criterion, nats), nodes)


def work_ratio(cut: WorkedCut) -> WorkedRatio:
    """A split's gain over its split information. It needs two children or more."""
    nats = cut.parent.nats and cut.parent.criterion == "entropy"
    sizes = work_node([child.weight.value for child in cut.children], "entropy", nats)
    return WorkedRatio(cut.gain, sizes, cut.gain.value / sizes.impurity.value)


def _combined(parent: WorkedNode, children: Sequence[WorkedNode]) -> WorkedCut:
    whole = as_weight(parent.weight.value)
    shares = [
        quantity(child.weight.value / parent.weight.value, as_weight(child.weight.value) / whole)
        for child in children
    ]
    impurities = [child.impurity for child in children]
    remaining = sum(
        share.value * each.value for share, each in zip(shares, impurities, strict=True)
    )
    gain = float(without_noise(np.array(parent.impurity.value - remaining), parent.impurity.value))

    fractions = [Fraction(*each.fraction) for each in (*shares, *impurities) if each.fraction]
    exact_remaining = exact_gain = None
    if len(fractions) == 2 * len(children):
        pairs = zip(fractions[: len(children)], fractions[len(children) :], strict=True)
        exact_remaining = sum((share * each for share, each in pairs), Fraction())
        if parent.impurity.fraction:
            exact_gain = Fraction(*parent.impurity.fraction) - exact_remaining
    return WorkedCut(
        parent,
        tuple(children),
        tuple(shares),
        quantity(remaining, exact_remaining),
        quantity(gain, exact_gain),
    )


@dataclass(frozen=True)
class _ExactSums:
    """A regression node in fractions. Blank for a large node, where they would be unreadable."""

    total: Fraction | None = None
    mean: Fraction | None = None
    sse: Fraction | None = None
    variance: Fraction | None = None
    weights: list[Fraction] = field(default_factory=list)
    residuals: list[Fraction] = field(default_factory=list)

    @staticmethod
    def of(y: Floats, row_weights: Floats) -> "_ExactSums":
        if len(y) > _MOST_EXACT_ROWS:
            return _ExactSums()
        values, weights = list(map(as_written, y)), list(map(as_weight, row_weights))
        weight = sum(weights, Fraction())
        total = sum((w * value for w, value in zip(weights, values, strict=True)), Fraction())
        residuals = [value - total / weight for value in values]
        sse = sum((w * each**2 for w, each in zip(weights, residuals, strict=True)), Fraction())
        return _ExactSums(total, total / weight, sse, sse / weight, weights, residuals)
