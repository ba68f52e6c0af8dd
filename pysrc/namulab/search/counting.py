"""Columns of few values need no order: their samples are only counted, a bin for each code."""

import math
from functools import cached_property
from operator import mul
from typing import NamedTuple
from weakref import WeakKeyDictionary, proxy

import numpy as np

from namulab.base.arrays import Ints, Numbers, gather, ranges, running_sums
from namulab.nodes.criteria.criterion import Terms
from namulab.nodes.samples import Layer
from namulab.search.cells import Cells
from namulab.search.table import SortedTable

_MOST_BUNDLE_BINS = 100
_KNOWN: WeakKeyDictionary[SortedTable, dict[bytes, "CountedColumns"]] = WeakKeyDictionary()


class Bins(NamedTuple):
    """Each of m samples falls in F bins. They stand sample by sample, so that neighbours differ.

    bins  (m·F,) numbers below `n_bins`, which is the bins of all the nodes
    keys  the key of each bin; or with `unbundle`, of each sum that it makes of a node's bins
    """

    bins: Ints
    n_bins: int
    keys: Ints
    unbundle: tuple[Ints, Ints] | None = None


class CountedColumns:
    """Some columns that are counted together, in every node."""

    def __init__(self, table: SortedTable, columns: Ints) -> None:
        self.columns, self._table, widths = columns, proxy(table), table.n_codes[columns]
        self._keys = ranges(columns.astype(np.int64) << table.code_bits, widths)
        self._alone = [[index] for index in range(len(columns))]
        # A bundle joins narrow columns as the digits of one code, so one pass counts them all.
        self._bundles: list[list[int]] = []
        for index, width in enumerate(widths.tolist()):
            if (
                not index
                or math.prod(widths[self._bundles[-1]].tolist()) * width > _MOST_BUNDLE_BINS
            ):
                self._bundles.append([])
            self._bundles[-1].append(index)
        sizes = [math.prod(widths[bundle].tolist()) for bundle in self._bundles]
        self._n_bundle_bins = sum(sizes)
        self._n_unbundled = sum(map(mul, sizes, map(len, self._bundles)))

    @staticmethod
    def of(table: SortedTable, columns: Ints) -> "CountedColumns":
        """The same object for every tree that is grown on the table."""
        known = _KNOWN.setdefault(table, {})
        if (name := columns.tobytes()) not in known:
            known[name] = CountedColumns(table, columns)
        return known[name]

    def bins(self, layer: Layer) -> Bins:
        samples, shift = layer.samples, self._table.node_shift
        passes_saved = len(self.columns) - len(self._bundles)
        is_bundled = 2 * self._n_unbundled * layer.outcome.size < len(samples.rows) * passes_saved
        width = self._n_bundle_bins if is_bundled else len(self._keys)
        codes = gather(self._bundled if is_bundled else self._unbundled, samples.rows, 0)
        bins = codes.astype(np.intp).ravel()
        if len(layer) > 1 or layer.outcome.shape[1] > 1:
            bins += _by_class(samples.node_of * width, layer, width * len(layer)).repeat(
                codes.shape[1]
            )
        keys = (np.arange(len(layer), dtype=np.int64) << shift)[:, None] + self._keys
        return Bins(bins, width * len(layer), keys, self._unbundle if is_bundled else None)

    @cached_property
    def _bundled(self) -> Ints:
        return self._bins_by_row(self._bundles)

    @cached_property
    def _unbundled(self) -> Ints:
        return self._bins_by_row(self._alone)

    def _bins_by_row(self, bundles: list[list[int]]) -> Ints:
        """(n, B): each row's bin in each bundle, within a node's bins."""
        table, first = self._table, 0
        bins = np.zeros(
            (len(bundles), len(table.X)), np.min_scalar_type(self._n_bundle_bins + len(self._keys))
        )
        for joint, bundle in zip(bins, bundles, strict=True):
            for column in self.columns[bundle].tolist():
                joint *= int(table.n_codes[column])
                joint += table.codes[column].astype(bins.dtype, copy=False)
            joint += first
            first += int(table.n_codes[self.columns[bundle]].prod())
        return np.ascontiguousarray(bins.T)

    @cached_property
    def _unbundle(self) -> tuple[Ints, Ints]:
        """The bundles' bins that count towards each code in turn, and where each code starts."""
        widths, bins, sizes, first = self._table.n_codes[self.columns], [], [], 0
        for bundle in self._bundles:
            shape = widths[bundle].tolist()
            joint = np.arange(first, first := first + math.prod(shape)).reshape(shape)
            bins += [joint.swapaxes(0, digit).ravel() for digit in range(len(shape))]
            sizes += [joint.size // width for width in shape for _ in range(width)]
        return np.concatenate(bins), np.cumsum(sizes) - sizes


def bins_of_tried(table: SortedTable, layer: Layer, columns: Ints, codes: Ints) -> Bins:
    """For (S, F) columns that differ by node, given the samples' (m, F) codes in them."""
    widths = gather(table.n_codes, columns).ravel()
    ends = widths.cumsum()
    bins = (ends - widths).reshape(columns.shape).repeat(layer.samples.sizes, axis=0).ravel()
    bins += codes.ravel()
    if layer.outcome.shape[1] > 1:
        bins += (layer.samples.y * int(ends[-1])).repeat(columns.shape[1])
    return Bins(bins, int(ends[-1]), ranges(segment_keys(table, columns).ravel(), widths))


def segment_keys(table: SortedTable, columns: Ints) -> Ints:
    """The key of code 0 in each of (S, F) columns of S nodes."""
    nodes = np.arange(len(columns), dtype=np.int64)[:, None]
    return (nodes << table.node_shift) + (columns.astype(np.int64, copy=False) << table.code_bits)


def _by_class(bins: Ints, layer: Layer, count: int) -> Ints:
    """Each class has its own `count` bins, so that one pass counts them all."""
    return bins + layer.samples.y * count if layer.outcome.shape[1] > 1 else bins


class CountedCells(Cells):
    """The bins that any sample falls in are the cells."""

    def __init__(self, table: SortedTable, layer: Layer, terms: Terms, bins: Bins) -> None:
        self._bins, self._n_classes, self._n_samples = (
            bins,
            layer.outcome.shape[1],
            len(layer.samples.y),
        )
        counts = self._count(terms.weights)
        weight = np.add.reduce(counts) if self._n_classes > 1 else counts[0]
        self._occupied = np.not_equal(weight, 0).nonzero()[0]
        super().__init__(table, layer, terms, gather(bins.keys, self._occupied))
        self.weight = running_sums(gather(weight, self._occupied))
        if self._n_classes == 2:
            self.values = running_sums(gather(counts[1], self._occupied))
        elif self._n_classes > 2:
            self._all_classes = running_sums(gather(counts, self._occupied, 1))

    def running(self, terms: Ints | None) -> Ints:
        counts = self._count(terms)
        return running_sums(
            gather(np.add.reduce(counts) if len(counts) > 1 else counts, self._occupied)
        )

    def by_class(self) -> list[tuple[slice, Ints]]:
        return [(slice(None), self._all_classes)]

    def _count(self, terms: Ints | None) -> Numbers:
        """(classes, bins of all the nodes)."""
        bins, count, _, unbundle = self._bins
        counts: Numbers = np.zeros(self._n_classes * count, np.int64)
        np.add.at(
            counts,
            bins,
            np.int64(1) if terms is None else terms.repeat(len(bins) // self._n_samples),
        )
        if unbundle is not None:
            by_node = counts.reshape(self._n_classes * len(self._bins.keys), -1)
            counts = np.add.reduceat(gather(by_node, unbundle[0], 1), unbundle[1], axis=1)
        return counts.reshape(self._n_classes, -1)
