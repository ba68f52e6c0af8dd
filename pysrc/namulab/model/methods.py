"""Every way to learn from a table. The doors and the model file all read this one list."""

from collections.abc import Callable
from typing import Any, NamedTuple

from namulab import ensemble
from namulab.tree import C45Settings, CHAIDSettings, Dataset, ID3Settings, Settings, Tree, fit_tree


class Method(NamedTuple):
    """The fields of the dataclass `settings` are the method's parameters, with their defaults.

    `fit` gives a tree, or an instance of `many` if the method grows many.
    """

    settings: type[Settings]
    fit: Callable[[Dataset, Any], Tree | ensemble.Ensemble] = fit_tree
    many: type[ensemble.Ensemble] | None = None


METHODS = {
    "cart": Method(Settings),
    "id3": Method(ID3Settings),
    "c45": Method(C45Settings),
    "chaid": Method(CHAIDSettings),
    "forest": Method(ensemble.ForestSettings, ensemble.fit_forest, ensemble.Forest),
    "boosting": Method(ensemble.BoostingSettings, ensemble.fit_boosting, ensemble.Boosting),
    "adaboost": Method(ensemble.AdaBoostSettings, ensemble.fit_adaboost, ensemble.AdaBoost),
}


def method_of(settings: Settings) -> str:
    return next(name for name, method in METHODS.items() if type(settings) is method.settings)
