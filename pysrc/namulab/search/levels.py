"""Cutting a categorical column into two sets of levels.

With two classes or a numeric target, some prefix of the levels ordered by mean is the best set
(Breiman and others, 1984). With more classes there is no such order, so every partition is
tried, up to `MOST_LEVELS_TRIED_IN_FULL` levels; above that the "majority-class ordering"
heuristic tries the prefixes of the levels ordered by their share of the node's heaviest class.
"""

from collections.abc import Iterator

import numpy as np

from namulab.base.arrays import Floats, Ints, Mask, Numbers, gather
from namulab.base.runs import Runs
from namulab.base.ties import first_greatest
from namulab.nodes.criteria.criterion import UNIT, Terms
from namulab.nodes.samples import Layer
from namulab.search.cells import Cells, ReorderedCells, by_cell
from namulab.search.cuts import Cuts, Layout
from namulab.search.table import blocks

MOST_LEVELS_TRIED_IN_FULL = 12
# Means that agree to this many bits are tied, and keep the order of the levels' names.
_MEAN_BITS = 33


def ordered_by_mean(cells: Cells, segments: Mask, gap_is_a_level: bool) -> Cells:
    """The cells, with those of the marked segments in order of their mean."""
    if not len(segment := segments.nonzero()[0]):
        return cells
    runs = Runs(cells.sizes[segment])
    levels, node = runs.ranges(cells.edges[segment]), runs.spread(cells.node[segment])
    weights = gather(by_cell(cells.weight), levels)
    keys = mean_order(_totals(cells, levels, node), weights, cells.layer, cells.terms, node)
    if cells.table.has_gaps and not gap_is_a_level:
        keys[runs.ends[cells.has_gap[segment]] - 1] = 2**_MEAN_BITS
    keys += runs.spread(segment.astype(np.int64) << _MEAN_BITS + 2)
    order = np.arange(len(cells.keys))
    order[levels] = gather(levels, keys.argsort(kind="stable"))
    return ReorderedCells(cells, order)


def mean_order(totals: Floats, weights: Numbers, layer: Layer, terms: Terms, node: Ints) -> Ints:
    """Whole numbers that rise as the means of some levels of these nodes do."""
    mean = totals / weights
    if layer.outcome.shape[1] == 1:
        mean *= gather(terms.weight / UNIT, node)
    mean /= 1 + np.abs(mean)  # The same order, within ±1.
    mean *= 2.0**_MEAN_BITS
    return np.rint(mean).astype(np.int64)


def _totals(cells: Cells, levels: Ints, node: Ints) -> Floats:
    """In each of these cells, the sum that its mean is taken of."""
    if cells.terms.labels is None:
        return gather(by_cell(cells.values), levels)
    totals, heaviest = np.zeros(len(levels)), first_greatest(cells.layer.outcome)[node]
    for classes, running in cells.by_class():
        place = heaviest - (classes.start or 0)
        mine = ((place >= 0) & (place < len(running))).nonzero()[0]
        totals[mine] = by_cell(running)[place[mine], levels[mine]]
    return totals


def partitions(cells: Cells, segments: Ints, gaps_left: bool, aside: bool) -> Iterator[Cuts]:
    """Every partition of each segment's levels."""
    n_levels = cells.sizes[segments] - cells.has_gap[segments]
    n_classes = len(cells.terms.totals)
    # Segments of a like size share a block, so that few of its cuts are padding.
    widths = np.maximum(n_levels + n_levels % 2, 4)
    for width in np.bincount(widths).nonzero()[0].tolist():
        # Segments lie along the last axis, so a block wants as many as its sums allow.
        for some in blocks(segments[widths == width], 2**width * max(n_classes, 10) // 40):
            yield Partitions(*cells.narrowed(some), width, gaps_left, aside)


class Partitions(Cuts):
    """Partition p sends left the first level and those that the bits of p mark. That is its side.

    The cuts are partition 0 of every segment, then partition 1, and so on. A segment with fewer
    than `width` levels has each cut again, later, where it loses the tie.
    """

    def __init__(
        self, cells: Cells, segments: Ints, width: int, gaps_left: bool, aside: bool
    ) -> None:
        self.cells, self.layer, self.terms, self.aside = cells, cells.layer, cells.terms, aside
        self.segments, self.node, self.end = (
            segments,
            cells.node[segments],
            cells.edges[segments + 1],
        )
        self.stop, self.start = self.end - cells.has_gap[segments], None
        self.gaps_left, self._count = gaps_left, 2 ** (width - 1)
        self._bounds = np.minimum(cells.edges[segments] + np.arange(width + 1)[:, None], self.stop)
        self._weigh()

    def spread(self, by_segment: Numbers) -> Numbers:
        return (
            by_segment[..., None, :]
            .repeat(self._count, axis=-2)
            .reshape(*by_segment.shape[:-1], -1)
        )

    def side(self, running: Ints) -> Numbers:
        ends = gather(running, self._bounds, -1)
        levels = (ends[..., 1:, :] - ends[..., :-1, :]).astype(np.float64)
        sums = np.empty((*running.shape[:-1], self._count, len(self.node)))
        sums[..., 0, :] = levels[..., 0, :]
        if self.gaps_left:
            sums[..., 0, :] += gather(running, self.end, -1) - gather(running, self.stop, -1)
        for bit in range(levels.shape[-2] - 1):  # Each level doubles the sets.
            np.add(
                sums[..., : 2**bit, :],
                levels[..., bit + 1, None, :],
                out=sums[..., 2**bit : 2 << bit, :],
            )
        return sums.reshape(*running.shape[:-1], -1)

    def has_many_classes(self) -> bool:
        return False

    def raise_best(self, best: Floats, scores: Floats) -> None:
        np.maximum.at(best, self.node, np.maximum.reduce(scores.reshape(self._count, -1)))

    def keys_around(self, cuts: Ints) -> tuple[Ints, Ints]:
        keys = gather(self.cells.keys, gather(self._bounds[0], cuts % len(self.node)))
        return keys, keys

    def layout(self) -> Layout:
        return _PartitionLayout(self)


class _PartitionLayout(Layout):
    def __init__(self, cuts: Partitions) -> None:
        super().__init__(cuts)
        self._gaps_left = cuts.gaps_left

    def segment(self, cuts: Ints) -> Ints:
        return cuts % len(self.first)

    def goes_right(self, cuts: Ints, segment: Ints, cell: Ints) -> Mask:
        is_left = (2 * (cuts // len(self.first)) + 1) >> (cell - self.first[segment]) & 1
        return np.where(cell < self.stop[segment], is_left == 0, not self._gaps_left)
