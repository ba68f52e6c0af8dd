"""The criteria, one to a file. To add one, write its class and list it here.

Three rows of one class and one of another:

>>> float(node_impurity([3, 1], "gini")), round(float(node_impurity([3, 1], "entropy")), 3)
(0.375, 0.811)
"""

import numpy as np
from numpy.typing import ArrayLike

from namulab.base.arrays import Floats
from namulab.nodes.criteria.absolute_error import AbsoluteError
from namulab.nodes.criteria.criterion import ClassCriterion, Criterion, NumberCriterion
from namulab.nodes.criteria.entropy import Entropy
from namulab.nodes.criteria.gini import Gini
from namulab.nodes.criteria.misclassification import Misclassification
from namulab.nodes.criteria.poisson import Poisson
from namulab.nodes.criteria.squared_error import SquaredError
from namulab.nodes.samples import Samples

# The first of each task is its default.
CLASS_CRITERIA: dict[str, ClassCriterion] = {
    criterion.name: criterion for criterion in (Gini(), Entropy(), Misclassification())
}
NUMBER_CRITERIA: dict[str, NumberCriterion] = {
    criterion.name: criterion for criterion in (SquaredError(), AbsoluteError(), Poisson())
}
CRITERIA: dict[str, Criterion] = {**CLASS_CRITERIA, **NUMBER_CRITERIA}


def node_impurity(counts: ArrayLike, criterion: str = "gini") -> Floats:
    """From the weight of each class: (..., K) → (...). An empty node's is 0."""
    weights = np.asarray(counts, np.float64)
    total = weights.sum(axis=-1, keepdims=True)
    return CLASS_CRITERIA[criterion].of_weights(weights, total + (total == 0))


def variance(y: ArrayLike, weights: ArrayLike | None = None) -> float:
    """The weighted mean of (y − mean)²."""
    by_row = None if weights is None else np.asarray(weights, np.float64)
    samples = Samples.of_one_node(np.asarray(y, np.float64), by_row)
    return float(SquaredError().roots(samples, 0).impurity[0])
