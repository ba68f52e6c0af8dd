"""Lines as records of cells. A quoted cell may span lines, so each record knows where it is."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from namulab.base.notices import InputError
from namulab.data.read.options import SPACES


class Record(NamedTuple):
    """The cells of lines[start:stop]."""

    start: int
    stop: int
    cells: list[str]


def records(lines: list[str], separator: str, start: int, stop: int) -> Iterator[Record]:
    """The records in lines[start:stop], with the empty ones left out."""
    source = map(lines.__getitem__, range(start, stop))
    if separator == SPACES:
        source = map(str.expandtabs, source)
    reader = csv.reader(source, delimiter=separator, skipinitialspace=True)
    at = start
    try:
        for cells in reader:
            end = start + reader.line_num
            if (cells and cells[0].strip()) or "".join(cells).strip():
                ends_in_space = separator == SPACES and not cells[-1]
                yield Record(at, end, cells[:-1] if ends_in_space else cells)
            at = end
    except csv.Error:
        raise InputError("cell_too_long", line=at + 1, limit=csv.field_size_limit()) from None


def with_double_quotes(lines: list[str], separator: str) -> list[str]:
    """The lines, with each cell that stands in single quotes put in double ones."""
    mark = re.escape(separator)
    opens = re.compile(rf"(^|{mark}) ?'").search
    if not any(opens(line) for line in lines if "'" in line):
        return lines
    single = rf"'((?:[^'\\\n]|''|\\.)*+)' *?(?![^{mark}\n])"
    cell = re.compile(rf"""(?<![^{mark}\n]) ?(?:"(?:[^"]|"")*+"|{single})""")

    def requoted(found: re.Match[str]) -> str:
        if found[1] is None:
            return found[0]
        return '"' + found[1].replace("''", "'").replace("\\'", "'").replace('"', '""') + '"'

    return list(io.StringIO(cell.sub(requoted, "".join(lines))))


def csv_line(cells: Iterable[str]) -> str:
    line = io.StringIO()
    csv.writer(line, lineterminator="\n").writerow(cells)
    return line.getvalue()


def check_quotes(lines: list[str], separator: str, record: Record) -> None:
    """Refuse a record that spans lines only because a quote was left open."""
    own_lines = lines[record.start : record.stop]
    try:
        list(csv.reader(own_lines, delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        raise InputError("quote_left_open", line=record.start + 1) from None
