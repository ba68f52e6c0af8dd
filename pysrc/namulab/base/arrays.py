"""Names for NumPy arrays by what they hold, and quick spellings of everyday indexing.

Shapes are given where each array is used.
"""

from typing import Annotated, Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.integer[Any]]
Mask = NDArray[np.bool_]
Numbers = NDArray[Any]

# In a reply, these tell JavaScript that an array has two axes, or that its NaNs arrive as null.
Matrix = np.ndarray[tuple[int, int], np.dtype[Any]]
FloatsWithGaps = Annotated[Floats, "NaN"]


def gather(values: Numbers, places: Ints, axis: int | None = None) -> Numbers:
    """`values[places]`, flat unless an axis is given. Bounds checks would double the time."""
    return values.take(places, axis, None, "wrap")


def filled(count: int, value: float, kind: type = np.intp) -> Numbers:
    """`np.full`, at a quarter of its cost on the short arrays of a layer."""
    result: Numbers = np.empty(count, kind)
    result.fill(value)
    return result


def placed(values: Numbers, places: Ints, count: int, blank: float = 0) -> Numbers:
    """`count` blanks, with `values[i]` at `places[i]` unless that is −1."""
    result = np.full((count + 1, *values.shape[1:]), blank, values.dtype)
    result[places] = values
    return result[:count]


def ranges(starts: Ints, sizes: Ints) -> Ints:
    """The `sizes[i]` numbers from each `starts[i]` on, one range after another."""
    shifts: Ints = (starts + sizes - np.add.accumulate(sizes)).repeat(sizes)
    shifts += np.arange(len(shifts))
    return shifts


def run_bounds(keys: Numbers) -> Ints:
    """Where each run of equal keys starts, and then where the last one ends."""
    is_bound = np.empty(len(keys) + 1, bool)
    np.not_equal(keys[1:], keys[:-1], out=is_bound[1:-1])
    is_bound[0] = is_bound[-1] = True
    return is_bound.nonzero()[0]


def running_sums(terms: Numbers) -> Ints:
    """Along the last axis, the sum of the whole numbers before each place, and then of all.

    A long sum may wrap round, but the difference of two is still exact.
    """
    sums = np.empty((*terms.shape[:-1], terms.shape[-1] + 1), np.int64)
    sums[..., 0] = 0
    np.add.accumulate(terms.astype(np.int64, copy=False), axis=-1, out=sums[..., 1:])
    return sums
