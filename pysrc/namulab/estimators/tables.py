"""A table from `read_table` as X, when y and the other arguments name its columns."""

from typing import Any

import numpy as np

from namulab.base.arrays import Floats
from namulab.base.notices import InputError
from namulab.data import Plan, Prepared, Table, prepare
from namulab.data.preparation.new_rows import level_codes
from namulab.data.preparation.plan import Role, Task
from namulab.data.preparation.prepared import no_target_notices
from namulab.data.preparation.target import logarithm
from namulab.data.read.remarks import refuse_strays
from namulab.data.schema import Schema, Target
from namulab.estimators.inputs import positions
from namulab.estimators.targets import as_weights
from namulab.estimators.warning import warn
from namulab.tree import Dataset


def prepare_table(
    table: Table, task: Task, target: Any, named: dict[Role, Any], categorical: Any
) -> Prepared:
    """`named` holds the column name, or None, that was given for each role."""
    if not (isinstance(target, str) and all(isinstance(n, str | None) for n in named.values())):
        raise InputError("table_needs_names")
    roles = {name: role for role, name in named.items() if name}
    prepared = prepare(table, Plan(target, task, roles=roles, train_on_all=True))
    features = prepared.schema.features
    for at in positions(categorical, [feature.name for feature in features]):
        if features[at].kind != "category":
            raise InputError("table_has_kinds", column=features[at].name)
    warn([*table.notices, *prepared.notices])
    return prepared


def rows_to_score(table: Table, X: Floats, schema: Schema, target: str, weights: Any) -> Dataset:
    """The rows of X, which is the table encoded, that have a `target`."""
    y = _targets(table, target, schema.target)
    if np.isnan(y).all():
        raise InputError("target_empty", column=target)
    weights = table.column(weights).to_list() if isinstance(weights, str) else weights
    n_classes, weights = len(schema.target.classes), as_weights(weights, len(y))
    return Dataset(X, np.nan_to_num(y), n_classes, schema.n_levels, weights).take(~np.isnan(y))


def _targets(table: Table, name: str, target: Target) -> Floats:
    """A column in the tree's terms: class codes (−1 for a new class), or numbers. NaN is a gap."""
    column = table.column(name)
    warn(no_target_notices(table, column))
    if target.classes and target.threshold is None:
        codes, _ = level_codes(column, list(map(str, target.classes)))
        return np.where(np.isnan(column.values), np.nan, codes)
    refuse_strays(column, table.lines)
    if column.kind != "number":
        raise InputError(f"target_is_{column.kind}", column=column.name)
    if target.threshold is not None:
        return np.where(np.isnan(column.values), np.nan, column.values > target.threshold)
    return (
        logarithm(name, column.values, table.lines) if target.transform == "log" else column.values
    )
