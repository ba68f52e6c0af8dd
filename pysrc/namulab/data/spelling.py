"""Thresholds and cells as a person would write them."""

import math
from collections.abc import Callable, Iterator
from decimal import Decimal

import numpy as np

from namulab.base.arrays import Floats
from namulab.data.schema import Feature

_DIGITS_LEFT_ALONE = 9
_FEWEST_DIGITS = 4
_DATE_UNITS = {"D": 1, "m": 24 * 60, "s": 24 * 3600, "ms": 24 * 3600_000}


def spell_number(value: float, digits: int | None = None) -> str:
    """The shortest spelling that reads back as `value`, or as its first `digits`: 3, 5e-8."""
    value = value if digits is None else float(f"{value:.{digits}g}")
    return repr(float(value) + 0.0).removesuffix(".0").replace("e-0", "e-").replace("e+", "e")


def spell_cell(feature: Feature, value: float, digits: int = 15) -> str:
    """A value of X: a level's name, a date, or a number to `digits` digits. A gap is empty."""
    if math.isnan(value):
        return ""
    if feature.kind == "category":
        return str(feature.levels[int(value)])
    if feature.kind == "date":
        unit = "D" if value % 1 == 0 else "s"
        return _spell_date(round(value * _DATE_UNITS[unit]), unit)
    return spell_number(value, digits if value % 1 else None)


def spell_threshold(threshold: float, is_date: bool, values: Callable[[], Floats | None]) -> str:
    """The briefest spelling that sends each of the sorted `values()` the way `threshold` does.

    Without values, it is exact. They are only asked for when needed, since sorting is slow.
    """
    exact = spell_number(threshold)
    if not is_date and len(Decimal(exact).normalize().as_tuple().digits) <= _DIGITS_LEFT_ALONE:
        return exact
    known = values()
    for spelling, meant in _dates(threshold) if is_date else _roundings(threshold):
        if known is None:
            # Midway between two days, the earlier one routes every whole day alike.
            same = meant == threshold or (is_date and threshold % 1 == 0.5)
        else:
            same = known.searchsorted(meant, "right") == known.searchsorted(threshold, "right")
        if same:
            return spelling
    return spelling if is_date else exact


def _roundings(threshold: float) -> Iterator[tuple[str, float]]:
    whole_digits = len(str(int(abs(threshold))))
    for digits in range(min(max(_FEWEST_DIGITS, whole_digits), 17), 18):
        rounded = float(f"{threshold:.{digits}g}")
        yield spell_number(rounded), rounded


def _dates(days: float) -> Iterator[tuple[str, float]]:
    for unit, per_day in _DATE_UNITS.items():
        # Rounded first, or 10:00 held as 9:59:59.9999 would lose a minute.
        count = math.floor(round(days * per_day, 4))
        yield _spell_date(count, unit), count / per_day


def _spell_date(count: int, unit: str) -> str:
    return str(np.array(count, dtype=np.int64).astype(f"datetime64[{unit}]")).replace("T", " ")
