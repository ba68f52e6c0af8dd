"""One column of Python values (numbers, text, dates, None) as the engine's numbers."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import date
from typing import Any

import numpy as np

from namulab.base.arrays import Floats, Ints, Mask, Numbers
from namulab.base.notices import InputError
from namulab.data import Column, sorted_levels
from namulab.data.read.labels import spell, tidy

# None, NaN and pandas' own markers, known by their spelling so that pandas need not be imported.
_GAP_SPELLINGS = frozenset({"None", "nan", "NaN", "<NA>", "NaT"})
_PLAIN_TYPES = frozenset({float, int, bool, type(None)})


class CellTypeError(InputError, TypeError):
    """A cell that is no number, text or date. NumPy and scikit-learn raise a TypeError here."""


def as_array(values: Any) -> Numbers:
    """An array in which no number or gap has been turned into text."""
    if isinstance(values, Iterator):
        values = list(values)
    if isinstance(values, np.ma.MaskedArray):
        values = np.where(np.ma.getmaskarray(values), np.array(None), values.data)
    try:
        array = np.asarray(values)
    except ValueError:
        raise InputError("rows_ragged") from None
    if array.dtype.kind == "c":
        raise InputError("complex_values")
    if array.dtype.kind in "US" and not isinstance(values, np.ndarray):
        return np.asarray(values, object)
    return array


def gaps_in(cells: Numbers) -> Mask:
    if cells.dtype.kind in "OUST":
        distinct, codes = _distinct(cells)
        return np.fromiter(map(_is_gap, distinct.tolist()), bool, len(distinct))[codes]
    return np.isnan(cells)


def typed_column(name: str, cells: Numbers, as_category: bool) -> Column:
    """Numbers if every cell is one, else dates if every cell is one, else categories."""
    try:
        distinct, codes = _distinct(cells)
        column = _typed_column(name, distinct, as_category)
        return replace(column, values=column.values[codes])
    except (TypeError, OverflowError, UnicodeError) as error:
        raise CellTypeError("cell_unusable", column=name, reason=str(error)) from None


def _distinct(cells: Numbers) -> tuple[Numbers, Ints | slice]:
    """`cells` is `distinct[codes]`. Text is slow to judge, so each spelling is judged once."""
    if cells.dtype.kind in "OUT":
        with suppress(TypeError):  # A cell that cannot be hashed is no text.
            if str in map(type, written := cells.tolist()):
                distinct, codes = spell(written)
                return np.fromiter(distinct, object, len(distinct)), codes
    return cells, slice(None)


def _typed_column(name: str, cells: Numbers, as_category: bool) -> Column:
    if cells.dtype.kind == "m":
        # As a float it counts its array's unit, which may be another one in prediction.
        raise CellTypeError("cell_is_duration", column=name)
    is_plain = cells.dtype.kind in "biuf" or (
        cells.dtype == object and set(map(type, cells.tolist())) <= _PLAIN_TYPES
    )
    if is_plain and not as_category:
        return Column(name, "number", cells.astype(np.float64))
    gaps = gaps_in(cells)
    present = cells[~gaps]
    values = np.full(len(cells), np.nan)
    if not as_category:
        if _are_dates(present):
            values[~gaps] = _days(present)
            return Column(name, "date", values)
        if (numbers := _numbers(present)) is not None:
            values[~gaps] = numbers
            return Column(name, "number", values)
    if present.dtype.kind in "biuf":
        distinct, values[~gaps] = np.unique(present, return_inverse=True)
        return Column(name, "category", values, tuple(map(cell_text, distinct)))
    written = present.tolist()
    texts = {cell: cell_text(cell) for cell in set(written)}
    levels = sorted_levels(set(texts.values()))
    places = {level: code for code, level in enumerate(levels)}
    code_of = {cell: places[text] for cell, text in texts.items()}
    values[~gaps] = list(map(code_of.__getitem__, written))
    return Column(name, "category", values, tuple(levels))


def _is_gap(cell: object) -> bool:
    return not tidy(cell) if isinstance(cell, str) else str(cell) in _GAP_SPELLINGS


def _are_dates(cells: Numbers) -> bool:
    if cells.dtype != object or not len(cells):
        return cells.dtype.kind == "M"
    return all(isinstance(cell, date | np.datetime64) for cell in cells)


def _days(cells: Numbers) -> Floats:
    """Whole days plus the time of day, summed as the table reader sums them."""
    if cells.dtype == object:
        cells = np.array(list(map(_without_zone, cells)), "datetime64[us]")
    days = cells.astype("datetime64[D]")
    total: Floats = days.astype(np.int64) + (cells - days) / np.timedelta64(1, "s") / 86400
    return total


def _without_zone(moment: Any) -> Any:
    offset = moment.utcoffset() if hasattr(moment, "utcoffset") else None
    return moment if offset is None else moment.replace(tzinfo=None) - offset


def _numbers(cells: Numbers) -> Floats | None:
    try:
        return cells.astype(np.float64)
    except ValueError:
        return None


def cell_text(cell: object) -> str:
    """2 and 2.0 are one level, since a single gap turns a column of integers into floats."""
    if isinstance(cell, float | np.floating) and float(cell).is_integer():
        return str(int(cell))
    return tidy(cell.decode() if isinstance(cell, bytes) else str(cell))
