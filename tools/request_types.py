"""Writes the TypeScript types of the requests, from their annotations in Python.

Each record is declared under its Python module's path, so JavaScript names it as Python would:
`@import { Drawing } from "namulab/explain/drawing"`. The forms follow `base.plain`.
"""

import inspect
import json
import pkgutil
import sys
from collections import abc
from collections.abc import Callable, Iterable
from dataclasses import fields, is_dataclass
from enum import Enum
from importlib import import_module
from pathlib import Path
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
    is_typeddict,
)

import numpy as np

ROOT = Path(__file__).resolve().parents[1]
OUTPUT = ROOT / "web" / "engine" / "requests.d.ts"

_SCALARS: dict[type | tuple[type, ...], str] = {
    NoneType: "null",
    (bool, np.bool_): "boolean",
    (int, float, np.number): "number",
    str: "string",
    range: "number[]",
}


def find_requests() -> dict[str, Callable[..., Any]]:
    bridge = import_module("namulab.bridge")
    for module in pkgutil.walk_packages(bridge.__path__, f"{bridge.__name__}."):
        import_module(module.name)
    return dict(sorted(bridge.REQUESTS.items()))


def record_fields(record: Any) -> dict[str, Any] | None:
    """The annotations of a dataclass, a named tuple or a typed dict. None for any other class."""
    if is_dataclass(record):
        names = [field.name for field in fields(record)]
    elif is_typeddict(record):
        names = list(record.__annotations__)
    elif hasattr(record, "_fields"):
        names = record._fields
    else:
        return None
    hints = get_type_hints(record, include_extras=True)
    return {name: hints[name] for name in names}


def _union(members: Iterable[str]) -> str:
    return " | ".join(dict.fromkeys(members))


def _object(members: Iterable[tuple[str, bool, str]]) -> str:
    lines = (
        f"{json.dumps(name)}{'?' * is_optional}: {kind};" for name, is_optional, kind in members
    )
    return f"{{ {' '.join(lines)} }}"


class Declarations:
    """Turns annotations into TypeScript, and collects the records that they mention."""

    def __init__(self, allows_any: bool = False) -> None:
        self.allows_any = allows_any
        self.records: dict[type, str] = {}

    def type_of(self, hint: Any) -> str:
        origin, arguments = get_origin(hint) or hint, get_args(hint)
        if hint is Any or (origin is dict and arguments[1] is Any):
            if not self.allows_any:
                raise TypeError("a reply may not hold Any; return a record")
            return "any"
        if hint is object:
            return "unknown"
        if isinstance(hint, TypeVar):
            return hint.__name__
        if origin is Annotated and arguments[1] == "NaN":
            return self.type_of(arguments[0]).replace("number", "number | null")
        if origin in (Annotated, Required, NotRequired):
            return self.type_of(arguments[0])
        if origin in (Union, UnionType):
            return _union(map(self.type_of, arguments))
        if origin is Literal:
            return _union(json.dumps(getattr(each, "value", each)) for each in arguments)
        if origin is np.ndarray:
            return self._array(*arguments)
        if origin is tuple and arguments[-1:] != (...,):
            return f"[{', '.join(map(self.type_of, arguments))}]"
        if origin in (list, tuple, abc.Sequence):
            return f"Array<{self.type_of(arguments[0])}>"
        if origin in (dict, abc.Mapping):
            key = self.type_of(arguments[0]) if get_origin(arguments[0]) is Literal else "string"
            return f"Record<{key}, {self.type_of(arguments[1])}>"
        if isinstance(origin, type):
            return self._class(origin, arguments)
        raise TypeError(f"JSON cannot hold {hint!r}")

    def _array(self, shape: Any, dtype: Any) -> str:
        """An array has one axis unless its shape says otherwise, as `Matrix` does."""
        scalar, sizes = get_args(dtype)[0], get_args(shape)
        axes = len(sizes) if sizes and ... not in sizes else 1
        return "Array<" * axes + ("number" if scalar is Any else self.type_of(scalar)) + ">" * axes

    def _class(self, kind: type, arguments: tuple[Any, ...]) -> str:
        if issubclass(kind, Enum):
            return _union(json.dumps(member.value) for member in kind)
        for scalars, name in _SCALARS.items():
            if issubclass(kind, scalars):
                return name
        if kind not in self.records:
            self.records[kind] = ""  # A record may hold others of its own kind.
            self.records[kind] = self._declaration(kind)
        return f'import("{_module(kind)}").{kind.__name__}{self._parameters(arguments)}'

    def _parameters(self, hints: tuple[Any, ...]) -> str:
        return f"<{', '.join(map(self.type_of, hints))}>" if hints else ""

    def _declaration(self, record: type) -> str:
        hints = record_fields(record)
        if hints is None:
            raise TypeError(f"JSON cannot hold a {record.__module__}.{record.__name__}")
        optional = getattr(record, "__optional_keys__", ())
        body = _object((name, name in optional, self.type_of(hint)) for name, hint in hints.items())
        parameters = self._parameters(getattr(record, "__parameters__", ()))
        return f"export type {record.__name__}{parameters} = {body};"

    def params(self, handler: Callable[..., Any]) -> str:
        hints = get_type_hints(handler, include_extras=True)
        return _object(
            (each.name, each.default is not each.empty, self.type_of(hints[each.name]))
            for each in inspect.signature(handler).parameters.values()
        )

    def reply(self, handler: Callable[..., Any]) -> str:
        return self.type_of(get_type_hints(handler, include_extras=True)["return"])


def _module(record: type) -> str:
    return record.__module__.replace(".", "/")


def typescript(requests: dict[str, Callable[..., Any]]) -> str:
    # Params may be loose: they come from links and files, and Python checks them as it reads them.
    asked, found, entries = Declarations(allows_any=True), Declarations(), []
    for name, handler in requests.items():
        try:
            params, reply = asked.params(handler), found.reply(handler)
        except TypeError as error:
            raise TypeError(f"In the request {name}: {error}") from error
        entries.append(f'    "{name}": {{ params: {params}; reply: {reply} }};')
    # A notebook's view is given its contents instead of asking for them.
    found.type_of(import_module("namulab.notebook.contents").Contents)
    for method in import_module("namulab.model.methods").METHODS.values():
        found.type_of(method.settings)
    modules = {
        "namulab/requests": [
            "\n".join(["export interface Requests {", *entries, "  }"]),
            "export type Name = keyof Requests;",
            'export type Params<N extends Name> = Requests[N]["params"];',
            'export type Reply<N extends Name> = Requests[N]["reply"];',
        ]
    }
    for record, declaration in (asked.records | found.records).items():
        modules.setdefault(_module(record), []).append(declaration)
    return "// Written by tools/request_types.py. Do not edit.\n" + "".join(
        f'\ndeclare module "{module}" {{\n' + "".join(f"  {line}\n" for line in lines) + "}\n"
        for module, lines in modules.items()
    )


if __name__ == "__main__":
    sys.path.insert(0, str(ROOT / "pysrc"))
    OUTPUT.write_text(typescript(find_requests()), "utf-8")
