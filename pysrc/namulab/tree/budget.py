"""Sparing the search the nodes that best-first growth could never reach within its leaves."""

import numpy as np

from namulab.base.arrays import Ints, Mask
from namulab.base.ties import TIE, without_noise
from namulab.nodes.samples import Layer
from namulab.tree.growth import Growth


class LeafBudget:
    """A node waits for its ancestors, so its turn is set by the least decrease on its path.

    Once a budget's worth of known splits come before it, it is out.
    """

    def __init__(self, max_leaf_nodes: int, growth: Growth) -> None:
        self._n_splits, self._growth = max_leaf_nodes - 1, growth
        self._root_weight = growth.layer.weight
        self._leading = np.zeros(0)
        # Of the layer above, in order of number.
        self._numbers: Ints = np.zeros(0, np.intp)
        self._risk, self._path_least = np.zeros(0), np.zeros(0)

    def rules_out(self, layer: Layer) -> Mask:
        """Which nodes are out. Ask once for each layer, from the root down."""
        is_too_deep = np.full(len(layer), layer.depth >= self._n_splits)
        if len(self._root_weight) > 1 or self._growth.grown.picked:
            return is_too_deep
        risk, path_least = layer.weight / self._root_weight * layer.impurity, np.array([np.inf])
        if layer.depth:
            parent = self._numbers.searchsorted(self._growth.grown.parents(layer))
            decrease = self._risk - np.bincount(parent, risk, len(self._risk))
            least = np.minimum(self._path_least, without_noise(decrease, self._risk))
            known = np.concatenate([self._leading, least[np.unique(parent)]])
            self._leading, path_least = np.sort(known)[-self._n_splits :], least[parent]
        order = layer.number.argsort()
        self._numbers, self._risk, self._path_least = (
            layer.number[order],
            risk[order],
            path_least[order],
        )
        bar = self._leading[0] if len(self._leading) == self._n_splits else 0.0
        # No node can decrease more than its own risk.
        is_late: Mask = np.minimum(path_least, risk) < bar * (1 - 1000 * TIE)
        is_late |= is_too_deep
        return is_late
