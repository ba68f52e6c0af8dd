"""The bookkeeping of CHAID's merges, in many tables at once. `tree/chaid.py` decides them."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from namulab.base.arrays import Floats, Ints, Mask, gather
from namulab.base.ties import TIE
from namulab.nodes.significance import Tests

Test = Callable[[Floats], Tests]

_CELLS_AT_ONCE = 2**15
# The log p of a pair that may not merge is −∞, so that of any other pair must be above it.
_LEAST_LOG_P = -1e300


class Pairs(NamedTuple):
    """Two groups in each of some tables, and the log p of the test between them."""

    table: Ints
    first: Ints
    second: Ints
    log_p: Floats

    def where(self, kept: Mask) -> "Pairs":
        return Pairs(self.table[kept], self.first[kept], self.second[kept], self.log_p[kept])


def first_greatest_log(logs: Floats, greatest: Floats | None = None) -> Ints:
    """In each row of logarithms, the first place that ties with the greatest."""
    top = np.clip(logs.max(axis=1) if greatest is None else greatest, _LEAST_LOG_P, -_LEAST_LOG_P)
    first: Ints = np.argmax(logs >= (top - TIE * np.maximum(1, np.abs(top)))[:, None], axis=1)
    return first


class Groupings:
    """T tables of C levels. A group goes by its first level, and each level starts as a group.

    sums        (T, C, M) what the test needs of each group, and zeros at its other levels
    rows        (T, C) likewise, its rows
    group       (T, C) each level's group
    is_ordered  (T,) whether only neighbours may merge. The last level, the gaps', may join any
    """

    def __init__(self, sums: Floats, rows: Ints, is_ordered: Mask, test: Test) -> None:
        self.sums, self.rows, self.is_ordered, self.test = sums, rows, is_ordered, test
        n_tables, n_levels = rows.shape
        self.group = np.tile(np.arange(n_levels), (n_tables, 1))
        # Each pair's log p, with the lower group first, and the greatest of each group's pairs.
        self._log_p = np.full((n_tables, n_levels, n_levels), -np.inf)
        tables, groups = np.nonzero(rows)
        self._test(
            tables, groups, self._partners(tables, groups) & (self._levels > groups[:, None])
        )
        self._greatest = self._log_p.max(axis=2)

    @property
    def n_groups(self) -> Ints:
        counts: Ints = np.count_nonzero(self.rows, axis=1)
        return counts

    def most_alike(self, tables: Ints) -> Pairs:
        """In each of these tables the pair of greatest p, the first on a tie."""
        greatest = self._greatest[tables]
        first = first_greatest_log(greatest)
        second = first_greatest_log(self._log_p[tables, first], greatest.max(axis=1))
        return Pairs(tables, first, second, self._log_p[tables, first, second])

    def smallest_with_its_like(self, tables: Ints) -> Pairs:
        """In each of these tables the group of fewest rows, with the one most like it."""
        small = self._rows_or_infinity[tables].argmin(axis=1)
        log_p = np.maximum(self._log_p[tables, small], self._log_p[tables, :, small])
        other = first_greatest_log(log_p)
        first, second = np.minimum(small, other), np.maximum(small, other)
        return Pairs(tables, first, second, self._log_p[tables, first, second])

    @property
    def fewest_rows(self) -> Floats:
        fewest: Floats = self._rows_or_infinity.min(axis=1)
        return fewest

    def merge(self, pairs: Pairs) -> None:
        tables, first, second, _ = pairs
        for totals in (self.sums, self.rows):
            totals[tables, first] += totals[tables, second]
            totals[tables, second] = 0
        group = self.group[tables]
        self.group[tables] = np.where(group == second[:, None], first[:, None], group)

        # Only a group whose best partner was one of the two must look at all its pairs again.
        log_p, greatest = self._log_p, self._greatest[tables]
        lost = np.maximum(log_p[tables, :, first], log_p[tables, :, second])
        is_stale = (lost == greatest) & (lost > -np.inf)
        for gone in (first, second):
            log_p[tables, gone] = log_p[tables, :, gone] = -np.inf
            is_stale[np.arange(len(tables)), gone] = True
        self._test(tables, first, self._partners(tables, first))
        self._greatest[tables] = np.maximum(greatest, log_p[tables, :, first])
        place, stale = np.nonzero(is_stale)
        self._greatest[tables[place], stale] = log_p[tables[place], stale].max(axis=1)

    @property
    def _levels(self) -> Ints:
        return np.arange(self.rows.shape[1])

    @property
    def _rows_or_infinity(self) -> Floats:
        return np.where(self.rows > 0, self.rows, np.inf)

    def _partners(self, tables: Ints, groups: Ints) -> Mask:
        """(P, C) which groups each of these may merge with."""
        exists, own = self.rows > 0, groups[:, None]
        rank = exists.cumsum(axis=1, dtype=np.int16)
        is_neighbour = np.abs(rank[tables] - rank[tables, groups][:, None]) == 1
        is_free = ~self.is_ordered[tables, None] | (self._levels == self._levels[-1])
        partners: Mask = exists[tables] & (self._levels != own) & (is_neighbour | is_free)
        return partners

    def _test(self, tables: Ints, groups: Ints, partners: Mask) -> None:
        places, others = np.nonzero(partners)
        by_level = self.sums.reshape(-1, self.sums.shape[2])
        step = max(1, _CELLS_AT_ONCE // self.sums.shape[2])
        for start in range(0, len(places), step):
            place, other = places[start : start + step], others[start : start + step]
            table, own = tables[place], groups[place]
            pair = np.array((np.minimum(own, other), np.maximum(own, other)))
            sums = gather(by_level, table * self.rows.shape[1] + pair, 0)
            # NumPy is slow along a short last axis, so in memory the pairs come last.
            log_p = self.test(np.ascontiguousarray(sums.swapaxes(1, 2)).transpose(2, 0, 1)).log_p
            self._log_p[table, pair[0], pair[1]] = np.maximum(log_p, _LEAST_LOG_P)
