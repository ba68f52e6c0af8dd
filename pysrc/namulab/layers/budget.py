"""Sparing the search the nodes that best-first growth could never reach within its leaves."""

import numpy as np

from namulab.base.arrays import Floats, Mask
from namulab.base.ties import TIE, without_noise
from namulab.layers.grown import GrownLayer
from namulab.layers.layer import Layer


class LeafBudget:
    """A node waits for its ancestors, so its turn is set by the least decrease on its path.

    Once a budget's worth of known splits come before it, it is out.
    """

    def __init__(self, max_leaf_nodes: int) -> None:
        self._n_splits = max_leaf_nodes - 1
        self._leading = np.zeros(0)
        self._path_least = np.array([np.inf])

    def rules_out(self, layer: Layer, above: list[GrownLayer]) -> Mask:
        """Which nodes are out. Ask once for each layer, from the root down."""
        loss = layer.weight / (above[0] if above else layer).weight * layer.impurity
        if above:
            parents = above[-1]
            self._record(parents, parents.weight / above[0].weight * parents.impurity, loss)
        bar = self._leading[0] if len(self._leading) == self._n_splits else 0.0
        # No node can decrease more than its own loss.
        out: Mask = np.minimum(self._path_least, loss) < bar * (1 - 1000 * TIE)
        return out | (len(above) >= self._n_splits)

    def _record(self, parents: GrownLayer, loss: Floats, child_loss: Floats) -> None:
        split = parents.splitting
        decrease = without_noise(loss[split] - child_loss.reshape(2, -1).sum(axis=0), loss[split])
        decrease[parents.picked[split]] = np.inf
        least = np.minimum(self._path_least[split], decrease)
        self._leading = np.sort(np.concatenate([self._leading, least]))[-self._n_splits :]
        self._path_least = np.tile(least, 2)
