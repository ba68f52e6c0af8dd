"""Several classes' weights side by side in one 64-bit number, so that one sum serves them all."""

from collections.abc import Callable

import numpy as np

from namulab.base.arrays import Ints, Numbers, gather


def sums_by_class(
    summed: Callable[[Ints], Numbers], y: Ints, weights: Ints | None, n_classes: int, most: float
) -> Ints:
    """What `summed` makes of each class's whole weights: (K, ...). No sum may exceed `most`."""
    bits = int(most).bit_length()
    width, found = 63 // bits, []
    for first in range(0, n_classes, width):
        shifts = range(0, bits * min(width, n_classes - first), bits)
        units = np.zeros(n_classes, np.int64)
        units[first : first + width] = [1 << shift for shift in shifts]
        words = gather(units, y)
        if weights is not None:
            words *= weights
        sums = summed(words)
        found += [sums >> shift for shift in shifts]
    lanes: Ints = np.array(found)
    lanes &= 2**bits - 1
    return lanes
