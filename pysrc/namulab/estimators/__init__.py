"""The package's front door: Python's lists, arrays and frames in, scikit-learn's names out."""

from namulab.estimators.ensembles import (
    AdaBoostClassifier,
    GradientBoostingClassifier,
    GradientBoostingRegressor,
    RandomForestClassifier,
    RandomForestRegressor,
)
from namulab.estimators.exports import export_graphviz, export_text
from namulab.estimators.loading import from_sklearn, load
from namulab.estimators.one_node import Candidate, candidates, impurity
from namulab.estimators.showing import show
from namulab.estimators.trees import (
    C45Classifier,
    CHAIDClassifier,
    CHAIDRegressor,
    DecisionTreeClassifier,
    DecisionTreeRegressor,
    ID3Classifier,
)

__all__ = [
    "AdaBoostClassifier",
    "C45Classifier",
    "CHAIDClassifier",
    "CHAIDRegressor",
    "Candidate",
    "DecisionTreeClassifier",
    "DecisionTreeRegressor",
    "GradientBoostingClassifier",
    "GradientBoostingRegressor",
    "ID3Classifier",
    "RandomForestClassifier",
    "RandomForestRegressor",
    "candidates",
    "export_graphviz",
    "export_text",
    "from_sklearn",
    "impurity",
    "load",
    "show",
]
