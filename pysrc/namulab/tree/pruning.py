"""Cost-complexity pruning: the subtrees that minimise R(T) + α·|T| as α rises.

R(T) is the summed risk of a tree's leaves, and |T| is their number, so α is the price of a leaf.
A question's subtree is worth keeping while it saves more than α for each leaf that it adds; that
saving is the strength of its link. The textbook collapses the weakest link, and repeats:

>>> from namulab.tree import Dataset, fit_tree
>>> tree = smaller = fit_tree(Dataset(X=[[1], [2], [3], [4]], y=[0, 2, 10, 10]))  # Regression.
>>> while smaller.n_leaves > 1:
...     strength = link_strengths(smaller).alpha_eff
...     smaller = smaller.collapsed(strength == strength.min(), LeafReason.PRUNED)
...     print(f"α = {strength.min():g} leaves {smaller.n_leaves}")
α = 0.5 leaves 2
α = 20.25 leaves 1

Parting 0 from 2 saves a squared error of 2, which over four rows is a risk of 0.5. That loop
passes over the tree at every step. `pruning_path` finds the same steps in two passes:

>>> pruning_path(tree).alphas.round(2).tolist()
[0.0, 0.5, 20.25]
"""

from heapq import heappop, heappush
from typing import NamedTuple

import numpy as np

from namulab.base.arrays import Floats, Ints, Numbers
from namulab.base.ties import TIE, tie_ranks
from namulab.nodes.tree import LeafReason, Tree

# α = 0 means unpruned, so links of no strength fall at the least α above it.
_JUST_ABOVE_ZERO = 5e-324


class PruningPath(NamedTuple):
    """The nested subtrees, by step: the least α that gives each, its R(T) and its leaves.

    `collapse_step` is by node: the first step at which the node is no longer a question.
    """

    alphas: Floats
    impurities: Floats
    n_leaves: Ints
    collapse_step: Ints

    def step_at(self, alpha: float) -> int:
        """The step that `ccp_alpha=alpha` gives."""
        return int(np.searchsorted(self.alphas, alpha * (1 + TIE), side="right")) - 1


class Links(NamedTuple):
    """By node: α_eff = (R(t) − R(T_t)) / (leaves − 1), infinite at leaves, and its parts."""

    alpha_eff: Floats
    subtree_risk: Floats
    n_leaves: Ints


def prune(tree: Tree, alpha: float) -> Tree:
    """The tree with every link of strength up to `alpha` collapsed. 0 leaves it whole."""
    if alpha == 0:
        return tree
    path = pruning_path(tree)
    return subtree_at(tree, path, path.step_at(alpha))


def subtree_at(tree: Tree, path: PruningPath, step: int) -> Tree:
    """The tree at one step of its own pruning `path`."""
    return tree.collapsed(path.collapse_step <= step, LeafReason.PRUNED)


def link_strengths(tree: Tree) -> Links:
    """How much risk each question's subtree saves for each leaf that it adds."""
    before = np.append(0, tree.is_leaf.cumsum())
    n_leaves = before[tree.subtree_end] - before[:-1]
    saved = _subtree_totals(tree, tree.decrease)
    alpha_eff = np.where(tree.is_leaf, np.inf, saved / np.maximum(n_leaves - 1, 1))
    return Links(alpha_eff, _subtree_totals(tree, tree.risk * tree.is_leaf), n_leaves)


# The rest can wait.


def pruning_path(tree: Tree) -> PruningPath:
    """The weakest-link path. Tied links fall in one step."""
    inner = np.flatnonzero(~tree.is_leaf)
    falls_at = _collapse_alphas(tree)[inner]
    step = tie_ranks(falls_at) + 1
    alphas = np.full(step.max(initial=0) + 1, np.inf)
    np.minimum.at(alphas, step, np.maximum(falls_at, _JUST_ABOVE_ZERO))
    alphas[0] = 0
    lost = np.bincount(step, tree.decrease[inner], len(alphas)).cumsum()
    collapse_step = np.zeros(tree.node_count, np.intp)
    collapse_step[inner] = step
    n_leaves = (
        tree.n_leaves - np.bincount(step.repeat(tree.n_children[inner] - 1), minlength=1).cumsum()
    )
    return PruningPath(alphas, tree.risk[tree.is_leaf].sum() + lost, n_leaves, collapse_step)


def _collapse_alphas(tree: Tree) -> Floats:
    """The α at which each question goes, in two passes rather than one per step.

    Upward, each subtree keeps a heap of the groups of splits that fall together, strongest
    first. A group stronger than the link above it cannot outlast that link, so it joins it.
    Downward, a question goes no later than its parent.
    """
    inner = np.flatnonzero(~tree.is_leaf)
    questions_under = np.bincount(tree.parent[inner[1:]], minlength=tree.node_count)
    alphas = []
    # In reverse preorder, a question's children left their heaps on top of the stack.
    # A group is (−α, risk saved, leaves added): a heap gives its least entry first.
    stack: list[list[tuple[float, float, int]]] = []
    upward = (
        a[inner][::-1].tolist() for a in (tree.decrease, tree.n_children - 1, questions_under)
    )
    for saved, added, heaps in zip(*upward, strict=True):
        if not heaps:
            stack.append([])
        while (heaps := heaps - 1) > 0:
            smaller = stack.pop(-1 if len(stack[-1]) < len(stack[-2]) else -2)
            for group in smaller:
                heappush(stack[-1], group)
        heap, alpha = stack[-1], saved / added
        while heap and -heap[0][0] >= alpha:
            _, more_saved, more_added = heappop(heap)
            saved += more_saved
            added += more_added
            alpha = saved / added
        heappush(heap, (-alpha, saved, added))
        alphas.append(alpha)

    least = np.full(tree.node_count, np.inf)
    least[inner] = alphas[::-1]
    # Pointer jumping: each round doubles how many ancestors a node has heard from.
    above = np.maximum(tree.parent, 0)
    for _ in range(tree.max_depth.bit_length()):
        least, above = np.minimum(least, least[above]), above[above]
    return least


def _subtree_totals(tree: Tree, by_node: Numbers) -> Floats:
    """Added child to parent: a running sum would lose a small subtree beside a large one."""
    totals, parent = by_node.tolist(), tree.parent.tolist()
    for node in range(tree.node_count - 1, 0, -1):
        totals[parent[node]] += totals[node]
    return np.array(totals, np.float64)
