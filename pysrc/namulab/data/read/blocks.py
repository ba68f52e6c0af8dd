"""Cutting a table's lines into cells, a block of rows at a time so that memory stays small."""

from collections.abc import Sequence

import numpy as np

from namulab.base.arrays import Floats, Ints
from namulab.base.notices import InputError, Notice
from namulab.data.read.layout import TableLayout
from namulab.data.read.options import SPACES
from namulab.data.read.records import check_quotes, records
from namulab.data.read.regular import PlainColumns, regular_columns
from namulab.data.read.table import first_few

BLOCK_CELLS = 50_000

Block = Sequence[Sequence[str] | Floats]


class Cutter:
    """Gives each block as columns, and keeps the line of every row."""

    def __init__(self, lines: list[str], layout: TableLayout) -> None:
        self.lines = lines
        self.layout = layout
        self.width = len(layout.names)
        self.at = layout.start
        self.n_rows = 0
        self.row_lines: list[Ints] = []
        self._short: list[int] = []
        self._headers: list[int] = []
        self._empty: list[int] = []

    @property
    def is_done(self) -> bool:
        return self.at >= self.layout.stop

    def next_block(self, plain: PlainColumns) -> Block:
        """The `plain` columns may come as floats."""
        stop = min(self.at + max(BLOCK_CELLS // self.width, 200), self.layout.stop)
        block = (plain.places and self._regular_block(stop, plain)) or self._any_block(stop)
        self.n_rows += len(self.row_lines[-1])
        return block

    def _regular_block(self, stop: int, plain: PlainColumns) -> Block | None:
        lines = self.lines[self.at : stop]
        block = regular_columns(lines, self.layout.separator, self.width, plain)
        if block:
            self.row_lines.append(np.arange(self.at + 1, stop + 1, dtype=np.int32))
            self.at = stop
        return block

    def _any_block(self, stop: int) -> Block:
        layout, rows, row_lines = self.layout, [], []
        for record in records(self.lines, layout.separator, self.at, layout.stop):
            self._empty += range(self.at + 1, record.start + 1)
            start, self.at, cells = record
            if self.at - start > 1:
                check_quotes(self.lines, layout.separator, record)
            if cells == layout.header:
                self._headers.append(start + 1)
            else:
                rows.append(cells if len(cells) == self.width else self._fit(cells, start + 1))
                row_lines.append(start + 1)
            if self.at >= stop:
                break
        else:
            self.at = layout.stop
        self.row_lines.append(np.array(row_lines, np.int32))
        return list(zip(*rows, strict=True))

    def _fit(self, cells: list[str], line: int) -> list[str]:
        if "".join(cells[self.width :]).strip():
            raise InputError("too_many_cells", line=line, cells=len(cells), columns=self.width)
        if len(cells) < self.width and self.layout.separator == SPACES:
            # Between spaces an empty cell leaves no trace, so it could be any of them.
            raise InputError("too_few_cells", line=line, cells=len(cells), columns=self.width)
        header = self.layout.header
        if len(cells) < self.width and (header is None or any(header[len(cells) :])):
            self._short.append(line)
        return (cells + [""] * self.width)[: self.width]

    def notices(self) -> list[Notice]:
        is_double_spaced = self.width > 1 and len(self._empty) == self.n_rows - 1
        odd = {
            "short_rows": self._short,
            "header_repeated": self._headers,
            "empty_rows": [] if is_double_spaced else self._empty,
        }
        return [
            Notice(code, {"count": len(lines), "lines": first_few(list(map(str, lines[:6])))})
            for code, lines in odd.items()
            if lines
        ]
