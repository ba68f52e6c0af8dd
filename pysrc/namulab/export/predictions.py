"""A table's predictions, and their CSV."""

import csv
import io
import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from namulab.base.arrays import Ints
from namulab.base.notices import Notice
from namulab.base.progress import counting
from namulab.data import Column, Table, encode
from namulab.data.spelling import spell_number
from namulab.model.model import Model, route_notices
from namulab.tree import POLICIES

# A spreadsheet runs what starts with one of these signs, unless it is a number or the sign alone.
_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]\s*\S|[\t\r]")
_NUMBER = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?", re.IGNORECASE)


class Output(NamedTuple):
    """One column of output: row i holds `texts[codes[i]]`, so each text is made only once."""

    name: str
    texts: Sequence[str]
    codes: Ints


class Predictions(NamedTuple):
    columns: list[Output]
    notices: list[Notice]


def predict_table(
    model: Model, table: Table, keep: Sequence[str] = (), probabilities: bool = False
) -> Predictions:
    """A row for each row of `table`: its `keep` columns as written, then the model's answer."""
    encoded = encode(table, model.schema)
    routes = model.route(encoded.X)
    kept = [as_written(table.column(name)) for name in dict.fromkeys(keep)]
    columns = with_answers(kept, model, routes.node, probabilities)
    return Predictions(columns, [*encoded.notices, *route_notices(routes)])


def with_answers(
    given: Sequence[Output], model: Model, ends: Ints, probabilities: bool
) -> list[Output]:
    """The `given` columns, then the answers of the nodes where the rows end."""
    nodes, codes = np.unique(ends, return_inverse=True)
    answers, target = model.answers(nodes), model.schema.target
    made = {"prediction": answers}
    if target.transform == "log":
        made["exp(prediction)"] = np.exp(answers)
    if probabilities and target.classes:
        shares = model.tree.proportions[nodes]
        made |= {f"p({label})": shares[:, at] for at, label in enumerate(target.classes)}
    if POLICIES[model.tree.policy].abstains:
        made["abstained"] = ~model.tree.is_leaf[nodes]
    columns = [
        column._replace(name=f"{column.name} (given)") if column.name in made else column
        for column in given
    ]
    return columns + [
        Output(name, list(map(_spell, values.tolist())), codes) for name, values in made.items()
    ]


def to_csv(columns: Sequence[Output]) -> str:
    file = io.StringIO(newline=None)
    # Written as \r\n, so that a cell with either character is quoted, and kept as \n.
    writer = csv.writer(file)
    writer.writerow(_as_text(column.name) for column in columns)
    cells = (np.array(list(map(_as_text, each.texts)), object)[each.codes] for each in columns)
    writer.writerows(counting("export", zip(*cells, strict=True), len(columns[0].codes)))
    return file.getvalue()


def marked_for_excel(text: str) -> str:
    """Excel reads a file as UTF-8 only after a byte order mark, which ASCII can do without."""
    return text if text.isascii() else f"\ufeff{text}"


def _spell(value: object) -> str:
    return spell_number(value) if isinstance(value, float) else str(value)


def as_written(column: Column, rows: Ints | slice = slice(None)) -> Output:
    if column.spelled:
        return Output(column.name, column.spelled.spellings, column.spelled.codes[rows])
    texts = column.texts(rows)
    return Output(column.name, texts, np.arange(len(texts)))


def _as_text(cell: str) -> str:
    return f"'{cell}" if _FORMULA.match(cell) and not _NUMBER.fullmatch(cell.strip()) else cell
