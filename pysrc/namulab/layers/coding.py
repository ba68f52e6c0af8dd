"""Finding the numeric columns that have few enough values to count, and numbering those values."""

from typing import NamedTuple

import numpy as np

from namulab.base.arrays import Floats, Ints, Numbers
from namulab.layers.quick import kept_where

_SAMPLE_ROWS = 256
# Values that are not whole numbers cost a pass each to find.
_MOST_FRACTIONS = 32
_MOST_WHOLE_NUMBERS = 4096


class Coded(NamedTuple):
    """One column as rising `values` (gaps as infinity) and each row's place among them."""

    column: int
    values: Floats
    codes: Ints


def coded_columns(X: Floats, columns: Ints, most: int) -> tuple[list[Coded], Ints]:
    """Those of `columns` that take at most `most` codes, and the numbers of the others."""
    most_fractions, most_whole = min(most, _MOST_FRACTIONS), min(most, _MOST_WHOLE_NUMBERS)
    sample = np.sort(np.fmin(X[:: max(1, len(X) // _SAMPLE_ROWS), columns].T, np.inf))
    n_seen = 1 + (sample[:, 1:] != sample[:, :-1]).sum(axis=1)
    span = np.where(sample < np.inf, sample, sample[:, :1]).max(axis=1)
    with np.errstate(over="ignore", invalid="ignore"):
        span -= sample[:, 0]
    seems_few = n_seen <= most_fractions
    seems_whole = (sample == np.floor(sample)).all(axis=1) & (span < most_whole)
    # A few numbers that lie far apart would leave most of their range's codes unused.
    seems_whole &= ~seems_few | (span < 2 * n_seen)

    few, is_coded = [], seems_few | seems_whole
    for index in np.flatnonzero(is_coded):
        cells = np.fmin(X[:, columns[index]], np.inf)
        found = _by_range(cells, most_whole) if seems_whole[index] else None
        if found is None and seems_few[index]:
            found = _by_comparing(cells, _distinct(sample[index]), most_fractions)
        is_coded[index] = found is not None
        few += [] if found is None else [Coded(int(columns[index]), *found)]
    return few, columns[~is_coded]


def _by_range(cells: Floats, most: int) -> tuple[Floats, Ints] | None:
    """Whole numbers, each coded by how far it is above the least."""
    least, greatest = float(cells.min()), float(cells.max())
    gaps = [np.inf] if greatest == np.inf else []
    if gaps:
        greatest = float(np.where(cells == np.inf, least, cells).max())
    # Beyond 2^53, adding one to a float may not change it.
    if greatest - least >= most or max(-least, greatest) >= 2**52:
        return None
    values = np.concatenate([np.arange(least, greatest + 1), gaps])
    places = np.minimum(cells, greatest + 1) if gaps else cells
    if (places != np.floor(places)).any():
        return None
    return values, (places - least).astype(np.min_scalar_type(len(values)))


def _by_comparing(cells: Floats, seen: Floats, most: int) -> tuple[Floats, Ints] | None:
    """Any numbers, each coded by how many of the others it exceeds. `seen` are some of them."""
    is_new = np.ones(len(cells), bool)
    for value in seen:
        is_new &= cells != value
    values = _distinct(np.sort(np.concatenate([seen, cells[is_new]])))
    if len(values) > most:
        return None
    codes = np.zeros(len(cells), np.uint8)
    for value in values[:-1]:
        codes += cells > value
    return values, codes


def _distinct(rising: Numbers) -> Numbers:
    """Sorted values without their repeats."""
    return kept_where(rising, np.concatenate([[True], rising[1:] != rising[:-1]]))
