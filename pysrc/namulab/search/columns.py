"""A table's columns on the nodes of a growing layer, each held in the form that suits it."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from namulab.base.arrays import Ints, gather
from namulab.nodes.criteria.criterion import Terms
from namulab.nodes.samples import Layer
from namulab.search.binary import BinaryColumns, BinaryCuts, tried_cuts
from namulab.search.cells import Cells, Entries, SortedCells
from namulab.search.counting import CountedColumns, counted_cells
from namulab.search.dense import DenseCuts, DenseEntries, Places
from namulab.search.entries import (
    Moves,
    dense_afresh,
    dense_of_roots,
    drained,
    entries_of_roots,
    merged,
)
from namulab.search.forms import (
    Shortcuts,
    forms_at,
    is_worth_counting,
    take_order,
    tries_binary,
    turn_dense,
)
from namulab.search.segments import read_segments
from namulab.search.table import SortedTable, blocks

_MOST_BRANCHES_FOLLOWED = 3


class _Held(NamedTuple):
    """`sorted` is the columns that `entries` are of.

    A dense column has its gaps last, and again in `gaps_first`, so they are tried on either side.
    """

    binary: list[BinaryColumns]
    counted: list[CountedColumns]
    dense: list[DenseEntries]
    gaps_first: list[DenseEntries]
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
        self._held = _Held([], [], [], [], np.zeros(0, np.intp), [])
        self._at_roots: _Held | None = None
        self._layer: Layer | None = None
        self._n_ids = 0

    def follow(self, layer: Layer) -> None:
        """Move on to `layer`: some roots, or the children of some of the last layer's nodes."""
        previous, self._layer = self._layer, layer
        if previous is not None and layer.depth:
            self._held = self._of_children(previous, layer)
            return
        # The same roots may yet differ, since one that is a leaf on sight is not among these.
        n_ids = int(layer.samples.ids.max()) + 1
        is_whole = self._same_roots and n_ids == len(layer.samples.ids)
        held = self._at_roots if is_whole and n_ids == self._n_ids else None
        held = held or self._of_roots(layer)
        self._at_roots, self._n_ids = held if is_whole else None, n_ids
        self._held = held._replace(
            dense=[*held.dense], gaps_first=[*held.gaps_first], entries=[*held.entries]
        )

    def search(self, layer: Layer, terms: Terms) -> Iterator[Cells | DenseCuts | BinaryCuts]:
        """Every column in the layer last followed, a block at a time."""
        if self._held.dense:
            shared = Places(self.table, layer, terms)
            yield from (DenseCuts(shared, entries, 1) for entries in self._held.dense)
            yield from (DenseCuts(shared, entries, 0) for entries in self._held.gaps_first)
        yield from self.cells(layer, terms)
        for binary in self._held.binary:
            yield binary.cuts(self.table, layer, terms)

    def cells(self, layer: Layer, terms: Terms) -> Iterator[Cells]:
        """The cells of the sorted and the counted columns, a block at a time.

        `layer` is the one last followed, or has some of its samples.
        """
        table, held = self.table, iter(self._held.entries)
        if self._layer is not None and layer is not self._layer:
            held = map(Moves(self._layer, layer, self._n_ids, table).of_entries, held)
        for entries in held:
            if len(entries.keys):
                yield SortedCells(table, layer, terms, entries)
        for counted in self._held.counted:
            yield counted.cells(table, layer, terms)

    def of_tried(self, tried: Ints, layer: Layer, terms: Terms) -> Iterator[Cells | BinaryCuts]:
        """As `search`, of only the (F, S) columns that the nodes have `tried`, and unfollowed."""
        table, samples = self.table, layer.samples
        node, column = np.arange(len(layer))[None].repeat(len(tried), axis=0).ravel(), tried.ravel()
        if tries_binary(layer, table, self._shortcuts):
            for block in blocks(tried, len(layer) // 4 + samples.count // 64):
                yield tried_cuts(table, layer, terms, block)
            others = (~gather(table.is_binary, column)).nonzero()[0]
            node, column = gather(node, others), gather(column, others)
        for segments in read_segments(table, samples, node, column):
            n_bins = int(np.add.reduce(gather(table.n_codes, segments.column)))
            if self._shortcuts and is_worth_counting(n_bins, len(segments.codes), layer):
                yield counted_cells(table, layer, terms, segments)
            elif len((entries := segments.in_order(table, samples)).keys):
                yield SortedCells(table, layer, terms, entries)

    def _of_roots(self, roots: Layer) -> _Held:
        table, forms = self.table, forms_at(roots, self.table, self._shortcuts)
        gappy = forms.dense[table.gap_code[forms.dense] >= 0]
        if take_order(roots, table):
            entries = entries_of_roots(table, roots, forms.sorted)
            dense = dense_of_roots(table, roots, forms.dense)
        else:
            entries = self._sorted_afresh(forms.sorted, roots)
            dense = dense_afresh(table, roots, forms.dense)
        return _Held(
            [BinaryColumns.of(table, block) for block in forms.binary],
            [CountedColumns.of(table, block) for block in forms.counted],
            [*dense],
            [*dense_of_roots(table, roots, gappy, gaps_first=True)],
            forms.sorted,
            [*merged(entries)],
        )

    def _of_children(self, parents: Layer, layer: Layer) -> _Held:
        binary, was_counted, dense, gaps_first, columns, entries = self._held
        if layer.samples.shares is not None or layer.branch[-1] >= _MOST_BRANCHES_FOLLOWED:
            entries.clear()
            entries = [*self._sorted_afresh(columns, layer)]
        elif entries or dense:
            moves = Moves(parents, layer, self._n_ids, self.table)
            entries = [*map(moves.of_entries, merged(drained(entries)))]
            dense = [*map(moves.of_dense, merged(drained(dense)))]
            gaps_first = [*map(moves.of_dense, merged(drained(gaps_first)))]
        counted = []
        for each in was_counted:
            n_bins = int(self.table.n_codes[each.columns].sum()) * len(layer)
            if is_worth_counting(n_bins, len(each.columns) * len(layer.samples.rows), layer):
                counted.append(each)
            elif turn_dense(each.columns, layer, self.table, self._shortcuts):
                dense += dense_afresh(self.table, layer, each.columns)
            else:
                entries += self._sorted_afresh(each.columns, layer)
                columns = np.append(columns, each.columns)
        return _Held(binary, counted, dense, gaps_first, columns, entries)

    def _sorted_afresh(self, columns: Ints, layer: Layer) -> Iterator[Entries]:
        node = np.tile(np.arange(len(layer)), len(columns))
        for segments in read_segments(self.table, layer.samples, node, columns.repeat(len(layer))):
            yield segments.in_order(self.table, layer.samples)
