"""Numeric columns with few values: not sorted, just counted by (value, node)."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import numpy as np

from namulab.base.arrays import Floats, Ints, Mask, Numbers
from namulab.layers.coding import Coded
from namulab.layers.cuts import BLOCK_CELLS, Cuts, Layout
from namulab.layers.layer import Layer
from namulab.layers.quick import gather
from namulab.layers.sums import Tally

_MOST_BUNDLE_CODES = 81


@dataclass
class _Values(Layout):
    """A cut after each value. `occupied` is (V, B, S): whether the slot has a row of that value."""

    columns: Ints
    values: Floats
    occupied: Mask

    def bounds(self, cut: Ints, column: Ints, last_axis: Ints) -> tuple[Floats, Floats]:
        later = self.occupied[:, column, last_axis] & (np.arange(len(self.values))[:, None] > cut)
        return self.values[cut, column], self.values[later.argmax(axis=0), column]


class CountedColumns(NamedTuple):
    """`values` is (V, D), padded with infinity; `codes` is (D, n). Gaps take the last code.

    `bundles` joins `width` columns into one code, so that one pass counts them all.
    """

    columns: Ints
    values: Floats
    codes: Ints
    has_gaps: bool
    bundles: Ints
    width: int

    @staticmethod
    def of(coded: Sequence[Coded]) -> "CountedColumns":
        has_gaps = any(np.isinf(column.values[-1]) for column in coded)
        n_values = max(int(np.isfinite(column.values).sum()) for column in coded) + has_gaps
        values = np.full((n_values, len(coded)), np.inf)
        codes = np.array([column.codes for column in coded], np.min_scalar_type(n_values))
        for index, column in enumerate(coded):
            values[: len(column.values), index] = column.values
            if np.isinf(column.values[-1]):
                codes[index][column.codes == len(column.values) - 1] = n_values - 1
        columns = np.array([column.column for column in coded])
        width = min(len(coded), int(math.log(_MOST_BUNDLE_CODES + 0.5, max(n_values, 2))))
        bundles = _bundled(codes, n_values, width) if width > 1 else codes
        return CountedColumns(columns, values, codes, has_gaps, bundles, width)

    def cuts(self, layer: Layer) -> Iterator[Cuts]:
        groups, n_values = layer.groups, len(self.values)
        tally = Tally(layer.terms, groups.rows, groups.node_of, len(groups))
        per_value = len(groups) * max(layer.terms.n_classes, 1)
        # Counting a bundle pays while its cells are fewer than the rows.
        bundled = self.width > 1 and n_values**self.width * per_value <= len(groups.rows)
        codes, width = (self.bundles, self.width) if bundled else (self.codes, 1)
        step = max(1, BLOCK_CELLS // max(len(groups.rows) // 2, n_values * len(groups)))
        for start in range(0, len(codes), step):
            by_value = tally.by(
                gather(codes[start : start + step], groups.rows, axis=1), n_values**width
            )
            block = slice(start * width, (start + step) * width)
            columns = self.columns[block, None]
            if bundled:
                by_value = by_value.map(partial(self._unbundled, count=len(columns)))
            by_value = by_value.kept()
            occupied = by_value.rows > 0
            # No cut comes after the last code: it is the greatest value, or the gaps.
            left = by_value.map(lambda sums: running_down(sums[:-1]))
            gap_sums = by_value.map(lambda sums: sums[-1]) if self.has_gaps else None
            layout = _Values(columns, self.values[:, block], occupied)
            yield Cuts(layout, left, layer.sums, gap_sums, (occupied[:-1], occupied[:-1]))

    def _unbundled(self, joint: Numbers, count: int) -> Numbers:
        """Each column's own sums, from its bundle's: (V^width, bundles, S) → (V, count, S)."""
        n_values, slots = len(self.values), joint.shape[1:]
        own = np.empty((n_values, slots[0], self.width, slots[1]))
        for digit in range(self.width):
            joint = joint.reshape(n_values, -1, *slots)
            own[:, :, digit], joint = joint.sum(axis=1), joint.sum(axis=0)
        return own.reshape(n_values, -1, slots[1])[:, :count]


def _bundled(codes: Ints, n_values: int, width: int) -> Ints:
    """Every `width` columns as the digits of one code, the first the most significant."""
    bundles = np.zeros((-(-len(codes) // width), codes.shape[1]), np.uint8)
    for digit in range(width):
        bundles *= n_values
        bundles[: len(codes[digit::width])] += codes[digit::width]
    return bundles


def running_down(by_value: Numbers) -> Floats:
    """`cumsum` along the first axis, which for a short axis is quicker a whole row at a time."""
    sums = by_value.astype(np.float64)
    if sums[0].size < 256:
        return sums.cumsum(axis=0, out=sums)
    for value in range(1, len(sums)):
        sums[value] += sums[value - 1]
    return sums
