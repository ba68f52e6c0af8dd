"""A sum over the classes on either side of every cut, at a cost that many classes do not raise.

An entry that crosses a cut changes only its own class's term. So each entry's change is worked
out once, and running sums of those changes give the totals.
"""

import math
from collections.abc import Callable

import numpy as np

from namulab.base.arrays import Floats, Ints, Mask, Numbers, gather, running_sums
from namulab.base.runs import Runs
from namulab.base.ties import TIE
from namulab.nodes.criteria.criterion import Terms
from namulab.nodes.samples import Layer

Term = Callable[[Numbers], Numbers]

# From this many sums an entry, a pass for each class costs more than going entry by entry.
MANY_SUMS_AN_ENTRY = 4.0
_PAIR = np.complex128  # Only for its size.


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
        self._terms, self._runs, self._in_node = terms, Runs(sizes), in_node
        self._unweighted: dict[Term, Numbers] = {}

    @staticmethod
    def of_layer(layer: Layer, terms: Terms) -> "ClassRuns":
        """The runs of any column that has an entry for every sample."""
        sizes = np.bincount(layer.samples.y * len(layer) + layer.samples.node_of)
        (occupied,) = sizes.nonzero()
        return ClassRuns(terms, sizes[occupied], gather(terms.totals, occupied))

    def unit(self, term: Term) -> float:
        """Terms are held as whole numbers of this, so that a long running sum loses nothing."""
        return 2.0 ** (
            math.ceil(math.log2(term(self._terms.weight.max(keepdims=True))[0] + 1)) - 62
        )

    def whole(self, term: Term) -> Ints:
        """Σ term over the classes, by node."""
        whole: Ints = np.add.reduce(_in_units(term, self._terms.totals, self.unit(term)))
        return whole

    def changes(self, term: Term, weights: Ints | None, is_held: Mask | None = None) -> Numbers:
        """As the listed entries join a side one by one: the changes on it, and in the rest.

        Entries that are held back must lead their runs, and their own changes mean nothing.
        Each pair is one item, since moving an item costs the same whatever its size.
        """
        if weights is None and is_held is None and term in self._unweighted:
            return self._unweighted[term]
        runs, unit = self._runs, self.unit(term)
        held = 0 if is_held is None else runs.total(is_held if weights is None else weights * is_held)
        pairs = np.empty((runs.count, 2), np.int64)
        if weights is None:
            # Counts are few, so each one's step is looked up.
            steps = np.diff(_in_units(term, np.arange(self._in_node.max() + 1), unit))
            before = runs.ranges(np.zeros(len(runs.sizes), np.intp) - held)
            pairs[:, 0] = steps.take(before, mode="clip")
            pairs[:, 1] = (-steps).take(runs.spread(self._in_node.astype(np.intp) - 1) - before, mode="clip")
        else:
            running = running_sums(weights)
            joined = running[1:] - runs.spread(gather(running, runs.starts) + held)
            joined = (joined if is_held is None else np.maximum(joined, 0)).astype(np.float64)
            at_first = 0, _in_units(term, self._in_node, unit)
            sides = joined, runs.spread(self._in_node) - joined
            for steps, weight, first in zip(pairs.T, sides, at_first, strict=True):
                after = _in_units(term, weight, unit)
                np.subtract(after[1:], after[:-1], out=steps[1:])
                steps[runs.starts] = gather(after, runs.starts) - first
        if weights is None and is_held is None:
            self._unweighted[term] = pairs.view(_PAIR)[:, 0]
        return pairs.view(_PAIR)[:, 0]


def in_own_order(changes: Numbers, order: Ints) -> Ints:
    """`ClassRuns.changes` put back where their entries stand: (2, entries)."""
    pairs = np.empty(len(order), _PAIR)
    pairs[order] = changes
    return pairs.view(np.int64).reshape(-1, 2).T


def order_by_class(labels: Ints, n_classes: int) -> Ints:
    """Along the last axis. NumPy sorts bytes by radix, in one pass."""
    return labels.astype(np.min_scalar_type(n_classes), copy=False).argsort(kind="stable")


def _in_units(term: Term, weight: Floats, unit: float) -> Ints:
    scaled = term(weight)
    scaled *= 1 / unit
    return scaled.astype(np.int64)
