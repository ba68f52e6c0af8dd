"""The package's front door: Python's lists, arrays and frames in, scikit-learn's names out."""

from namulab.estimators.one_node import Candidate, candidates, impurity
from namulab.estimators.showing import show
from namulab.estimators.trees import DecisionTreeClassifier, DecisionTreeRegressor, load

__all__ = [
    "Candidate",
    "DecisionTreeClassifier",
    "DecisionTreeRegressor",
    "candidates",
    "impurity",
    "load",
    "show",
]
