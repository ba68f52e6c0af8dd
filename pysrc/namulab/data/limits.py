"""The largest table that is read. Beyond these a browser tab runs out of memory."""

from namulab.base.notices import InputError

MAX_MEGABYTES = 100
MAX_ROWS = 1_000_000
MAX_COLUMNS = 2_000
MAX_CELLS = 20_000_000
MAX_CLASSES = 100
# A workbook's cells are held twice while it is read.
MAX_WORKBOOK_CELLS = 10_000_000
MAX_UNPACKED_MEGABYTES = 400
_ROOM_FOR_TITLES = 50


def check_bytes(count: int) -> None:
    if count > MAX_MEGABYTES * 2**20:
        raise InputError("file_too_large", limit=MAX_MEGABYTES)


def check_unpacked(count: int) -> None:
    if count > MAX_UNPACKED_MEGABYTES * 2**20:
        raise InputError("workbook_too_large", limit=MAX_UNPACKED_MEGABYTES)


def check_workbook_text(characters: int) -> None:
    if characters > MAX_MEGABYTES * 2**20:
        raise InputError("workbook_too_large", limit=MAX_MEGABYTES)


def check_sheet(name: str, last_row: int, last_column: int, cells_before: int = 0) -> None:
    """`cells_before` are those of other sheets that are loaded with this one."""
    cells = last_row * last_column + cells_before
    if cells > MAX_WORKBOOK_CELLS or not fits(last_row - _ROOM_FOR_TITLES, last_column):
        limits = {"rows": MAX_ROWS, "columns": MAX_COLUMNS, "cells": MAX_WORKBOOK_CELLS}
        farthest = {"row": last_row, "column": last_column}
        raise InputError("workbook_sheet_too_large", sheet=name, **farthest, **limits)


def fits(rows: int, columns: int) -> bool:
    return rows <= MAX_ROWS and columns <= MAX_COLUMNS and rows * columns <= MAX_CELLS


def check_shape(rows: int, columns: int) -> None:
    if columns > MAX_COLUMNS:
        raise InputError("table_too_wide", columns=columns, limit=MAX_COLUMNS)
    if rows > MAX_ROWS:
        raise InputError("table_too_long", limit=MAX_ROWS)
    if rows * columns > MAX_CELLS:
        raise InputError("table_too_large", limit=MAX_CELLS)
