"""Names for NumPy arrays by what they hold. Shapes are given where each is used."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.integer[Any]]
Mask = NDArray[np.bool_]
Numbers = NDArray[Any]
