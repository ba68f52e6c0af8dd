"""Smaller trees read off an unpruned one: the same as growing again with a tighter limit."""

import heapq
from dataclasses import replace
from itertools import count

import numpy as np

from namulab.base.arrays import Ints
from namulab.base.ties import tie_ranks
from namulab.nodes.tree import LeafReason, Tree


def limit_depth(tree: Tree, max_depth: int) -> Tree:
    """The tree as `max_depth` would have grown it. A pick that growth reaches is exempt."""
    tree = tree.collapsed((tree.depth >= max_depth) & ~tree.picked, LeafReason.MAX_DEPTH)
    stopped = (tree.depth >= max_depth) & (tree.leaf_reason > LeafReason.MAX_DEPTH)
    reasons = np.where(stopped, np.uint8(LeafReason.MAX_DEPTH), tree.leaf_reason)
    return replace(tree, leaf_reason=reasons) if stopped.any() else tree


def limit_leaves(tree: Tree, max_leaf_nodes: int) -> Tree:
    """The tree as `max_leaf_nodes` would have grown it. A pick that growth reaches is exempt."""
    unexpanded = ~tree.picked
    unexpanded[expansion_order(tree, max_leaf_nodes)] = False
    return tree.collapsed(unexpanded, LeafReason.MAX_LEAF_NODES)


def expansion_order(tree: Tree, most_leaves: int | None = None) -> Ints:
    """The questions, best first: a pick, else the greatest decrease, else the older node.

    The order ends before the first question that would make more than `most_leaves`.
    """
    priority = np.where(tree.picked, tree.node_count, tie_ranks(tree.decrease)).tolist()
    is_leaf, ends, n_children = (
        a.tolist() for a in (tree.is_leaf, tree.subtree_end, tree.n_children)
    )
    age, spare = count(), (most_leaves or tree.n_leaves) - 1
    waiting = [] if is_leaf[0] else [(0, next(age), 0)]
    order: list[int] = []
    while waiting:
        node = heapq.heappop(waiting)[2]
        if (spare := spare - n_children[node] + 1) < 0:
            break
        order.append(node)
        child = node + 1
        while child < ends[node]:
            if not is_leaf[child]:
                heapq.heappush(waiting, (-priority[child], next(age), child))
            child = ends[child]
    return np.array(order, np.intp)
