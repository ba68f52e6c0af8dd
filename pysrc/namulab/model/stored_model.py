"""A model file's parts, checked and put together. Those of version 1 are brought up to date."""

import math
from collections.abc import Callable
from dataclasses import fields, replace
from typing import Any, TypeVar

import numpy as np

from namulab.base.notices import InputError
from namulab.data.schema import Feature, Label, Notation, Schema, Target
from namulab.ensemble import Ensemble, Member
from namulab.model.methods import METHODS
from namulab.model.model import EnsembleModel, Model, Predictor
from namulab.model.stored_tree import tree_from_dict, tree_from_version_1
from namulab.tree import Tree

Part = TypeVar("Part")

_FROM_VERSION_1: dict[str, Callable[[Any], Any]] = {
    "method": lambda _: "cart",
    "target": lambda target: target | {"written": []},
    # The files of release 0.1.0 have no decimal mark.
    "columns": lambda columns: [
        each | {"notation": {"decimal": each.get("decimal", ".")}} for each in columns
    ],
    "settings": lambda settings: settings,
    "tree": tree_from_version_1,
}


def model_from_dict(stored: dict[str, Any]) -> Predictor:
    def part(name: str, read: Callable[[Any], Part]) -> Part:
        try:
            if stored["version"] == 1:
                return read(_FROM_VERSION_1[name](stored.get(name)))
            return read(stored[name])
        except (ValueError, LookupError, TypeError, AttributeError, OverflowError):
            raise InputError("model_damaged", part=name) from None

    kind, _, many = part("method", METHODS.__getitem__)
    target = part("target", _read_target)
    schema = Schema(part("columns", lambda columns: tuple(map(_read_feature, columns))), target)
    # A setting that is newer than the file has its default. The trees alone decide the answers.
    settings = part("settings", lambda settings: kind(**settings))
    gaps = tuple(column.get("gaps") for column in stored["columns"])
    model: Predictor
    if many:
        trees = part("trees", lambda trees: list(map(tree_from_dict, trees)))
        ensemble = part("ensemble", lambda each: _read_ensemble(each, many, trees, schema))
        model = EnsembleModel(ensemble, schema, settings, gaps)
    else:
        model = Model(part("tree", tree_from_dict), schema, settings, gaps)
    if name := _part_at_odds(model, stored["columns"]):
        raise InputError("model_damaged", part=name)
    return model


def _part_at_odds(model: Predictor, columns: list[dict[str, Any]]) -> str | None:
    """The part that disagrees with the trees, if one does."""
    if any(tree.policy != model.settings.missing for tree in model.trees):
        return "settings"
    if {tree.n_levels for tree in model.trees} != {model.schema.n_levels} or not columns:
        return "columns"
    if not all(type(count) is int and count >= 0 for count in model.gaps):
        return "columns"
    if not isinstance(model, Model):
        return None
    if len(model.schema.target.classes) != model.tree.n_classes:
        return "target"
    if max(model.gaps) > model.tree.n_node_samples[0]:
        return "columns"
    for column, record in zip(columns, model.column_records(), strict=True):
        if any(column.get(name) != value for name, value in record._asdict().items()):
            return "columns"
    return None


def _read_ensemble(
    stored: dict[str, Any], kind: type[Ensemble], trees: list[Tree], schema: Schema
) -> Ensemble:
    start, weights = np.array(stored["start"], float), np.array(stored["weights"], float)
    _require(start.ndim == weights.ndim == 1 and 0 < len(weights) <= len(trees))
    _require(bool(np.isfinite(start).all() and np.isfinite(weights).all()))
    size, n_classes = len(trees) // len(weights), len(schema.target.classes)
    rounds = (tuple(trees[first : first + size]) for first in range(0, len(trees), size))
    members = [Member(*each) for each in zip(rounds, weights.tolist(), strict=True)]
    ensemble, row = kind(n_classes, start, members), np.zeros((1, len(trees[0].n_levels)))
    # One member's votes show whether the start, the trees and the classes have matching widths.
    _require(len({tree.n_classes for tree in trees}) == 1 and trees[0].n_classes in (0, n_classes))
    _require(ensemble.votes(members[0], row).shape == (1, len(start)))
    _require(ensemble.answers(row, 1).shape == (1, n_classes or 1))
    return ensemble


def _read_target(stored: dict[str, Any]) -> Target:
    classes, written = _labels(stored["classes"]), _labels(stored["written"])
    target = replace(Target(**_all_fields(Target, stored)), classes=classes, written=written)
    _require(isinstance(target.name, str) and target.transform in ("none", "log", "above"))
    _require(target.threshold is None or math.isfinite(target.threshold))
    _require(not (target.transform == "log" and classes) and len(written) in (0, len(classes)))
    return target


def _read_feature(stored: dict[str, Any]) -> Feature:
    levels, notation = _labels(stored["levels"]), Notation.from_dict(stored["notation"])
    feature = replace(Feature(**_all_fields(Feature, stored)), levels=levels, notation=notation)
    _require(isinstance(feature.name, str) and isinstance(feature.source, str | None))
    count = len(feature.levels)
    has_right_levels = {
        ("number", "none"): count == 0,
        ("date", "none"): count == 0,
        ("category", "none"): count > 0,
        ("number", "codes"): count > 0,
        ("number", "one_hot"): count == 1,
    }
    _require(has_right_levels[feature.kind, feature.encoding])
    return feature


def _all_fields(kind: type, stored: dict[str, Any]) -> dict[str, Any]:
    """A lost field is damage: its default might predict differently."""
    return {field.name: stored[field.name] for field in fields(kind)}


def _labels(stored: list[Label]) -> tuple[Label, ...]:
    _require(isinstance(stored, list) and len(set(stored)) == len(stored))
    _require(all(isinstance(label, str) or math.isfinite(label) for label in stored))
    return tuple(stored)


def _require(holds: bool) -> None:
    if not holds:
        raise ValueError("malformed model")
