"""Everything that is chosen before a tree is grown. Names and meanings are scikit-learn's."""

import math
from dataclasses import dataclass
from numbers import Integral, Real
from typing import ClassVar

from namulab.base.notices import InputError
from namulab.nodes.criteria import CRITERIA
from namulab.nodes.policies import POLICIES

_LEAST_WHOLE = {
    "max_depth": 0,
    "min_samples_split": 2,
    "min_samples_leaf": 1,
    "max_leaf_nodes": 2,
    "random_state": 0,
    "max_features": 1,
}
_OPTIONAL = {"max_depth", "max_leaf_nodes", "random_state", "max_features"}
_MAY_BE_SHARES = {"min_samples_split", "min_samples_leaf", "max_features"}
_COLUMN_RULES = {"sqrt": math.sqrt, "log2": math.log2}


@dataclass(frozen=True)
class Settings:
    """`criterion` None is Gini or squared error, by the task.

    A float for `min_samples_split`, `min_samples_leaf` or `max_features` is a share of the rows or
    columns. `class_weight` is "balanced" or a weight for each class code. `missing` names a policy;
    under "impute", `fill_value` replaces the median and `add_indicator` offers "is missing".
    """

    criterion: str | None = None
    max_depth: int | None = None
    min_samples_split: int | float = 2
    min_samples_leaf: int | float = 1
    min_weight_fraction_leaf: float = 0.0
    max_leaf_nodes: int | None = None
    min_impurity_decrease: float = 0.0
    class_weight: str | tuple[float, ...] | None = None
    ccp_alpha: float = 0.0
    random_state: int | None = None
    missing: str = "learned"
    fill_value: float | None = None
    add_indicator: bool = True
    max_features: int | float | str | None = None

    criteria: ClassVar[tuple[str, ...]] = tuple(CRITERIA)
    policies: ClassVar[tuple[str, ...]] = tuple(POLICIES)

    def __post_init__(self) -> None:
        for name, least in _LEAST_WHOLE.items():
            value = getattr(self, name)
            if value is None and name in _OPTIONAL:
                continue
            if name == "max_features" and isinstance(value, str):
                require_choice(name, value, list(_COLUMN_RULES))
                continue
            if name in _MAY_BE_SHARES and _is_share(value, may_be_all=name != "min_samples_leaf"):
                object.__setattr__(self, name, float(value))
                continue
            if not (_is_number(value) and isinstance(value, Integral) and int(value) >= least):
                code = "setting_size" if name in _MAY_BE_SHARES else "setting_whole"
                raise InputError(code, name=name, least=least, value=repr(value))
            object.__setattr__(self, name, int(value))
        for name in ("min_weight_fraction_leaf", "min_impurity_decrease", "ccp_alpha"):
            _require_not_negative(name, getattr(self, name))
            object.__setattr__(self, name, float(getattr(self, name)))
        if self.min_weight_fraction_leaf > 0.5:
            raise InputError("setting_fraction", value=repr(self.min_weight_fraction_leaf))
        if self.fill_value is not None and not _is_number(self.fill_value):
            raise InputError("setting_number", name="fill_value", value=repr(self.fill_value))
        if self.criterion is not None:
            require_choice("criterion", self.criterion, list(self.criteria))
        require_choice("missing", self.missing, list(self.policies))
        require_choice("add_indicator", self.add_indicator, [True, False])
        if isinstance(self.class_weight, list | tuple):
            object.__setattr__(self, "class_weight", tuple(self.class_weight))
            for weight in self.class_weight:
                _require_not_negative("class_weight", weight)
        elif self.class_weight is not None:
            require_choice("class_weight", self.class_weight, ["balanced"])

    def criterion_for(self, n_classes: int) -> str:
        """The criterion's name for a task with this many classes (0 for regression)."""
        fitting = [name for name, each in CRITERIA.items() if each.has_classes == bool(n_classes)]
        criterion = self.criterion or fitting[0]
        require_choice("criterion", criterion, fitting)
        return criterion

    def least_rows(self, n_rows: int) -> tuple[int, int]:
        """`min_samples_split` and `min_samples_leaf` as counts, for a tree of `n_rows` rows."""
        split, leaf = (
            size if isinstance(size, int) else math.ceil(size * n_rows)
            for size in (self.min_samples_split, self.min_samples_leaf)
        )
        return max(split, 2), leaf

    def columns_tried(self, n_columns: int) -> int | None:
        """`max_features` as a count, or None if every node tries every column."""
        count = self.max_features
        if isinstance(count, str):
            count = int(_COLUMN_RULES[count](n_columns))
        elif isinstance(count, float):
            count = int(count * n_columns)
        return None if count is None or max(count, 1) >= n_columns else max(count, 1)


def _is_share(value: object, may_be_all: bool) -> bool:
    is_float = isinstance(value, Real) and not isinstance(value, Integral)
    return is_float and (0 < value < 1 or (may_be_all and value == 1))  # type: ignore[operator]


def _is_number(value: object) -> bool:
    return isinstance(value, Real) and not isinstance(value, bool) and math.isfinite(value)


def _require_not_negative(name: str, value: float) -> None:
    if not (_is_number(value) and value >= 0):
        raise InputError("setting_negative", name=name, value=repr(value))


def require_choice(name: str, value: object, choices: list[str] | list[bool]) -> None:
    if value not in choices:
        shown = [str(choice) for choice in choices]
        raise InputError("setting_choice", name=name, choices=shown, value=repr(value))
