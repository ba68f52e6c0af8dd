"""A table to predict, read the way a model's schema says."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from namulab.base.arrays import Floats
from namulab.base.notices import InputError, Notice
from namulab.data.preparation.features import feature_matrix
from namulab.data.read.columns import Typer
from namulab.data.read.labels import Spelled, label_key, spell, tidy
from namulab.data.read.numbers import is_gap, parse_number
from namulab.data.read.options import ReadOptions
from namulab.data.read.remarks import column_notices, refuse_strays
from namulab.data.read.table import Column, Table, first_few
from namulab.data.schema import Feature, Schema
from namulab.tree import NEW_LEVEL


class Encoded(NamedTuple):
    X: Floats
    notices: tuple[Notice, ...]


def encode(table: Table, schema: Schema) -> Encoded:
    """X for a table to predict: matched by column name, and read with the model's types."""
    features = {feature.column: feature for feature in schema.features}
    columns, levels = _matched(table, list(features)), schema.levels_by_column
    values, notices = {}, []
    for name, column in columns.items():
        if levels[name]:
            values[name], told = level_codes(column, levels[name])
        else:
            values[name], told = _measures(table, column, features[name])
        notices += told
    return Encoded(feature_matrix(schema.features, values, table.n_rows), tuple(notices))


def level_codes(column: Column, levels: Sequence[str]) -> tuple[Floats, list[Notice]]:
    """A cell finds its level by its text, else by its label, else by its number (1.0 is 1)."""
    exact = {level: code for code, level in enumerate(levels)}
    loose = {label_key(level): code for level, code in reversed(exact.items())}
    by_number: dict[float | None, list[str]] = defaultdict(list)
    for level in levels:
        by_number[parse_number(level)].append(level)
    by_number.pop(None, None)
    has_lost_spelling = column.kind == "number" and not column.spelled

    def code_of(cell: str) -> float:
        code = exact.get(tidy(cell), loose.get(label_key(cell)))
        alike = by_number.get(parse_number(cell), [])
        if len(alike) > 1 and (code is None or has_lost_spelling):
            raise InputError("levels_are_one_number", column=column.name, levels=first_few(alike))
        if code is not None:
            return code
        return np.nan if is_gap(cell) else exact[alike[0]] if alike else NEW_LEVEL

    spelled = _spelled(column)
    codes = np.array(list(map(code_of, spelled.spellings)), float)
    values = codes[spelled.codes]
    new = spell([tidy(spelled.spellings[at]) for at in np.flatnonzero(codes == NEW_LEVEL)])
    if not new.spellings:
        return values, []
    count = int((values == NEW_LEVEL).sum())
    told = {"column": column.name, "count": count, "levels": first_few(new.spellings)}
    return values, [Notice("levels_new_to_model", told)]


def _matched(table: Table, names: list[str]) -> dict[str, Column]:
    """A column "x" stands in for "X", unless the model has an "x" of its own."""
    found = {name: table.find(name) for name in names}
    columns = {
        name: column
        for name, column in found.items()
        if column and (column.name == name or column.name not in found)
    }
    if absent := [name for name in names if name not in columns]:
        raise InputError("columns_absent", count=len(absent), columns=first_few(absent, 8))
    return columns


def _spelled(column: Column) -> Spelled:
    if column.spelled:
        return column.spelled
    distinct, codes = np.unique(column.values, return_inverse=True)
    return Spelled(list(map(column.text_of, distinct)), codes)


def _measures(table: Table, column: Column, feature: Feature) -> tuple[Floats, list[Notice]]:
    """Numbers or dates. A word among them is an error, unless the user has made it a gap."""
    kind, reading = feature.kind, table.reading
    if column.kind == kind:
        refuse_strays(column, table.lines)
        return column.values, []
    options = ReadOptions(
        separator=reading.separator, date_order=reading.date_order, kinds={column.name: kind}
    )
    shown = reading.decimal or ("," if feature.decimal == "," else None)
    (typed,) = Typer(options, shown).columns({column.name: _spelled(column)})
    notices = column_notices(typed, table.lines)
    for notice in notices:
        if notice.code == "strays_as_gaps":
            raise InputError(f"model_expects_{kind}", **notice.values)
    return typed.values, notices
