"""What to do with a table: its target, each column's role, and the rows to hold out."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, get_args

import numpy as np

from namulab.data.choices import Choices
from namulab.data.read.table import Column, Table
from namulab.data.roles import default_target, is_marker

Role = Literal["feature", "target", "weight", "group", "time", "holdout", "ignored"]
Task = Literal["classification", "regression"]
Transform = Literal["none", "log", "above"]
Categories = Literal["sets", "one_hot", "codes"]


@dataclass(frozen=True)
class Plan(Choices):
    """None, and a column missing from `roles`, mean "as the table suggests".

    `threshold` belongs to the transform "above", and starts as the training rows' median.
    `validation_label` is the value of the hold-out column that marks validation rows.
    `hold_out_by` says which to honour where there is both a group and a time.
    `class_names` are shown in place of the target's labels, such as {"0": "died"}.
    `test_share` of all rows are sealed; `validation_share` of the rest are held out.
    """

    target: str | None = None
    task: Task | None = None
    transform: Transform = "none"
    threshold: float | None = None
    roles: Mapping[str, Role] = field(default_factory=dict)
    categories: Categories = "sets"
    train_on_all: bool | None = None
    validation_share: float = 0.3
    validation_label: str | None = None
    test_share: float = 0.0
    seed: int = 0
    hold_out_by: Literal["group", "time"] = "group"
    class_names: Mapping[str, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self._require_among("task", (None, *get_args(Task)))
        self._require_among("transform", get_args(Transform))
        self._require_among("categories", get_args(Categories))
        self._require_among("hold_out_by", ("group", "time"))
        self._require_type("target", str)
        self._require_type("validation_label", str)
        self._require_type("train_on_all", bool)
        self._require("seed", isinstance(self.seed, int))
        for name in ("threshold", "validation_share", "test_share"):
            self._require_type(name, int, float)
        self._require("threshold", math.isfinite(self.threshold or 0))
        self._require("validation_share", 0 < self.validation_share < 1)
        self._require("test_share", 0 <= self.test_share < 1)
        self._freeze_by_column("roles", get_args(Role))
        self._freeze_by_column("class_names")

    @property
    def has_marker(self) -> bool:
        """Whether a column says which rows are held out."""
        return "holdout" in self.roles.values()


def settle(table: Table, plan: Plan) -> Plan:
    """The plan with its target, its task and every column's role filled in."""
    given = {table.column(name).name: role for name, role in plan.roles.items()}
    named = plan.target or next((name for name, role in given.items() if role == "target"), None)
    target = table.column(named) if named else None
    if "holdout" not in given.values():
        free = (each for each in table.columns if each.name not in given and each is not target)
        if marker := next(filter(is_marker, free), None):
            given[marker.name] = "holdout"
    target = target or default_target(table, {name for name in given if given[name] != "feature"})

    roles: dict[str, Role] = {}
    for column in table.columns:
        role = given.get(column.name, "target")
        roles[column.name] = role if role != "target" else _suggested_role(column)
    roles[target.name] = "target"
    return replace(plan, target=target.name, task=_task(target, plan), roles=roles)


def _suggested_role(column: Column) -> Role:
    return "ignored" if column.left_out else "feature"


def _task(target: Column, plan: Plan) -> Task:
    if plan.transform != "none":
        return "regression" if plan.transform == "log" else "classification"
    values = target.values[~np.isnan(target.values)]
    ends = (values.min(), values.max()) if len(values) > 2 and np.ptp(values) else (0, 1)
    is_binary = np.isin(values, ends).all()
    return plan.task or ("classification" if target.levels or is_binary else "regression")
