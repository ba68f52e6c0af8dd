"""A table made ready for searching, once, for any number of trees."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np

from namulab.base.arrays import Floats, Ints, Mask, gather, ranges
from namulab.search.sorting import order_of_values, sorted_by_key

BLOCK = 2**15
"""About how many entries to handle in one call: enough to hide its cost, few enough to cache."""

_MOST_WHOLE_NUMBERS = 4096
_GLANCE = 32


class SortedTable:
    """The D searched columns: the table's own, then an "is missing" indicator for each filled one.

    feature     (D,) the table's column behind each
    codes       (D, n) each row's code; `n_codes` and `gap_code` (or −1) are (D,)
    first_code  (D,) the code of the least value: 0 if its entries are left out, else 1

    With `keeps_least`, none are left out. A category keeps them, since its levels have no order.
    """

    def __init__(
        self,
        X: Floats,
        n_levels: tuple[int, ...],
        fill_values: Floats | None = None,
        add_indicator: bool = False,
        keeps_least: bool = False,
    ) -> None:
        self.X, self.n_levels, self.fill_values = X, n_levels, fill_values
        self.feature = np.arange(X.shape[1])
        if fill_values is not None and add_indicator:
            self.feature = np.append(self.feature, np.flatnonzero(np.isnan(X).any(axis=0)))
        count, n_rows = len(self.feature), len(X)
        self.is_indicator = np.arange(count) >= X.shape[1]
        self.is_category = (np.array(n_levels)[self.feature] > 0) & ~self.is_indicator
        self.first_code = (self.is_category | keeps_least).astype(np.intp)
        self.code_bits = (max(n_rows, *n_levels) + 1).bit_length()
        self.node_shift = self.code_bits + (count - 1).bit_length()

        self.codes = np.empty((count, n_rows), np.min_scalar_type(2**self.code_bits - 1))
        self.n_codes, self.gap_code, self._first_value = np.zeros((3, count), np.intp)
        self._values: list[Floats] = []
        self._n_values = 0
        self._orders: dict[int, Ints] = {}
        step = max(8, BLOCK // n_rows)  # Eight neighbours share a row's cache line.
        for start in range(0, count, step):
            self._code(np.arange(start, min(start + step, count)))
        self._values = [np.concatenate(self._values)]
        self.has_gaps = bool((self.gap_code >= 0).any())
        self.has_categories = bool(self.is_category.any())

    @cached_property
    def n_entries(self) -> Ints:
        """(D,) how many rows have an entry in each column."""
        return np.array([np.count_nonzero(codes) for codes in self.codes])

    def values(self, columns: Ints, codes: Ints) -> Floats:
        """What the codes stand for: infinity for a gap."""
        return gather(self._values[0], gather(self._first_value, columns) + codes)

    def unpacked(self, keys: Ints) -> tuple[Ints, Ints]:
        """The column and the code in each key."""
        columns = (keys & (2**self.node_shift - 1)) >> self.code_bits
        codes = keys & (2**self.code_bits - 1)
        return columns.astype(np.intp, copy=False), codes.astype(np.intp, copy=False)

    def entries(self, columns: Ints) -> Iterator[tuple[Ints, Ints]]:
        """The keys and rows of these columns' entries, in order, as if all rows were in node 0."""
        n_rows = len(self.X)
        is_sorted = np.array([column in self._orders for column in columns.tolist()], bool)
        for block in blocks(columns[is_sorted], n_rows):
            rows: Ints = np.array([self._orders[column] for column in block.tolist()], np.intp)
            codes = gather(self.codes, rows + block[:, None] * n_rows)
            kept = np.not_equal(codes.ravel(), 0).nonzero()[0]
            keys = codes + (block.astype(np.int64)[:, None] << self.code_bits)
            yield gather(keys, kept), gather(rows, kept)
        for block in blocks(columns[~is_sorted], n_rows):
            codes = self.codes[block]
            kept = np.not_equal(codes.ravel(), 0).nonzero()[0]
            place = np.arange(len(block)).repeat(self.n_entries[block])
            code_bits = int(self.n_codes[block].max() - 1).bit_length()
            keys = (place.astype(np.int64) << code_bits) + gather(codes, kept)
            rows = kept - place * n_rows
            if code_bits > 1:
                key_bits = code_bits + (len(block) - 1).bit_length()
                keys, rows = sorted_by_key(keys, rows, key_bits, n_rows.bit_length())
            shifts = (block.astype(np.int64) << self.code_bits) - (
                np.arange(len(block)) << code_bits
            )
            yield keys + gather(shifts, place), rows

    def _code(self, columns: Ints) -> None:
        feature = self.feature[columns]
        is_own = not self.is_indicator[columns[-1]]
        values = np.array(
            self.X.T[slice(feature[0], feature[-1] + 1) if is_own else feature], order="C"
        )
        if self.fill_values is not None:
            is_gap = np.isnan(values)
            values = np.where(is_gap, self.fill_values[feature, None], values)
            values = np.where(self.is_indicator[columns, None], is_gap, values)
        glance = values[:, :_GLANCE]
        is_whole: Mask = np.count_nonzero(glance > np.floor(glance), axis=1) == 0
        if is_whole.any():
            is_whole[is_whole] = self._code_whole(columns[is_whole], _rows(values, is_whole))
        if not is_whole.all():
            self._code_sorted(columns[~is_whole], _rows(values, ~is_whole))

    def _code_whole(self, columns: Ints, values: Floats) -> Mask:
        """Code whole numbers by how far each is above the least. Returns where that worked."""
        least, greatest = values.min(axis=1), values.max(axis=1)
        has_gaps = np.isnan(least)
        if has_gaps.any():
            least, greatest = (np.nan_to_num(f.reduce(values, axis=1)) for f in (np.fmin, np.fmax))
            values = np.fmin(values, greatest[:, None] + 1)
        is_category, first = self.is_category[columns], self.first_code[columns]
        least = np.where(is_category, 0, least)
        # Beyond 2^53, adding one to a float may not change it.
        fits: Mask = np.maximum(-least, greatest) < 2**52
        fits &= greatest * fits - least * fits < min(len(self.X), _MOST_WHOLE_NUMBERS)
        fits = is_category | (fits & (values == np.floor(values)).all(axis=1))
        columns, zero, has_gaps = columns[fits], (least - first)[fits], has_gaps[fits]
        self.codes[columns] = _rows(values, fits) - zero[:, None]
        n_codes = (greatest[fits] - zero + 1 + has_gaps).astype(np.intp)
        listed = zero.repeat(n_codes) + ranges(np.zeros_like(n_codes), n_codes)
        self._list(columns, n_codes, has_gaps, listed)
        return np.asarray(fits)

    def _code_sorted(self, columns: Ints, values: Floats) -> None:
        """Code any numbers by sorting them."""
        n_rows, first = len(self.X), self.first_code[columns]
        np.fmin(values, np.inf, out=values)  # Gaps sort last as infinity, which no real value is.
        order = order_of_values(values)
        self._orders.update(zip(columns.tolist(), order.astype(np.int32), strict=True))
        rising = gather(values, order + np.arange(0, values.size, n_rows)[:, None])
        is_new = np.ones(values.shape, bool)
        np.not_equal(rising[:, 1:], rising[:, :-1], out=is_new[:, 1:])
        codes = is_new.astype(np.intp)
        codes[:, 0] = first
        np.add.accumulate(codes, axis=1, out=codes)
        self.codes.reshape(-1)[order + columns[:, None] * n_rows] = codes.astype(self.codes.dtype)
        listed = gather(rising, is_new.ravel().nonzero()[0])
        self._list(columns, codes[:, -1] + 1 - first, rising[:, -1] == np.inf, listed)
        self.n_codes[columns] += first
        self.gap_code[columns] += first * (self.gap_code[columns] >= 0)
        self._first_value[columns] -= first

    def _list(self, columns: Ints, n_codes: Ints, has_gaps: Ints, values: Floats) -> None:
        ends = n_codes.cumsum()
        values[ends[has_gaps] - 1] = np.inf
        self.n_codes[columns], self.gap_code[columns] = n_codes, n_codes * has_gaps - 1
        self._first_value[columns] = self._n_values + ends - n_codes
        self._values.append(values)
        self._n_values += len(values)


def blocks(items: Ints, size_of_each: int) -> Iterator[Ints]:
    """`items`, about a `BLOCK` at a time."""
    step = max(1, BLOCK // max(size_of_each, 1))
    return (items[start : start + step] for start in range(0, len(items), step))


def _rows(values: Floats, marked: Mask) -> Floats:
    return values if marked.all() else values[marked]
