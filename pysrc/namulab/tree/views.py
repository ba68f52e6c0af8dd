"""Smaller trees read off an unpruned one: the same as growing again with a tighter limit."""

import heapq
from dataclasses import replace
from itertools import count

import numpy as np

from namulab.base.arrays import Ints
from namulab.base.ties import tie_ranks
from namulab.tree.nodes import Tree
from namulab.tree.stopping import LeafReason


def limit_depth(tree: Tree, max_depth: int) -> Tree:
    """The tree as `max_depth` would have grown it. A pick that growth reaches is exempt."""
    tree = tree.collapsed((tree.depth >= max_depth) & ~tree.picked, LeafReason.MAX_DEPTH)
    stopped = (tree.depth >= max_depth) & (tree.leaf_reason > LeafReason.MAX_DEPTH)
    reasons = np.where(stopped, np.uint8(LeafReason.MAX_DEPTH), tree.leaf_reason)
    return replace(tree, leaf_reason=reasons) if stopped.any() else tree


def limit_leaves(tree: Tree, max_leaf_nodes: int) -> Tree:
    """The tree as `max_leaf_nodes` would have grown it. A pick that growth reaches is exempt."""
    unexpanded = ~tree.picked
    unexpanded[expansion_order(tree, max_leaf_nodes - 1)] = False
    return tree.collapsed(unexpanded, LeafReason.MAX_LEAF_NODES)


def expansion_order(tree: Tree, most: int | None = None) -> Ints:
    """The questions, best first: a pick, else the greatest decrease, else the older node."""
    priority = np.where(tree.picked, tree.node_count, tie_ranks(tree.decrease)).tolist()
    left, right = tree.children_left.tolist(), tree.children_right.tolist()
    age = count()
    waiting = [(0, next(age), 0)] if left[0] >= 0 else []
    order: list[int] = []
    while waiting and len(order) != most:
        node = heapq.heappop(waiting)[2]
        order.append(node)
        for child in (left[node], right[node]):
            if left[child] >= 0:
                heapq.heappush(waiting, (-priority[child], next(age), child))
    return np.array(order, np.intp)
