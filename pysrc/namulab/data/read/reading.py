"""Reading a table: bytes to lines, lines to cells, cells to typed columns."""

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import zip_longest
from pathlib import Path
from typing import IO

import numpy as np

from namulab.base.notices import InputError, Notice
from namulab.data.limits import check_bytes, check_shape
from namulab.data.read.columns import Typer
from namulab.data.read.conventions import read_as, shown_by
from namulab.data.read.grid import looks_plain, read_grid
from namulab.data.read.labels import Spelled, label_key, spell
from namulab.data.read.layout import TableLayout, find_layout, leaves_na_unquoted
from namulab.data.read.options import Kind, ReadOptions
from namulab.data.read.remarks import column_notices
from namulab.data.read.source import open_source
from namulab.data.read.table import Column, Origin, Table, first_few
from namulab.data.roles import counts_up, reason_to_leave_out, serial_date_notices

File = str | os.PathLike[str] | bytes | IO[bytes] | IO[str]


def read_table(file: File, options: ReadOptions | None = None) -> Table:
    """Read delimited text, a workbook or ARFF, from a path, an open file or its bytes.

    Whatever was guessed, skipped or merged is in the table's `notices`.
    """
    origin = Origin(_bytes_of(file), options or ReadOptions())
    source = open_source(*origin)
    options = replace(origin.options, **source.settled)
    layout = find_layout(source.lines, options)
    kinds = _by_own_name(options.kinds, layout.names)
    options = replace(options, separator=layout.separator, kinds=kinds)

    first_cells = list(zip_longest(*layout.first_rows, fillvalue=""))[: len(layout.names)]
    shown = options.decimal or _decimal_shown(first_cells)
    decimal = shown or ("," if layout.separator == ";" else ".")
    plain = _plain_columns(first_cells, layout, options, decimal, is_sure=bool(shown))
    grid = read_grid(source.lines, layout, plain, decimal)
    gap_words = {"NA"} if leaves_na_unquoted(source.lines, layout) else set()
    source.lines.clear()

    typer = Typer(options, {"number": shown}, gap_words)
    columns = typer.columns(dict(zip(layout.names, grid.columns, strict=True)))
    columns = [_as_declared(column, source.levels.get(column.name)) for column in columns]
    columns, name_notices = _kept(columns, layout)
    check_shape(len(grid.lines), len(columns))
    reading = replace(
        options,
        first_line=layout.first_line,
        last_line=layout.stop,
        header=layout.header is not None,
        decimal=shown or typer.used.get("number", decimal),
        date_order=options.date_order or typer.used.get("date"),
    )
    remarks = (notice for column in columns for notice in column_notices(column, grid.lines))
    notices = (*source.notices, *layout.notices, *grid.notices, *name_notices, *remarks)
    return Table(tuple(columns), grid.lines, reading, source.sheets, notices, typer.shown, origin)


def as_written(table: Table, names: Iterable[str]) -> dict[str, Spelled]:
    """The cells of these columns. Plain numbers kept no spelling (1.10), so they are read again."""
    columns = {name: table.column(name) for name in names}
    lost = [column.name for column in columns.values() if not column.spelled]
    if lost and table.origin:
        content, options = table.origin
        kinds: dict[str, Kind] = {**options.kinds, **dict.fromkeys(lost, "category")}
        again = read_table(content, replace(options, kinds=kinds))
        columns = {name: again.column(name) for name in columns}
    return {name: column.cells() for name, column in columns.items()}


def table_from_cells(names: Sequence[str], rows: Sequence[Sequence[str]]) -> Table:
    """A table of typed-in cells, in which even an empty row counts. Its "lines" start at 1."""
    lines = np.arange(1, len(rows) + 1)
    cells = {name: spell([row[at] for row in rows]) for at, name in enumerate(names)}
    typer = Typer(ReadOptions())
    columns = tuple(typer.columns({**cells}))
    notices = tuple(notice for column in columns for notice in column_notices(column, lines))
    return Table(columns, lines, notices=notices, shown=typer.shown)


def _bytes_of(file: File) -> bytes:
    if isinstance(file, str | os.PathLike):
        check_bytes(Path(file).stat().st_size)
        return Path(file).read_bytes()
    if not isinstance(file, bytes) and not hasattr(file, "read"):
        raise InputError("not_a_file", kind=type(file).__name__)
    content = file if isinstance(file, bytes) else file.read()
    return content.encode() if isinstance(content, str) else content


def _by_own_name(kinds: Mapping[str, Kind], names: list[str]) -> dict[str, Kind]:
    """As everywhere, a column may be named in another case or Unicode form."""
    own = {label_key(name): name for name in reversed(names)}
    return {
        name if name in names else own.get(label_key(name), name): kind
        for name, kind in kinds.items()
    }


def _decimal_shown(first_cells: Sequence[Sequence[str]]) -> str | None:
    readings = [
        read_as("number", spell(cells[:30]))
        for cells in first_cells[:100]
        if any("." in cell or "," in cell for cell in cells)
    ]
    return shown_by("number", [each for each in readings if each.is_convincing()])


def _plain_columns(
    first_cells: Sequence[Sequence[str]],
    layout: TableLayout,
    options: ReadOptions,
    decimal: str,
    is_sure: bool,
) -> set[int]:
    """The columns that need no more thought than float() gives them, going by their first cells."""
    special = {name for name, kind in options.kinds.items() if kind != "number"}
    special |= {name for name, _, _ in options.corrections}
    return {
        at
        for at, cells in enumerate(first_cells)
        if layout.names[at] not in special
        and looks_plain(cells, decimal)
        and (is_sure or layout.separator == "," or decimal not in "".join(cells))
    }


def _as_declared(column: Column, levels: tuple[str, ...] | None) -> Column:
    """With the levels that the file declares, in their order, whether or not a row has them."""
    if not levels or column.kind != "category":
        return column
    places = {level: at for at, level in enumerate(dict.fromkeys(levels + column.levels))}
    new_codes = np.array([*map(places.__getitem__, column.levels), np.nan])
    values = new_codes[np.nan_to_num(column.values, nan=-1).astype(np.intp)]
    return replace(column, values=values, levels=tuple(places), is_declared=True)


def _kept(columns: list[Column], layout: TableLayout) -> tuple[list[Column], list[Notice]]:
    """Drop the columns with neither name nor cells, and mark those that should start left out."""
    kept: list[Column] = []
    unnamed = []
    for column, written in zip_longest(columns, layout.header or ()):
        is_named = bool(written and written.strip())
        if is_named or column.n_gaps < len(column.values):
            lost_its_name = layout.header is not None and not is_named
            # Without a header, the first of only two columns is x, even if it is 1, 2, 3.
            may_count = layout.header is None and len(columns) > 2 and counts_up(column)
            reason = reason_to_leave_out(column, is_index=not kept and (lost_its_name or may_count))
            kept.append(replace(column, left_out=reason))
            unnamed += [column.name] * (lost_its_name and not reason)
    if not kept:
        raise InputError("file_empty")
    notices = [Notice("names_blank", {"names": first_few(unnamed)})] if unnamed else []
    notices += (notice for column in kept for notice in serial_date_notices(column))
    if len(kept) < len(columns):
        notices.append(Notice("empty_columns", {"count": len(columns) - len(kept)}))
    return kept, notices
