"""All that a view of a tree may be asked, worked out beforehand: it runs with no Python."""

from dataclasses import replace
from typing import NamedTuple

from namulab.base.arrays import Floats
from namulab.explain.drawing import Drawing, draw_tree
from namulab.explain.given_model import Explained, cost_of_rivals, explain_node, training_rows_of
from namulab.explain.inspector import Arithmetic, about_node
from namulab.model.model import Model
from namulab.rules import RuleWriter
from namulab.tree import Dataset

_MOST_NODES = 255
_MOST_LEVELS = 32
_MOST_WORKED_NODES = 63
# Rivals are listed from the root down while they cost less than about a second in all.
_RIVAL_CELLS = 3_000_000


class Contents(NamedTuple):
    """`nodes` are by path, and `lit` are the paths at which a row ends."""

    language: str
    drawing: Drawing
    nodes: dict[str, Explained]
    lit: list[str]
    has_training_rows: bool


def contents_of(
    model: Model,
    data: Dataset | None = None,
    row: Floats | None = None,
    top: str = "",
    language: str = "en",
    embed_rows: bool = False,
) -> Contents:
    """Only with `embed_rows` do a regression tree's charts and sums hold single rows."""
    tree = model.tree
    training = training_rows_of(model, data) if data else None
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
        if place >= _MOST_WORKED_NODES:
            nodes[drawn.path] = Explained(about_node(model, writer, drawn.id))
            continue
        budget -= 0 if drawn.is_leaf else cost_of_rivals(model, drawn.id)
        found = explain_node(model, writer, training, drawn.id, 10 if budget >= 0 else 0)
        if found.arithmetic and not embed_rows:
            found = found._replace(arithmetic=_without_rows(found.arithmetic))
        nodes[drawn.path] = found
    return Contents(language, drawing, nodes, lit, training is not None)


def _without_rows(arithmetic: Arithmetic) -> Arithmetic:
    split, leaf = arithmetic
    if split:
        children = tuple(child.without_rows() for child in split.worked.children)
        cut = replace(split.worked, parent=split.worked.parent.without_rows(), children=children)
        return Arithmetic(replace(split, worked=cut))
    return Arithmetic(leaf=leaf.without_rows() if leaf else None)
