"""Giving each column its type, and saying what that took."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import compress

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
from namulab.data.read.labels import Spelled, are_short_codes, corrected, merge_labels, spell
from namulab.data.read.numbers import EXACT_INTEGERS, SURE_GAPS, is_dash
from namulab.data.read.options import ReadOptions
from namulab.data.read.remarks import column_notices
from namulab.data.read.table import Column, Remark
from namulab.data.schema import Notation

_HANGUL = re.compile("[가-힣]")
_SLOW_SPELLINGS = 10_000


class Typer:
    """Types one file's columns together: they share a decimal mark, a date order and gap words.

    By kind, `shown` is the convention that the file's cells prove, and `used` the first one taken.
    """

    def __init__(
        self,
        options: ReadOptions,
        shown: Mapping[str, str | None] | None = None,
        gap_words: Iterable[str] = (),
    ) -> None:
        self.options = options
        self.shown = {"number": None, "date": None, **(shown or {})}
        self.used: dict[Measure, str] = {}
        self._chosen = {"number": options.decimal, "date": options.date_order}
        self._gap_words = {*SURE_GAPS, *gap_words}
        self._remarks: dict[str, list[Remark]] = defaultdict(list)

    def columns(self, written: dict[str, Plain | Spelled]) -> list[Column]:
        spelled = {
            name: corrected(cells, self._fixes(name))
            for name, cells in written.items()
            if isinstance(cells, Spelled)
        }
        readings = {name: self._readings(name, spelled[name]) for name in _reporting(spelled, 0)}
        for kind in CONVENTIONS:
            self.shown[kind] = self.shown[kind] or shown_by(kind, list(readings.values()))
        typed = {}
        for name, cells in written.items():
            if isinstance(cells, Plain):
                self._gap_words |= cells.gap_words
                notation = Notation(cells.decimal, strays_are_gaps=name in self.options.kinds)
                typed[name] = Column(name, "number", cells.values, notation=notation)
            elif found := readings[name]:
                typed[name] = self._measured(name, spelled[name], found)
        # Text comes last, when the words that mark gaps among numbers are known.
        for name in _reporting(spelled, 1):
            typed[name] = typed.get(name) or self._text(name, spelled[name])
        return [typed[name] for name in written]

    def measure(self, name: str, cells: Spelled, kind: Measure, known: Notation) -> Column:
        """A column whose kind is given. What is `known` of another table settles any doubt."""
        expected = known.decimal if kind == "number" else known.date_order
        return self._measured(name, cells, read_as(kind, cells), expected)

    def _remark(self, code: str, name: str, spelled: Spelled, about: Mask) -> None:
        if about.any():
            self._remarks[name].append(Remark(code, spelled, about))

    def _fixes(self, name: str) -> dict[str, str]:
        return {old: new for column, old, new in self.options.corrections if column == name}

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

    def _measured(
        self, name: str, spelled: Spelled, readings: Readings, expected: str | None = None
    ) -> Column:
        kind, is_forced = readings.kind, name in self.options.kinds
        convention = self._chosen[kind] or self._convention(name, spelled, readings, expected)
        mattered = bool(readings.shown or readings.ambiguous().any())
        if mattered:
            self.used.setdefault(kind, convention)
        zeros = self._zeros(name, spelled, readings)
        values = np.where(zeros, 0.0, readings.under(convention))
        code = "strays_as_gaps" if is_forced else f"stray_in_{kind}s"
        self._remark(code, name, spelled, readings.strays(convention))
        self._gap_words |= _words(spelled, readings.gaps & ~zeros)
        is_percent = np.array(["%" in cell or "％" in cell for cell in spelled.spellings], bool)
        self._remark("percent_read", name, spelled, is_percent & ~np.isnan(values))
        notation = Notation(
            decimal=convention if kind == "number" else ".",
            date_order=convention if kind == "date" and mattered else None,
            corrections=self._corrections(name, _words(spelled, zeros), "0"),
            strays_are_gaps=is_forced,
        )
        remarks = tuple(self._remarks[name])
        return Column(name, kind, values[spelled.codes], (), remarks, None, spelled, notation)

    def _zeros(self, name: str, spelled: Spelled, readings: Readings) -> Mask:
        """The dashes that mean 0: an accounting format pads them, or gives them a currency."""
        dashes = np.zeros_like(readings.gaps)
        if readings.kind == "number":
            dashes[readings.gaps] = [*map(is_dash, compress(spelled.spellings, readings.gaps))]
        if self.options.dash:
            return dashes & (self.options.dash == "zero")
        # Between bars every cell is padded.
        trim = str.strip if self.options.separator == "|" else str.lstrip
        are_zeros = any(len(trim(dash)) > 1 for dash in compress(spelled.spellings, dashes))
        self._remark("dash_as_zero" if are_zeros else "dash_as_gap", name, spelled, dashes)
        return dashes & are_zeros

    def _convention(
        self, name: str, spelled: Spelled, readings: Readings, expected: str | None
    ) -> str:
        kind, ambiguous, fitting = readings.kind, readings.ambiguous(), readings.fitting
        shown = self.shown[kind]
        if not ambiguous.any():
            return shown if shown and shown in fitting else fitting[0]
        cell = spelled.spellings[ambiguous.argmax()].strip()
        # A workbook's own numbers come with a point, whatever its cells of text show.
        is_stored = kind == "number" and self.options.sheet and "," not in cell
        guesses = self._guesses(kind, name, cell)
        liked = ("." if is_stored else shown, expected, *guesses, *fitting)
        convention = next(each for each in liked if each and each in fitting)
        # Between commas, 1.234 is as plain as a number can be.
        separator = self.options.separator or ","
        is_plain = separator == "," and convention == "." and "," not in cell and shown != ","
        is_shown = convention == shown and not (separator == convention == ",")
        is_expected = convention == expected and (not guesses or convention in guesses)
        if not (is_expected or (kind == "number" and (is_plain or is_shown))):
            self._remark(f"{kind}_guessed", name, spelled, ambiguous)
        return convention

    def _guesses(self, kind: Measure, name: str, cell: str) -> tuple[str, ...]:
        """Semicolons separate cells where the comma is the decimal mark and the day comes first."""
        is_continental = self.options.separator == ";"
        if kind == "number":
            return (",",) * is_continental
        return ("ymd",) * bool(_HANGUL.search(name)) + ("dmy",) * (is_continental or "." in cell)

    def _text(self, name: str, spelled: Spelled) -> Column:
        options = self.options
        gap_words = self._gap_words - {""} if options.gaps_in_text else set()
        labels = merge_labels(spelled, gap_words, options.merge_labels)
        match_case = not options.merge_labels
        if labels.merged.any() and not options.merge_codes and are_short_codes(labels.levels):
            apart = merge_labels(spelled, gap_words, fold_case=False)
            if len(apart.levels) > len(labels.levels):
                self._remark("case_kept", name, spelled, labels.merged & ~apart.merged)
                labels, match_case = apart, True
        self._remark("gap_words_in_text", name, spelled, labels.gaps)
        self._remark("labels_merged", name, spelled, labels.merged)
        corrections = self._corrections(name, _words(spelled, labels.gaps), "")
        notation = Notation(corrections=corrections, match_case=match_case)
        codes, remarks = labels.codes, tuple(self._remarks[name])
        return Column(name, "category", codes, labels.levels, remarks, None, spelled, notation)

    def _corrections(self, name: str, words: set[str], meant: str) -> tuple[tuple[str, str], ...]:
        """The user's own, and one for each of `words`."""
        return tuple(sorted((dict.fromkeys(words, meant) | self._fixes(name)).items()))


def _words(spelled: Spelled, among: Mask) -> set[str]:
    return set(map(str.strip, compress(spelled.spellings, among)))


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
