"""Keeping hold of the few cuts that matter, and turning them into questions."""

from typing import NamedTuple

import numpy as np

from namulab.base.arrays import Floats, Ints, Mask, placed
from namulab.base.thresholds import midpoints
from namulab.layers.columns import Columns
from namulab.layers.cuts import BARRED, Cuts, Layout
from namulab.layers.quick import gather, greatest
from namulab.nodes.questions import Questions

Block = tuple[Layout, tuple[int, ...]]
"""A layout with the shape of its scores."""

_NONE: Ints = np.zeros(0, np.intp)


class Found(NamedTuple):
    """Some cuts, each named by a block and a cell of its flattened scores. Arrays are (F,)."""

    blocks: list[Block]
    block: Ints
    cell: Ints
    node: Ints
    column: Ints
    score: Floats

    def take(self, chosen: Ints | Mask) -> "Found":
        places = chosen.nonzero()[0] if chosen.dtype == bool else chosen.astype(np.intp)
        arrays = self.block, self.cell, self.node, self.column, self.score
        return Found(self.blocks, *(gather(array, places) for array in arrays))

    def only(self, nodes: Mask) -> "Found":
        """The cuts of just the marked nodes."""
        return self.take(nodes[self.node])

    def score_by_node(self, count: int) -> Floats:
        """Given at most one cut for each of `count` nodes: its score, or 0."""
        return placed(self.score, self.node, count)

    def first_by(self, key: Ints, rank: Ints) -> "Found":
        """For each distinct key, in rising order, the cut that wins a tie."""
        # A slot's cuts were found in their order, so the least of these numbers wins.
        count, nobody = len(key), np.iinfo(np.int64).max
        precedence = gather(rank.astype(np.int64), self.column) * count + np.arange(count)
        least = np.full(key.max(initial=-1) + 1, nobody)
        np.minimum.at(least, key, precedence)
        return self.take(least[least != nobody] % max(count, 1))

    def describe(self, columns: Columns) -> tuple[Questions, Mask, Floats]:
        """The cuts as questions; whether each sends gaps left; the greatest value going left."""
        below, above = np.empty((2, len(self.cell)))
        gaps_left = np.empty(len(self.cell), bool)
        entries: list[tuple[Ints, Ints, Mask]] = [(_NONE, _NONE, np.zeros(0, bool))]
        for block in np.bincount(self.block).nonzero()[0].tolist():
            layout, shape = self.blocks[block]
            mine = (self.block == block).nonzero()[0]
            gaps_left[mine], cut, column, last_axis = np.unravel_index(self.cell[mine], shape)
            below[mine], above[mine] = layout.bounds(cut, column, last_axis)
            if levels := layout.levels(cut, last_axis):
                entries.append((mine[levels[0]], *levels[1:]))
        above[columns.is_indicator[self.column]] = np.inf
        owner, level, is_left = map(np.concatenate, zip(*entries, strict=True))
        feature = columns.feature[self.column]
        return (
            Questions(feature, midpoints(below, above)[:, None], owner, level, 1 - is_left),
            gaps_left,
            below,
        )


class Contenders:
    """Gathers the few cuts of each block that may yet win, so its scores can be let go."""

    def __init__(self) -> None:
        self._blocks: list[Block] = []
        self._parts: list[tuple[Ints, Ints, Ints, Ints, Floats]] = []

    def add(self, layout: Layout, scores: Floats, floor: Floats) -> None:
        """Keep the allowed cuts that score at least their slot's `floor`."""
        cell = np.flatnonzero(scores >= layout.spread(np.maximum(floor, BARRED / 2)))
        line = cell // scores.shape[3]
        place, slot = line % scores.shape[2], layout.slot(cell - line * scores.shape[3])
        node = slot if layout.nodes is None else layout.nodes[slot]
        column = gather(layout.columns, place if layout.nodes is None else slot)
        block = np.full(len(cell), len(self._blocks))
        self._blocks.append((layout, scores.shape))
        self._parts.append((block, cell, node, column, gather(scores, cell)))

    def found(self) -> Found:
        parts = self._parts or [(_NONE, _NONE, _NONE, _NONE, np.zeros(0))]
        return Found(self._blocks, *map(np.concatenate, zip(*parts, strict=True)))


class Leaders:
    """Each node's best cuts so far: those within its `tolerance`, (S,), of its greatest score."""

    def __init__(self, tolerance: Floats) -> None:
        self._tolerance, self._best = tolerance, np.full(len(tolerance), -np.inf)
        self._contenders = Contenders()

    def consider(self, cuts: Cuts, scores: Floats) -> None:
        layout, best = cuts.layout, self._best
        (best_here,) = layout.best(greatest(scores, (0, 1, 2)))
        if layout.nodes is None:
            np.maximum(best, best_here, out=best)
        else:
            np.maximum.at(best, layout.nodes, best_here)
        self._contenders.add(layout, scores, layout.by_slot(best - self._tolerance))

    def winners(self, rank: Ints) -> Found:
        """One cut for each node that has any, in node order. `rank` orders the columns."""
        found = self._contenders.found()
        tied = found.take(found.score >= gather(self._best - self._tolerance, found.node))
        return tied.first_by(tied.node, rank)
