"""When two computed numbers count as equal, so that rounding never picks a winner."""

import numpy as np
from numpy.typing import ArrayLike

from namulab.base.arrays import Floats, Ints, Mask

TIE = 1e-10


def is_tied(a: ArrayLike, b: ArrayLike) -> Mask:
    """Whether a and b agree to within a relative `TIE`."""
    tied: Mask = np.abs(np.subtract(a, b)) <= TIE * np.maximum(np.abs(a), np.abs(b))
    return tied


def exceeds(a: Floats, b: Floats) -> Mask:
    """Whether a is greater than b and not tied with it."""
    return (a > b) & ~is_tied(a, b)


def first_greatest(weights: Floats) -> Ints:
    """Along the last axis, the first place whose weight ties with the greatest."""
    first: Ints = np.argmax(weights >= weights.max(axis=-1, keepdims=True) * (1 - TIE), axis=-1)
    return first


def tie_ranks(values: Floats) -> Ints:
    """Each value's rank from 0 upward; tied values share one."""
    order = np.argsort(values)
    rising = values[order]
    ranks = np.zeros(len(values), np.intp)
    ranks[order[1:]] = np.cumsum(exceeds(rising[1:], rising[:-1]))
    return ranks


def without_noise(gains: Floats, impurity: Floats | float) -> Floats:
    """The gains, with any that is tiny beside the impurity it came from set to exactly 0."""
    return np.where(gains > TIE * impurity, gains, 0.0)
