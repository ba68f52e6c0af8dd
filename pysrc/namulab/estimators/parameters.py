"""An estimator's parameters, by scikit-learn's conventions: stored as given, checked in `fit`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from typing import Any, Self

from namulab.base.notices import InputError

ClassWeight = str | Mapping[Any, float] | None


@dataclass(kw_only=True, eq=False, repr=False)
class Parameters:
    """Those that every method has."""

    max_depth: int | None = None
    min_samples_split: int | float = 2
    min_samples_leaf: int | float = 1
    max_leaf_nodes: int | None = None
    ccp_alpha: float = 0.0
    categorical_features: Sequence[int | str | bool] | None = None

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


@dataclass(kw_only=True, eq=False, repr=False)
class CartParameters(Parameters):
    """Those of a CART tree, alone or among many."""

    min_weight_fraction_leaf: float = 0.0
    min_impurity_decrease: float = 0.0
    max_features: int | float | str | None = None
    random_state: int | None = None
    missing: str = "learned"
    fill_value: float | None = None
    add_indicator: bool = True
