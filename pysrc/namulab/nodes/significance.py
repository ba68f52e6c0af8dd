"""Whether groups of rows differ by more than chance: the tests that CHAID grows by.

Each test takes T tables at once, of G groups each. A group without weight does not count.
"""

import math
from functools import cache
from typing import NamedTuple

import numpy as np

from namulab.base.arrays import Floats, Ints
from namulab.base.tails import log_chi_square_tail, log_f_tail

# A sum of squares this small, beside the one that it was subtracted from, is only rounding.
_ROUNDING = 1e-12


class Tests(NamedTuple):
    """(T,) arrays. `df_within` is the F test's second degrees of freedom, and 0 for χ²."""

    statistic: Floats
    df: Ints
    df_within: Floats
    log_p: Floats


def expected_counts(observed: Floats) -> Floats:
    """(T, G, K) the counts if every group had the classes' overall shares."""
    by_group, by_class = observed.sum(axis=2, keepdims=True), observed.sum(axis=1, keepdims=True)
    expected: Floats = by_group * (by_class / by_group.sum(axis=1, keepdims=True))
    return expected


def chi_square_terms(observed: Floats, expected: Floats) -> Floats:
    """(O − E)² / E in each cell, and 0 where nothing is expected."""
    excess = observed - expected
    return excess * (excess / np.where(expected > 0, expected, 1))


def chi_square_test(observed: Floats) -> Tests:
    """Pearson's test of (T, G, K) counts, over the classes present and without correction."""
    statistic = chi_square_terms(observed, expected_counts(observed)).sum(axis=(1, 2))
    df = (observed.any(axis=2).sum(axis=1) - 1) * (observed.any(axis=1).sum(axis=1) - 1)
    return Tests(statistic, df, np.zeros(len(df)), log_chi_square_tail(statistic, df))


def sums_of_squares(moments: Floats) -> tuple[Floats, Floats]:
    """Between and within the groups, from each group's Σw, Σwy and Σwy²: (T, G, 3)."""
    weight, total, squares = moments.transpose(2, 0, 1)
    means = total / np.where(weight > 0, weight, 1)
    overall = total.sum(axis=1, keepdims=True) / weight.sum(axis=1, keepdims=True)
    between = (weight * (means - overall) ** 2).sum(axis=1)
    within = (squares - total * means).sum(axis=1)
    noise = _ROUNDING * squares.sum(axis=1)
    return np.where(between > noise, between, 0.0), np.where(within > noise, within, 0.0)


def f_test(moments: Floats) -> Tests:
    """The one-way analysis of variance. A weight counts as that many rows."""
    between, within = sums_of_squares(moments)
    n_groups = np.count_nonzero(moments[:, :, 0], axis=1)
    df, df_within = n_groups - 1, np.maximum(moments[:, :, 0].sum(axis=1) - n_groups, 0)
    with np.errstate(divide="ignore", invalid="ignore"):
        ratio = between * df_within / (within * df)
    statistic = np.where((between > 0) & (df_within > 0), ratio, 0.0)
    return Tests(statistic, df, df_within, log_f_tail(statistic, df * 1.0, df_within))


@cache
def bonferroni(n_levels: int, n_groups: int, is_ordered: bool, has_gaps: bool = False) -> int:
    """In how many ways the levels could have been merged into that many groups.

    Gaps count as one of the levels. Among ordered ones they stand alone or join any group.
    """
    c, r = n_levels, n_groups
    if r == 1:
        return 1
    if not is_ordered:
        onto: int = sum((-1) ** i * math.comb(r, i) * (r - i) ** c for i in range(r))
        return onto // math.factorial(r)
    if has_gaps:
        return math.comb(c - 2, r - 2) + r * math.comb(c - 2, r - 1)
    return math.comb(c - 1, r - 1)
