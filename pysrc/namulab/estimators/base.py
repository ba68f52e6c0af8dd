"""What all estimators share, and what all classifiers and all regressors do."""

import os
import sys
from abc import ABC, abstractmethod
from dataclasses import fields
from typing import Any, ClassVar, Self

import numpy as np

from namulab.base.arrays import Floats, Mask, Numbers
from namulab.base.notices import InputError, Notice
from namulab.data import Table
from namulab.data.preparation.plan import Role, Task
from namulab.data.schema import Schema, Target
from namulab.estimators.inputs import default_names, encode_matrix, learn_matrix
from namulab.estimators.parameters import Parameters
from namulab.estimators.tables import prepare_table
from namulab.estimators.targets import (
    as_classes,
    as_numbers,
    as_targets,
    as_weights,
    class_codes,
    storable_classes,
)
from namulab.estimators.warning import warn
from namulab.model import model_file
from namulab.model.answers import Answers
from namulab.model.model import Predictor, label_array
from namulab.tree import Dataset, Settings
from namulab.workflow import Training, read_targets, score, write_settings

_NOT_SETTINGS = ("categorical_features", "oob_score", "n_jobs")


class NotFittedError(ValueError, AttributeError):
    """Stands in for scikit-learn's error of this name, which is raised where that is in use."""


class Estimator(Parameters, ABC):
    _method: ClassVar[str]
    _task: ClassVar[Task]
    _steps_before: Any = None
    """The start of the scikit-learn pipeline that the model came from, which X goes through."""

    def fit(self, X: Any, y: Any, sample_weight: Any = None) -> Self:
        """Grow the tree, or the trees.

        X is a list of rows, an array or a data frame; None and NaN are gaps, and text columns are
        categories. Or X is a table from `read_table`, and y is the name of one of its columns.
        """
        training, classes = self._training(X, y, sample_weight)
        return self._holding(training.fit(self._settings(training)), classes)

    def predict(self, X: Any) -> Numbers:
        """The class or the number for each row."""
        answers = self._answer(X)
        return self._as_given(answers.prediction[answers.place])

    def score(self, X: Any, y: Any, sample_weight: Any = None) -> float:
        """Accuracy for a classifier, R² for a regressor."""
        found, notices = score(self.model_, self._labelled(X, y, sample_weight))
        warn(notices)
        return found

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the model file, which `load`, the command line and the site all open."""
        self._require_own_columns()
        model_file.save(self.model_, path)

    @property
    def model_(self) -> Predictor:
        self._require_fitted()
        return self._model

    @property
    def feature_importances_(self) -> Floats:
        return self.model_.feature_importances

    @property
    def n_features_in_(self) -> int:
        return len(self.model_.levels_by_column)

    @property
    def n_outputs_(self) -> int:
        self._require_fitted()
        return 1

    @property
    def feature_names_in_(self) -> Numbers:
        names = list(self.model_.levels_by_column)
        if names == default_names(len(names)):
            raise AttributeError("feature_names_in_ exists only if the columns of X had names")
        return np.array(names, object)

    def __sklearn_is_fitted__(self) -> bool:
        return "_model" in vars(self)

    def __sklearn_tags__(self) -> Any:
        from sklearn import utils

        is_classifier, takes_gaps = (
            self._task == "classification",
            vars(self).get("missing") != "error",
        )
        return utils.Tags(
            estimator_type="classifier" if is_classifier else "regressor",
            target_tags=utils.TargetTags(required=True),
            classifier_tags=utils.ClassifierTags() if is_classifier else None,
            regressor_tags=None if is_classifier else utils.RegressorTags(),
            input_tags=utils.InputTags(allow_nan=takes_gaps, sparse=True),
        )

    @classmethod
    def _of(cls, model: Predictor, classes: Numbers | None = None) -> Self:
        """A fitted estimator with the parameters that give `model`."""
        labels, levels = model.schema.target.labels, model.levels_by_column.values()
        written = write_settings(model.settings, labels)
        written["categorical_features"] = [at for at, each in enumerate(levels) if each] or None
        params = {each.name: written[each.name] for each in fields(cls) if each.name in written}
        if params.get("criterion") is None:
            params.pop("criterion", None)
        return cls(**params)._holding(model, label_array(labels) if classes is None else classes)

    @abstractmethod
    def _learn_target(self, y: Any) -> tuple[Target, Numbers, Numbers]:
        """The target, its classes as the user holds them, and y as the engine's numbers."""

    @abstractmethod
    def _encode_target(self, y: Any) -> Numbers:
        """y as the fitted model's numbers."""

    def _require_fitted(self) -> None:
        if not self.__sklearn_is_fitted__():
            error = getattr(sys.modules.get("sklearn.exceptions"), "NotFittedError", NotFittedError)
            raise error(str(Notice("not_fitted", {"owner": type(self).__name__})))

    def _require_own_columns(self) -> None:
        """A file without the pipeline's steps would take raw columns for transformed ones."""
        if self._steps_before is not None:
            raise InputError("pipeline_cannot_leave")

    def _training(
        self, X: Any, y: Any, weights: Any, groups: Any = None, times: Any = None
    ) -> tuple[Training, Numbers]:
        """The rows, and the classes as the user holds them."""
        if isinstance(X, Table):
            named: dict[Role, Any] = {"weight": weights, "group": groups, "time": times}
            prepared = prepare_table(X, self._task, y, named, self.categorical_features)
            return Training.of(prepared), label_array(prepared.schema.target.labels)
        features, matrix = learn_matrix(X, self.categorical_features)
        target, classes, targets = self._learn_target(y)
        schema, weights = Schema(features, target), as_weights(weights, len(matrix))
        data = Dataset(matrix, targets, len(classes), schema.n_levels, weights)
        return Training(schema, data, groups=groups, times=times), classes

    def _settings(self, training: Training) -> Settings:
        params = {k: value for k, value in self.get_params().items() if k not in _NOT_SETTINGS}
        return training.settings(params | {"method": self._method})

    def _holding(self, model: Predictor, classes: Numbers) -> Self:
        """What an earlier fit left behind goes."""
        for name in [name for name in vars(self) if name.endswith("_") or name == "_steps_before"]:
            delattr(self, name)
        self._model, self._classes = model, classes
        return self

    def _matrix(self, X: Any, unasked: bool = False) -> Floats:
        if self._steps_before is not None:
            X = self._steps_before.transform(X)
            X = X.to_numpy(np.float64) if hasattr(X, "iloc") else X
        return encode_matrix(X, self.model_, type(self).__name__, unasked)

    def _labelled(self, X: Any, y: Any, weights: Any, unasked: bool = False) -> Dataset:
        """The rows that have a target, in the fitted model's terms."""
        matrix, schema = self._matrix(X, unasked), self.model_.schema
        if isinstance(X, Table) and isinstance(y, str):
            targets, notices = read_targets(X, y, schema.target)
            warn(notices)
            weights = X.column(weights).to_list() if isinstance(weights, str) else weights
        else:
            targets = self._encode_target(y)
        weights, has_target = as_weights(weights, len(matrix)), ~np.isnan(targets)
        known = np.where(has_target, targets, 0)
        data = Dataset(matrix, known, len(schema.target.classes), schema.n_levels, weights)
        return data if has_target.all() else data.take(has_target)

    def _answer(self, X: Any) -> Answers:
        answers = self.model_.answer(self._matrix(X))
        warn_of_new_levels(answers.met_new_level)
        return answers

    def _as_given(self, predicted: Numbers) -> Numbers:
        return self._classes[predicted] if len(self._classes) else predicted


class Classifier(Estimator):
    _task = "classification"

    @property
    def classes_(self) -> Numbers:
        self._require_fitted()
        return self._classes

    @property
    def n_classes_(self) -> int:
        return len(self.classes_)

    def predict_proba(self, X: Any) -> Floats:
        """(n, K) each row's class probabilities, in the order of `classes_`."""
        answers = self._answer(X)
        return answers.proportions.take(answers.place, axis=0)

    def predict_log_proba(self, X: Any) -> Floats:
        with np.errstate(divide="ignore"):
            return np.log(self.predict_proba(X))

    def _learn_target(self, y: Any) -> tuple[Target, Numbers, Numbers]:
        classes, codes = as_classes(y)
        return Target(_name_of(y), storable_classes(classes)), classes, codes

    def _encode_target(self, y: Any) -> Numbers:
        return class_codes(as_targets(y).tolist(), self.classes_.tolist())


class Regressor(Estimator):
    _task = "regression"

    def _learn_target(self, y: Any) -> tuple[Target, Numbers, Numbers]:
        return Target(_name_of(y)), np.zeros(0), as_numbers(y)

    def _encode_target(self, y: Any) -> Numbers:
        return as_numbers(y)


def warn_of_new_levels(rows: Mask) -> None:
    if count := int(np.count_nonzero(rows)):
        warn([Notice("rows_met_new_level", {"count": count})])


def _name_of(y: Any) -> str:
    name = getattr(y, "name", None)
    return name if isinstance(name, str) else "y"
