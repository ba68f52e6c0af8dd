"""The Split page: one node, and every number in it."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np

from namulab.base.arrays import Matrix
from namulab.base.notices import InputError, Notice
from namulab.bridge import request
from namulab.bridge.cache import Cache, forgettable
from namulab.bridge.split_source import SplitSource, read_source, sample_text
from namulab.data.read.records import csv_line
from namulab.data.schema import Label
from namulab.data.spelling import spell_cell, spell_number
from namulab.data.typed.counts import read_counts
from namulab.data.typed.lists import Separator
from namulab.explain.branches import (
    BestColumns,
    ManyWay,
    ManyWays,
    ValueBranch,
    best_of,
    categories_of,
)
from namulab.explain.chi_square import WorkedChiSquare, work_chi_square
from namulab.explain.column import ColumnCuts, criteria_of, criterion_among
from namulab.explain.cuts import DescribedCut, StripCuts, candidates_near, lay_out_column
from namulab.explain.impurity_curves import Curves, impurity_curves
from namulab.explain.winners import Winner, winner
from namulab.explain.worked import (
    WorkedCut,
    WorkedNode,
    WorkedRatio,
    work_counts,
    work_cut,
    work_node,
    work_ratio,
    work_rows,
)
from namulab.nodes.criteria import CLASS_CRITERIA, CRITERIA
from namulab.rules import Condition
from namulab.tree import is_tied

_MOST_EDITED_ROWS = 50

Rival = Literal["a", "b"]


class SplitColumn(NamedTuple):
    """`has_branches` says that ID3 gives each of its values a branch."""

    name: str
    kind: str
    has_branches: bool


@dataclass(frozen=True)
class TableChoices:
    """`numeric` names the columns that could be counts. `sample_text` is a small sample as CSV."""

    columns: tuple[str, ...]
    numeric: list[str]
    count: str | None
    has_ids: bool
    sample_text: str


@dataclass(frozen=True)
class Reading:
    """`kind` is that of the column in view. `winners` is by criterion, and only among several
    columns. `weight` is what the rows count as together.
    """

    cuts: StripCuts
    criterion: str
    criteria: list[str]
    rows: int
    weight: float
    notices: tuple[Notice, ...]
    separator: Separator | None
    is_numbered: bool
    kind: str
    features: list[SplitColumn]
    numeric: tuple[str, ...]
    winners: dict[str, Winner]
    table: TableChoices | None


class Worked(NamedTuple):
    classes: tuple[Label, ...]
    node: WorkedNode
    cut: WorkedCut | None = None
    conditions: Sequence[Condition] = ()


class Counted(NamedTuple):
    """`classes` is empty unless the counts came with names. The records are by criterion."""

    children: Matrix
    classes: tuple[str, ...]
    nodes: dict[str, WorkedNode]
    cuts: dict[str, WorkedCut] | None
    ratio: WorkedRatio | None
    chi_square: WorkedChiSquare | None


class Compared(NamedTuple):
    """The records are by criterion. A tie has no winner."""

    cuts: dict[str, dict[Rival, WorkedCut]]
    winners: dict[str, Rival | None]
    classes: tuple[str, ...]
    same_parent: bool


class ManyWayNode(NamedTuple):
    classes: tuple[Label, ...]
    criteria: list[str]
    path: list[ValueBranch]
    node: WorkedNode
    columns: list[ManyWay]
    best: BestColumns


class AsFile(NamedTuple):
    """With each column's kind and role, so that the lab reads it as this page has."""

    csv: str
    kinds: dict[str, str]
    roles: dict[str, str]
    target: str


_columns: Cache[ColumnCuts] = forgettable(Cache(most=2))


@request
def cuts(source: SplitSource, criterion: str = "gini", nats: bool = False) -> Reading:
    """Without a `column` in the source, that which `criterion` would cut."""
    (node, table), column = read_source(source), _column(source, criterion)
    data, schema = node.data, node.schema
    rivalling = column.criteria if len(schema.features) > 1 else ()
    return Reading(
        lay_out_column(column, nats),
        column.criterion,
        criteria_of(data),
        len(data.y),
        float(len(data.y) if data.weights is None else data.weights.sum()),
        node.notices,
        node.separator,
        node.is_numbered,
        schema.features[column.feature].kind,
        [
            SplitColumn(each.name, each.kind, categories_of(data, at) is not None)
            for at, each in enumerate(schema.features)
        ],
        node.numeric,
        {name: found for name in rivalling if (found := winner(data, schema, name, nats))},
        None
        if table is None
        else TableChoices(
            table.names,
            [each.name for each in table.columns if each.kind == "number"],
            node.count,
            any(each.left_out for each in table.columns),
            sample_text(source) if len(data.y) <= _MOST_EDITED_ROWS else "",
        ),
    )


@request
def candidates(
    source: SplitSource, near: int, criterion: str = "gini", nats: bool = False
) -> dict[int, DescribedCut]:
    """More of the candidates that `cuts` leaves out when there are many."""
    return candidates_near(_column(source, criterion), near, nats)


@request
def worked(source: SplitSource, cut: int | None, criterion: str, nats: bool = False) -> Worked:
    """The arithmetic of candidate number `cut`, or of the node alone if there is no such one."""
    column = _column(source, criterion)
    classes = column.schema.target.classes
    if cut is None or not 0 <= cut < len(column.table):
        return Worked(classes, work_rows(column.data, column.criterion, nats))
    steps = work_cut(column.data, column.goes_left(cut), column.criterion, nats)
    return Worked(classes, steps.parent, steps, column.conditions(cut))


@request
def counts(text: str, nats: bool = False) -> Counted:
    """One node or one split, given as class counts, under each criterion."""
    children, classes = read_counts(text)
    nodes = {name: work_node(children.sum(axis=0), name, nats) for name in CLASS_CRITERIA}
    if len(children) == 1:
        return Counted(children, classes, nodes, None, None, None)
    steps = {name: work_counts(children, name, nats) for name in CLASS_CRITERIA}
    ratio, test = work_ratio(steps["entropy"]), work_chi_square(children)
    return Counted(children, classes, nodes, steps, ratio, test)


@request
def compare(a: str, b: str, nats: bool = False) -> Compared:
    """Two splits given as counts."""
    given = read_counts(a, "a"), read_counts(b, "b")
    splits: dict[Rival, Matrix] = {"a": given[0].children, "b": given[1].in_order_of(given[0])}
    for field, children in splits.items():
        if len(children) < 2:
            raise InputError("typed_one_child", field=field)
    steps = {
        name: {field: work_counts(children, name, nats) for field, children in splits.items()}
        for name in CLASS_CRITERIA
    }
    winners: dict[str, Rival | None] = {}
    for name, both in steps.items():
        first, second = (cut.gain.value for cut in both.values())
        winners[name] = None if is_tied(first, second) else "b" if first < second else "a"
    parent_a, parent_b = (children.sum(axis=0) for children in splits.values())
    same_parent = parent_a.shape == parent_b.shape and bool(is_tied(parent_a, parent_b).all())
    return Compared(steps, winners, given[0].classes if same_parent else (), same_parent)


@request
def curves(children: list[list[float]], chosen: int, nats: bool = False) -> Curves:
    return impurity_curves(np.array(children, np.float64), chosen, nats)


@request
def many_way(
    source: SplitSource, path: list[tuple[int, int | None]], criterion: str, nats: bool = False
) -> ManyWayNode:
    """`path` is the branches taken, as (feature, level or None), as far as they lead to rows."""
    node = read_source(source).node
    criterion = criterion_among(node.data, criterion if node.data.n_classes else None)
    data, taken, splitter = node.data, [], ManyWays(node.data, node.schema, criterion, nats)
    for feature, level in path:
        if not (found := splitter.follow(data, feature, level)):
            break
        data, branch = found
        taken.append(branch)
    columns, classes = splitter.columns(data), node.schema.target.classes
    whole, criteria = work_rows(data, criterion, nats), criteria_of(data) if classes else []
    return ManyWayNode(classes, criteria, taken, whole, columns, best_of(columns))


@request
def as_file(source: SplitSource) -> AsFile:
    """Rows with classes, for the Tree page."""
    node = read_source(source).node
    data, features, target = node.data, node.schema.features, node.schema.target
    columns = {
        each.name: [spell_cell(each, x, 17) for x in data.X[:, at].tolist()]
        for at, each in enumerate(features)
    }
    kinds = {each.name: str(each.kind) for each in features} | {target.name: "category"}
    roles = dict.fromkeys(columns, "feature")
    columns[target.name] = [str(target.classes[label]) for label in data.y.tolist()]
    if data.weights is not None:
        name = node.count or "weight"
        columns[name], roles[name] = list(map(spell_number, data.weights.tolist())), "weight"
    lines = [list(columns), *map(list, zip(*columns.values(), strict=True))]
    return AsFile("".join(map(csv_line, lines)), kinds, roles, target.name)


def _column(source: SplitSource, criterion: str) -> ColumnCuts:
    """The column asked for, or else the one that a tree would cut."""

    def make() -> ColumnCuts:
        data, schema = node.data, node.schema
        CRITERIA[criterion].check(data.y)
        names = [feature.name for feature in schema.features]
        if source.get("column") in names:
            return ColumnCuts(data, schema, names.index(source["column"]), criterion)
        best = winner(data, schema, criterion) if len(names) > 1 else None
        return ColumnCuts(data, schema, best.condition.feature if best else 0, criterion)

    node = read_source(source).node
    criterion = criterion_among(node.data, criterion)
    return _columns.get_or_make(json.dumps([source, criterion]), make)
