"""Columns of few values need no order: their samples are only counted, a bin for each code."""

import math
from functools import cached_property
from operator import mul
from typing import Any, NamedTuple, Self
from weakref import WeakKeyDictionary

import numpy as np

from namulab.base.arrays import Ints, Numbers, gather, ranges, running_sums
from namulab.nodes.criteria.criterion import Terms
from namulab.nodes.samples import Layer
from namulab.search.cells import Cells
from namulab.search.segments import Segments
from namulab.search.table import SortedTable

_MOST_BUNDLE_BINS = 100
_KNOWN: WeakKeyDictionary[SortedTable, dict[tuple[type, bytes], Any]] = WeakKeyDictionary()


class Bins(NamedTuple):
    """The bin of each entry. Each class has its own `n_bins`, so that one pass counts them all.

    places    each entry's sample; or None if they stand sample by sample, as many for each
    unbundle  if given, how a node's bins add up to its codes' sums
    """

    bins: Ints
    n_bins: int
    places: Ints | None = None
    unbundle: tuple[Ints, Ints] | None = None

    def counts(self, layer: Layer, by_sample: Ints | None) -> Numbers:
        """Each code's sum of a term, or else of 1: (classes, the codes of all the nodes)."""
        n_classes = layer.outcome.shape[1]
        terms: Ints | np.int64 = np.int64(1)
        if by_sample is not None and self.places is not None:
            terms = gather(by_sample, self.places)
        elif by_sample is not None:
            terms = by_sample.repeat(len(self.bins) // len(by_sample))
        counts: Numbers = np.zeros(n_classes * self.n_bins, np.int64)
        np.add.at(counts, self.bins, terms)
        if self.unbundle is not None:
            by_node = counts.reshape(n_classes * len(layer), -1)
            counts = np.add.reduceat(gather(by_node, self.unbundle[0], 1), self.unbundle[1], axis=1)
        return counts.reshape(n_classes, -1)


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
        return CountedCells(table, layer, terms, self.bins(layer), keys)

    def bins(self, layer: Layer) -> Bins:
        """Entries stand sample by sample, so that neighbours fall in different bins."""
        samples = layer.samples
        passes_saved = self._n_passes - len(self._bundles)
        is_bundled = 2 * self._n_unbundled * layer.outcome.size < len(samples.rows) * passes_saved
        width = self._n_bundle_bins if is_bundled else sum(self._widths)
        codes = gather(self._bundled if is_bundled else self._unbundled, samples.rows, 0)
        bins, n_bins = codes.astype(np.intp).ravel(), width * len(layer)
        if layer.outcome.size > 1:
            firsts = samples.spread(np.arange(0, n_bins, width))
            if layer.outcome.shape[1] > 1:
                firsts += samples.y * n_bins
            bins += firsts.repeat(codes.shape[1])
        return Bins(bins, n_bins, None, self._unbundle if is_bundled else None)

    @property
    def _n_passes(self) -> int:
        return len(self.columns)

    @cached_property
    def _bundled(self) -> Ints:
        return self._bins_by_row(self._bundles)

    @cached_property
    def _unbundled(self) -> Ints:
        return self._bins_by_row([[index] for index in range(len(self.columns))])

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
    if layer.outcome.shape[1] > 1:
        bins += gather(layer.samples.y * n_bins, segments.places)
    keys = ranges(table.segment_keys(segments.node, segments.column), widths)
    return CountedCells(table, layer, terms, Bins(bins, n_bins, segments.places), keys)


class CountedCells(Cells):
    """The bins that any sample falls in are the cells. `keys` are those of all the codes."""

    def __init__(
        self, table: SortedTable, layer: Layer, terms: Terms, bins: Bins, keys: Ints
    ) -> None:
        self._bins, counts = bins, bins.counts(layer, terms.weights)
        weight = np.add.reduce(counts) if len(counts) > 1 else counts[0]
        self._occupied = np.not_equal(weight, 0).nonzero()[0]
        super().__init__(table, layer, terms, gather(keys, self._occupied))
        self.weight = running_sums(gather(weight, self._occupied))
        if len(counts) == 2:
            self.values = running_sums(gather(counts[1], self._occupied))
        elif len(counts) > 2:
            self._all_classes = running_sums(gather(counts, self._occupied, 1))

    def running(self, terms: Ints | None) -> Ints:
        counts = self._bins.counts(self.layer, terms)
        total = np.add.reduce(counts) if len(counts) > 1 else counts
        return running_sums(gather(total, self._occupied))

    def by_class(self) -> list[tuple[slice, Ints]]:
        return [(slice(None), self._all_classes)]
