"""scikit-learn's two export functions, for its trees and for ours."""

from typing import Any

from namulab.base.notices import InputError
from namulab.estimators.loading import as_estimator
from namulab.estimators.one_tree import TreeEstimator


def export_text(model: Any, **options: Any) -> str:
    """`options` are those of the estimator's own `export_text`."""
    return _one_tree(model).export_text(**options)


def export_graphviz(model: Any, out_file: Any = None, **options: Any) -> str | None:
    """`options` are those of the estimator's own `export_graphviz`."""
    return _one_tree(model).export_graphviz(out_file, **options)


def _one_tree(model: Any) -> TreeEstimator:
    estimator = as_estimator(model)
    if not isinstance(estimator, TreeEstimator):
        raise InputError("needs_one_tree", kind=type(model).__name__)
    return estimator
