"""Decision trees with every number worked out.

>>> from namulab import DecisionTreeClassifier
>>> DecisionTreeClassifier().fit([[1], [2], [3]], ["no", "no", "yes"]).predict([[5]]).tolist()
['yes']
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from namulab.base.notices import InputError
    from namulab.data import ReadOptions, read_table
    from namulab.estimators import (
        AdaBoostClassifier,
        C45Classifier,
        CHAIDClassifier,
        CHAIDRegressor,
        DecisionTreeClassifier,
        DecisionTreeRegressor,
        GradientBoostingClassifier,
        GradientBoostingRegressor,
        ID3Classifier,
        RandomForestClassifier,
        RandomForestRegressor,
        candidates,
        export_graphviz,
        export_text,
        from_sklearn,
        impurity,
        load,
        show,
    )

__version__ = "0.3.0"
__all__ = [
    "AdaBoostClassifier",
    "C45Classifier",
    "CHAIDClassifier",
    "CHAIDRegressor",
    "DecisionTreeClassifier",
    "DecisionTreeRegressor",
    "GradientBoostingClassifier",
    "GradientBoostingRegressor",
    "ID3Classifier",
    "InputError",
    "RandomForestClassifier",
    "RandomForestRegressor",
    "ReadOptions",
    "candidates",
    "export_graphviz",
    "export_text",
    "from_sklearn",
    "impurity",
    "load",
    "read_table",
    "show",
]

_HOMES = {"InputError": "base.notices", "ReadOptions": "data", "read_table": "data"}


def __getattr__(name: str) -> object:
    # Each name is imported on first use, so that the site's start-up does not pay for it.
    if name not in __all__:
        raise AttributeError(f"module 'namulab' has no attribute {name!r}")
    return getattr(import_module(f"namulab.{_HOMES.get(name, 'estimators')}"), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
