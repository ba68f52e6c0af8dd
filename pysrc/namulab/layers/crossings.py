"""A sum over the classes on either side of every cut, kept up to date one row at a time."""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from namulab.base.arrays import Floats, Ints, Numbers
from namulab.base.ties import TIE
from namulab.layers.groups import Groups
from namulab.layers.layer import Layer
from namulab.layers.quick import gather

Term = Callable[[Numbers], Floats]

# From here on, a pass for each class costs more than going row by row.
_MANY_CLASSES = 6
_MANY_WEIGHTED_CLASSES = 8
# Two int64 as one element, since moving an element costs the same whatever its size.
_PAIR = np.complex128


def many_classes(is_weighted: bool) -> int:
    return _MANY_WEIGHTED_CLASSES if is_weighted else _MANY_CLASSES


def crossings_if_quicker(layer: Layer) -> "Crossings | None":
    weights, groups = layer.terms.weights, layer.groups
    if layer.terms.n_classes < many_classes(weights is not None):
        return None
    if weights is not None:
        # Squares of counts are exact, but those of weights are rounded. In a nearly pure node, or
        # on a very light side of a cut, that could decide a tie.
        weight = layer.sums.weight
        lightest = np.minimum.reduceat(gather(weights, groups.rows), groups.starts)
        rounding = weight * (2.0**-50 + 2.0**-61 * weight / np.maximum(lightest, 1))
        if (rounding > TIE / 4 * layer.loss).any():
            return None
    return Crossings(layer)


class _Steps(NamedTuple):
    """Σ term over the classes is `totals` in each node, (S,), and `moves` as each row crosses.

    `moves` is (m, 2), for the left and the right. Both hold whole numbers of `unit`, so that a
    long running sum loses nothing.
    """

    totals: Ints
    moves: Ints
    unit: float


class Crossings:
    """A layer's rows, listed by class and then by node: a run for each class in each node.

    A row that crosses a cut changes only its own class's term. Without weights, the counts that
    each place in this list finds on either side are the same for every column.
    """

    def __init__(self, layer: Layer) -> None:
        self.layer = layer
        groups, terms = layer.groups, layer.terms
        cells = gather(terms.targets, groups.rows).astype(np.intp) * len(groups) + groups.node_of
        sizes = np.bincount(cells)
        occupied = sizes.nonzero()[0]
        self._runs, self._node_of_run = Groups(groups.rows, sizes[occupied]), occupied % len(groups)
        weights = None if terms.weights is None else gather(terms.weights, groups.rows)
        self._run_weight = np.bincount(cells, weights)[occupied].astype(np.float64)
        self._unweighted: dict[Term, _Steps] = {}

    def negated_terms(self, term: Term, order: Ints) -> tuple[Floats, Floats, Floats]:
        """−Σ term(a class's weight): up to each place of `order`, (B, m), after it, and by node."""
        by_class = gather(self.layer.terms.targets, order).argsort(axis=1, kind="stable")
        moves = np.empty((*by_class.shape, 2), np.int64)
        for column, rows, positions in zip(moves, order, by_class, strict=True):
            steps = self._steps(term, rows, positions)
            column.view(_PAIR)[:, 0][positions] = steps.moves.view(_PAIR)[:, 0]
        # At each node's start the left total goes back to nothing, and the right to everything.
        starts = self.layer.groups.starts
        moves[:, starts[1:], 0] -= steps.totals[:-1]
        moves[:, starts, 1] += steps.totals
        left, right = (moves[..., side].cumsum(axis=1) * -steps.unit for side in (0, 1))
        return left, right, steps.totals.astype(np.float64) * -steps.unit

    def _steps(self, term: Term, rows: Ints, positions: Ints) -> _Steps:
        weights = self.layer.terms.weights
        if weights is not None:
            return self._work_out(term, gather(weights, gather(rows, positions)))
        if term not in self._unweighted:
            self._unweighted[term] = self._work_out(term, np.ones(len(rows), np.int32))
        return self._unweighted[term]

    def _work_out(self, term: Term, weights: Ints) -> _Steps:
        """Given the weight at each place of the list."""
        runs, run_weight = self._runs, self._run_weight
        greatest = term(self.layer.sums.weight.max(keepdims=True))[0]
        unit = 2.0 ** (math.ceil(math.log2(greatest + 1)) - 62)

        def in_units(weight: Floats) -> Ints:
            return (term(weight) * (1 / unit)).astype(np.int64)

        crossed = runs.running(weights[None], run_weight)[0].astype(np.float64)
        left, right = in_units(crossed), in_units(runs.spread(run_weight) - crossed)
        whole = in_units(run_weight)
        moves = np.empty((len(weights), 2), np.int64)
        for side, (terms, at_first) in enumerate([(left, 0), (right, whole)]):
            np.subtract(terms[1:], terms[:-1], out=moves[1:, side])
            moves[runs.starts, side] = terms[runs.starts] - at_first
        totals = np.zeros(len(self.layer), np.int64)
        np.add.at(totals, self._node_of_run, whole)
        return _Steps(totals, moves, unit)
