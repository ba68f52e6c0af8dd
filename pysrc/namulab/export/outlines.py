"""A tree as indented text and as Graphviz's DOT, laid out as scikit-learn's exports are."""

import colorsys
from collections.abc import Iterator

import numpy as np

from namulab.base.notices import visible
from namulab.data.spelling import spell_number
from namulab.model.model import Model
from namulab.rules import RuleWriter


def outline_text(model: Model, max_depth: int | None, decimals: int | None, weights: bool) -> str:
    """A line for each branch, and one for each leaf's answer."""
    tree, lines = model.tree, []
    for node, branch, is_cut in _nodes(model, max_depth, decimals):
        depth = int(tree.depth[node])
        if node:
            lines.append(f"{'|   ' * (depth - 1)}|--- {branch}")
        start = f"{'|   ' * depth}|--- "
        if is_cut:
            leaves = int(tree.is_leaf[node : tree.subtree_end[node]].sum())
            lines.append(f"{start}truncated branch of {leaves} leaves")
        elif tree.is_leaf[node] and tree.n_classes:
            counts = f"weights: {_outcome(model, node, decimals)} " * weights
            lines.append(f"{start}{counts}class: {_label(model, node)}")
        elif tree.is_leaf[node]:
            lines.append(f"{start}value: {_outcome(model, node, decimals)}")
    return "".join(f"{line}\n" for line in lines)


def graphviz_source(
    model: Model, max_depth: int | None, decimals: int | None, filled: bool, rounded: bool
) -> str:
    """A node names its column, and each arrow carries the condition for taking it."""
    tree = model.tree
    style = ", ".join(["filled"] * filled + ["rounded"] * rounded)
    lines = ["digraph Tree {", f'node [shape=box, style="{style}", fontname="helvetica"];']
    lines.append('edge [fontname="helvetica"];')
    for node, branch, is_cut in _nodes(model, max_depth, decimals):
        asks = not tree.is_leaf[node]
        label = [
            *([visible(model.schema.features[tree.feature[node]].name)] if asks else []),
            f"{tree.criterion} = {_rounded(tree.impurity[node], decimals)}",
            f"samples = {spell_number(tree.rows_shown[node])}",
            f"value = {_outcome(model, node, decimals)}",
            *([f"class = {_label(model, node)}"] if tree.n_classes else []),
            *["(…)"] * is_cut,
        ]
        colour = f', fillcolor="{_colour(model, node)}"' if filled else ""
        lines.append(f"{node} [label={_quoted(label)}{colour}];")
        if node:
            lines.append(f"{tree.parent[node]} -> {node} [label={_quoted([branch])}];")
    return "\n".join([*lines, "}\n"])


class _RoundingWriter(RuleWriter):
    decimals: int | None = None

    def _spell(self, feature: int, threshold: float) -> str:
        is_date = self._features[feature].kind == "date"
        return super()._spell(feature, threshold) if is_date else _rounded(threshold, self.decimals)


def _nodes(
    model: Model, max_depth: int | None, decimals: int | None
) -> Iterator[tuple[int, str, bool]]:
    """Each node down to `max_depth`, what leads to it, and whether its children are left out."""
    tree, writer = model.tree, _RoundingWriter(model.schema)
    writer.decimals, deepest = decimals, tree.max_depth if max_depth is None else max_depth
    ways = {0: ""}
    for node in np.flatnonzero(tree.depth <= deepest).tolist():
        if not tree.is_leaf[node]:
            conditions = map(str, writer.branches(tree, node))
            ways.update(zip(tree.children(node), conditions, strict=True))
        yield node, ways.pop(node), bool(tree.depth[node] == deepest and not tree.is_leaf[node])


def _rounded(value: float, decimals: int | None) -> str:
    return spell_number(value, 6) if decimals is None else spell_number(round(value, decimals))


def _outcome(model: Model, node: int, decimals: int | None) -> str:
    tree = model.tree
    values = (tree.outcome if tree.n_classes else tree.answers)[node].tolist()
    return "[" + ", ".join(_rounded(value, decimals) for value in values) + "]"


def _label(model: Model, node: int) -> str:
    return visible(str(model.schema.target.classes[model.tree.prediction[node]]))


def _colour(model: Model, node: int) -> str:
    """A hue for each class. A node is paler where it is less sure, or where its number is lower."""
    tree = model.tree
    if count := tree.n_classes:
        hue, strength = tree.prediction[node] / count, tree.answers[node].max() - 1 / count
    else:
        low, high = tree.prediction.min(), tree.prediction.max()
        hue, strength = 0, 0.6 * (tree.prediction[node] - low) / ((high - low) or 1)
    parts = colorsys.hsv_to_rgb((hue + 0.08) % 1, min(strength, 0.6), 1)
    return "#" + "".join(f"{round(255 * part):02x}" for part in parts)


def _quoted(lines: list[str]) -> str:
    escapes = str.maketrans({"\\": "\\\\", '"': '\\"', "&": "&amp;"})
    return '"' + "\\n".join(line.translate(escapes) for line in lines) + '"'
