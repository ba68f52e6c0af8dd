"""Numeric columns with many values: sorted once, then kept in order within every node."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import numpy as np

from namulab.base.arrays import Floats, Ints, Mask, Numbers
from namulab.layers.counted_columns import CountedColumns
from namulab.layers.crossings import Crossings, crossings_if_quicker
from namulab.layers.cuts import BLOCK_CELLS, Cuts, Layout
from namulab.layers.groups import Groups
from namulab.layers.layer import Layer
from namulab.layers.mixtures import RowByRow
from namulab.layers.quick import gather, greatest, greatest_in_runs, sorting_order
from namulab.layers.sums import Sums, Tally

_GAP_RANK = np.iinfo(np.int32).max
# Without weights or gaps, columns share their sides' sizes, so even long ones go together.
_FEWEST_IN_BLOCK = 5
# Each class kept between blocks costs 8 bytes a row.
_MOST_CLASSES_KEPT = 16


@dataclass
class _Positions(Layout):
    """Scores are (sides for gaps, 1, B, m): a cut after each position of each column's order."""

    columns: Ints
    X: Floats
    order: Ints
    groups: Groups

    def spread(self, by_slot: Numbers) -> Numbers:
        return self.groups.spread(by_slot)

    def best(self, scores: Floats) -> Floats:
        best: Floats = greatest_in_runs(greatest(scores, (0, 1)), self.groups.starts)[0, 0]
        return best

    def slot(self, last_axis: Ints) -> Ints:
        return gather(self.groups.node_of, last_axis)

    def bounds(self, cut: Ints, column: Ints, last_axis: Ints) -> tuple[Floats, Floats]:
        rows = self.order[column, np.stack([last_axis, last_axis + 1])]
        below, above = self.X[rows, self.columns[column, 0]]
        return below, np.fmin(above, np.inf)


class SortedColumns(NamedTuple):
    """`order` is (D, m): for each column, the open nodes' rows, node after node, by value.

    Gaps come last in a node. `ranks` numbers the distinct values alongside, unless all differ.
    """

    X: Floats
    columns: Ints
    order: Ints
    ranks: Ints | None
    has_gaps: Mask

    @staticmethod
    def of(X: Floats, columns: Ints) -> "SortedColumns":
        order = np.empty((len(columns), len(X)), np.int32)
        ranks = np.zeros_like(order)
        for block in _blocks(order):
            # Gaps sort last as infinity, which no real value is.
            values = np.fmin(X.T[columns[block]], np.inf, order="C")
            order[block] = sorting_order(values)
            values = gather(values, order[block] + np.arange(0, values.size, len(X))[:, None])
            np.cumsum(values[:, 1:] != values[:, :-1], axis=1, out=ranks[block, 1:])
            ranks[block][values == np.inf] = _GAP_RANK
        all_differ = (ranks[:, -1] == len(X) - 1).all()
        has_gaps = ranks[:, -1] == _GAP_RANK
        return SortedColumns(X, columns, order, None if all_differ else ranks, has_gaps)

    @staticmethod
    def of_codes(X: Floats, counted: CountedColumns, groups: Groups) -> "SortedColumns":
        """Columns that have been counted so far, on the nodes of `groups`."""
        order = np.empty((len(counted.columns), len(groups.rows)), np.int32)
        ranks = np.empty_like(order)
        # NumPy sorts 16-bit numbers by radix, in two passes.
        node_of = groups.node_of.astype(np.min_scalar_type(len(groups)))
        for block in _blocks(order):
            codes = gather(counted.codes[block], groups.rows, axis=1)
            by_code = codes.argsort(axis=1, kind="stable")
            starts = np.arange(0, codes.size, codes.shape[1])[:, None]
            places = gather(by_code, gather(node_of, by_code).argsort(kind="stable") + starts)
            order[block], ranks[block] = gather(groups.rows, places), gather(codes, places + starts)
        if counted.has_gaps:
            ranks[ranks == len(counted.values) - 1] = _GAP_RANK
        return SortedColumns(X, counted.columns, order, ranks, ranks.max(axis=1) == _GAP_RANK)

    def regrouped(self, destination: Ints, sizes: list[int]) -> "SortedColumns":
        """A stable partition: the `sizes[k]` rows whose `destination` is k come k-th."""
        order = np.empty((len(self.columns), sum(sizes)), np.int32)
        ranks = None if self.ranks is None else np.empty_like(order)
        for block in _blocks(self.order):
            destinations = gather(destination, self.order[block].ravel())
            start = 0
            for part, size in enumerate(sizes):
                chosen = (destinations == part).nonzero()[0].reshape(len(order[block]), size)
                order[block, start : start + size] = gather(self.order[block], chosen)
                if ranks is not None and self.ranks is not None:
                    ranks[block, start : start + size] = gather(self.ranks[block], chosen)
                start += size
        return self._replace(order=order, ranks=ranks)

    def cuts(self, layer: Layer) -> Iterator[Cuts]:
        groups, terms = layer.groups, layer.terms
        left_rows = np.arange(1.0, len(groups.rows) + 1) - groups.spread(groups.starts)
        alike = terms.weights is None and not self.has_gaps.any()
        crossings = crossings_if_quicker(layer)
        node = layer.sums.map(groups.spread)
        if terms.n_classes <= _MOST_CLASSES_KEPT and not crossings:
            node = node.kept()
        for block in _blocks(self.order, _FEWEST_IN_BLOCK if alike else 1):
            order = self.order[block]
            is_cut, gap_sums = None, None
            if self.ranks is not None:
                ranks = self.ranks[block]
                rises = np.zeros(ranks.shape, bool)
                np.less(ranks[:, :-1], ranks[:, 1:], out=rises[:, :-1])
                is_cut = rises, rises
                if self.has_gaps[block].any():
                    gap_sums = _gap_sums(order, ranks == _GAP_RANK, layer).map(groups.spread)
            by_row = partial(_row_by_row, order, left_rows, crossings) if crossings else None
            left = by_row(None) if by_row and not gap_sums else _left_sums(order, left_rows, layer)
            layout = _Positions(self.columns[block, None], self.X, order, groups)
            yield Cuts(layout, left, node, gap_sums, is_cut, by_row)


def _left_sums(order: Ints, left_rows: Floats, layer: Layer) -> Sums:
    """What lies up to each position of its node. Each statistic is summed when it is asked for."""
    running, totals = layer.groups.running, layer.sums
    weights, stats = layer.terms.of(order)
    weight = left_rows if weights is None else running(weights, totals.weight).astype(float)
    return Sums(left_rows, weight, map(running, stats, totals.stats))


def _row_by_row(order: Ints, left_rows: Floats, crossings: Crossings, gaps: Sums | None) -> Sums:
    left = _left_sums(order, left_rows, crossings.layer)
    left, ahead = (left, None) if gaps is None else (left.plus(gaps), gaps.rows)
    return left._replace(stats=RowByRow(left.stats, order, crossings, ahead))


def _blocks(order: Ints, fewest: int = 1) -> list[slice]:
    count, length = order.shape
    step = max(fewest, BLOCK_CELLS // length)
    return [slice(start, start + step) for start in range(0, count, step)]


def _gap_sums(order: Ints, is_gap: Mask, layer: Layer) -> Sums:
    shape = len(order), len(layer.groups)
    slots = layer.groups.node_of + np.arange(shape[0])[:, None] * shape[1]
    found = np.flatnonzero(is_gap)
    tally = Tally(layer.terms, gather(order, found), 0, 1)
    sums = tally.by(gather(slots, found)[None], shape[0] * shape[1])
    return sums.map(lambda by_slot: by_slot.reshape(shape))
