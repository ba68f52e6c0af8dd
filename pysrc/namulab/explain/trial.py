"""What one question would do to a node's rows, under the model's policy for gaps."""

import math
from dataclasses import dataclass, replace

import numpy as np

from namulab.base.notices import InputError
from namulab.explain.worked import WorkedCut, work_cut
from namulab.rules import Condition, RuleWriter
from namulab.study.columns import only_columns
from namulab.tree import Dataset, Pick, Settings, Tree, fit_tree, route


@dataclass(frozen=True)
class Trial:
    sides: tuple[Condition, Condition]
    worked: WorkedCut
    scored_share: float
    """The part of the node's weight that is scored: under "surrogate", that without a gap."""
    gain: float
    """As in the candidate table: the worked gain times `scored_share`."""


def pick_of(tree: Tree, node: int) -> Pick:
    """The pick that asks what `node` asks."""
    question = tree.question(node)
    gaps_left = bool(tree.missing_go_to_left[node])
    return Pick(tree.path_to(node), *question[:2], question.left_levels, gaps_left)


def try_pick(rows: Dataset, pick: Pick, settings: Settings, writer: RuleWriter) -> Trial:
    """Grow a stump by `pick` on `rows`, which are as `node_data` gives them."""
    column = only_columns(rows, [pick.feature])
    gaps = np.isnan(column.X[:, 0])
    sets_gaps_aside = settings.missing == "surrogate" and pick.threshold != math.inf
    scored = column.take(~gaps) if sets_gaps_aside else column
    if not len(scored.y):
        raise InputError("pick_leaves_a_side_empty")
    one_split = replace(settings, max_depth=0, max_leaf_nodes=None, ccp_alpha=0.0)
    stump = fit_tree(scored, one_split, [replace(pick, path="", feature=0)])
    if stump.n_leaves == 1:
        raise InputError("pick_leaves_a_side_empty")

    goes_left = route(stump, scored.X, training=True).node == 1
    worked = work_cut(scored, goes_left, stump.criterion)
    share = float(np.average(~gaps, weights=rows.weights)) if sets_gaps_aside else 1.0
    gaps_left = bool(stump.missing_go_to_left[0]) if stump.n_missing[0] else None
    sides = writer.sides(stump.question(0)._replace(feature=pick.feature), gaps_left)
    return Trial(sides, worked, share, worked.gain.value * share)
