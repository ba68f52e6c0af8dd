"""The quick path for plain numbers: NumPy's C parser, which gives up at anything unusual.

On lines that are each one full row it also cuts the cells, three to five times as fast as `csv`.
"""

from collections.abc import Collection, Sequence
from typing import NamedTuple

import numpy as np

from namulab.base.arrays import Floats
from namulab.data.read.options import SPACES

# NumPy reads this as NaN and nobody writes it, so in a text column it can be changed back.
# The space makes it longer than any word for a gap, so the text's growth counts the gaps.
_GAP = "+nAn "
_MARKS_SWAPPED = bytes.maketrans(b".,", b",.")


class PlainColumns(NamedTuple):
    """The `places` of the columns of plain numbers, and how those are written."""

    places: Collection[int]
    decimal: str
    gap_word: str | None


def regular_columns(
    lines: list[str], separator: str, width: int, plain: PlainColumns
) -> list[list[str] | Floats] | None:
    """The columns, of which the `plain` ones come as floats, with NaN for their gap word."""
    if separator in (plain.decimal, SPACES) or _is_unusual(lines, separator, width):
        return None
    ready, n_gaps = _for_numpy(lines, separator, plain)
    kinds = [(str(at), "f8" if at in plain.places else "O") for at in range(width)]
    try:
        rows = np.loadtxt(ready, kinds, delimiter=separator, quotechar='"', comments=None, ndmin=1)
    except ValueError:
        return None
    if len(rows) != len(lines):
        return None
    columns: list[list[str] | Floats] = []
    for name, kind in kinds:
        if kind == "f8":
            columns.append(numbers := rows[name].copy())
            n_gaps -= int(np.count_nonzero(~np.isfinite(numbers)))
            continue
        cells = rows[name].tolist()
        text = "\n".join(cells)
        if text.startswith(" ") or "\n " in text:
            return None  # The csv module skips such a space, and sees a quote after it.
        n_gaps -= text.count(_GAP)
        written = _swapped(text, plain.decimal).replace(_GAP, plain.gap_word or "")
        columns.append(cells if written == text else written.split("\n"))
    # Any other NaN or infinity was spelled out in the file, and needs the careful path.
    return None if n_gaps else columns


def plain_column(cells: Sequence[str], decimal: str, gap_words: Collection[str]) -> Floats:
    """Cells that are already cut. Raises ValueError unless each is a plain number or a gap word."""
    text = _swapped("\n".join([_GAP if cell in gap_words else cell for cell in cells]), decimal)
    # The first line keeps NumPy from warning where the others are blank.
    values = np.loadtxt(["0", *text.split("\n")], delimiter="\t", comments=None, ndmin=1)[1:]
    n_gaps = sum(map(cells.count, gap_words))
    if len(values) != len(cells) or np.count_nonzero(~np.isfinite(values)) != n_gaps:
        raise ValueError
    return values


def _is_unusual(lines: list[str], separator: str, width: int) -> bool:
    """Whether a row is empty, the cells are padded, or the last line ends inside a cell."""
    empty_row = separator * (width - 1)
    return (
        any(empty in lines for empty in ("\n", empty_row, f"{empty_row}\n"))
        or lines[0].count(f"{separator} ") >= max(width - 1, 1)
        or lines[-1].count('"') % 2 == 1
    )


def _for_numpy(lines: list[str], separator: str, plain: PlainColumns) -> tuple[list[str], int]:
    """The lines with decimal points and with NumPy's word for a gap, and how many gaps they had."""
    if plain.gap_word is None and plain.decimal == ".":
        return lines, 0
    line_end = f"{separator}\n{separator}"
    text = ("\n" + "".join(lines).removesuffix("\n") + "\n").replace("\n", line_end)
    size, n_gaps = len(text), 0
    if plain.gap_word is not None:
        gap, mark = (f"{separator}{cell}{separator}" for cell in (plain.gap_word, _GAP))
        # Twice, since two gaps in a row share a separator.
        text = text.replace(gap, mark).replace(gap, mark)
        n_gaps = (len(text) - size) // (len(mark) - len(gap))
    return [line[1:-1] for line in _swapped(text, plain.decimal).split("\n")[1:-1]], n_gaps


def _swapped(text: str, decimal: str) -> str:
    """With decimal commas, points and commas change places; doing it again changes them back."""
    return text if decimal == "." else text.encode().translate(_MARKS_SWAPPED).decode()
