"""One sheet of a workbook, as comma-separated lines numbered like its rows."""

import io
from collections.abc import Iterable
from typing import TYPE_CHECKING

from namulab.base.notices import InputError
from namulab.base.progress import report
from namulab.data.limits import check_shape
from namulab.data.read.records import csv_line
from namulab.data.spelling import spell_number

if TYPE_CHECKING:
    from python_calamine import CalamineSheet

_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # .xlsx and .ods; .xls
_ROOM_FOR_TITLES = 50


def is_workbook(data: bytes) -> bool:
    return data.startswith(_SIGNATURES)


def sheet_lines(data: bytes, wanted: str | None) -> tuple[list[str], str, tuple[str, ...]]:
    """The lines, the sheet that they come from, and the names of all sheets."""
    # Imported here so that only those who open a workbook wait for it.
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    report("read", 0)
    try:
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as book:
            sheets = [one for one in book.sheets_metadata if one.typ == SheetTypeEnum.WorkSheet]
            names = tuple(sheet.name for sheet in sheets)
            if wanted is not None and wanted not in names:
                raise InputError("no_such_sheet", sheet=wanted, sheets=list(names))
            shown = [sheet.name for sheet in sheets if sheet.visible == SheetVisibleEnum.Visible]
            # The library knows no merged cells in an OpenDocument file, and refuses if asked.
            has_merges = b"opendocument" not in data[:100]
            sheet = _first_with_a_table(
                book.get_sheet_by_name(name, load_merged_cells=has_merges)
                for name in ([wanted] if wanted else shown)
            )
            return _lines(sheet, _merged_down(sheet) if has_merges else {}), sheet.name, names
    except CalamineError:
        raise InputError("workbook_unreadable") from None


def _first_with_a_table(sheets: "Iterable[CalamineSheet]") -> "CalamineSheet":
    """Cover sheets and empty sheets are passed over."""
    cover = None
    for sheet in sheets:
        if sheet.height > 1 and sheet.width > 1:
            return sheet
        if cover is None and sheet.height:
            cover = sheet
    if cover is None:
        raise InputError("file_empty")
    return cover


def _lines(sheet: "CalamineSheet", merged: dict[int, list[int]]) -> list[str]:
    check_shape(sheet.height - _ROOM_FOR_TITLES, sheet.width)
    lines = []
    above: list[str] = []
    rows: Iterable[Iterable[object]] = sheet.iter_rows(preserve_errors=True)
    for number, row in enumerate(rows):
        cells = list(map(_cell_text, row))
        for column in merged.get(number, ()):
            if 0 <= column < min(len(cells), len(above)):
                cells[column] = above[column]
        lines.append(csv_line(cells))
        above = cells
        if number % 5000 == 0:
            report("read", min(number / sheet.height, 1))
    return lines


def _merged_down(sheet: "CalamineSheet") -> dict[int, list[int]]:
    """By row, the cells that are merged with the one above, whose value they show."""
    (_, first_column), (last_row, _) = sheet.start or (0, 0), sheet.end or (0, 0)
    merged: dict[int, list[int]] = {}
    for (top, column), (bottom, _) in sheet.merged_cell_ranges:
        for row in range(top + 1, min(bottom, last_row) + 1):
            merged.setdefault(row, []).append(column - first_column)
    return merged


def _cell_text(cell: object) -> str:
    if isinstance(cell, float):
        # A spreadsheet shows 15 digits; beyond them is the rounding of its formulas.
        return spell_number(cell, 15)
    if isinstance(cell, bool):
        return str(cell).upper()
    return str(getattr(cell, "value", cell)).replace("\r", "").replace("\n", " ")
