"""From a model and a table to answers, and to a score."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from namulab.base.arrays import Floats
from namulab.base.notices import InputError, Notice
from namulab.data import Encoded, ReadOptions, Table, as_written, encode
from namulab.data.preparation.new_rows import level_codes
from namulab.data.preparation.prepared import no_target_notices
from namulab.data.preparation.target import logarithm
from namulab.data.read.remarks import refuse_strays
from namulab.data.read.table import first_few
from namulab.data.schema import Target
from namulab.export.predictions import Output, with_answers
from namulab.model.model import Predictor
from namulab.study import metrics
from namulab.tree import Dataset

_NAMES_ROWS = ("identifier", "row_numbers", "names")


class Predictions(NamedTuple):
    """`reading` is how the table was read for the model, which may overrule its own guesses."""

    columns: list[Output]
    notices: list[Notice]
    reading: ReadOptions


def read_rows(model: Predictor, table: Table) -> Encoded:
    """The table as the model's X. Only the columns that it asks about need be there."""
    return encode(table, model.schema, model.asked_columns)


def predict_table(
    model: Predictor,
    table: Table,
    keep: Sequence[str] = (),
    probabilities: bool = False,
    name: str | None = None,
) -> Predictions:
    """A row for each row of `table`: its `keep` columns as written, then the model's answer."""
    rows = read_rows(model, table)
    answers = model.answer(rows.X)
    kept = [
        Output(table.column(column).name, *cells)
        for column, cells in as_written(table, keep).items()
    ]
    columns = with_answers(kept, model, answers, probabilities, name)
    return Predictions(columns, [*rows.notices, *answers.notices()], rows.reading)


def id_column(table: Table) -> str | None:
    """The first column that seems to name the rows."""
    return next((each.name for each in table.columns if each.left_out in _NAMES_ROWS), None)


def read_targets(table: Table, name: str, target: Target) -> tuple[Floats, list[Notice]]:
    """A column in the model's terms: class codes (−1 for a new class), or numbers. NaN is a gap."""
    column = table.column(name)
    notices, values = no_target_notices(table, column), column.values
    if np.isnan(values).all():
        raise InputError("target_empty", column=name)
    if target.classes and target.threshold is None:
        codes, _ = level_codes(column, list(map(str, target.labels)))
        return np.where(np.isnan(values), np.nan, codes), notices
    refuse_strays(column, table.lines)
    if column.kind != "number":
        raise InputError(f"target_is_{column.kind}", column=column.name)
    if target.threshold is not None:
        return np.where(np.isnan(values), np.nan, values > target.threshold), notices
    return logarithm(name, values, table.lines) if target.transform == "log" else values, notices


def score(model: Predictor, data: Dataset) -> tuple[float, list[Notice]]:
    """Accuracy or R². A class that the model lacks has the code −1."""
    answers, labels = model.answer(data.X), model.schema.target.labels
    notices = [each for each in answers.notices() if each.code == "rows_met_new_level"]
    if labels and (data.y < 0).all():
        notices.append(Notice("labels_all_unknown", {"classes": first_few([*map(repr, labels)])}))
    return metrics.score("accuracy" if labels else "r2", answers, answers.place, data), notices
