"""A model file as the Tree page's tree. The lab's `table` explains it, if it was trained on that.

The table comes in its own spellings, as the model has them, whatever the page's language.
"""

import json
from contextlib import suppress
from typing import NamedTuple

import numpy as np

from namulab.base.notices import InputError
from namulab.bridge import request
from namulab.bridge.cache import Cache, forgettable
from namulab.bridge.lab import LabSpec, open_lab
from namulab.bridge.predicting import saved_model
from namulab.bridge.tree import Summary
from namulab.data import encode
from namulab.explain.drawing import Drawing, RoutedRows, draw_tree
from namulab.explain.given_model import Explained, cost_of_rivals, explain_node, training_rows_of
from namulab.explain.unfolding import nearest_to, top_for
from namulab.model.model import Model
from namulab.rules import RuleWriter
from namulab.study.metrics import plain_metric, tree_score
from namulab.tree import Dataset
from namulab.workflow.answers import read_targets

_MOST_RIVAL_CELLS = 1_000_000


class _Rows(NamedTuple):
    writer: RuleWriter
    training: RoutedRows | None = None
    summary: Summary | None = None
    held_out: Dataset | None = None


_found: Cache[_Rows] = forgettable(Cache(1))


def _rows(key: str, table: LabSpec) -> _Rows:
    def find() -> _Rows:
        model = saved_model(key)
        with suppress(InputError):
            return _rows_in(model, table)
        return _Rows(RuleWriter(model.schema))

    return _found.get_or_make((key, json.dumps(table)), find)


def _rows_in(model: Model, table: LabSpec) -> _Rows:
    """It may have been trained on the lab's training rows, or on the whole table."""
    opened, tree = open_lab({**table, "settings": {}, "picks": []}), model.tree
    prepared, target = opened.prepared, model.schema.target
    X, y = encode(opened.table, model.schema).X, read_targets(opened.table, target.name, target)[0]
    weights = None
    if prepared.data.weights is not None:
        weights = np.bincount(prepared.table_rows, prepared.data.weights, len(y)).astype(np.float64)
    whole, is_known = (
        Dataset(X, np.nan_to_num(y), tree.n_classes, tree.n_levels, weights),
        ~np.isnan(y),
    )
    for rows, others in (
        (prepared.table_rows[prepared.train], prepared.table_rows[prepared.validation]),
        (np.flatnonzero(is_known), np.zeros(0, np.intp)),
    ):
        train = whole.take(rows)
        if is_known[rows].all() and (training := training_rows_of(model, train)):
            held_out = whole.take(others) if len(others) and is_known[others].all() else None
            metric = plain_metric(train)
            summary = Summary(
                tree.n_leaves,
                tree.max_depth,
                metric,
                tree_score(metric, tree, train),
                tree_score(metric, tree, held_out) if held_out else None,
                len(others) if held_out else 0,
            )
            return _Rows(RuleWriter(model.schema, train.X), training, summary, held_out)
    return _Rows(RuleWriter(model.schema))


class SavedDrawing(NamedTuple):
    """It has a `summary` if the table holds its training rows."""

    drawing: Drawing
    summary: Summary | None


@request
def drawing(
    model: str,
    table: LabSpec,
    folds: dict[str, bool],
    reveal: str,
    top: str,
    max_nodes: int,
    max_levels: int,
    held_out: bool,
) -> SavedDrawing:
    opened, rows = saved_model(model), _rows(model, table)
    reveal = nearest_to(opened.tree, reveal)[1]
    drawn = draw_tree(
        opened.tree,
        opened.schema,
        rows.training,
        held_out=rows.held_out if held_out else None,
        folds=folds,
        reveal=reveal,
        top=top_for(reveal, top, max_levels),
        max_nodes=max_nodes,
        max_levels=max_levels,
        writer=rows.writer,
    )
    return SavedDrawing(drawn, rows.summary)


@request
def node(model: str, table: LabSpec, path: str) -> Explained:
    opened, rows = saved_model(model), _rows(model, table)
    at = nearest_to(opened.tree, path)[0]
    is_quick = cost_of_rivals(opened, at) <= _MOST_RIVAL_CELLS
    return explain_node(opened, rows.writer, rows.training, at, 10 if is_quick else 0)
