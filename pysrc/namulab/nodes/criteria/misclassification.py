"""The error rate: the share of a node that is not in its heaviest class."""

import numpy as np

from namulab.base.arrays import Floats
from namulab.base.working import CountedNode, Line
from namulab.nodes.criteria.criterion import ClassCriterion, Sides


class Misclassification(ClassCriterion):
    name = "misclassification"
    definition = r"1 - \textstyle\max_k p_k"

    def of_weights(self, weights: Floats, total: Floats) -> Floats:
        """1 − max p, added up from the other classes so that a tiny share is not lost."""
        impurity: Floats = (np.sort(weights, axis=-1)[..., :-1] / total).sum(axis=-1)
        return impurity

    def work(self, node: CountedNode) -> Line:
        return node.result(f"1 - {node.share(max(node.counts))}", 1 - max(node.shares))

    def decrease(self, sides: Sides) -> Floats:
        """The weight that the two sides answer rightly, less the weight that the whole does."""
        heaviest = [np.zeros(1)] * 3
        for side, whole in sides.class_weights():
            found = (weights.max(axis=0) for weights in (side, whole - side, whole))
            heaviest = [*map(np.maximum, heaviest, found)]
        decrease: Floats = heaviest[0] + heaviest[1] - heaviest[2]
        return decrease
