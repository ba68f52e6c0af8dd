"""The largest table that is read. Beyond these a browser tab runs out of memory."""

from namulab.base.notices import InputError

MAX_MEGABYTES = 100
MAX_ROWS = 1_000_000
MAX_COLUMNS = 2_000
MAX_CELLS = 20_000_000
MAX_CLASSES = 100


def check_bytes(count: int) -> None:
    if count > MAX_MEGABYTES * 2**20:
        raise InputError("file_too_large", limit=MAX_MEGABYTES)


def fits(rows: int, columns: int) -> bool:
    return rows <= MAX_ROWS and columns <= MAX_COLUMNS and rows * columns <= MAX_CELLS


def check_shape(rows: int, columns: int) -> None:
    if columns > MAX_COLUMNS:
        raise InputError("table_too_wide", columns=columns, limit=MAX_COLUMNS)
    if rows > MAX_ROWS:
        raise InputError("table_too_long", limit=MAX_ROWS)
    if rows * columns > MAX_CELLS:
        raise InputError("table_too_large", limit=MAX_CELLS)
