"""Everything that is chosen before a tree is grown. Names and meanings are scikit-learn's."""

import math
from dataclasses import dataclass
from numbers import Integral, Real

from namulab.base.notices import InputError
from namulab.base.ties import TIE
from namulab.nodes.dataset import TrainingRows
from namulab.nodes.policies import POLICIES
from namulab.tree.criteria import CRITERIA
from namulab.tree.search import Scoring

_LEAST_WHOLE = {
    "max_depth": 0,
    "min_samples_split": 2,
    "min_samples_leaf": 1,
    "max_leaf_nodes": 2,
    "random_state": 0,
}
_OPTIONAL = {"max_depth", "max_leaf_nodes", "random_state"}


@dataclass(frozen=True)
class Settings:
    """`criterion` None is Gini or squared error, by the task.

    `class_weight` is "balanced" or a weight for each class code. `missing` names a policy;
    under "impute", `fill_value` replaces the median and `add_indicator` offers "is missing".
    """

    criterion: str | None = None
    max_depth: int | None = None
    min_samples_split: int = 2
    min_samples_leaf: int = 1
    min_weight_fraction_leaf: float = 0.0
    max_leaf_nodes: int | None = None
    min_impurity_decrease: float = 0.0
    class_weight: str | tuple[float, ...] | None = None
    ccp_alpha: float = 0.0
    random_state: int | None = None
    missing: str = "learned"
    fill_value: float | None = None
    add_indicator: bool = True

    def __post_init__(self) -> None:
        for name, least in _LEAST_WHOLE.items():
            value = getattr(self, name)
            if value is None and name in _OPTIONAL:
                continue
            if not (_is_number(value) and isinstance(value, Integral) and int(value) >= least):
                raise InputError("setting_whole", name=name, least=least, value=repr(value))
            object.__setattr__(self, name, int(value))
        for name in ("min_weight_fraction_leaf", "min_impurity_decrease", "ccp_alpha"):
            _require_not_negative(name, getattr(self, name))
            object.__setattr__(self, name, float(getattr(self, name)))
        if self.min_weight_fraction_leaf > 0.5:
            raise InputError("setting_fraction", value=repr(self.min_weight_fraction_leaf))
        if self.fill_value is not None and not _is_number(self.fill_value):
            raise InputError("setting_number", name="fill_value", value=repr(self.fill_value))
        if self.criterion is not None:
            _require_choice("criterion", self.criterion, list(CRITERIA))
        _require_choice("missing", self.missing, list(POLICIES))
        _require_choice("add_indicator", self.add_indicator, [True, False])
        if isinstance(self.class_weight, list | tuple):
            object.__setattr__(self, "class_weight", tuple(self.class_weight))
            for weight in self.class_weight:
                _require_not_negative("class_weight", weight)
        elif self.class_weight is not None:
            _require_choice("class_weight", self.class_weight, ["balanced"])

    def criterion_for(self, n_classes: int) -> str:
        """The criterion's name for a task with this many classes (0 for regression)."""
        fitting = [name for name in CRITERIA if (name == "squared_error") != bool(n_classes)]
        criterion = self.criterion or fitting[0]
        _require_choice("criterion", criterion, fitting)
        return criterion

    def scoring_for(self, data: TrainingRows) -> Scoring:
        """What the search needs of these settings. A tie's worth less weight is still enough."""
        decrease = CRITERIA[self.criterion_for(data.n_classes)]
        min_weight = self.min_weight_fraction_leaf * data.root_weight * (1 - TIE)
        return Scoring(decrease, POLICIES[self.missing].gaps, self.min_samples_leaf, min_weight)


def _is_number(value: object) -> bool:
    return isinstance(value, Real) and not isinstance(value, bool) and math.isfinite(value)


def _require_not_negative(name: str, value: float) -> None:
    if not (_is_number(value) and value >= 0):
        raise InputError("setting_negative", name=name, value=repr(value))


def _require_choice(name: str, value: object, choices: list[str] | list[bool]) -> None:
    if value not in choices:
        shown = [str(choice) for choice in choices]
        raise InputError("setting_choice", name=name, choices=shown, value=repr(value))
