"""A table's predictions, and their CSV."""

import csv
import io
import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from namulab.base.arrays import Ints
from namulab.base.progress import counting
from namulab.data import Column
from namulab.data.spelling import spell_number
from namulab.model.answers import Answers
from namulab.model.model import Predictor
from namulab.tree import POLICIES

# A spreadsheet runs what starts with one of these signs, unless it is the sign alone.
_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]\s*\S|[\t\r]")
# A number, or a label such as +ve or -/-, can call no function and reach no other file.
_HARMLESS = re.compile(r"[+-][\w.+/-]*")


class Output(NamedTuple):
    """One column of output: row i holds `texts[codes[i]]`, so each text is made only once."""

    name: str
    texts: Sequence[str]
    codes: Ints


def with_answers(
    given: Sequence[Output],
    model: Predictor,
    answers: Answers,
    probabilities: bool,
    name: str | None = None,
) -> list[Output]:
    """The `given` columns, then the answers. Under a `name` they are in the target's own units."""
    places, codes = np.unique(answers.place, return_inverse=True)
    predicted, target = model.as_labels(answers.prediction[places]), model.schema.target
    made = {name or "prediction": predicted}
    if target.transform == "log":
        made[name or "exp(prediction)"] = np.exp(predicted)
    if probabilities:
        shares = answers.proportions[places]
        made |= {f"p({label})": shares[:, at] for at, label in enumerate(target.labels)}
    columns = [Output(key, list(map(_spell, each.tolist())), codes) for key, each in made.items()]
    if POLICIES[model.settings.missing].abstains and len(model.trees) == 1:
        columns.append(Output("abstained", ["False", "True"], answers.abstained.astype(np.intp)))
    taken = {column.name for column in columns}
    return [
        *(
            each._replace(name=f"{each.name} (given)") if each.name in taken else each
            for each in given
        ),
        *columns,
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


def column_output(column: Column, rows: Ints) -> Output:
    if column.spelled:
        return Output(column.name, column.spelled.spellings, column.spelled.codes[rows])
    texts = column.texts(rows)
    return Output(column.name, texts, np.arange(len(texts)))


def _as_text(cell: str) -> str:
    return f"'{cell}" if _FORMULA.match(cell) and not _HARMLESS.fullmatch(cell.strip()) else cell
