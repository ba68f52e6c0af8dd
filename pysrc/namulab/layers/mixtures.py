"""How mixed each side of every cut is, for criteria that add up one term for each class."""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from namulab.arrays import Floats, Ints, Numbers
from namulab.layers.layer import Layer
from namulab.layers.quick import gather
from namulab.layers.sums import Sums

Term = Callable[[Numbers], Floats]
Totals = tuple[Floats, Floats, Floats]


def mixtures(term: Term, left: Sums, node: Sums) -> Totals:
    """term(W) − Σ term(a class's weight), as fresh arrays: left of each cut, right, and in all."""
    by_row = left.stats if isinstance(left.stats, RowByRow) else None
    totals = by_row.totals(term) if by_row else _class_by_class(term, left, node)
    weights = left.weight, node.weight - left.weight, node.weight
    for weight, total in zip(weights, totals, strict=True):
        np.subtract(term(weight), total, out=total)
    return totals


def is_quick_to_mix(left: Sums) -> bool:
    """Whether `mixtures` would cost less than a pass for each class, and be exact."""
    return isinstance(left.stats, RowByRow)


def _class_by_class(term: Term, left: Sums, node: Sums) -> Totals:
    first_left, first_total = left.weight, node.weight
    on_left = on_right = in_node = np.zeros(())
    for weight, total in zip(left.stats, node.stats, strict=True):
        on_left, on_right = on_left + term(weight), on_right + term(total - weight)
        in_node = in_node + term(total)
        first_left, first_total = first_left - weight, first_total - total
    return (
        on_left + term(first_left),
        on_right + term(first_total - first_left),
        in_node + term(first_total),
    )


class _Steps(NamedTuple):
    """How each side's total moves as a row crosses the cut, (m,), and each node's total, (S,).

    All are whole numbers of `unit`, so that a long running sum loses nothing.
    """

    left: Ints
    right: Ints
    in_node: Ints
    unit: float


class Crossings:
    """An unweighted layer's rows, listed by class and then by node.

    A row that crosses a cut changes only its own class's count. In this list, the counts that
    each place finds on either side are the same for every column, so they are worked out once.
    """

    def __init__(self, layer: Layer) -> None:
        self.layer = layer
        self._steps: dict[Term, _Steps] = {}

    def steps(self, term: Term) -> _Steps:
        if term not in self._steps:
            groups, counts = self.layer.groups, self.layer.outcome.astype(np.intp)
            values = term(np.arange(groups.sizes.max() + 1.0))
            unit = 2.0 ** (math.ceil(math.log2(values[-1] + 1)) - 62)
            table = np.rint(values / unit).astype(np.int64)
            rises, runs = np.diff(table), counts.T.ravel()
            ends, place = runs.cumsum(), np.arange(len(groups.rows))
            before, after = place - (ends - runs).repeat(runs), (ends - 1).repeat(runs) - place
            in_node = gather(table, counts).sum(axis=1)
            self._steps[term] = _Steps(gather(rises, before), -gather(rises, after), in_node, unit)
        return self._steps[term]


class RowByRow:
    """The running class counts along B columns' `order`, (B, m), to serve as `Sums.stats`.

    Its `totals` cost the same for a hundred classes as for ten.
    """

    def __init__(self, by_class: Iterator[Numbers], order: Ints, crossings: Crossings) -> None:
        self._by_class, self._order, self._crossings = by_class, order, crossings

    def __iter__(self) -> Iterator[Numbers]:
        return self._by_class

    def totals(self, term: Term) -> Totals:
        layer, steps = self._crossings.layer, self._crossings.steps(term)
        by_class = gather(layer.terms.targets, self._order).argsort(axis=1, kind="stable")
        left, right = np.empty((2, *by_class.shape), np.int64)
        for column, positions in enumerate(by_class):
            left[column][positions], right[column][positions] = steps.left, steps.right
        left = layer.groups.running(left, steps.in_node)
        right[:, layer.groups.starts] += steps.in_node
        right.cumsum(axis=1, out=right)
        return (
            left * steps.unit,
            right * steps.unit,
            layer.groups.spread(steps.in_node * steps.unit),
        )
