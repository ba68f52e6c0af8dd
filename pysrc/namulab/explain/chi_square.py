"""Pearson's χ² test of one split, cell by cell."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from namulab.base.arrays import Matrix
from namulab.nodes.significance import chi_square_terms, chi_square_test, expected_counts


@dataclass(frozen=True)
class WorkedChiSquare:
    """The tables are (branches, classes). `p` is 0 where it is too small for a float."""

    observed: Matrix
    branch_totals: list[float]
    class_totals: list[float]
    total: float
    expected: Matrix
    terms: Matrix
    statistic: float
    df: int
    p: float


def work_chi_square(counts: ArrayLike) -> WorkedChiSquare:
    observed = np.asarray(counts, np.float64)
    expected, test = expected_counts(observed[None])[0], chi_square_test(observed[None])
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
    )
