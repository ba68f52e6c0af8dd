"""A table's columns, each held in the form that is quickest to search."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from namulab.base import seeded
from namulab.base.arrays import Floats, Ints, Mask
from namulab.layers.category_columns import CategoryColumns
from namulab.layers.coding import Coded, coded_columns
from namulab.layers.counted_columns import CountedColumns
from namulab.layers.crossings import many_classes
from namulab.layers.cuts import Cuts
from namulab.layers.groups import Groups
from namulab.layers.layer import Layer
from namulab.layers.sorted_columns import SortedColumns
from namulab.nodes.dataset import TrainingRows
from namulab.nodes.policies import Gaps

# Counting costs a cell for every value in every node, however few rows the node has. So a column
# is counted if the root has many rows to a value, and is sorted once a layer's nodes have few.
_FEWEST_ROWS_A_VALUE_AT_ROOT = 16
_FEWEST_ROWS_A_VALUE = 2
_ALWAYS_COUNTED = 3  # No, yes and gap. An indicator is not in the table, so cannot be sorted.
# In a smaller table each call costs more than its work, so all the columns go in one sorted block.
_FEWEST_CELLS_COUNTED = 10_000


class Columns(NamedTuple):
    """The searched columns: the table's d, then any "is missing" indicators of imputed ones.

    `feature` gives the table's column behind each, and `rank` its place when gains tie.
    """

    feature: Ints
    is_indicator: Mask
    rank: Ints
    X: Floats
    cost_of_a_value: float
    sorted: list[SortedColumns]
    counted: list[CountedColumns]
    categories: CategoryColumns | None

    @staticmethod
    def of(
        data: TrainingRows, add_indicator: bool = False, random_state: int | None = None
    ) -> "Columns":
        X, n_levels = data.X, np.array(data.n_levels)
        width = X.shape[1]
        indicated = np.zeros(0, np.intp)
        counted, categories = [], None
        if data.fill_values is not None:
            is_gap = np.isnan(X)
            X = np.where(is_gap, data.fill_values, X)
            indicated = np.flatnonzero(is_gap.any(axis=0) & add_indicator)
        # Sorted columns cost no more beyond many classes, but counted ones do.
        cost = max(1, data.n_classes / many_classes(data.weights is not None))
        few: list[Coded] = []
        many: Ints = np.flatnonzero(n_levels == 0)
        if X.size >= _FEWEST_CELLS_COUNTED:
            few, many = coded_columns(X, many, int(len(X) / cost / _FEWEST_ROWS_A_VALUE_AT_ROOT))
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
        ordered = [SortedColumns.of(X, many)] if len(many) else []
        return Columns(feature, is_indicator, rank, X, cost, ordered, counted, categories)

    def following(self, groups: Groups, is_open: Mask) -> "Columns":
        """From the columns on a layer's parents, those on `groups`, its `is_open` nodes."""
        if len(is_open) == 1:
            return self  # The root has no parent, and the columns start on it.
        # A layer is all the left children, then all the right ones.
        n_left = groups.sizes[: np.count_nonzero(is_open[: len(is_open) // 2])].sum()
        return self.regrouped(groups.rows[:n_left], groups.rows[n_left:])._fitted_to(groups)

    def _fitted_to(self, groups: Groups) -> "Columns":
        """These columns, with those sorted whose nodes have become too small to count."""
        most = len(groups.rows) / len(groups) / self.cost_of_a_value / _FEWEST_ROWS_A_VALUE
        ordered, counted = [*self.sorted], []
        for columns in self.counted:
            if len(columns.values) > max(most, _ALWAYS_COUNTED):
                ordered.append(SortedColumns.of_codes(self.X, columns, groups))
            else:
                counted.append(columns)
        return self._replace(sorted=ordered, counted=counted)

    def regrouped(self, *parts: Ints) -> "Columns":
        """The columns on the rows of `parts`, part after part, each in its present order."""
        if not self.sorted:
            return self
        destination = np.full(len(self.X), len(parts), np.uint8)
        for index, rows in enumerate(parts):
            destination[rows] = index
        sizes = list(map(len, parts))
        return self._replace(sorted=[each.regrouped(destination, sizes) for each in self.sorted])

    def cuts(self, layer: Layer, gaps: Gaps) -> Iterator[Cuts]:
        """Every candidate cut of every node of the layer, a block at a time."""
        for ordered in self.sorted:
            yield from ordered.cuts(layer)
        for columns in self.counted:
            yield from columns.cuts(layer)
        if self.categories is not None:
            yield from self.categories.cuts(layer, gap_is_a_level=gaps is Gaps.OWN_VALUE)
