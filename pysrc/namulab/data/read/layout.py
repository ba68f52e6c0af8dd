"""Where the table is in a file's lines: its separator, header, first row and last row."""

import re
from collections import Counter
from itertools import islice
from typing import NamedTuple

from namulab.base.notices import InputError, Notice
from namulab.data.limits import check_shape
from namulab.data.read.footer import end_of_rows
from namulab.data.read.header import column_names, filled, find_start, is_value
from namulab.data.read.header_lines import joined_names, skip_subheadings, stacked_header
from namulab.data.read.options import SEPARATORS, SPACES, ReadOptions
from namulab.data.read.records import Record, check_quotes, records, with_double_quotes

_HEAD = 60
_SEPARATOR_LINE = re.compile(r'"?sep=([\t;|,])"?[\t;|, ]*\n?', re.IGNORECASE)


class TableLayout(NamedTuple):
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


def find_layout(lines: list[str], options: ReadOptions) -> TableLayout:
    """Cells in single quotes are put in double ones on the way, in `lines` itself."""
    declared = _SEPARATOR_LINE.fullmatch(lines[0]) if lines else None
    top = options.first_line - 1 if options.first_line else int(bool(declared))
    bottom = min(options.last_line or len(lines), len(lines))
    separator = options.separator or (declared[1] if declared else _separator(lines, top, bottom))
    lines[:] = with_double_quotes(lines, separator)
    head = list(islice(records(lines, separator, top, bottom), _HEAD))
    if not head:
        raise InputError("no_rows_between" if top > 1 or bottom < len(lines) else "file_empty")
    check_shape(0, max(map(filled, head)))

    index, has_header, first_data = find_start(head)
    if options.first_line:
        index, has_header = 0, has_header or index > 0
    has_header = has_header if options.header is None else options.header
    may_skip = has_header and options.skip_units
    stack = stacked_header(head, index, first_data if may_skip else 0)
    index, first, rows = stack[0], head[stack[0]], head[stack[-1] + has_header :]
    for record in head[: stack.stop]:
        if record.stop - record.start > 1:
            check_quotes(lines, separator, record)
    if not rows:
        raise InputError("header_only")

    skipped = skip_subheadings(rows) if may_skip else []
    written = joined_names(head[index : stack.stop])
    header = None
    if has_header:
        header = [""] * _has_row_names(lines, separator, written, rows) + written
    width = len(header) if header else Counter(len(row.cells) for row in rows).most_common(1)[0][0]
    names = column_names(header or [""] * width)
    stop = bottom if options.last_line else end_of_rows(lines, separator, rows, bottom)

    notices = _name_notices(header, names) if header else []
    if index:
        notices.insert(0, Notice("titles_skipped", {"count": index, "line": first.start + 1}))
    if separator == SPACES and not options.separator:
        notices.insert(0, Notice("spaces_separate"))
    if len(stack) > 1:
        values = {"line": first.start + 1, "count": len(stack), "name": names[-1]}
        notices.append(Notice("header_joined", values))
    notices += skipped
    if header and options.header is None and any(map(is_value, header)):
        notices.append(Notice("numbers_as_names", {"line": first.start + 1}))
    if not has_header and options.header is None:
        notices.append(Notice("no_header"))
    if stop < bottom:
        text = next(cell for cell in next(records(lines, separator, stop, bottom)).cells if cell)
        notices.append(Notice("footer_skipped", {"line": stop + 1, "text": text[:40]}))
    cells = [row.cells for row in rows if row.start < stop]
    return TableLayout(
        separator, names, header, first.start + 1, rows[0].start, stop, cells, notices
    )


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
    best = max(scores, key=scores.__getitem__) if any(scores.values()) else None
    if best and not (best == "\t" and _tabs_only_align(head_by(best))):
        return best
    # Text has spaces of its own, so they separate only if every row has the same number of words.
    # R writes no name above its row names.
    first, *rest = list(map(filled, head_by(SPACES))) or [0]
    is_even = first > 1 and (set(rest) <= {first} or (len(rest) > 1 and set(rest) == {first + 1}))
    return SPACES if is_even else best or ","


def _tabs_only_align(head: list[Record]) -> bool:
    """Whether tabs stand among runs of spaces, or come one here and two there."""
    cells = (cell for record in head for cell in record.cells)
    widths = {len(record.cells) for record in head[1:]}
    return len(widths) > 1 or any(re.search(r"\d  +[-.\d]", cell) for cell in cells)


def leaves_na_unquoted(lines: list[str], layout: TableLayout) -> bool:
    """R quotes every name and text, so there a bare NA is a gap even among categories."""
    names, first_row = lines[layout.first_line - 1], lines[layout.start]
    is_quoted = layout.header and names.count('"') >= 2 * len(layout.header) - 2 > 0
    return bool(is_quoted) and '"' in first_row and not any('"NA"' in line for line in lines)


def _has_row_names(lines: list[str], separator: str, header: list[str], rows: list[Record]) -> bool:
    """R's write.table leaves the header one name short. Between commas, so do decimal commas."""
    return (
        all(len(row.cells) == len(header) + 1 for row in rows)
        and all(row.cells[-1] for row in rows)
        and (separator != "," or all(lines[row.start][0] == '"' for row in rows))
        and len({row.cells[0] for row in rows}) == len(rows)
    )


def _name_notices(header: list[str], names: list[str]) -> list[Notice]:
    repeats = [
        name
        for cell, name in zip(header, names, strict=True)
        if cell.strip() and name != column_names([cell])[0]
    ]
    return [Notice("names_repeated", {"names": repeats})] if repeats else []
