"""A table's columns on the nodes of a growing layer, each held in the form that suits it.

counted  few values: a bin for each, while the nodes have enough samples to fill them
dense    many values and no gaps: all the samples, in order within every node
sorted   any other: entries, in order within every node
"""

from collections.abc import Iterable, Iterator
from copy import copy
from enum import IntEnum

import numpy as np

from namulab.base.arrays import Ints, Mask, gather
from namulab.nodes.criteria.criterion import Criterion, Terms
from namulab.nodes.policies import Gaps
from namulab.nodes.samples import Layer
from namulab.search.cells import Cells, Entries, SortedCells
from namulab.search.counting import CountedCells, CountedColumns, bins_of_tried
from namulab.search.dense import DenseCuts, DenseEntries, Places
from namulab.search.entries import (
    Moves,
    dense_of_roots,
    drained,
    entries_of_roots,
    merged,
    sorted_entries,
)
from namulab.search.table import BLOCK, SortedTable, blocks

# Counting costs a bin for every code and class in every node, however few samples the node has.
# So a column is counted if the roots have many samples to a bin, until a layer has few.
FEWEST_SAMPLES_A_BIN_AT_ROOT = 16.0
FEWEST_SAMPLES_A_BIN = 1.5
# For fewer, a block of their own costs more in calls than it saves in work.
FEWEST_ENTRIES_APART = 4 * BLOCK
_MOST_BRANCHES_FOLLOWED = 3
_MOST_NARROW_CODES = 16
_SMALLEST_ROOTS_IN_ORDER = 8


class Shortcuts(IntEnum):
    """The forms that a search allows beside sorted entries. Each includes the one before."""

    NONE = 0
    COUNTED = 1
    DENSE = 2


def shortcuts_for(criterion: Criterion, gaps: Gaps) -> Shortcuts:
    if criterion.needs_spans:
        return Shortcuts.NONE
    return Shortcuts.COUNTED if gaps in (Gaps.SET_ASIDE, Gaps.SHARED) else Shortcuts.DENSE


class Columns:
    """Call `follow` with each layer.

    A child's entries are its parent's, in the same order, so they are regrouped and not sorted.
    With `keeps_roots`, later roots of the very same rows start from where the last ones did.
    """

    def __init__(
        self,
        table: SortedTable,
        shortcuts: Shortcuts = Shortcuts.COUNTED,
        keeps_roots: bool = False,
    ) -> None:
        self.table, self._shortcuts = table, shortcuts
        self._counted: list[CountedColumns] = []
        self._dense: list[DenseEntries] = []
        self._entries: Iterable[Entries] = ()
        self._sorted: Ints = np.zeros(0, np.intp)
        self._layer: Layer | None = None
        self._n_ids = 0
        self._keeps_roots = keeps_roots
        self._at_roots: Columns | None = None

    def follow(self, layer: Layer) -> None:
        """Move on to `layer`: some roots, or the children of some of the last layer's nodes."""
        previous, self._layer = self._layer, layer
        if previous is None or not layer.depth:
            kept = self._at_roots
            if (
                kept is None
                or kept._layer is None
                or kept._layer.samples.rows is not layer.samples.rows
            ):
                self._start(layer)
                self._at_roots = kept = copy(self) if self._keeps_roots else None
            if kept is not None:
                kept._at_roots, self._sorted, self._n_ids = None, kept._sorted, kept._n_ids
                self._counted, self._dense, self._entries = (
                    [*kept._counted],
                    [*kept._dense],
                    [*kept._entries],
                )
            return
        entries: list[Entries] = []
        if layer.samples.shares is not None or layer.branch[-1] >= _MOST_BRANCHES_FOLLOWED:
            self._entries = ()
            entries += self._sorted_afresh(self._sorted, layer)
        elif self._entries or self._dense:
            moves = Moves(previous, layer, self._n_ids, self.table)
            entries += map(moves.of_entries, merged(drained(self._entries)))
            self._dense = [*map(moves.of_dense, merged(drained(self._dense)))]
        for counted in [*self._counted]:
            if not self._is_worth_counting(counted.columns, layer):
                entries += self._sorted_afresh(counted.columns, layer)
                self._sorted = np.append(self._sorted, counted.columns)
                self._counted.remove(counted)
        self._entries = entries

    def within(self, part: Layer) -> "Columns":
        """For one search: the columns on some of the samples of the layer that they are on."""
        assert self._layer is not None
        narrow, moves = copy(self), Moves(self._layer, part, self._n_ids, self.table)
        narrow._entries = map(moves.of_entries, self._entries)
        return narrow

    def dense_cuts(self, layer: Layer, terms: Terms) -> Iterator[DenseCuts]:
        if self._dense:
            shared = Places(self.table, layer, terms)
            yield from (DenseCuts(shared, entries) for entries in self._dense)

    def cells(self, layer: Layer, terms: Terms, tried: Ints | None = None) -> Iterator[Cells]:
        """Every cell of the layer but those of dense columns, a block at a time.

        `tried`, (S, F), names the only columns to look at in each node, and needs no `follow`.
        """
        table = self.table
        if tried is None:
            for entries in self._entries:
                if len(entries.keys):
                    yield SortedCells(table, layer, terms, entries)
            for counted in self._counted:
                yield CountedCells(table, layer, terms, counted.bins(layer))
            return
        for part in blocks(tried.T, len(layer.samples.rows) // 4):
            columns, codes = part.T, self._codes(part.T, layer)
            if self._shortcuts and self._is_worth_counting(columns, layer):
                yield CountedCells(table, layer, terms, bins_of_tried(table, layer, columns, codes))
            elif len((entries := sorted_entries(table, layer, columns, codes)).keys):
                yield SortedCells(table, layer, terms, entries)

    def _start(self, roots: Layer) -> None:
        table, samples = self.table, roots.samples
        n_rows, n_samples = len(table.X), len(samples.rows)

        def if_many(marked: Mask) -> Mask:
            return marked & (np.count_nonzero(marked) * n_samples >= FEWEST_ENTRIES_APART)

        # A column that is mostly its least value has few entries, and is quickest as it is.
        can_cut = table.n_codes - table.first_code > 1
        has_few = table.n_codes * (roots.outcome.size * FEWEST_SAMPLES_A_BIN_AT_ROOT) <= n_samples
        is_counted = can_cut & has_few & (table.n_entries > 0.2 * n_rows)
        is_counted = if_many(is_counted & (self._shortcuts >= Shortcuts.COUNTED))
        is_dense = can_cut & ~has_few & (table.n_entries > 0.7 * n_rows) & (table.gap_code < 0)
        # Each root passes over the table's whole order, so many small ones are sorted afresh.
        are_small = len(roots) * n_rows > _SMALLEST_ROOTS_IN_ORDER * n_samples
        is_dense &= self._shortcuts >= Shortcuts.DENSE and not are_small
        is_dense = if_many(is_dense & ~table.is_category)

        is_narrow = table.n_codes <= _MOST_NARROW_CODES
        self._counted = [
            CountedColumns.of(table, block)
            for marked in (is_counted & is_narrow, is_counted & ~is_narrow)
            for block in blocks(marked.nonzero()[0], n_samples // 8, fewest=24)
        ]
        self._sorted, self._n_ids = (
            (can_cut & ~is_counted & ~is_dense).nonzero()[0],
            int(samples.ids.max()) + 1,
        )
        afresh = self._sorted_afresh(self._sorted, roots)
        self._entries = [
            *merged(afresh if are_small else entries_of_roots(table, roots, self._sorted))
        ]
        self._dense = [*dense_of_roots(table, roots, is_dense.nonzero()[0])]

    def _is_worth_counting(self, columns: Ints, layer: Layer) -> bool:
        n_bins = int(np.add.reduce(gather(self.table.n_codes, columns), None)) / columns.size
        return n_bins * layer.outcome.size * FEWEST_SAMPLES_A_BIN <= len(layer.samples.rows)

    def _sorted_afresh(self, columns: Ints, layer: Layer) -> Iterator[Entries]:
        for block in blocks(columns, len(layer.samples.rows)):
            everywhere = block[None].repeat(len(layer), axis=0)
            yield sorted_entries(self.table, layer, everywhere, self._codes(everywhere, layer))

    def _codes(self, columns: Ints, layer: Layer) -> Ints:
        """(m, F): the samples' codes in their nodes' (S, F) columns."""
        cells = (columns * len(self.table.X)).repeat(layer.samples.sizes, axis=0)
        cells += layer.samples.rows.repeat(columns.shape[1]).reshape(cells.shape)
        return gather(self.table.codes, cells)
