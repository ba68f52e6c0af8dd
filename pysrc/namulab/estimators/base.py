"""What the classifier and the regressor share."""

import os
import sys
from abc import ABC, abstractmethod
from dataclasses import replace
from typing import Any, ClassVar, Self

import numpy as np

from namulab.base.arrays import Floats, Ints, Mask, Numbers
from namulab.base.notices import Notice
from namulab.data import Table
from namulab.data.preparation.plan import Role, Task
from namulab.data.schema import Schema, Target
from namulab.estimators.inputs import default_names, encode_matrix, learn_matrix
from namulab.estimators.parameters import Parameters
from namulab.estimators.tables import prepare_table
from namulab.estimators.targets import as_weights
from namulab.estimators.warning import warn
from namulab.export import python_function, rules_text
from namulab.model import model_file
from namulab.model.answers import Answers
from namulab.model.model import Model, label_array
from namulab.notebook import TreeView
from namulab.notebook.contents import contents_of
from namulab.study.tuning import AlphaChoice
from namulab.tree import Dataset, Routes, Settings, Tree, pruning_path
from namulab.workflow import Training, read_targets, score


class NotFittedError(ValueError, AttributeError):
    """Stands in for scikit-learn's error of this name, which is raised where that is in use."""


class AlphaPath(dict[str, Numbers]):
    """By step: the least α that gives each subtree, its total leaf impurity and its leaves.

    As in scikit-learn, each is both an attribute and a key, so `pd.DataFrame(path)` works.
    """

    def __init__(self, ccp_alphas: Floats, impurities: Floats, n_leaves: Ints) -> None:
        self.ccp_alphas, self.impurities, self.n_leaves = ccp_alphas, impurities, n_leaves
        super().__init__(vars(self))


class TreeEstimator(Parameters, ABC):
    _task: ClassVar[Task]
    cv_: AlphaChoice

    def fit(self, X: Any, y: Any, sample_weight: Any = None) -> Self:
        """Grow the tree.

        X is a list of rows, an array or a data frame; None and NaN are gaps, and text columns are
        categories. Or X is a table from `read_table`, and y is the name of one of its columns.
        """
        training, classes = self._training(X, y, sample_weight)
        return self._holding(training.fit(self._settings(training)), classes)

    def fit_cv(
        self,
        X: Any,
        y: Any,
        sample_weight: Any = None,
        *,
        groups: Any = None,
        times: Any = None,
        folds: int = 5,
        kind: str = "auto",
        rule: str = "one_se",
        metric: str | None = None,
        seed: int = 0,
    ) -> Self:
        """Fit, and prune at the α that cross-validation chooses: see `ccp_alpha_` and `cv_`.

        `rule` is "one_se" or "best". `kind` is "auto", "kfold", "stratified", "grouped" or "time".
        """
        training, classes = self._training(X, y, sample_weight, groups, times)
        model, choice = training.fit_cv(
            self._settings(training), folds=folds, kind=kind, rule=rule, metric=metric, seed=seed
        )
        warn(choice.notices)
        self._holding(model, classes).cv_ = choice
        return self

    def cost_complexity_pruning_path(self, X: Any, y: Any, sample_weight: Any = None) -> AlphaPath:
        """The rising values of `ccp_alpha` at which the tree of these rows shrinks."""
        training, _ = self._training(X, y, sample_weight)
        path = pruning_path(training.fit(replace(self._settings(training), ccp_alpha=0.0)).tree)
        # Links of no strength fall at any α above 0, which is no value to list.
        listed = path.alphas != np.nextafter(0, 1)
        return AlphaPath(path.alphas[listed], path.impurities[listed], path.n_leaves[listed])

    def predict(self, X: Any) -> Numbers:
        """The class or the mean for each row."""
        answers = self._answer(X)
        predicted: Numbers = answers.prediction[answers.place]
        return self._classes[predicted] if len(self._classes) else predicted

    def apply(self, X: Any) -> Ints:
        """The node where each row ends: a leaf, unless it abstains. A shared row's main one."""
        routes = self._route(X)
        if not routes.is_shared:
            return routes.node
        order = np.lexsort((routes.node, -routes.share, routes.row))
        return routes.node[order[np.diff(routes.row, prepend=-1) > 0]]

    def decision_path(self, X: Any) -> Any:
        """(n, nodes) ones where a row passes: a sparse matrix, or an array if SciPy is absent."""
        routes, parent = self._route(X), self.tree_.parent
        rows, nodes = [routes.row], [routes.node]
        while (going := nodes[-1] > 0).any():
            rows.append(rows[-1][going])
            nodes.append(parent[nodes[-1][going]])
        places, shape = (
            (np.concatenate(rows), np.concatenate(nodes)),
            (len(routes.met_gap), len(parent)),
        )
        try:
            from scipy.sparse import csr_matrix
        except ImportError:
            passed = np.zeros(shape, np.int8)
            passed[places] = 1
            return passed
        return csr_matrix((np.ones(len(places[0]), bool), places), shape).astype(np.int64)

    def abstained(self, X: Any) -> Mask:
        """Under missing="abstain", the rows that stop at a question they cannot answer."""
        return self._answer(X).abstained

    def score(self, X: Any, y: Any, sample_weight: Any = None) -> float:
        """Accuracy for a classifier, R² for a regressor."""
        found, notices = score(self.model_, self._labelled(X, y, sample_weight))
        warn(notices)
        return found

    def _repr_html_(self) -> str | None:
        """A fitted tree draws itself in a notebook."""
        if not self.__sklearn_is_fitted__():
            return None
        return TreeView(self.model_, contents_of(self.model_))._repr_html_()

    def get_depth(self) -> int:
        return self.tree_.max_depth

    def get_n_leaves(self) -> int:
        return self.tree_.n_leaves

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the model file, which `load`, the command line and the site all open."""
        model_file.save(self.model_, path)

    def export_rules(self) -> str:
        """One rule for each leaf, then where gaps and new categories go."""
        return rules_text(self.model_)

    def export_python(self) -> str:
        """The source of a `predict(row)` function that needs nothing installed."""
        return python_function(self.model_)

    @property
    def model_(self) -> Model:
        self._require_fitted()
        return self._model

    @property
    def tree_(self) -> Tree:
        return self.model_.tree

    @property
    def ccp_alpha_(self) -> float:
        """The α at which the fitted tree was pruned."""
        return self.model_.settings.ccp_alpha

    @property
    def feature_importances_(self) -> Floats:
        return self.tree_.feature_importances

    @property
    def n_features_in_(self) -> int:
        return len(self.model_.schema.levels_by_column)

    @property
    def n_outputs_(self) -> int:
        self._require_fitted()
        return 1

    @property
    def feature_names_in_(self) -> Numbers:
        names = list(self.model_.schema.levels_by_column)
        if names == default_names(len(names)):
            raise AttributeError("feature_names_in_ exists only if the columns of X had names")
        return np.array(names, object)

    def __sklearn_is_fitted__(self) -> bool:
        return "_model" in vars(self)

    def __sklearn_tags__(self) -> Any:
        from sklearn import utils

        is_classifier = self._task == "classification"
        return utils.Tags(
            estimator_type="classifier" if is_classifier else "regressor",
            target_tags=utils.TargetTags(required=True),
            classifier_tags=utils.ClassifierTags() if is_classifier else None,
            regressor_tags=None if is_classifier else utils.RegressorTags(),
            input_tags=utils.InputTags(allow_nan=self.missing != "error", sparse=True),
        )

    @abstractmethod
    def _learn_target(self, y: Any) -> tuple[Target, Numbers, Numbers]:
        """The target, its classes as the user holds them, and y as the engine's numbers."""

    @abstractmethod
    def _encode_target(self, y: Any) -> Numbers:
        """y as the fitted tree's numbers."""

    def _require_fitted(self) -> None:
        if not self.__sklearn_is_fitted__():
            error = getattr(sys.modules.get("sklearn.exceptions"), "NotFittedError", NotFittedError)
            raise error(str(Notice("not_fitted", {"owner": type(self).__name__})))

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
        params = self.get_params()
        del params["categorical_features"]
        return training.settings(params)

    def _holding(self, model: Model, classes: Numbers) -> Self:
        vars(self).pop("cv_", None)
        self._model, self._classes = model, classes
        return self

    def _matrix(self, X: Any) -> Floats:
        return encode_matrix(X, self.model_, type(self).__name__)

    def _labelled(self, X: Any, y: Any, weights: Any) -> Dataset:
        """The rows that have a target, in the fitted model's terms."""
        matrix, schema = self._matrix(X), self.model_.schema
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
        _warn_of_new_levels(answers.met_new_level)
        return answers

    def _route(self, X: Any) -> Routes:
        routes = self.model_.route(self._matrix(X))
        _warn_of_new_levels(routes.met_new_level)
        return routes


def _warn_of_new_levels(rows: Mask) -> None:
    if count := int(np.count_nonzero(rows)):
        warn([Notice("rows_met_new_level", {"count": count})])
