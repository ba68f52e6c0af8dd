"""Totals and notes under a table, which are not rows of it."""

import re

from namulab.data.read.header import filled, is_value, value_columns
from namulab.data.read.numbers import is_gap
from namulab.data.read.records import Record, records

_TAIL = 20
_TOTAL = re.compile(r"(grand )?totals?|sum|summe|[합총소] ?계|총합계?|계|전 ?체|전 ?국")
_AVERAGE = re.compile(r"average|mean|평균")


def end_of_rows(lines: list[str], separator: str, first_rows: list[Record], bottom: int) -> int:
    """The index of the line at which the footer begins, or `bottom` if there is none."""
    since = max(first_rows[0].start, bottom - _TAIL)
    if len(first_rows[0].cells) < 2 or any(line.count('"') % 2 for line in lines[since:bottom]):
        return bottom  # One column has no shape to go by, and odd quotes may be inside a cell.
    tail = list(records(lines, separator, since, bottom))
    starts_with_values = 0 in value_columns(first_rows[: max(1, len(first_rows) // 2)])
    stop = bottom
    for index in range(len(tail) - 1, 0, -1):
        record = tail[index]
        is_note = _is_lone_text(record) and (starts_with_values or _stands_apart(tail, index))
        if not (is_note or is_total(record, first_rows + tail)):
            break
        stop = record.start
    return stop


def _is_lone_text(record: Record) -> bool:
    first = record.cells[0]
    return filled(record) == 1 and not is_gap(first) and not is_value(first)


def _stands_apart(tail: list[Record], index: int) -> bool:
    """Whether an empty line comes between this record and the last full row."""
    while index > 0 and _is_lone_text(tail[index]):
        if tail[index].start > tail[index - 1].stop:
            return True
        index -= 1
    return False


def is_total(record: Record, others: list[Record]) -> bool:
    """A word such as "Total", which no other row has, and then only numbers."""
    word, *rest = (cell for cell in record.cells if cell.strip())
    plain_word = word.strip(" :").lower()
    # "average" may be a grade, so it ends the table only in a row that is not full.
    is_average = _AVERAGE.fullmatch(plain_word) and filled(record) < len(record.cells)
    return (
        bool(_TOTAL.fullmatch(plain_word) or is_average)
        and all(is_value(cell) or is_gap(cell) or _TOTAL.fullmatch(cell.lower()) for cell in rest)
        and not any(word in other.cells for other in others if other.start != record.start)
    )
