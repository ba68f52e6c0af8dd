"""Every cut of one column, laid out as a strip of rows with a score at each place to cut."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from namulab.base.arrays import Floats
from namulab.data.schema import Label, Schema
from namulab.explain.candidate_table import CandidateTable
from namulab.explain.column import ColumnCuts
from namulab.explain.strip import Group, Order, is_crowded, line_up
from namulab.explain.worked import WorkedNode, unit_of, work_rows
from namulab.rules import Condition
from namulab.tree import TIE, Dataset

_MOST_DESCRIBED = 60
# Enough for the table's page, wherever on it a cut stands.
_REACH = 20


class Impurities(NamedTuple):
    left: float
    right: float
    weighted: float


class SquaredErrors(NamedTuple):
    """For squared error: the children's SSE, and their variances added unweighted."""

    sse: float
    unweighted: float


class DescribedCut(NamedTuple):
    """`left` and `right` are class weights, or a mean. `impurities` is by criterion.

    `last_left` spells the greatest number that goes left.
    """

    conditions: tuple[Condition, Condition]
    last_left: str | None
    left: list[float]
    right: list[float]
    left_rows: int
    right_rows: int
    impurities: dict[str, Impurities]
    errors: SquaredErrors | None


class CutScores(NamedTuple):
    """One criterion's gain by candidate. `best` lists the tied best; growth takes the first."""

    parent: WorkedNode
    gain: Floats
    best: list[int]


@dataclass(frozen=True)
class StripCuts:
    """Of many `candidates` only the winners are described, and the rest are None.

    `candidates_near` describes any others, as they come into view.
    """

    name: str
    target: str
    classes: tuple[Label, ...]
    groups: list[Group]
    is_crowded: bool
    orders: list[Order]
    candidates: list[DescribedCut | None]
    scores: dict[str, CutScores]
    is_regression: bool
    best_if_unweighted: list[int]


def lay_out_cuts(data: Dataset, schema: Schema, feature: int = 0, nats: bool = False) -> StripCuts:
    """`data` holds one node's rows, all of positive weight."""
    return lay_out_column(ColumnCuts(data, schema, feature), nats)


def lay_out_column(column: ColumnCuts, nats: bool = False) -> StripCuts:
    data, schema, count = column.data, column.schema, len(column.table)
    scores = {
        name: CutScores(
            work_rows(data, name, nats),
            table.gain * unit_of(name, nats),
            np.flatnonzero(table.is_best).tolist(),
        )
        for name, table in column.tables.items()
    }
    least = _least_unweighted(column.table) if column.criterion == "squared_error" else []
    winners = [best[0] for best in (*(each.best for each in scores.values()), least) if best]
    described = range(count) if count <= _MOST_DESCRIBED else [*winners, *_near(winners[0], count)]
    candidates: list[DescribedCut | None] = [None] * count
    for at in described:
        candidates[at] = _candidate(column, at, nats)
    groups, orders = line_up(column)
    return StripCuts(
        column.name,
        schema.target.name,
        schema.target.classes,
        groups,
        is_crowded(column),
        orders,
        candidates,
        scores,
        not data.n_classes,
        least,
    )


def candidates_near(column: ColumnCuts, middle: int, nats: bool = False) -> dict[int, DescribedCut]:
    return {at: _candidate(column, at, nats) for at in _near(middle, len(column.table))}


def _near(middle: int, count: int) -> range:
    return range(max(middle - _REACH, 0), min(middle + _REACH + 1, count))


def _candidate(column: ColumnCuts, at: int, nats: bool) -> DescribedCut:
    left, right = column.table.left, column.table.right
    impurities = {
        name: Impurities(
            *(
                float(impurity[at]) * unit_of(name, nats)
                for impurity in (table.left.impurity, table.right.impurity, table.child_impurity)
            )
        )
        for name, table in column.tables.items()
    }
    errors = None
    if column.criterion == "squared_error":
        sse = left.weight[at] * left.impurity[at] + right.weight[at] * right.impurity[at]
        errors = SquaredErrors(sse, left.impurity[at] + right.impurity[at])
    return DescribedCut(
        column.conditions(at),
        None if column.is_category else column.label(column.last_left(at)),
        left.outcome[at].tolist(),
        right.outcome[at].tolist(),
        int(left.rows[at]),
        int(right.rows[at]),
        impurities,
        errors,
    )


def _least_unweighted(table: CandidateTable) -> list[int]:
    unweighted = table.left.impurity + table.right.impurity
    is_least = unweighted <= unweighted.min(initial=np.inf) + TIE * table.impurity
    least: list[int] = np.flatnonzero(is_least).tolist()
    return least
