"""ID3's view of a node: a child for each category, beside the best that a binary cut can do."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from namulab.base.arrays import Floats, Ints
from namulab.base.notices import Notice
from namulab.data.schema import Schema
from namulab.explain.column import ColumnCuts
from namulab.explain.worked import WorkedCut, WorkedRatio, unit_of, work_branches, work_ratio
from namulab.rules import Condition
from namulab.tree import TIE, Dataset

_FEW_VALUES = 5


class Branch(NamedTuple):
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
    branches: list[Branch]
    worked: WorkedCut
    ratio: WorkedRatio
    binary: tuple[Condition, Condition]
    binary_gain: float


class Best(NamedTuple):
    """For each score, the tied best places among the columns."""

    gain: list[int]
    gain_ratio: list[int]
    binary_gain: list[int]


def categories_of(data: Dataset, feature: int) -> Floats | None:
    """The values that get a branch each, or None for a column that is cut in two."""
    if data.n_levels[feature]:
        return np.arange(float(data.n_levels[feature]))
    present = data.X[~np.isnan(data.X[:, feature]), feature]
    values = np.unique(present)
    are_few = len(values) <= _FEW_VALUES and len(values) < len(present)
    return values if are_few and (values % 1 == 0).all() else None


class ManyWays:
    """Splits the nodes of one table. What is a category is settled once, on all of its `rows`."""

    def __init__(self, rows: Dataset, schema: Schema, criterion: str, nats: bool = False) -> None:
        self._schema, self._criterion, self._nats = schema, criterion, nats
        self._categories = [categories_of(rows, at) for at in range(len(schema.features))]

    def columns(self, node: Dataset) -> list[ManyWay]:
        """Every column that still has two values or more in this node."""
        cuts = [
            ColumnCuts(node, self._schema, at, self._criterion)
            for at in range(len(self._categories))
        ]
        return [self._many_way(each) for each in cuts if len(each.values) > 1]

    def follow(
        self, node: Dataset, feature: int, level: int | None
    ) -> tuple[Dataset, Branch] | None:
        """The rows down one branch, if there is such a one."""
        if not 0 <= feature < len(self._categories):
            return None
        column = ColumnCuts(node, self._schema, feature, self._criterion)
        if len(column.values) > 1:
            child, branches = self._branches(column)
            for at, branch in enumerate(branches):
                if branch.level == level:
                    return node.take(child == at), branch
        return None

    def _branches(self, column: ColumnCuts) -> tuple[Ints, list[Branch]]:
        """Each row's place among the branches, and the branches."""
        categories, name = self._categories[column.feature], column.name
        if categories is None:
            best = column.tables[self._criterion].best or 0
            sides = [Branch(side, None, each) for side, each in enumerate(column.conditions(best))]
            return np.where(column.goes_left(best), 0, 1), sides
        branches = []
        for group, value in enumerate(column.values.tolist()):
            label = column.label(group)
            level = None if label is None else int(categories.searchsorted(value))
            code = "rule_missing" if label is None else "rule_level"
            words = Notice(code, {"name": name, "levels": [label] if label else []})
            branches.append(Branch(level, label, Condition(column.feature, name, words)))
        return column.group, branches

    def _many_way(self, column: ColumnCuts) -> ManyWay:
        child, branches = self._branches(column)
        worked = work_branches(column.data, child, self._criterion, self._nats)
        table = column.tables[self._criterion]
        best = table.best or 0
        return ManyWay(
            column.feature,
            column.name,
            self._categories[column.feature] is None,
            branches,
            worked,
            work_ratio(worked),
            column.conditions(best),
            float(table.gain[best]) * unit_of(self._criterion, self._nats),
        )


def best_of(columns: list[ManyWay]) -> Best:
    scores = [(each.worked.gain.value, each.ratio.ratio, each.binary_gain) for each in columns]
    return Best(
        *(
            np.flatnonzero(values >= values.max(initial=0) * (1 - TIE)).tolist()
            for values in np.array(scores).reshape(-1, 3).T
        )
    )
