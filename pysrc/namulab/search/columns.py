"""A table's columns on the nodes of a growing layer, each held in the form that suits it.

counted  few values: a bin for each, while the nodes have enough samples to fill them
dense    many values and no gaps: all the samples, in order within every node
sorted   any other: entries, in order within every node
"""

from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

import numpy as np

from namulab.base.arrays import Ints, Mask, gather
from namulab.nodes.criteria.criterion import Criterion, Terms
from namulab.nodes.policies import Gaps
from namulab.nodes.samples import Layer
from namulab.search.binary import BinaryColumns, BinaryCuts, tried_cuts
from namulab.search.cells import Cells, Entries, SortedCells
from namulab.search.counting import CountedColumns, counted_cells
from namulab.search.dense import DenseCuts, DenseEntries, Places
from namulab.search.entries import (
    Moves,
    dense_of_roots,
    drained,
    entries_of_roots,
    merged,
)
from namulab.search.segments import read_segments
from namulab.search.table import BLOCK, SortedTable, blocks

# Counting costs a bin for every code and class in every node, however few samples the node has.
# So a column is counted if the roots have many samples to a bin, until a layer has few.
FEWEST_SAMPLES_A_BIN_AT_ROOT = 16.0
FEWEST_SAMPLES_A_BIN = 1.5
# For fewer, a block of their own costs more in calls than it saves in work.
FEWEST_ENTRIES_APART = 4 * BLOCK
FEWEST_BINARY_ENTRIES = 25_000
_LEAST_BINARY_SHARE = 0.1
MB = 100
_MOST_BINARY_TOGETHER = 128
_MOST_BRANCHES_FOLLOWED = 3
_MOST_NARROW_CODES = 16
_SMALLEST_ROOTS_IN_ORDER = 8


class Shortcuts(IntEnum):
    """The forms that a search allows beside sorted entries. Each includes the one before."""

    NONE = 0
    COUNTED = 1
    ALL = 2


def shortcuts_for(criterion: Criterion, gaps: Gaps) -> Shortcuts:
    if criterion.needs_spans:
        return Shortcuts.NONE
    return Shortcuts.COUNTED if gaps in (Gaps.SET_ASIDE, Gaps.SHARED) else Shortcuts.ALL


class _Forms(NamedTuple):
    """`sorted` is the columns that `entries` are of."""

    binary: list[BinaryColumns]
    counted: list[CountedColumns]
    dense: list[DenseEntries]
    sorted: Ints
    entries: list[Entries]


class Columns:
    """Call `follow` with each layer.

    A child's entries are its parent's, in the same order, so they are regrouped and not sorted.
    With `same_roots`, all roots have the same rows, and their entries are kept for the next.
    """

    def __init__(
        self, table: SortedTable, shortcuts: Shortcuts = Shortcuts.COUNTED, same_roots: bool = False
    ) -> None:
        self.table, self._shortcuts, self._same_roots = table, shortcuts, same_roots
        self._forms = _Forms([], [], [], np.zeros(0, np.intp), [])
        self._at_roots: _Forms | None = None
        self._layer: Layer | None = None
        self._n_ids = 0

    def follow(self, layer: Layer) -> None:
        """Move on to `layer`: some roots, or the children of some of the last layer's nodes."""
        previous, self._layer = self._layer, layer
        if previous is not None and layer.depth:
            self._forms = self._of_children(previous, layer)
            return
        # The same roots may yet differ, since one that is a leaf on sight is not among these.
        n_ids = int(layer.samples.ids.max()) + 1
        is_whole = self._same_roots and n_ids == len(layer.samples.ids)
        forms = self._at_roots if is_whole and n_ids == self._n_ids else None
        forms = forms or self._of_roots(layer)
        self._at_roots, self._n_ids = forms if is_whole else None, n_ids
        self._forms = forms._replace(dense=[*forms.dense], entries=[*forms.entries])

    def search(self, layer: Layer, terms: Terms) -> Iterator[Cells | DenseCuts | BinaryCuts]:
        """Every column in the layer last followed, a block at a time."""
        if self._forms.dense:
            shared = Places(self.table, layer, terms)
            yield from (DenseCuts(shared, entries) for entries in self._forms.dense)
        yield from self.cells(layer, terms)
        for binary in self._forms.binary:
            yield binary.cuts(self.table, layer, terms)

    def cells(self, layer: Layer, terms: Terms) -> Iterator[Cells]:
        """Every cell but those of dense columns, a block at a time.

        `layer` is the one last followed, or has some of its samples.
        """
        table, held = self.table, iter(self._forms.entries)
        if self._layer is not None and layer is not self._layer:
            held = map(Moves(self._layer, layer, self._n_ids, table).of_entries, held)
        for entries in held:
            if len(entries.keys):
                yield SortedCells(table, layer, terms, entries)
        for counted in self._forms.counted:
            yield counted.cells(table, layer, terms)

    def of_tried(self, tried: Ints, layer: Layer, terms: Terms) -> Iterator[Cells | BinaryCuts]:
        """As `search`, of only the (F, S) columns that the nodes have `tried`. Needs no `follow`."""
        table, samples = self.table, layer.samples
        node, column = np.arange(len(layer))[None].repeat(len(tried), axis=0).ravel(), tried.ravel()
        share = np.count_nonzero(table.is_binary) / len(table.is_binary)
        if self._shortcuts >= Shortcuts.ALL and share >= _LEAST_BINARY_SHARE * layer.outcome.shape[1]:
            for block in blocks(tried, len(samples.rows) // 4):
                yield tried_cuts(table, layer, terms, block)
            others = (~gather(table.is_binary, column)).nonzero()[0]
            node, column = gather(node, others), gather(column, others)
        for segments in read_segments(table, samples, node, column):
            n_bins = int(np.add.reduce(gather(table.n_codes, segments.column)))
            if self._shortcuts and _is_worth_counting(n_bins, len(segments.codes), layer):
                yield counted_cells(table, layer, terms, segments)
            elif len((entries := segments.in_order(table, samples)).keys):
                yield SortedCells(table, layer, terms, entries)

    def _of_roots(self, roots: Layer) -> _Forms:
        table, n_rows, n_samples = self.table, len(self.table.X), len(roots.samples.rows)

        def if_many(marked: Mask) -> Mask:
            return marked & (np.count_nonzero(marked) * n_samples >= FEWEST_ENTRIES_APART)

        # Each root passes over the table's whole order, so many small ones are sorted afresh.
        are_small = len(roots) * n_rows > _SMALLEST_ROOTS_IN_ORDER * n_samples
        can_cut = table.n_codes - table.first_code > 1
        is_binary = table.is_binary & (self._shortcuts >= Shortcuts.ALL)
        # For each sample, were they sorted. A category costs more, since its levels are ordered.
        n_entries = table.n_entries[is_binary] @ (1 + table.is_category[is_binary]) / n_rows
        n_bins = np.count_nonzero(is_binary) * roots.outcome.shape[1]
        is_binary &= n_entries * n_samples >= FEWEST_BINARY_ENTRIES and n_bins <= MB * n_entries and roots.outcome.shape[1] <= 12
        can_cut &= ~is_binary
        has_few = table.n_codes * (roots.outcome.size * FEWEST_SAMPLES_A_BIN_AT_ROOT) <= n_samples
        # A column that is mostly its least value has few entries, and is quickest as it is.
        is_counted = can_cut & has_few & (table.n_entries > 0.2 * n_rows)
        is_counted = if_many(is_counted & (self._shortcuts >= Shortcuts.COUNTED))
        is_dense = can_cut & ~has_few & (table.n_entries > 0.7 * n_rows) & (table.gap_code < 0)
        is_dense &= self._shortcuts >= Shortcuts.ALL and not are_small
        is_dense = if_many(is_dense & ~table.is_category)
        rest = np.flatnonzero(can_cut & ~is_counted & ~is_dense)

        is_narrow = table.n_codes <= _MOST_NARROW_CODES
        counted = [
            CountedColumns.of(table, block)
            for marked in (is_counted & is_narrow, is_counted & ~is_narrow)
            for block in blocks(marked.nonzero()[0], n_samples // 8, fewest=24)
        ]
        entries = (
            self._sorted_afresh(rest, roots) if are_small else entries_of_roots(table, roots, rest)
        )
        binary = blocks(is_binary.nonzero()[0], BLOCK, fewest=_MOST_BINARY_TOGETHER)
        return _Forms(
            [BinaryColumns.of(table, block) for block in binary],
            counted,
            [*dense_of_roots(table, roots, is_dense.nonzero()[0])],
            rest,
            [*merged(entries)],
        )

    def _of_children(self, parents: Layer, layer: Layer) -> _Forms:
        binary, was_counted, dense, columns, entries = self._forms
        if layer.samples.shares is not None or layer.branch[-1] >= _MOST_BRANCHES_FOLLOWED:
            entries.clear()
            entries = [*self._sorted_afresh(columns, layer)]
        elif entries or dense:
            moves = Moves(parents, layer, self._n_ids, self.table)
            entries = [*map(moves.of_entries, merged(drained(entries)))]
            dense = [*map(moves.of_dense, merged(drained(dense)))]
        counted = []
        for each in was_counted:
            n_bins = int(self.table.n_codes[each.columns].sum()) * len(layer)
            if _is_worth_counting(n_bins, len(each.columns) * len(layer.samples.rows), layer):
                counted.append(each)
            else:
                entries += self._sorted_afresh(each.columns, layer)
                columns = np.append(columns, each.columns)
        return _Forms(binary, counted, dense, columns, entries)

    def _sorted_afresh(self, columns: Ints, layer: Layer) -> Iterator[Entries]:
        node = np.tile(np.arange(len(layer)), len(columns))
        for segments in read_segments(self.table, layer.samples, node, columns.repeat(len(layer))):
            yield segments.in_order(self.table, layer.samples)


def _is_worth_counting(n_bins: int, n_entries: int, layer: Layer) -> bool:
    return n_bins * layer.outcome.shape[1] * FEWEST_SAMPLES_A_BIN <= n_entries
