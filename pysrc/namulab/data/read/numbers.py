"""Numbers and gaps as people spell them."""

import math
import re

from namulab.data.read.labels import INVISIBLE

DECIMALS = (".", ",")
EXACT_INTEGERS = 2**53  # From here on, two integers can be one float.
# Longer text is no number or date, and matching it against their patterns would be slow.
LONGEST_VALUE = 100
GAP_WORDS = frozenset({"", "na", "n/a", "nan", "null", "?", "-", ".", "#n/a", "#null!", "<na>"})
# These name no category, so they are gaps in text too. NA may be North America.
SURE_GAPS = frozenset({"?", "#N/A", "#NULL!", "<NA>"})

# Typographic minus signs, spaces and apostrophes, and the full-width forms of a Korean keyboard.
_PLAIN_SIGNS = str.maketrans(
    "−–—‐‑－＋．，％＄￦￥’\u00a0\u202f\u2009\u3000",
    "------+.,%$₩¥'    ",
    INVISIBLE,
)
# CP949 has the won sign where ASCII has the backslash.
_CURRENCY = r"[₩\\€£¥₹원]|(?:US|R)?\$|KRW|USD|EUR|GBP|JPY|CHF"
_DRESSED = re.compile(
    rf"(?P<sign>[-+]?) ?(?P<before>{_CURRENCY})? *(?P<late_sign>[-+]?)"
    r"(?P<digits>[\d.,' ]*\d[.,]?)(?:[eE](?P<exponent>[-+]?\d{1,4}))?"
    rf" *(?P<after>%|{_CURRENCY})?"
)
_DASH = re.compile(rf"(?:{_CURRENCY})? *- *(?:{_CURRENCY})?")


def _digits_pattern(decimal: str, group: str) -> re.Pattern[str]:
    thousands = rf"[1-9]\d{{0,2}}(?:[{group}' ]\d{{3}})+"
    lakhs = rf"[1-9]\d?(?:[{group}]\d\d)+[{group}]\d{{3}}" if group == "," else thousands
    return re.compile(rf"(\d*|{thousands}|{lakhs})(?:[{decimal}](\d*))?")


_DIGITS = (_digits_pattern(".", ","), _digits_pattern(",", "."))
_NO_GROUPS = str.maketrans("", "", ".,' ")
_NOT_A_NUMBER = (math.nan, math.nan)


def plain_signs(text: str) -> str:
    return (text if text.isascii() else text.translate(_PLAIN_SIGNS)).strip()


def is_gap(text: str) -> bool:
    """Whether this cell marks a gap in a column of numbers."""
    return plain_signs(text).lower() in GAP_WORDS or is_dash(text)


def is_dash(text: str) -> bool:
    """Whether the cell is a dash, which is a gap in some tables and 0 in others."""
    return bool(_DASH.fullmatch(plain_signs(text)))


def number_readings(text: str) -> tuple[float, ...]:
    """The cell's value under each of DECIMALS; NaN where it is not a number that way."""
    text = plain_signs(text)
    if len(text) > LONGEST_VALUE:
        return _NOT_A_NUMBER
    if text.startswith("(") and text.endswith(")"):  # An accountant's negative.
        text = "-" + text[1:-1]
    elif text.endswith("-") and text[-4:-3] in (".", ","):  # A ledger's; 50- is an age band.
        text = "-" + text[:-1]
    match = _DRESSED.fullmatch(text)
    if not match or (match["sign"] and match["late_sign"]):
        return _NOT_A_NUMBER
    sign = match["sign"] or match["late_sign"]
    # Moving the exponent is exact, where dividing 1.1% by 100 is not.
    exponent = int(match["exponent"] or 0) - 2 * (match["after"] == "%")
    readings = []
    for pattern in _DIGITS:
        parts = pattern.fullmatch(match["digits"])
        value = math.nan
        if parts:
            value = float(f"{sign}{parts[1].translate(_NO_GROUPS)}.{parts[2] or ''}e{exponent}")
        readings.append(value if math.isfinite(value) else math.nan)
    return tuple(readings)


def parse_number(text: str, decimal: str | None = None) -> float | None:
    """The number in one cell. With no `decimal`, a point is the decimal mark if it can be."""
    for mark, value in zip(DECIMALS, number_readings(text), strict=True):
        if decimal in (None, mark) and not math.isnan(value):
            return value
    return None
