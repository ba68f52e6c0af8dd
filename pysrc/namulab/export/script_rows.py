"""The start of a scikit-learn script: read the table, and hold out the rows that Namu Lab did."""

import csv
import io
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from namulab.base import seeded
from namulab.base.arrays import Ints
from namulab.base.progress import counting
from namulab.data import Prepared, Table
from namulab.export.pandas_reading import as_days, pandas_reading

_SHUFFLED = '''\
def shuffled(rows, seed):
    """Namu Lab's shuffle (SplitMix64). For a split of your own, use shuffle=True instead."""
    bits = np.arange(1, len(rows) + 1, dtype="uint64") * 0x9E3779B97F4A7C15 + seed
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB
    return rows.sort_index().iloc[np.argsort(bits ^ bits >> 31)[::-1]]

'''


class ScriptRows(NamedTuple):
    """`read` makes the frame `data`. `split` makes `train`, and `test` if rows are held out.

    `copy` makes the CSV that they read, if they cannot read the user's own file.
    """

    read: list[str]
    split: list[str]
    copy: Callable[[], str] | None = None


def script_rows(table: Table, prepared: Prepared, own_file: str | None, copy: str) -> ScriptRows:
    """`own_file` and `copy` are the paths by which the script would find each."""
    names = [name for name, role in prepared.plan.roles.items() if role != "ignored"]
    if own_file and (split := _split(table, prepared)) and (how := pandas_reading(table, names)):
        options = "".join(f", {name}={value!r}" for name, value in how.options.items())
        read = [f"data = pd.{how.function}({own_file!r}{options})", *how.fixes]
        if len(prepared.table_rows) < table.n_rows:
            read.append(f"data = data.dropna(subset={prepared.schema.target.name!r})")
        return ScriptRows(read, split)
    return _from_copy(table, prepared, names, copy)


def _split(table: Table, prepared: Prepared) -> list[str] | None:
    """The sealed rows go first, and then the validation rows, as in `divide_rows`."""
    rest, lines = np.arange(len(prepared.table_rows)), []
    parts = (
        ("data, sealed", prepared.test, "test"),
        ("train, test", prepared.validation, "validation"),
    )
    for names, held, purpose in parts:
        if len(held):
            if not (order := _held_last(table, prepared, rest, held, purpose)):
                return None
            split = f"train_test_split({order}, test_size={len(held)}, shuffle=False)"
            lines.append(f"{names} = {split}")
            rest = np.setdiff1d(rest, held)
    shuffle = [_SHUFFLED] if any("= train_test_split(shuffled(" in line for line in lines) else []
    return [*shuffle, *lines, *([] if len(prepared.validation) else ["train = data"])]


def _held_last(
    table: Table, prepared: Prepared, rest: Ints, held: Ints, purpose: str
) -> str | None:
    """An expression that puts `data`, which is the rows `rest`, in an order that ends in `held`."""
    seed, is_held = prepared.plan.seed, np.isin(rest, held)
    if is_held[seeded.permutation(len(rest), seed, purpose)[: len(held)]].all():
        return f"shuffled(data, {seeded.counter_start(seed, purpose)})"
    for name, role in prepared.plan.roles.items():
        column = table.column(name)
        values = column.values[prepared.table_rows[rest]]
        if role == "time" and values[is_held].min() > values[~is_held].max():
            return f"data.sort_values({name!r})"
        if role == "holdout" and np.array_equal(values == (mark := values[is_held][0]), is_held):
            label = column.text_of(mark) if column.levels else float(mark)
            return f"data.sort_values({name!r}, key=lambda part: part == {label!r})"
    return None


def _from_copy(table: Table, prepared: Prepared, names: list[str], path: str) -> ScriptRows:
    """A clean CSV of the training and validation rows, with a column that says which is which."""
    columns, part = [table.column(name) for name in names], "part"
    while part in names:
        part += "_"
    rows = np.union1d(prepared.train, prepared.validation)

    def text() -> str:
        cells = [
            map(each.text_of, each.values[prepared.table_rows[rows]].tolist()) for each in columns
        ]
        parts = np.where(np.isin(rows, prepared.train), "train", "test").tolist()
        writer = csv.writer(file := io.StringIO())
        writer.writerow([*names, part])
        writer.writerows(counting("export", zip(*cells, parts, strict=True), len(rows)))
        return file.getvalue()

    as_text = {column.name: "str" for column in columns if column.levels}
    options = f", dtype={as_text!r}, keep_default_na=False, na_values=['']" * bool(as_text)
    read = [f"data = pd.read_csv({path!r}{options})"]
    for own in (f"data[{column.name!r}]" for column in columns if column.kind == "date"):
        read.append(f"{own} = " + as_days(f"pd.to_datetime({own}, format='ISO8601')"))
    used = ["train", "test"] if len(prepared.validation) else ["train"]
    return ScriptRows(read, [f"{n} = data[data[{part!r}] == {n!r}]" for n in used], text)
