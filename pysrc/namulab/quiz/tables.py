"""The tiny tables that problems are set on. Columns are x and z, and classes are A, B, C…"""

from collections.abc import Sequence
from itertools import product

import numpy as np

from namulab.data.schema import Feature, Schema, Target
from namulab.quiz.dice import Dice
from namulab.tree import Dataset, Pick, Settings, Tree, fit_tree, route

COLUMNS = "xz"
CLASSES = "ABCD"


def table(
    y: Sequence[float],
    *columns: Sequence[float],
    n_classes: int = 0,
    weights: Sequence[float] | None = None,
) -> Dataset:
    """With no column given, x counts the rows from 1."""
    X = np.column_stack(columns or [np.arange(1, len(y) + 1)]).astype(np.float64)
    row_weights = None if weights is None else np.array(weights, np.float64)
    return Dataset(X, np.array(y), n_classes, weights=row_weights)


def counted(*groups: Sequence[int], x: Sequence[float] = ()) -> Dataset:
    """Rows with these class counts. The groups have x = 1, 2, 3… unless `x` says otherwise."""
    counts = np.array(groups)
    group, label = np.divmod(np.repeat(np.arange(counts.size), counts.ravel()), counts.shape[1])
    values = np.array(x)[group] if x else group + 1
    return table(label.tolist(), values.tolist(), n_classes=counts.shape[1])


def schema_of(data: Dataset) -> Schema:
    features = tuple(Feature(name) for name in COLUMNS[: data.X.shape[1]])
    return Schema(features, Target("y", tuple(CLASSES[: data.n_classes])))


def stump(data: Dataset, threshold: float, missing: str = "learned") -> Tree:
    """The tree whose one question is x ≤ `threshold`."""
    return fit_tree(data, Settings(max_depth=1, missing=missing), [Pick("", 0, threshold)])


def predict(tree: Tree, *row: float) -> float:
    return float(tree.prediction[route(tree, np.array([row], np.float64)).node[0]])


def past_threshold(value: float) -> float:
    """A value that goes as `value` would if equality went right. Thresholds are whole or halves."""
    return value + 0.25


def with_whole_mean(dice: Dice, count: int, low: int, high: int) -> list[int]:
    values = dice.rolls(count, low, high)
    values[-1] += -sum(values) % count
    return values


def four_corners(dice: Dice) -> Dataset:
    """Eight rows whose tree asks about x, then z on both sides. All its numbers are whole."""
    x_cut, centre, apart = dice.roll(3, 9), dice.roll(25, 70), dice.roll(6, 12)
    rows = []
    for side, sign in zip((-1, 1), dice.shuffled((-1, 1)), strict=True):
        # Any further apart, and z would win the root.
        z_cut, spread = dice.roll(2, 9), dice.roll(1, apart * 2 // 3) * dice.pick((-1, 1))
        for distance, z_side in product((1, 2), (-1, 1)):
            y = centre + sign * apart + z_side * spread
            rows.append((y, x_cut + side * distance, z_cut + z_side))
    return table(*zip(*rows, strict=True))
