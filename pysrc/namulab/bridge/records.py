"""A model's record of gaps, as pages show it."""

from typing import NamedTuple, TypedDict

from namulab.data.spelling import spell_cell
from namulab.model.model import Model


class SpelledRecord(NamedTuple):
    """A `ColumnRecord` with its fill value spelled out."""

    name: str
    gaps: int
    rate: float
    policy: str
    fill: str | None


class Recorded(TypedDict):
    rows: int
    columns: list[SpelledRecord]


def column_records(model: Model) -> Recorded:
    columns = []
    for feature, record in zip(model.schema.features, model.column_records(), strict=True):
        fill = None if record.fill is None else spell_cell(feature, record.fill)
        columns.append(SpelledRecord(*record[:-1], fill))
    return {"rows": int(model.tree.n_node_samples[0]), "columns": columns}
