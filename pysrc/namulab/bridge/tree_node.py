"""The Tree page's inspector: all about the node at `path`, and the splits it could have made."""

from typing import Any

import numpy as np

from namulab.base.notices import InputError
from namulab.base.ties import is_tied
from namulab.bridge import request, tree_rows
from namulab.bridge.lab import Lab, LabSpec, open_lab
from namulab.bridge.picks import pick_json, read_picks
from namulab.data.spelling import spell_cell
from namulab.explain.rivals import Candidate, Contest, levels_present
from namulab.explain.trial import Trial, pick_of, try_pick
from namulab.explain.worked import work_rows
from namulab.nodes.policies import Gaps
from namulab.tree import POLICIES, LeafReason, row_weights, rows_at

_MOST_ROWS = 200
_MOST_COLUMNS = 40
_QUICK_CELLS = 50_000
_QUICK_COLUMNS = 40


@request
def about(lab: LabSpec, path: str) -> dict[str, Any]:
    opened = open_lab(lab)
    node, path = tree_rows.nearest_node(opened, path)
    tree, writer = opened.tree, opened.writer
    reply: dict[str, Any] = {"path": path, "rule": writer.rule(tree, node)}
    if tree.is_leaf[node]:
        reason = LeafReason(tree.leaf_reason[node]).name.lower()
        limit = getattr(opened.settings, "ccp_alpha" if reason == "pruned" else reason, None)
        weights = tree.outcome[node]
        classes_tie = is_tied(weights, weights.max()).sum() > 1
        return reply | {"stop": {"reason": reason, "limit": limit}, "classes_tie": classes_tie}
    feature = int(tree.feature[node])
    fill = None if tree.fill_values is None else float(tree.fill_values[feature])
    surrogates = [
        {
            "left": writer.sides(surrogate.question)[surrogate.flipped],
            "agreement": surrogate.agreement,
            "adjusted": surrogate.adjusted,
        }
        for surrogate in tree.surrogates_of(node)
    ]
    return reply | {
        "split": {
            "left": writer.branches(tree, node)[0],
            "gain": tree.gain[node],
            "picked": tree.picked[node],
            "gaps": {
                "policy": "asked" if tree.threshold[node] == np.inf else tree.policy,
                "count": tree.n_missing[node],
                "left": tree.missing_go_to_left[node],
                "fill": None if fill is None else spell_cell(opened.schema.features[feature], fill),
                "surrogates": surrogates,
            },
        }
    }


@request
def arithmetic(lab: LabSpec, path: str) -> dict[str, Any]:
    opened = open_lab(lab)
    tree, node = opened.tree, tree_rows.nearest_node(opened, path)[0]
    rows = tree_rows.rows_of(opened, node)
    if tree.is_leaf[node]:
        return {"leaf": work_rows(rows, tree.criterion)}
    return {"trial": try_pick(rows, pick_of(tree, node), opened.settings, opened.writer)}


def _contest(lab: Lab, path: str) -> Contest:
    node, path = tree_rows.nearest_node(lab, path)
    return Contest(tree_rows.rows_of(lab, node), path, lab.settings, lab.writer)


def _written(lab: Lab, candidate: Candidate | None) -> dict[str, Any] | None:
    if candidate is None:
        return None
    return vars(candidate) | {"pick": pick_json(lab.schema, candidate.pick)}


@request
def rivals(lab: LabSpec, path: str) -> dict[str, Any]:
    opened = open_lab(lab)
    path = tree_rows.nearest_node(opened, path)[1]
    found = opened.remember_for_tree("rivals", path, lambda: _contest(opened, path).rivals())
    return {
        "path": path,
        "tied": sum(rival.tied for rival in found),
        "rivals": [
            vars(rival)
            | {
                "name": opened.names[rival.feature],
                "best": _written(opened, rival.best),
                "best_ruled_out": _written(opened, rival.best_ruled_out),
            }
            for rival in found
        ],
    }


@request
def ties(lab: LabSpec, path: str) -> dict[str, Any]:
    """How many questions tie for best, where that is too quick to hold up the next click."""
    opened = open_lab(lab)
    node, path = tree_rows.nearest_node(opened, path)
    columns = len(opened.names)
    is_quick = (
        columns <= _QUICK_COLUMNS and columns * opened.tree.n_node_samples[node] <= _QUICK_CELLS
    )
    return {"path": path, "tied": rivals(lab, path)["tied"] if is_quick else 0}


@request
def candidates(lab: LabSpec, path: str, name: str) -> dict[str, Any] | None:
    """The cuts of the column `name`, if the table still has it."""
    opened = open_lab(lab)
    if name not in opened.names:
        return None
    node, path = tree_rows.nearest_node(opened, path)
    column, rows = opened.names.index(name), tree_rows.rows_of(opened, node)
    feature = opened.schema.features[column]
    shown, count = _contest(opened, path).candidates(column)
    has_gaps = bool(np.isnan(rows.X[:, column]).any())
    return {
        "path": path,
        "name": name,
        "kind": feature.kind,
        "levels": [feature.levels[level] for level in levels_present(rows, column)],
        "learns_gap_side": has_gaps and POLICIES[opened.settings.missing].gaps is Gaps.EITHER_SIDE,
        "candidates": [_written(opened, candidate) for candidate in shown],
        "count": count,
    }


@request
def trial(lab: LabSpec, pick: dict[str, Any]) -> Trial:
    """What a split would do, before it is made."""
    opened = open_lab(lab)
    usable, _ = read_picks(opened.schema, [pick])
    if not usable:
        raise InputError("pick_leaves_a_side_empty")
    node = tree_rows.nearest_node(opened, usable[0].path)[0]
    return try_pick(tree_rows.rows_of(opened, node), usable[0], opened.settings, opened.writer)


@request
def rows(lab: LabSpec, path: str, held_out: bool = False) -> dict[str, Any]:
    """The node's first rows as the table has them: the target, the columns asked, the others."""
    opened = open_lab(lab)
    tree, prepared = opened.tree, opened.prepared
    node = tree_rows.nearest_node(opened, path)[0]
    placed = tree_rows.held_out(opened) if held_out else None
    if placed:
        in_table = prepared.table_rows[prepared.validation]
    else:
        placed, weights = tree_rows.training(opened), row_weights(opened.train, opened.settings)
        in_table = opened.table_rows if weights is None else opened.table_rows[weights > 0]
    reached = in_table[rows_at(tree, placed.ends, node)]
    shown = reached[:_MOST_ROWS]

    asked = [condition.feature for condition in opened.writer.rule(tree, node)]
    asked += [] if tree.is_leaf[node] else [int(tree.feature[node])]
    leading = [prepared.plan.target, *(opened.schema.features[at].column for at in asked)]
    names = [name for name in dict.fromkeys([*leading, *opened.table.names]) if name]
    return {
        "count": len(reached),
        "lines": opened.table.lines[shown],
        "columns": [
            {"name": column.name, "numeric": column.kind == "number", "cells": column.texts(shown)}
            for column in map(opened.table.column, names[:_MOST_COLUMNS])
        ],
    }
