"""The source of the small functions with which an exported `predict` reads its row."""

from collections.abc import Mapping, Sequence

from namulab.data.read.labels import INVISIBLE
from namulab.data.read.numbers import GAP_SIGNS, GAP_WORDS
from namulab.data.schema import Feature

_TEXT = '''
def text(value):
    """The value as text; empty for None and NaN."""
    if not isinstance(value, str) and str(value) in ("None", "nan", "<NA>", "NaT"):
        return ""
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return str(value).strip()
'''

_READERS = {
    "number": '''
def number(row, column, mark="."):
    """A number, or its plain spelling with the table's decimal `mark`; NaN for a gap."""
    value, spelled = row[column], text(row[column])
    if spelled.lower() in GAPS:
        return nan
    if isinstance(value, str):
        # float() alone would read 1.200 as 1.2 even where the table meant 1200.
        is_plain = fullmatch(rf"[-+]?(\\d+[{mark}]?\\d*|[{mark}]\\d+)([eE][-+]?\\d+)?", spelled)
        value = spelled.replace(mark, ".") if is_plain else nan
    if not isfinite(float(value)):
        raise ValueError(f"{column} is {spelled!r}: give a number, or text such as 1200{mark}5")
    return float(value)
''',
    "days": '''
def days(row, column):
    """A date, or its ISO spelling, as days since 1970-01-01; NaN for a gap."""
    spelled = text(row[column])
    if spelled.lower() in GAPS:
        return nan
    try:
        if not fullmatch(r"\\d{4}-\\d\\d-\\d\\d([T ]\\d\\d:\\d\\d[-+:.\\dZ]*)?", spelled):
            raise ValueError
        moment = datetime.fromisoformat(spelled)
    except ValueError:
        wanted = "give a date, or text such as 2024-03-15"
        raise ValueError(f"{column} is {spelled!r}: {wanted}") from None
    since = moment - datetime(1970, 1, 1, tzinfo=moment.tzinfo and timezone.utc)
    return since.days + (since.seconds + since.microseconds / 1e6) / 86400
''',
    "level": '''
def level(value, known):
    """A category as the tree spells it, found by text, case or number; None for a gap."""
    spelled = normalize("NFC", "".join(c for c in text(value) if c not in INVISIBLE)).strip()
    if spelled in known:
        return spelled
    for key in (folded, as_number):
        for name in known:
            if key(name) == key(spelled):
                return name
    return None if spelled.lower() in GAPS else spelled


def folded(name):
    return normalize("NFKC", name).casefold()


def as_number(name):
    try:
        return float(name)
    except ValueError:
        return nan
''',
    "one_hot": """
def one_hot(category, wanted):
    return nan if category is None else float(category == wanted)
""",
    "code": """
def code(category, known):
    return known.index(category) if category in known else nan
""",
}
_IMPORTS = {
    "from datetime import datetime, timezone": {"days"},
    "from math import isfinite, isnan, nan": set(_READERS),
    "from re import fullmatch": {"number", "days"},
    "from unicodedata import normalize": {"level"},
}


def reading(feature: Feature) -> str:
    """The expression that reads a feature from `row`."""
    if not feature.levels:
        mark = f", {feature.notation.decimal!r}" * (feature.notation.decimal != ".")
        return f"{_reader(feature)}(row, {feature.column!r}{mark})"
    known = f"LEVELS[{feature.column!r}]"
    category = f"level(row[{feature.column!r}], {known})"
    if feature.encoding == "one_hot":
        return f"one_hot({category}, {str(feature.levels[0])!r})"
    return f"code({category}, {known})" if feature.encoding == "codes" else category


def preamble(used: Sequence[Feature], known: Mapping[str, list[str]]) -> tuple[str, str]:
    """The imports and constants that reading the `used` features needs, and the functions."""
    needed = {_reader(feature) for feature in used}
    levels = {feature.column: known[feature.column] for feature in used if feature.levels}
    needed |= {"level"} if levels else set()
    head = [line for line, users in _IMPORTS.items() if users & needed]
    head += ["", f"GAPS = {(*sorted(GAP_WORDS), *GAP_SIGNS)!a}"]
    if levels:
        head.append(f"INVISIBLE = {INVISIBLE!a}")
        head += ["LEVELS = {", *(f"    {name!r}: {each!r}," for name, each in levels.items()), "}"]
    functions = [_TEXT, *(source for name, source in _READERS.items() if name in needed)]
    return "\n".join(head), "\n".join(functions)


def _reader(feature: Feature) -> str:
    by_kind = {"number": "number", "date": "days", "category": "level"}
    return {"one_hot": "one_hot", "codes": "code"}.get(feature.encoding, by_kind[feature.kind])
