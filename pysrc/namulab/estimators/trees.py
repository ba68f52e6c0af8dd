"""The estimators of a single tree: CART, ID3, C4.5 and CHAID."""

from dataclasses import dataclass

from namulab.estimators.base import Classifier, Regressor
from namulab.estimators.one_tree import TreeEstimator
from namulab.estimators.parameters import CartParameters, ClassWeight, Parameters


@dataclass(kw_only=True, eq=False, repr=False)
class DecisionTreeClassifier(Classifier, TreeEstimator, CartParameters):
    """A CART tree that predicts a class. Parameters mean what they do in scikit-learn, plus:

    categorical_features  further columns to split as sets of levels: positions, names or flags
    missing               "learned", "impute", "category", "surrogate", "branch", "fractional",
                          "abstain" or "error"
    fill_value            under "impute", a constant to use instead of the median
    add_indicator         under "impute", whether "is missing" can be asked

    Ties go to the lowest column, or by a shuffled column order if `random_state` is an integer.
    """

    _method = "cart"

    criterion: str = "gini"
    class_weight: ClassWeight = None


@dataclass(kw_only=True, eq=False, repr=False)
class DecisionTreeRegressor(Regressor, TreeEstimator, CartParameters):
    """A CART tree that predicts a number. Parameters are as in `DecisionTreeClassifier`."""

    _method = "cart"

    criterion: str = "squared_error"


@dataclass(kw_only=True, eq=False, repr=False)
class ID3Classifier(Classifier, TreeEstimator):
    """A branch for each level of the column with the greatest gain.

    criterion  "entropy", "gain_ratio", "gini" or "misclassification"
    missing    "branch" or "fractional"
    """

    _method = "id3"

    criterion: str = "entropy"
    missing: str = "branch"
    class_weight: ClassWeight = None


@dataclass(kw_only=True, eq=False, repr=False)
class C45Classifier(Classifier, TreeEstimator):
    """C4.5, as Weka's J48 runs it: gain ratio, fractional rows and error-based pruning.

    confidence        a lower one prunes more
    min_samples_leaf  the weight that two branches of a question must have
    """

    _method = "c45"

    confidence: float = 0.25
    min_samples_leaf: int | float = 2
    prune: bool = True
    class_weight: ClassWeight = None


@dataclass(kw_only=True, eq=False, repr=False)
class _ChaidParameters(Parameters):
    alpha_merge: float = 0.05
    alpha_split: float = 0.05


@dataclass(kw_only=True, eq=False, repr=False)
class CHAIDClassifier(Classifier, TreeEstimator, _ChaidParameters):
    """Merges the levels that a χ² test cannot tell apart, and splits on the least adjusted p.

    alpha_merge  two groups merge while their p is above it
    alpha_split  a node splits if its least adjusted p is at most this
    """

    _method = "chaid"

    class_weight: ClassWeight = None


@dataclass(kw_only=True, eq=False, repr=False)
class CHAIDRegressor(Regressor, TreeEstimator, _ChaidParameters):
    """As `CHAIDClassifier`, with an F test on a numeric target."""

    _method = "chaid"
