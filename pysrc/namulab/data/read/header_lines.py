"""A header of several lines: names to be joined, and rows under them that are not data."""

import re
from collections.abc import Sequence
from itertools import zip_longest

from namulab.base.notices import Notice
from namulab.data.read.footer import is_total
from namulab.data.read.header import filled, recurring, value_columns, words_among
from namulab.data.read.numbers import is_gap
from namulab.data.read.records import Record

_MOST_SUBHEADINGS = 3
_RULE = re.compile(r"[(\[]?[-–—=_]*[)\]]?")
# What Orange, and exports from databases and R, write under the names.
_TYPE_WORD = re.compile(
    r"<?([cdstmiw]|discrete|continuous|string|time|class|meta|ignore|weight|numeric|nominal"
    r"|int(eger)?|float|double|text|dbl|chr|fct|lgl|date)?>?",
    re.IGNORECASE,
)


def stacked_header(head: Sequence[Record], index: int, first_data: int) -> range:
    """The records that make the names: the one at `index`, and more if its names repeat."""
    for top, bottom in ((0, 1), (-1, 0), (-1, 1), (0, 2), (-2, 0)):
        if index + top >= 0 and index + bottom < first_data:
            rows = head[index + top : index + bottom + 1]
            names = joined_names(rows)
            own = [
                each for each, name in zip(_carried(head[index].cells), names, strict=False) if name
            ]
            if not _are_distinct(own) and _are_distinct(names):
                return range(index + top, index + bottom + 1)
    return range(index, index + 1)


def joined_names(rows: Sequence[Record]) -> list[str]:
    """2022 over 세대 gives "2022 세대". In an upper row, an empty cell continues the last."""
    if len(rows) == 1:
        return rows[0].cells
    columns = list(zip_longest(*(row.cells for row in rows), fillvalue=""))
    *upper, last = zip(*columns, strict=True)
    stacks = zip(*map(_carried, upper), map(str.strip, last), strict=True)
    return [
        " ".join(dict.fromkeys(filter(None, stack))) if "".join(own).strip() else ""
        for stack, own in zip(stacks, columns, strict=True)
    ]


def _carried(cells: Sequence[str]) -> list[str]:
    carried = [""]
    for cell in cells:
        carried.append(cell.strip() or carried[-1])
    return carried[1:]


def _are_distinct(names: Sequence[str]) -> bool:
    named = list(filter(None, names))
    return len(set(named)) == len(named)


def skip_subheadings(rows: list[Record]) -> list[Notice]:
    """Take from `rows` what stands between the names and the data, and say so."""
    notices: list[Notice] = []
    while len(notices) < _MOST_SUBHEADINGS and len(rows) > 2:
        line = rows[0].start + 1
        if _describes_columns(rows):
            notices.append(Notice("units_skipped", {"line": line}))
        elif filled(rows[0]) > 1 and is_total(rows[0], rows):
            text = next(filter(str.strip, rows[0].cells))
            notices.append(Notice("total_skipped", {"line": line, "text": text}))
        else:
            break
        del rows[0]
    return notices


def _describes_columns(rows: Sequence[Record]) -> bool:
    """Whether the first of these records holds units, questions, types or dashes, and not data."""
    cells = [cell.strip() for cell in rows[0].cells]
    if len(rows) < 3 or len(cells) < 2:
        return False
    if all(map(_RULE.fullmatch, cells)) or all(map(_TYPE_WORD.fullmatch, cells)):
        below = (pair for row in rows[1:] for pair in zip(cells, row.cells, strict=False))
        return not any(own and own == other.strip() for own, other in below)
    typed = value_columns(rows[1:])
    words = words_among(rows[0], typed)
    # Beside them, a cell of a text column must be unlike data too.
    others = [at for at, cell in enumerate(cells) if at not in typed and not is_gap(cell)]
    others = [at for at in others if cells[at][0] not in "([{"]
    is_telling = words > 1 or any(len(cells[at].split()) > 2 for at in typed if at < len(cells))
    return words > 0 and (not others or (is_telling and not recurring(rows, others)))
