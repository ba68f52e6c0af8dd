"""The summed statistics of a set of rows: all that a criterion needs to know about them."""

import operator
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

import numpy as np

from namulab.base.arrays import Floats, Ints, Mask, Numbers
from namulab.layers.quick import as_bits, gather

UNIT = 2.0**52
"""What a node's terms are scaled to add up to: float64 holds whole numbers to twice this."""


class Sums(NamedTuple):
    """Sums for many sets of rows at once, as arrays that broadcast together.

    `stats` holds Σ w·y for regression, or the weight of each class but the first (which is the
    rest). It may be a generator, so that a hundred classes need no more memory than two.
    Without weights, `weight` is the same array as `rows`.
    """

    rows: Numbers
    weight: Numbers
    stats: Iterable[Numbers]

    def map(self, change: Callable[[Numbers], Numbers]) -> "Sums":
        """These sums with every array changed alike."""
        rows = change(self.rows)
        weight = rows if self.weight is self.rows else change(self.weight)
        return Sums(rows, weight, _Changed(change, self.stats))

    def kept(self) -> "Sums":
        """These sums worked out now, to be read more than once."""
        return self._replace(stats=list(self.stats))

    def plus(self, other: "Sums") -> "Sums":
        return self._combined(operator.add, other)

    def minus(self, other: "Sums") -> "Sums":
        return self._combined(operator.sub, other)

    def _combined(self, how: Callable[[Numbers, Numbers], Numbers], other: "Sums") -> "Sums":
        rows = how(self.rows, other.rows)
        weight = rows if self.weight is self.rows else how(self.weight, other.weight)
        return Sums(rows, weight, map(how, self.stats, other.stats))


Decrease = Callable[[Sums, Sums], Floats]
"""Scores cuts, given the sums left of each and the sums of its node."""


def too_small(left: Numbers, node: Numbers, least: Numbers | int) -> Mask:
    """Whether either child falls short of `least`."""
    small: Mask = (left < least) | (left > node - least)
    return small


class _Changed:
    """Like `map`, but it can be read as often as its source can."""

    def __init__(self, change: Callable[[Numbers], Numbers], source: Iterable[Numbers]) -> None:
        self._change, self._source = change, source

    def __iter__(self) -> Iterator[Numbers]:
        return map(self._change, self._source)


class Terms(NamedTuple):
    """What each row adds to a `Sums`, indexed by row number. All are whole numbers.

    `targets` holds class codes, or w·y when `n_classes` is 0.
    """

    targets: Ints
    n_classes: int
    weights: Ints | None

    def of(self, rows: Ints) -> tuple[Ints | None, Iterator[Ints]]:
        """The weights and the statistics of `rows`, as fresh arrays of the same shape."""
        weights = None if self.weights is None else gather(self.weights, rows)
        return weights.copy() if weights is not None and self.n_classes else weights, self._stats(
            rows, weights
        )

    def _stats(self, rows: Ints, weights: Ints | None) -> Iterator[Ints]:
        targets = gather(self.targets, rows)
        if not self.n_classes:
            yield targets
        for code in range(1, self.n_classes):
            member = as_bits(targets == code)
            yield member.astype(np.int32) if weights is None else member * weights


class Tally:
    """Sums `rows` by (code, group), for any number of ways to give them codes."""

    def __init__(self, terms: Terms, rows: Ints, group_of: Ints | int, n_groups: int) -> None:
        targets = gather(terms.targets, rows)
        self._n_classes, self._n_groups = terms.n_classes, n_groups
        self._group_of = group_of
        self._weights = None if terms.weights is None else gather(terms.weights, rows).astype(float)
        self._by_class = targets.astype(np.intp) * n_groups + group_of if terms.n_classes else None
        self._values = None if terms.n_classes else targets.astype(float)

    def by(self, codes: Ints, n_codes: int) -> Sums:
        """For B columns of `codes`, (B, rows): sums of the shape (codes, B, groups)."""

        def total(inner: Ints | int, n_inner: int, *terms: Floats | None) -> list[Numbers]:
            cells = np.multiply(codes, len(codes) * n_inner, dtype=np.intp)
            cells += inner
            cells[1:] += np.arange(n_inner, len(codes) * n_inner, n_inner)[:, None]
            size, shape = n_codes * len(codes) * n_inner, (n_codes, len(codes), n_inner)
            tiled = (t if t is None or len(codes) == 1 else np.tile(t, len(codes)) for t in terms)
            return [np.bincount(cells.ravel(), t, size).reshape(shape) for t in tiled]

        n_groups, weights = self._n_groups, [] if self._weights is None else [self._weights]
        if self._by_class is None:
            values, *sizes = total(self._group_of, n_groups, self._values, None, *weights)
            return Sums(sizes[0], sizes[-1], [values])
        (joint,) = total(self._by_class, self._n_classes * n_groups, self._weights)
        by_class = joint.reshape(n_codes, len(codes), -1, n_groups).transpose(2, 0, 1, 3)
        weight = by_class.sum(axis=0)
        sizes = total(self._group_of, n_groups, None) if weights else [weight]
        return Sums(sizes[0], weight, by_class[1:])
