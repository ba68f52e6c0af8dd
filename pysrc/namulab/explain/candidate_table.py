"""Every cut of one column in one node, with its numbers: the search, laid open for reading."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from namulab.base.arrays import Floats, Ints, Mask
from namulab.base.thresholds import midpoints
from namulab.base.ties import TIE, without_noise
from namulab.explain.children import Child, class_children, number_children
from namulab.layers.category_columns import LevelSets
from namulab.layers.columns import Columns
from namulab.layers.cuts import BARRED, Layout
from namulab.layers.groups import Groups
from namulab.layers.layer import Layer
from namulab.layers.sums import Sums
from namulab.nodes.dataset import Dataset, TrainingRows
from namulab.tree import LeafReason, Settings, Tree, route, rows_at
from namulab.tree.criteria import measure
from namulab.tree.search import Scoring, placements, score
from namulab.tree.training import training_rows

_NOT_A_SET = -1


@dataclass(frozen=True, eq=False)
class CandidateTable:
    """C candidates in tie order. Arrays are (C,).

    Thresholds read as in `Question`. Under "surrogate" the children hold only the rows that have
    the column, and the gain is their decrease over the whole node's weight. `decrease` is in the
    units of `layer`, the node. `cut` numbers the sets of levels as `sets` does.
    """

    layer: Layer
    scoring: Scoring
    threshold: Floats
    gaps_left: Mask
    decrease: Floats
    left: Child
    right: Child
    cut: Ints
    sets: LevelSets | None = None

    def __len__(self) -> int:
        return len(self.threshold)

    @property
    def impurity(self) -> float:
        return float(self.layer.impurity[0])

    @cached_property
    def child_impurity(self) -> Floats:
        left, right, weight = self.left, self.right, self.left.weight + self.right.weight
        return left.weight / weight * left.impurity + right.weight / weight * right.impurity

    @cached_property
    def gain(self) -> Floats:
        return without_noise(self.layer.gain(self.decrease), self.impurity)

    @cached_property
    def ruled_out(self) -> Ints:
        """The limit that bars each candidate, as a `LeafReason`."""
        reasons = np.zeros(len(self), np.uint8)
        too_light = np.minimum(self.left.weight, self.right.weight) < self.scoring.min_weight
        too_few = np.minimum(self.left.rows, self.right.rows) < self.scoring.min_rows
        reasons[too_light] = LeafReason.MIN_WEIGHT_FRACTION_LEAF
        reasons[too_few] = LeafReason.MIN_SAMPLES_LEAF
        return reasons

    @cached_property
    def is_best(self) -> Mask:
        allowed = np.where(self.ruled_out == LeafReason.NONE, self.decrease, np.nan)
        tied: Mask = allowed >= np.fmax.reduce(allowed, initial=-np.inf) - TIE * self.layer.loss
        return tied

    @property
    def best(self) -> int | None:
        """The candidate that growth would take from this column, if any is allowed."""
        return int(self.is_best.argmax()) if self.is_best.any() else None

    def left_levels(self, index: int) -> tuple[int, ...]:
        """The level codes that a candidate sends left; empty for a numeric column."""
        if self.sets is None or self.cut[index] == _NOT_A_SET:
            return ()
        _, levels, is_left = self.sets.levels(self.cut[[index]], np.zeros(1, np.intp))
        return tuple(sorted(levels[is_left].tolist()))


def node_data(tree: Tree, data: Dataset, settings: Settings, node: int) -> TrainingRows:
    """The rows of `node` as growth saw them, given the rows that `tree` was fitted on."""
    rows = training_rows(data, settings)
    return rows.take(rows_at(tree, route(tree, rows.X, training=True).node, node)) if node else rows


def candidate_table(
    data: Dataset, feature: int, settings: Settings | None = None
) -> CandidateTable:
    """The candidates of one column, on the rows of a root or on those from `node_data`."""
    settings = settings or Settings()
    rows = training_rows(data, settings)
    values, n_levels = rows.X[:, feature], rows.n_levels[feature]
    if rows.fill_values is None or not (is_gap := np.isnan(values)).any():
        return _of_values(values, n_levels, rows, settings)

    fill = rows.fill_values[feature]
    table = _of_values(np.where(is_gap, fill, values), n_levels, rows, settings)
    if table.sets is None:
        table = replace(table, gaps_left=fill <= table.threshold)
    else:
        place = np.argmax(table.sets.listed == fill)
        table = replace(table, gaps_left=table.sets.is_left(table.cut, place))
    if not settings.add_indicator:
        return table
    indicator = _of_values(is_gap.astype(np.float64), 0, rows, settings)
    return replace(
        table,
        threshold=np.append(table.threshold, np.full(len(indicator), np.inf)),
        gaps_left=np.append(table.gaps_left, indicator.gaps_left),
        decrease=np.append(table.decrease, indicator.decrease),
        left=table.left.followed_by(indicator.left),
        right=table.right.followed_by(indicator.right),
        cut=np.append(table.cut, np.full(len(indicator), _NOT_A_SET)),
    )


def _of_values(
    values: Floats, n_levels: int, rows: TrainingRows, settings: Settings
) -> CandidateTable:
    """The table for `rows`, were `values` their only column. That makes one block of cuts."""
    rows = replace(rows, X=values[:, None], n_levels=(n_levels,), fill_values=None)
    criterion, scoring = settings.criterion_for(rows.n_classes), settings.scoring_for(rows)
    layer = measure(rows, Groups.root(len(values)), criterion)
    cuts = next(Columns.of(rows).cuts(layer, scoring.policy), None)
    if cuts is None:
        none, child = np.zeros(0), Child.of_none(rows.n_classes)
        return CandidateTable(layer, scoring, none, none > 0, none, child, child, child.rows)

    cuts = cuts._replace(left=cuts.left.kept(), gaps=cuts.gaps and cuts.gaps.kept())
    scores = score(cuts, layer, Scoring(scoring.decrease, scoring.policy))
    cell = np.nonzero(scores > BARRED / 2)
    gaps_left, (_, cut, column, last_axis) = cell[0] == 1, cell

    def at_cuts(sums: Sums) -> Sums:
        return sums.map(lambda array: np.broadcast_to(array, scores.shape[1:])[cell[1:]]).kept()

    (left, node), *other = (map(at_cuts, pair) for pair in placements(cuts, scoring.policy))
    for with_gaps, _ in other:
        left = left.plus(with_gaps.minus(left).map(lambda gap: gap * gaps_left)).kept()
    if rows.n_classes:
        children = class_children(left, node, layer, criterion)
    else:
        in_order = _in_cut_order(rows, cuts.layout)
        children = number_children(rows, in_order, left.rows, node.rows, gaps_left)
    threshold = midpoints(*cuts.layout.bounds(cut, column, last_axis))
    sets = cuts.layout if isinstance(cuts.layout, LevelSets) else None
    return CandidateTable(layer, scoring, threshold, gaps_left, scores[cell], *children, cut, sets)


def _in_cut_order(rows: TrainingRows, layout: Layout) -> Floats:
    """A number for each row that puts the rows in the order that the cuts go through them."""
    values = rows.X[:, 0]
    if not isinstance(layout, LevelSets):
        return values
    place = np.full(rows.n_levels[0] + 1, np.nan)
    place[layout.listed[:, 0]] = np.arange(len(layout.listed))
    return place[np.fmin(values, rows.n_levels[0]).astype(np.intp)]
