"""Why a node becomes a leaf."""

import numpy as np

from namulab.base.arrays import Floats, Ints, Numbers, gather
from namulab.base.ties import TIE, without_noise
from namulab.nodes.policies import Gaps
from namulab.nodes.samples import Layer
from namulab.nodes.tree import LeafReason
from namulab.search import TOO_FEW_ROWS, TOO_LIGHT, Best
from namulab.tree.budget import LeafBudget
from namulab.tree.growth import Growth
from namulab.tree.settings import Settings


class Limits:
    """The stopping rules of some trees that have just been planted."""

    def __init__(self, settings: Settings, growth: Growth) -> None:
        roots = growth.layer
        self._settings, self._root_weight = settings, roots.weight
        # By tree, since a size may be a share of the rows. None where the limit bars nothing.
        split, leaf = zip(*map(settings.least_rows, roots.samples.sizes.tolist()), strict=True)
        may_share = growth.gaps is Gaps.SHARED
        self._min_split = np.array(split) if may_share or max(split) > 2 else None
        self._min_rows = np.array(leaf) if may_share or max(leaf) > 1 else None
        self._min_weight = settings.min_weight_fraction_leaf * roots.weight
        self._budget = (
            LeafBudget(settings.max_leaf_nodes, growth) if settings.max_leaf_nodes else None
        )

    def on_sight(self, layer: Layer) -> Ints:
        """The `LeafReason`s that need no search. Of several, the last line here is given."""
        settings, reasons = self._settings, np.zeros(len(layer), np.uint8)
        min_rows, min_weight = self.of_children(layer)
        if self._budget:  # Only saves work: `limit_leaves` would cut these nodes off anyway.
            reasons[self._budget.rules_out(layer)] = LeafReason.MAX_LEAF_NODES
        if min_weight is not None:
            reasons[layer.weight < 2 * min_weight * (1 - TIE)] = LeafReason.MIN_WEIGHT_FRACTION_LEAF
        if min_rows is not None:
            reasons[layer.n_rows < 2 * (1 - TIE) * min_rows] = LeafReason.MIN_SAMPLES_LEAF
        if self._min_split is not None:
            reasons[layer.n_rows < (1 - TIE) * self._min_split[layer.tree]] = (
                LeafReason.MIN_SAMPLES_SPLIT
            )
        if settings.max_depth is not None and layer.depth >= settings.max_depth:
            reasons.fill(LeafReason.MAX_DEPTH.value)
        reasons[layer.is_pure.nonzero()[0]] = LeafReason.PURE.value
        return reasons

    def of_children(self, layer: Layer) -> tuple[Numbers | None, Floats | None]:
        """The least rows and the least weight that a child of each node may have, where limited."""
        min_rows = None if self._min_rows is None else self._min_rows[layer.tree]
        return min_rows, self._min_weight[
            layer.tree
        ] if self._settings.min_weight_fraction_leaf else None

    def after_search(self, layer: Layer, best: Best) -> Ints:
        """The reasons of the nodes that have no allowed cut, or whose best gains too little."""
        reasons = gather(_BY_SCORE, _SCORES.searchsorted(best.decrease, "right"))
        if least := self._settings.min_impurity_decrease:
            share = np.maximum(best.decrease, 0) / (best.loss + (best.loss == 0))
            gain = without_noise(share * layer.impurity, layer.impurity)
            is_weak = layer.weight / self._root_weight[layer.tree] * gain < least * (1 - TIE)
            reasons[is_weak & (best.decrease >= 0)] = LeafReason.MIN_IMPURITY_DECREASE
        return reasons


_SCORES = np.array([TOO_FEW_ROWS, TOO_LIGHT, 0])
_BY_SCORE = np.array(
    [
        LeafReason.NO_CANDIDATE,
        LeafReason.MIN_SAMPLES_LEAF,
        LeafReason.MIN_WEIGHT_FRACTION_LEAF,
        LeafReason.NONE,
    ],
    np.uint8,
)
