"""The worker's one way into Python: a request's name and JSON in, JSON out."""

import json
import math
import traceback
from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from importlib import import_module
from typing import Any

import numpy as np

from namulab.base.notices import InputError
from namulab.base.progress import Listener, listening
from namulab.bridge import REQUESTS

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


def _refusal(code: str, values: Mapping[str, Any]) -> dict[str, Any]:
    return {"error": {"code": code, "values": plain(values)}}


def _run(name: str, params: str) -> Any:
    import_module(f"namulab.bridge.{name.rpartition('.')[0]}")
    if name not in REQUESTS:
        raise LookupError(f"{name} is not marked as a request")
    return REQUESTS[name](**json.loads(params))


def _text(reply: dict[str, Any]) -> str:
    return json.dumps(reply, separators=(",", ":"), allow_nan=False)


def answer(name: str, params: str, listener: Listener = lambda stage, fraction: None) -> str:
    """The reply to a request: `{"result": ...}` or `{"error": {"code": ..., "values": ...}}`."""
    try:
        with listening(listener):
            return _text({"result": plain(_run(name, params))})
    except InputError as error:
        return _text(_refusal(error.code, error.values))
    except MemoryError:
        return _text(_refusal("out_of_memory", {}))
    except Exception as error:
        refusal = _refusal("internal_error", {"detail": f"{type(error).__name__}: {error}"})
        if isinstance(error, ModuleNotFoundError):
            # The worker may be able to install it and ask again.
            return _text({"missing_module": error.name, **refusal})
        traceback.print_exc()
        return _text(refusal)
