"""Fitted models from elsewhere, as estimators: from a model file, and from scikit-learn."""

import os
from collections.abc import Callable
from dataclasses import fields
from typing import Any

from namulab.base.arrays import Numbers
from namulab.base.notices import InputError
from namulab.data.schema import Feature, Schema, Target
from namulab.ensemble import Ensemble
from namulab.estimators import ensembles, trees
from namulab.estimators.base import Estimator
from namulab.estimators.inputs import default_names
from namulab.estimators.targets import storable_classes
from namulab.model import model_file, sklearn_trees
from namulab.model.methods import METHODS, method_of
from namulab.model.model import EnsembleModel, Model, Predictor
from namulab.model.naming import renamed
from namulab.tree import Tree
from namulab.workflow import read_settings

_ESTIMATORS: dict[tuple[str, str], type[Estimator]] = {
    (kind._method, kind._task): kind
    for module in (trees, ensembles)
    for name, kind in vars(module).items()
    if name.endswith(("Classifier", "Regressor")) and hasattr(kind, "_method")
}
_FROM_SKLEARN: dict[str, tuple[str, Callable[[Any], Tree | Ensemble]]] = {
    "BaseDecisionTree": ("cart", sklearn_trees.tree_of),
    "ForestClassifier": ("forest", sklearn_trees.forest_of),
    "ForestRegressor": ("forest", sklearn_trees.forest_of),
    "BaseGradientBoosting": ("boosting", sklearn_trees.boosting_of),
    "AdaBoostClassifier": ("adaboost", sklearn_trees.adaboost_of),
}


def load(path: str | os.PathLike[str]) -> Any:
    """The fitted estimator in a model file from `save`, the command line or the site."""
    return _estimator(model_file.read(path))


def from_sklearn(fitted: Any, feature_names: Any = None) -> Any:
    """A fitted scikit-learn tree, forest or boosted model, as an estimator that predicts alike.

    It may end a pipeline, whose earlier steps X then goes through, or be a search's best.
    """
    fitted, steps = _unwrapped(fitted)
    method, convert = _kind_of(fitted)
    classes = getattr(fitted, "classes_", None)
    target = Target("y", () if classes is None else storable_classes(classes))
    names = _column_names(fitted, steps) if feature_names is None else feature_names
    features = tuple(map(Feature, default_names(fitted.n_features_in_)))
    schema = renamed(Schema(features, target), names)

    known = {field.name for field in fields(METHODS[method].settings)}
    inner = fitted.estimators_[0].get_params() if method == "adaboost" else {}
    params = {k: value for k, value in (inner | fitted.get_params()).items() if k in known}
    if method == "boosting":
        params.pop("criterion", None)
    elif params["criterion"] == "friedman_mse":
        params["criterion"] = "squared_error"
    if params.get("class_weight") == "balanced_subsample":
        params["class_weight"] = "balanced"
    if not isinstance(params["random_state"], int):
        params["random_state"] = None
    settings = read_settings(params | {"method": method}, target.classes)

    learned, gaps = convert(fitted), (0,) * len(features)
    if isinstance(learned, Tree):
        estimator = _estimator(Model(learned, schema, settings, gaps), classes)
    else:
        estimator = _estimator(EnsembleModel(learned, schema, settings, gaps), classes)
    estimator._steps_before = steps
    return estimator


def as_estimator(model: Any) -> Estimator:
    """Ours as it is, and anything else through `from_sklearn`."""
    found: Estimator = model if isinstance(model, Estimator) else from_sklearn(model)
    return found


def _estimator(model: Predictor, classes: Numbers | None = None) -> Estimator:
    task = "classification" if model.schema.target.classes else "regression"
    if not (kind := _ESTIMATORS.get((method_of(model.settings), task))):
        raise InputError("model_damaged", part="method")
    return kind._of(model, classes)


def _unwrapped(fitted: Any) -> tuple[Any, Any]:
    """The model itself, and the steps before it if there are any."""
    fitted, steps = getattr(fitted, "best_estimator_", fitted), None
    if hasattr(fitted, "steps"):
        steps = fitted[:-1] if len(fitted) > 1 else None
        fitted = getattr(fitted[-1], "best_estimator_", fitted[-1])
    return fitted, steps


def _kind_of(fitted: Any) -> tuple[str, Callable[[Any], Tree | Ensemble]]:
    name = type(fitted).__name__
    bases = [
        base.__name__ for base in type(fitted).__mro__ if base.__module__.startswith("sklearn.")
    ]
    if not (found := next(filter(None, map(_FROM_SKLEARN.get, bases)), None)):
        raise InputError("sklearn_kind_unknown", kind=name)
    if not (hasattr(fitted, "tree_") or hasattr(fitted, "estimators_")):
        raise InputError("not_fitted", owner=name)
    is_adaboost = found[0] == "adaboost"
    lacking = {
        "n_outputs_": getattr(fitted, "n_outputs_", 1) > 1,
        "loss": getattr(fitted, "loss", "log_loss") not in ("log_loss", "squared_error"),
        "init": getattr(fitted, "init", None) not in (None, "zero"),
        "estimator": is_adaboost and not hasattr(fitted.estimators_[0], "tree_"),
    }
    for setting in (setting for setting, lacks in lacking.items() if lacks):
        value = repr(getattr(fitted, setting))
        raise InputError("sklearn_setting_unknown", kind=name, name=setting, value=value)
    return found


def _column_names(fitted: Any, steps: Any) -> Any:
    if steps is None or hasattr(fitted, "feature_names_in_"):
        return getattr(fitted, "feature_names_in_", None)
    try:
        names = steps.get_feature_names_out().tolist()
    except AttributeError:  # A step need not name its columns.
        return None
    return names if len(set(names)) == len(names) else None
