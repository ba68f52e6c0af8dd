"""The estimators of many trees: random forests, gradient boosting and AdaBoost."""

import sys
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Self, cast

import numpy as np

from namulab.base.arrays import Floats, Numbers
from namulab.base.notices import Notice
from namulab.data.schema import Schema, Target
from namulab.ensemble import AdaBoost, EnsembleSettings
from namulab.estimators.base import Classifier, Estimator, Regressor
from namulab.estimators.one_tree import TreeEstimator
from namulab.estimators.parameters import CartParameters, ClassWeight
from namulab.estimators.trees import DecisionTreeClassifier, DecisionTreeRegressor
from namulab.estimators.warning import warn
from namulab.model.model import EnsembleModel, Model
from namulab.tree import Tree
from namulab.workflow import Training


@dataclass(kw_only=True, eq=False, repr=False)
class EnsembleEstimator(Estimator, CartParameters):
    """Each tree takes the parameters of `DecisionTreeClassifier`. Without a seed, the seed is 0."""

    n_estimators: int = 100
    max_bins: int | None = None

    @property
    def model_(self) -> EnsembleModel:
        return cast(EnsembleModel, super().model_)

    @property
    def estimators_(self) -> Any:
        """Each tree, as an estimator of its own."""
        return list(map(self._member, self.model_.trees))

    def staged_predict(self, X: Any) -> Iterator[Numbers]:
        """The predictions after one tree or round, after two, and so on."""
        for answers in self._staged(X):
            yield self._as_given(self.model_.ensemble.predictions_from(answers))

    def _staged(self, X: Any) -> Iterator[Floats]:
        self.model_.check_gaps(matrix := self._matrix(X))
        return self.model_.ensemble.staged(matrix)

    def _totals(self, X: Any) -> Floats:
        self.model_.check_gaps(matrix := self._matrix(X))
        return self.model_.ensemble.totals(matrix)

    def _member(self, tree: Tree) -> TreeEstimator:
        model, is_alike = self.model_, tree.n_classes == len(self._classes)
        schema = model.schema
        if not is_alike or self._method == "boosting":
            schema = Schema(schema.features, Target("residual"))
        settings = cast(EnsembleSettings, model.settings).of_trees(
            tree.n_classes, class_weight=None
        )
        kind = DecisionTreeClassifier if tree.n_classes else DecisionTreeRegressor
        gaps = np.minimum(model.gaps, tree.n_node_samples[0]).tolist()
        member = kind._of(Model(tree, schema, settings, (*gaps,)), self._classes[: tree.n_classes])
        member._steps_before = self._steps_before
        return member

    def _training(
        self, X: Any, y: Any, weights: Any, groups: Any = None, times: Any = None
    ) -> tuple[Training, Numbers]:
        if getattr(y, "shape", ())[1:] == (1,):
            # scikit-learn's ensembles warn of this, unlike its single trees.
            exceptions = sys.modules.get("sklearn.exceptions")
            warn(
                [Notice("target_is_a_column")],
                getattr(exceptions, "DataConversionWarning", UserWarning),
            )
        return super()._training(X, y, weights, groups, times)


class _ManyClassifier(Classifier, EnsembleEstimator):
    def staged_predict_proba(self, X: Any) -> Iterator[Floats]:
        return self._staged(X)


@dataclass(kw_only=True, eq=False, repr=False)
class _Forest(EnsembleEstimator):
    """`n_jobs` is taken so that scikit-learn's calls carry over. The work is on one thread."""

    _method = "forest"

    bootstrap: bool = True
    oob_score: bool = False
    n_jobs: int | None = None

    def fit(self, X: Any, y: Any, sample_weight: Any = None) -> Self:
        training, classes = self._training(X, y, sample_weight)
        model = training.fit(self._settings(training))
        out_of_bag = training.out_of_bag(cast(EnsembleModel, model)) if self.oob_score else None
        self._holding(model, classes)
        if out_of_bag:
            answers, self.oob_score_ = out_of_bag
            if len(classes):
                self.oob_decision_function_ = answers
            else:
                self.oob_prediction_ = answers[:, 0]
            if count := int(np.isnan(answers[:, 0]).sum()):
                warn([Notice("rows_never_out_of_bag", {"count": count})])
        return self


@dataclass(kw_only=True, eq=False, repr=False)
class RandomForestClassifier(_Forest, _ManyClassifier):
    """The mean class shares of trees that each learn from a bootstrap sample.

    `max_features=None` makes it bagging. `oob_score=True` sets `oob_score_`.
    """

    criterion: str = "gini"
    max_features: int | float | str | None = "sqrt"
    class_weight: ClassWeight = None


@dataclass(kw_only=True, eq=False, repr=False)
class RandomForestRegressor(_Forest, Regressor):
    """The mean of regression trees, as in `RandomForestClassifier`."""

    criterion: str = "squared_error"
    max_features: int | float | str | None = 1.0


@dataclass(kw_only=True, eq=False, repr=False)
class _Boosting(EnsembleEstimator):
    _method = "boosting"

    max_depth: int | None = 3
    learning_rate: float = 0.1
    subsample: float = 1.0

    @property
    def estimators_(self) -> Any:
        """(rounds, trees in a round): three or more classes have a tree each."""
        return np.array(super().estimators_, object).reshape(len(self.model_.ensemble.members), -1)


@dataclass(kw_only=True, eq=False, repr=False)
class GradientBoostingClassifier(_Boosting, _ManyClassifier):
    """Small regression trees, each a shrunken Newton step on the log loss of those before it."""

    class_weight: ClassWeight = None

    def decision_function(self, X: Any) -> Floats:
        """Log-odds: (n,) for two classes, and else (n, K)."""
        totals = self._totals(X)
        return totals[:, 0] if totals.shape[1] == 1 else totals


@dataclass(kw_only=True, eq=False, repr=False)
class GradientBoostingRegressor(_Boosting, Regressor):
    """Small trees, each fitted to the residuals of those before it and then shrunken."""


@dataclass(kw_only=True, eq=False, repr=False)
class AdaBoostClassifier(_ManyClassifier):
    """SAMME: a weighted vote of stumps, each grown with more weight on the last one's mistakes."""

    _method = "adaboost"

    n_estimators: int = 50
    max_depth: int | None = 1
    learning_rate: float = 1.0
    criterion: str = "gini"
    class_weight: ClassWeight = None

    @property
    def estimator_weights_(self) -> Floats:
        """Each round's α."""
        return np.array([member.weight for member in self.model_.ensemble.members])

    def decision_function(self, X: Any) -> Floats:
        """(n,) for two classes, and else (n, K)."""
        scores = cast(AdaBoost, self.model_.ensemble).scores_from(self._totals(X))
        return scores[:, 1] - scores[:, 0] if scores.shape[1] == 2 else scores
