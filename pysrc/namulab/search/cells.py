"""The cells of some segments with their running sums, found by sorting or by counting."""

from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

import numpy as np

from namulab.base.arrays import Ints, Mask, Numbers, gather, ranges, run_bounds, running_sums
from namulab.nodes.criteria.criterion import Terms
from namulab.nodes.samples import Layer
from namulab.search.table import BLOCK, SortedTable

WHOLE_ROW = 2.0**32
"""What one row counts as in `Cells.rows`, where rows have been shared."""

_MOST_SUMS_AT_ONCE = 8 * BLOCK


class Entries(NamedTuple):
    """Whole segments, each in order of code: every entry's key, and its place among the samples."""

    keys: Ints
    places: Ints


class Cells:
    """C cells in G segments. Segment g is the cells from `edges[g]` up to `edges[g + 1]`.

    Each sum is a running one, (C + 1,), so that of any run of cells is a difference.
    """

    def __init__(self, table: SortedTable, layer: Layer, terms: Terms, keys: Ints) -> None:
        self.table, self.layer, self.terms, self.keys = table, layer, terms, keys
        self.edges = run_bounds(keys >> table.code_bits)
        self.sizes = self.edges[1:] - self.edges[:-1]
        self._last_keys = gather(keys, self.edges[1:] - 1)
        self.node = (self._last_keys >> table.node_shift).astype(np.intp, copy=False)

    def running(self, terms: Ints | None) -> Ints:
        """Of a whole number for each sample, or else of 1."""
        raise NotImplementedError

    def by_class(self) -> Iterable[tuple[slice, Ints]]:
        """The running weights of a few classes at a time: which, and (classes, C + 1)."""
        raise NotImplementedError

    def in_order(self) -> tuple[Ints, Ints] | None:
        """Unless they were only counted: the entries' places, and where each cell starts there."""
        return None

    @cached_property
    def weight(self) -> Ints:
        return self.running(self.terms.weights)

    @cached_property
    def values(self) -> Ints:
        return self.running(self.terms.values)

    @cached_property
    def rows(self) -> Ints:
        if (shares := self.layer.samples.shares) is not None:
            return self.running(whole_shares(shares))
        return self.weight if self.terms.weights is None else self.running(None)

    @cached_property
    def column(self) -> Ints:
        """By segment, like the next two."""
        return self._last_codes[0]

    @cached_property
    def has_gap(self) -> Mask:
        """Whether the last cell holds gaps."""
        return np.equal(self._last_codes[1], gather(self.table.gap_code, self.column))

    @cached_property
    def is_category(self) -> Mask:
        return gather(self.table.is_category, self.column)

    @cached_property
    def _last_codes(self) -> tuple[Ints, Ints]:
        return self.table.unpacked(self._last_keys)


class SortedCells(Cells):
    """Each run of equal keys among the entries is a cell."""

    def __init__(self, table: SortedTable, layer: Layer, terms: Terms, entries: Entries) -> None:
        keys, self._places = entries
        self._bounds = run_bounds(keys)
        self._all_differ = len(self._bounds) > len(keys)
        keys = keys if self._all_differ else gather(keys, self._bounds[:-1])
        super().__init__(table, layer, terms, keys)

    def running(self, terms: Ints | None) -> Ints:
        return self._bounds if terms is None else self._at_cells(gather(terms, self._places))

    def by_class(self) -> Iterable[tuple[slice, Ints]]:
        n_classes, count = len(self.terms.totals), len(self.keys)
        if n_classes * count <= _MOST_SUMS_AT_ONCE:
            return [(slice(None), self._all_classes)]
        labels, weights = self._by_entry()
        members = (
            labels == k if weights is None else (labels == k) * weights for k in range(n_classes)
        )
        return ((slice(k, k + 1), self._at_cells(each)[None]) for k, each in enumerate(members))

    def in_order(self) -> tuple[Ints, Ints]:
        return self._places, self._bounds

    @cached_property
    def _all_classes(self) -> Ints:
        (labels, weights), count = self._by_entry(), len(self.keys)
        labels *= count
        labels += np.arange(count).repeat(self._bounds[1:] - self._bounds[:-1])
        sums = np.bincount(labels, weights, len(self.terms.totals) * count)
        return running_sums(sums.reshape(-1, count))

    def _by_entry(self) -> tuple[Ints, Ints | None]:
        labels, weights = self.terms.labels, self.terms.weights
        assert labels is not None
        return gather(labels, self._places), None if weights is None else gather(
            weights, self._places
        )

    def _at_cells(self, by_entry: Numbers) -> Ints:
        running = running_sums(by_entry)
        return running if self._all_differ else gather(running, self._bounds)


class CountedCells(Cells):
    """Every code of every segment has a bin, and the bins that any sample falls in are the cells.

    `columns` is (F, S), the columns to count in each node, and `codes` is (F, m).
    """

    def __init__(
        self, table: SortedTable, layer: Layer, terms: Terms, columns: Ints, codes: Ints
    ) -> None:
        samples, widths = layer.samples, gather(table.n_codes, columns).ravel()
        ends = widths.cumsum()
        firsts, self._n_bins = ends - widths, int(ends[-1])
        bins = firsts.reshape(columns.shape).repeat(samples.sizes, axis=1)
        bins += codes
        # One pass counts all the classes, and so gives the weight too.
        self._n_classes = layer.outcome.shape[1]
        if self._n_classes > 1:
            bins += samples.y * self._n_bins
        self._bins = bins
        counts = self._count(terms.weights)
        weight = np.add.reduce(counts) if self._n_classes > 1 else counts[0]
        self._occupied = np.not_equal(weight, 0).nonzero()[0]
        shifts = (segment_keys(table, columns).ravel() - firsts).repeat(widths)
        super().__init__(table, layer, terms, self._occupied + gather(shifts, self._occupied))
        self.weight = running_sums(gather(weight, self._occupied))
        if self._n_classes == 2:
            self.values = running_sums(gather(counts[1], self._occupied))
        elif self._n_classes > 2:
            self._all_classes = running_sums(gather(counts, self._occupied, 1))

    def running(self, terms: Ints | None) -> Ints:
        return running_sums(gather(np.add.reduce(self._count(terms)), self._occupied))

    def by_class(self) -> Iterable[tuple[slice, Ints]]:
        return [(slice(None), self._all_classes)]

    def _count(self, terms: Ints | None) -> Numbers:
        weights = None
        if terms is not None:
            weights = terms.astype(np.float64)[None].repeat(len(self._bins), axis=0).ravel()
        counts = np.bincount(self._bins.ravel(), weights, self._n_classes * self._n_bins)
        return counts.reshape(self._n_classes, -1)


class ReorderedCells(Cells):
    """The same segments, with cell `order[c]` moved to c."""

    def __init__(self, cells: Cells, order: Ints) -> None:
        self.table, self.layer, self.terms = cells.table, cells.layer, cells.terms
        self.edges, self.sizes, self.node = cells.edges, cells.sizes, cells.node
        self.column, self.has_gap, self.is_category = cells.column, cells.has_gap, cells.is_category
        self.keys, self._cells, self._order = gather(cells.keys, order), cells, order
        self.weight = self._moved(cells.weight)
        if cells.terms.values is not None:
            self.values = self._moved(cells.values)

    def running(self, terms: Ints | None) -> Ints:
        return self._moved(self._cells.running(terms))

    def by_class(self) -> Iterable[tuple[slice, Ints]]:
        return ((classes, self._moved(running)) for classes, running in self._cells.by_class())

    def in_order(self) -> tuple[Ints, Ints] | None:
        if (found := self._cells.in_order()) is None:
            return None
        places, bounds = found
        moved = self._moved(bounds).astype(np.intp)
        return gather(places, ranges(gather(bounds, self._order), np.diff(moved))), moved

    def _moved(self, running: Ints) -> Ints:
        return running_sums(gather(by_cell(running), self._order, -1))


def by_cell(running: Ints) -> Ints:
    """Each cell's own sum, from the running one."""
    sums: Ints = running[..., 1:] - running[..., :-1]
    return sums


def segment_keys(table: SortedTable, columns: Ints) -> Ints:
    """The key of code 0 in each of (F, S) columns of S nodes."""
    nodes = np.arange(columns.shape[1], dtype=np.int64)
    return (nodes << table.node_shift) + (columns.astype(np.int64, copy=False) << table.code_bits)


def whole_shares(shares: Numbers) -> Ints:
    return np.ceil(shares * WHOLE_ROW).astype(np.int64)
