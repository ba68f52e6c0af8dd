"""What is said about a column's odd cells. Any rows can be left unquoted, as sealed ones are."""

from collections.abc import Sequence

import numpy as np

from namulab.base.arrays import Ints
from namulab.base.notices import InputError, Notice
from namulab.data.read.table import Column, Remark, Stray, Table, first_few

_MERGES_SHOWN = 3


def column_notices(column: Column, lines: Ints, rows: Ints | None = None) -> list[Notice]:
    """Its remarks, quoting only the cells of `rows`. `lines` is by row of the table."""
    return [_notice(column, remark, lines, rows) for remark in column.remarks]


def file_notices(table: Table) -> list[Notice]:
    """The table's notices, without those about the cells of one column."""
    remarked = {(remark.code, each.name) for each in table.columns for remark in each.remarks}
    return [
        each for each in table.notices if (each.code, each.values.get("column")) not in remarked
    ]


def notices_in(table: Table, rows: Ints) -> tuple[Notice, ...]:
    """The table's notices, quoting and counting only the cells of `rows`."""
    if len(rows) == table.n_rows:
        return table.notices
    return (
        *file_notices(table),
        *(notice for each in table.columns for notice in column_notices(each, table.lines, rows)),
    )


def refuse_strays(column: Column, lines: Ints, rows: Ints | None = None) -> None:
    """A column cannot be used while its stray words wait for the user's decision."""
    if remark := column.stray_remark:
        notice = _notice(column, remark, lines, rows)
        raise InputError(notice.code, **notice.values)


def stray_values(strays: Sequence[Stray]) -> dict[str, object]:
    """What a message says about stray cells."""
    first = strays[0]
    return {"cell": first.cell, "line": first.line, "count": sum(stray.rows for stray in strays)}


def _notice(column: Column, remark: Remark, lines: Ints, rows: Ints | None) -> Notice:
    code, (spellings, codes) = remark.code, remark.cells
    about = remark.rows_among(rows)
    values: dict[str, object] = {"column": column.name}
    if not len(about):
        values["line"] = int(lines[remark.rows_among(None)[0]])
        return Notice(f"{code}_sealed" if remark.is_stray else "cells_sealed", values)

    def cell(row: int) -> str:
        return spellings[int(codes[row])].strip()

    def reading(row: int) -> str:
        return column.text_of(column.values[row])

    def first_of_each(keys: Ints) -> list[int]:
        firsts: list[int] = np.sort(about[np.unique(keys[about], return_index=True)[1]]).tolist()
        return firsts

    if code == "labels_merged":
        shown = first_of_each(np.nan_to_num(column.values).astype(np.intp))[: _MERGES_SHOWN + 1]
        merges = [f"“{spellings[codes[row]]}” → “{reading(row)}”" for row in shown]
        values["merges"] = first_few(merges, _MERGES_SHOWN)
    elif code in ("gap_words_in_text", "case_kept"):
        values["words"] = first_few(sorted(set(map(cell, first_of_each(codes)))))
    elif code in ("number_guessed", "date_guessed", "percent_read"):
        values |= {"cell": cell(about[0]), "reading": reading(about[0])}
    elif code != "long_codes":
        values |= stray_values([Stray(cell(about[0]), int(lines[about[0]]), len(about))])
    return Notice(code, values)
