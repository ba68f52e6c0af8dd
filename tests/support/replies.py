"""Holding a reply to its annotation. mypy sees neither an array's axes nor a NaN sent as null."""

from collections import abc
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NotRequired,
    Required,
    TypeVar,
    Union,
    get_args,
    get_origin,
    get_type_hints,
)

import numpy as np

from namulab.bridge import REQUESTS
from tools.request_types import record_fields

# The first and last items of a long list stand for the rest.
_ENDS = 12
_SCALARS = {
    NoneType: (NoneType,),
    (bool, np.bool_): (bool,),
    (int, float, np.number): (int, float),
    str: (str,),
    range: (list,),
}
_fields = cache(record_fields)


def _of_items(items, hint, may_be_null=False):
    chosen = items if len(items) <= 2 * _ENDS else items[:_ENDS] + items[-_ENDS:]
    return next(filter(None, (departure(item, hint, may_be_null) for item in chosen)), None)


def departure(value, hint, may_be_null=False):
    """Where the JSON `value` is not what JavaScript is told to expect, or None."""
    origin, arguments = get_origin(hint) or hint, get_args(hint)
    wrong = f" is {value!r:.40}, not {hint}"
    if hint in (Any, object) or isinstance(hint, TypeVar) or (value is None and may_be_null):
        return None
    if alias := getattr(origin, "__value__", None):  # The site's NumPy makes NDArray a `type`.
        return departure(value, alias[arguments] if arguments else alias, may_be_null)
    if origin in (Annotated, Required, NotRequired):
        if "NaN" in arguments and value is None and arguments[0] is not float:
            return wrong
        return departure(value, arguments[0], "NaN" in arguments)
    if origin in (Union, UnionType):
        found = [departure(value, each) for each in arguments]
        return max(found, key=lambda text: text.index(" ")) if all(found) else None
    if origin is Literal:
        return None if value in [getattr(each, "value", each) for each in arguments] else wrong
    if origin in (np.ndarray, list, tuple, abc.Sequence) and not isinstance(value, list):
        return wrong
    if origin is np.ndarray:
        sizes, (scalar,) = get_args(arguments[0]), get_args(arguments[1])
        item = float if scalar is Any else scalar
        return _of_items(value, list[item] if sizes == (int, int) else item, may_be_null)
    if origin is tuple and arguments[-1] is not ...:
        found = map(departure, value, arguments)
        return next(filter(None, found), None) if len(value) == len(arguments) else wrong
    if origin in (list, tuple, abc.Sequence):
        return _of_items(value, arguments[0], may_be_null)
    if origin in (dict, abc.Mapping):
        return _of_items([*value.values()], arguments[1]) if isinstance(value, dict) else wrong
    if issubclass(origin, Enum):
        return None if value in [member.value for member in origin] else wrong
    for kinds, in_json in _SCALARS.items():
        if issubclass(origin, kinds):
            return None if type(value) in in_json else wrong
    fields = _fields(origin)
    required = fields.keys() - getattr(origin, "__optional_keys__", ())
    if not isinstance(value, dict) or not required <= value.keys():
        return wrong
    for name in fields.keys() & value.keys():
        if found := departure(value[name], fields[name]):
            return f".{name}{found}"
    return None


@cache
def _reply_type(name):
    return get_type_hints(REQUESTS[name], include_extras=True)["return"]


def check_reply(name, value):
    found = departure(value, _reply_type(name))
    assert not found, f"The reply to {name} departs from its annotation: reply{found}"
