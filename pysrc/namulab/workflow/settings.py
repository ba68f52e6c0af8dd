"""Settings as people write them, in a link, in flags or as parameters, and as a method's own."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, fields
from typing import Any

import numpy as np

from namulab.base.notices import InputError
from namulab.data.schema import Label
from namulab.model.methods import METHODS
from namulab.tree import Settings


def read_settings(written: Mapping[str, Any], classes: Sequence[Label] = ()) -> Settings:
    """`written` may name its `method`, which is otherwise CART. Class weights go by label."""
    given = {name: _plain(value) for name, value in written.items()}
    method = given.pop("method", "cart")
    if method not in tuple(METHODS):
        raise InputError("setting_choice", name="method", choices=[*METHODS], value=repr(method))
    kind = METHODS[method].settings
    if unknown := sorted(given.keys() - {field.name for field in fields(kind)}):
        raise InputError("setting_unknown", name=unknown[0], method=method)
    if given.get("criterion") == "log_loss":  # scikit-learn's other name for it.
        given["criterion"] = "entropy"
    if hasattr(given.get("random_state"), "randint"):  # NumPy's RandomState.
        given["random_state"] = int(given["random_state"].randint(0, 2**31 - 1))
    if hasattr(given.get("class_weight"), "items"):
        given["class_weight"] = _weights_by_code(dict(given["class_weight"]), classes)
    return kind(**given)


def write_settings(settings: Settings, classes: Sequence[Label]) -> dict[str, Any]:
    """The parameters that give `settings`."""
    written = asdict(settings)
    if isinstance(weights := written.get("class_weight"), tuple):
        written["class_weight"] = dict(zip(classes, weights, strict=True))
    return written


def _weights_by_code(weights: Mapping[Any, Any], classes: Sequence[Label]) -> tuple[Any, ...]:
    """A class left out weighs 1. A spare key is a typo, unless every class has its weight.

    A link or a flag can only spell a label, so "1" names the class 1.
    """
    spelled = {str(label): label for label in classes}
    by_label = {spelled.get(str(key), key): _plain(weight) for key, weight in weights.items()}
    spare = [key for key in by_label if key not in classes]
    if spare and not (classes and all(label in by_label for label in classes)):
        raise InputError("class_weight_unknown", name="class_weight", label=str(spare[0]))
    return tuple(by_label.get(label, 1.0) for label in classes)


def _plain(value: Any) -> Any:
    return value.item() if isinstance(value, np.generic) else value
