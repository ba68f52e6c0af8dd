"""What trees predict along one column, beside the straight line that fits the same rows."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from namulab.base.arrays import Floats, Mask, Matrix
from namulab.data.schema import Schema, Target
from namulab.explain.grid import GridAxis, grid_axis, probe_routes
from namulab.explain.regions import Points, points
from namulab.study.stability import mean_answers
from namulab.tree import Dataset, Tree, route

_MOST_STEPS = 1000
_BEYOND_THE_DATA = 0.15


@dataclass(frozen=True)
class AbsoluteErrors:
    """Mean absolute errors, over the rows that have the column."""

    tree: float
    line: float


@dataclass(frozen=True)
class FittedLine:
    """The least-squares line, with its height at the two ends of the axis."""

    slope: float
    intercept: float
    ends: Floats
    training: AbsoluteErrors | None
    held_out: AbsoluteErrors | None


@dataclass(frozen=True)
class Steps:
    x: GridAxis
    target: Target
    label: int | None
    """For classes, the one whose share is drawn."""
    heights: Matrix
    """(trees, cells)."""
    average: Floats
    line: FittedLine | None
    points: Points
    held_out: Points | None


def step_function(
    trees: Sequence[Tree],
    schema: Schema,
    data: Dataset,
    feature: int,
    held_out: Dataset | None = None,
    label: int | None = None,
) -> Steps:
    """Other columns are held at typical values. For classes, `label` defaults to the last."""
    axis = grid_axis(trees, schema, data, held_out, feature, _BEYOND_THE_DATA, _MOST_STEPS)
    routes = probe_routes(trees, data, {feature: axis.probes()})
    drawn = max(data.n_classes - 1, 0) if label is None else label
    heights = np.array(
        [ends.mean(tree.answers)[:, drawn] for tree, ends in zip(trees, routes, strict=True)]
    )
    has_line = not data.n_classes and axis.feature.kind != "category" and axis.low < axis.high
    return Steps(
        axis,
        schema.target,
        drawn if data.n_classes else None,
        heights,
        heights.mean(axis=0),
        _line(trees, data, held_out, feature, axis) if has_line else None,
        points(data, [feature]),
        None if held_out is None else points(held_out, [feature]),
    )


def _counted(rows: Dataset, feature: int) -> Mask:
    """The rows that have the column and some weight."""
    present: Mask = ~np.isnan(rows.X[:, feature])
    return present if rows.weights is None else present & (rows.weights > 0)


def _line(
    trees: Sequence[Tree], data: Dataset, held_out: Dataset | None, feature: int, axis: GridAxis
) -> FittedLine | None:
    present = _counted(data, feature)
    if not present.any():
        return None
    x, y = data.X[present, feature], data.y[present]
    weights = None if data.weights is None else data.weights[present]
    mean_x, mean_y = np.average(x, weights=weights), np.average(y, weights=weights)
    spread = np.average((x - mean_x) ** 2, weights=weights)
    slope = np.average((x - mean_x) * (y - mean_y), weights=weights) / (spread or 1)

    def errors(rows: Dataset | None) -> AbsoluteErrors | None:
        if rows is None or not (kept := _counted(rows, feature)).any():
            return None
        X, weight = rows.X[kept], None if rows.weights is None else rows.weights[kept]
        by_trees = mean_answers(trees, [route(tree, X) for tree in trees])[:, 0]
        by_line = mean_y + slope * (X[:, feature] - mean_x)
        misses = np.abs([by_trees - rows.y[kept], by_line - rows.y[kept]])
        return AbsoluteErrors(*np.average(misses, axis=1, weights=weight).tolist())

    ends = mean_y + slope * (axis.edges[[0, -1]] - mean_x)
    intercept = float(mean_y - slope * mean_x)
    return FittedLine(float(slope), intercept, ends, errors(data), errors(held_out))
