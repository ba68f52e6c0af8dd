"""CART on plain NumPy arrays.

>>> tree = fit_tree(Dataset(X=[[1], [2], [3], [4]], y=[0, 0, 1, 1], n_classes=2))
>>> tree.question(0)
Question(feature=0, threshold=2.5, left_levels=(), right_levels=())
>>> tree.prediction[route(tree, [[0], [9]]).node].tolist()
[0, 1]

Read it in this order:
    nodes      what a tree is
    route      how it predicts
    criteria   what makes a cut good
    search     finding the best cut
    grow       the loop, which calls on `stopping` and `divide`
    pruning    cutting a tree back
Then, if you like: `settings` and `training` (the inputs) and `views` (smaller trees for free).
The array work under all this is in `namulab.layers`, which you need not open.

Glossary:
    node       a set of training rows; a leaf, or a question with two children
    level      one category of a categorical column
    gap        a missing value, held as NaN; `Gaps` names the ways to treat one
    W, I       a node's summed weight (its row count, without weights) and its impurity
    cut        one way to send a node's rows left and right by one column
    decrease   W·I − W_L·I_L − W_R·I_R; the gain is the decrease per unit of weight
    pick       a question chosen by hand, which growth takes in place of its own
    tie        numbers that agree to within `TIE`, so that rounding never picks a winner
    `Layer`    all the S nodes at one depth, with an array for each of their facts
    `Groups`   the row numbers of a layer, node after node
    `Columns`  the table's columns, sorted or coded once, and regrouped as the layers go by
    `Found`    some scored cuts: for each, its node, column and score

Shapes: n rows, d columns, K classes, S nodes in a layer, N nodes in a tree.
"""

from namulab.dataset import NEW_LEVEL, Dataset
from namulab.layers.picks import Pick
from namulab.layers.questions import Question
from namulab.layers.splits import Surrogate
from namulab.policies import POLICIES, refuse_gaps
from namulab.thresholds import midpoints
from namulab.ties import TIE, first_greatest, is_tied
from namulab.tree.criteria import CRITERIA, node_impurity, variance
from namulab.tree.grow import fit_tree
from namulab.tree.nodes import Tree
from namulab.tree.pruning import Links, PruningPath, link_strengths, prune, pruning_path, subtree_at
from namulab.tree.route import Routes, route, rows_at
from namulab.tree.settings import Settings
from namulab.tree.stopping import LeafReason
from namulab.tree.training import row_weights
from namulab.tree.views import expansion_order, limit_depth, limit_leaves

__all__ = [
    "CRITERIA",
    "NEW_LEVEL",
    "POLICIES",
    "TIE",
    "Dataset",
    "LeafReason",
    "Links",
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
