"""One node's rows from what a learner types: lists, or a small table.

Unlike `prepare`, this accepts a single class: a pure node is a fair thing to ask about.
An error's `field` names the box that it belongs beside.
"""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

import numpy as np

from namulab.base.arrays import Floats, Numbers
from namulab.base.notices import InputError, Notice
from namulab.data.limits import MAX_CLASSES
from namulab.data.preparation.features import learn_features
from namulab.data.preparation.plan import Plan, settle
from namulab.data.read.columns import read_column
from namulab.data.read.numbers import is_gap, parse_number
from namulab.data.read.options import Kind, ReadOptions
from namulab.data.read.reading import read_table
from namulab.data.read.remarks import stray_values
from namulab.data.read.table import Column, Table
from namulab.data.roles import left_out_notice
from namulab.data.schema import Schema, Target
from namulab.data.typed.lists import Separator, TypedList, parse_amount, read_amounts, read_list
from namulab.tree import Dataset

MAX_NODE_ROWS = 10_000
MAX_NODE_LEVELS = 100
_WITH_UNIT = re.compile(r"-?[\d.,]+ ?([^\d\s.,]{1,4})")
_FEW_CLASSES = 5
_FRACTION_SIGN = re.compile("[/⁄¼-¾⅐-⅞]")
_COUNT_NAME = re.compile(r"counts?|freq(uency|\.)?|n|cases|도수|빈도수?|개수|건수|인원수?")
# The reader's own wording points to settings that typed input does not have.
_REWORDED = {"number_guessed": "typed_number_guessed", "date_guessed": "typed_date_guessed"}


@dataclass(frozen=True, eq=False)
class TypedNode:
    """`is_numbered` says that no x was given, so the rows count from 1 in its place.

    `numeric` names the features that were typed as numbers, though they be read as categories.
    `count` names the column of a frequency table's counts.
    """

    data: Dataset
    schema: Schema
    notices: tuple[Notice, ...]
    separator: Separator | None = None
    is_numbered: bool = False
    numeric: tuple[str, ...] = ()
    count: str | None = None


def read_lists(
    y: str,
    x: str = "",
    weights: str = "",
    regression: bool = False,
    categories: Collection[str] = (),
) -> TypedNode:
    field = "y" if regression else "labels"
    lists = {field: read_list(y, not regression), "x": read_list(x), "weights": read_list(weights)}
    count = len(lists[field].cells)
    if not count:
        raise InputError(f"typed_no_{field}", field=field)
    _check_rows(count, field)
    for name in ("x", "weights"):
        if (given := len(lists[name].cells)) not in (0, count):
            raise InputError(f"typed_{name}_length", field=name, rows=count, given=given)

    target, notices = _target_column(lists[field], regression)
    feature, feature_notices = _feature_column(lists["x"], count)
    notices += feature_notices
    notices += [
        Notice("typed_heading", {"cell": each.heading}) for each in lists.values() if each.heading
    ]
    if _may_be_heading(lists[field]):
        notices.append(Notice("typed_maybe_heading", {"cell": lists[field].cells[0]}))
    row_weights = read_amounts(cells, "weights") if (cells := lists["weights"].cells) else None
    node = _node([feature], target, row_weights, regression, notices, categories)
    return replace(node, separator=lists[field].separator, is_numbered=not lists["x"].cells)


def read_pasted_table(text: str) -> Table:
    """Copied from a slide or a PDF, a table has only spaces between its cells."""
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    if not lines:
        raise InputError("typed_no_table")
    if not re.search(r"[,;|\t]", lines[0]):
        for gap in (r"\s{2,}", r"\s+"):
            rows = [re.split(gap, line) for line in lines]
            if len(rows[0]) > 1 and len(set(map(len, rows))) == 1:
                text = "\n".join(map("\t".join, rows))
                break
    return read_table(text.encode(errors="replace"))


def read_table_node(
    table: Table,
    plan: Plan,
    with_ids: bool = False,
    count: str | None = None,
    categories: Collection[str] = (),
) -> TypedNode:
    """`with_ids` keeps the columns that name each row, to show how they fool the gain.

    The column `count` says how many rows each line stands for. None looks for it by its name.
    """
    _check_rows(table.n_rows, "table")
    table = _with_fractions(table)
    counts = _count_column(table, count, plan.target)
    plan = settle(table, replace(plan, roles={counts.name: "weight"}) if counts else plan)
    (target,) = (each for each in table.columns if plan.roles[each.name] == "target")
    left_out = [
        each for each in table.columns if plan.roles[each.name] == "ignored" and each.left_out
    ]
    kept = [each for each in left_out if with_ids and each.left_out != "empty"]
    features = [
        each for each in table.columns if plan.roles[each.name] == "feature" or each in kept
    ]
    if not features:
        raise InputError("one_column" if len(table.columns) == 1 else "no_feature_columns")
    for column in (target, *features):
        if strays := column.strays_in(None, table.lines):
            raise InputError("typed_stray_cell", column=column.name, **stray_values(strays))
    regression = plan.task == "regression"
    if target.kind == "date" or (regression and target.kind == "category"):
        raise InputError(f"target_is_{target.kind}", column=target.name)
    notices = [left_out_notice(each) for each in left_out if each not in kept]
    weights = None
    if counts:
        weights = read_amounts(counts.texts(), "table")
        notices.append(Notice("typed_counted", {"column": counts.name, "total": weights.sum()}))
    node = _node(features, target, weights, regression, [*table.notices, *notices], categories)
    return replace(node, count=counts.name if counts else None)


def _count_column(table: Table, name: str | None, target: str | None) -> Column | None:
    numeric = [each for each in table.columns if each.kind == "number" and each.name != target]
    if name is not None:
        return next((each for each in numeric if each.name == name), None)
    for each in numeric:
        others = [other for other in table.columns if other is not each]
        # Beside measurements, a "count" is more likely what is predicted.
        is_tally = len(others) > 1 and len(np.unique(others[-1].values)) <= _FEW_CLASSES
        if is_tally and _COUNT_NAME.fullmatch(each.name.casefold()) and (each.values >= 0).all():
            return each
    return None


def _with_fractions(table: Table) -> Table:
    columns = tuple(_as_fractions(each.name, each.texts()) or each for each in table.columns)
    read = {new.name for new, old in zip(columns, table.columns, strict=True) if new is not old}
    notices = tuple(each for each in table.notices if each.values.get("column") not in read)
    return replace(table, columns=columns, notices=notices)


def _as_fractions(name: str, cells: Sequence[str]) -> Column | None:
    """A column of numbers, if some are fractions. A file's reader would take them for text."""
    if not any(_FRACTION_SIGN.search(cell) for cell in set(cells) if not is_gap(cell)):
        return None
    amounts = {cell: np.nan if is_gap(cell) else parse_amount(cell) for cell in set(cells)}
    if None in amounts.values():
        return None
    return Column(name, "number", np.array([amounts[cell] for cell in cells], np.float64))


def _as_categories(column: Column) -> Column:
    """Its numbers in rising order, as levels."""
    values = np.unique(column.values[~np.isnan(column.values)])
    codes = np.where(np.isnan(column.values), np.nan, values.searchsorted(column.values))
    return Column(column.name, "category", codes, tuple(map(column.text_of, values.tolist())))


def _check_rows(count: int, field: str) -> None:
    if count > MAX_NODE_ROWS:
        raise InputError("typed_too_many_rows", field=field, rows=count, limit=MAX_NODE_ROWS)


def _may_be_heading(typed: TypedList) -> bool:
    """A pasted column whose first line is its only label that does not come again."""
    times = Counter(typed.cells)
    singles = [cell for cell, count in times.items() if count == 1]
    return typed.separator == "lines" and len(times) > 2 and singles == typed.cells[:1]


def _share_a_unit(levels: Sequence[str]) -> bool:
    """As 60K, 75K and 125K do. So do some true categories, so they are left as they are."""
    units = {found[1] if (found := _WITH_UNIT.fullmatch(level)) else None for level in levels}
    return len(units) == 1 and None not in units


def _target_column(typed: TypedList, regression: bool) -> tuple[Column, list[Notice]]:
    if regression and (fractions := _as_fractions("y", typed.cells)):
        return fractions, []
    distinct = dict.fromkeys(typed.cells)
    parse = parse_amount if regression else parse_number
    words = [each for each in distinct if not is_gap(each) and parse(each) is None]
    if regression and words:
        place = typed.cells.index(words[0]) + 1
        raise InputError("typed_not_a_number", field="y", place=place, cell=words[0])
    # In "+ - - +" or "? ? ?" no number says that a dash or a question mark is a gap.
    has_labels = not regression and (words or all(map(is_gap, distinct)))
    kind: Kind = "category" if has_labels else "number"
    options = ReadOptions(kinds={"y": kind}, gaps_in_text=False, merge_codes=True)
    return read_column("y", typed.cells, options)


def _feature_column(typed: TypedList, count: int) -> tuple[Column, list[Notice]]:
    if not typed.cells:
        return Column("x", "number", np.arange(1.0, count + 1)), []
    if fractions := _as_fractions("x", typed.cells):
        return fractions, []
    column, notices = read_column("x", typed.cells, ReadOptions(gaps_in_text=False))
    if strays := column.strays_in(None, np.arange(1, count + 1)):
        cell, place, _ = strays[0]
        raise InputError("typed_not_a_number", field="x", place=place, cell=cell)
    return column, notices


def _node(
    columns: Sequence[Column],
    target: Column,
    weights: Floats | None,
    regression: bool,
    notices: list[Notice],
    categories: Collection[str],
) -> TypedNode:
    numeric = tuple(each.name for each in columns if each.kind == "number")
    asked = set(categories) & set(numeric)
    columns = [_as_categories(each) if each.name in asked else each for each in columns]
    has_target = ~np.isnan(target.values)
    has_weight = np.ones(len(has_target), bool) if weights is None else weights > 0
    left_out = {"typed_no_target": ~has_target, "typed_no_weight": has_target & ~has_weight}
    for code, dropped in left_out.items():
        if dropped.any():
            notices.append(Notice(code, {"count": int(dropped.sum())}))
    rows = np.flatnonzero(has_target & has_weight)
    if not len(rows):
        raise InputError("target_empty", column=target.name)

    y: Numbers = target.values[rows]
    classes: tuple[str, ...] = ()
    if not regression:
        distinct, y = np.unique(y, return_inverse=True)
        if len(distinct) > MAX_CLASSES:
            raise InputError("typed_too_many_classes", count=len(distinct), limit=MAX_CLASSES)
        classes = tuple(map(target.text_of, distinct.tolist()))
    features, X = learn_features(columns, rows)
    for feature in features:
        if len(feature.levels) > MAX_NODE_LEVELS:
            raise InputError(
                "typed_too_many_levels",
                field="x",
                column=feature.name,
                count=len(feature.levels),
                limit=MAX_NODE_LEVELS,
            )
        if _share_a_unit([*map(str, feature.levels)]):
            values = {"column": feature.name, "cell": feature.levels[0]}
            notices.append(Notice("typed_units", values))
    n_levels = tuple(len(feature.levels) for feature in features)
    data = Dataset(X, y, len(classes), n_levels, None if weights is None else weights[rows])
    told = tuple(replace(each, code=_REWORDED.get(each.code, each.code)) for each in notices)
    return TypedNode(data, Schema(features, Target(target.name, classes)), told, numeric=numeric)
