"""Every cut of one column in one node, with its numbers: the search, laid open for reading."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from namulab.base.arrays import Floats, Ints, Mask
from namulab.base.ties import TIE, without_noise
from namulab.nodes.dataset import Dataset, TrainingRows
from namulab.nodes.policies import Gaps
from namulab.nodes.samples import Samples
from namulab.search import Child, ListedCuts, all_cuts
from namulab.tree import CRITERIA, POLICIES, LeafReason, Settings, Tree, route
from namulab.tree.training import training_rows


@dataclass(frozen=True, eq=False)
class CandidateTable:
    """C candidates in tie order, in a node of this `impurity`. Arrays are (C,).

    Thresholds read as in `Question`. Under "surrogate" and "fractional" the children hold only the
    rows that have the column, and the gain is their decrease over the whole node's weight. Under
    "branch" the gaps are a third child, which the gain counts. `ruled_out` is the `LeafReason` of
    the limit that bars a candidate.
    """

    impurity: float
    threshold: Floats
    gaps_left: Mask
    gain: Floats
    child_impurity: Floats
    left: Child
    right: Child
    ruled_out: Ints
    blocks: list[ListedCuts]

    def __len__(self) -> int:
        return len(self.threshold)

    @cached_property
    def is_best(self) -> Mask:
        shares = np.concatenate([[], *(block.share for block in self.blocks)])
        allowed = np.where(self.ruled_out == LeafReason.NONE, shares, np.nan)
        tied: Mask = allowed >= np.fmax.reduce(allowed, initial=-np.inf) - TIE
        return tied

    @property
    def best(self) -> int | None:
        """The candidate that growth would take from this column, if any is allowed."""
        return int(self.is_best.argmax()) if self.is_best.any() else None

    def left_levels(self, index: int) -> tuple[int, ...]:
        """The level codes that a candidate sends left; empty for a numeric column."""
        for block in self.blocks:
            if index < len(block.share):
                return block.left_levels(index)
            index -= len(block.share)
        raise IndexError(index)


def node_data(tree: Tree, data: Dataset, settings: Settings, node: int) -> TrainingRows:
    """The rows of `node` as growth saw them, given the rows that `tree` was fitted on."""
    rows = training_rows(data, settings)
    if not node:
        return rows
    routes = route(tree, rows.X, training=True)
    reached, shares = routes.through(tree, node)
    rows = rows.take(reached)
    if not routes.is_shared:
        return rows
    return replace(
        rows, weights=shares * (1 if rows.weights is None else rows.weights), shares=shares
    )


def candidate_table(
    data: Dataset, feature: int, settings: Settings | None = None
) -> CandidateTable:
    """The candidates of one column, on the rows of a root or on those from `node_data`."""
    settings = settings or Settings()
    rows, gaps = training_rows(data, settings), POLICIES[settings.missing].gaps
    criterion, count = CRITERIA[settings.criterion_for(rows.n_classes)], len(rows.y)
    samples = Samples(np.arange(count), rows.y, rows.weights, np.array([count]), rows.shares)
    node = criterion.roots(samples, rows.n_classes)
    values, n_levels = rows.X[:, feature], rows.n_levels[feature]

    if rows.fill_values is None or not (is_gap := np.isnan(values)).any():
        blocks = list(all_cuts(values, n_levels, node, criterion, gaps))
    else:
        fill = rows.fill_values[feature]
        blocks = list(
            all_cuts(np.where(is_gap, fill, values), n_levels, node, criterion, gaps, fill)
        )
        if settings.add_indicator:
            for block in all_cuts(is_gap.astype(np.float64), 0, node, criterion, gaps):
                blocks.append(block._replace(threshold=np.array([np.inf])))

    none = np.zeros(0)
    nobody = Child(none, none, np.zeros((0, max(rows.n_classes, 1))), none)
    parts = [block[:5] for block in blocks] or [(none, none > 0, none, nobody, nobody)]
    thresholds, gaps_left, shares, *sides = zip(*parts, strict=True)
    left, right = (Child._make(map(np.concatenate, zip(*side, strict=True))) for side in sides)
    impurity, weight = float(node.impurity[0]), left.weight + right.weight
    gain = without_noise(np.concatenate(shares) * impurity, impurity)
    remaining = left.weight / weight * left.impurity + right.weight / weight * right.impurity
    return CandidateTable(
        impurity,
        np.concatenate(thresholds),
        np.concatenate(gaps_left),
        gain,
        impurity - gain if gaps is Gaps.OWN_BRANCH else remaining,
        left,
        right,
        _ruled_out(left, right, rows, settings),
        blocks,
    )


def _ruled_out(left: Child, right: Child, rows: TrainingRows, settings: Settings) -> Ints:
    min_weight = settings.min_weight_fraction_leaf * rows.root_weight
    _, min_rows = settings.least_rows(rows.root_rows)
    reasons = np.zeros(len(left.rows), np.uint8)
    too_light = np.minimum(left.weight, right.weight) < min_weight * (1 - TIE)
    reasons[too_light] = LeafReason.MIN_WEIGHT_FRACTION_LEAF
    reasons[np.minimum(left.rows, right.rows) < min_rows * (1 - TIE)] = LeafReason.MIN_SAMPLES_LEAF
    return reasons
