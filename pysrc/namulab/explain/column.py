"""One column of one node: its rows gathered by value, and what each candidate does with them."""

import math
from functools import cached_property

import numpy as np

from namulab.base.arrays import Mask
from namulab.base.quantity import repeating_fraction
from namulab.data.schema import Schema
from namulab.data.spelling import spell_cell
from namulab.explain.candidate_table import CandidateTable, candidate_table
from namulab.nodes.criteria import CLASS_CRITERIA, NUMBER_CRITERIA
from namulab.rules import Condition, RuleWriter
from namulab.tree import Dataset, Question, Settings


def criteria_of(data: Dataset) -> list[str]:
    """Those that suit the target, the usual one first."""
    return list(CLASS_CRITERIA if data.n_classes else NUMBER_CRITERIA)


def criterion_among(data: Dataset, wanted: str | None) -> str:
    """A criterion chosen for another kind of target gives way to the usual one."""
    return wanted if wanted and wanted in criteria_of(data) else criteria_of(data)[0]


class ColumnCuts:
    """`values` (G,) are the column's distinct values, rising, with NaN last for the gaps.

    Row i is in the group `group[i]`, and `sizes` (G,) counts each group's rows. Candidates are
    numbered as in `candidate_table`, alike for every criterion.
    """

    def __init__(
        self, data: Dataset, schema: Schema, feature: int, criterion: str | None = None
    ) -> None:
        self.data = data
        self.schema = schema
        self.feature = feature
        self.name = schema.features[feature].name
        self.values, self.group = np.unique(data.X[:, feature], return_inverse=True)
        self.sizes = np.bincount(self.group)
        self.has_gaps = math.isnan(self.values[-1])
        self.is_category = bool(data.n_levels[feature])
        self.criterion = criterion_among(data, criterion)
        # Gini and entropy are always set side by side.
        beside = ("gini", "entropy") if data.n_classes else ()
        self.criteria = tuple(dict.fromkeys((*beside, self.criterion)))
        self.writer = RuleWriter(schema, data.X)

    @cached_property
    def tables(self) -> dict[str, CandidateTable]:
        return {
            name: candidate_table(self.data, self.feature, Settings(name)) for name in self.criteria
        }

    @cached_property
    def table(self) -> CandidateTable:
        """For whatever the criteria share: thresholds, sides and counts."""
        return self.tables[self.criteria[0]]

    def label(self, group: int) -> str | None:
        """A group's value as text; None for the gaps."""
        feature = self.schema.features[self.feature]
        value = float(self.values[group])
        text = spell_cell(feature, value, digits=17)
        typed = feature.kind == "number" and repeating_fraction(value)
        return str(typed) if typed else text or None

    def last_left(self, candidate: int) -> int:
        """The group of the greatest number that a candidate sends left."""
        return int(self.values.searchsorted(self.table.threshold[candidate], "right")) - 1

    def left_groups(self, candidate: int) -> Mask:
        """(G,) the values that a candidate sends left."""
        threshold = self.table.threshold[candidate]
        left: Mask = self.values <= threshold
        if math.isnan(threshold):
            left = np.isin(self.values, self.table.left_levels(candidate))
        if self.has_gaps:
            left[-1] = self.table.gaps_left[candidate]
        return left

    def goes_left(self, candidate: int) -> Mask:
        """(n,) the rows that a candidate sends left."""
        return self.left_groups(candidate)[self.group]

    def conditions(self, candidate: int) -> tuple[Condition, Condition]:
        question = Question(self.feature, float(self.table.threshold[candidate]))
        if math.isnan(question.threshold):
            left = self.table.left_levels(candidate)
            levels = map(int, self.values[: len(self.values) - self.has_gaps])
            right = tuple(level for level in levels if level not in left)
            question = question._replace(levels=(left, right))
        gaps_left = bool(self.table.gaps_left[candidate]) if self.has_gaps else None
        return self.writer.sides(question, gaps_left)
