"""Sending a layer's rows to their children, and settling where each node will send a gap.

Without gaps this is two lines: `questions.answer` and `groups.children`. The rest can wait until
you want the policies for missing values:

    missing=                   Gaps          a row that lacks the column goes
    learned, abstain, error    EITHER_SIDE   to the side that scored better
    impute                     FILLED        where the column's median or mode goes
    category                   OWN_VALUE     as a value of its own
    surrogate                  SET_ASIDE     by a question on another column that imitates this one
"""

import numpy as np

from namulab.base.arrays import Ints, Mask
from namulab.layers.columns import Columns
from namulab.layers.groups import Groups
from namulab.layers.surrogates import find_surrogates
from namulab.nodes.dataset import TrainingRows
from namulab.nodes.policies import Gaps
from namulab.nodes.questions import Questions
from namulab.nodes.splits import NO_SURROGATES, GapReason, Splits

_REASONS = {
    Gaps.EITHER_SIDE: GapReason.LEARNED,
    Gaps.OWN_VALUE: GapReason.OWN_VALUE,
    Gaps.SET_ASIDE: GapReason.HEAVIER_SIDE,
    Gaps.FILLED: GapReason.FILLED,
}


def divide(
    data: TrainingRows,
    columns: Columns,
    groups: Groups,
    questions: Questions,
    gaps_left: Mask,
    policy: Gaps,
) -> tuple[Splits, Ints, Groups]:
    """Ask each of S nodes its question. Returns their whole rules, the gaps met, and the children.

    `gaps_left`, (S,), is the side for gaps that each question was scored with.
    """
    values = questions.values_in(data.X, groups.rows, groups.node_of)
    branch, unanswered = questions.answer(values, groups.node_of)
    left = branch == 0
    n_missing = np.bincount(groups.node_of[unanswered], minlength=len(groups))
    surrogates = NO_SURROGATES

    # The policy names a side for gaps, in the nodes where it `has_a_say`.
    if data.fill_values is not None:
        # A gap goes where its fill goes, unless that is a level which the node never saw.
        fills, silent = questions.answer(
            data.fill_values[questions.feature], np.arange(len(groups))
        )
        gaps_left, has_a_say = fills == 0, np.ones(len(groups), bool)
        has_a_say[silent] = False
    elif policy is Gaps.SET_ASIDE:
        # Other columns stand in for this one. If they cannot, a gap takes the heavier side.
        asked = questions.feature
        surrogates, gaps_left = find_surrogates(data, columns, groups, asked, left, unanswered)
        has_a_say = np.ones(len(groups), bool)
    elif policy is Gaps.OWN_VALUE:
        # As a number a gap is above every threshold. As a level, the node must have met it.
        gaps_left = gaps_left & questions.lists_levels
        has_a_say = ~questions.lists_levels | (n_missing > 0)
    else:
        # The better side is known only to a node that has met a gap.
        has_a_say = n_missing > 0
    asks_missing = questions.threshold == np.inf
    gaps_left = gaps_left & ~asks_missing

    if len(unanswered):
        rules = Splits(questions, 1 - gaps_left, n_missing, 1 - gaps_left, surrogates)
        who, where = groups.rows[unanswered], groups.node_of[unanswered]
        left[unanswered] = rules.send_unanswered(data.X, who, where, who >= 0)[0] == 0
    children = groups.children(left)  # All the left children, then all the right ones.

    # The other nodes will send a gap to their larger child.
    left_sizes, right_sizes = children.sizes.reshape(2, -1)
    larger_left = left_sizes > right_sizes
    gaps_left = np.where(has_a_say, gaps_left, larger_left)
    # A level that is new to a node counts as a gap, but it is never filled.
    unseen_left = larger_left | asks_missing if policy is Gaps.FILLED else gaps_left
    reason = np.where(has_a_say, _REASONS[policy], GapReason.LARGER_CHILD).astype(np.uint8)
    splits = Splits(questions, 1 - gaps_left, reason, 1 - unseen_left, surrogates)
    return splits, n_missing, children
