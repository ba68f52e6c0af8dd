"""y and sample weights, as users hold them, into class codes or numbers."""

from itertools import repeat
from typing import Any

import numpy as np

from namulab.base.arrays import Floats, Ints, Numbers
from namulab.base.notices import InputError
from namulab.data.read.table import first_few
from namulab.data.schema import Label
from namulab.estimators.cells import as_array, cell_text, gaps_in
from namulab.model.model import label_array


def as_targets(y: Any) -> Numbers:
    """(n,) values, none of them a gap."""
    if y is None:
        raise InputError("target_absent")
    if isinstance(y, str):
        raise InputError("target_is_a_name", name=y)
    values = as_array(y)
    if values.ndim == 2 and values.shape[1] == 1:
        values = values[:, 0]
    if values.ndim != 1:
        raise InputError("target_shape", shape=str(values.shape))
    if not len(values):
        raise InputError("target_no_values")
    if (gaps := gaps_in(values)).any():
        raise InputError("target_gap", row=int(gaps.argmax()) + 1)
    return values


def as_numbers(y: Any) -> Floats:
    values = as_targets(y)
    if values.dtype.kind in "mM":
        raise InputError("target_is_time")
    try:
        return np.asarray(values, np.float64)
    except (ValueError, TypeError, OverflowError):
        raise InputError("target_not_numbers") from None


def as_weights(weights: Any, n_rows: int) -> Floats | None:
    """As in scikit-learn, a single number weighs every row."""
    if weights is None:
        return None
    try:
        values = np.asarray(weights, np.float64)
    except (ValueError, TypeError, OverflowError):
        raise InputError("weights_not_numbers") from None
    if values.ndim > 1:
        raise InputError("weights_not_numbers")
    if values.size and not values.any():
        raise InputError("total_weight", total=0)
    return values if values.ndim else np.full(n_rows, values)


def as_classes(y: Any) -> tuple[Numbers, Ints]:
    """The sorted classes, and each row's place among them."""
    values = as_targets(y)
    if values.dtype != object:
        return np.unique(values, return_inverse=True)
    # Hashing n labels is far quicker than sorting n Python objects.
    labels = values.tolist()
    try:
        classes = sorted(set(labels))
    except TypeError:
        raise InputError("target_mixed") from None
    is_text = isinstance(classes[0], str) and not isinstance(y, list | tuple)
    held = np.array(classes, object) if is_text else label_array(classes)
    return held, class_codes(labels, classes)


def class_codes(labels: list[Any], classes: list[Any]) -> Ints:
    """Each label's place among `classes`, or −1."""
    if isinstance(labels[0], str) != isinstance(classes[0], str):
        shown = first_few(list(map(repr, classes)))
        raise InputError("target_other_kind", label=repr(labels[0]), classes=shown)
    code_of = {label: code for code, label in enumerate(classes)}
    return np.fromiter(map(code_of.get, labels, repeat(-1)), np.intp, len(labels))


def storable_classes(classes: Numbers) -> tuple[Label, ...]:
    """The classes as a model file can hold them. Fractions are a regression target by mistake."""
    labels = classes.tolist()
    for label in labels:
        if isinstance(label, float) and not label.is_integer():
            raise InputError("target_continuous", value=repr(label))
    return tuple(label if isinstance(label, Label) else cell_text(label) for label in labels)
