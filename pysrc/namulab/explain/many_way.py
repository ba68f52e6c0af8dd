"""ID3's split of a categorical column, a child per level. For checking textbook exercises."""

from typing import NamedTuple

import numpy as np

from namulab.base.arrays import Floats, Ints
from namulab.base.ties import without_noise
from namulab.nodes.criteria import CRITERIA, node_impurity
from namulab.nodes.dataset import Dataset
from namulab.nodes.samples import Samples
from namulab.tree.settings import Settings
from namulab.tree.training import training_rows


class Children(NamedTuple):
    """By child. `level` is NaN for the child of the gaps."""

    level: Floats
    rows: Ints
    weight: Floats
    outcome: Floats
    impurity: Floats


class ManyWaySplit(NamedTuple):
    """Split information is the entropy of the children's sizes; the ratio is 0 when that is."""

    impurity: float
    child_impurity: float
    gain: float
    split_information: float
    gain_ratio: float
    children: Children


def many_way_split(data: Dataset, feature: int, criterion: str = "entropy") -> ManyWaySplit:
    settings = Settings(criterion)
    data, criterion = training_rows(data, settings), settings.criterion_for(data.n_classes)
    column = data.X[:, feature]
    levels, sizes = np.unique(column, return_counts=True)
    samples = Samples.of_one_node(data.y, data.weights)
    node = CRITERIA[criterion].roots(samples, data.n_classes)
    split = CRITERIA[criterion].roots(samples.take(column.argsort(), sizes), data.n_classes)
    impurity = float(node.impurity[0])
    remaining = float(split.weight / node.weight @ split.impurity)
    gain = float(without_noise(node.impurity - remaining, impurity)[0])
    information = float(node_impurity(split.weight, "entropy"))
    children = Children(levels, sizes, split.weight, split.outcome, split.impurity)
    ratio = gain / information if information else 0.0
    return ManyWaySplit(impurity, remaining, gain, information, ratio, children)
