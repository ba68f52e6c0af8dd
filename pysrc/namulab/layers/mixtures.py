"""How mixed each side of every cut is, for criteria that add up one term for each class."""

import math
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

import numpy as np

from namulab.arrays import Floats, Ints, Numbers
from namulab.layers.layer import Layer
from namulab.layers.quick import gather
from namulab.layers.sums import Sums

Term = Callable[[Numbers], Floats]
Mixtures = tuple[Floats, Floats, Floats]

# Two int64 as one element, since moving an element costs the same whatever its size.
_PAIR = np.complex128


def mixtures(term: Term, left: Sums, node: Sums) -> Mixtures:
    """term(W) − Σ term(a class's weight): left of each cut, right of it, and in its node.

    The first two are fresh arrays.
    """
    if isinstance(left.stats, RowByRow):
        return left.stats.mixtures(term)
    first_left, first_total = left.weight, node.weight
    on_left, on_right, in_node = _each_side(term, left.weight, node.weight)
    for weight, total in zip(left.stats, node.stats, strict=True):
        first_left, first_total = first_left - weight, first_total - total
        terms = _each_side(term, weight, total)
        on_left, on_right, in_node = on_left - terms[0], on_right - terms[1], in_node - terms[2]
    terms = _each_side(term, first_left, first_total)
    return on_left - terms[0], on_right - terms[1], in_node - terms[2]


def is_quick_to_mix(left: Sums) -> bool:
    """Whether `mixtures` would cost less than a pass for each class, and be exact."""
    return isinstance(left.stats, RowByRow)


def _each_side(term: Term, left: Numbers, node: Numbers) -> Mixtures:
    return term(left), term(node - left), term(node)


class _Steps(NamedTuple):
    """Σ term over the classes is `totals` in each node, (S,), and `moves` as each row crosses.

    `moves` is (m, 2), for the left and the right. Both hold whole numbers of `unit`, so that a
    long running sum loses nothing. The last three are (m,), and need no column's order.
    """

    totals: Ints
    moves: Ints
    unit: float
    of_left_weight: Floats
    of_right_weight: Floats
    node_mixture: Floats


class Crossings:
    """An unweighted layer's rows, listed by class and then by node.

    A row that crosses a cut changes only its own class's count. In this list, the counts that
    each place finds on either side are the same for every column, so they are worked out once.
    """

    def __init__(self, layer: Layer, left_rows: Floats) -> None:
        self.layer, self.left_rows = layer, left_rows
        self._steps: dict[Term, _Steps] = {}

    def steps(self, term: Term) -> _Steps:
        if term not in self._steps:
            self._steps[term] = self._work_out(term)
        return self._steps[term]

    def _work_out(self, term: Term) -> _Steps:
        groups, counts = self.layer.groups, self.layer.outcome.astype(np.intp)
        values = term(np.arange(groups.sizes.max() + 1.0))
        unit = 2.0 ** (math.ceil(math.log2(values[-1] + 1)) - 62)
        table = np.rint(values / unit).astype(np.int64)
        rises, runs = np.diff(table), counts.T.ravel()
        ends, place = runs.cumsum(), np.arange(len(groups.rows))
        before, after = place - (ends - runs).repeat(runs), (ends - 1).repeat(runs) - place
        totals = gather(table, counts).sum(axis=1)
        moves = np.stack([gather(rises, before), -gather(rises, after)], axis=1)
        left, right, whole = _each_side(term, self.left_rows, groups.spread(self.layer.weight))
        return _Steps(totals, moves, unit, left, right, whole - groups.spread(totals * unit))


class RowByRow:
    """The running class counts along B columns' `order`, (B, m), to serve as `Sums.stats`.

    Its `mixtures` cost the same for a hundred classes as for ten. The last `ahead` rows of each
    node, if given as (B, m), count as left of every cut.
    """

    def __init__(
        self, by_class: Iterable[Numbers], order: Ints, crossings: Crossings, ahead: Ints | None
    ) -> None:
        self._by_class, self._order, self._crossings = by_class, order, crossings
        self._ahead = ahead

    def __iter__(self) -> Iterator[Numbers]:
        return iter(self._by_class)

    def mixtures(self, term: Term) -> Mixtures:
        if self._ahead is None:
            return self._along(self._order, term)
        # Turn each node round so that those rows come first, and turn the results back.
        groups = self._crossings.layer.groups
        left, right, node = self._along(gather(self._order, groups.turned(-self._ahead)), term)
        back = groups.turned(self._ahead)
        return gather(left, back), gather(right, back), node

    def _along(self, order: Ints, term: Term) -> Mixtures:
        layer, steps = self._crossings.layer, self._crossings.steps(term)
        by_class = gather(layer.terms.targets, order).argsort(axis=1, kind="stable")
        moves = np.empty((*by_class.shape, 2), np.int64)
        for column, positions in zip(moves, by_class, strict=True):
            column.view(_PAIR)[:, 0][positions] = steps.moves.view(_PAIR)[:, 0]
        # At each node's start the left total goes back to nothing, and the right to everything.
        starts = layer.groups.starts
        moves[:, starts[1:], 0] -= steps.totals[:-1]
        moves[:, starts, 1] += steps.totals
        left, right = (moves[..., side].cumsum(axis=1) * -steps.unit for side in (0, 1))
        left += steps.of_left_weight
        right += steps.of_right_weight
        return left, right, steps.node_mixture
