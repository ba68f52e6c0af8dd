"""Impurity against one class's share, with a parent and its children placed on the curves."""

from typing import NamedTuple

import numpy as np

from namulab.base.arrays import Floats
from namulab.base.ties import without_noise
from namulab.explain.worked import unit_of
from namulab.nodes.criteria import CLASS_CRITERIA, node_impurity

# Closer together at the ends, where entropy is steep. An odd count keeps the peak at one half.
_SHARES = (1 - np.cos(np.linspace(0, np.pi, 61))) / 2


class ImpurityCurve(NamedTuple):
    """`line` is by `Curves.shares`. The gain is the gap from `parent` down to `child_impurity`."""

    line: Floats
    parent: float
    children: Floats
    child_impurity: float
    gain: float


class Curves(NamedTuple):
    shares: Floats
    parent_share: float
    child_shares: Floats
    measures: dict[str, ImpurityCurve]


def impurity_curves(children: Floats, chosen: int, nats: bool = False) -> Curves:
    """`children` is (nodes, K) class weights. The class `chosen` is set against all the others."""
    weights = children.sum(axis=1)
    child_shares = children[:, chosen] / weights
    parent_share = children[:, chosen].sum() / weights.sum()

    def curve(measure: str) -> ImpurityCurve:
        def impurity(shares: Floats) -> Floats:
            counts = np.stack([shares, 1 - shares], axis=-1)
            return node_impurity(counts, measure) * unit_of(measure, nats)

        parent, after = impurity(np.array([parent_share])), impurity(child_shares)
        remaining = float(np.average(after, weights=weights))
        gain = without_noise(parent - remaining, parent)
        return ImpurityCurve(impurity(_SHARES), float(parent[0]), after, remaining, float(gain[0]))

    return Curves(
        _SHARES, float(parent_share), child_shares, {name: curve(name) for name in CLASS_CRITERIA}
    )
