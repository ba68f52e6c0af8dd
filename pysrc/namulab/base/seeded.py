"""Seeded choices that are the same on every machine and in every release.

NumPy's generators promise no such thing, so draws are SplitMix64 hashes of a counter.
A `purpose` keeps the draws of different jobs apart under one seed.
"""

import zlib

import numpy as np

from namulab.base.arrays import Floats, Ints

# As arrays, which NumPy takes up twice as soon as Python's numbers.
_STEP, _LAST_SHIFT, _SPARE_BITS = (
    np.array(each, np.uint64) for each in (0x9E3779B97F4A7C15, 31, 11)
)
_MIXING = [
    (np.array(shift, np.uint64), np.array(factor, np.uint64))
    for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB))
]


def counter_start(seed: int, purpose: str) -> int:
    return (seed * 0xD1342543DE82EF95 + (zlib.crc32(purpose.encode()) << 32)) % 2**64


def uniform(count: int, seed: int, purpose: str = "") -> Floats:
    """`count` numbers in [0, 1)."""
    return uniform_at(np.arange(1, count + 1), np.uint64(counter_start(seed, purpose)))


def uniform_at(counters: Ints, starts: Ints | np.uint64) -> Floats:
    """The draw that each counter has reached from its `counter_start`."""
    bits = counters.astype(np.uint64) * _STEP + starts
    for shift, factor in _MIXING:
        bits ^= bits >> shift
        bits *= factor
    bits ^= bits >> _LAST_SHIFT
    bits >>= _SPARE_BITS
    return bits.view(np.int64).astype(np.float64) * 2.0**-53


def permutation(count: int, seed: int, purpose: str = "") -> Ints:
    """0 … count − 1 in a shuffled order."""
    return np.argsort(uniform(count, seed, purpose), kind="stable")


def integers(count: int, below: int, seed: int, purpose: str = "") -> Ints:
    """`count` whole numbers from 0 up to, but not including, `below`."""
    return (uniform(count, seed, purpose) * below).astype(np.intp)
