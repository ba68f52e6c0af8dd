"""Categorical columns: counted by level, then cut into two sets of levels.

With two classes or a numeric target, some prefix of the levels ordered by mean is the best set
(Breiman and others, 1984). With more classes there is no such order, so every partition is
tried, up to `MOST_LEVELS_TRIED_IN_FULL` levels; above that the "majority-class ordering"
heuristic tries the prefixes of the levels ordered by their share of the node's heaviest class.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from namulab.base.arrays import Floats, Ints, Mask, Numbers
from namulab.base.ties import TIE, first_greatest
from namulab.layers.counted_columns import running_down
from namulab.layers.cuts import BLOCK_CELLS, Cuts, Layout
from namulab.layers.layer import Layer
from namulab.layers.quick import gather
from namulab.layers.sums import UNIT, Sums, Tally

MOST_LEVELS_TRIED_IN_FULL = 12


@dataclass
class LevelSets(Layout):
    """`listed` is (L, S): each slot's levels in order, padded with −1.

    Cut c sends the first c + 1 left, or else those marked in row c of `partitions`.
    """

    columns: Ints
    listed: Ints
    partitions: Mask | None
    nodes: Ints | None
    lists_levels = True

    def bounds(self, cut: Ints, column: Ints, last_axis: Ints) -> tuple[Floats, Floats]:
        if self.partitions is None:
            all_left = cut + 1 == (self.listed >= 0).sum(axis=0)[last_axis]
        else:
            all_left = cut + 1 == len(self.partitions)
        return np.full(len(cut), np.nan), np.where(all_left, np.inf, np.nan)

    def levels(self, cut: Ints, last_axis: Ints) -> tuple[Ints, Ints, Mask]:
        place, which = np.nonzero(self.listed[:, last_axis] >= 0)
        return which, self.listed[place, last_axis[which]], self.is_left(cut[which], place)

    def is_left(self, cut: Ints, place: Ints | np.intp) -> Mask:
        """Whether each cut sends left the level at `place` in its slot's list."""
        return cut >= place if self.partitions is None else self.partitions[cut, place]


class _Cells(NamedTuple):
    """The occupied (slot, level) pairs, slot after slot, and one empty cell at the end."""

    level: Ints
    sums: Sums
    order_key: Floats
    first: Ints  # By slot, as are the next two.
    n_levels: Ints
    gap: Ints
    totals: Sums  # By node.


class CategoryColumns(NamedTuple):
    """`codes` is (D, n). Gaps take `gap_code`, which is above every level."""

    columns: Ints
    codes: Ints
    gap_code: int

    @staticmethod
    def of(X: Floats, columns: Ints, most_levels: int) -> "CategoryColumns":
        codes = np.fmin(X.T[columns], most_levels).astype(np.min_scalar_type(most_levels), "C")
        return CategoryColumns(columns, codes, most_levels)

    def cuts(self, layer: Layer, gap_is_a_level: bool) -> Iterator[Cuts]:
        step = max(1, BLOCK_CELLS // len(layer.groups.rows))
        for start in range(0, len(self.columns), step):
            cells = self._count(self.codes[start : start + step], layer)
            # Slots of a like size share a block, so that few of its cells are padding.
            in_full = (cells.n_levels <= MOST_LEVELS_TRIED_IN_FULL) & (layer.terms.n_classes > 2)
            padded = 4 ** np.ceil(np.log2(np.maximum(cells.n_levels, 4)) / 2).astype(np.intp)
            widths = np.where(in_full, cells.n_levels, padded)
            widths[cells.n_levels + (cells.gap >= 0) < 2] = 0
            for width in set(widths.tolist()) - {0}:
                slots = np.flatnonzero(widths == width)
                partitions = _partitions(width) if in_full[slots[0]] else None
                size = max(1, BLOCK_CELLS // (width if partitions is None else len(partitions)))
                for part in np.split(slots, range(size, len(slots), size)):
                    column, nodes = np.divmod(part, len(layer.groups))
                    columns = self.columns[None, start + column]
                    yield _block(cells, part, columns, nodes, partitions, gap_is_a_level)

    def _count(self, codes: Ints, layer: Layer) -> _Cells:
        groups, stride = layer.groups, self.gap_code + 1
        n_slots = len(codes) * len(groups)
        slots = groups.node_of + np.arange(0, n_slots, len(groups), dtype=np.int64)[:, None]
        keys, cell_of = _numbered(
            slots * stride + gather(codes, groups.rows, axis=1), n_slots * stride
        )
        tally = Tally(layer.terms, np.tile(groups.rows, len(codes)), 0, 1)
        sums = tally.by(cell_of.reshape(1, -1), len(keys) + 1).map(np.ravel).kept()
        slot, code = (part.astype(np.intp) for part in np.divmod(keys, stride))
        count = np.bincount(slot, minlength=n_slots)
        last = count.cumsum() - 1
        has_gap = code[last] == self.gap_code
        order_key = _order_key(sums, slot % len(groups), layer)
        gap = np.where(has_gap, last, -1)
        return _Cells(
            np.append(code, -1), sums, order_key, last - count + 1, count - has_gap, gap, layer.sums
        )


def _numbered(keys: Ints, below: int) -> tuple[Ints, Ints]:
    """The distinct keys in order, and each key's place among them."""
    if below > 8 * keys.size:
        found, place = np.unique(keys, return_inverse=True)
        return found, place.reshape(keys.shape)
    occurs = np.zeros(below, bool)
    occurs[keys] = True
    return np.flatnonzero(occurs), (occurs.cumsum(dtype=np.intp) - 1)[keys]


def _order_key(sums: Sums, node: Ints, layer: Layer) -> Floats:
    """Each cell's mean, rounded so that tied levels keep the order of their names."""
    stats = np.array(sums.stats, np.float64)[:, :-1]
    weight = sums.weight[:-1]
    stat = stats[0]
    if len(stats) > 1:
        by_class = np.vstack([weight - stats.sum(axis=0), stats])
        stat = by_class[first_greatest(layer.outcome)[node], np.arange(len(node))]
    scale = 1 if layer.terms.n_classes else layer.sums.weight[node] / UNIT
    key = np.rint(stat / np.maximum(weight, 1) * scale / TIE)
    return np.append(key, np.inf)


def _partitions(n_levels: int) -> Mask:
    """Every set with the first level in it, by counting in binary: (2^(L−1), L)."""
    numbers = 2 * np.arange(2 ** (n_levels - 1)) + 1
    bits: Ints = numbers[:, None] >> np.arange(n_levels)
    return (bits & 1).astype(bool)


def _partition_sums(by_level: Numbers) -> Floats:
    """The sum over each of `_partitions`: (L, S) → (2^(L−1), S). Each level doubles the sets."""
    sums = np.empty((2 ** (len(by_level) - 1), by_level.shape[1]))
    sums[0] = by_level[0]
    for index, level in enumerate(by_level[1:].astype(np.float64)):
        np.add(sums[: 2**index], level, out=sums[2**index : 2 ** (index + 1)])
    return sums


def _block(
    cells: _Cells,
    slots: Ints,
    columns: Ints,
    nodes: Ints,
    partitions: Mask | None,
    gap_is_a_level: bool,
) -> Cuts:
    count, gap = cells.n_levels[slots], cells.gap[slots]
    place = np.arange(count.max())[:, None]
    grid = np.where(place < count, cells.first[slots] + place, -1)
    has_gaps = bool((gap >= 0).any())
    is_cut = None
    if partitions is None:
        keys = cells.order_key[grid]
        grid = np.take_along_axis(grid, keys.argsort(axis=0, kind="stable"), axis=0)
        gap_right = gap_left = grid >= 0
        if has_gaps and gap_is_a_level:
            # As a level, the gap has a place in the order, and goes left only from there on.
            before_gap = (keys <= cells.order_key[gap]).sum(axis=0)
            gap_right = (place < before_gap) | ((before_gap == 0) & (place == count - 1))
            gap_left = gap_left & (place + 1 >= before_gap)
        is_cut = gap_right[:, None], gap_left[:, None]
    layout = LevelSets(columns, cells.level[grid], partitions, nodes)

    def left_of_cuts(by_cell: Numbers) -> Floats:
        return (running_down if partitions is None else _partition_sums)(by_cell[grid])[:, None]

    node = cells.totals.map(lambda by_node: by_node[nodes])
    gap_sums = cells.sums.map(lambda by_cell: by_cell[None, gap]) if has_gaps else None
    return Cuts(layout, cells.sums.map(left_of_cuts), node, gap_sums, is_cut)
