"""ID3's view of a node: a child for each category, beside the best that a binary cut can do."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from namulab.base.arrays import Floats, Ints
from namulab.base.notices import Notice
from namulab.data.schema import Schema
from namulab.explain.candidate_table import candidate_table
from namulab.explain.column import ColumnCuts
from namulab.explain.worked import WorkedCut, WorkedRatio, unit_of, work_branches, work_ratio
from namulab.explain.working import work_root
from namulab.rules import Condition
from namulab.tree import TIE, Dataset, ID3Settings, Question, Settings
from namulab.tree.id3 import few_whole_values


class ValueBranch(NamedTuple):
    """`level` is a category's code, or a side of a cut; None for the gaps.

    `label` is the category, if the branch has one.
    """

    level: int | None
    label: str | None
    condition: Condition


@dataclass(frozen=True)
class ManyWay:
    """`is_cut` says that the column has many numbers, and so is cut in two."""

    feature: int
    name: str
    is_cut: bool
    branches: list[ValueBranch]
    worked: WorkedCut
    ratio: WorkedRatio
    binary: tuple[Condition, Condition]
    binary_gain: float


class BestColumns(NamedTuple):
    """For each score, the tied best places among the columns."""

    gain: list[int]
    gain_ratio: list[int]
    binary_gain: list[int]


def categories_of(data: Dataset, feature: int) -> Floats | None:
    """The values that ID3 gives a branch each, or None for a column that it cuts in two."""
    n_levels = data.n_levels[feature]
    return np.arange(float(n_levels)) if n_levels else few_whole_values(data.X[:, feature])


class ManyWays:
    """ID3's questions at the nodes of one table, whose `rows` settle what is a category."""

    def __init__(self, rows: Dataset, schema: Schema, criterion: str, nats: bool = False) -> None:
        self._rows, self._schema, self._nats = rows, schema, nats
        self._criterion = criterion

    def columns(self, node: Dataset) -> list[ManyWay]:
        """Every column that still has two values or more in this node."""
        return [self._many_way(*each) for each in self._splits(node)]

    def follow(
        self, node: Dataset, feature: int, level: int | None
    ) -> tuple[Dataset, ValueBranch] | None:
        """The rows down one branch, if there is such a one."""
        for column, child, branches in self._splits(node):
            for at, branch in enumerate(branches):
                if (column.feature, branch.level) == (feature, level):
                    return node.take(child == at), branch
        return None

    def _splits(self, node: Dataset) -> Iterator[tuple[ColumnCuts, Ints, list[ValueBranch]]]:
        """For each column, each row's place among its branches, and the branches that have rows."""
        for feature, threshold in enumerate(self._thresholds(node)):
            column = ColumnCuts(node, self._schema, feature, self._criterion)
            if len(column.values) > 1:
                categories = categories_of(self._rows, feature)
                yield (
                    column,
                    *(
                        _cut(column, threshold)
                        if categories is None
                        else _by_value(column, categories)
                    ),
                )

    def _thresholds(self, node: Dataset) -> list[float]:
        """Where each column of many numbers is cut: by CART if the target is a number."""
        if node.n_classes:
            working = work_root(self._rows, ID3Settings(self._criterion), node)
            return [
                each.question.threshold if each.question else math.inf for each in working.columns
            ]
        settings, features = Settings(missing="branch"), range(len(node.n_levels))
        tables = (candidate_table(node, feature, settings) for feature in features)
        return [math.inf if table.best is None else table.threshold[table.best] for table in tables]

    def _many_way(self, column: ColumnCuts, child: Ints, branches: list[ValueBranch]) -> ManyWay:
        worked = work_branches(column.data, child, self._criterion, self._nats)
        table = column.tables[self._criterion]
        best = table.best or 0
        return ManyWay(
            column.feature,
            column.name,
            categories_of(self._rows, column.feature) is None,
            branches,
            worked,
            work_ratio(worked),
            column.conditions(best),
            float(table.gain[best]) * unit_of(self._criterion, self._nats),
        )


def _by_value(column: ColumnCuts, categories: Floats) -> tuple[Ints, list[ValueBranch]]:
    branches = []
    for group, value in enumerate(column.values[~np.isnan(column.values)].tolist()):
        label = column.label(group)
        words = Notice("rule_level", {"name": column.name, "levels": [label]})
        condition = Condition(column.feature, column.name, words)
        branches.append(ValueBranch(int(categories.searchsorted(value)), label, condition))
    return column.group, branches + _of_gaps(column)


def _cut(column: ColumnCuts, threshold: float) -> tuple[Ints, list[ValueBranch]]:
    """An infinite threshold leaves only the gaps on its far side."""
    sides = column.writer.sides(Question(column.feature, float(threshold)))
    branches = [
        ValueBranch(side, None, sides[side]) for side in range(1 + math.isfinite(threshold))
    ]
    values = column.data.X[:, column.feature]
    return np.where(np.isnan(values), len(branches), values > threshold), branches + _of_gaps(
        column
    )


def _of_gaps(column: ColumnCuts) -> list[ValueBranch]:
    missing = column.writer.sides(Question(column.feature, math.inf))[1]
    return [ValueBranch(None, None, missing)] if column.has_gaps else []


def best_of(columns: list[ManyWay]) -> BestColumns:
    scores = [(each.worked.gain.value, each.ratio.ratio, each.binary_gain) for each in columns]
    return BestColumns(
        *(
            np.flatnonzero(values >= values.max(initial=0) * (1 - TIE)).tolist()
            for values in np.array(scores).reshape(-1, 3).T
        )
    )
