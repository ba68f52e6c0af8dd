"""X into the engine's matrix: to learn from, and to predict."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

import numpy as np

from namulab.base.arrays import Floats
from namulab.base.notices import InputError
from namulab.data import Column, Table, encode, read_column
from namulab.data.preparation.features import learn_features
from namulab.data.read.table import first_few
from namulab.data.schema import Feature
from namulab.estimators.frame import Frame
from namulab.estimators.warning import warn
from namulab.model.model import Predictor


def default_names(count: int) -> list[str]:
    return [f"x{at}" for at in range(count)]


def learn_matrix(X: Any, categorical: Iterable[Any] | None) -> tuple[tuple[Feature, ...], Floats]:
    """The features of X, and its matrix, which is X itself if that is float64 with no category."""
    frame = Frame(X)
    names = frame.names or default_names(frame.width)
    chosen = positions(categorical, names) | frame.declared_categories()
    if not chosen and (numbers := frame.numbers) is not None:
        return tuple(map(Feature, names)), numbers
    columns = [frame.column(at, name, at in chosen) for at, name in enumerate(names)]
    for at, column in enumerate(columns):
        if at not in chosen:
            columns[at] = _read_text(column)
        elif not column.levels:
            # With no level at all it would be dropped, and X would lose its width.
            columns[at] = replace(column, levels=("",))
    return learn_features(columns, np.arange(frame.n_rows))


def encode_matrix(X: Any, model: Predictor, owner: str, unasked: bool = False) -> Floats:
    """The matrix of rows to predict: by name if both sides have names, else by position.

    Columns that the model never asks about may be left as gaps, unless `unasked`.
    """
    if not isinstance(X, Table):
        frame, levels = Frame(X), model.levels_by_column
        given = _names_given(frame, list(levels), owner)
        if given == list(levels) and model.takes_numbers and (numbers := frame.numbers) is not None:
            return numbers
        asked = model.asked_columns
        # A name may differ in case from the model's, and then any column might be the one.
        wanted = asked if asked <= set(given) and not unasked else set(given)
        columns = (
            frame.column(at, name, bool(levels.get(name)) or frame.is_text(at))
            for at, name in enumerate(given)
            if name in wanted
        )
        X = Table(tuple(columns), np.arange(1, frame.n_rows + 1))
    present = {name for name in model.levels_by_column if unasked and X.find(name) is not None}
    rows = encode(X, model.schema, model.asked_columns | present)
    warn(rows.notices)
    return rows.X


def _names_given(frame: Frame, names: list[str], owner: str) -> list[str]:
    """The frame's own names; the model's, in order, if either side has none."""
    is_unnamed = names == default_names(len(names))
    if frame.names and not (is_unnamed and set(names).isdisjoint(frame.names)):
        return frame.names
    if frame.width != len(names):
        raise InputError("feature_count", given=frame.width, expected=len(names), owner=owner)
    return names


def positions(categorical: Iterable[Any] | None, names: list[str]) -> set[int]:
    """`categorical_features` holds positions, names, or one flag for each column."""
    if categorical is None or (isinstance(categorical, str) and categorical == "from_dtype"):
        return set()
    categorical = [categorical] if isinstance(categorical, str) else categorical
    entries = list(categorical) if np.iterable(categorical) else [categorical]
    if len(entries) == len(names) and all(isinstance(each, bool | np.bool_) for each in entries):
        return {at for at, flag in enumerate(entries) if flag}
    found = set()
    for entry in entries:
        is_whole = isinstance(entry, int | np.integer) and not isinstance(entry, bool)
        if is_whole and -len(names) <= entry < len(names):
            found.add(int(entry) % len(names))
        elif entry in names:
            found.add(names.index(entry))
        else:
            raise InputError("categorical_unknown", entry=repr(entry), columns=first_few(names, 12))
    return found


def _read_text(column: Column) -> Column:
    """Text such as "1,200" or "2024-03-15" means what it does in a file, and is no category."""
    if not column.levels:
        return column
    typed, notices = read_column(column.name, column.levels)
    for notice in notices:
        if notice.code.startswith(("stray_in_", "mostly_")):
            raise InputError("words_among_numbers", column=column.name, cell=notice.values["cell"])
    if typed.kind == "category":
        return column
    warn(notices)
    places = np.nan_to_num(column.values, nan=-1).astype(np.intp)
    values = np.append(typed.values, np.nan)[places]
    return Column(column.name, typed.kind, values, notation=typed.notation)
