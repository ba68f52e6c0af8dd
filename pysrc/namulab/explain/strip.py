"""One column's rows in a line, and the places in it where its candidates cut."""

from typing import NamedTuple

import numpy as np

from namulab.base.arrays import Ints
from namulab.explain.column import ColumnCuts

# A screen has no room to draw more apart.
MOST_GROUPS = 500


class Group(NamedTuple):
    """The rows that share one x, which no cut can part. The gaps' label is None.

    Of more than `MOST_GROUPS` values, neighbours share a group, labelled by its middle row.
    """

    label: str | None
    y: list[float]
    weights: list[float] | None


class Order(NamedTuple):
    """An order of the groups, and the `candidates` that are a line through it, after `rows` rows.

    Numbers need one order, and a second that puts the gaps first; categories may need several.
    """

    groups: list[int]
    candidates: Ints
    rows: Ints


def line_up(column: ColumnCuts) -> tuple[list[Group], list[Order]]:
    groups = _groups(column)
    return groups, _set_orders(column) if column.is_category else _number_orders(column, groups)


def is_crowded(column: ColumnCuts) -> bool:
    """Whether neighbouring values share a group."""
    return not column.is_category and len(column.values) > MOST_GROUPS


def _groups(column: ColumnCuts) -> list[Group]:
    data, rows = column.data, np.argsort(column.group, kind="stable")
    starts = column.sizes.cumsum() - column.sizes
    if is_crowded(column):
        is_first = np.diff(starts * MOST_GROUPS // len(rows), prepend=-1) > 0
        is_first[-1] |= column.has_gaps
        starts = starts[is_first]
    ends = np.append(starts[1:], len(rows))
    middles = column.group[rows[(starts + ends) // 2]]
    y, weights = (
        data.y[rows].tolist(),
        None if data.weights is None else data.weights[rows].tolist(),
    )
    return [
        Group(column.label(middle), y[start:end], weights and weights[start:end])
        for middle, start, end in zip(middles.tolist(), starts.tolist(), ends.tolist(), strict=True)
    ]


def _number_orders(column: ColumnCuts, groups: list[Group]) -> list[Order]:
    rising, rows = list(range(len(groups))), column.table.left.rows
    gaps_first = column.table.gaps_left & column.has_gaps
    orders = [Order(rising, np.flatnonzero(~gaps_first), rows[~gaps_first])]
    if gaps_first.any():
        orders.append(
            Order(rising[-1:] + rising[:-1], np.flatnonzero(gaps_first), rows[gaps_first])
        )
    return orders


def _set_orders(column: ColumnCuts) -> list[Order]:
    """The groups most often sent left come first, so that nested sets share one order."""
    masks = [column.left_groups(candidate) for candidate in range(len(column.table))]
    lefts = [frozenset(np.flatnonzero(mask).tolist()) for mask in masks]
    candidate_of = {left: candidate for candidate, left in enumerate(lefts)}
    usual = sorted(
        range(len(column.values)), key=lambda group: -sum(group in left for left in lefts)
    )
    orders: list[Order] = []
    placed: set[int] = set()
    for candidate, left in enumerate(lefts):
        if candidate in placed:
            continue
        groups = sorted(usual, key=lambda group: group not in left)
        prefixes = (frozenset(groups[:count]) for count in range(1, len(groups)))
        lines = [candidate_of[prefix] for prefix in prefixes if prefix in candidate_of]
        placed.update(lines)
        orders.append(Order(groups, np.array(lines), column.table.left.rows[lines]))
    return orders or [Order(usual, np.zeros(0, int), np.zeros(0, int))]
