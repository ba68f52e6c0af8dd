"""The Tree page's exports. Sealed test rows are in none of them."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePath
from typing import Literal, NamedTuple

import numpy as np

from namulab.base.notices import Notice
from namulab.bridge import request
from namulab.bridge.lab import Lab, LabSpec, open_lab
from namulab.bridge.lab_model import portable_model
from namulab.data.samples.naming import renamed_column
from namulab.data.schema import Schema
from namulab.export import python_function, rules_text, sklearn_script, to_csv
from namulab.export.predictions import Output, column_output, marked_for_excel, with_answers
from namulab.export.rule_list import first_rules
from namulab.model import model_file

Kind = Literal["rules", "python", "sklearn", "notebook", "predictions", "model"]

_RULES_PREVIEWED = 100
_MOST_LEAVES_PREVIEWED_WHOLE = 2000
_ROWS_PREVIEWED = 2000
_CHARACTERS_PREVIEWED = 60_000
_CHARACTERS_AT_ONCE = 500_000
_SCRIPT = "tree_sklearn"


class Piece(NamedTuple):
    """One piece of each of an export's files, by name; `whole` once nothing more is to come."""

    kind: Kind
    texts: dict[str, str]
    whole: bool
    done: float
    notices: Sequence[Notice]


class _Asked(NamedTuple):
    kind: Kind
    is_brief: bool
    language: str
    file_name: str | None


class _Export(NamedTuple):
    """Texts by file name. `is_cut` says that they were made for a preview, and lack something."""

    texts: dict[str, str]
    is_cut: bool = False
    notices: Sequence[Notice] = ()


@request
def files(
    lab: LabSpec,
    kind: Kind,
    preview: bool = False,
    piece: int = 0,
    language: str = "en",
    file_name: str | None = None,
) -> Piece:
    """A long reply would stall the page as it is parsed. A preview is the first file's start.

    `file_name` is what the reader calls the table, by which a script finds it.
    """
    opened = open_lab(lab)
    asked = _Asked(kind, preview and kind not in ("python", "model"), language, file_name)
    made = opened.remember_for_tree("export", asked, lambda: _export(opened, asked))
    size = _CHARACTERS_PREVIEWED if preview else _CHARACTERS_AT_ONCE
    start, stop = piece * size, (piece + 1) * size
    longest = max(map(len, made.texts.values()))
    texts = {name: text[start:stop] for name, text in made.texts.items()}
    is_whole = not made.is_cut and longest <= stop
    return Piece(kind, texts, is_whole, min(stop / longest, 1), made.notices)


def _export(opened: Lab, asked: _Asked) -> _Export:
    if asked.kind == "rules":
        return _rules(opened, asked)
    if asked.kind in ("sklearn", "notebook"):
        return _script(opened, asked)
    model = portable_model(opened)
    respelled = _respelling_notices(opened.schema, model.schema)
    if asked.kind == "python":
        source = python_function(replace(opened.model, schema=model.schema))
        return _Export({"tree.py": source}, notices=respelled)
    if asked.kind == "model":
        return _Export({"tree.json": model_file.to_json(model)}, notices=respelled)
    is_cut = asked.is_brief and len(opened.unsealed) > _ROWS_PREVIEWED
    text = to_csv(_own_predictions(opened, _ROWS_PREVIEWED if is_cut else None))
    texts = {"predictions.csv": text if asked.is_brief else marked_for_excel(text)}
    return _Export(texts, is_cut, respelled)


def _rules(opened: Lab, asked: _Asked) -> _Export:
    if asked.is_brief and opened.tree.n_leaves > _MOST_LEAVES_PREVIEWED_WHOLE:
        start = first_rules(opened.model, _RULES_PREVIEWED, language=asked.language)
        return _Export({"rules.txt": start}, is_cut=True)
    return _Export({"rules.txt": rules_text(opened.model, asked.language)})


def _script(opened: Lab, asked: _Asked) -> _Export:
    # A pasted table has a name too, but no ending and no file.
    own_file = asked.file_name if PurePath(asked.file_name or "").suffix else None
    copy = f"{_SCRIPT}.data.csv"
    model, own = portable_model(opened), opened.own_spellings
    columns = tuple(renamed_column(column, own) for column in opened.table.columns)
    table = replace(opened.table, columns=columns)
    roles = {own.get(name, name): role for name, role in opened.prepared.plan.roles.items()}
    plan = replace(opened.prepared.plan, roles=roles)
    prepared = replace(opened.prepared, schema=model.schema, plan=plan)
    script = sklearn_script(model, table, prepared, own_file, copy, asked.language)
    suffix, text = ("ipynb", script.notebook) if asked.kind == "notebook" else ("py", script.python)
    texts = {f"{_SCRIPT}.{suffix}": text()}
    if script.copy and not asked.is_brief:
        texts[copy] = script.copy()
    return _Export(texts, notices=[*_respelling_notices(opened.schema, model.schema), script.reads])


def _respelling_notices(shown: Schema, own: Schema) -> list[Notice]:
    pairs = zip(shown.levels_by_column, own.levels_by_column, strict=True)
    notices = [Notice("lab_own_spellings", {"shown": a, "own": b}) for a, b in pairs if a != b]
    return notices[:1]


def _own_predictions(opened: Lab, most: int | None) -> list[Output]:
    """Each row's number in the table, its part, its target as written, and the tree's answer."""
    prepared, rows = opened.prepared, opened.unsealed[:most]
    in_table, model = prepared.table_rows[rows], portable_model(opened)
    target = opened.table.column(opened.schema.target.name)
    is_held_out = np.isin(rows, prepared.validation).astype(np.intp)
    given = [
        Output("row", list(map(str, (in_table + 1).tolist())), np.arange(len(rows))),
        Output("part", ["training", "validation"], is_held_out),
        column_output(renamed_column(target, opened.own_spellings), in_table),
    ]
    return with_answers(given, model, model.answer(prepared.data.X[rows]), probabilities=True)
