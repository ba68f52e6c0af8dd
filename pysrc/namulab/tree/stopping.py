"""Why a node becomes a leaf. The first method is the one to read."""

import numpy as np

from namulab.base.arrays import Ints
from namulab.base.ties import TIE, without_noise
from namulab.layers.budget import LeafBudget
from namulab.layers.columns import Columns
from namulab.layers.found import Found
from namulab.layers.grown import GrownLayer
from namulab.layers.layer import Layer
from namulab.nodes.tree import LeafReason
from namulab.tree.search import Scoring, best_cuts
from namulab.tree.settings import Settings


class Limits:
    """The stopping rules of one growth. Each method gives a `LeafReason` for every node: (S,)."""

    def __init__(self, settings: Settings, scoring: Scoring, root_weight: float) -> None:
        self._settings, self._scoring, self._root_weight = settings, scoring, root_weight
        self._budget = LeafBudget(settings.max_leaf_nodes) if settings.max_leaf_nodes else None

    def on_sight(self, layer: Layer, above: list[GrownLayer]) -> Ints:
        """The reasons that need no search. Where several hold, the last line here is given."""
        settings, sizes, depth = self._settings, layer.groups.sizes, len(above)
        reasons = np.zeros(len(layer), np.uint8)
        if self._budget:  # Only saves work: `limit_leaves` would cut these nodes off anyway.
            reasons[self._budget.rules_out(layer, above)] = LeafReason.MAX_LEAF_NODES
        reasons[layer.weight < 2 * self._scoring.min_weight] = LeafReason.MIN_WEIGHT_FRACTION_LEAF
        reasons[sizes < 2.0 * settings.min_samples_leaf] = LeafReason.MIN_SAMPLES_LEAF
        reasons[sizes < settings.min_samples_split] = LeafReason.MIN_SAMPLES_SPLIT
        if settings.max_depth is not None and depth >= settings.max_depth:
            reasons[:] = LeafReason.MAX_DEPTH
        reasons[layer.is_pure] = LeafReason.PURE
        return reasons

    def after_search(self, layer: Layer, columns: Columns, best: Found) -> Ints:
        """The reasons of the nodes that have no allowed cut, or whose `best` gains too little."""
        reasons = np.full(len(layer), LeafReason.NO_CANDIDATE, np.uint8)
        reasons[best.node] = LeafReason.NONE
        stuck = reasons == LeafReason.NO_CANDIDATE
        if stuck.any():
            reasons[stuck] = self._why_stuck(layer.only(stuck), columns)
        if least := self._settings.min_impurity_decrease:
            gain = without_noise(layer.gain(best.score_by_node(len(layer))), layer.impurity)
            is_weak = layer.weight / self._root_weight * gain < least * (1 - TIE)
            reasons[is_weak & ~stuck] = LeafReason.MIN_IMPURITY_DECREASE
        return reasons

    def _why_stuck(self, layer: Layer, columns: Columns) -> Ints:
        """To learn which size limit barred a node's every cut, lift each and search again."""
        scoring, lifted = self._scoring, {}
        if scoring.min_rows > 1:
            lifted[LeafReason.MIN_SAMPLES_LEAF] = scoring._replace(min_rows=1, min_weight=0)
        if scoring.min_weight:
            lifted[LeafReason.MIN_WEIGHT_FRACTION_LEAF] = scoring._replace(min_weight=0)
        reasons = np.full(len(layer), LeafReason.NO_CANDIDATE, np.uint8)
        for reason, easier in lifted.items():
            reasons[best_cuts(columns.regrouped(layer.groups.rows), layer, easier).node] = reason
        return reasons
