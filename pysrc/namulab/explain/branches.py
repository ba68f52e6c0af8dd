"""ID3's view of a node: a child for each category, beside the best that a binary cut can do."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from namulab.data.schema import Schema
from namulab.explain.column import ColumnCuts
from namulab.explain.many_way import many_way_split
from namulab.explain.worked import WorkedCut, WorkedNode, unit_of, work_branches, work_node
from namulab.rules import Condition
from namulab.tree import TIE, Dataset


class Branch(NamedTuple):
    """`level` is the category's code; both it and `label` are None for the gaps."""

    level: int | None
    label: str | None


@dataclass(frozen=True)
class ManyWay:
    """`sizes` is the split information worked out: the entropy of the children's weights."""

    feature: int
    name: str
    branches: list[Branch]
    worked: WorkedCut
    sizes: WorkedNode
    gain: float
    gain_ratio: float
    binary: tuple[Condition, Condition]
    binary_gain: float


class ManyWays(NamedTuple):
    """`best` gives, for each of the three scores, the tied best places in `columns`."""

    columns: list[ManyWay]
    best: dict[str, list[int]]


def compare_many_ways(
    data: Dataset, schema: Schema, criterion: str, nats: bool = False
) -> ManyWays:
    """Every categorical column that still has two values or more in this node."""
    cuts = [ColumnCuts(data, schema, at) for at, levels in enumerate(data.n_levels) if levels]
    columns = [_many_way(each, criterion, nats) for each in cuts if len(each.values) > 1]
    best = {}
    for score in ("gain", "gain_ratio", "binary_gain"):
        values = np.array([getattr(column, score) for column in columns])
        best[score] = np.flatnonzero(values >= values.max(initial=0) * (1 - TIE)).tolist()
    return ManyWays(columns, best)


def _many_way(column: ColumnCuts, criterion: str, nats: bool) -> ManyWay:
    data, feature = column.data, column.schema.features[column.feature]
    split = many_way_split(data, column.feature, criterion)
    table, unit = column.tables[criterion], unit_of(criterion, nats)
    best = table.best or 0
    branches = [
        Branch(None if np.isnan(value) else int(value), column.label(group))
        for group, value in enumerate(column.values.tolist())
    ]
    return ManyWay(
        column.feature,
        feature.name,
        branches,
        work_branches(data, column.group, criterion, nats),
        work_node(split.children.weight, "entropy", nats and criterion == "entropy"),
        split.gain * unit,
        split.gain_ratio,
        column.conditions(best),
        float(table.gain[best]) * unit,
    )
