"""Gathering the rows into columns, before they have types.

Most cells of a large table are plain numbers, and their columns go straight to floats. Every
other column keeps its distinct spellings, as does one that turns out not to be plain after all.
"""

import re
from collections.abc import Collection, Sequence
from itertools import repeat
from typing import NamedTuple

import numpy as np

from namulab.base.arrays import Floats, Ints
from namulab.base.notices import InputError, Notice
from namulab.base.progress import report
from namulab.data.limits import check_shape, fits
from namulab.data.read.blocks import Cutter
from namulab.data.read.labels import Spelled, Speller
from namulab.data.read.layout import TableLayout
from namulab.data.read.numbers import EXACT_INTEGERS, GAP_WORDS
from namulab.data.read.regular import PlainColumns, plain_column

# A dash is not among them, since it may mean 0.
_USUAL_GAPS = frozenset({*GAP_WORDS, *map(str.upper, GAP_WORDS), "NaN"} - {"-"})
# Leading zeros and very long integers are not plain: they are codes, whose spelling matters.
_PLAIN = r" *+[-+]?(?!0\d|\d{16,} *$)(?:\d+(?:MARK\d*)?|MARK\d+)(?:[eE][-+]?\d+)? *"


class Plain(NamedTuple):
    """A column of plain numbers, their decimal mark, and the words that marked its gaps."""

    values: Floats
    decimal: str
    gap_words: frozenset[str]


class CellGrid(NamedTuple):
    columns: list[Plain | Spelled]
    lines: Ints
    notices: list[Notice]


def looks_plain(cells: Sequence[str], decimal: str) -> bool:
    plain = re.compile(_PLAIN.replace("MARK", re.escape(decimal)), re.ASCII).fullmatch
    present = [cell for cell in cells if cell not in _USUAL_GAPS]
    return bool(present) and all(map(plain, present))


class _PlainReader:
    """Collects a column of plain numbers, until a cell shows that it is not one."""

    def __init__(self, decimal: str) -> None:
        self.decimal = decimal
        self.blocks: list[Floats] = []
        self.gap_words: set[str] = set()
        self.failed = False

    def add(self, cells: Sequence[str] | Floats) -> None:
        if self.failed:
            return
        try:
            if not isinstance(cells, np.ndarray):
                gap_words = _USUAL_GAPS.intersection(cells)
                self.gap_words |= gap_words
                cells = plain_column(cells, self.decimal, gap_words)
            self.blocks.append(cells)
            self.failed = bool((cells >= EXACT_INTEGERS).any())
        except ValueError:
            self.failed = True

    def finish(self) -> Plain:
        values, self.blocks = np.concatenate(self.blocks), []
        return Plain(values, self.decimal, frozenset(self.gap_words))


def read_grid(
    lines: list[str], layout: TableLayout, plain: Collection[int], decimal: str
) -> CellGrid:
    """`plain` names the columns whose first cells are plain numbers."""
    _refuse_early(lines, layout)
    width = len(layout.names)
    numbers = {at: _PlainReader(decimal) for at in plain}
    texts = {at: Speller() for at in range(width) if at not in numbers}
    cutter = Cutter(lines, layout)
    while not cutter.is_done:
        # The quick path knows one gap word, and most files have no more.
        gap_word = min((word for each in numbers.values() for word in each.gap_words), default=None)
        quick = {
            at
            for at, reader in numbers.items()
            if not reader.failed and reader.gap_words <= {gap_word}
        }
        for at, cells in enumerate(cutter.next_block(PlainColumns(quick, decimal, gap_word))):
            (numbers.get(at) or texts[at]).add(cells)  # type: ignore[arg-type]
        check_shape(cutter.n_rows, layout.used_width)
        report("read", cutter.at / layout.stop)
    if not cutter.n_rows:
        raise InputError("header_only")
    still_plain = {at for at, reader in numbers.items() if not reader.failed}
    if len(still_plain) < len(numbers):
        del numbers, texts
        return read_grid(lines, layout, still_plain, decimal)
    columns = [(numbers.get(at) or texts[at]).finish() for at in range(width)]
    return CellGrid(columns, np.concatenate(cutter.row_lines), cutter.notices())


def _refuse_early(lines: list[str], layout: TableLayout) -> None:
    """Count the rows of a long file without parsing it, unless cells may span lines."""
    width = layout.used_width
    if not fits(layout.stop - layout.start, width):
        body = lines[layout.start : layout.stop]
        if not any(count % 2 for count in set(map(str.count, body, repeat('"')))):
            contents = map(str.strip, body, repeat(f"{layout.separator} \n"))
            check_shape(sum(map(bool, contents)), width)
