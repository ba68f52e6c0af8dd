"""A table's columns, each held in the form that is quickest to search."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from namulab import seeded
from namulab.arrays import Floats, Ints, Mask
from namulab.dataset import TrainingRows
from namulab.layers.category_columns import CategoryColumns
from namulab.layers.counted_columns import Coded, CountedColumns, code_if_few, distinct
from namulab.layers.cuts import Cuts
from namulab.layers.groups import Groups
from namulab.layers.layer import Layer
from namulab.layers.sorted_columns import SortedColumns
from namulab.policies import Gaps

# Counting costs a cell for every (value, class) in every node, however few rows the node has.
_MOST_VALUES_COUNTED = 32
_MOST_CELLS_A_NODE = 256
_SAMPLE_ROWS = 256
# In a smaller table each call costs more than its work, so all the columns go in one sorted block.
_FEWEST_CELLS_COUNTED = 10_000


class Columns(NamedTuple):
    """The searched columns: the table's d, then any "is missing" indicators of imputed ones.

    `feature` gives the table's column behind each, and `rank` its place when gains tie.
    """

    feature: Ints
    is_indicator: Mask
    rank: Ints
    n_rows: int
    sorted: SortedColumns | None
    counted: list[CountedColumns]
    categories: CategoryColumns | None

    @staticmethod
    def of(
        data: TrainingRows, add_indicator: bool = False, random_state: int | None = None
    ) -> "Columns":
        X, n_levels = data.X, np.array(data.n_levels)
        n_rows, width = X.shape
        indicated = np.zeros(0, np.intp)
        counted, categories = [], None
        if data.fill_values is not None:
            is_gap = np.isnan(X)
            X = np.where(is_gap, data.fill_values, X)
            indicated = np.flatnonzero(is_gap.any(axis=0) & add_indicator)
        few, many = _by_value_count(X, np.flatnonzero(n_levels == 0), data.n_classes)
        few += [
            Coded(width + index, np.array([0.0, 1.0]), is_gap[:, column].view(np.uint8))
            for index, column in enumerate(indicated)
        ]
        # Columns with a like number of values are counted together; constant ones never cut.
        for bits in {(len(coded.values) - 1).bit_length() for coded in few} - {0}:
            alike = [coded for coded in few if (len(coded.values) - 1).bit_length() == bits]
            counted.append(CountedColumns.of(alike))
        if n_levels.any():
            categories = CategoryColumns.of(X, np.flatnonzero(n_levels), int(n_levels.max()))

        feature = np.concatenate([np.arange(width), indicated])
        rank: Ints = np.arange(len(feature))
        is_indicator = rank >= width
        if random_state is not None:
            rank = seeded.permutation(len(feature), random_state, "column order")
        ordered = SortedColumns.of(X, many) if len(many) else None
        return Columns(feature, is_indicator, rank, n_rows, ordered, counted, categories)

    def following(self, groups: Groups, is_open: Mask) -> "Columns":
        """From the columns on a layer's parents, those on `groups`, its `is_open` nodes."""
        if len(is_open) == 1:
            return self  # The root has no parent, and the columns start on it.
        # A layer is all the left children, then all the right ones.
        n_left = groups.sizes[: np.count_nonzero(is_open[: len(is_open) // 2])].sum()
        return self.regrouped(groups.rows[:n_left], groups.rows[n_left:])

    def regrouped(self, *parts: Ints) -> "Columns":
        """The columns on the rows of `parts`, part after part, each in its present order."""
        if self.sorted is None:
            return self
        destination = np.full(self.n_rows, len(parts), np.uint8)
        for index, rows in enumerate(parts):
            destination[rows] = index
        return self._replace(sorted=self.sorted.regrouped(destination, list(map(len, parts))))

    def cuts(self, layer: Layer, gaps: Gaps) -> Iterator[Cuts]:
        """Every candidate cut of every node of the layer, a block at a time."""
        if self.sorted is not None:
            yield from self.sorted.cuts(layer)
        for columns in self.counted:
            yield from columns.cuts(layer)
        if self.categories is not None:
            yield from self.categories.cuts(layer, gap_is_a_level=gaps is Gaps.OWN_VALUE)


def _by_value_count(X: Floats, columns: Ints, n_classes: int) -> tuple[list[Coded], Ints]:
    """The numeric columns that are worth counting, coded, and the numbers of the others."""
    if X.size < _FEWEST_CELLS_COUNTED:
        return [], columns
    most = min(_MOST_VALUES_COUNTED, _MOST_CELLS_A_NODE // max(n_classes, 1), len(X) // 16)
    sample = np.sort(np.fmin(X[:: max(1, len(X) // _SAMPLE_ROWS), columns].T, np.inf))
    is_few = (sample[:, 1:] != sample[:, :-1]).sum(axis=1) < most
    few = []
    for index in np.flatnonzero(is_few):
        coded = code_if_few(X, int(columns[index]), distinct(sample[index]), most)
        is_few[index] = coded is not None
        few += [] if coded is None else [coded]
    return few, columns[~is_few]
