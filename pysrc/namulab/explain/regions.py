"""What trees predict over a plane of two columns. Other columns are held at typical values."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from namulab.base.arrays import Floats, Ints, Matrix, Numbers
from namulab.data.schema import Schema, Target
from namulab.explain.grid import GridAxis, grid_axis, probe_routes
from namulab.explain.node_chart import spread_sample
from namulab.study.stability import mean_answers
from namulab.tree import Dataset, Tree, first_greatest

_MOST_CELLS = 120
_MOST_POINTS = 600
_SHADES = 20


@dataclass(frozen=True)
class Fill:
    """Boxes (m, 4) of x0, x1, y0, y1 in one colour.

    `strength` is the winning class's share, or for regression the mean's place in `value_range`.
    """

    label: int | None
    strength: float
    boxes: Matrix


@dataclass(frozen=True)
class Points:
    """Up to a few hundred of `rows` rows: X (points, columns) and y (points,). None has a gap."""

    X: Matrix
    y: Floats
    rows: int


@dataclass(frozen=True)
class Regions:
    x: GridAxis
    y: GridAxis
    target: Target
    value_range: tuple[float, float]
    fills: list[Fill]
    """The trees' average."""
    borders: list[Matrix]
    """For each tree, the lines (m, 4) of x0, x1, y0, y1 between its leaves."""
    points: Points
    held_out: Points | None


def regions(
    trees: Sequence[Tree],
    schema: Schema,
    data: Dataset,
    features: Sequence[int],
    held_out: Dataset | None = None,
) -> Regions:
    x, y = (
        grid_axis(trees, schema, data, held_out, feature, 0.05, _MOST_CELLS) for feature in features
    )
    across, up = np.meshgrid(x.probes(), y.probes())
    varied = {features[0]: across.ravel(), features[1]: up.ravel()}
    routes = probe_routes(trees, data, varied)
    # A typical value is never a gap, but may be a level that a node shares among its children.
    leaves = [np.bincount(ends.row, ends.node).reshape(across.shape) for ends in routes]
    average = mean_answers(trees, routes).reshape(*across.shape, -1)
    hollow = None if held_out is None else points(held_out, features)
    return shaded_regions(
        (x, y), schema.target, data, average, leaves, points(data, features), hollow
    )


def shaded_regions(
    axes: Sequence[GridAxis],
    target: Target,
    data: Dataset,
    average: Floats,
    leaves: Sequence[Numbers],
    training: Points,
    held_out: Points | None = None,
) -> Regions:
    """`average` holds each cell's answers, (up, across, K), and `leaves` each tree's leaf there."""
    (x, y), shape = axes, average.shape[:2]
    low, high = float(data.y.min()), float(data.y.max())
    if data.n_classes:
        label, strength = (
            first_greatest(average.reshape(-1, data.n_classes)).reshape(shape),
            average.max(axis=2),
        )
    else:
        label = np.zeros(shape, np.intp)
        strength = np.clip((average[..., 0] - low) / ((high - low) or 1), 0, 1)
    colours = label * (_SHADES + 1) + np.rint(strength * _SHADES).astype(np.intp)
    fills = [
        Fill(
            int(colour) // (_SHADES + 1) if data.n_classes else None,
            int(colour) % (_SHADES + 1) / _SHADES,
            _boxes(colours == colour, x.edges, y.edges),
        )
        for colour in np.unique(colours)
    ]
    borders = [_borders(cells, x.edges, y.edges) for cells in leaves]
    return Regions(x, y, target, (low, high), fills, borders, training, held_out)


def points(data: Dataset, features: Sequence[int]) -> Points:
    X = data.X[:, list(features)]
    complete = np.flatnonzero(~np.isnan(X).any(axis=1))
    shown = complete[spread_sample(len(complete), _MOST_POINTS)]
    return Points(X[shown], data.y[shown].astype(np.float64), len(X))


def _runs(marked: Numbers) -> tuple[Ints, Ints, Ints]:
    """The row, first column and end column of each run of marked cells."""
    changes = np.diff(marked.astype(np.int8), axis=1, prepend=0, append=0)
    row, start = np.nonzero(changes == 1)
    return row, start, np.nonzero(changes == -1)[1]


def _boxes(marked: Numbers, x: Floats, y: Floats) -> Floats:
    row, start, stop = _runs(marked)
    return np.column_stack([x[start], x[stop], y[row], y[row + 1]])


def _borders(leaves: Numbers, x: Floats, y: Floats) -> Floats:
    row, start, stop = _runs(leaves[1:] != leaves[:-1])
    level = np.column_stack([x[start], x[stop], y[row + 1], y[row + 1]])
    column, start, stop = _runs((leaves[:, 1:] != leaves[:, :-1]).T)
    upright = np.column_stack([x[column + 1], x[column + 1], y[start], y[stop]])
    return np.concatenate([level, upright])
