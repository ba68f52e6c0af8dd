"""How a file is read."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, get_args

from namulab.data.choices import Choices
from namulab.data.read.dates import DATE_ORDERS
from namulab.data.read.numbers import DECIMALS

Kind = Literal["number", "date", "category"]

ENCODINGS = ("utf_8", "utf_16", "cp949", "cp1252")
# In order of preference: where two fit a file equally, a comma is the likelier to be inside a cell.
SEPARATORS = ("\t", ";", "|", ",")
SPACES = " "  # Any run of them, and only where no other separator fits.


@dataclass(frozen=True)
class ReadOptions(Choices):
    """None means "work it out"; `Table.reading` holds what was then assumed.

    `first_line` and `last_line` bound the table, header included, counting from 1.
    `kinds` sets a column's type by name: as a number or a date, its other cells are gaps.
    `dash` is what a lone - means among numbers. `merge_codes` folds case in short codes too.
    Each of `corrections` is (column, a cell as written, what it should be).
    """

    encoding: str | None = None
    separator: str | None = None
    sheet: str | None = None
    first_line: int | None = None
    last_line: int | None = None
    header: bool | None = None
    decimal: str | None = None
    date_order: str | None = None
    kinds: Mapping[str, Kind] = field(default_factory=dict)
    corrections: Sequence[Sequence[str]] = ()
    skip_units: bool = True
    merge_labels: bool = True
    gaps_in_text: bool = True
    merge_codes: bool = False
    dash: Literal["gap", "zero"] | None = None

    def __post_init__(self) -> None:
        self._require_among("encoding", (None, *ENCODINGS))
        self._require_among("separator", (None, *SEPARATORS, SPACES))
        self._require_among("decimal", (None, *DECIMALS))
        self._require_among("date_order", (None, *DATE_ORDERS))
        self._require_among("dash", (None, "gap", "zero"))
        self._require_type("sheet", str)
        for name in ("first_line", "last_line"):
            line = getattr(self, name)
            self._require(name, line is None or (isinstance(line, int) and line >= 1))
        for name in ("header", "skip_units", "merge_labels", "merge_codes", "gaps_in_text"):
            self._require_type(name, bool)
        self._freeze_by_column("kinds", get_args(Kind))
        self._require("corrections", isinstance(self.corrections, list | tuple))
        self._require("corrections", all(map(_is_correction, self.corrections)))
        object.__setattr__(self, "corrections", tuple(map(tuple, self.corrections)))


def _is_correction(entry: object) -> bool:
    return isinstance(entry, list | tuple) and [type(part) for part in entry] == [str] * 3
