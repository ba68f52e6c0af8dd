"""A model's record of gaps, as pages show it."""

from typing import Any

from namulab.data.spelling import spell_cell
from namulab.model.model import Model


def column_records(model: Model) -> dict[str, Any]:
    """The number of training rows, and each column's record with its fill value spelled out."""
    return {
        "rows": model.tree.n_node_samples[0],
        "columns": [
            record._asdict()
            | {"fill": None if record.fill is None else spell_cell(feature, record.fill)}
            for feature, record in zip(model.schema.features, model.column_records(), strict=True)
        ],
    }
