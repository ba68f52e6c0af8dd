"""Every way to learn from a table. The doors and the model file all read this one list."""

from collections.abc import Callable
from typing import Any, NamedTuple

from namulab.tree import C45Settings, CHAIDSettings, Dataset, ID3Settings, Settings, Tree, fit_tree


class Method(NamedTuple):
    """The fields of the dataclass `settings` are the method's parameters, with their defaults."""

    settings: type[Settings]
    fit: Callable[[Dataset, Any], Tree]


METHODS = {
    "cart": Method(Settings, fit_tree),
    "id3": Method(ID3Settings, fit_tree),
    "c45": Method(C45Settings, fit_tree),
    "chaid": Method(CHAIDSettings, fit_tree),
}


def method_of(settings: Settings) -> str:
    return next(name for name, method in METHODS.items() if type(settings) is method.settings)
