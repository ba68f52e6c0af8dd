"""The Tree page's methods: a node's working, the whole solution, and all methods side by side."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from namulab.base import progress
from namulab.base.notices import InputError, Notice
from namulab.bridge import request, tree_rows
from namulab.bridge.lab import Lab, LabSpec, open_lab
from namulab.bridge.results import TreeSummary, grown_on
from namulab.explain.drawing import Drawing, draw_tree
from namulab.explain.given_model import Explained, explain_node
from namulab.explain.inspector import about_node
from namulab.explain.named_working import NamedWorking, named_working
from namulab.explain.working import work_nodes
from namulab.tree import LeafReason
from namulab.tree.many_way import ManyWaySettings

_MOST_QUESTIONS = 40
_MOST_NODES = 200
_MOST_COLUMNS = 60
_SINGLE_TREES = ("cart", "id3", "c45", "chaid")
# At these leaves the method scored the columns, and the scores are why it stopped.
_STOPPED_BY_SCORES = (LeafReason.NO_GAIN, LeafReason.NOT_SIGNIFICANT)


def _worked(lab: Lab, nodes: list[int]) -> Iterator[NamedWorking]:
    if isinstance(lab.settings, ManyWaySettings):
        for working in work_nodes(lab.train, lab.settings, lab.tree, nodes):
            yield named_working(working, lab.tree, lab.schema, lab.writer)


@request
def working(lab: LabSpec, path: str) -> NamedWorking | None:
    """How ID3, C4.5 or CHAID scores each column at a node. None for CART, or with no rows."""
    opened = open_lab(lab)
    return next(_worked(opened, [tree_rows.nearest_node(opened, path)[0]]), None)


class SolvedNode(NamedTuple):
    """CART's working is in `explained`, and that of the other methods in `working`."""

    explained: Explained
    working: NamedWorking | None


class Solution(NamedTuple):
    """`nodes` are those of the drawing, in its order."""

    nodes: list[SolvedNode]
    drawing: Drawing


@request
def solution(lab: LabSpec) -> Solution:
    opened = open_lab(lab)
    tree, model, writer = opened.tree, opened.model, opened.writer
    questions = tree.node_count - tree.n_leaves
    if questions > _MOST_QUESTIONS or tree.node_count > _MOST_NODES:
        raise InputError("solution_too_long", questions=_MOST_QUESTIONS, nodes=_MOST_NODES)
    if len(opened.names) > _MOST_COLUMNS:
        raise InputError("solution_too_wide", most=_MOST_COLUMNS)
    is_scored = ~tree.is_leaf | np.isin(tree.leaf_reason, _STOPPED_BY_SCORES)
    workings = {one.working.path: one for one in _worked(opened, is_scored.nonzero()[0].tolist())}
    training, nodes = tree_rows.training(opened), []
    for node in range(tree.node_count):
        with progress.part("rivals", node, tree.node_count):
            explained = Explained(about_node(model, writer, node))
            if not (tree.is_leaf[node] or workings):
                explained = explain_node(model, writer, training, node, most_rivals=_MOST_COLUMNS)
            nodes.append(SolvedNode(explained, workings.get(explained.about.path)))
    drawing = draw_tree(tree, opened.schema, training, max_nodes=None, bundles=False, writer=writer)
    return Solution(nodes, drawing)


class MethodsTree(NamedTuple):
    """It has a `problem` instead, if the method cannot take the table."""

    method: str
    grown: TreeSummary | None
    drawing: Drawing | None
    problem: Notice | None


@request
def compare(lab: LabSpec, methods: Sequence[str] = _SINGLE_TREES) -> list[MethodsTree]:
    """Each method with its own defaults, on the same rows."""
    compared = []
    for index, method in enumerate(methods):
        spec: LabSpec = {**lab, "settings": {"method": method}, "picks": []}
        with progress.part("grow", index, len(methods)):
            grown, problem = grown_on(spec)
        drawing = None
        if grown:
            opened = open_lab(spec)
            drawing = draw_tree(opened.tree, opened.schema, writer=opened.writer)
        compared.append(MethodsTree(method, grown, drawing, problem))
    return compared
