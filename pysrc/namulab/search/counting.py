"""Columns of few values need no order: their samples are only counted, a bin for each code."""

import math
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from operator import mul
from typing import Any, Self
from weakref import WeakKeyDictionary

import numpy as np

from namulab.base.arrays import Ints, Numbers, gather, ranges, running_sums
from namulab.nodes.criteria.criterion import Terms
from namulab.nodes.samples import Layer
from namulab.search.cells import Cells
from namulab.search.segments import Segments
from namulab.search.table import BLOCK, SortedTable

_MOST_BUNDLE_BINS = 100
_ONE = np.int64(1)
_KNOWN: WeakKeyDictionary[SortedTable, dict[tuple[type, bytes], Any]] = WeakKeyDictionary()


Count = Callable[[Sequence[Ints | None]], list[Numbers]]
"""For each of some terms of the samples (None is 1), its sum in every bin: (classes, bins)."""


class CountedColumns:
    """Some columns that are counted together, in every node, by (F, n) `codes` below `widths`."""

    def __init__(
        self,
        table: SortedTable,
        columns: Ints,
        codes: Numbers | None = None,
        widths: Ints | None = None,
    ) -> None:
        self.columns = columns
        self._codes = (
            [table.codes[column] for column in columns.tolist()] if codes is None else codes
        )
        self._widths: list[int] = (table.n_codes[columns] if widths is None else widths).tolist()
        # A bundle joins narrow columns as the digits of one code, so one pass counts them all.
        self._bundles: list[list[int]] = []
        sizes: list[int] = []
        for index, width in enumerate(self._widths):
            if not index or sizes[-1] * width > _MOST_BUNDLE_BINS:
                self._bundles.append([])
                sizes.append(1)
            self._bundles[-1].append(index)
            sizes[-1] *= width
        self._n_bundle_bins = sum(sizes)
        self._n_unbundled = sum(map(mul, sizes, map(len, self._bundles)))

    @classmethod
    def of(cls, table: SortedTable, columns: Ints) -> Self:
        """The same object for every tree that is grown on the table."""
        known = _KNOWN.setdefault(table, {})
        if (name := (cls, columns.tobytes())) not in known:
            known[name] = cls(table, columns)
        found: Self = known[name]
        return found

    def cells(self, table: SortedTable, layer: Layer, terms: Terms) -> "CountedCells":
        codes = ranges(table.segment_keys(0, self.columns), table.n_codes[self.columns])
        keys = table.segment_keys(np.arange(len(layer))[:, None], 0) + codes
        return CountedCells(table, layer, terms, partial(self.count, layer), keys)

    def count(self, layer: Layer, by_sample: Sequence[Ints | None]) -> list[Numbers]:
        """A `Count`, whose bins are the codes of one node after another."""
        samples, n_classes = layer.samples, layer.outcome.shape[1]
        passes_saved = self._n_passes - len(self._bundles)
        is_bundled = 2 * self._n_unbundled * layer.outcome.size < samples.count * passes_saved
        width = self._n_bundle_bins if is_bundled else sum(self._widths)
        by_row, n_bins = self._bundled if is_bundled else self._unbundled, width * len(layer)
        firsts = samples.spread(np.arange(0, n_bins, width))
        if n_classes > 1:  # Each class has its own bins, so that one pass counts them all.
            firsts += samples.y * n_bins
        found = [np.zeros(n_classes * n_bins, np.int64) for _ in by_sample]
        # Entries stand sample by sample, so that neighbours fall in different bins.
        step = max(BLOCK // (each := by_row.shape[1]), 1)
        for at in (slice(start, start + step) for start in range(0, samples.count, step)):
            bins = gather(by_row, samples.rows[at], 0).astype(np.intp).ravel()
            bins += firsts[at].repeat(each)
            for sums, terms in zip(found, by_sample, strict=True):
                np.add.at(sums, bins, _ONE if terms is None else terms[at].repeat(each))
        if is_bundled:
            joint, starts = self._unbundle
            found = [
                np.add.reduceat(gather(sums.reshape(-1, width), joint, 1), starts, 1)
                for sums in found
            ]
        return [sums.reshape(n_classes, -1) for sums in found]

    @property
    def _n_passes(self) -> int:
        return len(self._widths)

    @cached_property
    def _bundled(self) -> Ints:
        return self._bins_by_row(self._bundles)

    @cached_property
    def _unbundled(self) -> Ints:
        return self._bins_by_row([[index] for index in range(len(self._widths))])

    def _bins_by_row(self, bundles: list[list[int]]) -> Ints:
        """(n, B): each row's bin in each bundle, within a node's bins."""
        kind = np.min_scalar_type(self._n_bundle_bins + sum(self._widths))
        bins, first = np.zeros((len(bundles), len(self._codes[0])), kind), 0
        for joint, bundle in zip(bins, bundles, strict=True):
            for index in bundle:
                joint *= self._widths[index]
                joint += self._codes[index].astype(kind, copy=False)
            joint += first
            first += math.prod(self._widths[index] for index in bundle)
        return np.ascontiguousarray(bins.T)

    @cached_property
    def _unbundle(self) -> tuple[Ints, Ints]:
        """The bundles' bins that count towards each code in turn, and where each code starts."""
        bins, sizes, first = [], [], 0
        for bundle in self._bundles:
            shape = [self._widths[index] for index in bundle]
            joint = np.arange(first, first := first + math.prod(shape)).reshape(shape)
            bins += [joint.swapaxes(0, digit).ravel() for digit in range(len(shape))]
            sizes += [joint.size // width for width in shape for _ in range(width)]
        return np.concatenate(bins), np.cumsum(sizes) - sizes


def counted_cells(table: SortedTable, layer: Layer, terms: Terms, segments: Segments) -> Cells:
    """Of columns that differ from node to node."""
    widths = gather(table.n_codes, segments.column)
    ends = widths.cumsum()
    bins, n_bins = segments.runs.spread(ends - widths), int(ends[-1])
    bins += segments.codes
    if (n_classes := layer.outcome.shape[1]) > 1:
        bins += gather(layer.samples.y * n_bins, segments.places)

    def count(by_sample: Sequence[Ints | None]) -> list[Numbers]:
        found = [np.zeros(n_classes * n_bins, np.int64) for _ in by_sample]
        for sums, terms in zip(found, by_sample, strict=True):
            np.add.at(sums, bins, _ONE if terms is None else gather(terms, segments.places))
        return [sums.reshape(n_classes, -1) for sums in found]

    keys = ranges(table.segment_keys(segments.node, segments.column), widths)
    return CountedCells(table, layer, terms, count, keys)


def weights_and_values(count: Count, layer: Layer, terms: Terms) -> tuple[Numbers, Numbers | None]:
    """The bins' weights by class, and their `Terms.values`."""
    if layer.outcome.shape[1] == 1:
        weights, (values,) = count([terms.weights, terms.values])
        return weights, values
    (weights,) = count([terms.weights])
    return weights, None if terms.values is None else weights[1]


class CountedCells(Cells):
    """The bins that any sample falls in are the cells. `keys` are those of all the bins."""

    def __init__(
        self, table: SortedTable, layer: Layer, terms: Terms, count: Count, keys: Ints
    ) -> None:
        self._count, (counts, values) = count, weights_and_values(count, layer, terms)
        weight = np.add.reduce(counts) if len(counts) > 1 else counts[0]
        self._occupied = np.not_equal(weight, 0).nonzero()[0]
        super().__init__(table, layer, terms, gather(keys, self._occupied))
        self.weight = running_sums(gather(weight, self._occupied))
        if values is not None:
            self.values = running_sums(gather(values, self._occupied))
        else:
            self._all_classes = running_sums(gather(counts, self._occupied, 1))

    def running(self, terms: Ints | None) -> Ints:
        (counts,) = self._count([terms])
        total = np.add.reduce(counts) if len(counts) > 1 else counts
        return running_sums(gather(total, self._occupied))

    def by_class(self) -> list[tuple[slice, Ints]]:
        return [(slice(None), self._all_classes)]
