"""A table made ready for searching, once, for any number of trees."""

import sys
from collections.abc import Iterator
from functools import cached_property

import numpy as np

from namulab.base.arrays import Floats, Ints, Mask, Numbers, gather, ranges, run_bounds
from namulab.search.sorting import sorted_by_key, sorted_values

BLOCK = 2**15
"""About how many entries to handle in one call: enough to hide its cost, few enough to cache."""

_MOST_WHOLE_NUMBERS = 4096
_MOST_CODES_UNCHECKED = 16
_GLANCE = 32

# glibc returns freed memory to the system until it has once freed a larger block. Without this,
# each block's arrays would be paged in afresh, which takes a third of a small fit.
if sys.platform == "linux":
    np.empty(30 * 2**20, np.uint8)


class SortedTable:
    """The D searched columns: the table's own, then an "is missing" indicator for each filled one.

    feature     (D,) the table's column behind each
    codes       (D, n) each row's code; `n_codes` and `gap_code` (or −1) are (D,)
    first_code  (D,) the code of the least value: 0 if its entries are left out, else 1
    n_entries   (D,) the rows whose code is not 0

    With `keeps_least`, none are left out. A category keeps them, since its levels have no order.
    A binary column has two values and no gaps. If they are numbers, the commoner has code 0.
    With `max_bins`, a code stands for a bin of neighbouring values, and for the greatest of them.
    """

    def __init__(
        self,
        X: Floats,
        n_levels: tuple[int, ...],
        fill_values: Floats | None = None,
        add_indicator: bool = False,
        keeps_least: bool = False,
        max_bins: int | None = None,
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
        self._listed: list[Floats] = []
        self._orders: dict[int, Ints] = {}
        self._rising_codes: dict[int, Ints] = {}
        step = max(8, BLOCK // n_rows)  # Eight neighbours share a row's cache line.
        for start in range(0, count, step):
            self._code(np.arange(start, min(start + step, count)))
        self._values, self._listed = np.concatenate(self._listed), []
        self._after_bin: Floats | None = None
        if max_bins is not None:
            self._bin(max_bins)
        self.is_binary = (self.n_codes - self.first_code == 2) & (self.gap_code < 0)
        self.n_entries = np.array([np.count_nonzero(codes) for codes in self.codes])
        is_mostly_second = self.is_binary & (self.first_code == 0) & (2 * self.n_entries > n_rows)
        self._flip(is_mostly_second.nonzero()[0])
        self.has_gaps = bool(self.gap_code.max() >= 0)
        self.has_categories = any(n_levels)

    @cached_property
    def odd_codes(self) -> Ints:
        """(D / 8, n): each code's last bit, which tells a binary column's two values apart."""
        return np.packbits(self.codes & 1 == 1, axis=0, bitorder="little")

    @cached_property
    def words(self) -> tuple[Ints, Ints, Ints]:
        """Each row's codes packed in 64-bit words, (W, n); and each column's word and bits."""
        words: list[Ints] = []
        word, bits, used = [], [], 64
        for codes, count in zip(self.codes, self.n_codes.tolist(), strict=True):
            if used + (width := max(count - 1, 1).bit_length()) > 64:
                words.append(np.zeros(len(codes), np.uint64))
                used = 0
            words[-1] |= codes.astype(np.uint64) << used
            word.append(len(words) - 1)
            bits.append(2**width - 1 << used)
            used += width
        return np.array(words), np.array(word), np.array(bits, np.uint64)

    def segment_keys(self, nodes: Ints | int, columns: Ints | int) -> Ints:
        """The key of code 0 in each column of each node."""
        by_node = np.left_shift(nodes, self.node_shift, dtype=np.int64)
        keys: Ints = by_node + np.left_shift(columns, self.code_bits, dtype=np.int64)
        return keys

    def around(self, columns: Ints, below: Ints, above: Ints) -> tuple[Floats, Floats]:
        """The values on either side of a cut between two codes."""
        first = gather(self._first_value, columns)
        low, high = gather(self._values, first + below), gather(self._values, first + above)
        if self._after_bin is None:
            return low, high
        edge = gather(self._after_bin, first + below)
        return low, np.where((high == np.inf) | np.isnan(edge), high, edge)

    def values(self, columns: Ints, codes: Ints) -> Floats:
        """What the codes stand for: infinity for a gap."""
        return gather(self._values, gather(self._first_value, columns) + codes)

    def unpacked(self, keys: Ints) -> tuple[Ints, Ints]:
        """The column and the code in each key."""
        return self.columns_of(keys), (keys & (2**self.code_bits - 1)).astype(np.intp, copy=False)

    def columns_of(self, keys: Ints) -> Ints:
        columns: Ints = (keys & (2**self.node_shift - 1)) >> self.code_bits
        return columns.astype(np.intp, copy=False)

    def orders(self, columns: Ints) -> Ints:
        """(F, n): the rows in order of each column."""
        n_rows = len(self.X)
        if len(new := [column for column in columns.tolist() if column not in self._orders]):
            code_bits = int(self.n_codes[new].max()).bit_length()
            _, rows = sorted_by_key(
                self.codes[new], np.arange(n_rows), code_bits, n_rows.bit_length()
            )
            self._orders.update(zip(new, rows.astype(np.int32), strict=True))
        return np.array([self._orders[column] for column in columns.tolist()], np.intp)

    def rising_codes(self, columns: Ints, keeps: bool) -> Ints:
        """(F, n): the codes in those `orders`. It `keeps` them if more trees are to come."""
        known = self._rising_codes if keeps else {}
        for column in set(columns.tolist()) - known.keys():
            known[column] = gather(self.codes[column], self._orders[column])
        return np.array([known[column] for column in columns.tolist()])

    def entries(self, columns: Ints) -> Iterator[tuple[Ints, Ints]]:
        """The keys and rows of these columns' entries, in order, as if all rows were in node 0."""
        n_rows, is_binary = len(self.X), self.n_codes[columns] <= 2
        for block in blocks(columns[is_binary], n_rows // 8):  # Their entries are all alike.
            rows = np.not_equal(self.codes[block].ravel(), 0).nonzero()[0]
            rows -= np.arange(0, len(block) * n_rows, n_rows).repeat(self.n_entries[block])
            yield (
                ((block.astype(np.int64) << self.code_bits) + 1).repeat(self.n_entries[block]),
                rows,
            )
        for block in blocks(columns[~is_binary], n_rows):
            sizes = self.n_entries[block]
            rows = gather(
                self.orders(block), ranges(np.arange(1, len(block) + 1) * n_rows - sizes, sizes)
            )
            keys = (block.astype(np.int64) << self.code_bits).repeat(sizes)
            keys += gather(self.codes, rows + (block * n_rows).repeat(sizes))
            yield keys, rows

    def _code(self, columns: Ints) -> None:
        feature = self.feature[columns]
        is_own = not self.is_indicator[columns[-1]]
        values = self.X.T[slice(feature[0], feature[-1] + 1) if is_own else feature]
        if self.fill_values is not None:
            is_gap = np.isnan(values)
            values = np.where(is_gap, self.fill_values[feature, None], values)
            values = np.where(self.is_indicator[columns, None], is_gap, values)
        values = np.ascontiguousarray(values)
        glance = values[:, :_GLANCE]
        is_whole: Mask = np.count_nonzero(glance > np.floor(glance), axis=1) == 0
        if is_whole.any():
            is_whole[is_whole] = self._code_whole(columns[is_whole], _rows(values, is_whole))
        if not is_whole.all():
            for some in blocks(np.flatnonzero(~is_whole), len(self.X)):
                self._code_sorted(columns[some], values[some])

    def _code_whole(self, columns: Ints, values: Floats) -> Mask:
        """Code whole numbers without sorting them. Returns where that worked."""
        least, greatest = values.min(axis=1), values.max(axis=1)
        has_gaps = np.isnan(least)
        if has_gaps.any():
            least, greatest = (np.nan_to_num(f.reduce(values, axis=1)) for f in (np.fmin, np.fmax))
            values = np.fmin(values, greatest[:, None] + 1)
        is_category = self.is_category[columns]
        least = np.where(is_category, 0, least)
        # Beyond 2^53, adding one to a float may not change it.
        fits: Mask = np.maximum(-least, greatest) < 2**52
        fits &= greatest * fits - least * fits < min(len(self.X), _MOST_WHOLE_NUMBERS)
        fits &= (values == np.floor(values)).all(axis=1)
        fits |= is_category
        columns, least, values = columns[fits], least[fits], _rows(values, fits)
        zero = least - self.first_code[columns]
        self.codes[columns] = values - zero[:, None] if zero.any() else values
        counts = (greatest[fits] - least + 1 + has_gaps[fits]).astype(np.intp)
        listed: Floats = least.repeat(counts) + ranges(np.zeros_like(counts), counts).astype(float)
        listed = self._close_up(columns, counts, listed)
        self._list(columns, counts, has_gaps[fits], listed)
        return fits

    def _close_up(self, columns: Ints, counts: Ints, values: Floats) -> Floats:
        """Numbers such as 25, 33 and 100 leave most codes unused. Corrects `counts` as well."""
        is_used, ends = np.ones(len(values), bool), counts.cumsum()
        is_wide = (counts > min(_MOST_CODES_UNCHECKED, len(self.X) - 1)) & ~self.is_category[
            columns
        ]
        for at in is_wide.nonzero()[0].tolist():
            codes, first = self.codes[columns[at]], self.first_code[columns[at]]
            own = np.bincount(codes) > 0
            if (count := np.count_nonzero(own)) < counts[at]:
                is_used[ends[at] - counts[at] : ends[at]], counts[at] = own[first:], count
                codes[:] = gather((own.cumsum() - 1 + first).astype(codes.dtype), codes)
        return values[is_used]

    def _code_sorted(self, columns: Ints, values: Floats) -> None:
        """Code any numbers by sorting them."""
        # Gaps sort last as infinity, which no real value is.
        rising, order = sorted_values(np.fmin(values, np.inf))
        self._orders.update(zip(columns.tolist(), order.astype(np.int32), strict=True))
        is_new = np.ones(values.shape, bool)
        np.not_equal(rising[:, 1:], rising[:, :-1], out=is_new[:, 1:])
        codes = is_new.astype(np.intp)
        codes[:, 0] = first = self.first_code[columns]
        np.add.accumulate(codes, axis=1, out=codes)
        order += columns[:, None] * len(self.X)
        self.codes.reshape(-1)[order.ravel()] = codes.astype(self.codes.dtype).ravel()
        listed = rising.ravel() if is_new.all() else gather(rising, is_new.ravel().nonzero()[0])
        self._list(columns, codes[:, -1] + 1 - first, rising[:, -1] == np.inf, listed)

    def _list(self, columns: Ints, counts: Ints, has_gaps: Mask, values: Floats) -> None:
        """Record the `counts` rising values of each column."""
        ends, first = counts.cumsum(), self.first_code[columns]
        values[ends[has_gaps] - 1] = np.inf
        self.n_codes[columns] = counts + first
        self.gap_code[columns] = (counts + first) * has_gaps - 1
        self._first_value[columns] = sum(map(len, self._listed)) + ends - counts - first
        self._listed.append(values)

    def _flip(self, columns: Ints) -> None:
        """Let the commoner value of these binary columns be the one that has no entries.

        Their one cut is the same from either side, and so `values` still lists them rising.
        """
        self.codes[columns] ^= 1
        self.n_entries[columns] = len(self.X) - self.n_entries[columns]
        for column in columns.tolist():
            self._orders.pop(column, None)

    def _bin(self, most: int) -> None:
        """Join the codes of each numeric column into at most `most` bins of about equal rows."""
        self._after_bin = np.full(len(self._values), np.nan)  # The least value of the next bin.
        n_values = self.n_codes - self.first_code - (self.gap_code >= 0)
        for column in np.flatnonzero((n_values > most) & ~self.is_category).tolist():
            first, codes = self.first_code[column], self.codes[column]
            counts = np.bincount(codes)[: first + n_values[column]]
            if len(used := counts.nonzero()[0]) <= most:
                continue
            before = counts.cumsum(dtype=np.int64)[used] - counts[used]
            bounds = run_bounds(before * most // counts.sum())
            n_bins, values = len(bounds) - 1, self._first_value[column] + used
            renumbered = np.full(self.n_codes[column], first + n_bins)  # Gaps come after the bins.
            renumbered[used] = first + np.arange(n_bins).repeat(np.diff(bounds))
            codes[:] = gather(renumbered, codes)
            places = self._first_value[column] + first + np.arange(n_bins + 1)
            self._after_bin[places[:-2]] = self._values[values[bounds[1:-1]]]
            self._values[places] = np.append(self._values[values[bounds[1:] - 1]], np.inf)
            has_gaps = self.gap_code[column] >= 0
            self.n_codes[column] = first + n_bins + has_gaps
            self.gap_code[column] = first + n_bins if has_gaps else -1


def blocks(items: Numbers, size_of_each: int, fewest: int = 1) -> list[Numbers]:
    """`items`, about a `BLOCK` at a time."""
    step = max(fewest, BLOCK // max(size_of_each, 1))
    return [items[start : start + step] for start in range(0, len(items), step)]


def _rows(values: Floats, marked: Mask) -> Floats:
    return values if marked.all() else values[marked]
