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
from namulab.layers.questions import Questions
from namulab.layers.splits import NO_SURROGATES, Splits
from namulab.layers.surrogates import find_surrogates
from namulab.nodes.dataset import TrainingRows
from namulab.nodes.policies import Gaps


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
    left, unanswered = questions.answer(data.X, groups.rows, groups.node_of)
    n_missing = np.bincount(groups.node_of[unanswered], minlength=len(groups))
    surrogates = NO_SURROGATES

    # The policy names a side for gaps, in the nodes where it `has_a_say`.
    if data.fill_values is not None:
        # A gap goes where its fill goes, unless that is a level which the node never saw.
        gaps_left, has_a_say = questions.answers_of(data.fill_values)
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
        rules = Splits(questions, gaps_left, gaps_left, surrogates)
        who, where = groups.rows[unanswered], groups.node_of[unanswered]
        left[unanswered], _ = rules.send_unanswered(data.X, who, where)
    children = groups.children(left)  # All the left children, then all the right ones.

    # The other nodes will send a gap to their larger child.
    left_sizes, right_sizes = children.sizes.reshape(2, -1)
    larger_left = left_sizes > right_sizes
    gaps_left = np.where(has_a_say, gaps_left, larger_left)
    # A level that is new to a node counts as a gap, but it is never filled.
    unseen_left = larger_left | asks_missing if policy is Gaps.FILLED else gaps_left
    return Splits(questions, gaps_left, unseen_left, surrogates), n_missing, children
