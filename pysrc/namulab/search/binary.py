"""A column of two values and no gaps has one cut, so its sums in every node make a plain matrix.

That is most columns of a one-hot table. They need no order and no cells.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import NoReturn

import numpy as np

from namulab.base.arrays import Floats, Ints, Mask, Numbers, gather
from namulab.nodes.criteria.criterion import Terms
from namulab.nodes.samples import Layer
from namulab.search.counting import Count, CountedColumns, weights_and_values
from namulab.search.cuts import class_sums_by_class, two_classes
from namulab.search.lanes import sums_by_class
from namulab.search.levels import mean_order
from namulab.search.table import SortedTable, blocks


class BinaryCuts:
    """The cuts of F columns in S nodes: (F, S). They are `Sides`.

    A cut's side is the samples of code 1. `count` gives floats, (classes, F, S), and `columns`
    broadcasts to (F, S). If `has_cut` is given, only the marked columns have one.
    """

    gap_branch = 1

    def __init__(
        self,
        table: SortedTable,
        layer: Layer,
        terms: Terms,
        columns: Ints,
        count: Count,
        has_cut: Mask | None = None,
    ) -> None:
        self.layer, self.terms, self.node = layer, terms, np.arange(len(layer))
        self._table, self._count, self._has_cut = table, count, has_cut
        self._keys = table.segment_keys(self.node, columns)
        self._by_class, self._values = weights_and_values(count, layer, terms)
        self.weight, self.whole_weight = _all_classes(self._by_class), terms.weight
        self.other_weight = self.whole_weight - self.weight

    def spread(self, by_node: Numbers) -> Numbers:
        return by_node

    def values(self) -> tuple[Floats, Floats]:
        assert self._values is not None
        return self._values.copy(), self.terms.totals

    def rows(self) -> tuple[Floats, Floats]:
        samples = self.layer.samples
        side = self.weight if samples.weights is None else _all_classes(*self._count([None]))
        return side, samples.sizes.astype(np.float64)

    def class_weights(self) -> Iterator[tuple[Floats, Floats]]:
        if self.terms.labels is None:
            yield from ((side, whole[:, None]) for side, whole in two_classes(self))
        else:
            yield self._by_class.copy(), self.terms.totals[:, None]

    def has_many_classes(self) -> bool:
        return False

    def class_sums(self, term: Callable[[Numbers], Numbers]) -> tuple[Floats, Floats, Floats]:
        return class_sums_by_class(self, term)

    def spans(self) -> NoReturn:
        raise NotImplementedError("a criterion that needs spans has no binary columns")

    def strike_non_cuts(self, scores: Floats, score: float) -> None:
        is_cut = np.minimum(self.weight, self.other_weight) > 0
        if self._has_cut is not None:
            is_cut &= self._has_cut
        scores.reshape(-1)[(~is_cut).ravel().nonzero()[0]] = score

    def raise_best(self, best: Floats, scores: Floats) -> None:
        np.maximum(best, np.maximum.reduce(scores), out=best)

    def keys_around(self, cuts: Ints) -> tuple[Ints, Ints]:
        """A number's codes are 0 and 1. A category's keys need only name its column."""
        below = gather(self._keys, cuts)
        return below, below + 1

    def layout(self) -> "BinaryCuts | None":
        return self if self._table.has_categories else None

    def levels(self, cuts: Ints) -> tuple[Ints, Ints, Mask]:
        """As `Layout.levels`. The level of the lower mean goes left, and else the first."""
        keys = gather(self._keys, cuts)
        keys = np.array((keys + 1, keys + 2))  # A category's codes are 1 and 2.
        order = keys
        if self._values is not None:
            node = cuts % len(self.node)
            side, weight = gather(self._values, cuts), gather(self.weight, cuts)
            totals = np.array((side, self.terms.totals[node] - side))
            weights = np.array((weight, self.terms.weight[node] - weight))
            order = mean_order(totals, weights, self.layer, self.terms, node) * 4 + (keys & 3)
        goes_right = order > order[::-1]
        return np.full(len(cuts), 2), keys.T.ravel(), goes_right.T.ravel()


class BinaryColumns(CountedColumns):
    """Counted by their rarer values alone, so that a one-hot group costs a row one bin or none."""

    def __init__(self, table: SortedTable, columns: Ints) -> None:
        # Both dummies of a yes-or-no column have the same codes, and are counted as one.
        is_rare = table.codes[columns] == 1
        seen: dict[bytes, int] = {}
        firsts = [seen.setdefault(each.tobytes(), at) for at, each in enumerate(is_rare)]
        distinct, self._counted_as = np.unique(firsts, return_inverse=True)
        super().__init__(table, columns, is_rare[distinct], np.full(len(distinct), 2))

    def cuts(self, table: SortedTable, layer: Layer, terms: Terms) -> BinaryCuts:
        def count(by_sample: Sequence[Ints | None]) -> list[Numbers]:
            found = (
                sums.reshape(len(sums), len(layer), -1)[..., 1::2].swapaxes(1, 2)
                for sums in self.count(layer, by_sample)
            )
            return [
                gather(sums.astype(np.float64, order="C"), self._counted_as, 1) for sums in found
            ]

        return BinaryCuts(table, layer, terms, self.columns[:, None], count)

    @property
    def _n_passes(self) -> int:
        return int(self._unbundled.shape[1])

    @cached_property
    def _unbundled(self) -> Ints:
        """Each row's rarer values, padded with bins that are never read."""
        count, n_rows = len(self._codes), len(self._codes[0])
        kind = np.min_scalar_type(2 * count)
        before = np.zeros(n_rows, np.intp)
        bins = np.arange(0, 2 * count, 2, dtype=kind).repeat(n_rows)
        for column, is_rare in enumerate(self._codes):
            rows = is_rare.nonzero()[0]
            bins[(slot := gather(before, rows)) + rows] = 2 * column + 1
            before[rows] = slot + n_rows
        return np.ascontiguousarray(bins[: max(before.max(), n_rows)].reshape(-1, n_rows).T)


def tried_cuts(table: SortedTable, layer: Layer, terms: Terms, tried: Ints) -> BinaryCuts:
    """The cuts of the binary columns among the (F, S) that the nodes have tried."""
    samples, n_classes = layer.samples, layer.outcome.shape[1]
    is_odd: list[Mask] = []
    for columns in blocks(tried, samples.count // 2):
        cells = samples.spread((columns >> 3) * len(table.X))
        cells += samples.rows
        bits = samples.spread(np.left_shift(1, columns & 7).astype(np.uint8))
        is_odd.append((gather(table.odd_codes, cells) & bits) != 0)

    def on_side(by_sample: Ints | None) -> Numbers:
        sides = (each if by_sample is None else each * by_sample for each in is_odd)
        return np.concatenate([*map(samples.total, sides)])

    def by_class(by_sample: Ints | None) -> Numbers:
        if n_classes == 1:
            return on_side(by_sample)[None]
        most = max(terms.weight.max(), samples.sizes.max())
        return sums_by_class(on_side, samples.y, by_sample, n_classes, most)

    def count(by_sample: Sequence[Ints | None]) -> list[Numbers]:
        return [by_class(each).astype(np.float64) for each in by_sample]

    return BinaryCuts(table, layer, terms, tried, count, table.is_binary[tried])


def _all_classes(sums: Floats) -> Floats:
    total: Floats = sums[0] if len(sums) == 1 else np.add.reduce(sums)
    return total
