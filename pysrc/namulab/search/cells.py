"""The cells of some segments with their running sums, found by sorting or by counting."""

from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

import numpy as np

from namulab.base.arrays import Ints, Mask, Numbers, gather, ranges, run_bounds, running_sums
from namulab.base.runs import Runs
from namulab.nodes.criteria.criterion import Terms
from namulab.nodes.samples import Layer
from namulab.search.many_classes import ClassRuns, Term, in_own_order, order_by_class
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

    is_sorted = False

    def __init__(self, table: SortedTable, layer: Layer, terms: Terms, keys: Ints) -> None:
        self.table, self.layer, self.terms, self.keys = table, layer, terms, keys
        self.edges = run_bounds(keys >> table.code_bits)
        self.sizes = self.edges[1:] - self.edges[:-1]
        self.segments = Runs(self.sizes, self.edges[1:])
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

    def narrowed(self, segments: Ints) -> tuple["Cells", Ints]:
        """Cells that have these segments, and their numbers there.

        They are just those, if every class would otherwise take a pass over all the entries.
        """
        is_small = len(self.terms.totals) * len(self.keys) <= _MOST_SUMS_AT_ONCE
        if is_small or (found := self.in_order()) is None:
            return self, segments
        (places, bounds), cells = found, ranges(self.edges[segments], self.sizes[segments])
        sizes = bounds[cells + 1] - bounds[cells]
        entries = Entries(self.keys[cells].repeat(sizes), places[ranges(bounds[cells], sizes)])
        return SortedCells(self.table, self.layer, self.terms, entries), np.arange(len(segments))

    def class_changes(self, term: Term, with_gaps: bool) -> tuple[Ints, Ints, Ints, float]:
        """Running sums of `ClassRuns.changes`, as entries join a side from the last one back.

        Also its `whole` and `unit`. Unless `with_gaps`, the gaps never join.
        """
        runs, order, places, bounds = self._class_runs
        weights, is_gap = self.terms.weights, None
        if weights is not None:
            weights = gather(gather(weights, places), order)
        if not with_gaps:
            ends, is_gap = self.edges[1:][self.has_gap], np.zeros(len(order), bool)
            is_gap[ranges(bounds[ends - 1], bounds[ends] - bounds[ends - 1])] = True
            is_gap = gather(is_gap, order)
        changes = in_own_order(runs.changes(term, weights, is_gap), order)
        side, rest = (gather(running_sums(each), bounds) for each in changes)
        return side, rest, runs.whole(term), runs.unit(term)

    @cached_property
    def _class_runs(self) -> tuple[ClassRuns, Ints, Ints, Ints]:
        """The runs, where each listed entry stands, and `in_order`."""
        found, (_, _, _, labels, totals, _) = self.in_order(), self.terms
        assert found is not None
        assert labels is not None
        places, bounds = found
        labels = gather(labels.astype(np.min_scalar_type(len(totals))), places)
        order = len(places) - 1 - order_by_class(labels[::-1], len(totals))
        segments, bits = Runs(by_cell(gather(bounds, self.edges))), len(totals).bit_length()
        kinds = segments.spread(np.arange(len(self.node)) << bits)
        kinds += labels
        runs = run_bounds(kinds := gather(kinds, order))
        kinds = gather(kinds, runs[:-1])
        node = gather(self.node, kinds >> bits)
        in_node = gather(totals, (kinds & 2**bits - 1) * totals.shape[1] + node)
        return ClassRuns(self.terms, by_cell(runs), in_node), order, places, bounds

    @cached_property
    def has_categories(self) -> bool:
        return self.table.has_categories and bool(np.count_nonzero(self.is_category))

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

    is_sorted = True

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
        labels += Runs(by_cell(self._bounds), self._bounds[1:]).owner
        sums = np.zeros(len(self.terms.totals) * count, np.int64)
        np.add.at(sums, labels, np.int64(1) if weights is None else weights)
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


class ReorderedCells(Cells):
    """The same segments, with cell `order[c]` moved to c."""

    def __init__(self, cells: Cells, order: Ints) -> None:
        self.table, self.layer, self.terms = cells.table, cells.layer, cells.terms
        self.edges, self.sizes, self.node = cells.edges, cells.sizes, cells.node
        self.is_sorted, self.has_categories, self.segments = cells.is_sorted, True, cells.segments
        self._last_keys, self.is_category = cells._last_keys, cells.is_category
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


def whole_shares(shares: Numbers) -> Ints:
    return np.ceil(shares * WHOLE_ROW).astype(np.int64)
