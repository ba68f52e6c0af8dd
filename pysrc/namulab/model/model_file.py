"""The model file: versioned JSON that holds data only, so opening one never runs anything."""

import json
import math
import os
import re
from dataclasses import asdict, fields, replace
from pathlib import Path
from typing import Any

from namulab.base.json_text import read_json
from namulab.base.notices import InputError
from namulab.base.progress import report
from namulab.base.saving import save_text
from namulab.data.schema import Feature, Label, Notation, Schema, Target
from namulab.model.model import Model
from namulab.model.stored_tree import tree_from_dict, tree_from_version_1, tree_to_dict
from namulab.tree import Settings, Tree

FORMAT = "namulab-model"
VERSION = 2

_HEADER = re.compile(rb'"format":\s*"%b"(?:,\s*"version":\s*(\d+))?' % FORMAT.encode())
_HEADER_BYTES = 200


def to_json(model: Model) -> str:
    """One line for each column and each other part, so that the head of the file can be read."""
    lines = []
    report("export", 0)
    for name, part in _to_dict(model).items():
        listed = ",\n    ".join(map(_dump, part)) if isinstance(part, list) else None
        dump = _dump_tree if name == "tree" else _dump
        lines.append(f'  "{name}": ' + (f"[\n    {listed}\n  ]" if listed else dump(part)))
    return "{\n" + ",\n".join(lines) + "\n}\n"


def from_json(content: str | bytes) -> Model:
    """The model again, or an error that says if the file is foreign, newer or damaged."""
    content = content.encode() if isinstance(content, str) else content
    try:
        stored = read_json(content.decode(json.detect_encoding(content)))
    except ValueError:
        if _HEADER.search(content[:_HEADER_BYTES]):
            raise InputError("model_damaged", part="JSON") from None
        raise InputError("model_foreign") from None
    if not isinstance(stored, dict) or stored.get("format") != FORMAT:
        raise InputError("model_foreign")
    version = stored.get("version")
    if type(version) is not int or version < 1:
        raise InputError("model_damaged", part="version")
    if version > VERSION:
        raise InputError("model_newer", version=version, known=VERSION)
    return _from_dict(stored)


def save(model: Model, path: str | os.PathLike[str]) -> None:
    file = Path(path)
    if file.is_file():
        with file.open("rb") as existing:
            header = _HEADER.search(existing.read(_HEADER_BYTES))
        if header and int(header[1] or 0) > VERSION:
            raise InputError("model_newer_kept", path=str(file))
    save_text(file, to_json(model))


def read(path: str | os.PathLike[str]) -> Model:
    return from_json(Path(path).read_bytes())


def _dump(part: object) -> str:
    return json.dumps(part, ensure_ascii=False, allow_nan=False, separators=(",", ":"))


def _dump_tree(arrays: Any) -> str:
    """As `_dump`, but an array at a time, so as to report on a large tree."""
    members = []
    for done, (name, array) in enumerate(arrays.items(), 1):
        members.append(f"{_dump(name)}:{_dump(array)}")
        report("export", done / len(arrays))
    return "{" + ",".join(members) + "}"


def _to_dict(model: Model) -> dict[str, Any]:
    records = zip(model.schema.features, model.column_records(), strict=True)
    return {
        "format": FORMAT,
        "version": VERSION,
        "target": asdict(model.schema.target),
        "columns": [asdict(feature) | record._asdict() for feature, record in records],
        "settings": asdict(model.settings),
        "tree": tree_to_dict(model.tree),
    }


def _from_dict(stored: dict[str, Any]) -> Model:
    readers = {
        "target": _read_target,
        "columns": lambda columns: tuple(map(_read_feature, columns)),
        "settings": lambda settings: Settings(
            **_all_fields(Settings, {"max_features": None} | settings)
        ),
        "tree": _read_first_tree if stored["version"] == 1 else tree_from_dict,
    }
    parts: dict[str, Any] = {}
    for name, reader in readers.items():
        try:
            parts[name] = reader(stored[name])
        except (ValueError, LookupError, TypeError, OverflowError):
            raise InputError("model_damaged", part=name) from None
    gaps = tuple(column.get("gaps") for column in stored["columns"])
    model = Model(parts["tree"], Schema(parts["columns"], parts["target"]), parts["settings"], gaps)
    if part := _part_at_odds(model, stored["columns"]):
        raise InputError("model_damaged", part=part)
    return model


def _read_first_tree(stored: Any) -> Tree:
    return tree_from_dict(tree_from_version_1(stored))


def _part_at_odds(model: Model, columns: list[dict[str, Any]]) -> str | None:
    """The part that disagrees with the tree, if one does."""
    tree = model.tree
    rows = int(tree.n_node_samples[0])
    if len(model.schema.target.classes) != tree.n_classes:
        return "target"
    if model.settings.missing != tree.policy:
        return "settings"
    if model.schema.n_levels != tree.n_levels or not columns:
        return "columns"
    if not all(type(count) is int and 0 <= count <= rows for count in model.gaps):
        return "columns"
    for column, record in zip(columns, model.column_records(), strict=True):
        if any(column.get(name) != value for name, value in record._asdict().items()):
            return "columns"
    return None


def _read_target(stored: dict[str, Any]) -> Target:
    stored = {"written": []} | stored
    stored["written"] = _labels(stored["written"])
    target = replace(Target(**_all_fields(Target, stored)), classes=_labels(stored["classes"]))
    _require(isinstance(target.name, str) and target.transform in ("none", "log", "above"))
    _require(target.threshold is None or math.isfinite(target.threshold))
    _require(not (target.transform == "log" and target.classes))
    return target


def _read_feature(stored: dict[str, Any]) -> Feature:
    # The files of release 0.1.0 have no decimal mark, and those of 0.2.0 no more than that.
    stored = {"decimal": "."} | stored
    stored["notation"] = Notation.from_dict(stored.get("notation", {"decimal": stored["decimal"]}))
    feature = replace(Feature(**_all_fields(Feature, stored)), levels=_labels(stored["levels"]))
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
