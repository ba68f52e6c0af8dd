"""A Weka ARFF file, as comma-separated lines numbered like its own."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from namulab.base.notices import InputError
from namulab.base.progress import report
from namulab.data.limits import check_shape
from namulab.data.read.header import column_names
from namulab.data.read.labels import tidy
from namulab.data.read.records import csv_line
from namulab.data.spelling import spell_number

_VALUE = r"""(?:'(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+"|[^\s,'"{}]++)"""
_ATTRIBUTE = re.compile(
    rf"@attribute\s+({_VALUE})\s*+(\{{\s*{_VALUE}(?:\s*,\s*{_VALUE})*+\s*\}}|\w+)", re.IGNORECASE
)
# Whole numbers would lose any fraction, and dates are told by their cells.
_READ_AS = {"integer": "real", "date": "string"}


class Arff(NamedTuple):
    """The names stand on `first_line`. `levels` are those that each nominal column declares."""

    lines: list[str]
    first_line: int
    levels: dict[str, tuple[str, ...]]


def is_arff(lines: list[str]) -> bool:
    statements = (text for line in lines if (text := line.strip()) and text[0] != "%")
    return next(statements, "").lower().split()[:1] == ["@relation"]


def read_arff(lines: list[str]) -> Arff:
    # Imported here so that only those who open such a file wait for it.
    import arff

    number = 0

    def fed() -> Iterator[str]:
        nonlocal number
        for number, line in enumerate(lines, 1):  # noqa: B007
            yield _plain_statement(line.strip())

    try:
        loaded = arff.load(fed(), return_type=arff.DENSE_GEN)
        names = column_names([name for name, _ in loaded["attributes"]])
        first_line, written = number, ["\n"] * (number - 1) + [csv_line(names)]
        for count, row in enumerate(loaded["data"], 1):
            check_shape(count, len(names))
            written += ["\n"] * (number - 1 - len(written)) + [csv_line(map(_cell_text, row))]
            if count % 5000 == 0:
                report("read", number / len(lines))
    except InputError:
        raise
    except (arff.ArffException, ValueError):
        raise InputError("arff_unreadable", line=number) from None
    levels = {
        name: tuple(dict.fromkeys(text for level in kind if (text := tidy(_cell_text(level)))))
        for name, (_, kind) in zip(names, loaded["attributes"], strict=True)
        if isinstance(kind, list)
    }
    return Arff(written, first_line, levels)


def _plain_statement(line: str) -> str:
    """Weka allows tabs, ranges, date formats and comments here, and the library does not."""
    if line[:9].lower() == "@relation":
        return "@relation table"
    if line[:10].lower() != "@attribute":
        return line
    if not (declared := _ATTRIBUTE.match(line)):
        raise ValueError
    name, kind = declared.groups()
    return f"@attribute {name} {_READ_AS.get(kind.lower(), kind)}"


def _cell_text(cell: float | str | None) -> str:
    return spell_number(cell) if isinstance(cell, float) else (cell or "").replace("\n", " ")
