"""A model under other names for its columns and classes."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from namulab.base.notices import InputError
from namulab.data.schema import Feature, Schema


def renamed(schema: Schema, feature_names: Any = None, class_names: Any = None) -> Schema:
    """Each is a name for every column or class in order, or a dict from some old names to new."""
    features, target = schema.features, schema.target
    if feature_names is not None:
        names = _new_names("feature_names", list(schema.levels_by_column), feature_names)
        features = tuple(_with_name(each, names[each.column]) for each in features)
    if class_names is not None:
        classes = _new_names("class_names", list(target.labels), class_names).values()
        target = replace(target, classes=tuple(classes), written=())
    return Schema(features, target)


def _new_names(what: str, old: list[Any], given: Iterable[Any]) -> dict[Any, str]:
    new = list(map(str, [given.get(n, n) for n in old] if isinstance(given, Mapping) else given))
    is_stray = isinstance(given, str) or (isinstance(given, Mapping) and given.keys() - old)
    if is_stray or not len(old) == len(new) == len(set(new)):
        raise InputError("names_do_not_fit", name=what, count=len(old))
    return dict(zip(old, new, strict=True))


def _with_name(feature: Feature, column: str) -> Feature:
    name = column + feature.name.removeprefix(feature.column)
    return replace(feature, name=name, source=feature.source and column)
