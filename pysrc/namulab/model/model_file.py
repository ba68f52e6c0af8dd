"""The model file: versioned JSON that holds data only, so opening one never runs anything."""

import json
import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Any

from namulab.base import progress
from namulab.base.arrays import Floats
from namulab.base.json_text import read_json
from namulab.base.notices import InputError
from namulab.base.saving import save_text
from namulab.model.methods import method_of
from namulab.model.model import EnsembleModel, Model, Predictor
from namulab.model.stored_model import model_from_dict
from namulab.model.stored_tree import tree_to_dict
from namulab.tree import Tree

FORMAT = "namulab-model"
VERSION = 2

_HEADER = re.compile(rb'"format":\s*"%b"(?:,\s*"version":\s*(\d+))?' % FORMAT.encode())
_HEADER_BYTES = 200
_NUMBERS_AT_ONCE = 50_000


def to_json(model: Predictor) -> str:
    return "".join(_pieces(model))


def from_json(content: str | bytes) -> Model:
    """A model of one tree."""
    model = any_from_json(content)
    if not isinstance(model, Model):
        raise InputError("model_has_many_trees", count=len(model.trees))
    return model


def any_from_json(content: str | bytes) -> Predictor:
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
    return model_from_dict(stored)


def save(model: Predictor, path: str | os.PathLike[str]) -> None:
    file = Path(path)
    if file.is_file():
        with file.open("rb") as existing:
            header = _HEADER.search(existing.read(_HEADER_BYTES))
        if header and int(header[1] or 0) > VERSION:
            raise InputError("model_newer_kept", path=str(file))
    save_text(file, _pieces(model))


def read(path: str | os.PathLike[str]) -> Predictor:
    return any_from_json(Path(path).read_bytes())


def _pieces(model: Predictor) -> Iterator[str]:
    """One line for each column, tree and other part, so that the head of the file can be read."""
    progress.report("export", 0)
    columns = zip(model.schema.features, model.gaps, strict=True)
    records = [asdict(feature) | {"gaps": gaps} for feature, gaps in columns]
    if isinstance(model, Model):
        records = [a | b._asdict() for a, b in zip(records, model.column_records(), strict=True)]
    yield f'{{\n  "format": "{FORMAT}",\n  "version": {VERSION},\n'
    yield f'  "method": "{method_of(model.settings)}",\n'
    yield f'  "target": {_dump(asdict(model.schema.target))},\n'
    yield '  "columns": [\n    ' + ",\n    ".join(map(_dump, records)) + "\n  ],\n"
    yield f'  "settings": {_dump(asdict(model.settings))},\n'
    if isinstance(model, EnsembleModel):
        yield from _ensemble_pieces(model)
    else:
        yield '  "tree": '
        yield from _tree_pieces(model.trees[0], reports=True)
    yield "\n}\n"


def _ensemble_pieces(model: EnsembleModel) -> Iterator[str]:
    weights, trees = [member.weight for member in model.ensemble.members], model.trees
    start = model.ensemble.start.tolist()
    yield f'  "ensemble": {_dump({"start": start, "weights": weights})},\n  "trees": ['
    for done, tree in enumerate(trees):
        yield "," * bool(done) + "\n    "
        yield from _tree_pieces(tree, reports=False)
        progress.report("export", (done + 1) / len(trees))
    yield "\n  ]"


def _tree_pieces(tree: Tree, reports: bool) -> Iterator[str]:
    """A node list at a time. The classes' weights, which can be most of a file, go in blocks."""
    stored = tree_to_dict(tree, with_outcome=False)
    nodes = stored.pop("nodes")
    yield _dump(stored)[:-1] + ',"nodes":{'
    for done, (name, values) in enumerate(nodes.items(), 1):
        yield f'"{name}":{_dump(values)},'
        if reports:
            progress.report("export", done / (len(nodes) + tree.outcome.shape[1]))
    yield '"outcome":['
    yield from _rows(tree.outcome)
    yield "]}}"


def _rows(table: Floats) -> Iterable[str]:
    step = _NUMBERS_AT_ONCE // table.shape[1] + 1
    for start in range(0, len(table), step):
        text = _dump(table[start : start + step].tolist())[1:-1]
        yield "," * bool(start) + text.replace(".0,", ",").replace(".0]", "]")


def _dump(part: Any) -> str:
    return json.dumps(part, ensure_ascii=False, allow_nan=False, separators=(",", ":"))
