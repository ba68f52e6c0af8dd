"""Growing a tree, a whole layer at a time.

The textbook writes CART as a recursion:

    grow(rows):
        1. if a stopping rule holds: return a leaf
        2. cut = the candidate with the greatest gain
        3. return a question, with grow(rows left of cut) and grow(rows right of cut)

`_grow` takes the same three steps, but each for all the nodes of one depth at once, so that
NumPy does the looping. It holds a layer of S nodes in three forms:

    groups    the row numbers, node after node, in one array
    layer     each node's weight, outcome and impurity, as (S,) arrays
    columns   each column's rows in order of value, node after node

`.only(mask)` narrows the first two to some of its nodes. On a first reading, suppose that nothing
is picked by hand: `picked` then marks no node and changes nothing.
"""

from collections.abc import Sequence

from namulab.base import progress
from namulab.layers.columns import Columns
from namulab.layers.groups import Groups
from namulab.layers.grown import GrownLayer, Preorder, share_grown
from namulab.layers.picks import Pick, Picks
from namulab.nodes.dataset import Dataset, TrainingRows
from namulab.nodes.tree import Tree
from namulab.tree.criteria import measure
from namulab.tree.divide import divide
from namulab.tree.pruning import prune
from namulab.tree.search import best_cuts
from namulab.tree.settings import Settings
from namulab.tree.stopping import Limits
from namulab.tree.training import training_rows
from namulab.tree.views import limit_leaves


def fit_tree(data: Dataset, settings: Settings | None = None, picks: Sequence[Pick] = ()) -> Tree:
    """Grow a tree, keep the best `max_leaf_nodes` of it, and prune that by `ccp_alpha`."""
    settings = settings or Settings()
    rows = training_rows(data, settings)
    tree = _as_tree(_grow(rows, settings, picks), rows, settings)
    if settings.max_leaf_nodes is not None:
        tree = limit_leaves(tree, settings.max_leaf_nodes)
    return prune(tree, settings.ccp_alpha)


def _grow(data: TrainingRows, settings: Settings, picks: Sequence[Pick]) -> list[GrownLayer]:
    progress.report("grow", 0)
    criterion, scoring = settings.criterion_for(data.n_classes), settings.scoring_for(data)
    limits = Limits(settings, scoring, data.root_weight)
    by_hand = Picks(picks, data, scoring.decrease)
    columns = Columns.of(data, settings.add_indicator, settings.random_state)
    groups = Groups.root(len(data.y))
    grown: list[GrownLayer] = []

    while True:
        layer = measure(data, groups, criterion)
        picked = by_hand.at(layer, grown)
        record = GrownLayer(layer, picked.nodes)  # What the tree will keep of this layer.

        # 1. Some nodes are leaves on sight: pure, too deep or too small.
        is_open = record.going_on(reasons=limits.on_sight(layer, grown))
        grown.append(record)
        if not is_open.any():
            return grown
        layer, picked = layer.only(is_open), picked.only(is_open)
        columns = columns.following(layer.groups, is_open)  # Regrouped, not sorted again.

        # 2. Find the best cut of each of the others. Some have none, or none good enough.
        best = best_cuts(columns, layer, scoring)
        splitting = record.going_on(reasons=limits.after_search(layer, columns, best))
        if not splitting.any():
            return grown

        # 3. Ask each cut as a question, with the threshold midway between the values that it
        #    parts. The children are the next layer.
        questions, gaps_left, _ = best.only(splitting & ~picked.nodes).describe(columns)
        questions, gaps_left = picked.among(questions, gaps_left, splitting)
        record.splits, record.n_missing, groups = divide(
            data, columns, layer.groups.only(splitting), questions, gaps_left, scoring.policy
        )
        progress.report("grow", share_grown(grown, groups, settings.max_depth))


def _as_tree(grown: list[GrownLayer], data: TrainingRows, settings: Settings) -> Tree:
    nodes = Preorder(grown)
    return Tree(
        subtree_end=nodes.subtree_end,
        n_node_samples=nodes.column("sizes"),
        weighted_n_node_samples=nodes.column("weight"),
        outcome=nodes.column("outcome"),
        impurity=nodes.column("impurity"),
        leaf_reason=nodes.column("reasons"),
        picked=nodes.column("picked"),
        n_missing=nodes.n_missing,
        splits=nodes.splits,
        criterion=settings.criterion_for(data.n_classes),
        policy=settings.missing,
        n_classes=data.n_classes,
        n_levels=data.n_levels,
        fill_values=data.fill_values,
    )
