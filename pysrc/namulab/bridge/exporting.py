"""The Tree page's exports. Sealed test rows are in none of them."""

from collections.abc import Sequence
from itertools import islice
from typing import Any, NamedTuple

import numpy as np

from namulab.base.notices import Notice
from namulab.bridge import request
from namulab.bridge.lab import Lab, LabSpec, open_lab
from namulab.data.samples.naming import renamed_column
from namulab.data.schema import Schema
from namulab.export import python_function, sklearn_script, to_csv
from namulab.export.predictions import Output, as_written, marked_for_excel, with_answers
from namulab.export.rule_list import measured_lines
from namulab.model import model_file

_LINES_AT_ONCE = 500
_ROWS_PREVIEWED = 2000
_CHARACTERS_PREVIEWED = 60_000
_CHARACTERS_AT_ONCE = 500_000
_SCRIPT_DATA = "tree_sklearn.data.json"


class _Export(NamedTuple):
    """Texts by file name. `is_cut` says that they were made for a preview, and lack something."""

    texts: dict[str, str]
    is_cut: bool = False
    notices: Sequence[Notice] = ()


@request
def rules(lab: LabSpec, start: int = 0, ticket: str | None = None) -> dict[str, Any]:
    """Some lines for the page to word. Requests with one `ticket` read on from each other.

    Neighbouring rules share most of their conditions, so a rule lists places in `conditions`.
    """
    opened = open_lab(lab)
    lines = islice(measured_lines(opened.model), start, None)
    cursor = opened.remember_for_tree("rules", ticket, lambda: lines) if ticket else lines
    measured = list(islice(cursor, _LINES_AT_ONCE))
    batch = [line for line, _ in measured]
    conditions = {id(condition): condition for line in batch for condition in line.rule}
    places = {key: place for place, key in enumerate(conditions)}
    return {
        "conditions": list(conditions.values()),
        "lines": [
            line._asdict() | {"rule": [places[id(each)] for each in line.rule]} for line in batch
        ],
        "whole": len(batch) < _LINES_AT_ONCE,
        "done": measured[-1][1] if measured else 1,
    }


@request
def files(lab: LabSpec, kind: str, preview: bool = False, piece: int = 0) -> dict[str, Any]:
    """One piece of each of an export's files, by name; `whole` once nothing more is to come.

    A long reply would stall the page as it is parsed. A preview is a short start of the first file.
    """
    opened = open_lab(lab)
    # Only the exports that hold the rows make less for a preview.
    brief = preview and kind not in ("python", "model")
    made = opened.remember_for_tree("export", (kind, brief), lambda: _export(opened, kind, brief))
    size = _CHARACTERS_PREVIEWED if preview else _CHARACTERS_AT_ONCE
    start, stop = piece * size, (piece + 1) * size
    longest = max(map(len, made.texts.values()))
    return {
        "kind": kind,
        "texts": {name: text[start:stop] for name, text in made.texts.items()},
        "whole": not made.is_cut and longest <= stop,
        "done": min(stop / longest, 1),
        "notices": made.notices,
    }


def _export(opened: Lab, kind: str, brief: bool) -> _Export:
    model = opened.portable_model
    respelled = _respelling_notices(opened.schema, model.schema)
    if kind == "predictions":
        is_cut = brief and len(opened.unsealed) > _ROWS_PREVIEWED
        text = to_csv(_own_predictions(opened, _ROWS_PREVIEWED if is_cut else None))
        texts = {"predictions.csv": text if brief else marked_for_excel(text)}
        return _Export(texts, is_cut, respelled)
    if kind == "python":
        return _Export({"tree.py": python_function(model)}, notices=respelled)
    if kind == "model":
        return _Export({"tree.json": model_file.to_json(model)}, notices=respelled)
    source, data, notices = sklearn_script(model, opened.train, opened.validation, _SCRIPT_DATA)
    beside = {_SCRIPT_DATA: data()} if data and not brief else {}
    texts = {"tree_sklearn.py": source, **beside}
    return _Export(texts, bool(data) and brief, [*respelled, *notices])


def _respelling_notices(shown: Schema, own: Schema) -> list[Notice]:
    pairs = zip(shown.levels_by_column, own.levels_by_column, strict=True)
    notices = [Notice("lab_own_spellings", {"shown": a, "own": b}) for a, b in pairs if a != b]
    return notices[:1]


def _own_predictions(opened: Lab, most: int | None) -> list[Output]:
    """Each row's number in the table, its part, its target as written, and the tree's answer."""
    prepared, rows = opened.prepared, opened.unsealed[:most]
    in_table, model = prepared.table_rows[rows], opened.portable_model
    target = opened.table.column(opened.schema.target.name)
    is_held_out = np.isin(rows, prepared.validation).astype(np.intp)
    given = [
        Output("row", list(map(str, (in_table + 1).tolist())), np.arange(len(rows))),
        Output("part", ["training", "validation"], is_held_out),
        as_written(renamed_column(target, opened.own_spellings), in_table),
    ]
    return with_answers(given, model, model.route(prepared.data.X[rows]).node, probabilities=True)
