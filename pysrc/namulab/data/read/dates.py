"""Dates as people spell them, held as days since 1970-01-01 so that they are ordered."""

import math
import re
from datetime import datetime, timedelta

from namulab.data.read.numbers import LONGEST_VALUE, plain_signs

DATE_ORDERS = ("mdy", "dmy", "ymd")

_EPOCH = datetime(1970, 1, 1)
_MONTHS = (
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)
_WEEKDAY = re.compile(r"^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? |\s*(?:\(\w\)|\w요일)")
_CLOCK = re.compile(
    r"(?:,? +|t)(?:(?P<korean>오전|오후) ?)?(?P<hour>\d\d?):(?P<minute>\d\d)"
    r"(?::(?P<second>\d\d(?:\.\d+)?))? ?(?P<half>am|pm)?"
    r" ?(?:z|utc|gmt|(?P<zone>[-+]\d\d):?(?P<zone_minutes>\d\d)?)?$"
)
_YEAR_FIRST = re.compile(r"(\d{4})[-/.년] ?(\d\d?)(?:[-/.월] ?(\d\d?)[.일]?|월)?")
_YEAR_MONTH = re.compile(r"(?:19|20)\d\d(?:[-/]\d\d|년 ?\d\d?월)")
_ANY_ORDER = re.compile(r"(\d\d?)([-/]|\. ?)(\d\d?)\2(\d{4}|\d\d)\.?")
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th|\.)?"
_MONTH = r"(?P<month>[a-z]{3,9})\.?"
_YEAR = r"(?P<year>\d{4}|\d\d)"
_MONTH_NAMED = [
    re.compile(pattern)
    for pattern in (
        rf"{_DAY}[- /]?{_MONTH},?[- /]?{_YEAR}",
        rf"{_MONTH}[- /]{_DAY},?[- /]{_YEAR}",
        rf"{_MONTH}[- /](?P<day>)(?P<year>\d{{4}})",
    )
]


def date_readings(text: str) -> tuple[float, ...]:
    """The cell's value under each of DATE_ORDERS; NaN where it is not a date that way."""
    text = plain_signs(text).lower()
    text = _WEEKDAY.sub("", text) if len(text) <= LONGEST_VALUE else ""
    time = 0.0
    if clock := _CLOCK.search(text):
        text, time = text[: clock.start()], _seconds(clock)
    if match := _ANY_ORDER.fullmatch(text):
        first, _, second, third = match.groups()
        return (
            _days(third, first, second, time),
            _days(third, second, first, time),
            _days(first, second, third, time) if len(first) == len(third) else math.nan,
        )
    return (_unambiguous(text, time),) * len(DATE_ORDERS)


def _unambiguous(text: str, time: float) -> float:
    match = _YEAR_FIRST.fullmatch(text)
    if match and (match[3] or _YEAR_MONTH.fullmatch(text)):
        return _days(match[1], match[2], match[3] or "1", time)
    for pattern in _MONTH_NAMED:
        if match := pattern.fullmatch(text):
            for month, name in enumerate(_MONTHS, 1):
                if name.startswith(match["month"]):
                    return _days(match["year"], str(month), match["day"] or "1", time)
    return math.nan


def _seconds(clock: re.Match[str]) -> float:
    """Seconds since midnight, in UTC where the cell names its zone."""
    hour, minute = int(clock["hour"]), int(clock["minute"])
    if hour > 24 or minute > 59:
        return math.nan
    if half := clock["half"] or clock["korean"]:
        hour = hour % 12 + 12 * (half in ("pm", "오후"))
    if zone := clock["zone"]:
        hour -= int(zone)
        minute -= int(zone[0] + (clock["zone_minutes"] or "0"))
    return hour * 3600 + minute * 60 + float(clock["second"] or 0)


def _days(year: str, month: str, day: str, seconds: float) -> float:
    # A two-digit year is 1969 to 2068, as in POSIX.
    century = 0 if len(year) == 4 else 1900 if int(year) >= 69 else 2000
    try:
        return (datetime(century + int(year), int(month), int(day)) - _EPOCH).days + seconds / 86400
    except ValueError:
        return math.nan


def parse_date(text: str, order: str | None = None) -> float | None:
    """The date in one cell. With no `order`, a cell that could be two dates gives None."""
    readings = zip(DATE_ORDERS, date_readings(text), strict=True)
    values = {value for each, value in readings if order in (None, each) and not math.isnan(value)}
    return values.pop() if len(values) == 1 else None


def format_date(days: float) -> str:
    """ISO 8601, with the time of day only if there is one."""
    offset = timedelta(milliseconds=round(days * 86_400_000))
    # Databases write the calendar's very ends for "never", and a zone or rounding oversteps them.
    moment = _EPOCH + max(datetime.min - _EPOCH, min(offset, datetime.max - _EPOCH))
    text = moment.isoformat(" ", "milliseconds")
    return text.removesuffix(".000").removesuffix(":00").removesuffix(" 00:00")
