"""CART on plain NumPy arrays.

Glossary:
    node       a set of training rows; a leaf, or a question with two children
    layer      all the nodes at one depth
    level      one category of a categorical column
    gap        a missing value, held as NaN
    W, I       a node's summed weight and its impurity
    cut        one way to send a node's rows left and right by one column
    decrease   W·I − W_L·I_L − W_R·I_R; the gain is the decrease per unit of weight
    term       what one row adds to a sum: its weight, its class or its target
    position   a place in an array that lists a layer's rows node after node

The idea is in five files: `grow` (the loop), `sums` and `criteria` (what makes a cut good),
`route` (using a tree) and `pruning`. Then `search` shows how all the cuts are summed at once.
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
