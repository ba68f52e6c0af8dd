"""One sheet of a workbook, as comma-separated lines numbered like its rows."""

import io
from collections import defaultdict
from collections.abc import Iterable
from typing import TYPE_CHECKING

from namulab.base.notices import InputError
from namulab.base.progress import report
from namulab.data.limits import check_workbook_text
from namulab.data.read.records import csv_line
from namulab.data.spelling import spell_number

if TYPE_CHECKING:
    from python_calamine import CalamineSheet

    from namulab.data.read.archive import Merge

_ZIP = b"PK\x03\x04"  # .xlsx and .ods
_XLS = b"\xd0\xcf\x11\xe0"


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _XLS))


def sheet_lines(data: bytes, wanted: str | None) -> tuple[list[str], str, tuple[str, ...]]:
    """The lines, the sheet that they come from, and the names of all sheets."""
    # Imported here so that only those who open a workbook wait for it.
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    from namulab.data.read.archive import DAMAGE, Archive

    def load(name: str) -> "CalamineSheet":
        if archive and not is_ods:
            archive.measure_xlsx_sheet(name)
        return book.get_sheet_by_name(name, load_merged_cells=not is_ods)

    report("read", 0)
    try:
        archive = Archive(data) if data.startswith(_ZIP) else None
        is_ods = archive is not None and archive.is_ods
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as book:
            sheets = [one for one in book.sheets_metadata if one.typ == SheetTypeEnum.WorkSheet]
            names = tuple(sheet.name for sheet in sheets)
            if wanted is not None and wanted not in names:
                raise InputError("no_such_sheet", sheet=wanted, sheets=list(names))
            shown = [sheet.name for sheet in sheets if sheet.visible == SheetVisibleEnum.Visible]
            sheet = _first_with_a_table(map(load, [wanted] if wanted else shown))
        merges = archive.ods_merges[sheet.name] if archive and is_ods else sheet.merged_cell_ranges
    except InputError:
        raise
    except (CalamineError, *DAMAGE):
        raise InputError("workbook_unreadable") from None
    return _lines(sheet, merges), sheet.name, names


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


def _lines(sheet: "CalamineSheet", merges: "Iterable[Merge]") -> list[str]:
    """A cell that is merged with the one above shows its value."""
    first_column = (sheet.start or (0, 0))[1]
    starting = defaultdict(list)
    for (top, column), (bottom, _) in merges:
        starting[top].append((column - first_column, bottom))
    lines, size = [], 0
    above: list[str] = []
    merged_until: dict[int, int] = {}
    rows: Iterable[Iterable[object]] = sheet.iter_rows(preserve_errors=True)
    for number, row in enumerate(rows):
        cells = list(map(_cell_text, row))
        for column, bottom in merged_until.items():
            if number <= bottom and column < min(len(cells), len(above)):
                cells[column] = above[column]
        merged_until.update(each for each in starting.get(number, ()) if 0 <= each[0] < len(cells))
        lines.append(csv_line(cells))
        check_workbook_text(size := size + len(lines[-1]))
        above = cells
        if number % 5000 == 0:
            report("read", min(number / sheet.height, 1))
    return lines


def _cell_text(cell: object) -> str:
    if isinstance(cell, float):
        # A spreadsheet shows 15 digits; beyond them is the rounding of its formulas.
        return spell_number(cell, 15)
    if isinstance(cell, bool):
        return str(cell).upper()
    return str(getattr(cell, "value", cell)).replace("\r", "").replace("\n", " ")
