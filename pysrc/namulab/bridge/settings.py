"""The settings of a link or a lab file, read for the table in hand."""

from dataclasses import fields
from typing import Any

from namulab.base.notices import InputError
from namulab.data.schema import Schema
from namulab.tree import Settings

_NAMES = frozenset(field.name for field in fields(Settings))


def read_settings(schema: Schema, written: dict[str, Any]) -> Settings:
    """Class weights are written by label; a class that is not named weighs 1."""
    if unknown := sorted(written.keys() - _NAMES):
        raise InputError("lab_unknown_setting", name=unknown[0])
    weights = written.get("class_weight")
    if isinstance(weights, dict):
        labels = [str(label) for label in schema.target.classes]
        if unknown := sorted(weights.keys() - set(labels)):
            raise InputError("lab_unknown_class", name="class_weight", label=unknown[0])
        written = {**written, "class_weight": tuple(weights.get(label, 1.0) for label in labels)}
    return Settings(**written)
