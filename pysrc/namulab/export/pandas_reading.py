"""The pandas lines that read a user's own file as Namu Lab did, if a few short ones can.

pandas is not at hand, so each option is tried on the file's cells here, and kept only if it gives
every value that the table holds.
"""

import codecs
import csv
import io
import math
import re
from collections.abc import Callable, Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from namulab.data import Column, Table, as_written
from namulab.data.read.remarks import file_notices

_PANDAS_GAPS = frozenset(
    {"", "#N/A", "#N/A N/A", "#NA", "-1.#IND", "-1.#QNAN", "-NaN", "-nan", "1.#IND", "1.#QNAN"}
    | {"<NA>", "N/A", "NA", "NULL", "NaN", "None", "n/a", "nan", "null"}
)
_PLAIN_NUMBER = re.compile(r" *[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)? *")
_NOT_DIGITS = r"[^-0-9.]"
_DAY_FORMATS = ("%Y-%m-%d", "%Y/%m/%d", "%Y.%m.%d", "%m/%d/%Y", "%d/%m/%Y", "%d.%m.%Y", "%d-%m-%Y")
_CLOCK_FORMATS = ("", " %H:%M", " %H:%M:%S", "T%H:%M:%S")
_MOST_LISTED = 12


class PandasReading(NamedTuple):
    """`function` and `options` read the file into `data`, and `fixes` are the lines that follow."""

    function: str
    options: dict[str, object]
    fixes: list[str]


class _UnlikeError(Exception):
    """pandas would read the file in another way."""


def pandas_reading(table: Table, names: Sequence[str]) -> PandasReading | None:
    """How to read the columns `names`. Dates become days since 1970-01-01."""
    for skips_spaces in (False, True):
        try:
            reading, cells = _workbook(table, names) if table.sheets else _text(table, skips_spaces)
            if set(names) <= cells.keys():
                return _with_cells(reading, {table.column(name): cells[name] for name in names})
        except (_UnlikeError, csv.Error, UnicodeError):
            continue
    return None


def _text(table: Table, skips_spaces: bool) -> tuple[PandasReading, dict[str, Sequence[str]]]:
    assumed = table.reading
    if not (table.origin and assumed.encoding and assumed.separator):
        raise _UnlikeError
    text = table.origin.content.decode(assumed.encoding).removeprefix("\ufeff")
    is_spaced, skipped = assumed.separator == " ", (assumed.first_line or 1) - 1
    lines = io.StringIO(text, newline=None).readlines()[skipped:]
    rows = list(
        filter(
            None,
            csv.reader(
                map(str.strip, lines) if is_spaced else lines,
                delimiter=assumed.separator,
                skipinitialspace=skips_spaces or is_spaced,
            ),
        )
    )
    names = rows.pop(0) if assumed.header and rows else list(table.names)
    if len(set(names)) < len(names) or set(map(len, rows[: table.n_rows])) != {len(names)}:
        raise _UnlikeError
    options = {
        "sep": r"\s+" if is_spaced else assumed.separator != "," and assumed.separator,
        "decimal": assumed.decimal == "," and ",",
        "encoding": assumed.encoding != "utf_8" and codecs.lookup(assumed.encoding).name,
        "skiprows": skipped,
        "nrows": len(rows) > table.n_rows and table.n_rows,
        "names": not assumed.header and names,
        "skipinitialspace": skips_spaces,
    }
    reading = PandasReading("read_csv", {k: value for k, value in options.items() if value}, [])
    return reading, dict(zip(names, zip(*rows[: table.n_rows], strict=True), strict=True))


def _workbook(table: Table, names: Sequence[str]) -> tuple[PandasReading, dict[str, Sequence[str]]]:
    """Only a sheet that is one plain table from its first row on."""
    is_plain = table.lines[0] == 2 and table.lines[-1] == table.n_rows + 1
    if not (is_plain and table.reading.header) or file_notices(table):
        raise _UnlikeError
    options: dict[str, object] = {"sheet_name": table.reading.sheet} if table.sheets[1:] else {}
    if table.origin and b"xl/workbook.xml" in table.origin.content:
        options["engine"] = "openpyxl"  # pandas warns that its default will change.
    written = as_written(table, names).items()
    cells = {name: [each.spellings[at] for at in each.codes.tolist()] for name, each in written}
    fixes = ["data.columns = [str(name).strip() for name in data.columns]"]
    return PandasReading("read_excel", options, fixes), dict(cells)


def _with_cells(reading: PandasReading, cells: dict[Column, Sequence[str]]) -> PandasReading:
    options, as_text = reading.options, {}
    gaps: set[str] = set()
    present: set[str] = set()
    for column, written in cells.items():
        if len(written) != len(column.values):
            raise _UnlikeError
        value_of = dict(zip(written, column.values.tolist(), strict=True))
        gaps |= {cell for cell, value in value_of.items() if math.isnan(value)}
        value_of = {cell: value for cell, value in value_of.items() if not math.isnan(value)}
        present |= value_of.keys()
        own = f"data[{column.name!r}]"
        if column.kind == "category":
            fix = _levels(own, {cell: column.text_of(value) for cell, value in value_of.items()})
            if any(map(_looks_typed, value_of)):
                as_text[column.name] = "str"
        elif column.kind == "date":
            fix = _dates(own, value_of)
        else:
            fix = _numbers(own, value_of, str(options.get("decimal", ".")))
        reading.fixes.extend([f"{own} = {fix}"] if fix else [])
    if gaps & present or len(gaps) > _MOST_LISTED:
        raise _UnlikeError
    if present & _PANDAS_GAPS:
        options |= {"keep_default_na": False, "na_values": sorted(gaps)}
    elif gaps - _PANDAS_GAPS:
        options["na_values"] = sorted(gaps - _PANDAS_GAPS)
    if as_text:
        options["dtype"] = as_text
    return reading


def _looks_typed(cell: str) -> bool:
    """Whether pandas might take this text for a number or a truth value."""
    return bool(_PLAIN_NUMBER.fullmatch(cell.replace(",", "."))) or cell.lower() == "true"


def _levels(own: str, level_of: dict[str, str]) -> str | None:
    changed = {cell: level for cell, level in level_of.items() if cell != level}
    if all(cell.strip() == level for cell, level in changed.items()):
        return f"{own}.str.strip()" if changed else None
    if len(changed) > _MOST_LISTED:
        raise _UnlikeError
    return f"{own}.replace({changed!r})"


def _numbers(own: str, value_of: dict[str, float], decimal: str) -> str | None:
    def plain(cell: str) -> float:
        text = cell.translate({ord(","): ".", ord("."): ","}) if decimal == "," else cell
        return float(text) if _PLAIN_NUMBER.fullmatch(text) else math.nan

    if _reads(plain, value_of):
        return None
    if decimal == "." and _reads(lambda cell: float(re.sub(_NOT_DIGITS, "", cell)), value_of):
        return f"{own}.replace({_NOT_DIGITS!r}, '', regex=True).astype(float)"
    raise _UnlikeError


def _dates(own: str, value_of: dict[str, float]) -> str:
    def days(cell: str) -> float:
        return (datetime.strptime(cell, pattern) - datetime(1970, 1, 1)) / timedelta(days=1)

    for pattern in (day + clock for day in _DAY_FORMATS for clock in _CLOCK_FORMATS):
        if _reads(days, value_of):
            return as_days(f"pd.to_datetime({own}, format={pattern!r})")
    raise _UnlikeError


def as_days(dates: str) -> str:
    return f"({dates} - pd.Timestamp(0)) / pd.Timedelta(days=1)"


def _reads(read: Callable[[str], float], value_of: dict[str, float]) -> bool:
    try:
        return all(math.isclose(read(c), value, rel_tol=1e-13) for c, value in value_of.items())
    except ValueError:
        return False
