"""Which nodes of a tree a drawing shows."""

from namulab.nodes.paths import branch_of
from namulab.tree import Tree

BRANCHES_AT_FIRST = 6
_LEVELS_ABOVE = 4


def nearest_to(tree: Tree, path: str) -> tuple[int, str]:
    """The node at `path`, or the one at which that way ends, with its own path."""
    node = 0
    for branch in map(branch_of, path):
        if not 0 <= branch < tree.n_children[node]:
            break
        node = tree.children(node)[branch]
    return node, tree.path_to(node)


def top_for(reveal: str, top: str, max_levels: int | None) -> str:
    """Where to draw from, so that `reveal` is in view. A very long way is drawn from partway."""
    if max_levels and len(reveal) - len(top) > 2 * max_levels:
        return reveal[:-_LEVELS_ABOVE]
    return top if reveal.startswith(top) or not reveal else ""


def heaviest_children(
    tree: Tree, node: int, most: int, kept: int | None = None
) -> tuple[list[int], list[int]]:
    """The `most` heaviest children and `kept`, and the rest. A bundle is never of two or fewer."""
    children = tree.children(node)
    if len(children) <= most + 2:
        return children, []
    weights = tree.weighted_n_node_samples
    shown = {*sorted(children, key=lambda child: -weights[child])[:most], kept}
    return [each for each in children if each in shown], [
        each for each in children if each not in shown
    ]


def last_level_shown(tree: Tree, first: int, max_nodes: int | None, max_levels: int | None) -> int:
    """The depth of the deepest level that is shown unasked."""
    depth = int(tree.depth[first])
    deepest = depth + max_levels - 1 if max_levels else tree.max_depth
    if max_nodes is None:
        return deepest
    level, count = [first], 1
    while level and depth < deepest:
        parts = [heaviest_children(tree, node, BRANCHES_AT_FIRST) for node in level]
        level = [child for shown, _ in parts for child in shown]
        bundles = sum(bool(rest) for _, rest in parts)
        count += len(level) + bundles
        if count > max_nodes:
            break
        depth += 1
        if bundles:
            break  # Such a level fills the width; more would leave no room to name its branches.
    return depth
