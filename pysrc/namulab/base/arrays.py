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
    return values.take(places, axis, mode="wrap")


def placed(values: Numbers, places: Ints, count: int, blank: float = 0) -> Numbers:
    """`count` blanks, with `values[i]` at `places[i]` unless that is −1."""
    result = np.full((count + 1, *values.shape[1:]), blank, values.dtype)
    result[places] = values
    return result[:count]


def ranges(starts: Ints, sizes: Ints) -> Ints:
    """The `sizes[i]` numbers from each `starts[i]` on, one range after another."""
    shifts: Ints = (starts - (sizes.cumsum() - sizes)).repeat(sizes)
    shifts += np.arange(len(shifts))
    return shifts
