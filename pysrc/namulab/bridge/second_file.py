"""A second table, read so that a model can predict its rows."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from namulab.bridge.cache import Cache, forgettable
from namulab.bridge.files import held_file
from namulab.data import ReadOptions, Table, read_table
from namulab.export.predictions import Predictions, predict_table
from namulab.model.model import Model

_NAMES_ROWS = ("identifier", "row_numbers", "names")

_tables: Cache[Table] = forgettable(
    Cache(2, 5_000_000, lambda table: table.n_rows * len(table.columns))
)


def read_second(file: str, reading: dict[str, Any], as_text: Sequence[str] = ()) -> Table:
    options = ReadOptions.from_dict(reading)
    options = replace(options, kinds={**options.kinds, **dict.fromkeys(as_text, "category")})
    return _tables.get_or_make((file, options), lambda: read_table(held_file(file), options))


def predict_second(
    model: Model,
    file: str,
    reading: dict[str, Any],
    keep: str | None = None,
    probabilities: bool = False,
) -> tuple[str, Predictions]:
    """Unless told otherwise, the first column that looks like an ID is carried along."""
    read = read_second(file, reading)
    if keep is None or (keep and keep not in read.names):
        keep = next((column.name for column in read.columns if column.left_out in _NAMES_ROWS), "")
    # Read as text, an ID or a category such as 1.10 keeps its spelling.
    levels = model.schema.levels_by_column
    wanted = [each for each in read.columns if each.name == keep or levels.get(each.name)]
    as_text = [each.name for each in wanted if each.kind != "category" and not each.spelled]
    read = read_second(file, reading, as_text)
    return keep, predict_table(model, read, [keep] if keep else [], probabilities)
