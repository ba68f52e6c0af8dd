"""All that a view of a tree may be asked, worked out beforehand: it runs with no Python."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from namulab.base.arrays import Floats
from namulab.explain.candidate_table import node_data
from namulab.explain.drawing import Drawing, RoutedRows, draw_tree, routed
from namulab.explain.inspector import About, Arithmetic, about_node, arithmetic_of, rows_in
from namulab.explain.rivals import NodeCandidates
from namulab.explain.worked import WorkedNode, work_rows
from namulab.model.model import Model
from namulab.rules import Condition, RuleWriter
from namulab.tree import Dataset

_MOST_NODES = 255
_MOST_LEVELS = 32
_MOST_WORKED_NODES = 63
_MOST_RIVALS = 10
# Rivals are listed from the root down while they cost less than about a second in all.
_RIVAL_CELLS = 3_000_000
_CELLS_OF_A_SEARCH = 3_000


class BestQuestion(NamedTuple):
    left: Condition
    gain: float
    is_best: bool


class NodeContents(NamedTuple):
    """`tied` questions gain as much as the best."""

    about: About
    arithmetic: Arithmetic | None = None
    rivals: list[BestQuestion] | None = None
    tied: int = 0


class Contents(NamedTuple):
    """`nodes` are by path, and `lit` are the paths at which a row ends."""

    language: str
    drawing: Drawing
    nodes: dict[str, NodeContents]
    lit: list[str]
    has_training_rows: bool


def contents_of(
    model: Model,
    data: Dataset | None,
    row: Floats | None,
    top: str,
    language: str,
    embed_rows: bool,
) -> Contents:
    """Only with `embed_rows` do a regression tree's charts and sums hold single rows."""
    tree = model.tree
    training = _training_rows(model, data) if data else None
    writer = RuleWriter(model.schema, training.data.X if training else None)
    lit = [] if row is None else [tree.path_to(end) for end in model.route(row).node.tolist()]
    drawing = draw_tree(
        tree,
        model.schema,
        training if tree.n_classes or embed_rows else None,
        held_out=None if training else data,
        reveal=lit[0][: len(top) + 4 * _MOST_LEVELS] if lit else "",
        top=top,
        max_nodes=_MOST_NODES,
        max_levels=_MOST_LEVELS,
        writer=writer,
    )
    nodes, budget = {}, _RIVAL_CELLS
    real = sorted((node for node in drawing.nodes if not node.bundled), key=lambda node: node.depth)
    for place, drawn in enumerate(real):
        found = NodeContents(about_node(model, writer, drawn.id))
        if place < _MOST_WORKED_NODES:
            rows = rows_in(tree, training, drawn.id) if training else None
            sums = arithmetic_of(model, writer, drawn.id, rows)
            found = found._replace(arithmetic=sums if embed_rows else _without_rows(sums))
            if rows and not drawn.is_leaf:
                budget -= rows.X.shape[1] * (len(rows.y) + _CELLS_OF_A_SEARCH)
                if budget >= 0:
                    found = _with_rivals(found, NodeCandidates(rows, "", model.settings, writer))
        nodes[drawn.path] = found
    return Contents(language, drawing, nodes, lit, training is not None)


def _training_rows(model: Model, data: Dataset) -> RoutedRows | None:
    """`data` as growth saw it, if it gives the tree's own counts; else it is other rows."""
    tree = model.tree
    if (tree.n_classes and (data.y < 0).any()) or len(data.y) < tree.n_node_samples[0]:
        return None
    rows, routes = found = routed(tree, node_data(tree, data, model.settings, 0), training=True)
    weights = routes.share * (1 if rows.weights is None else rows.weights[routes.row])
    totals = np.bincount(routes.node, weights, tree.node_count)[tree.is_leaf]
    if not np.allclose(totals, tree.weighted_n_node_samples[tree.is_leaf]):
        return None
    impurity = work_rows(rows, tree.criterion).impurity.value
    return found if np.isclose(impurity, tree.impurity[0]) else None


def _without_rows(arithmetic: Arithmetic) -> Arithmetic:
    def unlisted(node: WorkedNode) -> WorkedNode:
        return replace(node, values=(), weights=(), residuals=())

    split, leaf = arithmetic
    if split:
        parent, children = split.worked.parent, split.worked.children
        cut = replace(split.worked, parent=unlisted(parent), children=(*map(unlisted, children),))
        return Arithmetic(replace(split, worked=cut))
    return Arithmetic(leaf=unlisted(leaf) if leaf else None)


def _with_rivals(node: NodeContents, candidates: NodeCandidates) -> NodeContents:
    rivals = candidates.rivals()
    best = [BestQuestion(one.best.left, one.best.gain, one.tied > 0) for one in rivals if one.best]
    return node._replace(rivals=best[:_MOST_RIVALS], tied=sum(one.tied for one in rivals))
