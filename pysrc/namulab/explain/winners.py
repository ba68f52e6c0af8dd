"""The question that each criterion would ask of a node, of all its columns."""

from dataclasses import replace
from typing import NamedTuple

from namulab.data.schema import Schema
from namulab.explain.worked import unit_of
from namulab.rules import Condition, RuleWriter
from namulab.tree import Dataset, Settings, fit_tree


class Winner(NamedTuple):
    """`is_tied` says that a later column gains as much."""

    condition: Condition
    gain: float
    is_tied: bool


def winner(data: Dataset, schema: Schema, criterion: str, nats: bool = False) -> Winner | None:
    """None where the node is pure, or no column can cut it."""
    settings = Settings(criterion, max_depth=1)
    stump = fit_tree(data, settings)
    if stump.n_leaves == 1:
        return None
    # A tie goes to the first column, so it shows when the columns are reversed.
    backwards = fit_tree(replace(data, X=data.X[:, ::-1], n_levels=data.n_levels[::-1]), settings)
    return Winner(
        RuleWriter(schema, data.X).branches(stump, 0)[0],
        float(stump.gain[0]) * unit_of(criterion, nats),
        bool(stump.feature[0] + backwards.feature[0] != len(data.n_levels) - 1),
    )
