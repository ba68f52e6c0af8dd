"""A block of candidate cuts, and their scores."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from typing import NamedTuple

import numpy as np

from namulab.base.arrays import Floats, Ints, Mask, Numbers
from namulab.layers.quick import as_bits, greatest
from namulab.layers.sums import Sums

BLOCK_CELLS = 2**16
"""About how many cuts to score in one call: enough to hide its overhead, few enough to cache."""

BARRED = -1e300


class Layout(ABC):
    """What the cells of a block of scores stand for.

    A block covers B × S slots. Either `columns` is (B, 1) and `nodes` is None, for all of the
    layer's, or they are (1, S) and (S,). Scores have the shape (sides for gaps, cuts, B, S)
    unless a subclass packs them otherwise. Within a slot, cells stand in tie order.
    """

    columns: Ints
    nodes: Ints | None = None
    lists_levels = False

    def by_slot(self, by_node: Numbers) -> Numbers:
        """The values of this block's nodes, from those of the layer's: (S,)."""
        return by_node if self.nodes is None else by_node[self.nodes]

    def by_cut(self, by_node: Numbers) -> Numbers:
        return self.spread(self.by_slot(by_node))

    def spread(self, by_slot: Numbers) -> Numbers:
        """(..., S) values, in a shape that broadcasts against the scores."""
        return by_slot

    def best(self, scores: Floats) -> Floats:
        """The greatest score in each slot: (B, S)."""
        best: Floats = greatest(scores, (0, 1))[0, 0]
        return best

    def slot(self, last_axis: Ints) -> Ints:
        """Which of the S slots each place along the scores' last axis belongs to."""
        return last_axis

    @abstractmethod
    def bounds(self, cut: Ints, column: Ints, last_axis: Ints) -> tuple[Floats, Floats]:
        """The values on either side of some cuts; the upper one is infinite for "is missing"."""

    def levels(self, cut: Ints, last_axis: Ints) -> tuple[Ints, Ints, Mask] | None:
        """For sets of levels: entries of (which of the given cuts, level, goes left)."""
        return None


class Cuts(NamedTuple):
    """`left` sums the rows left of each cut, gaps aside, `gaps` those and `node` all.

    `is_cut` masks out the cells that are no candidates, such as those between equal values: one
    mask for gaps on the right, one for gaps on the left. Where there are many classes, `by_row`
    gives `left` in a quicker form, with or without the gaps.
    """

    layout: Layout
    left: Sums
    node: Sums
    gaps: Sums | None
    is_cut: tuple[Mask, Mask] | None
    by_row: Callable[[Sums | None], Sums] | None = None

    def without_and_with_gaps(self, gaps: Sums) -> tuple[Sums, Sums]:
        """`left` and `left.plus(gaps)`, in the form that is quickest to score."""
        if self.by_row is None:
            left = self.left.kept()
            return left, left.plus(gaps)
        return self.by_row(None), self.by_row(gaps)

    def table(self, by_side: Iterable[tuple[Floats, Mask]]) -> Floats:
        """From (scores, barred) for each side for gaps: four axes, `BARRED` where not allowed."""
        sides = []
        for side, (scores, barred) in enumerate(by_side):
            if self.is_cut is not None:
                barred = barred | ~self.is_cut[side]
            # Arithmetic has no branches to mispredict, so it beats assigning through a mask.
            scores += as_bits(barred) * BARRED
            sides.append(scores.reshape(1, -1, *scores.shape[-2:]))
        return sides[0] if len(sides) == 1 else np.concatenate(sides)
