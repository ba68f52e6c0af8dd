"""The ways to treat a gap. Each is a few switches on the one grower and the one router."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from namulab.base.arrays import Floats, Ints
from namulab.base.notices import InputError
from namulab.base.thresholds import midpoints
from namulab.nodes.dataset import NEW_LEVEL, Dataset


class Gaps(Enum):
    """How the search treats the rows that lack the column being scored."""

    EITHER_SIDE = auto()  # Score every cut with them on the right, then on the left.
    OWN_VALUE = auto()  # A number above all others, or one more level.
    SET_ASIDE = auto()  # Score on the other rows; surrogates route these.
    FILLED = auto()  # The search never sees a gap.
    OWN_BRANCH = auto()  # They make one more child.
    SHARED = auto()  # Score on the other rows; these go down every branch, in shares.


class Policy(NamedTuple):
    gaps: Gaps
    abstains: bool = False
    refuses: bool = False


POLICIES = {
    "learned": Policy(Gaps.EITHER_SIDE),
    "impute": Policy(Gaps.FILLED),
    "category": Policy(Gaps.OWN_VALUE),
    "surrogate": Policy(Gaps.SET_ASIDE),
    "branch": Policy(Gaps.OWN_BRANCH),
    "fractional": Policy(Gaps.SHARED),
    "abstain": Policy(Gaps.EITHER_SIDE, abstains=True),
    "error": Policy(Gaps.EITHER_SIDE, refuses=True),
}


def refuse_gaps(
    X: Floats,
    n_levels: Sequence[int],
    names: Sequence[str] | None = None,
    row_numbers: Ints | None = None,
) -> None:
    """The "error" policy: raise at the first gap or new level, naming its row and column."""
    refused = np.isnan(X) | ((X == NEW_LEVEL) & (np.array(n_levels) > 0))
    if refused.any():
        row, column = np.argwhere(refused)[0].tolist()
        raise InputError(
            "gap_refused" if np.isnan(X[row, column]) else "new_level_refused",
            row=row + 1 if row_numbers is None else int(row_numbers[row]),
            column=column + 1 if names is None else names[column],
        )


def fill_values(data: Dataset, constant: float | None) -> Floats:
    """The "impute" policy: each column's mode, or else the constant or its median. (d,)"""
    fills = np.zeros(data.X.shape[1])
    for feature, column in enumerate(data.X.T):
        present = column[~np.isnan(column)]
        if data.n_levels[feature]:
            fills[feature] = np.bincount(present.astype(np.intp), minlength=1).argmax()
        elif constant is not None:
            fills[feature] = constant
        elif len(present):
            middle = [(len(present) - 1) // 2, len(present) // 2]
            (fills[feature],) = midpoints(*np.partition(present, middle)[middle, None])
    return fills
