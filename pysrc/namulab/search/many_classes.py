"""A sum over the classes on either side of every cut, at a cost that many classes do not raise.

An entry that crosses a cut changes only its own class's term. So each entry's change is worked
out once, and running sums of those changes give the totals.
"""

import math
from collections.abc import Callable

import numpy as np

from namulab.base.arrays import Floats, Ints, Numbers, gather, running_sums
from namulab.base.ties import TIE
from namulab.nodes.criteria.criterion import Terms
from namulab.nodes.samples import Layer
from namulab.search.sorting import sorted_by_key

Term = Callable[[Numbers], Numbers]

# From this many sums an entry, a pass for each class costs more than going entry by entry.
MANY_SUMS_AN_ENTRY = 4.0


def is_precise_by_entry(layer: Layer, terms: Terms) -> bool:
    """Squares of counts are exact, but those of scaled weights are rounded.

    In a nearly pure node, or on a very light side of a cut, that could decide a tie.
    """
    if terms.weights is None or terms.weight is layer.weight:
        return True
    lightest = np.minimum.reduceat(terms.weights, layer.samples.starts)
    rounding = terms.weight * (2.0**-50 + 2.0**-61 * terms.weight / lightest)
    return bool((rounding <= TIE / 4 * terms.loss).all())


class ClassRuns:
    """Entries listed by class, and then as they were: a run for each class in each segment.

    `sizes` is the entries of each run, and `in_node` the weight of its class in its node.
    """

    def __init__(self, terms: Terms, sizes: Ints, in_node: Floats) -> None:
        self._terms, self._sizes, self._in_node = terms, sizes, in_node
        self._firsts = sizes.cumsum() - sizes
        self._unweighted: dict[Term, tuple[Ints, Ints]] = {}

    @staticmethod
    def of_layer(layer: Layer, terms: Terms) -> "ClassRuns":
        """The runs of any column that has an entry for every sample."""
        sizes = np.bincount(layer.samples.y * len(layer) + layer.samples.node_of)
        (occupied,) = sizes.nonzero()
        return ClassRuns(terms, sizes[occupied], gather(terms.totals, occupied))

    def order(self, labels: Ints) -> Ints:
        """Where each entry of the list stands along the last axis."""
        return order_by_class(labels, len(self._terms.totals))[1]

    def unit(self, term: Term) -> float:
        """Terms are held as whole numbers of this, so that a long running sum loses nothing."""
        return 2.0 ** (
            math.ceil(math.log2(term(self._terms.weight.max(keepdims=True))[0] + 1)) - 62
        )

    def whole(self, term: Term) -> Ints:
        """Σ term over the classes, by node."""
        whole: Ints = np.add.reduce(_in_units(term, self._terms.totals, self.unit(term)))
        return whole

    def changes(self, term: Term, weights: Ints) -> tuple[Ints, Ints]:
        """As the listed entries join a side one by one: the changes on it, and in the rest."""
        unit, running = self.unit(term), running_sums(weights)
        joined = (running[1:] - gather(running, self._firsts).repeat(self._sizes)).astype(
            np.float64
        )
        side = _in_units(term, joined, unit)
        rest = _in_units(
            term, np.subtract(self._in_node.repeat(self._sizes), joined, out=joined), unit
        )
        return self._steps(side, 0), self._steps(rest, _in_units(term, self._in_node, unit))

    def changes_by_place(
        self, term: Term, order: Ints, weights: Ints | None
    ) -> tuple[Ints, Ints, Ints, float]:
        """`changes` in each of F columns, put back in their `order`, (F, m); `whole`; `unit`."""
        if weights is None and term not in self._unweighted:
            self._unweighted[term] = self.changes(term, np.ones(order.shape[1], np.int64))
        side, rest = np.empty((2, *order.shape), np.int64)
        for column, places in enumerate(order):
            found = (
                self._unweighted[term]
                if weights is None
                else self.changes(term, gather(weights[column], places))
            )
            side[column][places], rest[column][places] = found
        return side, rest, self.whole(term), self.unit(term)

    def _steps(self, after: Ints, at_first: Ints | int) -> Ints:
        steps = np.empty_like(after)
        np.subtract(after[1:], after[:-1], out=steps[1:])
        steps[self._firsts] = gather(after, self._firsts) - at_first
        return steps


def order_by_class(labels: Ints, n_classes: int) -> tuple[Ints, Ints]:
    count = labels.shape[-1]
    return sorted_by_key(labels, np.arange(count), (n_classes - 1).bit_length(), count.bit_length())


def _in_units(term: Term, weight: Floats, unit: float) -> Ints:
    scaled = term(weight)
    scaled *= 1 / unit
    return scaled.astype(np.int64)
