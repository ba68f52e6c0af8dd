"""Sorts, each spelled the way that is quickest where it runs. WebAssembly has no SIMD sort."""

import sys

import numpy as np

from namulab.base.arrays import Floats, Ints, gather

HAS_SIMD = sys.platform != "emscripten"
_WORTH_A_RADIX_SORT = 4096


def order_of_values(values: Floats) -> Ints:
    """`values.argsort()` along the rows of (B, n), which hold no NaN.

    Without SIMD, long rows are radix-sorted by their leading 32 bits, 16 at a time, and a merge
    sort then settles the few that are still out of place. That is three times as quick.
    """
    if HAS_SIMD or values.shape[1] < _WORTH_A_RADIX_SORT:
        return values.argsort()
    orders = np.empty(values.shape, np.intp)
    for row, order in zip(values, orders, strict=True):
        bits = row.view(np.int64)
        # Read as unsigned, these rise as the floats do.
        rising = bits ^ ((bits >> 63) | np.int64(-(2**63)))
        order[:] = (rising >> 32).astype(np.uint16).argsort(kind="stable")
        for key in ((rising >> 48).astype(np.uint16), row):
            order[:] = gather(order, gather(key, order).argsort(kind="stable"))
    return orders


def sorted_by_key(keys: Ints, items: Ints, key_bits: int, item_bits: int) -> tuple[Ints, Ints]:
    """The keys in rising order, and the item that goes with each. `keys` may be overwritten."""
    if HAS_SIMD and key_bits + item_bits < 64:
        # Sorting numbers is several times quicker than finding their order.
        keys <<= item_bits
        keys |= items
        packed = keys.astype(np.uint32) if key_bits + item_bits <= 32 else keys
        packed.sort()
        keys = packed.astype(np.int64, copy=False)
        return keys >> item_bits, keys & (2**item_bits - 1)
    order = keys.astype(np.uint16).argsort(kind="stable")  # NumPy sorts 16-bit numbers by radix.
    for shift in range(16, key_bits, 16):
        digits = (keys >> shift).astype(np.uint16 if key_bits - shift > 8 else np.uint8)
        order = gather(order, gather(digits, order).argsort(kind="stable"))
    return gather(keys, order), gather(items, order)
