"""What was typed on the Split page, as one node's rows."""

import csv
import json
from typing import NamedTuple, TypedDict

from namulab.base.notices import InputError
from namulab.bridge.cache import Cache, forgettable
from namulab.data import SAMPLES, Plan, Table
from namulab.data.read.records import csv_line
from namulab.data.samples.naming import renamed
from namulab.data.typed.rows import TypedNode, read_lists, read_pasted_table, read_table_node


class SplitSource(TypedDict, total=False):
    """A `table` or a `sample`, else a numeric `y`, else `labels`; the other keys go with those.

    `count` names the column of a frequency table's counts, and is empty for none. `categories`
    names the columns whose numbers are categories, with "|" between them.
    """

    labels: str
    y: str
    x: str
    weights: str
    table: str
    sample: str
    names: dict[str, str]
    target: str
    task: str
    column: str
    ids: str
    count: str
    categories: str


class Typed(NamedTuple):
    node: TypedNode
    table: Table | None


# Dragging the cut asks about one source many times.
_read: Cache[Typed] = forgettable(Cache(most=2))


def read_source(source: SplitSource) -> Typed:
    read = _table if "table" in source or "sample" in source else _lists
    return _read.get_or_make(json.dumps({**source, "column": None}), lambda: read(source))


def sample_text(source: SplitSource) -> str:
    sample = SAMPLES.get(source.get("sample", ""))
    lines = sample.path.read_text("utf-8").splitlines() if sample else []
    return "".join(csv_line(renamed(row, source.get("names", {}))) for row in csv.reader(lines))


def _categories(source: SplitSource) -> list[str]:
    names = source.get("names", {})
    return [names.get(name, name) for name in source.get("categories", "").split("|")]


def _lists(source: SplitSource) -> Typed:
    y, x = source.get("y", source.get("labels", "")), source.get("x", "")
    node = read_lists(y, x, source.get("weights", ""), "y" in source, _categories(source))
    return Typed(node, None)


def _table(source: SplitSource) -> Typed:
    choices = {key: value for key, value in source.items() if key in ("target", "task")}
    if "table" in source:
        table = read_pasted_table(source["table"])
    elif source["sample"] in SAMPLES:
        table = SAMPLES[source["sample"]].read(names=source.get("names"))
    else:
        raise InputError("typed_no_table")
    # A target chosen for an earlier table gives way to this one's own.
    if choices.get("target") not in table.names:
        choices.pop("target", None)
    plan = (
        Plan.from_dict(choices)
        if "table" in source
        else SAMPLES[source["sample"]].plan_with(choices, source.get("names"))
    )
    node = read_table_node(table, plan, "ids" in source, source.get("count"), _categories(source))
    return Typed(node, table)
