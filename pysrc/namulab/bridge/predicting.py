"""The Tree page's predictions, by the lab's tree or by the model file held under `model`."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from namulab.base.arrays import Floats
from namulab.base.notices import InputError, Notice
from namulab.bridge import request
from namulab.bridge.cache import Cache, forgettable
from namulab.bridge.files import held_file
from namulab.bridge.lab import LabSpec, open_lab
from namulab.bridge.lab_model import portable_model, shown_model
from namulab.bridge.records import Recorded, column_records
from namulab.data import ReadOptions, Table, read_table, table_from_cells
from namulab.data.read.options import Kind
from namulab.data.schema import Target
from namulab.data.spelling import spell_cell
from namulab.explain.turns import Reason, trace
from namulab.export.predictions import marked_for_excel, to_csv
from namulab.model import model_file
from namulab.model.answers import tree_answers
from namulab.model.model import Model, Predictor
from namulab.rules import Condition, RuleWriter
from namulab.tree import Tree
from namulab.workflow import Predictions, id_column, predict_table, read_rows

_MOST_LEVELS_LISTED = 200
_MOST_ENDS = 64
_MOST_STEPS = 30
_ROWS_PREVIEWED = 100
# A private-use character is no level of any table, and no word for a gap.
_NEW_LEVEL = "\ue000"

_models: Cache[Predictor] = forgettable(Cache(1))
_tables: Cache[Table] = forgettable(Cache(1))


class CellToType(NamedTuple):
    """A cell of a row to type, with an example and whether the tree ever asks for it."""

    name: str
    kind: Kind
    levels: list[str]
    example: str
    asked: bool


class PathStep(NamedTuple):
    """`condition` is the branch that a row took, or the first one where it took none or all."""

    condition: Condition
    reason: Reason
    new_level: bool


class Arrival(NamedTuple):
    """`prediction` is a class's index or a number. A shared row has several `ends`."""

    target: Target
    prediction: float
    unlogged: float | None
    shares: Floats
    rows: float
    ends: list[str]
    steps: list[PathStep]
    unlisted_steps: int
    notices: list[Notice]


class Preview(NamedTuple):
    keep: str
    has_classes: bool
    header: list[str]
    rows: list[Sequence[str]]
    notices: list[Notice]


class SecondTable(NamedTuple):
    """Reading the file another way may mend a `problem`, so how it was read is always told."""

    rows: int
    names: tuple[str, ...]
    reading: ReadOptions
    sheets: tuple[str, ...]
    preview: Preview | None = None
    problem: Notice | None = None


@request
def saved(model: str) -> Recorded:
    """A model file's record of gaps. The file is refused here if it is damaged or newer."""
    return column_records(saved_model(model))


@request
def form(lab: LabSpec, model: str | None = None) -> list[CellToType]:
    chosen = _model(lab, model)
    examples = _plain_cells(chosen) if model else _real_cells(lab)
    kinds = {feature.column: feature.kind for feature in chosen.schema.features}
    return [
        CellToType(
            name,
            "category" if levels else kinds[name],
            levels if len(levels) <= _MOST_LEVELS_LISTED else [],
            examples[name],
            name in chosen.asked_columns,
        )
        for name, levels in chosen.schema.levels_by_column.items()
    ]


@request
def row(lab: LabSpec, cells: list[list[str | None]], model: str | None = None) -> Arrival:
    """`cells` pairs each column's name with its text, or with None for a new category."""
    chosen = _model(lab, model)
    tree, texts = chosen.tree, [_NEW_LEVEL if text is None else text for _, text in cells]
    try:
        X, notices, _ = read_rows(chosen, table_from_cells([str(n) for n, _ in cells], [texts]))
    except InputError as error:
        if error.code.startswith("model_expects_"):
            code = error.code.replace("model_expects_", "typed_not_")
            raise InputError(code, column=error.values["column"]) from None
        raise
    routes = chosen.route(X)
    answers, end = tree_answers(tree, routes), int(routes.node.min())
    while tree.subtree_end[end] <= routes.node.max():
        end = int(tree.parent[end])
    (place,) = answers.place
    writer = RuleWriter(chosen.schema) if model else open_lab(lab).writer
    depth = int(tree.depth[end] + (not tree.is_leaf[end]))
    return Arrival(
        chosen.schema.target,
        answers.prediction[place],
        np.exp(answers.prediction[place]) if chosen.schema.target.transform == "log" else None,
        answers.proportions[place, : tree.n_classes],
        tree.rows_shown[routes.node].sum().round(2),
        [tree.path_to(node) for node in routes.node[:_MOST_ENDS].tolist()],
        _steps(tree, X[0], writer, min(depth, _MOST_STEPS)),
        max(depth - _MOST_STEPS, 0),
        [notice for notice in notices if notice.values.get("levels") != [_NEW_LEVEL]],
    )


@request
def check(file: str) -> None:
    """Refuse a second file that cannot be read as a table at all."""
    _second(file, {})


@request
def table(
    lab: LabSpec,
    file: str,
    reading: dict[str, Any],
    model: str | None = None,
    keep: str | None = None,
    probabilities: bool = False,
) -> SecondTable:
    """The start of `table_csv`."""
    read = _second(file, reading)
    chosen, keep = _model_for(read, lab, model), _kept(read, keep)
    described = SecondTable(read.n_rows, read.names, read.reading, read.sheets)
    try:
        columns, notices, used = _predictions(chosen, read, keep, probabilities)
    except InputError as error:
        return described._replace(problem=error.notice)
    first = ([each.texts[at] for at in each.codes[:_ROWS_PREVIEWED]] for each in columns)
    header, has_classes = [each.name for each in columns], bool(chosen.schema.target.classes)
    preview = Preview(keep, has_classes, header, list(zip(*first, strict=True)), notices)
    return described._replace(reading=used, preview=preview)


@request
def table_csv(
    lab: LabSpec,
    file: str,
    reading: dict[str, Any],
    model: str | None = None,
    keep: str | None = None,
    probabilities: bool = False,
) -> str:
    """The answers, headed by the target's own name. `keep` is a column to carry, "" for none."""
    read = _second(file, reading)
    found = _predictions(_model_for(read, lab, model), read, _kept(read, keep), probabilities)
    return marked_for_excel(to_csv(found.columns))


def _predictions(model: Predictor, read: Table, keep: str, probabilities: bool) -> Predictions:
    return predict_table(model, read, [keep] * bool(keep), probabilities, model.schema.target.name)


def _kept(read: Table, keep: str | None) -> str:
    """Unless told otherwise, the first column that looks like an ID is carried along."""
    return keep if keep is not None and keep in ("", *read.names) else id_column(read) or ""


def _steps(tree: Tree, row: Floats, writer: RuleWriter, count: int) -> list[PathStep]:
    return [
        PathStep(
            writer.branches(tree, turn.node)[max(turn.branch or 0, 0)], turn.reason, turn.new_level
        )
        for turn in trace(tree, row)[:count]
    ]


def _second(file: str, reading: dict[str, Any]) -> Table:
    options = ReadOptions.from_dict(reading)
    return _tables.get_or_make((file, options), lambda: read_table(held_file(file), options))


def saved_predictor(key: str) -> Predictor:
    return _models.get_or_make(key, lambda: model_file.any_from_json(held_file(key)))


def saved_model(key: str) -> Model:
    if not isinstance(model := saved_predictor(key), Model):
        raise InputError("model_is_for_forest_page")
    return model


def _model(lab: LabSpec, key: str | None) -> Model:
    return saved_model(key) if key else open_lab(lab).model


def _model_for(second: Table, lab: LabSpec, key: str | None) -> Predictor:
    """A file may name a sample's columns as the page does or as the sample's own file does."""
    if key:
        return saved_predictor(key)
    opened = open_lab(lab)
    models = shown_model(opened), portable_model(opened)
    shown, own = (sum(map(bool, map(second.find, each.levels_by_column))) for each in models)
    return models[own >= max(shown, 1)]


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
