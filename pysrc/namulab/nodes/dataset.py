"""The rows that a tree is grown on, as plain numbers."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from namulab.base.arrays import Floats, Ints, Mask, Numbers
from namulab.base.notices import InputError

NEW_LEVEL = -1.0
"""In a row to predict, the code of a category that the model has never seen."""

# Beyond this a variance, which squares the target, leaves the range of float64.
_LARGEST_TARGET = 1e150


@dataclass(frozen=True, eq=False)
class Dataset:
    """n rows of d columns.

    X         (n, d) values, NaN for a gap; a categorical column holds level codes from 0
    y         (n,) class codes from 0, or numbers when `n_classes` is 0
    n_levels  (d,) how many levels each column has, 0 for a numeric one; () if all are numeric
    weights   (n,) or None
    """

    X: Floats
    y: Numbers
    n_classes: int = 0
    n_levels: tuple[int, ...] = ()
    weights: Floats | None = None

    def __post_init__(self) -> None:
        X, y = as_matrix(self.X), np.asarray(self.y, np.float64)
        if y.shape != (len(X),):
            raise InputError("target_length", rows=len(X), targets=y.size)
        if not (np.abs(y) <= _LARGEST_TARGET).all():
            row = int(np.argmin(np.abs(y) <= _LARGEST_TARGET))
            raise InputError("target_gap" if np.isnan(y[row]) else "target_too_large", row=row + 1)
        checked = {
            "X": X,
            "y": y.astype(np.intp) if self.n_classes else y,
            "n_levels": tuple(self.n_levels) or (0,) * X.shape[1],
            "weights": None if self.weights is None else _as_weights(self.weights, len(X)),
        }
        for name, value in checked.items():
            object.__setattr__(self, name, value)

    def take(self, rows: Ints | Mask) -> Self:
        """The same columns on some of the rows."""
        weights = None if self.weights is None else self.weights[rows]
        return replace(self, X=self.X[rows], y=self.y[rows], weights=weights)


@dataclass(frozen=True, eq=False)
class TrainingRows(Dataset):
    """Rows of positive weight, class weights included. `take` gives those of one node.

    `shares` says how much of each row is here, if a node above has shared any.
    """

    root_weight: float = 0.0
    root_rows: int = 0
    fill_values: Floats | None = None
    shares: Floats | None = None

    def take(self, rows: Ints | Mask) -> Self:
        taken = super().take(rows)
        return taken if self.shares is None else replace(taken, shares=self.shares[rows])


def as_matrix(values: Numbers) -> Floats:
    """`values` as a contiguous (n, d) float64 array without infinities, copied only if need be."""
    X = np.asarray(values, np.float64)
    if X.ndim != 2:
        raise InputError("not_a_matrix", dimensions=X.ndim)
    if np.count_nonzero(infinite := np.isinf(X)):
        row, column = np.argwhere(infinite)[0].tolist()
        raise InputError("infinite_value", row=row + 1, column=column + 1)
    return X if X.flags.forc else np.ascontiguousarray(X)


def _as_weights(values: Numbers, n_rows: int) -> Floats:
    weights = np.asarray(values, np.float64)
    if weights.shape != (n_rows,):
        raise InputError("weight_length", rows=n_rows, weights=weights.size)
    usable = np.isfinite(weights) & (weights >= 0)
    if not usable.all():
        raise InputError("unusable_weight", row=int(np.argmin(usable)) + 1)
    return weights
