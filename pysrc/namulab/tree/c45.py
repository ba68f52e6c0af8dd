"""C4.5, release 8 (Quinlan, 1993 and 1996), as Weka's J48 runs it.

    grow(rows):
        1. if the rows are of one class, or weigh less than 2m: return a leaf
        2. score each column on the rows that have it; a number pays for its choice of cuts
        3. column = the one of greatest gain ratio, among those of at least average gain
        4. return its question, and grow(rows of each branch); a gap goes down every branch

Then branches that save no training errors are collapsed, and `error_pruning.error_based` prunes.
"""

from dataclasses import dataclass
from functools import cache
from typing import ClassVar, NamedTuple

import numpy as np

from namulab.base.arrays import Floats, Ints, Mask, Numbers
from namulab.base.thresholds import midpoints
from namulab.base.ties import TIE
from namulab.nodes.criteria import CLASS_CRITERIA
from namulab.nodes.dataset import Dataset
from namulab.nodes.samples import Layer
from namulab.nodes.tree import LeafReason, Tree
from namulab.search.many_way import ColumnScores, ManyWaySearch
from namulab.tree.error_pruning import Pruning, error_based, training_errors
from namulab.tree.many_way import AskedColumns, ManyWaySettings, best_column, by_level_or_cut
from namulab.tree.settings import require_choice

_MOST_LEAST_SIDE = 25
_MANY_LEVELS_A_ROW = 0.3
_SLACK = 0.001  # Of the average gain, and of training errors.
_NO_GAIN = 1e-6  # In bits. Parts of rows leave gains this small, and J48 passes them over too.


@dataclass(frozen=True)
class C45Settings(ManyWaySettings):
    """`min_samples_leaf` is m, counted in weight. A lower `confidence` prunes more."""

    min_samples_leaf: int = 2
    missing: str = "fractional"
    confidence: float = 0.25
    prune: bool = True

    title: ClassVar = "C4.5"
    criteria: ClassVar = ("entropy",)
    policies: ClassVar = ("fractional",)
    parameters: ClassVar = ("confidence", "prune", *ManyWaySettings.parameters)

    def __post_init__(self) -> None:
        super().__post_init__()
        self.require_probability("confidence", most=0.5)
        require_choice("prune", self.prune, [True, False])

    def method(self, data: Dataset) -> "C45":
        return C45(data, self)

    @property
    def growing_depth(self) -> None:
        """Pruning needs the whole tree, so `max_depth` cuts back what is left of it."""

    def finished(self, grown: Tree, data: Dataset) -> Tree:
        tree = without_idle_branches(grown)
        if self.prune:
            tree, _ = Pruning(tree, data, error_based(tree, data, self.confidence)).after()
        return tree


class Ratios(NamedTuple):
    """Of d columns in S nodes. `average`, `best` and `reason` are (S,), and the others (S, d).

    `gain` is what is left after the `penalty`, and `is_allowed` columns are those that are left.
    """

    columns: ColumnScores
    penalty: Floats
    gain: Floats
    ratio: Floats
    can_ask: Mask
    is_allowed: Mask
    in_average: Mask
    average: Floats
    best: Ints
    reason: Ints


def passes_average(gain: Floats, average: Floats | float) -> Mask:
    """Without this test, a useless column with one tiny branch would have a large ratio."""
    return gain >= average - _SLACK


class C45:
    def __init__(self, data: Dataset, settings: C45Settings) -> None:
        self.settings, self.n_levels, self.n_classes = settings, data.n_levels, data.n_classes
        self.criterion = CLASS_CRITERIA[settings.criterion_for(data.n_classes)]
        self.least = settings.least_rows(len(data.y))[1]
        self.by_level = np.array(data.n_levels) > 0
        self.is_cut = ~self.by_level
        # A column like an ID would raise the average out of every other column's reach.
        has_many_levels = np.array(data.n_levels) >= _MANY_LEVELS_A_ROW * len(data.y)
        self.counts_in_average = ~has_many_levels | has_many_levels.all()
        self._values_of = cache(lambda feature: np.unique(data.X[:, feature]))

    def least_side(self, known: Floats) -> Floats:
        """The weight that each side of a cut needs, from the weight that has the column."""
        m, tenth = self.least, 0.1 * known / self.n_classes
        return np.where(tenth <= m, m, np.minimum(tenth, _MOST_LEAST_SIDE))

    def search(self, data: Dataset) -> ManyWaySearch:
        return ManyWaySearch(data, self.criterion, self.by_level, self.least, self.least_side)

    def score(self, search: ManyWaySearch, layer: Layer) -> Ratios:
        columns = search.scores(layer)
        penalty = np.log2(np.maximum(columns.n_cuts, 1)) / layer.weight[:, None]
        gain = columns.gain - penalty
        gain[np.abs(gain) < _NO_GAIN] = 0
        has_room = columns.n_heavy > 1
        is_allowed = has_room & (self.by_level | (gain > 0))
        ratio = gain / np.where(is_allowed, columns.information, np.inf) + 0.0

        in_average = is_allowed & self.counts_in_average
        n_averaged = in_average.sum(axis=1)
        average = (gain * in_average).sum(axis=1) / np.where(n_averaged, n_averaged, np.nan)
        best = best_column(ratio, passes_average(gain, average[:, None]) & (ratio > 0), TIE)

        can_part = columns.n_values > 1
        reason = np.select(
            [best >= 0, has_room.any(axis=1), can_part.any(axis=1)],
            [LeafReason.NONE, LeafReason.NO_GAIN, LeafReason.MIN_SAMPLES_LEAF],
            LeafReason.NO_CANDIDATE,
        )
        can_ask = has_room | (can_part & self.by_level)
        tests = can_ask, is_allowed, in_average, average
        return Ratios(columns, penalty, gain, ratio, *tests, best, reason)

    def ask(self, scores: Ratios, nodes: Ints, features: Ints) -> AskedColumns:
        """A threshold is the greatest value of the whole table that is not above the midpoint."""
        columns, at = scores.columns, (nodes, features)
        thresholds = midpoints(columns.below[at], columns.above[at])
        for feature in set(features[self.is_cut[features]].tolist()):
            values, asking = self._values_of(feature), features == feature
            thresholds[asking] = values[values.searchsorted(thresholds[asking], "right") - 1]
        return by_level_or_cut(self.n_levels, features, thresholds, {})


def without_idle_branches(tree: Tree) -> Tree:
    """Collapse each branch that makes as many training errors as its node alone, unless picked."""

    def in_subtrees(by_node: Numbers) -> Floats:
        before = np.append(0, by_node.cumsum())
        sums: Floats = before[tree.subtree_end] - before[:-1]
        return sums

    errors = training_errors(tree.outcome)
    is_idle = in_subtrees(errors * tree.is_leaf) >= errors - _SLACK
    return tree.collapsed(is_idle & (in_subtrees(tree.picked) == 0), LeafReason.NO_FEWER_ERRORS)
