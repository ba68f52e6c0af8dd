"""ID3 (Quinlan, 1986).

    grow(rows):
        1. if the rows are of one class, or no column is left: return a leaf
        2. column = the one of greatest information gain
        3. return a question with a branch for each of its levels, and grow(rows of each)

Below its question a column has one value, so it is asked once on a path. Numbers are cut in two at
their best midpoint and may be asked again, as in Mitchell's extension.
"""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

import numpy as np

from namulab.base.arrays import Floats, Ints, Mask
from namulab.base.thresholds import midpoints
from namulab.base.ties import TIE, without_noise
from namulab.nodes.criteria import CLASS_CRITERIA
from namulab.nodes.dataset import Dataset
from namulab.nodes.samples import Layer
from namulab.nodes.tree import LeafReason
from namulab.search.many_way import ColumnScores, ManyWaySearch
from namulab.tree.many_way import AskedColumns, ManyWaySettings, best_column, by_level_or_cut

_FEW_VALUES = 10


@dataclass(frozen=True)
class ID3Settings(ManyWaySettings):
    """`criterion` None is entropy. A question needs two branches of `min_samples_leaf` or more."""

    missing: str = "branch"

    title: ClassVar = "ID3"
    criteria: ClassVar = ("entropy", "gain_ratio", "gini", "misclassification")
    policies: ClassVar = ("branch", "fractional")
    parameters: ClassVar = ("criterion", "missing", *ManyWaySettings.parameters)

    def method(self, data: Dataset) -> "ID3":
        return ID3(data, self)


class Gains(NamedTuple):
    """Of d columns in S nodes. `best` and `reason` are (S,), and the other arrays (S, d)."""

    columns: ColumnScores
    gain: Floats
    ratio: Floats
    can_ask: Mask
    is_allowed: Mask
    best: Ints
    reason: Ints


def few_whole_values(column: Floats) -> Floats | None:
    """The values of a column that only codes categories, such as 0/1.

    Six temperatures in six rows are numbers, so more than three values must each recur on average.
    """
    values = column[~np.isnan(column)]
    if (values != np.floor(values)).any():
        return None
    distinct = np.unique(values)
    return distinct if len(distinct) <= min(_FEW_VALUES, max(3, len(values) / 2)) else None


class ID3:
    def __init__(self, data: Dataset, settings: ID3Settings) -> None:
        self.settings, self.n_levels = settings, data.n_levels
        self.criterion = CLASS_CRITERIA[settings.criterion_for(data.n_classes)]
        self.least = settings.least_rows(len(data.y))[1]
        self.steps = {
            feature: midpoints(values[:-1], values[1:])
            for feature, column in enumerate(data.X.T)
            if not data.n_levels[feature] and (values := few_whole_values(column)) is not None
        }
        self.by_level = np.array([n > 0 or f in self.steps for f, n in enumerate(data.n_levels)])
        self.is_cut = ~self.by_level

    def search(self, data: Dataset) -> ManyWaySearch:
        # By default even a part of one row may be a branch.
        least = self.least * (self.least > 1)
        return ManyWaySearch(data, self.criterion, self.by_level, least, lambda w: 0 * w + least)

    def score(self, search: ManyWaySearch, layer: Layer) -> Gains:
        columns = search.scores(layer)
        gain, n_branches, n_heavy = columns.gain, columns.n_values, columns.n_heavy
        if self.settings.missing == "branch":
            gain, n_branches = gain + columns.gap_gain, n_branches + (columns.gaps > 0)
            n_heavy = n_heavy + (
                (columns.gaps > 0) & ((columns.gaps >= self.least) | (self.least == 1))
            )
        gain = without_noise(gain, layer.impurity[:, None])
        can_ask, is_allowed = n_branches > 1, n_heavy > 1
        ratio = gain / np.where(is_allowed, columns.information, np.inf)

        merit = ratio if self.settings.criterion == "gain_ratio" else gain
        best = best_column(merit, is_allowed, TIE * layer.impurity)
        reason = np.select(
            [best >= 0, can_ask.any(axis=1)],
            [LeafReason.NONE, LeafReason.MIN_SAMPLES_LEAF],
            LeafReason.NO_CANDIDATE,
        )
        can_ask &= is_allowed | self.by_level
        return Gains(columns, gain, ratio, can_ask, is_allowed, best, reason)

    def ask(self, scores: Gains, nodes: Ints, features: Ints) -> AskedColumns:
        columns, at = scores.columns, (nodes, features)
        # With no cut, the question is whether the value is missing.
        above = np.where(columns.n_cuts[at] > 0, columns.above[at], np.inf)
        thresholds = midpoints(columns.below[at], above)
        return by_level_or_cut(self.n_levels, features, thresholds, self.steps)
