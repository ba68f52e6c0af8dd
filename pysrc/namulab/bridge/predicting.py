"""The Tree page's predictions, by the lab's tree or by the model file held under `model`."""

import math
from typing import Any

import numpy as np

from namulab.base.notices import InputError
from namulab.bridge import request
from namulab.bridge.cache import Cache, forgettable
from namulab.bridge.files import held_file
from namulab.bridge.lab import LabSpec, open_lab
from namulab.bridge.records import column_records
from namulab.bridge.second_file import predict_second, read_second
from namulab.data import Table, encode, table_from_cells
from namulab.data.spelling import spell_cell
from namulab.explain.drawing import draw_tree
from namulab.explain.turns import trace
from namulab.export.predictions import marked_for_excel, to_csv
from namulab.model import model_file
from namulab.model.model import Model
from namulab.rules import RuleWriter

_MOST_LEVELS_LISTED = 200
_MOST_STEPS = 30
_ROWS_PREVIEWED = 100
# A private-use character is no level of any table, and no word for a gap.
_NEW_LEVEL = "\ue000"

_models: Cache[Model] = forgettable(Cache(1))


@request
def saved(model: str, reveal: str = "") -> dict[str, Any]:
    """What a model file holds. It is refused here if it is damaged or newer."""
    opened = _saved(model)
    return {
        "drawing": draw_tree(opened.tree, opened.schema, reveal=reveal),
        **column_records(opened),
    }


@request
def form(lab: LabSpec, model: str | None = None) -> list[dict[str, Any]]:
    """The cells of a row to type, each with an example and whether the tree ever asks for it."""
    chosen = _model(lab, model)
    examples = _plain_cells(chosen) if model else _real_cells(lab)
    asked = {chosen.schema.features[at].column for at in chosen.asked_features()}
    kinds = {feature.column: feature.kind for feature in chosen.schema.features}
    return [
        {
            "name": name,
            "kind": "category" if levels else kinds[name],
            "levels": levels if len(levels) <= _MOST_LEVELS_LISTED else [],
            "example": examples[name],
            "asked": name in asked,
        }
        for name, levels in chosen.schema.levels_by_column.items()
    ]


@request
def row(lab: LabSpec, cells: list[list[Any]], model: str | None = None) -> dict[str, Any]:
    """`cells` pairs each column's name with its text, or with None for a new category."""
    chosen = _model(lab, model)
    tree, texts = chosen.tree, [_NEW_LEVEL if text is None else text for _, text in cells]
    table = table_from_cells([name for name, _ in cells], [texts])
    try:
        X, notices, _ = encode(table, chosen.schema)
    except InputError as error:
        if error.code.startswith("model_expects_"):
            code = error.code.replace("model_expects_", "typed_not_")
            raise InputError(code, column=error.values["column"]) from None
        raise
    end = int(chosen.route(X).node[0])
    turns, writer = trace(tree, X[0]), RuleWriter(chosen.schema) if model else open_lab(lab).writer
    steps = [
        {
            "condition": writer.branches(tree, turn.node)[max(turn.branch or 0, 0)],
            "reason": turn.reason,
            "new_level": turn.new_level,
        }
        for turn in turns[:_MOST_STEPS]
    ]
    is_log = chosen.schema.target.transform == "log"
    return {
        "target": chosen.schema.target,
        "prediction": tree.prediction[end],
        "unlogged": np.exp(tree.prediction[end]) if is_log else None,
        "shares": tree.proportions[end] if tree.n_classes else [],
        "rows": tree.n_node_samples[end],
        "path": tree.path_to(end),
        "steps": steps,
        "unlisted_steps": len(turns) - len(steps),
        "notices": [notice for notice in notices if notice.values.get("levels") != [_NEW_LEVEL]],
    }


@request
def check(file: str) -> None:
    """Refuse a second file that cannot be read as a table at all."""
    read_second(file, {})


@request
def table(
    lab: LabSpec, file: str, reading: dict[str, Any], model: str | None = None, **output: Any
) -> dict[str, Any]:
    """The first predictions for a second file. `output` is as for `table_csv`."""
    read = read_second(file, reading)
    chosen = _model_for(read, lab, model)
    described = {"rows": read.n_rows, "names": read.names, "reading": read.reading}
    described |= {"sheets": read.sheets}
    try:
        keep, (columns, notices) = predict_second(chosen, file, reading, **output)
    except InputError as error:
        # Reading the file another way may mend this, so the page needs to know how it was read.
        return {**described, "problem": error.notice}
    first = ([each.texts[at] for at in each.codes[:_ROWS_PREVIEWED]] for each in columns)
    return {
        **described,
        "keep": keep,
        "has_classes": bool(chosen.tree.n_classes),
        "header": [column.name for column in columns],
        "preview": list(zip(*first, strict=True)),
        "notices": notices,
    }


@request
def table_csv(
    lab: LabSpec, file: str, reading: dict[str, Any], model: str | None = None, **output: Any
) -> str:
    """`output` may hold `keep`, a column to carry ("" for none), and `probabilities`."""
    chosen = _model_for(read_second(file, reading), lab, model)
    _, predictions = predict_second(chosen, file, reading, **output)
    return marked_for_excel(to_csv(predictions.columns))


def _saved(key: str) -> Model:
    return _models.get_or_make(key, lambda: model_file.from_json(held_file(key)))


def _model(lab: LabSpec, key: str | None) -> Model:
    return _saved(key) if key else open_lab(lab).model


def _model_for(second: Table, lab: LabSpec, key: str | None) -> Model:
    """A file may name a sample's columns as the page does or as the sample's own file does."""
    if key:
        return _saved(key)
    opened = open_lab(lab)
    shown, own = (
        sum(second.find(name) is not None for name in model.schema.levels_by_column)
        for model in (opened.model, opened.portable_model)
    )
    return opened.portable_model if own >= max(shown, 1) else opened.model


def _real_cells(lab: LabSpec) -> dict[str, str]:
    """The first held-out row, or else the first training row."""
    opened = open_lab(lab)
    prepared = opened.prepared
    first = prepared.table_rows[[*prepared.validation[:1], *prepared.train[:1]][:1]]
    return {column.name: column.texts(first)[0] for column in opened.table.columns}


def _plain_cells(model: Model) -> dict[str, str]:
    """A model file has no rows: take each column's first level, or its first threshold."""
    splits, cells = model.tree.splits, {}
    asked = np.concatenate([splits.questions.feature, splits.surrogates.questions.feature])
    cuts = np.concatenate([splits.questions.threshold, splits.surrogates.questions.threshold])
    for at, feature in reversed(list(enumerate(model.schema.features))):
        thresholds = cuts[(asked == at) & np.isfinite(cuts)]
        value = float(thresholds[0]) if len(thresholds) and not feature.levels else 0.0
        number = spell_cell(feature, math.floor(value) if feature.kind == "date" else value)
        cells[feature.column] = str(feature.levels[0]) if feature.levels else number
    return cells
