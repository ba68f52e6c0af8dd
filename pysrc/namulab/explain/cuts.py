"""Every cut of one column, laid out as a strip of rows with a score at each place to cut."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from namulab.arrays import Floats
from namulab.explain.candidate_table import CandidateTable
from namulab.explain.column import ColumnCuts
from namulab.explain.worked import WorkedNode, unit_of, work_rows
from namulab.rules import Condition
from namulab.schema import Label, Schema
from namulab.spelling import spell_cell
from namulab.tree import TIE, Dataset


class Group(NamedTuple):
    """The rows that share one x, which no cut can part. The gaps' label is None."""

    label: str | None
    y: list[float]
    weights: list[float] | None


class Order(NamedTuple):
    """An order of the groups, and the candidates that are a line through it.

    Each stop is (groups left of the line, candidate). Numbers need one order, and a second that
    puts the gaps first; categories may need several.
    """

    groups: list[int]
    stops: list[tuple[int, int]]


class Candidate(NamedTuple):
    """`left` and `right` are class weights, or a mean. `order` is where to draw it."""

    conditions: tuple[Condition, Condition]
    left: list[float]
    right: list[float]
    left_rows: int
    right_rows: int
    order: int


class Scores(NamedTuple):
    """One criterion's numbers by candidate. `best` lists the tied best; growth takes the first."""

    parent: WorkedNode
    left: Floats
    right: Floats
    child_impurity: Floats
    gain: Floats
    best: list[int]


class Errors(NamedTuple):
    """For regression, by candidate: the children's SSE, and their variances added unweighted."""

    sse: Floats
    unweighted: Floats
    best_if_unweighted: list[int]


@dataclass(frozen=True)
class Cuts:
    name: str
    target: str
    classes: tuple[Label, ...]
    groups: list[Group]
    orders: list[Order]
    candidates: list[Candidate]
    scores: dict[str, Scores]
    errors: Errors | None


def lay_out_cuts(data: Dataset, schema: Schema, feature: int = 0, nats: bool = False) -> Cuts:
    """`data` holds one node's rows, all of positive weight."""
    column = ColumnCuts(data, schema, feature)
    table = column.table
    orders, order_of = _set_orders(column) if column.is_category else _number_orders(column)
    sides = (table.left.outcome, table.right.outcome, table.left.rows, table.right.rows)
    candidates = map(
        Candidate,
        map(column.conditions, range(len(table))),
        *(side.tolist() for side in sides),
        order_of,
    )
    return Cuts(
        schema.features[feature].name,
        schema.target.name,
        schema.target.classes,
        _groups(column, schema),
        orders,
        list(candidates),
        {name: _scores(each, work_rows(data, name, nats)) for name, each in column.tables.items()},
        None if data.n_classes else _errors(table),
    )


def _groups(column: ColumnCuts, schema: Schema) -> list[Group]:
    data, feature = column.data, schema.features[column.feature]
    members = np.split(
        np.argsort(column.group, kind="stable"), np.bincount(column.group).cumsum()[:-1]
    )
    return [
        Group(
            spell_cell(feature, value, digits=17) or None,
            data.y[rows].tolist(),
            None if data.weights is None else data.weights[rows].tolist(),
        )
        for value, rows in zip(column.values.tolist(), members, strict=True)
    ]


def _number_orders(column: ColumnCuts) -> tuple[list[Order], list[int]]:
    groups = list(range(len(column.values)))
    orders = [Order(groups, []), Order([groups[-1], *groups[:-1]], [])]
    gaps_first = (column.table.gaps_left & column.has_gaps).astype(int).tolist()
    passed = np.searchsorted(column.values, column.table.threshold, "right").tolist()
    for candidate, (order, count) in enumerate(zip(gaps_first, passed, strict=True)):
        orders[order].stops.append((count + order, candidate))
    return orders[: 1 + any(gaps_first)], gaps_first


def _set_orders(column: ColumnCuts) -> tuple[list[Order], list[int]]:
    """The groups most often sent left come first, so that nested sets share one order."""
    masks = [column.left_groups(candidate) for candidate in range(len(column.table))]
    lefts = [frozenset(np.flatnonzero(mask).tolist()) for mask in masks]
    candidate_of = {left: candidate for candidate, left in enumerate(lefts)}
    usual = sorted(
        range(len(column.values)), key=lambda group: -sum(group in left for left in lefts)
    )
    orders: list[Order] = []
    order_of: dict[int, int] = {}
    for candidate, left in enumerate(lefts):
        if candidate in order_of:
            continue
        groups = sorted(usual, key=lambda group: group not in left)
        prefixes = ((count, frozenset(groups[:count])) for count in range(1, len(groups)))
        stops = [
            (count, candidate_of[prefix]) for count, prefix in prefixes if prefix in candidate_of
        ]
        order_of = {stop: len(orders) for _, stop in stops} | order_of
        orders.append(Order(groups, stops))
    return orders or [Order(usual, [])], [order_of[candidate] for candidate in range(len(lefts))]


def _scores(table: CandidateTable, parent: WorkedNode) -> Scores:
    unit = unit_of(parent.criterion, parent.nats)
    return Scores(
        parent,
        table.left.impurity * unit,
        table.right.impurity * unit,
        table.child_impurity * unit,
        table.gain * unit,
        np.flatnonzero(table.is_best).tolist(),
    )


def _errors(table: CandidateTable) -> Errors:
    sse = table.left.weight * table.left.impurity + table.right.weight * table.right.impurity
    unweighted = table.left.impurity + table.right.impurity
    is_least = unweighted <= unweighted.min(initial=np.inf) + TIE * table.impurity
    return Errors(sse, unweighted, np.flatnonzero(is_least).tolist())
