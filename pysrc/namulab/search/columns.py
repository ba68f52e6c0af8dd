"""A table's columns on the nodes of a growing layer."""

from collections.abc import Iterable, Iterator
from copy import copy

import numpy as np

from namulab.base.arrays import Ints, gather
from namulab.nodes.criteria.criterion import Terms
from namulab.nodes.samples import Layer
from namulab.search.cells import Cells, CountedCells, Entries, SortedCells, segment_keys
from namulab.search.sorting import sorted_by_key
from namulab.search.table import BLOCK, SortedTable, blocks

# Counting costs a bin for every code and class in every node, however few samples the node has.
# So a column is counted if the roots have many samples to a bin, until a layer has few.
FEWEST_SAMPLES_A_BIN_AT_ROOT = 16.0
FEWEST_SAMPLES_A_BIN = 1.0
# In a smaller table each call costs more than its work, so all the columns go in one sorted block.
FEWEST_ENTRIES_COUNTED = BLOCK
_MOST_BRANCHES_FOLLOWED = 3


class Columns:
    """The entries of the sorted columns, in order within every node, and the counted columns.

    Call `follow` with each layer. A child's entries are its parent's, in the same order, so they
    are only regrouped and never sorted again. With `counts` off, every column is sorted.
    """

    def __init__(self, table: SortedTable, counts: bool = True) -> None:
        self.table, self._counts = table, counts
        self._entries: Iterable[Entries] = ()
        self._counted = self._sorted = np.zeros(0, np.intp)
        self._layer: Layer | None = None
        self._n_ids = 0

    def follow(self, layer: Layer) -> None:
        """Move on to `layer`: some roots, or the children of some of the last layer's nodes."""
        samples, previous = layer.samples, self._layer
        self._layer = layer
        if previous is None or not layer.depth:
            self._choose_counted(layer)
            self._n_ids = int(samples.ids[-1]) + 1
            self._entries = list(_merged(self._of_roots(layer)))
            return
        if samples.shares is None and layer.branch[-1] < _MOST_BRANCHES_FOLLOWED:
            entries = list(self._moved(_merged(_drained(self._entries)), previous, layer))
        else:
            self._entries = ()
            entries = list(self._sorted_afresh(self._sorted, layer))
        if len(self._counted) and not self._is_worth_counting(self._counted[:, None], layer):
            entries += self._sorted_afresh(self._counted, layer)
            self._sorted, self._counted = np.append(self._sorted, self._counted), self._counted[:0]
        self._entries = entries

    def within(self, part: Layer) -> "Columns":
        """For one search: the columns on some of the samples of the layer that they are on."""
        assert self._layer is not None
        narrow = copy(self)
        narrow._entries = self._moved(self._entries, self._layer, part, regrouped=False)
        return narrow

    def cells(self, layer: Layer, terms: Terms, tried: Ints | None = None) -> Iterator[Cells]:
        """Every cell of the layer, a block at a time.

        `tried`, (F, S), names the only columns to look at in each node, and needs no `follow`.
        """
        table, rows = self.table, layer.samples.rows
        if tried is None:
            for entries in self._entries:
                if len(entries.keys):
                    yield SortedCells(table, layer, terms, entries)
            for block in blocks(self._counted, len(rows) // 2):
                columns, codes = self._codes(block, layer)
                yield CountedCells(table, layer, terms, columns, codes)
            return
        for columns in blocks(tried, len(rows)):
            cells = (columns * len(table.X)).repeat(layer.samples.sizes, axis=1)
            cells += rows
            codes = gather(table.codes, cells)
            if self._counts and self._is_worth_counting(columns, layer):
                yield CountedCells(table, layer, terms, columns, codes)
            elif len((entries := self._in_order(columns, codes, layer)).keys):
                yield SortedCells(table, layer, terms, entries)

    def _choose_counted(self, roots: Layer) -> None:
        table, n_samples = self.table, len(roots.samples.rows)
        can_cut = table.n_codes - table.first_code > 1
        bins = table.n_codes * float(roots.outcome.size)
        # A sorted column costs about twice as much an entry, but has none for its least value.
        is_counted = can_cut & (bins * FEWEST_SAMPLES_A_BIN_AT_ROOT <= n_samples) & self._counts
        is_counted &= table.n_entries > 0.4 * len(table.X)
        is_counted &= np.count_nonzero(is_counted) * n_samples >= FEWEST_ENTRIES_COUNTED
        self._counted, self._sorted = is_counted.nonzero()[0], (can_cut > is_counted).nonzero()[0]

    def _is_worth_counting(self, columns: Ints, layer: Layer) -> bool:
        n_bins = self.table.n_codes[columns].sum() / columns.size * layer.outcome.size
        return bool(n_bins * FEWEST_SAMPLES_A_BIN <= len(layer.samples.rows))

    def _of_roots(self, roots: Layer) -> Iterator[Entries]:
        """Each root takes its own rows from the table's order. It has no row twice."""
        table, samples = self.table, roots.samples
        if len(roots) == 1 and len(samples.rows) == len(table.X):
            yield from map(Entries._make, table.entries(self._sorted))
            return
        places = np.full((len(roots), len(table.X)), -1)
        places[samples.node_of, samples.rows] = np.arange(len(samples.rows))
        nodes = np.arange(len(roots), dtype=np.int64)[:, None] << table.node_shift
        for keys, rows in table.entries(self._sorted):
            for some in blocks(np.arange(len(roots)), len(rows)):
                found = gather(places[some[0] : some[-1] + 1], rows, 1).ravel()
                kept = (found >= 0).nonzero()[0]
                yield Entries(gather(keys + nodes[some], kept), gather(found, kept))

    def _moved(
        self, entries: Iterable[Entries], previous: Layer, layer: Layer, regrouped: bool = True
    ) -> Iterator[Entries]:
        """A stable partition: the entries of the first children, then those of the second."""
        samples, shift = layer.samples, self.table.node_shift
        count = len(samples.ids)
        moves = np.full(self._n_ids, count)  # Past the end, for a sample that has stopped.
        moves[samples.ids] = np.arange(count)
        moves = gather(moves, previous.samples.ids)
        n_branches = int(layer.branch[-1]) + 1 if regrouped else 1
        firsts = layer.branch.searchsorted(np.arange(1, n_branches))
        ends = [*samples.starts[firsts].tolist(), count]
        nodes = samples.node_of.astype(np.int64, copy=False) << shift
        for keys, places in entries:
            places = gather(moves, places)
            before = places < ends[0]
            parts = [before.nonzero()[0]]
            for end in ends[1:]:
                within = places < end
                parts.append((within > before).nonzero()[0])
                before = within
            order = np.concatenate(parts)
            keys, places = gather(keys, order), gather(places, order)
            keys &= 2**shift - 1
            keys += gather(nodes, places)
            yield Entries(keys, places)

    def _sorted_afresh(self, columns: Ints, layer: Layer) -> Iterator[Entries]:
        for block in blocks(columns, len(layer.samples.rows)):
            yield self._in_order(*self._codes(block, layer), layer)

    def _codes(self, block: Ints, layer: Layer) -> tuple[Ints, Ints]:
        """The same columns in every node, (F, S), and the samples' codes in them, (F, m)."""
        is_range = block[-1] - block[0] == len(block) - 1 and (
            len(block) < 3 or block[0] < block[1]
        )
        codes = self.table.codes[slice(block[0], block[-1] + 1) if is_range else block]
        return block[:, None].repeat(len(layer), axis=1), gather(codes, layer.samples.rows, 1)

    def _in_order(self, columns: Ints, codes: Ints, layer: Layer) -> Entries:
        table, samples = self.table, layer.samples
        # Number the segments closely, since narrow keys sort sooner.
        code_bits = int(table.n_codes[columns].max() - 1).bit_length()
        segments = np.arange(columns.size).reshape(columns.shape).repeat(samples.sizes, axis=1)
        kept = np.not_equal(codes.ravel(), 0).nonzero()[0]
        segments = gather(segments, kept)
        keys = (segments.astype(np.int64, copy=False) << code_bits) + gather(codes, kept)
        # Sorting leaves each segment where it is, so a place need only be counted within its node.
        starts = gather(np.tile(samples.starts, len(columns)), segments)
        within = gather(np.tile(np.arange(codes.shape[1]), len(columns)), kept) - starts
        key_bits = code_bits + (columns.size - 1).bit_length()
        keys, within = sorted_by_key(
            keys, within, key_bits, int(samples.sizes.max() - 1).bit_length()
        )
        keys &= 2**code_bits - 1
        keys += gather(segment_keys(table, columns), segments)
        return Entries(keys, within + starts)


def _drained(entries: Iterable[Entries]) -> Iterator[Entries]:
    """Each block in turn, let go as it is taken so that two copies are never held."""
    assert isinstance(entries, list)
    while entries:
        yield entries.pop()


def _merged(entries: Iterable[Entries]) -> Iterator[Entries]:
    """The same entries, with small blocks joined."""
    waiting: list[Entries] = []
    size = 0
    for block in entries:
        if waiting and size + len(block.keys) > 1.5 * BLOCK:
            yield _joined(waiting)
            waiting, size = [], 0
        waiting.append(block)
        size += len(block.keys)
    if waiting:
        yield _joined(waiting)


def _joined(parts: list[Entries]) -> Entries:
    return parts[0] if len(parts) == 1 else Entries(*map(np.concatenate, zip(*parts, strict=True)))
