"""Putting entries in order within their nodes, and keeping them so as the nodes are split."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

import numpy as np

from namulab.base.arrays import Ints, filled, gather
from namulab.base.runs import Runs
from namulab.nodes.samples import Layer
from namulab.search.cells import Entries
from namulab.search.dense import DenseEntries
from namulab.search.sorting import sorted_within
from namulab.search.table import BLOCK, SortedTable, blocks

Block = TypeVar("Block", Entries, DenseEntries)

# Dense columns share work, so even long ones go together.
_FEWEST_DENSE = 2


def entries_of_roots(table: SortedTable, roots: Layer, columns: Ints) -> Iterator[Entries]:
    """Each root takes its own rows from the table's order. It has no row twice."""
    if not len(columns):
        return
    places = _places_by_row(table, roots)
    nodes = np.arange(len(roots), dtype=np.int64)[:, None] << table.node_shift
    for keys, rows in table.entries(columns):
        if places is None:
            yield Entries(keys, rows)
            continue
        for some in blocks(np.arange(len(roots)), len(rows)):
            found = gather(places[some[0] : some[-1] + 1], rows, 1).ravel()
            kept = (found >= 0).nonzero()[0]
            yield Entries(gather(keys + nodes[some], kept), gather(found, kept))


def dense_of_roots(
    table: SortedTable, roots: Layer, columns: Ints, gaps_first: bool = False
) -> Iterator[DenseEntries]:
    """As `entries_of_roots`."""
    if not len(columns):
        return
    places, n_rows = _places_by_row(table, roots), len(table.X)
    # Blocks are joined later on, so either all of the table's have codes or none.
    all_differ = (table.n_codes == n_rows).all() and not table.has_gaps
    for block in blocks(columns, len(roots.samples.rows) // 2, _FEWEST_DENSE):
        order = table.orders(block)
        codes = None if all_differ else table.rising_codes(block, keeps=places is not None)
        if gaps_first and codes is not None:
            n_gaps = (codes == table.gap_code[block, None]).sum(axis=1)
            order, codes = (np.array([*map(np.roll, each, n_gaps)]) for each in (order, codes))
        if places is not None:
            found = gather(places, order, 1).swapaxes(0, 1).ravel()
            kept, shape = (found >= 0).nonzero()[0], (len(block), -1)
            order = gather(found, kept).reshape(shape).astype(np.intp, copy=False)
            if codes is not None:
                by_root = np.broadcast_to(codes[:, None], (len(block), *places.shape))
                codes = gather(by_root.ravel(), kept).reshape(shape)
        yield DenseEntries(block, order, codes)


def dense_afresh(table: SortedTable, layer: Layer, columns: Ints) -> Iterator[DenseEntries]:
    if not len(columns):
        return
    samples = layer.samples
    starts, place_bits = samples.spread(samples.starts), int(samples.sizes.max()).bit_length()
    for block in blocks(columns, samples.count // 2, _FEWEST_DENSE):
        codes, within = sorted_within(
            Runs(np.tile(samples.sizes, len(block))),
            gather(table.codes[block], samples.rows, 1).ravel(),
            np.tile(np.arange(samples.count) - starts, len(block)),
            int(table.n_codes[block].max()).bit_length(),
            place_bits,
        )
        places = np.add(within.reshape(len(block), -1), starts, dtype=np.intp)
        yield DenseEntries(block, places, codes.astype(table.codes.dtype).reshape(places.shape))


def _places_by_row(table: SortedTable, roots: Layer) -> Ints | None:
    """(roots, n): each row's place among the samples, or −1. None if that is just the row."""
    samples, n_rows = roots.samples, len(table.X)
    if (
        len(roots) == 1
        and len(samples.rows) == n_rows
        and (samples.rows[1:] > samples.rows[:-1]).all()
    ):
        return None
    places = filled(len(roots) * n_rows, -1, np.int32)
    places[samples.node_of * n_rows + samples.rows] = np.arange(len(samples.rows))
    return places.reshape(len(roots), n_rows)


class Moves:
    """Where the samples of one layer stand in the next.

    Entries follow by a stable partition: those of the first children, then those of the second.
    """

    def __init__(self, previous: Layer, layer: Layer, n_ids: int, table: SortedTable) -> None:
        samples, count = layer.samples, len(layer.samples.ids)
        # Past the end, for a sample that has stopped. Narrow numbers stay in the cache.
        by_id = filled(n_ids, count, np.intp if count < BLOCK else np.int32)
        by_id[samples.ids] = np.arange(count)
        self._places = gather(by_id, previous.samples.ids)
        firsts = layer.branch.searchsorted(np.arange(1, layer.branch[-1] + 1))
        self._ends = [*samples.starts[firsts].tolist(), count]
        self._node_keys = samples.spread(np.arange(len(layer), dtype=np.int64) << table.node_shift)
        self._within_node = 2**table.node_shift - 1

    def of_entries(self, entries: Entries) -> Entries:
        places = gather(self._places, entries.places)
        order = np.concatenate(self._parts(places))
        keys = gather(entries.keys, order)
        places = gather(places, order).astype(np.intp, copy=False)
        keys &= self._within_node
        keys += gather(self._node_keys, places)
        return Entries(keys, places)

    def of_dense(self, entries: DenseEntries) -> DenseEntries:
        places, count = gather(self._places, entries.places), len(entries.columns)
        order = np.concatenate([part.reshape(count, -1) for part in self._parts(places.ravel())], 1)
        codes = None if entries.codes is None else gather(entries.codes, order)
        places = gather(places, order).astype(np.intp, copy=False)
        return DenseEntries(entries.columns, places, codes)

    def _parts(self, places: Ints) -> list[Ints]:
        before = places < self._ends[0]
        parts: list[Ints] = [before.nonzero()[0]]
        for end in self._ends[1:]:
            within = places < end
            parts.append((within > before).nonzero()[0])
            before = within
        return parts


def drained(parts: list[Block]) -> Iterator[Block]:
    """Each block in turn, let go as it is taken so that two copies are never held."""
    while parts:
        yield parts.pop()


def merged(parts: Iterable[Block]) -> Iterator[Block]:
    """The same entries, with small blocks joined."""
    waiting: list[Block] = []
    size = 0
    for part in parts:
        if waiting and size + part.places.size > BLOCK * (1 + part.places.ndim) * 0.75:
            yield _joined(waiting)
            waiting, size = [], 0
        waiting.append(part)
        size += part.places.size
    if waiting:
        yield _joined(waiting)


def _joined(parts: list[Block]) -> Block:
    if len(parts) == 1:
        return parts[0]
    joined = (
        None if each[0] is None else np.concatenate(each) for each in zip(*parts, strict=True)
    )
    return type(parts[0])(*joined)  # type: ignore[arg-type]
