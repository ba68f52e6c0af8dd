"""A sample under the names that a page shows, which depend on the reader's language.

Columns and levels keep their order, whatever they are called, so every tie falls the same way.
"""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from namulab.base.notices import Notice
from namulab.data.read.options import ReadOptions
from namulab.data.read.table import Column, Table
from namulab.data.schema import Schema

Names = Mapping[str, str]

# An encoded column is called "island=Dream" or "island #".
_PARTS = re.compile(r"(=| #$)")


def inverse(names: Names) -> Names:
    return {shown: own for own, shown in names.items()}


def renamed(value: Any, names: Names) -> Any:
    """A text, or a list of them, under `names`. Anything else stays as it is."""
    if isinstance(value, list | tuple):
        return type(value)(renamed(each, names) for each in value)
    if isinstance(value, str):
        return "".join(names.get(part, part) for part in _PARTS.split(value))
    return value


def renamed_options(options: ReadOptions, names: Names) -> ReadOptions:
    kinds = {renamed(name, names): kind for name, kind in options.kinds.items()}
    return replace(options, kinds=kinds, corrections=renamed(options.corrections, names))


def renamed_table(table: Table, names: Names) -> Table:
    return replace(
        table,
        columns=tuple(renamed_column(column, names) for column in table.columns),
        reading=renamed_options(table.reading, names),
        origin=None,  # The file has other names.
        notices=tuple(
            Notice(notice.code, {key: renamed(each, names) for key, each in notice.values.items()})
            for notice in table.notices
        ),
    )


def renamed_schema(schema: Schema, names: Names) -> Schema:
    return Schema(
        tuple(_with(feature, names, "name", "levels", "source") for feature in schema.features),
        _with(schema.target, names, "name", "classes", "written"),
    )


def renamed_column(column: Column, names: Names) -> Column:
    spelled = column.spelled
    if spelled:
        spelled = spelled._replace(spellings=renamed(spelled.spellings, names))
    name, levels = renamed((column.name, column.levels), names)
    return replace(column, name=name, levels=levels, spelled=spelled)


def _with(record: Any, names: Names, *fields: str) -> Any:
    return replace(record, **{field: renamed(getattr(record, field), names) for field in fields})
