"""Where each node of a grown tree will send a row that cannot answer its question.

missing=                   Gaps          a row that lacks the column goes
learned, abstain, error    EITHER_SIDE   to the side that scored better
impute                     FILLED        where the column's median or mode goes
category                   OWN_VALUE     as a value of its own
surrogate                  SET_ASIDE     by a question on another column that imitates this one
branch                     OWN_BRANCH    to a child of its own
fractional                 SHARED        down every branch, in shares
"""

import numpy as np

from namulab.base.arrays import Floats, Ints
from namulab.nodes.policies import Gaps
from namulab.nodes.splits import SHARED, GapReason, Splits

_REASONS = {
    Gaps.EITHER_SIDE: GapReason.LEARNED,
    Gaps.FILLED: GapReason.FILLED,
    Gaps.OWN_VALUE: GapReason.OWN_VALUE,
    Gaps.SET_ASIDE: GapReason.HEAVIER_SIDE,
    Gaps.OWN_BRANCH: GapReason.OWN_BRANCH,
    Gaps.SHARED: GapReason.SHARED,
}


def gap_rules(
    grown: Splits, gaps: Gaps, n_missing: Ints, larger: Ints, fill_values: Floats | None
) -> Splits:
    """The rules of Q nodes, from those that they were `grown` by.

    Where the policy has no say, a gap takes the branch of the `larger` child.
    """
    questions, branch = grown.questions, grown.gap_branch
    asks_missing, has_a_say = questions.threshold == np.inf, n_missing > 0
    if fill_values is not None:
        # A gap goes where its fill goes, unless that is a level which the node never saw.
        branch, silent = questions.answer(fill_values[questions.feature], np.arange(len(larger)))
        has_a_say[:], has_a_say[silent] = True, False
    elif gaps is Gaps.OWN_VALUE:
        has_a_say |= ~questions.lists_levels  # As a level, the node must have met it.
    elif gaps in (Gaps.SET_ASIDE, Gaps.SHARED):
        has_a_say[:] = True
        branch = np.full(len(larger), SHARED) if gaps is Gaps.SHARED else branch
    branch = np.where(asks_missing, 1, np.where(has_a_say, branch, larger))
    reason = np.where(has_a_say, _REASONS[gaps], GapReason.LARGER_CHILD).astype(np.uint8)
    # A level that is new to a node counts as a gap, but it is never filled.
    unseen = branch if fill_values is None else np.where(asks_missing, 0, larger)
    return Splits(questions, branch, reason, unseen, grown.surrogates)
