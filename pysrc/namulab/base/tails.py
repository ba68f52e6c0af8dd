"""The logarithms of χ² and F tail probabilities. On large tables p itself underflows to 0."""

import math
from collections.abc import Callable

import numpy as np

from namulab.base.arrays import Floats, Ints, ranges

_LARGEST_FOR_ERFC = 25.0  # It underflows soon after.
_CONVERGED = 1e-14
_PAIRS_AT_ONCE = 8
_MOST_DF = 1e9  # Beyond this rounding changes p more than the degrees of freedom do.


def _each(function: Callable[[float], float], values: Floats) -> Floats:
    return np.fromiter(map(function, values.tolist()), np.float64, len(values))


def log_chi_square_tail(statistic: Floats, df: Ints) -> Floats:
    """ln P(χ² ≥ statistic), for flat arrays. With no degrees of freedom p is 1.

    With h = statistic / 2, p is the sum of e⁻ʰ·hᵃ / a! over a = df/2 − 1, df/2 − 2, … down to 0 or
    ½. An odd df adds erfc √h.
    """
    tested = (statistic > 0) & (df > 0)
    log_p = np.full(len(statistic), -np.inf)
    half = statistic / 2
    odd = np.flatnonzero(tested & (df % 2 == 1))
    log_p[odd] = _log_erfc(np.sqrt(half[odd]))
    summed = np.flatnonzero(tested & (df > 1))
    if len(summed):
        half, n_terms = half[summed], df[summed] // 2
        twice_a = 2 * ranges(np.zeros_like(n_terms), n_terms) + (df[summed] % 2).repeat(n_terms)
        log_factorials = _each(math.lgamma, np.arange(df.max()) / 2 + 1)
        terms = twice_a / 2 * np.log(half).repeat(n_terms) - log_factorials[twice_a]
        firsts = n_terms.cumsum() - n_terms
        largest = np.maximum.reduceat(terms, firsts)
        sums = np.add.reduceat(np.exp(terms - largest.repeat(n_terms)), firsts)
        log_p[summed] = np.logaddexp(log_p[summed], largest + np.log(sums) - half)
    return np.where(tested, np.minimum(log_p, 0), 0.0)


def _log_erfc(z: Floats) -> Floats:
    result = np.log(_each(math.erfc, np.minimum(z, _LARGEST_FOR_ERFC)))
    far = z > _LARGEST_FOR_ERFC
    u = 1 / (2 * z[far] ** 2)
    series = 1 - u * (1 - 3 * u * (1 - 5 * u * (1 - 7 * u)))
    result[far] = np.log(series / (z[far] * math.sqrt(math.pi))) - z[far] ** 2
    return result


def log_f_tail(statistic: Floats, df1: Floats, df2: Floats) -> Floats:
    """ln P(F ≥ statistic), for flat arrays. With no degrees of freedom p is 1.

    p is the incomplete beta function I_x(df2 / 2, df1 / 2) at x = df2 / (df2 + df1·statistic).
    """
    tested = (statistic > 0) & (df1 > 0) & (df2 > 0)
    log_p = np.where(tested, -np.inf, 0.0)
    tested &= statistic < np.inf
    a, b = np.minimum(df2[tested], _MOST_DF) / 2, df1[tested] / 2
    odds = statistic[tested] * b / a
    log_beta = _each(math.lgamma, a) + _each(math.lgamma, b) - _each(math.lgamma, a + b)
    log_front = b * np.log(odds) - (a + b) * np.log1p(odds) - log_beta
    # The fraction converges quickly on one side of the mean, and I_x(a, b) = 1 − I_(1−x)(b, a).
    swapped = odds < (b + 1) / (a + 1)
    a, b, x = np.where(swapped, b, a), np.where(swapped, a, b), np.where(swapped, odds, 1)
    found = log_front + np.log(_beta_fraction(a, b, x / (1 + odds)) / a)
    found[swapped] = np.log1p(-np.exp(found[swapped]))
    log_p[tested] = found
    return log_p


def _beta_fraction(a: Floats, b: Floats, x: Floats) -> Floats:
    """The continued fraction of I_x(a, b): 1 / (1 + d₁ / (1 + d₂ / …)), several terms at a time."""
    fraction = np.ones(len(x))
    unsettled: Ints = np.arange(len(x))
    # The numerator and the denominator of the last two convergents.
    earlier: Floats = np.outer([0.0, 1.0], fraction)
    latest: Floats = np.ones((2, len(x)))
    m = np.arange(_PAIRS_AT_ONCE)[:, None]
    while len(unsettled):
        middle = a + 2 * m + 1
        odd = -(a + m) * (a + b + m) * x / ((middle - 1) * middle)
        even = (m + 1) * (b - m - 1) * x / (middle * (middle + 1))
        for first, second in zip(odd, even, strict=True):
            earlier = latest + first * earlier
            latest = earlier + second * latest
        earlier, latest = earlier / latest[1], latest / latest[1]
        # Each step loses about as many digits as `a` has.
        going = np.abs(latest[0] / fraction[unsettled] - 1) > _CONVERGED * (a + 100)
        fraction[unsettled] = latest[0]
        unsettled, earlier, latest = unsettled[going], earlier[:, going], latest[:, going]
        a, b, x, m = a[going], b[going], x[going], m + _PAIRS_AT_ONCE
    return fraction
