"""Plain NumPy operations, spelled the way that is quickest both natively and in WebAssembly."""

import numpy as np

from namulab.base.arrays import Floats, Ints, Mask, Numbers

_WORTH_A_RADIX_SORT = 4096


def gather(values: Numbers, places: Ints, axis: int | None = None) -> Numbers:
    """`values[places]`, flat unless an axis is given. Bounds checks would double the time."""
    return values.take(places, axis, mode="wrap")


def kept_where(values: Numbers, mask: Mask) -> Numbers:
    """`values[mask]`, without a branch for each element."""
    return gather(values, mask.nonzero()[0])


def as_bits(mask: Mask) -> Ints:
    """The mask as zeros and ones, which turn into wider numbers without a branch."""
    return mask.view(np.uint8)


def greatest(scores: Floats, axes: tuple[int, ...]) -> Floats:
    """`scores.max(axes)` where that is not negative: such floats order as their bits do."""
    if all(scores.shape[axis] == 1 for axis in axes):
        return scores
    best: Floats = scores.view(np.int64).max(axes, keepdims=True).view(np.float64)
    return best


def greatest_in_runs(scores: Floats, starts: Ints) -> Floats:
    """As `greatest`, over the runs of the last axis that begin at `starts`."""
    return np.maximum.reduceat(scores.view(np.int64), starts, axis=-1).view(np.float64)


def sorting_order(values: Floats) -> Ints:
    """`values.argsort()` along the rows of (B, n), which hold no NaN.

    Long rows are radix-sorted by their leading 32 bits, 16 at a time, and a merge sort then
    settles the few that are still out of place. Without SIMD, that is three times as quick.
    """
    if values.shape[1] < _WORTH_A_RADIX_SORT:
        return values.argsort()
    orders = np.empty(values.shape, np.int32)
    for row, order in zip(values, orders, strict=True):
        bits = row.view(np.int64)
        # Read as unsigned, these rise as the floats do.
        rising = bits ^ ((bits >> 63) | np.int64(-(2**63)))
        order[:] = (rising >> 32).astype(np.uint16).argsort(kind="stable")
        for key in ((rising >> 48).astype(np.uint16), row):
            order[:] = gather(order, gather(key, order).argsort(kind="stable"))
    return orders
