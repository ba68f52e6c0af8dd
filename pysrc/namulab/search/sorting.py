"""Sorts, each spelled the way that is quickest where it runs.

With SIMD, sorting numbers is several times quicker than finding their order, so each key is packed
with its item. WebAssembly has none, and there NumPy's radix sort of 16 bits at a time wins.
"""

import sys
from itertools import pairwise

import numpy as np

from namulab.base.arrays import Floats, Ints, Numbers, gather
from namulab.base.runs import Runs

HAS_SIMD = sys.platform != "emscripten"
_FEWEST_SORTED_BY_BITS = 1024
_FEWEST_SORTED_APART = 256


def sorted_by_key(keys: Ints, items: Ints, key_bits: int, item_bits: int) -> tuple[Ints, Ints]:
    """The keys rising along the last axis, each with its item. Equal keys keep rising items so."""
    if HAS_SIMD and key_bits + item_bits < 64:
        kind = np.uint32 if key_bits + item_bits <= 32 else np.int64
        packed: Numbers = keys.astype(kind)
        packed <<= item_bits
        packed |= items.astype(kind, copy=False)
        packed.sort()
        packed = packed.astype(np.int64, copy=False)
        return packed >> item_bits, packed & (2**item_bits - 1)
    rows = np.arange(0, keys.size, keys.shape[-1] or 1).reshape(*keys.shape[:-1], -1)
    order = None
    for shift in range(0, max(key_bits, 1), 16):
        digits = (keys >> shift).astype(np.uint16 if key_bits - shift > 8 else np.uint8)
        by_digit = (digits if order is None else gather(digits, order)).argsort(kind="stable")
        by_digit += rows
        order = by_digit if order is None else gather(order, by_digit)
    assert order is not None
    return gather(keys, order).astype(np.int64, copy=False), gather(
        items, order - rows if keys.ndim > 1 else order
    )


def sorted_within(
    runs: Runs, keys: Ints, items: Ints, key_bits: int, item_bits: int
) -> tuple[Ints, Ints]:
    """As `sorted_by_key`, within each of some runs."""
    numbers, run_bits = np.arange(len(runs.sizes), dtype=np.int64), 32 - key_bits - item_bits
    if not HAS_SIMD or run_bits < 0 or len(numbers) >> run_bits > len(keys) // _FEWEST_SORTED_APART:
        joint = runs.spread(numbers << key_bits)
        joint += keys
        joint, items = sorted_by_key(joint, items, key_bits + len(numbers).bit_length(), item_bits)
        joint &= 2**key_bits - 1
        return joint, items
    # 32 bits sort three times as fast as 64, but can number only so many runs at once.
    packed = runs.spread((numbers << key_bits).astype(np.uint32))
    packed |= keys
    packed <<= item_bits
    packed |= items.astype(np.uint32)
    ends = runs.ends[2**run_bits - 1 :: 2**run_bits].tolist()
    for start, end in pairwise([0, *ends, len(keys)]):
        packed[start:end].sort()
    return (packed >> item_bits) & (2**key_bits - 1), packed & (2**item_bits - 1)


def sorted_values(values: Floats) -> tuple[Floats, Ints]:
    """(B, n) values without NaN, rising along each row, and where each came from in its row.

    Long rows are sorted by their leading bits. A merge sort then settles the few out of place.
    """
    n_rows = values.shape[1]
    firsts = np.arange(0, values.size, n_rows)[:, None]
    if n_rows < _FEWEST_SORTED_BY_BITS:
        order = values.argsort()
        return gather(values, order + firsts), order
    item_bits = n_rows.bit_length()
    key_bits = 63 - item_bits if HAS_SIMD else 32
    bits = values.view(np.int64)
    keys = bits >> 63
    keys |= np.int64(-(2**63))
    keys ^= bits  # Read as unsigned, these rise as the floats do.
    keys = (keys.view(np.uint64) >> np.uint64(64 - key_bits)).view(np.int64)
    _, found = sorted_by_key(keys, np.arange(n_rows), key_bits, item_bits)
    rising = gather(values, found + firsts)
    for row in np.flatnonzero((rising[:, 1:] < rising[:, :-1]).any(axis=1)):
        settled = rising[row].argsort(kind="stable")
        rising[row], found[row] = gather(rising[row], settled), gather(found[row], settled)
    return rising, found
