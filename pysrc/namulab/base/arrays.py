"""Names for NumPy arrays by what they hold. Shapes are given where each is used."""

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
