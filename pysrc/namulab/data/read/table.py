"""A table that has been read: typed columns, and what was assumed on the way."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

import numpy as np

from namulab.base.arrays import Floats, Ints, Mask
from namulab.base.notices import InputError, Notice
from namulab.data.read.dates import format_date
from namulab.data.read.labels import Spelled, label_key, levels_in
from namulab.data.read.options import Kind, ReadOptions
from namulab.data.schema import Notation
from namulab.data.spelling import spell_number

LeftOut = Literal["empty", "row_numbers", "identifier", "names", "many_levels"]


class Stray(NamedTuple):
    """A word among numbers or dates: the first line that has it, and how many do."""

    cell: str
    line: int
    rows: int


class Remark(NamedTuple):
    """A notice's code, and which of the spellings in `cells` it is about."""

    code: str
    cells: Spelled
    about: Mask

    @property
    def is_stray(self) -> bool:
        return self.code.startswith("stray_in_")

    def rows_among(self, rows: Ints | None) -> Ints:
        """The rows that it is about: of `rows`, or of all."""
        is_about = self.about[self.cells.codes]
        return np.flatnonzero(is_about) if rows is None else rows[is_about[rows]]


@dataclass(frozen=True, eq=False)
class Column:
    """`values` (n,) holds numbers, days since 1970-01-01 or places in `levels`; NaN is a gap.

    Stray words wait for the user's decision, and are NaN meanwhile. `left_out` is why the column
    should not start as a feature. `spelled` is None where every cell was a plain number or a gap.
    `is_declared` says that the file lists the levels, so each counts even if no row has it.
    """

    name: str
    kind: Kind
    values: Floats = field(repr=False)
    levels: tuple[str, ...] = field(default=(), repr=False)
    remarks: tuple[Remark, ...] = field(default=(), repr=False)
    left_out: LeftOut | None = None
    spelled: Spelled | None = field(default=None, repr=False)
    notation: Notation = field(default_factory=Notation, repr=False)
    is_declared: bool = field(default=False, repr=False)

    @property
    def stray_remark(self) -> Remark | None:
        return next((remark for remark in self.remarks if remark.is_stray), None)

    @cached_property
    def n_gaps(self) -> int:
        return int(np.isnan(self.values).sum())

    def count_levels(self, rows: Ints | slice) -> int:
        return len(levels_in(self.values[rows])) if self.levels else 0

    def texts(self, rows: Ints | slice | None = None) -> list[str]:
        """The cells in their clean spelling, "" for a gap. A code such as 007 keeps its zeros."""
        rows = slice(None) if rows is None else rows
        texts = [self.text_of(value) for value in self.values[rows].tolist()]
        if self.spelled and self.kind != "category":
            strays = self.stray_remark
            for row, code in enumerate(self.spelled.codes[rows].tolist()):
                written = self.spelled.spellings[code].strip()
                if (strays and strays.about[code]) or (texts[row] and written.isdigit()):
                    texts[row] = written
        return texts

    def cells(self) -> Spelled:
        """As written if that was kept, or else in their clean spelling."""
        if self.spelled:
            return self.spelled
        distinct, codes = np.unique(self.values, return_inverse=True)
        return Spelled(list(map(self.text_of, distinct)), codes)

    def strays_in(self, rows: Ints | None, lines: Ints) -> tuple[Stray, ...]:
        """Each spelling of the strays in `rows`, or in all. `lines` is by row of the table."""
        if not (remark := self.stray_remark):
            return ()
        rows, (spellings, codes) = remark.rows_among(rows), remark.cells
        distinct, first, counts = np.unique(codes[rows], return_index=True, return_counts=True)
        found = zip(distinct.tolist(), lines[rows[first]].tolist(), counts.tolist(), strict=True)
        return tuple(Stray(spellings[at].strip(), line, count) for at, line, count in found)

    def text_of(self, value: float) -> str:
        if math.isnan(value):
            return ""
        if self.kind == "category":
            return self.levels[int(value)]
        return format_date(value) if self.kind == "date" else spell_number(value)

    def to_list(self) -> list[float | str | None]:
        """Numbers as numbers, dates and labels as text, and None for a gap."""
        if self.kind == "number":
            return [None if math.isnan(value) else value for value in self.values.tolist()]
        return [self.text_of(value) or None for value in self.values.tolist()]


class Origin(NamedTuple):
    """A file and the options as they were given, from which a column can be read again."""

    content: bytes
    options: ReadOptions


@dataclass(frozen=True, eq=False)
class Table:
    """`lines` (n,) is each row's line in the file; `reading` is the options as settled.

    `shown` holds the decimal mark ("number") and date order ("date") that the cells prove.
    """

    columns: tuple[Column, ...]
    lines: Ints = field(repr=False)
    reading: ReadOptions = field(default_factory=ReadOptions)
    sheets: tuple[str, ...] = ()
    notices: tuple[Notice, ...] = ()
    shown: Mapping[str, str | None] = field(default_factory=dict)
    origin: Origin | None = None

    @property
    def n_rows(self) -> int:
        return len(self.lines)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(column.name for column in self.columns)

    @cached_property
    def _by_name(self) -> dict[str, Column]:
        loose = {label_key(column.name): column for column in reversed(self.columns)}
        return loose | {column.name: column for column in self.columns}

    def find(self, name: str) -> Column | None:
        """The column of this name, or else of a name that differs only in case or Unicode form."""
        return self._by_name.get(name) or self._by_name.get(label_key(name))

    def column(self, name: str) -> Column:
        column = self.find(name)
        if column is None:
            letters = set(label_key(name))
            likeliest = min(self.names, key=lambda own: len(letters ^ set(label_key(own))))
            likeliest_first = [*dict.fromkeys([likeliest, *self.names])]
            raise InputError("no_such_column", column=name, columns=first_few(likeliest_first, 12))
        return column

    def __repr__(self) -> str:
        return f"Table({self.n_rows} rows: {', '.join(first_few(self.names, 12))})"


def first_few(items: Sequence[str], count: int = 5) -> list[str]:
    """Enough of a list to show in a message."""
    return [*items[:count], *["…"] * (len(items) > count)]
