"""A table from `read_table` as X, when y and the other arguments name its columns."""

from typing import Any

from namulab.base.notices import InputError
from namulab.data import Plan, Prepared, Table, prepare
from namulab.data.preparation.plan import Role, Task
from namulab.estimators.inputs import positions
from namulab.estimators.warning import warn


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
