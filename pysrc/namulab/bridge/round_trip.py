"""Whether a model that is saved and loaded again predicts as it did."""

from collections.abc import Sequence
from typing import NamedTuple

from namulab.base import progress
from namulab.model import model_file
from namulab.model.model import Model
from namulab.study.gaps import Blanking
from namulab.tree import POLICIES, Dataset

_BLANKED_RATE = 0.2


class Check(NamedTuple):
    """`same` counts the rows that end at the same node, with the same answer."""

    table: str
    rows: int
    met_gap: int
    same: int


def check_round_trip(model: Model, rows: Dataset, columns: Sequence[Sequence[int]]) -> list[Check]:
    """Compare on `rows` as they are, and with cells blanked in `columns`."""
    with progress.part("check", 0, 3):
        text = model_file.to_json(model)
    loaded = model_file.from_json(text)
    progress.report("check", 0.8)
    tables = {"as_it_is": rows}
    if not POLICIES[model.tree.policy].refuses:
        tables["punched"] = Blanking(columns, _BLANKED_RATE).apply(rows, "checked")
    checks = []
    for name, table in tables.items():
        first, second = model.answer(table.X), loaded.answer(table.X)
        same = first.place == second.place
        same &= (first.proportions[first.place] == second.proportions[second.place]).all(axis=1)
        checks.append(Check(name, len(same), int(first.met_gap.sum()), int(same.sum())))
    return checks
