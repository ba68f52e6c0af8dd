"""The α to print or export for a pruned tree, so that typing it gives that tree again.

A step of a pruning path holds from its own α up to the next step's. That first α is a poor name
for it: rounded down, or worked out with other rounding by scikit-learn, it gives the tree before.
"""

import math
from decimal import ROUND_CEILING, Context

from namulab.tree import TIE, PruningPath

_ROUND_UP = [Context(digits, ROUND_CEILING) for digits in range(6, 13)]


def inner_alpha(path: PruningPath, step: int) -> float:
    """A short decimal in the middle half of the step's range. The whole tree's is 0.

    >>> from namulab.tree import Dataset, fit_tree, pruning_path
    >>> path = pruning_path(fit_tree(Dataset(X=[[1], [2], [3], [4]], y=[0, 2, 10, 10])))
    >>> [inner_alpha(path, step) for step in range(3)]  # The ranges start at 0, 0.5 and 20.25.
    [0.0, 10.0, 30.0]
    """
    if step == 0:
        return 0.0
    low = float(path.alphas[step])
    if step + 1 < len(path.alphas):
        high = float(path.alphas[step + 1]) / (1 + TIE)
    else:
        # The root's range has no end.
        high = 2 * low if low > math.ulp(0) else 2.0
    middle, reach = low / 2 + high / 2, (high - low) / 4
    if not 0 < reach < math.inf:
        return low
    places = -math.floor(math.log10(2 * reach))
    shortest = round(middle, places - 1)
    return shortest if abs(shortest - middle) <= reach else round(middle, places)


def rounded_up(alpha: float, following: float = math.inf) -> float:
    """The start of a range, to six digits or as many more as keep it short of `following`.

    >>> rounded_up(1 / 3), rounded_up(0.1 + 0.2), rounded_up(1 / 3, following=0.3333335)
    (0.333334, 0.3, 0.3333334)
    """
    rounded = (float(up.create_decimal_from_float(alpha / (1 + TIE / 2))) for up in _ROUND_UP)
    return next((each for each in rounded if each * (1 + TIE) < following), alpha)
