"""What one question would do to a node's rows, under the model's policy for gaps."""

import math
from dataclasses import dataclass, replace

import numpy as np

from namulab.base.notices import InputError
from namulab.explain.worked import WorkedCut, work_branches
from namulab.rules import Condition, RuleWriter
from namulab.study.columns import only_columns
from namulab.tree import Dataset, Pick, Question, Settings, Tree, fit_tree, route

SCORED_WITHOUT_GAPS = ("surrogate", "fractional")


@dataclass(frozen=True)
class TriedSplit:
    sides: list[Condition]
    worked: WorkedCut
    scored_share: float
    """The part of the node's weight that is scored: where gaps are set aside, that without one."""
    gain: float
    """As in the candidate table: the worked gain times `scored_share`."""


def pick_of(tree: Tree, node: int) -> Pick:
    """The pick that asks what `node` asks."""
    question = tree.question(node)
    gaps_left = bool(tree.splits.gap_branch[node] == 0)
    return Pick(tree.path_to(node), *question[:2], question.left_levels, gaps_left)


def try_pick(rows: Dataset, pick: Pick, settings: Settings, writer: RuleWriter) -> TriedSplit:
    """Grow a stump by `pick` on `rows`, which are as `node_data` gives them."""
    column = only_columns(rows, [pick.feature])
    gaps = np.isnan(column.X[:, 0])
    sets_gaps_aside = settings.missing in SCORED_WITHOUT_GAPS and pick.threshold != math.inf
    scored = column.take(~gaps) if sets_gaps_aside else column
    if not len(scored.y):
        raise InputError("pick_leaves_a_side_empty")
    one_split = replace(
        settings, max_depth=0, max_leaf_nodes=None, ccp_alpha=0.0, max_features=None
    )
    stump = fit_tree(scored, one_split, [replace(pick, path="", feature=0)])
    if stump.n_leaves == 1:
        raise InputError("pick_leaves_a_side_empty")

    worked = work_branches(scored, route(stump, scored.X, training=True).node, stump.criterion)
    share = float(np.average(~gaps, weights=rows.weights)) if sets_gaps_aside else 1.0
    has_gap_child = stump.n_children[0] > 2
    has_side = stump.n_missing[0] and not has_gap_child
    gaps_left = bool(stump.splits.gap_branch[0] == 0) if has_side else None
    sides = [*writer.sides(stump.question(0)._replace(feature=pick.feature), gaps_left)]
    if has_gap_child:
        sides.append(writer.sides(Question(pick.feature, math.inf))[1])
    return TriedSplit(sides, worked, share, worked.gain.value * share)
