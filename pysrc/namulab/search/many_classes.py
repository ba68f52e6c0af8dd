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
        is_plain = weights is None and is_held is None
        if is_plain and term in self._unweighted:
            return self._unweighted[term]
        held: Ints = np.zeros(len(self._in_node), np.intp)
        if is_held is not None:
            held = self._runs.total(is_held if weights is None else weights * is_held)
        pairs = np.empty((self._runs.count, 2), np.int64)
        pairs[:, 0], pairs[:, 1] = (
            self._by_count(term, held) if weights is None else self._by_weight(term, weights, held)
        )
        changes = pairs.view(_PAIR)[:, 0]
        if is_plain:
            self._unweighted[term] = changes
        return changes

    def _by_count(self, term: Term, held: Ints) -> list[Ints]:
        """Counts are few, so each one's step is looked up."""
        steps = np.diff(_in_units(term, np.arange(self._in_node.max() + 1), self.unit(term)))
        before = self._runs.ranges(-held)
        after = self._runs.spread(self._in_node.astype(np.intp) - 1) - before
        return [steps.take(before, mode="clip"), (-steps).take(after, mode="clip")]

    def _by_weight(self, term: Term, weights: Ints, held: Ints) -> list[Ints]:
        runs, unit, running = self._runs, self.unit(term), running_sums(weights)
        whole = running[1:] - runs.spread(gather(running, runs.starts) + held)
        joined = (np.maximum(whole, 0) if held.any() else whole).astype(np.float64)
        found: list[Ints] = []
        at_first = 0, _in_units(term, self._in_node, unit)
        for weight, first in zip(
            (joined, runs.spread(self._in_node) - joined), at_first, strict=True
        ):
            after, steps = _in_units(term, weight, unit), np.empty(runs.count, np.int64)
            np.subtract(after[1:], after[:-1], out=steps[1:])
            steps[runs.starts] = gather(after, runs.starts) - first
            found.append(steps)
        return found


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
