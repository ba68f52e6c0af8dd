"""Where among a file's first records the table starts, and whether it starts with names."""

import math
import re
from collections.abc import Sequence
from itertools import pairwise
from statistics import median_high
from typing import NamedTuple

from namulab.data.read.dates import date_readings
from namulab.data.read.labels import label_key, tidy
from namulab.data.read.numbers import is_gap, number_readings, parse_number
from namulab.data.read.records import Record

# With this many columns, a few rows already hold plenty of cells to go by.
_WIDE = 200


def is_value(cell: str) -> bool:
    """Whether the cell is a number or a date under any convention."""
    return any(not all(map(math.isnan, read(cell))) for read in (number_readings, date_readings))


def filled(record: Record) -> int:
    return sum(1 for cell in record.cells if cell.strip())


def value_columns(head: Sequence[Record]) -> list[int]:
    """The columns that hold numbers or dates, judged below any title and header."""
    count = 15 if len(head[-1].cells) <= _WIDE else 3
    rows = [record.cells for record in head[len(head) // 2 :][-count:]]
    found = []
    for column in range(max(map(len, rows))):
        cells = [row[column] for row in rows if column < len(row) and not is_gap(row[column])]
        if cells and 2 * sum(map(is_value, cells)) >= len(cells):
            found.append(column)
    return found


class Start(NamedTuple):
    """Among the first records: the table's first, whether it is a header, and the first of data."""

    first: int
    has_header: bool
    first_data: int


def find_start(head: Sequence[Record]) -> Start:
    typed = value_columns(head)
    typical = median_high(map(filled, head[len(head) // 2 :]))
    width = median_high(len(record.cells) for record in head[len(head) // 2 :])

    def is_data(index: int) -> bool:
        cells = head[index].cells
        present = [cells[at] for at in typed if at < len(cells) and not is_gap(cells[at])]
        if not typed or not all(map(is_value, present)):
            return False
        if _spans(cells) and any(words_among(row, typed) > 1 for row in head[index + 1 :][:2]):
            return False  # Years above the names of what was measured in them.
        if not present:
            return filled(head[index]) == width == len(cells)
        # A title such as "Year,2024" is sparse, and what follows it is not data.
        return filled(head[index]) >= typical or index + 1 == len(head) or is_data(index + 1)

    first_data = next(filter(is_data, range(len(head))), None)
    if first_data is None:
        start = _first_full_record(head, typical, width)
        return Start(start, not _recurs_below(head[start:]), start + 1)
    names = [index for index in range(first_data) if _could_be_names(head[index], typical, width)]
    if names and not _names_are_numbers(head[first_data:], typed, years_only=True):
        # A row with a stray separator is fuller than the header, and has its numbers out of place.
        overfull = [at for at in names if filled(head[at]) > width]
        strays = {at for at in overfull if any(map(is_value, head[at].cells))}
        names = [at for at in names if at not in strays] or names
        return Start(max(names, key=lambda index: _header_rank(head, index)), True, first_data)
    has_header = _names_are_numbers(head[first_data:], typed, years_only=False)
    return Start(first_data, has_header, first_data + has_header)


def words_among(record: Record, typed: Sequence[int]) -> int:
    """In how many of the `typed` columns the record has a word; 0 if any has a value."""
    cells = [cell for at, cell in enumerate(record.cells) if at in typed and not is_gap(cell)]
    return 0 if any(re.match(r"\W*\d", cell) or is_value(cell) for cell in cells) else len(cells)


def _spans(cells: Sequence[str]) -> bool:
    """Whether a cell stands over two columns: it is written again, or the next is left empty."""
    return any(
        left.strip() and right.strip() in ("", left.strip()) for left, right in pairwise(cells)
    )


def _could_be_names(record: Record, typical: int, width: int) -> bool:
    count = filled(record)
    return 2 * count >= typical and (count > 1 or len(record.cells) >= width)


def _header_rank(head: Sequence[Record], index: int) -> tuple[bool, int, int, int]:
    """The fullest record wins. Of equals, a title stands apart and a row of units comes second."""
    record = head[index]
    is_comment = record.cells[0].startswith("#") and record.cells[0].strip() != "#"
    unnamed_first = not record.cells[0].strip()
    breaks_above = sum(below.start > above.stop for above, below in pairwise(head[: index + 1]))
    return not is_comment, filled(record) + unnamed_first, breaks_above, -index


def _first_full_record(head: Sequence[Record], typical: int, width: int) -> int:
    """In a table of text alone, titles are told from the header by their shape."""
    for index, (record, following) in enumerate(pairwise(head)):
        count = filled(record) + (not record.cells[0].strip())
        stands_apart = following.start > record.stop and count < typical
        is_comment = record.cells[0].startswith("# ") and index + 2 < len(head)
        is_full = 2 * count > typical and len(record.cells) >= min(width, len(following.cells))
        if is_full and not stands_apart and not is_comment:
            return index
    return 0


def recurring(rows: Sequence[Record], columns: Sequence[int]) -> int:
    """In how many of `columns` the first record's cell comes again."""
    top = rows[0].cells
    below = [record.cells for record in rows[1:] if record.cells != top]
    return sum(
        any(at < len(row) and label_key(row[at]) == label_key(top[at]) for row in below)
        for at in columns
        if top[at].strip()
    )


def _recurs_below(rows: Sequence[Record]) -> bool:
    width = len(rows[0].cells)
    return 2 * recurring(rows, range(width)) > width


def _names_are_numbers(rows: Sequence[Record], typed: Sequence[int], years_only: bool) -> bool:
    """Whether a first record that looks like data is a header: 0,1,2,target or town,2019,2020."""
    top = rows[0].cells
    numbers = [parse_number(top[at]) for at in typed if at < len(top) and not is_gap(top[at])]
    first = numbers[0] if numbers else None
    if first is None or len(numbers) < 2 or numbers != [first + i for i in range(len(numbers))]:
        return False
    text = [at for at in range(len(top)) if at not in typed]
    if 1900 <= first <= 2100:
        return not recurring(rows, text)
    # Small counts are common in data too, unless the rest of the table is quite unlike them.
    below = (cell for row in rows[1:] for cell in row.cells)
    is_unlike = len(numbers) > 5 or any((parse_number(cell) or 0) % 1 for cell in below)
    return not years_only and first in (0, 1) and is_unlike and not recurring(rows, text)


def column_names(cells: Sequence[str]) -> list[str]:
    """Distinct names: a blank one is V and its place, and a repeated one is numbered."""
    written = [" ".join(tidy(cell).split()) for cell in cells]
    reserved = set(written)
    names: dict[str, None] = {}
    for place, own in enumerate(written, 1):
        name = base = own or f"V{place}"
        copy = 1
        while name in names or (name != own and name in reserved):
            copy += 1
            name = f"{base} ({copy})"
        names[name] = None
    return list(names)
