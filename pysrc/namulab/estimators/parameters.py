"""An estimator's parameters, by scikit-learn's conventions: stored as given, checked in `fit`."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, fields
from typing import Any, Self

import numpy as np

from namulab.base.notices import InputError
from namulab.data.schema import Label
from namulab.tree import Settings


@dataclass(kw_only=True, eq=False, repr=False)
class Parameters:
    criterion: str
    max_depth: int | None = None
    min_samples_split: int | float = 2
    min_samples_leaf: int | float = 1
    min_weight_fraction_leaf: float = 0.0
    max_leaf_nodes: int | None = None
    min_impurity_decrease: float = 0.0
    ccp_alpha: float = 0.0
    random_state: int | None = None
    categorical_features: Sequence[int | str | bool] | None = None
    missing: str = "learned"
    fill_value: float | None = None
    add_indicator: bool = True

    def get_params(self, deep: bool = True) -> dict[str, Any]:
        """Every parameter by name. `deep` is scikit-learn's; a tree has no inner estimator."""
        return {field.name: getattr(self, field.name) for field in fields(self)}

    def set_params(self, **params: Any) -> Self:
        """Change parameters for the next `fit`."""
        known = sorted(self.get_params())
        for name in params.keys() - known:
            raise InputError("parameter_unknown", name=name, owner=type(self).__name__, known=known)
        vars(self).update(params)
        return self

    def __repr__(self) -> str:
        changed = (
            f"{field.name}={shown}"
            for field in sorted(fields(self), key=lambda field: field.name)
            if (shown := repr(getattr(self, field.name))) != repr(field.default)
        )
        return f"{type(self).__name__}({', '.join(changed)})"


def criterion_name(criterion: str) -> str:
    """scikit-learn also calls entropy "log_loss"."""
    return "entropy" if criterion == "log_loss" else criterion


def to_settings(params: Mapping[str, Any], n_rows: int, classes: Sequence[Label]) -> Settings:
    """The engine's settings, in which shares are row counts and class weights go by code."""
    given = {
        name: value.item() if isinstance(value, np.generic) else value
        for name, value in params.items()
        if name != "categorical_features"
    }
    given["criterion"] = criterion_name(given["criterion"])
    if hasattr(generator := given["random_state"], "randint"):  # NumPy's RandomState.
        given["random_state"] = int(generator.randint(0, 2**31 - 1))
    for name, least in (("min_samples_split", 2), ("min_samples_leaf", 1)):
        if isinstance(share := given[name], float):
            if not (0 < share < 1 or (share == 1 and least == 2)):
                raise InputError("setting_count_or_share", name=name, least=least, value=share)
            given[name] = max(least, math.ceil(share * n_rows))
    if hasattr(given.get("class_weight"), "items"):
        given["class_weight"] = _weights_by_code(dict(given["class_weight"]), classes)
    return Settings(**given)


def from_settings(settings: Settings, classes: Sequence[Label]) -> dict[str, Any]:
    """The parameters that give `settings`."""
    params = asdict(settings) | {"criterion": settings.criterion_for(len(classes))}
    if not classes:
        del params["class_weight"]
    elif isinstance(settings.class_weight, tuple):
        params["class_weight"] = dict(zip(classes, settings.class_weight, strict=True))
    return params


def _weights_by_code(weights: Mapping[Any, Any], classes: Sequence[Label]) -> tuple[Any, ...]:
    """A class left out weighs 1. A spare key is a typo, unless every class has its weight."""
    spare = [repr(label) for label in weights if label not in classes]
    if spare and any(label not in weights for label in classes):
        raise InputError("class_weight_unknown", labels=spare, classes=list(map(repr, classes)))
    by_code = (weights.get(label, 1.0) for label in classes)
    return tuple(each.item() if isinstance(each, np.generic) else each for each in by_code)
