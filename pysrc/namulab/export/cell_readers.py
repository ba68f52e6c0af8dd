"""The source with which an exported `predict` reads its row.

Numbers and dates are read by the table reader's own code, which is copied in whole.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from types import ModuleType

from namulab.data.read import dates, numbers
from namulab.data.read.labels import INVISIBLE
from namulab.data.schema import Feature, Notation

_CELL = '''
def cell(row, column):
    """The value as text, with the training table's corrections; empty for None and NaN."""
    value = row[column]
    if not isinstance(value, str) and str(value) in ("None", "nan", "<NA>", "NaT"):
        return ""
    text = str(int(value) if isinstance(value, float) and value.is_integer() else value).strip()
    return dict(noted(column, "corrections", ())).get(text, text)


def noted(column, habit, usual=None):
    return NOTATION.get(column, {}).get(habit, usual)


def truth_as_number(text):
    return {"false": "0", "true": "1"}.get(text.lower(), text)


def measured(column, text, value, wanted):
    if value is None and not (is_gap(text) or noted(column, "strays_are_gaps")):
        raise ValueError(f"{column} is {text!r}: give {wanted}, or None for a gap")
    return math.nan if value is None else value
'''

_READERS = {
    "number": """
def number(row, column):
    text = truth_as_number(cell(row, column))
    mark = noted(column, "decimal", ".") if isinstance(row[column], str) else "."
    value = parse_number(text, mark)
    return measured(column, text, parse_number(text) if value is None else value, "a number")
""",
    "days": '''
def days(row, column):
    """A date as days since 1970-01-01."""
    text = cell(row, column)
    value = parse_date(text, noted(column, "date_order"))
    value = parse_date(text) if value is None else value
    return measured(column, text, value, "a date such as 2024-03-15")
''',
    "level": '''
def level(row, column):
    """A category as the tree spells it, found by text, case or number; None for a gap."""
    text = normalize("NFC", "".join(c for c in cell(row, column) if c not in INVISIBLE)).strip()
    if text in LEVELS[column]:
        return text
    for key in [as_number] if noted(column, "match_case") else [folded, as_number]:
        for known in LEVELS[column]:
            if key(known) == key(text):
                return known
    return None if is_gap(text) else text


def folded(text):
    return normalize("NFKC", text).casefold()


def as_number(text):
    value = parse_number(truth_as_number(text))
    return math.nan if value is None else value
''',
    "one_hot": """
def one_hot(category, wanted):
    return math.nan if category is None else float(category == wanted)
""",
    "code": """
def code(category, known):
    return known.index(category) if category in known else math.nan
""",
}


def reading(feature: Feature) -> str:
    """The expression that reads a feature from `row`."""
    if not feature.levels:
        return f"{_reader(feature)}(row, {feature.column!r})"
    category = f"level(row, {feature.column!r})"
    if feature.encoding == "one_hot":
        return f"one_hot({category}, {str(feature.levels[0])!r})"
    if feature.encoding == "codes":
        return f"code({category}, LEVELS[{feature.column!r}])"
    return category


def readers(used: Sequence[Feature], known: Mapping[str, list[str]]) -> tuple[str, str]:
    """The imports that reading the `used` features needs, and all the rest."""
    if not used:
        return "", ""
    levels = {feature.column: known[feature.column] for feature in used if feature.levels}
    needed = {_reader(feature) for feature in used} | ({"level"} if levels else set())
    usual = asdict(Notation())
    habits = {
        feature.column: {
            k: value for k, value in asdict(feature.notation).items() if value != usual[k]
        }
        for feature in used
    }
    copied = "\n".join(map(_source_of, [numbers, dates] if "days" in needed else [numbers]))
    imports = re.compile(r"^(?:import|from) .*\n", re.MULTILINE)
    standard = {line for line in imports.findall(copied) if "namulab" not in line}
    standard |= {
        "from math import isnan\n",
        *["from unicodedata import normalize\n"] * bool(levels),
    }
    rest = [
        "# The rest reads a cell as Namu Lab read the training table.\n",
        *_dict_lines("NOTATION", {name: each for name, each in habits.items() if each}),
        *_dict_lines("LEVELS", levels),
        f"INVISIBLE = {INVISIBLE!a}\n",
        _CELL,
        *(source for name, source in _READERS.items() if name in needed),
        "\n" + re.sub(r"\n{4,}", "\n\n\n", imports.sub("", copied)).strip() + "\n",
    ]
    return "".join(sorted(standard, key=lambda line: (line[0] == "f", line))), "\n".join(rest)


def _dict_lines(name: str, entries: Mapping[str, object]) -> list[str]:
    lines = [f"    {key!r}: {value!r}," for key, value in entries.items()]
    return [f"{name} = {{", *lines, "}"] if lines else [f"{name} = {{}}"]


def _source_of(module: ModuleType) -> str:
    """Without its docstring. The site ships bytecode, with these two sources beside it as text."""
    file = Path(module.__file__ or "")
    source = (file if file.suffix == ".py" else file.with_suffix(".txt")).read_text("utf-8")
    return source.split('"""', 2)[2]


def _reader(feature: Feature) -> str:
    by_kind = {"number": "number", "date": "days", "category": "level"}
    return {"one_hot": "one_hot", "codes": "code"}.get(feature.encoding, by_kind[feature.kind])
