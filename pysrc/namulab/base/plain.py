"""Records and arrays as JSON can hold them."""

import math
from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from typing import Any

import numpy as np

_AS_THEY_ARE = frozenset({str, int, bool, type(None)})
_FLOATS = (float, np.floating)
_SEQUENCES = (list, tuple, range)


def plain(value: Any) -> Any:
    """`value` as JSON can hold it. NaN and the infinities become None."""
    kind: type = type(value)
    if kind in _AS_THEY_ARE:
        return value
    if names := _field_names(kind):
        return {
            name: item if type(item := getattr(value, name)) in _AS_THEY_ARE else plain(item)
            for name in names
        }
    if isinstance(value, _SEQUENCES):
        return [item if type(item) in _AS_THEY_ARE else plain(item) for item in value]
    if isinstance(value, _FLOATS):
        return float(value) if math.isfinite(value) else None
    if kind is dict or isinstance(value, Mapping):
        return {plain(key): plain(item) for key, item in value.items()}
    if isinstance(value, np.ndarray):
        return _plain_array(value)
    if isinstance(value, np.generic):
        return value.item()
    if isinstance(value, Enum):
        return value.value
    raise TypeError(f"a reply cannot hold a {type(value).__name__}")


@cache
def _field_names(kind: type) -> tuple[str, ...]:
    """Of a dataclass or a named tuple. A large drawing holds thousands of a few kinds."""
    if is_dataclass(kind):
        return tuple(field.name for field in fields(kind))
    return getattr(kind, "_fields", ())


def _plain_array(array: np.ndarray[Any, Any]) -> Any:
    if array.dtype.kind == "f" and array.size and not (finite := np.isfinite(array)).all():
        array = array.astype(object)
        array[~finite] = None
        return array.tolist()
    return array.tolist() if array.dtype.kind in "fiubU" else plain(array.tolist())
