"""Thresholds as a person would write them: 1.2 and 1.4 give 1.3, not 1.2999999999999998."""

import numpy as np

from namulab.base.arrays import Floats, gather

_DIGITS = 15
_SCALES = np.array([float(10**power) for power in range(22, -1, -1)])  # All exact in float64.
_LIMITS = 10.0**_DIGITS / _SCALES[:-1]


def midpoints(below: Floats, above: Floats) -> Floats:
    """Halfway between each pair, or `below` if no number lies between them.

    Decimals that fit 15 digits are averaged as whole numbers, which is exact. An infinite `above`
    gives infinity, and NaN gives NaN.
    """
    pairs = np.array((below, above))
    scale = gather(_SCALES, _LIMITS.searchsorted(np.maximum(*np.abs(pairs)), "right"))
    low, high = whole = np.rint(pairs * scale)
    is_short = np.logical_and(*(whole / scale == pairs))
    middle = np.where(is_short, (low * 0.5 + high * 0.5) / scale, below * 0.5 + above * 0.5)
    return np.where((middle >= above) & (above < np.inf), below, np.maximum(middle, below)) + 0.0
