"""The target column as class codes or numbers."""

from collections.abc import Mapping
from typing import cast

import numpy as np

from namulab.base.arrays import Floats, Ints, Numbers
from namulab.base.notices import InputError, Notice
from namulab.data.limits import MAX_CLASSES
from namulab.data.preparation.holdout import Parts
from namulab.data.preparation.plan import Plan
from namulab.data.read.labels import tidy
from namulab.data.read.table import Column
from namulab.data.schema import Label, Target
from namulab.data.spelling import spell_number

_FEW_VALUES = 10


def read_target(
    column: Column, rows: Ints, lines: Ints, parts: Parts, plan: Plan
) -> tuple[Numbers, Target]:
    """y for the table's `rows`, which are on `lines`; `parts` index those rows.

    A class that only sealed rows have is no class of the target: its code comes after theirs.
    """
    name, values = column.name, column.values[rows]
    unsealed = values[parts.unsealed]
    wants_numbers = plan.task == "regression" or plan.transform != "none"
    if column.kind == "date" or (wants_numbers and column.kind == "category"):
        raise InputError(f"target_is_{column.kind}", column=name)
    if unsealed.min() == unsealed.max() and plan.task != "regression":
        raise InputError("target_has_one_value", column=name, value=column.text_of(unsealed[0]))
    if plan.transform == "above":
        target = _above(name, unsealed, values[parts.train], plan.threshold)
        return (values > cast(float, target.threshold)).astype(np.intp), target
    if plan.transform == "log":
        if unsealed.min() > 0 >= values.min():
            line = int(lines[np.argmax(values <= 0)])
            raise InputError("log_needs_positive_sealed", column=name, line=line)
        logarithm(name, unsealed, lines[parts.unsealed])  # Only these may be quoted in a refusal.
        return np.log(values), Target(name, transform="log")
    if plan.task == "regression":
        return values, Target(name)
    distinct, codes = np.unique(values, return_inverse=True)
    if len(distinct) > MAX_CLASSES:
        raise InputError("target_too_varied", column=name, count=len(distinct), limit=MAX_CLASSES)
    is_sealed = np.bincount(codes[parts.unsealed], minlength=len(distinct)) == 0
    places = np.argsort(np.argsort(is_sealed, kind="stable"))
    labels = _class_labels(column, distinct[~is_sealed])
    return places[codes], _named(Target(name, labels), plan.class_names)


def _named(target: Target, class_names: Mapping[str, str]) -> Target:
    labels = list(map(str, target.classes))
    names = tuple(tidy(class_names.get(label, "")) or label for label in labels)
    if len(set(names)) < len(names):
        raise InputError("class_name_repeated", name=max(names, key=names.count))
    return target if list(names) == labels else Target(target.name, names, written=target.classes)


def _class_labels(column: Column, distinct: Floats) -> tuple[Label, ...]:
    if column.kind == "category":
        return tuple(map(column.text_of, distinct))
    is_whole = (distinct % 1 == 0).all()
    return tuple(map(int if is_whole else float, distinct.tolist()))


def logarithm(name: str, values: Floats, lines: Ints) -> Floats:
    if (values <= 0).any():
        row = int(np.argmax(values <= 0))
        value = spell_number(values[row])
        raise InputError("log_needs_positive", column=name, line=int(lines[row]), value=value)
    return np.log(values)


def _above(name: str, values: Floats, train: Floats, threshold: float | None) -> Target:
    if threshold is None:
        known = np.sort(train)
        below_top = known[known < known[-1]]
        # The lower median, or the value under it where nothing is above that.
        threshold = float(min([known[(len(known) - 1) // 2], *below_top[-1:]]))
    shown = spell_number(threshold)
    if not values.min() <= threshold < values.max():
        raise InputError("threshold_splits_nothing", column=name, threshold=shown)
    return Target(name, (f"<= {shown}", f"> {shown}"), "above", float(threshold))


def may_be_classes(values: Numbers) -> bool:
    """Grades 1, 2, 3 are read as quantities, which may not be what was meant."""
    values = values[~np.isnan(values)]
    count = len(np.unique(values))
    return 1 < count <= _FEW_VALUES and 3 * count <= len(values) and bool((values % 1 == 0).all())


def task_notices(column: Column, y: Numbers, asked: Plan, settled: Plan) -> list[Notice]:
    is_guess = settled.task == "regression" and asked.task is None and asked.transform == "none"
    if is_guess and may_be_classes(y):
        return [Notice("maybe_classes", {"column": column.name, "count": len(np.unique(y))})]
    return []
