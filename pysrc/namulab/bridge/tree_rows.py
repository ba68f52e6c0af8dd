"""Where the lab's rows end in its tree, worked out once for all of the Tree page's requests."""

from namulab.bridge.lab import Lab
from namulab.explain.candidate_table import node_data
from namulab.explain.drawing import Placed, place
from namulab.tree import Dataset, rows_at


def training(lab: Lab) -> Placed:
    """The rows as growth saw them: with class weights, and without those of zero weight."""

    def placed() -> Placed:
        return place(lab.tree, node_data(lab.tree, lab.train, lab.settings, 0), training=True)

    return lab.remember_for_tree("placed", (), placed)


def held_out(lab: Lab) -> Placed | None:
    rows = lab.validation
    if rows is None:
        return None
    return lab.remember_for_tree("held out", (), lambda: place(lab.tree, rows, training=False))


def nearest_node(lab: Lab, path: str) -> tuple[int, str]:
    """The node at `path`, or the leaf at which that way now ends, with its own path."""
    tree, node, depth = lab.tree, 0, 0
    while depth < len(path) and not tree.is_leaf[node]:
        node = int((tree.children_left if path[depth] == "L" else tree.children_right)[node])
        depth += 1
    return node, tree.path_to(node)


def rows_of(lab: Lab, node: int) -> Dataset:
    data, ends = training(lab)
    if not node:
        return data
    return lab.remember_for_tree(
        "node rows", node, lambda: data.take(rows_at(lab.tree, ends, node))
    )
