"""Reading a column as numbers or dates when a cell can be read in more than one way.

1.200 and 01/02/2024 each have two readings. The column's other cells decide if they can, then
the file's other columns, and then a guess that the user is told about.
"""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

import numpy as np

from namulab.base.arrays import Floats, Ints, Mask
from namulab.data.read.dates import DATE_ORDERS, date_readings
from namulab.data.read.labels import Spelled
from namulab.data.read.numbers import DECIMALS, is_gap, number_readings

Measure = Literal["number", "date"]

CONVENTIONS: dict[Measure, tuple[str, ...]] = {"number": DECIMALS, "date": DATE_ORDERS}
_READINGS: dict[Measure, Callable[[str], tuple[float, ...]]] = {
    "number": number_readings,
    "date": date_readings,
}
_STRAY_SHARE = 0.05
_PROBE = 200


class Readings(NamedTuple):
    """By spelling: `values` (s, conventions), NaN where unreadable; `gaps` and `counts` (s,)."""

    kind: Measure
    values: Floats
    gaps: Mask
    counts: Ints

    @property
    def rows_read(self) -> Ints:
        """By convention, the number of rows that it can read."""
        return np.asarray(self.counts @ ~np.isnan(self.values))

    @property
    def fitting(self) -> list[str]:
        """The conventions that read the most rows."""
        read = self.rows_read
        return [CONVENTIONS[self.kind][at] for at in np.flatnonzero(read == read.max())]

    @property
    def shown(self) -> str | None:
        """The convention that this column shows the file to use, if it shows one."""
        fitting = self.fitting
        return fitting[0] if len(fitting) == 1 else None

    def under(self, convention: str) -> Floats:
        return self.values[:, CONVENTIONS[self.kind].index(convention)]

    def ambiguous(self) -> Mask:
        """The spellings that the fitting conventions read differently."""
        first, *others = map(self.under, self.fitting)
        return np.asarray((np.abs(np.array([first, *others]) - first) > 0).any(axis=0))

    def strays(self, convention: str) -> Mask:
        """The spellings that are neither read nor gaps."""
        return np.isnan(self.under(convention)) & ~self.gaps

    def tally(self, convention: str | None = None) -> tuple[int, int]:
        """The rows that are read and those that are stray, under the best convention by default."""
        read = int(self.counts[~np.isnan(self.under(convention or self.fitting[0]))].sum())
        return read, int(self.counts[~self.gaps].sum()) - read

    def is_convincing(self, convention: str | None = None) -> bool:
        """Whether this is a column of its kind: all of it, or all but a few stray words."""
        read, stray = self.tally(convention)
        return read > stray and stray <= max(1, _STRAY_SHARE * (read + stray))


def read_as(kind: Measure, spelled: Spelled) -> Readings:
    values = np.fromiter(
        map(_READINGS[kind], spelled.spellings),
        (np.float64, len(CONVENTIONS[kind])),
        len(spelled.spellings),
    )
    gaps = np.zeros(len(values), bool)
    unread = np.flatnonzero(np.isnan(values).all(axis=1))
    gaps[unread] = [is_gap(spelled.spellings[at]) for at in unread.tolist()]
    return Readings(kind, values, gaps, spelled.counts)


def likeliest_readings(spelled: Spelled) -> Readings | None:
    """The column as numbers or dates, if most of it reads as such."""
    # A column of a million names is ruled out by a few of them.
    commonest = np.argsort(-spelled.counts, kind="stable")[: _PROBE // 10].tolist()
    probe = [*spelled.spellings[:: len(spelled.spellings) // _PROBE + 1]]
    probe += [spelled.spellings[at] for at in commonest]
    for kind in CONVENTIONS:
        if not np.isnan([_READINGS[kind](spelling) for spelling in probe]).all():
            readings = read_as(kind, spelled)
            read, stray = readings.tally()
            if read > stray:
                return readings
    return None


def shown_by(kind: Measure, columns: Sequence[Readings | None]) -> str | None:
    """The convention that the file's columns agree on, if any of them shows one."""
    shown = {each.shown for each in columns if each and each.kind == kind} - {None}
    return shown.pop() if len(shown) == 1 else None
