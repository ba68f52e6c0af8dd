"""A table to predict, read the way the training table was."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from namulab.base.arrays import Floats
from namulab.base.notices import InputError, Notice
from namulab.data.preparation.features import feature_matrix
from namulab.data.read.columns import Typer
from namulab.data.read.labels import Spelled, corrected, label_key, spell, tidy
from namulab.data.read.numbers import is_gap, parse_number
from namulab.data.read.options import ReadOptions
from namulab.data.read.reading import as_written
from namulab.data.read.remarks import column_notices, file_notices
from namulab.data.read.table import Column, Table, first_few
from namulab.data.schema import Feature, Notation, Schema
from namulab.tree import NEW_LEVEL

_TRUTH_VALUES = {"false": "0", "true": "1"}


class Encoded(NamedTuple):
    """`notices` and `reading` take the place of the table's own, whose guesses no longer hold."""

    X: Floats
    notices: tuple[Notice, ...]
    reading: ReadOptions


def encode(table: Table, schema: Schema, needed: Collection[str] | None = None) -> Encoded:
    """X for a table to predict: matched by column name, and read with the model's types.

    A column that is not among the `needed` names may be absent, and is all gaps.
    """
    features = {feature.column: feature for feature in schema.features}
    levels = schema.levels_by_column
    columns = _matched(table, list(features), features if needed is None else needed)
    unsure = [each for name, each in columns.items() if _is_unsure(table, each, features[name])]
    written = as_written(table, [each.name for each in unsure])
    values = dict.fromkeys(features, np.full(table.n_rows, np.nan))
    notices, reading = file_notices(table), table.reading
    for name, column in columns.items():
        feature = features[name]
        if levels[name]:
            if table.origin:
                column = replace(column, spelled=written[column.name])
            values[name], told = level_codes(column, levels[name], feature.notation)
        else:
            if column.name in written:
                column = _measured(table, column.name, written[column.name], feature)
            values[name], told = column.values, _stray_free_notices(table, column)
            reading = replace(reading, date_order=column.notation.date_order or reading.date_order)
        notices += told
    X = feature_matrix(schema.features, values, table.n_rows)
    return Encoded(X, tuple(notices), reading)


def level_codes(
    column: Column, levels: Sequence[str], notation: Notation | None = None
) -> tuple[Floats, list[Notice]]:
    """A cell finds its level by its text, else by its label, else by its number (1.0 is 1)."""
    notation = notation or Notation()
    exact = {level: code for code, level in enumerate(levels)}
    loose = {label_key(level): code for level, code in reversed(exact.items())}
    by_number: dict[float | None, list[str]] = defaultdict(list)
    for level in levels:
        by_number[_number_in(level)].append(level)
    by_number.pop(None, None)
    has_lost_spelling = column.kind == "number" and not column.spelled

    def code_of(cell: str) -> float:
        code = exact.get(tidy(cell), None if notation.match_case else loose.get(label_key(cell)))
        alike = by_number.get(_number_in(cell), [])
        if len(alike) > 1 and (code is None or has_lost_spelling):
            raise InputError("levels_are_one_number", column=column.name, levels=first_few(alike))
        if code is not None:
            return code
        return np.nan if is_gap(cell) else exact[alike[0]] if alike else NEW_LEVEL

    spelled = corrected(column.cells(), dict(notation.corrections))
    codes = np.array(list(map(code_of, spelled.spellings)), float)
    values = codes[spelled.codes]
    new = spell([tidy(spelled.spellings[at]) for at in np.flatnonzero(codes == NEW_LEVEL)])
    if not new.spellings:
        return values, []
    count = int((values == NEW_LEVEL).sum())
    told = {"column": column.name, "count": count, "levels": first_few(new.spellings)}
    return values, [Notice("levels_new_to_model", told)]


def _number_in(cell: str) -> float | None:
    return parse_number(_TRUTH_VALUES.get(label_key(cell), cell))


def _matched(table: Table, names: list[str], needed: Collection[str]) -> dict[str, Column]:
    """A column "x" stands in for "X", unless the model has an "x" of its own."""
    found = {name: table.find(name) for name in names}
    columns = {
        name: column
        for name, column in found.items()
        if name in needed and column and (column.name == name or column.name not in found)
    }
    if absent := [name for name in names if name in needed and name not in columns]:
        raise InputError("columns_absent", count=len(absent), columns=first_few(absent, 8))
    return columns


def _is_unsure(table: Table, column: Column, feature: Feature) -> bool:
    """Whether the model might read the column's cells in another way than its own table did."""
    if column.spelled or feature.levels or column.kind != feature.kind:
        return True
    # Without a file, these numbers never were text.
    known = feature.notation
    return bool(table.origin and (known.corrections or known.decimal != column.notation.decimal))


def _measured(table: Table, name: str, cells: Spelled, feature: Feature) -> Column:
    """Numbers or dates. Where the table itself does not show how to read them, the model does."""
    cells = corrected(cells, dict(feature.notation.corrections))
    words = {cell.strip() for cell in cells.spellings if not is_gap(cell)}
    if feature.kind == "number" and all(word.lower() in _TRUTH_VALUES for word in words):
        cells = corrected(cells, {word: _TRUTH_VALUES[word.lower()] for word in words})
    chosen = table.origin.options if table.origin else table.reading
    has_gaps = feature.notation.strays_are_gaps or table.reading.kinds.get(name) == feature.kind
    options = replace(
        table.reading,
        decimal=chosen.decimal,
        date_order=chosen.date_order,
        kinds={name: feature.kind} if has_gaps else {},
    )
    assert feature.kind != "category"
    return Typer(options, table.shown).measure(name, cells, feature.kind, feature.notation)


def _stray_free_notices(table: Table, column: Column) -> list[Notice]:
    """A word among numbers is an error, unless the user has chosen to read it as a gap."""
    notices = column_notices(column, table.lines)
    for notice in notices:
        if notice.code.startswith("stray_in_"):
            raise InputError(f"model_expects_{column.kind}", **notice.values)
    return notices
