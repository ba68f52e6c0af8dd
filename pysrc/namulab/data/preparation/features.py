"""The columns that are learned from, as features and their matrix X."""

from collections.abc import Sequence

import numpy as np

from namulab.base.arrays import Floats, Ints
from namulab.base.notices import InputError
from namulab.data.limits import fits
from namulab.data.preparation.plan import Categories
from namulab.data.read.labels import levels_in
from namulab.data.read.table import Column
from namulab.data.schema import Feature
from namulab.tree import NEW_LEVEL


def learn_features(
    columns: Sequence[Column],
    rows: Ints,
    categories: Categories = "sets",
    train: Ints | slice = slice(None),
    unsealed: Ints | slice = slice(None),
) -> tuple[tuple[Feature, ...], Floats]:
    """The features that `columns` give, and X for the table's `rows`, which the last two index."""
    width = sum(max(len(column.levels), 1) for column in columns)
    if categories == "one_hot" and not fits(len(rows), width):
        raise InputError("one_hot_too_wide", columns=width)
    features: list[Feature] = []
    values = {}
    for column in columns:
        values[column.name], levels = _used_levels(column, rows, unsealed)
        name, notation = column.name, column.notation
        if column.kind != "category":
            features.append(Feature(name, column.kind, notation=notation))
        elif not levels:
            continue  # Text that is empty in all of these rows has nothing to ask about.
        elif categories == "sets":
            features.append(Feature(name, "category", levels, notation=notation))
        elif categories == "codes":
            values[name], levels = _training_levels_first(values[name], levels, train)
            features.append(Feature(f"{name} #", "number", levels, "codes", name, notation))
        else:
            features += [
                Feature(f"{name}={level}", "number", (level,), "one_hot", name, notation)
                for level in levels
            ]
    if not features:
        raise InputError("no_feature_columns")
    return tuple(features), feature_matrix(features, values, len(rows))


def _used_levels(
    column: Column, rows: Ints, unsealed: Ints | slice
) -> tuple[Floats, tuple[str, ...]]:
    """A level that only sealed rows have, or only rows without a target, is new to the model."""
    values = column.values if len(rows) == len(column.values) else column.values[rows]
    # A column of numbers has no levels, and an empty category has only a blank one.
    if column.is_declared or not any(column.levels):
        return values, column.levels
    return _renumbered(values, column.levels, levels_in(values[unsealed]))


def _training_levels_first(
    codes: Floats, levels: tuple[str, ...], train: Ints | slice
) -> tuple[Floats, tuple[str, ...]]:
    """Numbered among the others, a level that only held-out rows have would move thresholds."""
    order = np.argsort(~np.isin(np.arange(len(levels)), levels_in(codes[train])), kind="stable")
    return _renumbered(codes, levels, order)


def _renumbered(
    codes: Floats, levels: tuple[str, ...], kept: Ints
) -> tuple[Floats, tuple[str, ...]]:
    """The codes as places among the `kept` levels, and those levels. The others are new."""
    if np.array_equal(kept, np.arange(len(levels))):
        return codes, levels
    places = np.full(len(levels), NEW_LEVEL)
    places[kept] = np.arange(len(kept))
    is_known, renumbered = codes >= 0, codes.copy()
    renumbered[is_known] = places[codes[is_known].astype(np.intp)]
    return renumbered, tuple(levels[at] for at in kept.tolist())


def feature_matrix(features: Sequence[Feature], values: dict[str, Floats], n_rows: int) -> Floats:
    """`values` holds each source column's numbers, or its places in all of its levels."""
    X = np.empty((n_rows, len(features)), order="F")
    next_level = dict.fromkeys(values, 0)
    for at, feature in enumerate(features):
        source = values[feature.column]
        if feature.encoding == "one_hot":
            X[:, at] = np.where(np.isnan(source), np.nan, source == next_level[feature.column])
            next_level[feature.column] += 1
        elif feature.encoding == "codes":
            X[:, at] = np.where(source == NEW_LEVEL, np.nan, source)
        else:
            X[:, at] = source
    return X
