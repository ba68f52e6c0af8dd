"""Explaining a model that was grown elsewhere, whose training rows may or may not be at hand."""

from typing import NamedTuple

import numpy as np

from namulab.explain.candidate_table import node_data
from namulab.explain.drawing import RoutedRows, routed
from namulab.explain.inspector import About, Arithmetic, about_node, arithmetic_of, rows_in
from namulab.explain.rivals import NodeCandidates
from namulab.explain.worked import work_rows
from namulab.model.model import Model
from namulab.rules import Condition, RuleWriter
from namulab.tree import Dataset
from namulab.tree.many_way import ManyWaySettings

_CELLS_OF_A_SEARCH = 3_000


class BestQuestion(NamedTuple):
    left: Condition
    gain: float
    is_best: bool


class Explained(NamedTuple):
    """`tied` questions gain as much as the best."""

    about: About
    arithmetic: Arithmetic | None = None
    rivals: list[BestQuestion] | None = None
    tied: int = 0


def training_rows_of(model: Model, data: Dataset) -> RoutedRows | None:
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


def cost_of_rivals(model: Model, node: int) -> int:
    """In cells, of which about three million take a second."""
    return len(model.schema.features) * (int(model.tree.n_node_samples[node]) + _CELLS_OF_A_SEARCH)


def explain_node(
    model: Model, writer: RuleWriter, training: RoutedRows | None, node: int, most_rivals: int = 10
) -> Explained:
    rows = rows_in(model.tree, training, node) if training else None
    found = Explained(about_node(model, writer, node), arithmetic_of(model, writer, node, rows))
    is_cart = not isinstance(model.settings, ManyWaySettings)
    if not (rows and most_rivals and is_cart) or model.tree.is_leaf[node]:
        return found
    best, tied = best_questions(model, writer, rows)
    return found._replace(rivals=best[:most_rivals], tied=tied)


def best_questions(
    model: Model, writer: RuleWriter, rows: Dataset
) -> tuple[list[BestQuestion], int]:
    """Each column's on a node's `rows`, the best first, and how many questions tie for the best."""
    rivals = NodeCandidates(rows, "", model.settings, writer).rivals()
    best = [BestQuestion(one.best.left, one.best.gain, one.tied > 0) for one in rivals if one.best]
    return best, sum(one.tied for one in rivals)
