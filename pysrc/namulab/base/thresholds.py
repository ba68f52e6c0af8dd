"""Thresholds as a person would write them: 1.2 and 1.4 give 1.3, not 1.2999999999999998.

`midpoints` is the whole rule. The functions below it only get the same answers sooner.
"""

from decimal import Context, Decimal

import numpy as np

from namulab.base.arrays import Floats

_EXACT = Context(prec=800)  # Enough digits for the sum of any two float64 spellings.
_HALF = Decimal("0.5")
_POWERS_OF_TEN = np.array([float(10**power) for power in range(23)])  # All exact in float64.
_WORTH_VECTORISING = 64


def midpoints(below: Floats, above: Floats) -> Floats:
    """Halfway between the decimal spellings of each pair, or `below` if that reaches `above`.

    An infinite `above` gives infinity, and NaN gives NaN.
    """
    result = above.copy()
    pending = np.flatnonzero(np.isfinite(above))
    if len(pending) >= _WORTH_VECTORISING:
        result[pending] = _sure_midpoints(below[pending], above[pending])
        pending = pending[np.isnan(result[pending])]
    result[pending] = [
        float(_EXACT.multiply(_EXACT.add(Decimal(repr(a)), Decimal(repr(b))), _HALF))
        for a, b in zip(below[pending].tolist(), above[pending].tolist(), strict=True)
    ]
    return np.where(np.isfinite(above) & (result >= above), below, result) + 0.0


def _sure_midpoints(a: Floats, b: Floats) -> Floats:
    """The same midpoints in float64 with its rounding errors carried along; NaN where unsure."""
    with np.errstate(all="ignore"):
        total = a + b
        b_part = total - a
        lost = (a - (total - b_part)) + (b - b_part)
        correction = lost + _spelling_offset(a) + _spelling_offset(b)
        doubt = 1e-25 * (np.abs(a) + np.abs(b))
        low, high = total + (correction - doubt), total + (correction + doubt)
        return np.where(low == high, low / 2, np.nan)


def _spelling_offset(x: Floats) -> Floats:
    """The shortest decimal that reads back as x, minus x; NaN where unsure.

    Round x to 14, 15, 16 and 17 digits; the first within half a float64 step is its spelling.
    """
    size = np.abs(x)
    in_range = (size >= 1e-6) & (size < 1e13)
    scale = _POWERS_OF_TEN[13 - np.floor(np.log10(np.where(in_range, size, 1))).astype(np.intp)]
    product = x * scale
    (x_high, x_low), (scale_high, scale_low) = _halves(x), _halves(scale)
    lost = x_high * scale_high - product + x_high * scale_low + x_low * scale_high
    fraction = (product - np.rint(product)) + (lost + x_low * scale_low)
    half_step = np.spacing(size) / 2 * scale
    offset = np.full(len(x), np.nan)
    for finer in (1000, 100, 10, 1):
        miss = np.rint(fraction * finer) / finer - fraction
        distance = np.abs(miss)
        unsure = (distance * finer > 0.499999) | (distance > half_step * 0.999999)
        offset = np.where(distance < half_step * 1.000001, np.where(unsure, np.nan, miss), offset)
    return np.where(in_range, offset / scale, np.where(x == 0, 0, np.nan))


def _halves(x: Floats) -> tuple[Floats, Floats]:
    """x as two numbers of 26 bits, whose products are exact (Dekker's trick)."""
    spread = x * (2.0**27 + 1)
    high = spread - (spread - x)
    return high, x - high
