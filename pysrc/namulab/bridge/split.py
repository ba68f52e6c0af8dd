"""The Split page: one node, and every number in it."""

import csv
import json
from typing import Any, NamedTuple, TypedDict

import numpy as np

from namulab.base.notices import InputError
from namulab.bridge import request
from namulab.bridge.cache import Cache, forgettable
from namulab.data import SAMPLES, Plan, Table
from namulab.data.read.workbook import csv_line
from namulab.data.samples.naming import renamed
from namulab.data.spelling import spell_cell
from namulab.data.typed.counts import read_counts
from namulab.data.typed.rows import TypedNode, read_lists, read_pasted_table, read_table_node
from namulab.explain.branches import compare_many_ways
from namulab.explain.column import ColumnCuts
from namulab.explain.cuts import Candidate, candidates_near, lay_out_column
from namulab.explain.impurity_curves import Curves, impurity_curves
from namulab.explain.worked import work_counts, work_cut, work_node, work_rows
from namulab.tree import Settings, fit_tree, is_tied

CLASS_CRITERIA = ("gini", "entropy")
_MOST_EDITED_ROWS = 50


class Source(TypedDict, total=False):
    """A `table` or a `sample`, else a numeric `y`, else `labels`; the other keys go with those."""

    labels: str
    y: str
    x: str
    weights: str
    table: str
    sample: str
    names: dict[str, str]
    target: str
    task: str
    column: str
    ids: str


class _Reading(NamedTuple):
    node: TypedNode
    table: Table | None
    column: ColumnCuts


# Dragging the cut asks about one source many times.
_readings: Cache[_Reading] = forgettable(Cache(most=2))


@request
def cuts(source: Source, nats: bool = False) -> dict[str, Any]:
    node, table, column = _reading(source)
    return {
        "cuts": lay_out_column(column, nats),
        "rows": len(node.data.y),
        "notices": node.notices,
        "separator": node.separator,
        "is_numbered": node.is_numbered,
        "kind": node.schema.features[column.feature].kind,
        "features": [{"name": each.name, "kind": each.kind} for each in node.schema.features],
        "columns": table.names if table else (),
        "sample_text": _sample_text(source) if len(node.data.y) <= _MOST_EDITED_ROWS else "",
        "has_ids": bool(table and any(column.left_out for column in table.columns)),
        "may_be_numbers": bool(table and table.column(node.schema.target.name).kind == "number"),
    }


@request
def candidates(source: Source, near: int, nats: bool = False) -> dict[int, Candidate]:
    """More of the candidates that `cuts` leaves out when there are many."""
    return candidates_near(_reading(source).column, near, nats)


@request
def worked(source: Source, cut: int | None, criterion: str, nats: bool = False) -> dict[str, Any]:
    """The arithmetic of candidate number `cut`, or of the node alone if there is no such one."""
    node, _, column = _reading(source)
    reply: dict[str, Any] = {"classes": node.schema.target.classes}
    if cut is None or not 0 <= cut < len(column.table):
        return reply | {"node": work_rows(node.data, criterion, nats), "cut": None}
    steps = work_cut(node.data, column.goes_left(cut), criterion, nats)
    return reply | {"node": steps.parent, "cut": steps, "conditions": column.conditions(cut)}


@request
def counts(text: str, nats: bool = False) -> dict[str, Any]:
    """One node or one split, given as class counts, under both criteria."""
    children, classes = read_counts(text)
    return {
        "children": children,
        "classes": classes,
        "nodes": {name: work_node(children.sum(axis=0), name, nats) for name in CLASS_CRITERIA},
        "cuts": {name: work_counts(children, name, nats) for name in CLASS_CRITERIA}
        if len(children) > 1
        else None,
    }


@request
def compare(a: str, b: str, nats: bool = False) -> dict[str, Any]:
    """Two splits given as counts. A winner is "a", "b" or None for a tie."""
    given = read_counts(a, "a"), read_counts(b, "b")
    splits = {"a": given[0].children, "b": given[1].in_order_of(given[0])}
    for field, children in splits.items():
        if len(children) < 2:
            raise InputError("typed_one_child", field=field)
    steps = {
        name: {field: work_counts(children, name, nats) for field, children in splits.items()}
        for name in CLASS_CRITERIA
    }
    winners = {}
    for name, both in steps.items():
        first, second = (cut.gain.value for cut in both.values())
        winners[name] = None if is_tied(first, second) else "ab"[first < second]
    parent_a, parent_b = (children.sum(axis=0) for children in splits.values())
    same_parent = parent_a.shape == parent_b.shape and is_tied(parent_a, parent_b).all()
    classes = given[0].classes if same_parent else ()
    return {"cuts": steps, "classes": classes, "winners": winners, "same_parent": same_parent}


@request
def curves(children: list[list[float]], chosen: int, nats: bool = False) -> Curves:
    return impurity_curves(np.array(children, np.float64), chosen, nats)


@request
def many_way(
    source: Source, path: list[tuple[int, int | None]], criterion: str, nats: bool = False
) -> dict[str, Any]:
    """`path` is the branches taken, as (feature, level or None), as far as they lead to rows."""
    node = _reading(source).node
    data, taken = node.data, []
    for feature, level in path:
        if not (0 <= feature < len(data.n_levels) and data.n_levels[feature]):
            break
        values = data.X[:, feature]
        rows = np.isnan(values) if level is None else values == level
        if not rows.any():
            break
        data, column = data.take(rows), node.schema.features[feature]
        label = None if level is None else spell_cell(column, level)
        taken.append({"feature": feature, "level": level, "name": column.name, "label": label})
    criterion = criterion if data.n_classes else "squared_error"
    return {
        "classes": node.schema.target.classes,
        "path": taken,
        "rows": len(data.y),
        "node": work_rows(data, criterion, nats),
        **compare_many_ways(data, node.schema, criterion, nats)._asdict(),
    }


def _reading(source: Source) -> _Reading:
    def read() -> _Reading:
        node, table = _read(source)
        return _Reading(node, table, ColumnCuts(node.data, node.schema, _feature(node, source)))

    return _readings.get_or_make(json.dumps(source), read)


def _read(source: Source) -> tuple[TypedNode, Table | None]:
    if "table" not in source and "sample" not in source:
        y = source.get("y", source.get("labels", ""))
        return read_lists(y, source.get("x", ""), source.get("weights", ""), "y" in source), None
    choices = {key: value for key, value in source.items() if key in ("target", "task")}
    if "table" in source:
        table = read_pasted_table(source["table"])
    elif source["sample"] in SAMPLES:
        table = SAMPLES[source["sample"]].read(names=source.get("names"))
    else:
        raise InputError("typed_no_table")
    # A target chosen for an earlier table gives way to this one's own.
    if choices.get("target") not in table.names:
        choices.pop("target", None)
    plan = (
        Plan.from_dict(choices)
        if "table" in source
        else SAMPLES[source["sample"]].plan_with(choices, source.get("names"))
    )
    return read_table_node(table, plan, "ids" in source), table


def _sample_text(source: Source) -> str:
    sample = SAMPLES.get(source.get("sample", ""))
    lines = sample.path.read_text("utf-8").splitlines() if sample else []
    return "".join(csv_line(renamed(row, source.get("names", {}))) for row in csv.reader(lines))


def _feature(node: TypedNode, source: Source) -> int:
    """The column asked for, or else the one that a tree would cut."""
    names = [feature.name for feature in node.schema.features]
    if source.get("column") in names:
        return names.index(source["column"])
    return (
        max(int(fit_tree(node.data, Settings(max_depth=1)).feature[0]), 0) if len(names) > 1 else 0
    )
