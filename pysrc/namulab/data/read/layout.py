"""Where the table is in a file's lines: its separator, header, first row and last row."""

import re
from collections import Counter
from itertools import islice
from typing import NamedTuple

from namulab.base.notices import InputError, Notice
from namulab.data.limits import check_shape
from namulab.data.read.footer import end_of_rows
from namulab.data.read.header import column_names, filled, find_start, is_units_row, is_value
from namulab.data.read.options import SEPARATORS, SPACES, ReadOptions
from namulab.data.read.records import Record, check_quotes, records

_HEAD = 60
_SEPARATOR_LINE = re.compile(r'"?sep=([\t;|,])"?[\t;|, ]*\n?', re.IGNORECASE)


class Layout(NamedTuple):
    """The rows are lines[start:stop]. `header` is as written, and None if there is none."""

    separator: str
    names: list[str]
    header: list[str] | None
    first_line: int
    start: int
    stop: int
    first_rows: list[list[str]]
    notices: list[Notice]

    @property
    def used_width(self) -> int:
        """The number of columns, less the empty ones that spreadsheets leave behind."""
        rows = (self.header or [], *self.first_rows[:3])
        return max(sum(map(bool, cells)) for cells in rows)


def find_layout(lines: list[str], options: ReadOptions) -> Layout:
    declared = _SEPARATOR_LINE.fullmatch(lines[0]) if lines else None
    top = options.first_line - 1 if options.first_line else int(bool(declared))
    bottom = min(options.last_line or len(lines), len(lines))
    separator = options.separator or (declared[1] if declared else _separator(lines, top, bottom))
    head = list(islice(records(lines, separator, top, bottom), _HEAD))
    if not head:
        raise InputError("no_rows_between" if top > 1 or bottom < len(lines) else "file_empty")
    check_shape(0, max(map(filled, head)))

    index, has_header = find_start(head)
    if options.first_line:
        index, has_header = 0, has_header or index > 0
    has_header = has_header if options.header is None else options.header
    first, rows = head[index], head[index + has_header :]
    for record in head[: index + 1]:
        if record.stop - record.start > 1:
            check_quotes(lines, separator, record)
    if not rows:
        raise InputError("header_only")

    units = rows.pop(0) if has_header and options.skip_units and is_units_row(rows) else None
    header = _header_cells(lines, first, rows) if has_header else None
    width = len(header) if header else Counter(len(row.cells) for row in rows).most_common(1)[0][0]
    names = column_names(header or [""] * width)
    stop = bottom if options.last_line else end_of_rows(lines, separator, rows, bottom)

    notices = _name_notices(header, names) if header else []
    if index:
        notices.insert(0, Notice("titles_skipped", {"count": index, "line": first.start + 1}))
    if separator == SPACES and not options.separator:
        notices.insert(0, Notice("spaces_separate"))
    if units:
        notices.append(Notice("units_skipped", {"line": units.start + 1}))
    if header and options.header is None and any(map(is_value, header)):
        notices.append(Notice("numbers_as_names", {"line": first.start + 1}))
    if not has_header and options.header is None:
        notices.append(Notice("no_header"))
    if stop < bottom:
        text = next(cell for cell in next(records(lines, separator, stop, bottom)).cells if cell)
        notices.append(Notice("footer_skipped", {"line": stop + 1, "text": text[:40]}))
    cells = [row.cells for row in rows if row.start < stop]
    return Layout(separator, names, header, first.start + 1, rows[0].start, stop, cells, notices)


def _separator(lines: list[str], top: int, bottom: int) -> str:
    """The separator that cuts the most of the first records into one same number of cells."""

    def head_by(separator: str) -> list[Record]:
        try:
            return list(islice(records(lines, separator, top, bottom), _HEAD))
        except InputError:
            return []

    def agreement(separator: str) -> int:
        head = head_by(separator)
        widths = Counter(len(record.cells) for record in head if len(record.cells) > 1)
        agreeing = max(widths.values(), default=0)
        # One cell with a semicolon in it does not make a single column two.
        return agreeing if 4 * agreeing >= len(head) or separator == "," else 0

    scores = {separator: agreement(separator) for separator in SEPARATORS}
    if any(scores.values()):
        return max(scores, key=scores.__getitem__)
    # Text has spaces of its own, so they separate only if every line has the same number of words.
    words = set(map(filled, head_by(SPACES)))
    return SPACES if len(words) == 1 and words.pop() > 1 else ","


def leaves_na_unquoted(lines: list[str], layout: Layout) -> bool:
    """R quotes every name and text, so there a bare NA is a gap even among categories."""
    names, first_row = lines[layout.first_line - 1], lines[layout.start]
    is_quoted = layout.header and names.count('"') >= 2 * len(layout.header) - 2 > 0
    return bool(is_quoted) and '"' in first_row and not any('"NA"' in line for line in lines)


def _header_cells(lines: list[str], header: Record, rows: list[Record]) -> list[str]:
    """R's write.table leaves out the name of its quoted row names; it is put back, blank."""
    is_from_r = all(
        len(row.cells) == len(header.cells) + 1 and row.cells[-1] and lines[row.start][0] == '"'
        for row in rows
    ) and len({row.cells[0] for row in rows}) == len(rows)
    return [""] * is_from_r + header.cells


def _name_notices(header: list[str], names: list[str]) -> list[Notice]:
    repeats = [
        name
        for cell, name in zip(header, names, strict=True)
        if cell.strip() and name != column_names([cell])[0]
    ]
    return [Notice("names_repeated", {"names": repeats})] if repeats else []
