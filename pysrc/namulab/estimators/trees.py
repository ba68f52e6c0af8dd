"""The two estimators, and a saved model as one of them."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from namulab.base.arrays import Floats, Numbers
from namulab.data.schema import Target
from namulab.estimators.base import TreeEstimator
from namulab.estimators.targets import (
    as_classes,
    as_numbers,
    as_targets,
    class_codes,
    storable_classes,
)
from namulab.model import model_file
from namulab.model.model import label_array
from namulab.workflow import write_settings


@dataclass(kw_only=True, eq=False, repr=False)
class DecisionTreeClassifier(TreeEstimator):
    """A CART tree that predicts a class. Parameters mean what they do in scikit-learn, plus:

    categorical_features  further columns to split as sets of levels: positions, names or flags
    missing               "learned", "impute", "category", "surrogate", "abstain" or "error"
    fill_value            under "impute", a constant to use instead of the median
    add_indicator         under "impute", whether "is missing" can be asked

    Ties go to the lowest column, or by a shuffled column order if `random_state` is an integer.
    """

    _task = "classification"

    criterion: str = "gini"
    class_weight: str | Mapping[Any, float] | None = None

    @property
    def classes_(self) -> Numbers:
        self._require_fitted()
        return self._classes

    @property
    def n_classes_(self) -> int:
        return self.tree_.n_classes

    def predict_proba(self, X: Any) -> Floats:
        """(n, K) class shares of the node where each row ends, in the order of `classes_`."""
        answers = self._answer(X)
        return answers.proportions[answers.place]

    def predict_log_proba(self, X: Any) -> Floats:
        with np.errstate(divide="ignore"):
            return np.log(self.predict_proba(X))

    def _learn_target(self, y: Any) -> tuple[Target, Numbers, Numbers]:
        classes, codes = as_classes(y)
        return Target(_name_of(y), storable_classes(classes)), classes, codes

    def _encode_target(self, y: Any) -> Numbers:
        return class_codes(as_targets(y).tolist(), self.classes_.tolist())


@dataclass(kw_only=True, eq=False, repr=False)
class DecisionTreeRegressor(TreeEstimator):
    """A CART tree that predicts a mean. Parameters are as in `DecisionTreeClassifier`."""

    _task = "regression"

    criterion: str = "squared_error"

    def _learn_target(self, y: Any) -> tuple[Target, Numbers, Numbers]:
        return Target(_name_of(y)), np.zeros(0), as_numbers(y)

    def _encode_target(self, y: Any) -> Numbers:
        return as_numbers(y)


def load(path: str | os.PathLike[str]) -> DecisionTreeClassifier | DecisionTreeRegressor:
    """The fitted estimator in a model file from `save`, the command line or the site."""
    model = model_file.read(path)
    classes = model.schema.target.labels
    categorical = [at for at, levels in enumerate(model.schema.levels_by_column.values()) if levels]
    params = write_settings(model.settings, classes)
    params["criterion"] = model.tree.criterion
    if not classes:
        del params["class_weight"]
    params["categorical_features"] = categorical or None
    estimator = DecisionTreeClassifier(**params) if classes else DecisionTreeRegressor(**params)
    return estimator._holding(model, label_array(classes))


def _name_of(y: Any) -> str:
    name = getattr(y, "name", None)
    return name if isinstance(name, str) else "y"
