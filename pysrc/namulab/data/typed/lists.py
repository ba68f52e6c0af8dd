"""Lists as people type or paste them: `0 1 0`, `yes, no`, `AABBA`, `[1, 2]`, a column of cells."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple
from unicodedata import normalize

import numpy as np

from namulab.base.arrays import Floats
from namulab.base.notices import InputError
from namulab.data.read.labels import tidy
from namulab.data.read.numbers import is_gap, parse_number

Separator = Literal[
    "lines", "tabs", "semicolons", "commas", "bars", "slashes", "spaces", "characters"
]

_MARKS: dict[Separator, str] = {"tabs": "\t", "semicolons": ";；", "commas": ",，、", "bars": "|｜"}
_BRACKETED = re.compile(r"(?:[\w.]+\s*=\s*)?(?:[\w.]+\(|c)?[\[({]([^\[\]]*)[\])}]\)?")
_LONE_NUMBER = re.compile(r"(?<![\w)])\(([-−+]?[\d./]+)\)(?![\w(])")
_QUOTED = re.compile(r"[\"'“‘](.*)[\"'”’]")
_THOUSANDS = re.compile(r"\D?\d{1,3}(,\d{3})*(\.\d+)?")
_FRACTION = re.compile(r"([^/⁄]+)[/⁄]([^/⁄]+)")
_LARGEST_AMOUNT = 1e15


class TypedList(NamedTuple):
    """`heading` is a column's name that was pasted along with its numbers."""

    cells: list[str]
    separator: Separator
    heading: str | None = None


def read_list(text: str, are_labels: bool = False) -> TypedList:
    """Among labels a comma always separates, and `0110` is four of them."""
    # Brackets round one number only group it. An accountant's minus belongs to files.
    text = _LONE_NUMBER.sub(r"\1", tidy(text))
    if bracketed := _BRACKETED.fullmatch(text):
        text = bracketed[1].strip()
    lines = [line.strip() for line in text.splitlines()]
    if len(lines) > 1 and all(map(_is_one_number, lines[1:])) and not (are_labels and "," in text):
        if _is_one_number(lines[0]):
            return TypedList(lines, "lines")
        if len(lines) > 2 and not any(map(_is_one_number, re.split(r"[\s,;]+", lines[0]))):
            return TypedList(lines[1:], "lines", lines[0])
    cells, separator = _cells(text, lines, are_labels)
    while cells and not cells[-1]:
        cells.pop()
    unquoted = [quoted[1] if (quoted := _QUOTED.fullmatch(cell)) else cell for cell in cells]
    return TypedList(unquoted, separator)


def parse_amount(text: str) -> float | None:
    """A number, or a fraction such as 1/3 or ½."""
    if fraction := _FRACTION.fullmatch(normalize("NFKC", text) if len(text) == 1 else text):
        top, bottom = map(parse_number, fraction.groups())
        return top / bottom if top is not None and bottom else None
    return parse_number(text)


def read_amounts(cells: Sequence[str], field: str) -> Floats:
    """Weights or counts. `field` names the box that an error belongs beside."""
    amounts = [parse_amount(cell) for cell in cells]
    for place, (cell, amount) in enumerate(zip(cells, amounts, strict=True), 1):
        if amount is None or not 0 <= amount <= _LARGEST_AMOUNT:
            raise InputError("typed_not_an_amount", field=field, place=place, cell=cell)
    if not any(amounts):
        raise InputError("typed_all_zero", field=field)
    return np.array(amounts, np.float64)


def _is_one_number(cell: str) -> bool:
    """In a list, "100 200" is two numbers, though a table's cell could spell one that way."""
    return is_gap(cell) or (not re.search(r",$|\d \d", cell) and parse_number(cell) is not None)


def _cells(text: str, lines: list[str], are_labels: bool) -> tuple[list[str], Separator]:
    words = text.split()
    if not are_labels and len(words) > 1:
        # In "1,5 2,5" and "1,200, 900" the commas inside a number belong to it.
        numbers = [word.removesuffix(",") for word in words]
        are_grouped = numbers == words or all(map(_THOUSANDS.fullmatch, numbers))
        if are_grouped and "," in "".join(numbers) and all(map(_is_one_number, numbers)):
            return numbers, "spaces"
    for separator, marks in _MARKS.items():
        if any(mark in text for mark in marks):
            cells = [cell.strip() for cell in re.split(rf"[{marks}] *(?:\r?\n)?|\r?\n", text)]
            return cells if separator == "tabs" else _loosened(cells), separator
    if len(lines) > 1:
        return _loosened(lines), "lines"
    if are_labels and "/" in text and (len(words) == 1 or "/" in words):
        return [cell.strip() for cell in text.split("/")], "slashes"
    if len(words) == 1 and not re.fullmatch(r"-\d+", text) and (are_labels or text.isalpha()):
        return list(text), "characters"
    return words, "spaces"


def _loosened(cells: list[str]) -> list[str]:
    """Spaces separate too where they stand between numbers or single letters, as in "0 1, 1 0".

    So they do if a cell repeats a word: "yes no yes" is no one label.
    """
    words = [word for cell in cells for word in cell.split() or [""]]
    are_short = all(len(word) == 1 or _is_one_number(word) for word in words)
    repeats = any(len(parts := cell.split()) > max(2, len(set(parts))) for cell in cells)
    return words if are_short or (repeats and 2 * len(set(words)) <= len(words)) else cells
