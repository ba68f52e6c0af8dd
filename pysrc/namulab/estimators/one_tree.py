"""What the estimators of a single tree share."""

import os
from dataclasses import replace
from pathlib import Path
from typing import IO, Any, Self, cast

import numpy as np

from namulab.base.arrays import Ints, Mask
from namulab.base.notices import LANGUAGES, InputError
from namulab.base.saving import save_text
from namulab.estimators.base import Estimator, warn_of_new_levels
from namulab.estimators.pruning_tables import AlphaPath, CrossValidation
from namulab.estimators.warning import warn
from namulab.export import python_function, rules_text
from namulab.export.outlines import graphviz_source, outline_text
from namulab.model.model import Model
from namulab.model.naming import renamed
from namulab.notebook import TreeView
from namulab.notebook.contents import contents_of
from namulab.tree import Routes, Tree, pruning_path


class TreeEstimator(Estimator):
    """Each export takes `feature_names` and `class_names`: a list in order, or a dict of some."""

    cv_: CrossValidation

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
        self._holding(model, classes).cv_ = CrossValidation(**vars(choice))
        return self

    def cost_complexity_pruning_path(self, X: Any, y: Any, sample_weight: Any = None) -> AlphaPath:
        """The rising values of `ccp_alpha` at which the tree of these rows shrinks."""
        X = X if self._steps_before is None else self._matrix(X)
        training, _ = self._training(X, y, sample_weight)
        path = pruning_path(training.fit(replace(self._settings(training), ccp_alpha=0.0)).tree)
        # Links of no strength fall at any α above 0, which is no value to list.
        listed = path.alphas != np.nextafter(0, 1)
        return AlphaPath(path.alphas[listed], path.impurities[listed], path.n_leaves[listed])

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

    def _repr_html_(self) -> str | None:
        """A fitted tree draws itself in a notebook."""
        if not self.__sklearn_is_fitted__():
            return None
        return TreeView(self.model_, contents_of(self.model_))._repr_html_()

    def get_depth(self) -> int:
        return self.tree_.max_depth

    def get_n_leaves(self) -> int:
        return self.tree_.n_leaves

    def export_rules(
        self, feature_names: Any = None, class_names: Any = None, language: str = "en"
    ) -> str:
        """One rule for each leaf, then where gaps and new categories go."""
        if language not in LANGUAGES:
            raise InputError(
                "setting_choice", name="language", choices=LANGUAGES, value=repr(language)
            )
        return rules_text(self._named(feature_names, class_names), language)

    def export_python(self, feature_names: Any = None, class_names: Any = None) -> str:
        """The source of a `predict(row)` function that needs nothing installed."""
        self._require_own_columns()
        return python_function(self._named(feature_names, class_names))

    def export_text(
        self,
        feature_names: Any = None,
        class_names: Any = None,
        *,
        max_depth: int | None = None,
        decimals: int | None = None,
        show_weights: bool = False,
    ) -> str:
        """The tree as an indented outline. Without `decimals`, numbers have six digits."""
        model = self._named(feature_names, class_names)
        return outline_text(model, max_depth, decimals, show_weights)

    def export_graphviz(
        self,
        out_file: str | os.PathLike[str] | IO[str] | None = None,
        *,
        feature_names: Any = None,
        class_names: Any = None,
        max_depth: int | None = None,
        precision: int | None = None,
        filled: bool = False,
        rounded: bool = False,
    ) -> str | None:
        """The tree in Graphviz's DOT language, returned unless it goes to `out_file`."""
        model = self._named(feature_names, class_names)
        source = graphviz_source(model, max_depth, precision, filled, rounded)
        if isinstance(out_file, str | os.PathLike):
            save_text(Path(out_file), source)
        elif out_file is not None:
            out_file.write(source)
        return source if out_file is None else None

    @property
    def model_(self) -> Model:
        return cast(Model, super().model_)

    @property
    def tree_(self) -> Tree:
        return self.model_.tree

    @property
    def ccp_alpha_(self) -> float:
        """The α at which the fitted tree was pruned."""
        return self.model_.settings.ccp_alpha

    def _named(self, feature_names: Any, class_names: Any) -> Model:
        return replace(self.model_, schema=renamed(self.model_.schema, feature_names, class_names))

    def _route(self, X: Any) -> Routes:
        routes = self.model_.route(self._matrix(X))
        warn_of_new_levels(routes.met_new_level)
        return routes
