"""What the data panel shows of a table, and the editing of a small one."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeVar

import numpy as np

from namulab.base.arrays import Ints
from namulab.base.notices import InputError, Notice
from namulab.bridge import request
from namulab.bridge.lab import LabSpec, open_lab, open_plan, open_table
from namulab.data import SAMPLES, Column, Plan, Prepared, ReadOptions, Table
from namulab.data.limits import check_bytes
from namulab.data.preparation.holdout import marker_labels
from namulab.data.preparation.plan import Role, settle
from namulab.data.preparation.prepared import unsealed_rows
from namulab.data.preparation.target import may_be_classes
from namulab.data.read.header import column_names
from namulab.data.read.options import Kind
from namulab.data.read.records import csv_line
from namulab.data.read.remarks import notices_in
from namulab.data.read.table import LeftOut, Stray

_EDITABLE_ROWS = 200
_EDITABLE_CELLS = 2_000
_COLUMNS_SHOWN = 60
_CELL_SHOWN = 80


Choice = TypeVar("Choice")
Part = Literal["train", "validation", "test"]


class SampleCredit(NamedTuple):
    id: str
    credit: str | None
    licence: str | None
    url: str | None


@dataclass(frozen=True)
class ColumnSummary:
    """Of the rows that are not sealed."""

    name: str
    kind: Kind
    role: Role
    gaps: int
    levels: int
    left_out: LeftOut | None
    examples: list[str]
    strays: tuple[Stray, ...]


@dataclass(frozen=True)
class Description:
    """`problem` is why no tree can be grown yet; `parts` is then None.

    `labels` are the classes that can be given names, as the table writes them.
    `may_be_classes` says that the target's numbers could be classes as well as quantities.
    """

    rows: int
    columns: list[ColumnSummary]
    reading: ReadOptions
    sheets: tuple[str, ...]
    plan: Plan
    parts: dict[Part, int] | None
    n_classes: int
    labels: list[str]
    may_be_classes: bool
    marker_labels: list[str]
    editable: bool
    notices: tuple[Notice, ...]
    problem: Notice | None


class Row(NamedTuple):
    """`part` is "none" without a target, and None while the plan cannot divide the rows."""

    line: int
    part: Part | Literal["none"] | None
    cells: list[str]


class Rewritten(NamedTuple):
    text: str
    reading: ReadOptions
    target: str
    roles: dict[str, Role]


def _prepared(lab: LabSpec) -> tuple[Prepared | None, Notice | None]:
    try:
        return open_lab({**lab, "settings": {}, "picks": []}).prepared, None
    except InputError as error:
        return None, error.notice


def _settled(lab: LabSpec, table: Table) -> Plan:
    """A plan that names columns which are gone must not hide the table that would mend it."""
    try:
        return settle(table, open_plan(lab))
    except InputError:
        return settle(table, Plan())


def _unsealed(table: Table, plan: Plan, prepared: Prepared | None) -> Ints:
    """A fault elsewhere in the plan does not break the seal."""
    if prepared:
        return np.delete(np.arange(table.n_rows), prepared.table_rows[prepared.test])
    return unsealed_rows(table, plan)


@request
def samples() -> list[SampleCredit]:
    return [SampleCredit(each.id, each.credit, each.licence, each.url) for each in SAMPLES.values()]


@request
def check_size(size: int) -> None:
    """Asked before a file's bytes are loaded, which for a huge one would stall the page."""
    check_bytes(size)


@request
def describe(lab: LabSpec) -> Description:
    table = open_table(lab)
    prepared, problem = _prepared(lab)
    plan = prepared.plan if prepared else _settled(lab, table)
    unsealed = _unsealed(table, plan, prepared)
    shown = prepared.table_rows[prepared.train[:30]] if prepared else unsealed[:30]
    parts = {name: len(rows) for name, rows in _parts(prepared).items()} if prepared else None
    markers = [column for column in table.columns if plan.roles[column.name] == "holdout"]
    target, is_as_read = table.column(str(plan.target)), plan.transform == "none"
    has_numbers = is_as_read and target.kind == "number"
    marks = marker_labels(markers[0], prepared.table_rows)[0] if markers and prepared else []
    return Description(
        rows=table.n_rows,
        columns=[_column(table, column, plan, shown, unsealed) for column in table.columns],
        reading=table.reading,
        sheets=table.sheets,
        plan=plan,
        parts=parts,
        n_classes=prepared.data.n_classes if prepared else 0,
        labels=list(map(str, prepared.schema.target.labels)) if prepared and is_as_read else [],
        may_be_classes=has_numbers and may_be_classes(target.values[unsealed]),
        marker_labels=marks,
        editable=_is_small(table) and len(unsealed) == table.n_rows,
        notices=notices_in(table, unsealed) + (prepared.notices if prepared else ()),
        problem=problem,
    )


def _parts(prepared: Prepared) -> dict[Part, Ints]:
    return {"train": prepared.train, "validation": prepared.validation, "test": prepared.test}


def _is_small(table: Table) -> bool:
    width = len(table.columns)
    is_short = table.n_rows <= _EDITABLE_ROWS and table.n_rows * width <= _EDITABLE_CELLS
    return is_short and width <= _COLUMNS_SHOWN


def _column(table: Table, column: Column, plan: Plan, rows: Ints, unsealed: Ints) -> ColumnSummary:
    examples = [text[:_CELL_SHOWN] for text in dict.fromkeys(column.texts(rows)) if text]
    return ColumnSummary(
        name=column.name,
        kind=column.kind,
        role=plan.roles[column.name],
        gaps=int(np.isnan(column.values[unsealed]).sum()),
        levels=column.count_levels(unsealed),
        left_out=column.left_out,
        examples=examples[:4],
        strays=column.strays_in(unsealed, table.lines)[:20],
    )


@request
def rows(lab: LabSpec, start: int, count: int) -> list[Row]:
    """Rows as they were read, with the part that each is in. Sealed rows show no cells."""
    table = open_table(lab)
    wanted = np.arange(start, min(start + count, table.n_rows))
    parts = np.full(len(wanted), None)
    if prepared := _prepared(lab)[0]:
        parts[:] = "none"
        for name, members in _parts(prepared).items():
            parts[np.isin(wanted, prepared.table_rows[members])] = name
    else:
        parts[~np.isin(wanted, unsealed_rows(table, _settled(lab, table)))] = "test"
    columns = [column.texts(wanted) for column in table.columns[:_COLUMNS_SHOWN]]
    return [
        Row(line, part, [] if part == "test" else cells)
        for line, part, *cells in zip(table.lines[wanted], parts, *columns, strict=True)
    ]


@request
def rewrite(lab: LabSpec, names: list[str], cells: list[list[str]]) -> Rewritten:
    """An edited table as CSV, with the reading and the roles that carry on the work.

    Its first columns are the old table's, perhaps renamed.
    """
    table = open_table(lab)
    renamed = dict(zip(table.names, column_names(names), strict=False))

    def by_new_name(choices: Mapping[str, Choice]) -> dict[str, Choice]:
        return {renamed[name]: choice for name, choice in choices.items() if name in renamed}

    text = "".join(map(csv_line, [names, *cells]))
    # The cells are in their clean spelling now, so nothing about them is left to guess.
    reading = ReadOptions(
        encoding="utf_8",
        separator=",",
        first_line=1,
        last_line=text.count("\n"),
        header=True,
        decimal=".",
        kinds=by_new_name(table.reading.kinds),
        skip_units=False,
        merge_labels=table.reading.merge_labels,
        gaps_in_text=False,
    )
    target = renamed[str(_settled(lab, table).target)]
    return Rewritten(text, reading, target, by_new_name(open_plan(lab).roles))
