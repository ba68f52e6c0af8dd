"""X as users hold it (lists, dicts, arrays, data frames), as columns."""

import os
from collections.abc import Iterator, Mapping
from dataclasses import replace
from numbers import Integral
from typing import Any

import numpy as np

from namulab.base.arrays import Floats, Numbers
from namulab.base.notices import InputError
from namulab.data import Column
from namulab.estimators.cells import as_array, gaps_in, typed_column


class Frame:
    """`names` is None if the columns have none; `numbers` is X if it is all numbers."""

    def __init__(self, X: Any) -> None:
        if isinstance(X, str | os.PathLike):
            raise InputError("features_are_a_path", path=str(X))
        self._source = X = _without_records(X.toarray() if hasattr(X, "toarray") else X)
        self._labels = _column_labels(X)
        self._dtypes = list(getattr(X, "dtypes", ())) if self._labels else []
        self._array: Numbers | None = None
        self.n_rows, self.width = self._measure_columns() if self._labels else self._measure_rows()
        # A data frame numbers its columns when it has no names for them.
        is_named = not all(isinstance(label, Integral) for label in self._labels)
        self.names = list(map(str, self._labels)) if is_named else None

    @property
    def numbers(self) -> Floats | None:
        if self._dtypes and all(map(_is_plain, set(self._dtypes))):
            # np.asarray would first turn a mix of flags and numbers into Python objects.
            return np.asarray(self._source.to_numpy(np.float64))
        if self._array is None or not _is_plain(self._array.dtype):
            return None
        return np.asarray(self._array, np.float64)

    def column(self, at: int, name: str, as_category: bool) -> Column:
        if not (as_category and self._is_categorical(at)):
            return typed_column(name, self._cells(at), as_category)
        coded = self._source[self._labels[at]].array
        levels = typed_column(name, as_array(coded.categories), as_category)
        return replace(
            levels, values=np.append(levels.values, np.nan)[coded.codes], is_declared=True
        )

    def is_text(self, at: int) -> bool:
        """Text is read as the training table's was, where 1.200 may be 1200."""
        cells = self._cells(at)
        return cells.dtype.kind in "OUT" and set(map(type, cells[~gaps_in(cells)].tolist())) == {
            str
        }

    def declared_categories(self) -> set[int]:
        """The columns that pandas itself calls categorical. Their unused levels count too."""
        return set(filter(self._is_categorical, range(len(self._dtypes))))

    def _is_categorical(self, at: int) -> bool:
        return (
            bool(self._dtypes)
            and hasattr(self._dtypes[at], "categories")
            and hasattr(self._source, "iloc")
        )

    def _cells(self, at: int) -> Numbers:
        if self._array is not None:
            return self._array[:, at]
        return as_array(self._source[self._labels[at]])

    def _measure_columns(self) -> tuple[int, int]:
        X, labels = self._source, self._labels
        if len(set(map(str, labels))) < len(labels):
            raise InputError("frame_names_repeated")
        # Taking a column out of a data frame is slow, and its columns are alike anyway.
        shapes = {X.shape[:1]} if hasattr(X, "columns") else {np.shape(X[each]) for each in labels}
        if len(shapes) > 1 or len(shape := shapes.pop()) != 1:
            raise InputError("rows_ragged")
        return shape[0], len(labels)

    def _measure_rows(self) -> tuple[int, int]:
        self._array = array = as_array(self._source)
        if not array.size:
            shape = (*array.shape, 0)[:2]
            raise InputError("no_rows" if not shape[0] else "no_features", shape=str(shape))
        if array.ndim != 2:
            raise InputError("reshape_your_data", dimensions=array.ndim)
        return array.shape[0], array.shape[1]


def _without_records(X: Any) -> Any:
    """Rows that are dicts become a dict of columns, with a gap where a row lacks a key."""
    X = list(X) if isinstance(X, Iterator) else X
    if isinstance(X, list | tuple) and X and all(isinstance(row, Mapping) for row in X):
        names = dict.fromkeys(name for row in X for name in row)
        return {name: [row.get(name) for row in X] for name in names}
    return X


def _column_labels(X: Any) -> list[Any]:
    """Of a dict, a structured array, an Arrow table or a data frame; else empty."""
    if isinstance(X, Mapping):
        return list(X)
    if isinstance(X, np.ndarray):
        return list(X.dtype.names or ())
    return list(getattr(X, "column_names", getattr(X, "columns", ())))


def _is_plain(dtype: object) -> bool:
    return isinstance(dtype, np.dtype) and dtype.kind in "biuf"
