"""A table and a plan, made into the rows that a tree learns from and is judged on."""

from dataclasses import dataclass, replace

import numpy as np

from namulab.base.arrays import Floats, Ints
from namulab.base.notices import InputError, Notice
from namulab.data.preparation.features import learn_features
from namulab.data.preparation.holdout import Parts, divide_rows
from namulab.data.preparation.plan import Plan, Role, settle
from namulab.data.preparation.target import read_target, task_notices
from namulab.data.read.remarks import refuse_strays
from namulab.data.read.table import Column, Table, first_few
from namulab.data.roles import left_out_notice
from namulab.data.schema import Schema
from namulab.tree import Dataset


@dataclass(frozen=True, eq=False)
class Prepared:
    """`data` holds every row that has a target; row i of it is row `table_rows[i]` of the table.

    `train`, `validation` and the sealed `test` index `data`. `groups` (codes) and `times` are by
    row of `data`. `plan` is the plan as it was settled. `schema` knows nothing of sealed rows:
    a level of theirs alone is new, and a class of theirs alone has a code past the last.
    """

    data: Dataset
    schema: Schema
    train: Ints
    validation: Ints
    test: Ints
    groups: Ints | None
    times: Floats | None
    table_rows: Ints
    notices: tuple[Notice, ...]
    plan: Plan

    @property
    def training_groups(self) -> Ints | None:
        """None too if the plan puts time first, so that folds are made as the hold-out is."""
        is_by_time = self.plan.hold_out_by == "time" and self.times is not None
        return None if self.groups is None or is_by_time else self.groups[self.train]

    @property
    def training_times(self) -> Floats | None:
        return None if self.times is None else self.times[self.train]


def prepare(table: Table, plan: Plan | None = None) -> Prepared:
    asked = plan or Plan()
    plan = settle(table, asked)
    for column in _with_role(table, plan, "target", "group", "time", "holdout"):
        refuse_strays(column, table.lines)
    (target_column,) = _with_role(table, plan, "target")
    columns = _with_role(table, plan, "feature")
    if not columns:
        raise InputError("one_column" if len(table.columns) == 1 else "no_feature_columns")
    rows = np.flatnonzero(~np.isnan(target_column.values))
    if not len(rows):
        raise InputError("target_empty", column=target_column.name)

    parts, group_codes, times = _divided(table, plan, rows)
    in_view = np.delete(np.arange(table.n_rows), rows[parts.test])
    for column in _with_role(table, plan, "feature", "weight"):
        refuse_strays(column, table.lines, in_view)
    weights = _by_row(table, plan, "weight", rows)
    y, target = read_target(target_column, rows, table.lines[rows], parts, plan)
    features, X = learn_features(columns, rows, plan.categories, parts.train, parts.unsealed)
    schema = Schema(features, target)

    notices = [
        *_left_out_notices(table, asked, plan, in_view),
        *no_target_notices(table, target_column),
        *task_notices(target_column, y[parts.unsealed], asked, plan),
        *parts.notices,
    ]
    return Prepared(
        Dataset(X, y, len(target.classes), schema.n_levels, weights),
        schema,
        parts.train,
        parts.validation,
        parts.test,
        group_codes,
        times,
        rows,
        tuple(notices),
        replace(plan, threshold=target.threshold, validation_label=parts.validation_label),
    )


def unsealed_rows(table: Table, plan: Plan) -> Ints:
    """The table's rows whose cells may be shown, even where the plan can grow no tree."""
    everything = np.arange(table.n_rows)
    try:
        plan = settle(table, plan)
        if not plan.test_share and not plan.has_marker:
            return everything
        (target,) = _with_role(table, plan, "target")
        rows = np.flatnonzero(~np.isnan(target.values))
        sealed = rows[_divided(table, plan, rows)[0].test] if len(rows) else rows
    except InputError:
        return everything  # A plan that cannot divide the rows seals none.
    return np.delete(everything, sealed)


def _divided(table: Table, plan: Plan, rows: Ints) -> tuple[Parts, Ints | None, Floats | None]:
    """The parts, and the group codes and times that they follow."""
    groups, times = _by_row(table, plan, "group", rows), _by_row(table, plan, "time", rows)
    codes = None if groups is None else np.unique(groups, return_inverse=True)[1]
    return divide_rows(rows, plan, _only(table, plan, "holdout"), codes, times), codes, times


def _with_role(table: Table, plan: Plan, *roles: Role) -> list[Column]:
    return [column for column in table.columns if plan.roles[column.name] in roles]


def _only(table: Table, plan: Plan, role: Role) -> Column | None:
    columns = _with_role(table, plan, role)
    if len(columns) > 1:
        raise InputError("role_given_twice", columns=[column.name for column in columns])
    return columns[0] if columns else None


def _by_row(table: Table, plan: Plan, role: Role, rows: Ints) -> Floats | None:
    """The weight, group or time of each row, which every row must have."""
    column = _only(table, plan, role)
    if column is None:
        return None
    if (role, column.kind) in (("weight", "category"), ("weight", "date"), ("time", "category")):
        raise InputError(f"{role}_column_is_text", column=column.name)
    values = column.values[rows]
    unusable = ~(values >= 0) if role == "weight" else np.isnan(values)
    if unusable.any():
        line = int(table.lines[rows[np.argmax(unusable)]])
        raise InputError(f"{role}_cell_unusable", column=column.name, line=line)
    return values


def _left_out_notices(table: Table, asked: Plan, plan: Plan, rows: Ints) -> list[Notice]:
    return [
        left_out_notice(column, rows)
        for column in _with_role(table, plan, "ignored")
        if column.left_out and column.name not in asked.roles
    ]


def no_target_notices(table: Table, target: Column) -> list[Notice]:
    if not target.n_gaps:
        return []
    lines = first_few(list(map(str, table.lines[np.isnan(target.values)][:6])))
    values = {"column": target.name, "count": target.n_gaps, "lines": lines}
    return [Notice("rows_without_target", values)]
