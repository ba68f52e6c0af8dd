"""Where the lab's rows end in its tree, worked out once for all of the Tree page's requests."""

from collections.abc import Sequence

from namulab.bridge.lab import Lab
from namulab.explain.candidate_table import node_data
from namulab.explain.drawing import RoutedRows, routed
from namulab.explain.inspector import rows_in
from namulab.explain.unfolding import nearest_to
from namulab.rules import Condition
from namulab.tree import Dataset


def training(lab: Lab) -> RoutedRows:
    """The rows as growth saw them: with class weights, and without those of zero weight."""

    def route_all() -> RoutedRows:
        return routed(lab.tree, node_data(lab.tree, lab.train, lab.settings, 0), training=True)

    return lab.remember_for_tree("training routes", (), route_all)


def held_out(lab: Lab) -> RoutedRows | None:
    rows = lab.validation
    if rows is None:
        return None
    return lab.remember_for_tree("held out", (), lambda: routed(lab.tree, rows, training=False))


def nearest_node(lab: Lab, path: str) -> tuple[int, str]:
    return nearest_to(lab.tree, path)


def rows_of(lab: Lab, node: int) -> Dataset:
    return lab.remember_for_tree("node rows", node, lambda: rows_in(lab.tree, training(lab), node))


def first_branches(lab: Lab, node: int) -> Sequence[Condition]:
    """Enough of a node's answers to word its question: whether there are more than two."""
    return lab.writer.branches(lab.tree, node)[:3]
