"""Which form each column is held in. The choice changes only the speed, never the tree.

binary   two values and no gaps: one cut, and its sums in every node
counted  few values: a bin for each, while the nodes have enough samples to fill them
dense    many values: all the samples, in order within every node
sorted   any other: entries, in order within every node
"""

from enum import IntEnum
from typing import NamedTuple

import numpy as np

from namulab.base.arrays import Ints, Mask
from namulab.nodes.criteria.criterion import Criterion
from namulab.nodes.policies import Gaps
from namulab.nodes.samples import Layer
from namulab.search.table import SortedTable, blocks

# For fewer, a block of their own costs more in calls than it saves in work.
FEWEST_ENTRIES_APART = 60_000
# Counting costs a bin for every code and class in every node, however few samples the node has.
# So a column is counted if the roots have many samples to a bin, until a layer has few.
FEWEST_SAMPLES_A_BIN_AT_ROOT = 16.0
FEWEST_SAMPLES_A_BIN = 1.5
# Binary columns also cost every class in every node, which rare ones would not repay.
_MOST_BINARY_SUMS_AN_ENTRY = 100
_MOST_BINARY_CLASSES = 12
_FEWEST_BINARY_TOGETHER, _MOST_BINARY_TOGETHER = 6, 256
# Where columns are drawn, the binary ones are read along with all the rest, for each class.
LEAST_BINARY_SHARE_A_CLASS = 0.125
# Many classes are scored entry by entry, so joining equal values into cells saves nothing.
FEWEST_CLASSES_ALWAYS_DENSE = 8
_LEAST_DISTINCT_SHARE = 0.3
_MOST_NARROW_CODES = 16
_SMALLEST_ROOTS_IN_ORDER = 8


class Shortcuts(IntEnum):
    """The forms that a search allows beside sorted entries. Each includes the one before."""

    NONE = 0
    COUNTED = 1
    ALL = 2
    DENSE_GAPS = 3  # Dense columns may have gaps, and are then held twice.


def shortcuts_for(criterion: Criterion, gaps: Gaps) -> Shortcuts:
    if criterion.needs_spans:
        return Shortcuts.NONE
    if gaps is Gaps.EITHER_SIDE:
        return Shortcuts.DENSE_GAPS
    return Shortcuts.COUNTED if gaps in (Gaps.SET_ASIDE, Gaps.SHARED) else Shortcuts.ALL


class Forms(NamedTuple):
    """The columns of each form; the first two in blocks. A constant column has none."""

    binary: list[Ints]
    counted: list[Ints]
    dense: Ints
    sorted: Ints


def forms_at(roots: Layer, table: SortedTable, shortcuts: Shortcuts) -> Forms:
    n_rows, n_samples, n_classes = len(table.X), len(roots.samples.rows), roots.outcome.shape[1]

    if not take_order(roots, table):  # Only the table's own order is turned to put gaps first.
        shortcuts = min(shortcuts, Shortcuts.ALL)

    def are_many(marked: Mask, least: float = 1) -> bool:
        return int(np.count_nonzero(marked)) * n_samples >= least * FEWEST_ENTRIES_APART

    # Categories of two levels stay with any others, whose levels have to be ordered anyway.
    is_binary = table.is_binary & (shortcuts >= Shortcuts.ALL and n_classes <= _MOST_BINARY_CLASSES)
    if (table.is_category & ~table.is_binary).any():
        is_binary &= ~table.is_category
    entries_a_row = table.n_entries[is_binary].sum() / n_rows
    is_binary &= entries_a_row * n_samples >= FEWEST_ENTRIES_APART / 4
    is_binary &= is_binary.sum() * n_classes <= _MOST_BINARY_SUMS_AN_ENTRY * entries_a_row
    is_left = (table.n_codes - table.first_code > 1) & ~is_binary

    # A column that is mostly its least value has few entries, and is quickest as it is.
    has_few = table.n_codes * (roots.outcome.size * FEWEST_SAMPLES_A_BIN_AT_ROOT) <= n_samples
    is_counted = is_left & has_few & (table.n_entries > 0.2 * n_rows)
    is_counted &= shortcuts >= Shortcuts.COUNTED and are_many(is_counted)
    is_left &= ~is_counted
    is_dense = is_left & _may_be_dense(table, shortcuts)
    is_dense &= ~has_few | (n_classes >= FEWEST_CLASSES_ALWAYS_DENSE)
    if not are_many(is_dense, 2):
        # They are too few for a block of their own, but the others may join them in one.
        is_dense = is_left & (shortcuts >= Shortcuts.ALL and _are_mostly_distinct(table, is_left))

    together = max(_FEWEST_BINARY_TOGETHER, _MOST_BINARY_TOGETHER // n_classes**2)
    # Narrow columns are worth counting for longer.
    is_narrow = table.n_codes <= _MOST_NARROW_CODES
    kinds = [is_counted & is_narrow, is_counted & ~is_narrow]
    return Forms(
        blocks(is_binary.nonzero()[0], n_samples // 8, together),
        [
            block
            for marked in (kinds if all(map(are_many, kinds)) else [is_counted])
            for block in blocks(marked.nonzero()[0], n_samples // 8, fewest=24)
        ],
        is_dense.nonzero()[0],
        np.flatnonzero(is_left & ~is_dense),
    )


def turn_dense(columns: Ints, layer: Layer, table: SortedTable, shortcuts: Shortcuts) -> bool:
    """Whether columns that are no longer worth counting become dense, and not sorted."""
    return layer.outcome.shape[1] >= FEWEST_CLASSES_ALWAYS_DENSE and bool(
        _may_be_dense(table, min(shortcuts, Shortcuts.ALL))[columns].all()
    )


def _may_be_dense(table: SortedTable, shortcuts: Shortcuts) -> Mask:
    least = np.where(table.gap_code < 0, Shortcuts.ALL, Shortcuts.DENSE_GAPS)
    is_full: Mask = (table.n_entries > 0.7 * len(table.X)) & ~table.is_category
    return is_full & (least <= shortcuts)


def _are_mostly_distinct(table: SortedTable, marked: Mask) -> bool:
    """Whether these columns are all numbers without gaps, and seldom repeat a value."""
    if np.count_nonzero(marked & (table.is_category | (table.gap_code >= 0))):
        return False
    n_codes = table.n_codes[marked]
    return bool(n_codes.sum() >= _LEAST_DISTINCT_SHARE * len(n_codes) * len(table.X))


def take_order(roots: Layer, table: SortedTable) -> bool:
    """Each root would pass over the table's whole order, so many small ones are sorted afresh."""
    return len(roots) * len(table.X) <= _SMALLEST_ROOTS_IN_ORDER * len(roots.samples.rows)


def is_worth_counting(n_bins: int, n_entries: int, layer: Layer) -> bool:
    return n_bins * len(layer.outcome.T) * FEWEST_SAMPLES_A_BIN <= n_entries


def tries_binary(layer: Layer, table: SortedTable, shortcuts: Shortcuts) -> bool:
    """Whether the binary ones among a layer's drawn columns are searched apart."""
    least = LEAST_BINARY_SHARE_A_CLASS * len(layer.outcome.T) * len(table.is_binary)
    return shortcuts >= Shortcuts.ALL and int(np.count_nonzero(table.is_binary)) >= least
