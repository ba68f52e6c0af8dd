"""The Tree page's inspector: all about the node at `path`, and the splits it could have made."""

from typing import NamedTuple

import numpy as np

from namulab.base.arrays import Floats, Ints
from namulab.base.notices import InputError
from namulab.bridge import request, tree_rows
from namulab.bridge.lab import Lab, LabSpec, open_lab
from namulab.bridge.picks import WrittenPick, read_picks, write_pick
from namulab.data.schema import Label
from namulab.explain.inspector import About, Arithmetic, about_node, arithmetic_of
from namulab.explain.rivals import ListedCut, NodeCandidates, levels_present
from namulab.explain.tried_split import TriedSplit, try_pick
from namulab.nodes.policies import Gaps
from namulab.rules import Condition
from namulab.tree import POLICIES, row_weights
from namulab.tree.many_way import ManyWaySettings

_MOST_ROWS = 200
_MOST_COLUMNS = 40
_QUICK_CELLS = 50_000
_QUICK_COLUMNS = 40


@request
def about(lab: LabSpec, path: str) -> About:
    opened = open_lab(lab)
    return about_node(opened.model, opened.writer, tree_rows.nearest_node(opened, path)[0])


@request
def arithmetic(lab: LabSpec, path: str) -> Arithmetic:
    opened = open_lab(lab)
    node = tree_rows.nearest_node(opened, path)[0]
    return arithmetic_of(opened.model, opened.writer, node, tree_rows.rows_of(opened, node))


class PickableCut(NamedTuple):
    """A cut as the page can pick it."""

    pick: WrittenPick
    left: Condition
    gain: float
    left_rows: int
    right_rows: int
    ruled_out: str | None
    is_best: bool


def _choice(lab: Lab, cut: ListedCut) -> PickableCut:
    return PickableCut(write_pick(lab.schema, cut.pick), *cut[1:])


def _candidates_at(lab: Lab, node: int) -> NodeCandidates:
    rows = tree_rows.rows_of(lab, node)
    return NodeCandidates(rows, lab.tree.path_to(node), lab.settings, lab.writer)


class NamedRival(NamedTuple):
    name: str
    best: PickableCut | None
    best_ruled_out: PickableCut | None
    cuts: int
    tied: int
    spark: Floats
    many_way_gain: float | None


class Rivals(NamedTuple):
    path: str
    tied: int
    rivals: list[NamedRival]


@request
def rivals(lab: LabSpec, path: str, if_quick: bool = False) -> Rivals:
    """With `if_quick`, there are none unless they are too few to hold up the next click."""
    opened = open_lab(lab)
    node, path = tree_rows.nearest_node(opened, path)
    columns, rows = len(opened.names), opened.tree.n_node_samples[node]
    if not rows or isinstance(opened.settings, ManyWaySettings):
        return Rivals(path, 0, [])
    if if_quick and (columns > _QUICK_COLUMNS or columns * rows > _QUICK_CELLS):
        return Rivals(path, 0, [])
    found = opened.remember_for_tree("rivals", path, lambda: _candidates_at(opened, node).rivals())
    named = [
        NamedRival(
            opened.names[rival.feature],
            _choice(opened, rival.best) if rival.best else None,
            _choice(opened, rival.best_ruled_out) if rival.best_ruled_out else None,
            rival.count,
            rival.tied,
            rival.spark,
            rival.many_way_gain,
        )
        for rival in found
    ]
    return Rivals(path, sum(rival.tied for rival in found), named)


class ColumnCandidates(NamedTuple):
    """`candidates` are some of the column's `cuts`, if those are very many."""

    path: str
    name: str
    kind: str
    levels: list[Label]
    learns_gap_side: bool
    candidates: list[PickableCut]
    cuts: int


@request
def candidates(lab: LabSpec, path: str, name: str) -> ColumnCandidates | None:
    """The cuts of the column `name`, if the table still has it."""
    opened = open_lab(lab)
    node, path = tree_rows.nearest_node(opened, path)
    if name not in opened.names or not opened.tree.n_node_samples[node]:
        return None
    column, rows = opened.names.index(name), tree_rows.rows_of(opened, node)
    feature = opened.schema.features[column]
    shown, count = _candidates_at(opened, node).candidates(column)
    has_gaps = bool(np.isnan(rows.X[:, column]).any())
    return ColumnCandidates(
        path,
        name,
        feature.kind,
        [feature.levels[level] for level in levels_present(rows, column)],
        has_gaps and POLICIES[opened.settings.missing].gaps is Gaps.EITHER_SIDE,
        [_choice(opened, cut) for cut in shown],
        count,
    )


@request
def trial(lab: LabSpec, pick: WrittenPick) -> TriedSplit:
    """What a split would do, before it is made."""
    opened = open_lab(lab)
    usable, _ = read_picks(opened.schema, [pick])
    if not usable:
        raise InputError("pick_leaves_a_side_empty")
    node = tree_rows.nearest_node(opened, usable[0].path)[0]
    return try_pick(tree_rows.rows_of(opened, node), usable[0], opened.settings, opened.writer)


class ColumnCells(NamedTuple):
    name: str
    numeric: bool
    cells: list[str]


class NodeRows(NamedTuple):
    """The first of `total` rows. They have `shares` if some are only partly in the node."""

    total: int
    lines: Ints
    shares: Floats | None
    columns: list[ColumnCells]


@request
def rows(lab: LabSpec, path: str, held_out: bool = False) -> NodeRows:
    """The node's rows as the table has them: the target, the columns asked, the others."""
    opened = open_lab(lab)
    tree, prepared = opened.tree, opened.prepared
    node = tree_rows.nearest_node(opened, path)[0]
    routed = tree_rows.held_out(opened) if held_out else None
    if routed:
        in_table = prepared.table_rows[prepared.validation]
    else:
        routed, weights = tree_rows.training(opened), row_weights(opened.train, opened.settings)
        in_table = opened.table_rows if weights is None else opened.table_rows[weights > 0]
    reached, shares = routed.routes.through(tree, node)
    shown = in_table[reached[:_MOST_ROWS]]

    asked = [condition.feature for condition in opened.writer.rule(tree, node)]
    asked += [] if tree.is_leaf[node] else [int(tree.feature[node])]
    leading = [prepared.plan.target, *(opened.schema.features[at].column for at in asked)]
    names = [name for name in dict.fromkeys([*leading, *opened.table.names]) if name]
    return NodeRows(
        len(reached),
        opened.table.lines[shown],
        None if np.allclose(shares, 1) else shares[:_MOST_ROWS],
        [
            ColumnCells(column.name, column.kind == "number", column.texts(shown))
            for column in map(opened.table.column, names[:_MOST_COLUMNS])
        ],
    )
