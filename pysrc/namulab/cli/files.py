"""The table that a command reads, with the flags that change how, and the files that it writes."""

import argparse
import os
import shlex
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import get_args

from namulab.base.notices import InputError, Notice
from namulab.base.saving import save_text
from namulab.cli.terminal import counted, say
from namulab.data import ReadOptions, Table, read_table
from namulab.data.read.dates import DATE_ORDERS
from namulab.data.read.numbers import DECIMALS
from namulab.data.read.options import ENCODINGS, Kind

_SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t", "bar": "|", "spaces": " "}
_SEPARATOR_NAMES: dict[str | None, str] = {sign: name for name, sign in _SEPARATORS.items()}
_PASSED_ON = (
    "encoding",
    "sheet",
    "first_line",
    "last_line",
    "header",
    "decimal",
    "date_order",
    "dash",
    "merge_codes",
)
_STANDARD_INPUT = Path("-")


def add_table(parser: argparse.ArgumentParser, is_optional: bool = False) -> None:
    about = "a CSV, text or .xlsx file, or - for standard input"
    count = "?" if is_optional else None
    parser.add_argument("table", metavar="TABLE", type=Path, nargs=count, help=about)
    add = parser.add_argument_group("reading the table (worked out unless given)").add_argument
    add("--encoding", choices=ENCODINGS)
    add("--separator", choices=_SEPARATORS, type=_separator_name)
    add("--decimal", choices=DECIMALS, metavar="MARK", help="the decimal mark: . or ,")
    add("--date-order", choices=DATE_ORDERS, help="how to read a date such as 01/02/03")
    add("--sheet", metavar="NAME", help="a workbook's sheet")
    add("--header", action=argparse.BooleanOptionalAction, help="whether the first row is names")
    add("--first-line", type=int, metavar="N", help="where the table starts, header included")
    add("--last-line", type=int, metavar="N", help="where it ends")
    for kind in get_args(Kind):
        others = "" if kind == "category" else "; its other cells become gaps"
        about = f"read a column as this type{others}"
        add(f"--{kind}", action="append", default=[], metavar="COLUMN", help=about)
    add("--exact-labels", action="store_true", help="keep labels apart that differ only in case")
    add("--merge-codes", action="store_true", help="merge short codes such as y and Y too")
    add("--dash", choices=("gap", "zero"), help="what a lone - means among numbers")
    add("--keep-units", action="store_true", help="the row under the header is data, not units")
    add("--keep-gap-words", action="store_true", help="in text columns, NA is never a gap")


def named_twice(args: argparse.Namespace, flags: Iterable[str]) -> str | None:
    """Why the command is wrong, if it gives one column to two of `flags`, which are rivals."""
    flag_of: dict[str, str] = {}
    for flag in flags:
        given = getattr(args, flag) or []
        for name in [given] if isinstance(given, str) else given:
            if flag_of.setdefault(name, flag) != flag:
                return f"--{flag_of[name]} and --{flag} both name the column {name}"
    return None


def open_table(args: argparse.Namespace) -> Table:
    typed: dict[str, Kind] = {name: kind for kind in get_args(Kind) for name in getattr(args, kind)}
    options = ReadOptions(
        separator=_SEPARATORS.get(args.separator),
        kinds=typed,
        skip_units=not args.keep_units,
        merge_labels=not args.exact_labels,
        gaps_in_text=not args.keep_gap_words,
        **{name: getattr(args, name) for name in _PASSED_ON},
    )
    is_piped = args.table == _STANDARD_INPUT
    table = read_table(sys.stdin.buffer if is_piped else args.table, options)
    for name in typed:
        table.column(name)
    return table


def say_reading(table: Table, reading: ReadOptions) -> None:
    """Print what was assumed, as the flags that would change it."""
    size = f"{counted(table.n_rows, 'row')}, {counted(len(table.columns), 'column')}"
    say("read", f"{size} ({' '.join(_as_flags(reading))})")


def say_notes(notices: Iterable[Notice]) -> None:
    for notice in notices:
        # A stray word is an error if its column is used, and no matter if not.
        if not notice.code.startswith("stray_in_"):
            say("note", notice)


def check_outputs(inputs: Sequence[Path], outputs: Iterable[Path | None]) -> None:
    """Before any long work: each output can be a file, and is no input and no other output."""
    taken = [path.resolve() for path in inputs if path != _STANDARD_INPUT]
    for path in filter(None, outputs):
        if path.is_dir():
            raise InputError("output_is_a_folder", path=str(path))
        if not path.parent.is_dir():
            raise InputError("output_has_no_folder", path=str(path))
        same = (path.samefile(other) for other in taken if path.exists() and other.exists())
        if path.resolve() in taken or any(same) or (_STANDARD_INPUT in inputs and _is_piped(path)):
            raise InputError("output_is_taken", path=str(path))
        taken.append(path.resolve())


def _is_piped(path: Path) -> bool:
    """Whether standard input is this file, as after `< path`."""
    return path.is_file() and os.path.samestat(path.stat(), os.fstat(0))


def write(path: Path, text: str) -> None:
    save_text(path, text)
    say("wrote", path)


def _separator_name(given: str) -> str:
    return _SEPARATOR_NAMES.get(given.replace("\\t", "\t"), given)


def _as_flags(reading: ReadOptions) -> Iterable[str]:
    settled = {
        "encoding": reading.encoding,
        "sheet": reading.sheet and shlex.quote(reading.sheet),
        "separator": None if reading.sheet else _SEPARATOR_NAMES.get(reading.separator),
        "decimal": reading.decimal,
        "date-order": reading.date_order,
        "first-line": reading.first_line,
    }
    yield from (f"--{flag} {value}" for flag, value in settled.items() if value is not None)
    yield "--header" if reading.header else "--no-header"
