"""Pearson's χ² test of one split, cell by cell."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from namulab.base.arrays import Matrix
from namulab.base.quantity import Quantity
from namulab.base.working import number, over, series, typed
from namulab.nodes.significance import chi_square_terms, chi_square_test, expected_counts


@dataclass(frozen=True)
class WorkedChiSquare:
    """The tables are (branches, classes). `p` is 0 where it is too small for a float.

    The last two are in TeX: how the first expected count comes about, and the statistic.
    """

    observed: Matrix
    branch_totals: list[float]
    class_totals: list[float]
    total: float
    expected: Matrix
    terms: Matrix
    statistic: float
    df: int
    p: float
    first_expected: str
    addition: str


def work_chi_square(counts: ArrayLike) -> WorkedChiSquare:
    observed = np.asarray(counts, np.float64)
    expected, test = expected_counts(observed[None])[0], chi_square_test(observed[None])
    pairs = zip(observed.ravel().tolist(), expected.ravel().tolist(), strict=True)
    cells = [(typed(o), number(Quantity(e))) for o, e in pairs if e > 0]
    return WorkedChiSquare(
        observed,
        observed.sum(axis=1).tolist(),
        observed.sum(axis=0).tolist(),
        float(observed.sum()),
        expected,
        chi_square_terms(observed, expected),
        float(test.statistic[0]),
        int(test.df[0]),
        math.exp(test.log_p[0]),
        over(
            rf"{typed(observed[0].sum())}\times{typed(observed[:, 0].sum())}", typed(observed.sum())
        ),
        series([over(f"({o}-{e})^2", e) for o, e in cells], "+"),
    )
