"""Ways to divide rows, so that each is scored by a tree that never saw it."""

import heapq
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from namulab.base import seeded
from namulab.base.arrays import Ints
from namulab.base.notices import InputError, Notice
from namulab.tree import Dataset

FOLD_KINDS = ("kfold", "stratified", "grouped", "time")


class Fold(NamedTuple):
    """Row indices, ascending."""

    train: Ints
    validation: Ints


@dataclass(frozen=True)
class Folding:
    kind: str
    folds: tuple[Fold, ...]
    notices: tuple[Notice, ...] = ()


def make_folds(
    data: Dataset,
    count: int = 5,
    kind: str = "auto",
    *,
    groups: ArrayLike | None = None,
    times: ArrayLike | None = None,
    seed: int = 0,
) -> Folding:
    """`count` folds, by default of the `suitable_kind`."""
    rows = len(data.y)
    if kind not in ("auto", *FOLD_KINDS):
        raise InputError("folds_unknown_kind", kind=kind, kinds=("auto", *FOLD_KINDS))
    if isinstance(count, bool) or not isinstance(count, int | np.integer) or count < 2:
        raise InputError("folds_bad_count", folds=count)
    if rows < count:
        raise InputError("folds_too_few_rows", folds=count, count=rows)
    group_ranks = None if groups is None else _ranks(groups, rows, "groups")
    notices = []
    if kind == "auto":
        kind = suitable_kind(data, count, groups, times)
        if kind == "kfold" and data.n_classes:
            sizes = {"folds": count, "count": _rarest_class_size(data)}
            notices.append(Notice("folds_not_stratified", sizes))
    if groups is not None and kind in ("kfold", "stratified"):
        notices.append(Notice("folds_ignore_groups"))
    if (times is None) == (kind == "time"):
        notices.append(Notice("folds_row_order" if times is None else "folds_ignore_time"))

    if kind == "time":
        moments = np.arange(rows) if times is None else _ranks(times, rows, "times")
        return Folding(kind, _time_folds(moments, group_ranks, count), tuple(notices))
    if kind == "grouped":
        fold_of_row = _deal_groups(group_ranks, count, seed)
    else:
        fold_of_row = _deal_rows(data, count, seed, by_class=kind == "stratified")
    folds = (
        Fold(np.flatnonzero(fold_of_row != fold), np.flatnonzero(fold_of_row == fold))
        for fold in range(count)
    )
    return Folding(kind, tuple(folds), tuple(notices))


def suitable_kind(
    data: Dataset, count: int, groups: ArrayLike | None, times: ArrayLike | None
) -> str:
    """Keep groups together, else follow time, else balance the classes if each has enough rows."""
    if groups is not None or times is not None:
        return "time" if groups is None else "grouped"
    return "stratified" if data.n_classes and _rarest_class_size(data) >= count else "kfold"


def _ranks(column: ArrayLike, rows: int, name: str) -> Ints:
    """(n,) each value's place among the distinct values."""
    values = np.asarray(column)
    if values.shape != (rows,):
        raise InputError("folds_column_length", name=name, rows=rows)
    try:
        distinct, ranks = np.unique(values, return_inverse=True)
    except TypeError:
        raise InputError(f"folds_{name}_have_gaps") from None
    if (distinct != distinct).any():
        raise InputError(f"folds_{name}_have_gaps")
    return ranks


def _rarest_class_size(data: Dataset) -> int:
    return int(np.unique(data.y, return_counts=True)[1].min())


def _deal_rows(data: Dataset, count: int, seed: int, *, by_class: bool) -> Ints:
    """(n,) fold of each row: shuffled, and dealt like cards, one class after another if asked."""
    order = seeded.permutation(len(data.y), seed, "folds")
    if by_class:
        if not data.n_classes:
            raise InputError("folds_need_classes")
        if (fewest := _rarest_class_size(data)) < count:
            raise InputError("folds_too_few_in_class", folds=count, count=fewest)
        order = order[np.argsort(data.y[order], kind="stable")]
    fold_of_row = np.empty_like(order)
    fold_of_row[order] = np.arange(len(order)) % count
    return fold_of_row


def _deal_groups(groups: Ints | None, count: int, seed: int) -> Ints:
    """(n,) fold of each row: the largest group first, each to the fold with the fewest rows."""
    if groups is None:
        raise InputError("folds_need_groups")
    sizes = np.bincount(groups)
    if len(sizes) < count:
        raise InputError("folds_too_few_groups", folds=count, count=len(sizes))
    order = seeded.permutation(len(sizes), seed, "folds")
    order = order[np.argsort(-sizes[order], kind="stable")]
    fold_of_group = np.empty_like(order)
    loads = [(0, fold) for fold in range(count)]
    for group, size in zip(order.tolist(), sizes[order].tolist(), strict=True):
        load, fold = loads[0]
        fold_of_group[group] = fold
        heapq.heapreplace(loads, (load + size, fold))
    return fold_of_group[groups]


def _time_folds(moments: Ints, groups: Ints | None, count: int) -> tuple[Fold, ...]:
    """Cut time into `count` + 1 blocks of about equal rows; each is scored from those before it."""
    rows_until = np.cumsum(np.bincount(moments))
    distinct = len(rows_until)
    if distinct <= count:
        raise InputError("folds_too_few_times", folds=count, needed=count + 1, count=distinct)
    starts = [0]
    for block in range(1, count + 1):
        even = int(np.searchsorted(rows_until, len(moments) * block / (count + 1))) + 1
        # Each block needs at least one distinct time, however many rows share another.
        starts.append(min(max(even, starts[-1] + 1), distinct - (count + 1 - block)))
    folds = []
    for start, stop in zip(starts[1:], [*starts[2:], distinct], strict=True):
        past, scored = moments < start, (moments >= start) & (moments < stop)
        if groups is not None:
            past &= ~np.isin(groups, groups[scored])
        if not past.any():
            raise InputError("folds_groups_span_time")
        folds.append(Fold(np.flatnonzero(past), np.flatnonzero(scored)))
    return tuple(folds)
