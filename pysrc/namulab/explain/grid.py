"""A column cut into cells at some trees' thresholds: within a cell, no prediction changes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from namulab.base.arrays import Floats
from namulab.data.schema import Feature, Schema
from namulab.nodes.policies import fill_values
from namulab.nodes.routing import Routes
from namulab.study.columns import consulted_columns, on_columns, only_columns
from namulab.tree import Dataset, Tree, route


@dataclass(frozen=True)
class GridAxis:
    feature: Feature
    low: float
    high: float
    """The least and greatest training values."""
    edges: Floats
    """(cells + 1,); a category's level i covers i − 0.5 to i + 0.5."""

    def probes(self) -> Floats:
        """A value inside each cell. Equality goes left, so a cell owns its upper edge."""
        return self.edges[1:] - (0.5 if self.feature.kind == "category" else 0)


def grid_axis(
    trees: Sequence[Tree],
    schema: Schema,
    data: Dataset,
    held_out: Dataset | None,
    feature: int,
    margin: float,
    most: int,
) -> GridAxis:
    """Cells that reach `margin` of the range beyond all rows: exact ones, or `most` equal ones."""
    column = schema.features[feature]
    if column.kind == "category":
        count = len(column.levels)
        edges: Floats = np.linspace(0, count, min(count, most) + 1).round() - 0.5
        return GridAxis(column, 0, count - 1, edges)
    x = data.X[:, feature]
    x = x[~np.isnan(x)]
    low, high = (float(x.min()), float(x.max())) if len(x) else (0.0, 0.0)
    others = np.empty(0) if held_out is None else held_out.X[:, feature]
    start, stop = np.fmin.reduce(others, initial=low), np.fmax.reduce(others, initial=high)
    reach = margin * ((stop - start) or abs(stop) or 1)
    asked = [tree.splits.questions.thresholds[tree.feature == feature].ravel() for tree in trees]
    cuts = np.unique(np.concatenate([[], *asked]))
    cuts = cuts[(cuts > start - reach) & (cuts < stop + reach)]
    if len(cuts) >= most:
        cuts = np.linspace(low, high, most - 1)
    return GridAxis(column, low, high, np.concatenate([[start - reach], cuts, [stop + reach]]))


def even_axis(schema: Schema, data: Dataset, feature: int, cells: int) -> GridAxis:
    """Equal cells, which stay where they are whatever the trees ask."""
    axis = grid_axis((), schema, data, None, feature, 0.05, cells)
    if axis.feature.kind == "category":
        return axis
    edges, step = np.linspace(axis.edges[0], axis.edges[-1], cells + 1, retstep=True)
    # Each edge is sent many times over, so it has no more digits than a picture can show.
    return replace(axis, edges=edges.round(2 - int(np.floor(np.log10(step or 1)))))


def probe_routes(
    trees: Sequence[Tree], data: Dataset, varied: Mapping[int, Floats]
) -> list[Routes]:
    """Where each tree sends rows that have the `varied` values, and typical ones elsewhere."""
    columns = sorted({*consulted_columns(trees), *varied})
    cells = [varied[column] if column in varied else _typical(data, column) for column in columns]
    probes = np.column_stack(np.broadcast_arrays(*cells))
    return [route(on_columns(tree, columns), probes, training=True) for tree in trees]


def _typical(data: Dataset, column: int) -> float:
    """The median or the commonest level."""
    return float(fill_values(only_columns(data, [column]), None)[0])


def telling_columns(trees: Sequence[Tree], data: Dataset, count: int) -> list[int]:
    """The most important columns. Rows with a gap are not drawn, so mostly blank ones yield."""
    importance = np.sum([tree.feature_importances for tree in trees], axis=0)
    is_unasked = np.ones(len(importance), bool)
    for tree in trees:
        is_unasked[tree.feature[~tree.is_leaf]] = False
    is_mostly_blank = np.isnan(data.X).mean(axis=0) > 0.5
    columns: list[int] = np.lexsort((-importance, is_mostly_blank, is_unasked)).tolist()
    return columns[:count]
