"""Giving each column its type, and saying what that took."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

import numpy as np

from namulab.base.arrays import Mask
from namulab.base.notices import Notice
from namulab.base.progress import report
from namulab.data.read.conventions import (
    CONVENTIONS,
    Measure,
    Readings,
    likeliest_readings,
    read_as,
    shown_by,
)
from namulab.data.read.grid import Plain
from namulab.data.read.labels import Spelled, merge_labels, spell
from namulab.data.read.numbers import EXACT_INTEGERS
from namulab.data.read.options import ReadOptions
from namulab.data.read.remarks import column_notices
from namulab.data.read.table import Column, Remark

_HANGUL = re.compile("[가-힣]")
_SLOW_SPELLINGS = 10_000


class Typer:
    """Types one file's columns together: they share a decimal mark, a date order and gap words."""

    def __init__(
        self, options: ReadOptions, decimal_shown: str | None = None, gap_words: Iterable[str] = ()
    ) -> None:
        self.options = options
        self.used: dict[Measure, str] = {}
        self._chosen = {"number": options.decimal, "date": options.date_order}
        self._shown = {"number": decimal_shown, "date": None}
        self._gap_words = set(gap_words)
        self._remarks: dict[str, list[Remark]] = defaultdict(list)

    def columns(self, written: dict[str, Plain | Spelled]) -> list[Column]:
        spelled = {
            name: self._corrected(name, cells)
            for name, cells in written.items()
            if isinstance(cells, Spelled)
        }
        readings = {name: self._readings(name, spelled[name]) for name in _reporting(spelled, 0)}
        for kind in CONVENTIONS:
            self._shown[kind] = self._shown[kind] or shown_by(kind, list(readings.values()))
        typed = {}
        for name, cells in written.items():
            if isinstance(cells, Plain):
                self._gap_words |= cells.gap_words
                typed[name] = Column(name, "number", cells.values, decimal=cells.decimal)
            elif found := readings[name]:
                typed[name] = self._measured(name, spelled[name], found)
        # Text comes last, when the words that mark gaps among numbers are known.
        for name in _reporting(spelled, 1):
            typed[name] = typed.get(name) or self._text(name, spelled[name])
        return [replace(typed[name], remarks=tuple(self._remarks[name])) for name in written]

    def _remark(self, code: str, name: str, spelled: Spelled, about: Mask) -> None:
        if about.any():
            self._remarks[name].append(Remark(code, spelled, about))

    def _corrected(self, name: str, spelled: Spelled) -> Spelled:
        fixes = {old: new for column, old, new in self.options.corrections if column == name}
        if not fixes:
            return spelled
        fixed = spell([fixes.get(cell.strip(), cell) for cell in spelled.spellings])
        return Spelled(fixed.spellings, fixed.codes[spelled.codes])

    def _readings(self, name: str, spelled: Spelled) -> Readings | None:
        """None for a column of text."""
        if kind := self.options.kinds.get(name):
            return None if kind == "category" else read_as(kind, spelled)
        readings = likeliest_readings(spelled)
        if readings is None:
            return None
        convention = self._chosen[readings.kind] or readings.fitting[0]
        if not readings.is_convincing(convention):
            self._remark(f"mostly_{readings.kind}s", name, spelled, readings.strays(convention))
            return None
        if _loses_digits(spelled, readings):
            self._remark("long_codes", name, spelled, ~readings.gaps)
            return None
        return readings

    def _measured(self, name: str, spelled: Spelled, readings: Readings) -> Column:
        kind = readings.kind
        convention = self._chosen[kind] or self._convention(name, spelled, readings)
        if readings.shown or readings.ambiguous().any():
            self.used.setdefault(kind, convention)
        values = readings.under(convention)
        code = "strays_as_gaps" if name in self.options.kinds else f"stray_in_{kind}s"
        self._remark(code, name, spelled, readings.strays(convention))
        self._gap_words |= {spelled.spellings[at].strip() for at in np.flatnonzero(readings.gaps)}
        is_percent = np.array(["%" in cell or "％" in cell for cell in spelled.spellings], bool)
        self._remark("percent_read", name, spelled, is_percent & ~np.isnan(values))
        decimal = convention if kind == "number" else "."
        return Column(name, kind, values[spelled.codes], spelled=spelled, decimal=decimal)

    def _convention(self, name: str, spelled: Spelled, readings: Readings) -> str:
        kind, ambiguous = readings.kind, readings.ambiguous()
        if not ambiguous.any():
            return readings.fitting[0]
        cell = spelled.spellings[ambiguous.argmax()].strip()
        shown = self._shown[kind]
        # A workbook's own numbers come with a point, whatever its cells of text show.
        is_stored = kind == "number" and self.options.sheet and "," not in cell
        liked = ("." if is_stored else shown, *self._guesses(kind, name, cell), *readings.fitting)
        convention = next(each for each in liked if each and each in readings.fitting)
        # Between commas, 1.234 is as plain as a number can be.
        separator = self.options.separator or ","
        is_plain = separator == "," and convention == "." and "," not in cell and shown != ","
        is_expected = convention == shown and not (separator == convention == ",")
        if kind == "date" or not (is_plain or is_expected):
            self._remark(f"{kind}_guessed", name, spelled, ambiguous)
        return convention

    def _guesses(self, kind: Measure, name: str, cell: str) -> tuple[str, ...]:
        """Semicolons separate cells where the comma is the decimal mark and the day comes first."""
        is_continental = self.options.separator == ";"
        if kind == "number":
            return (",",) * is_continental
        return ("ymd",) * bool(_HANGUL.search(name)) + ("dmy",) * (is_continental or "." in cell)

    def _text(self, name: str, spelled: Spelled) -> Column:
        gap_words = self._gap_words - {""} if self.options.gaps_in_text else set()
        labels = merge_labels(spelled, gap_words, self.options.merge_labels)
        self._remark("gap_words_in_text", name, spelled, labels.gaps)
        self._remark("labels_merged", name, spelled, labels.merged)
        return Column(name, "category", labels.codes, labels.levels, spelled=spelled)


def _reporting(spelled: dict[str, Spelled], half: int) -> Iterator[str]:
    """The columns' names, as one half of the work. A column costs as much as it has spellings."""
    total = sum(len(cells.spellings) for cells in spelled.values())
    done = 0
    for name, cells in spelled.items():
        if len(cells.spellings) > _SLOW_SPELLINGS:
            report("types", (half + done / total) / 2)
        yield name
        done += len(cells.spellings)


def _loses_digits(spelled: Spelled, readings: Readings) -> bool:
    """Whether two long integers, such as card numbers, would become one float."""
    if readings.kind != "number":
        return False
    large = np.flatnonzero(readings.values[:, 0] >= EXACT_INTEGERS).tolist()
    integers = {int(cell) for at in large if (cell := spelled.spellings[at].strip()).isdecimal()}
    return len(set(map(float, integers))) < len(integers)


def read_column(
    name: str, cells: Sequence[str], options: ReadOptions | None = None
) -> tuple[Column, list[Notice]]:
    """Type a list of cells as a file's column would be. Its "lines" count the cells from 1."""
    (column,) = Typer(options or ReadOptions()).columns({name: spell(cells)})
    return column, column_notices(column, np.arange(1, len(cells) + 1))
