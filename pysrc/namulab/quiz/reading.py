"""What a typed answer says. 3/8, 0.375, .375, 0,375, 37.5% and 8분의 3 all say the same."""

import math
import re
import unicodedata

from namulab.data import parse_number

_UNIT = re.compile(r"\s*(bits?|rows?|비트|개|행)$", re.IGNORECASE)
_FRACTION = re.compile(r"([\d.,-]+)/([\d.,]+)")
_MIXED = re.compile(r"(?<![\d./])(\d{1,9}) (\d{1,9})/(\d{1,9})(?![\d./])")
_KOREAN_FRACTION = re.compile(r"(\d+) ?분의 ?(\d+)")
# The "x ≤" before a threshold also marks where an item starts.
_LIST_BREAK = re.compile(r"[;、]|, |\b(?:and|or)\b|그리고|[와과]|(?:\b[a-z] ?)?(?:[<>]=?|[≤≥≦≧])")
_BRACKETS = "()[]{} "
_LONGEST_REPLY = 1000


def read_number(text: str) -> float | None:
    """The one number in `text`, or None. Of working such as "3/8 = 0.375" the last part counts."""
    return _number(_plain(text))


def read_lists(text: str) -> list[list[float]]:
    """Each way to read `text` as a list: "1,5" may be one number or two."""
    text = _plain(text).lower().rstrip(",")
    readings = []
    for spelling in (text.replace(",", ";"), text):
        items = (item for part in _LIST_BREAK.split(spelling) for item in _result(part).split())
        values = [_number(item) for item in items]
        if values and None not in values:
            readings.append([value for value in values if value is not None])
    return readings


def _plain(text: str) -> str:
    """In ordinary signs, with each fraction as one word: "7½" and "7 1 / 2" become "15/2"."""
    if len(text) > _LONGEST_REPLY:
        return ""
    # Normalising "1½" as it stands would give "11⁄2".
    text = unicodedata.normalize("NFKC", re.sub("([¼-¾⅐-⅞])", r" \1", text))
    text = re.sub(" ?[/⁄÷] ?", "/", " ".join(text.replace("−", "-").split()))
    return _MIXED.sub(_improper, _KOREAN_FRACTION.sub(r"\2/\1", text))


def _improper(mixed: re.Match[str]) -> str:
    """As "5 15/2" is no mixed number, it stays two numbers."""
    whole, above, below = map(int, mixed.groups())
    return f"{whole * below + above}/{below}" if above < below else mixed[0]


def _result(working: str) -> str:
    """Brackets only enclose: (0.375) is no accountant's negative."""
    return re.split("[=≈≒]", working)[-1].removesuffix(".").strip(_BRACKETS)


def _number(text: str) -> float | None:
    text = _UNIT.sub("", _result(text)).strip(_BRACKETS)
    if not (fraction := _FRACTION.fullmatch(text)):
        return _decimal(text)
    above, below = map(_decimal, fraction.groups())
    return above / below if above is not None and below and math.isfinite(above / below) else None


def _decimal(text: str) -> float | None:
    # No answer reaches a thousand, so a comma is a decimal mark and a space is two numbers.
    if re.search(r"\d \d|-$", text) or ("," in text and "." in text):
        return None
    return parse_number(text.replace(",", "."), ".")
