"""What a monitor sees when a tree is served more gaps than it was trained on."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from namulab.base.arrays import Floats, Ints, Mask
from namulab.study.gaps import Blanking
from namulab.study.metrics import answered, score, targets_of
from namulab.tree import Dataset, Tree, route


class Slice(NamedTuple):
    """A page gets no `error` if there are no rows."""

    rows: int
    error: float | None


@dataclass(frozen=True)
class Serving:
    """The rows as served at one `rate`. `missing` is the share of watched cells that are blank."""

    rate: float
    missing: float
    overall: Slice
    with_gaps: Slice
    without_gaps: Slice
    abstained: int


def serve(tree: Tree, rows: Dataset, blanking: Blanking, metric: str) -> tuple[Serving, Floats]:
    """Blank and predict `rows`. Also gives (nodes,) the share that ends at each node."""
    served = blanking.apply(rows, "held-out")
    routes, gaps = route(tree, served.X), blanking.gaps(served)
    has_gap: Mask = np.logical_or.reduce(gaps, axis=1)
    answers, given = answered(tree, routes)

    def sliced(chosen: Mask) -> Slice:
        targets = targets_of(rows, chosen)
        return Slice(len(targets.y), score(metric, answers, given[chosen], targets))

    overall, with_gaps, without = map(sliced, (np.ones_like(has_gap), has_gap, ~has_gap))
    abstained = int(routes.abstained.sum())
    serving = Serving(blanking.rate, float(gaps.mean()), overall, with_gaps, without, abstained)
    return serving, np.bincount(routes.node, routes.share, tree.node_count) / len(rows.y)


def occupancy_shift(before: Floats, after: Floats) -> float:
    """The share of rows that must change leaf to turn one occupancy into the other."""
    return float(np.abs(after - before).sum() / 2)


def most_shifted(before: Floats, after: Floats, count: int) -> Ints:
    """Up to `count` occupied nodes whose share changed most, from left to right."""
    occupied = np.flatnonzero(before + after)
    return np.sort(occupied[np.argsort(-np.abs(after - before)[occupied], kind="stable")[:count]])
