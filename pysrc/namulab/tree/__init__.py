"""CART on plain NumPy arrays.

Here is the whole idea, for numeric columns and Gini. A question is `x ≤ threshold`, "yes" goes
left, and the thresholds worth trying lie midway between neighbouring values.

>>> import numpy as np
>>> def loss(y):  # Rows times impurity.
...     return len(y) * node_impurity(np.bincount(y), "gini")
>>> def grow(X, y):
...     values = enumerate(map(np.unique, X.T))
...     cuts = [(j, t) for j, x in values for t in (x[:-1] + x[1:]) / 2]
...     if loss(y) == 0 or not cuts:
...         return []
...     sides = {(j, t): X[:, j] <= t for j, t in cuts}
...     j, t = min(cuts, key=lambda cut: loss(y[sides[cut]]) + loss(y[~sides[cut]]))
...     left = sides[j, t]
...     return [(j, float(t)), *grow(X[left], y[left]), *grow(X[~left], y[~left])]
>>> X, y = np.array([[1, 7], [2, 3], [3, 8], [4, 2], [5, 9], [6, 1]]), np.array([0, 1, 0, 1, 1, 1])
>>> grow(X, y)
[(0, 3.5), (1, 5.0)]

This package asks the same questions. It is quicker, and takes weights, categories and gaps too.

>>> tree = fit_tree(Dataset(X, y, n_classes=2))
>>> [tree.question(node)[:2] for node in np.flatnonzero(~tree.is_leaf)]
[(0, 3.5), (1, 5.0)]

Read the files in this order.
    nodes/tree       what a tree is
    nodes/routing    how it predicts
    nodes/criteria   what makes a cut good
    tree/cart        the loop, which calls on `stopping` and `growth`
    tree/pruning     cutting a tree back
The others are for looking things up. `search/` finds the best cuts, and can stay shut.

Glossary:
    node       a set of training rows; a leaf, or a question with its children
    sample     a row and a weight, in a node
    layer      all the nodes at one depth
    level      one category of a categorical column
    gap        a missing value, held as NaN
    W, I       a node's summed weight (its row count, without weights) and its impurity
    loss       W·I
    cut        one way to send a node's rows left and right by one column
    decrease   the loss that a cut removes; its gain is that over W
    pick       a question chosen by hand, which growth takes in place of its own
    tie        numbers that agree to within `TIE`, so that rounding never picks a winner

Shapes: n rows, d columns, K classes, S nodes in a layer, N nodes in a tree.
"""

from namulab.base.thresholds import midpoints
from namulab.base.ties import TIE, first_greatest, is_tied
from namulab.nodes.criteria import CRITERIA, node_impurity, variance
from namulab.nodes.dataset import NEW_LEVEL, Dataset
from namulab.nodes.policies import POLICIES, refuse_gaps
from namulab.nodes.questions import Question
from namulab.nodes.routing import Routes, route, rows_at
from namulab.nodes.splits import SHARED, GapReason, Surrogate
from namulab.nodes.tree import LeafReason, Tree
from namulab.tree.c45 import C45Settings
from namulab.tree.chaid import CHAIDSettings
from namulab.tree.fitting import Draw, Fitter, fit_tree
from namulab.tree.id3 import ID3Settings
from namulab.tree.many_way import ManyWaySettings
from namulab.tree.picks import Pick
from namulab.tree.pruning import Links, PruningPath, link_strengths, prune, pruning_path, subtree_at
from namulab.tree.settings import Settings
from namulab.tree.training import row_weights
from namulab.tree.views import expansion_order, limit_depth, limit_leaves

__all__ = [
    "CRITERIA",
    "NEW_LEVEL",
    "POLICIES",
    "SHARED",
    "TIE",
    "C45Settings",
    "CHAIDSettings",
    "Dataset",
    "Draw",
    "Fitter",
    "GapReason",
    "ID3Settings",
    "LeafReason",
    "Links",
    "ManyWaySettings",
    "Pick",
    "PruningPath",
    "Question",
    "Routes",
    "Settings",
    "Surrogate",
    "Tree",
    "expansion_order",
    "first_greatest",
    "fit_tree",
    "is_tied",
    "limit_depth",
    "limit_leaves",
    "link_strengths",
    "midpoints",
    "node_impurity",
    "prune",
    "pruning_path",
    "refuse_gaps",
    "route",
    "row_weights",
    "rows_at",
    "subtree_at",
    "variance",
]
