"""One row's answer, member by member."""

from dataclasses import dataclass, replace

import numpy as np

from namulab.base.arrays import Floats, Mask, Matrix
from namulab.ensemble import Ensemble, Forest


@dataclass(frozen=True)
class VoteSum:
    """What some members make of one row. `sums` is their votes' sum, without the start."""

    members: int
    sums: Floats
    totals: Floats
    answer: Floats
    prediction: float


@dataclass(frozen=True)
class Votes:
    """`each` is (members, totals). A forest's count of its trees is left out of all the totals."""

    start: Floats
    each: Matrix
    choices: Floats
    """Each member's own class or number. For gradient boosting, the answer after it."""
    together: VoteSum
    is_out_of_bag: Mask | None
    out_of_bag: VoteSum | None
    """None unless some tree of a forest left the row out."""


def count_votes(
    ensemble: Ensemble, each: Floats, is_out_of_bag: Mask | None, running: bool
) -> Votes:
    """`each` holds the members' votes. With `running`, a member has no answer of its own."""
    shown = slice(-1) if isinstance(ensemble, Forest) else slice(None)

    def tally(votes: Floats) -> VoteSum:
        sums = votes.sum(axis=0)
        totals = ensemble.start + sums
        answers = ensemble.answers_from(totals[None])
        prediction = float(ensemble.predictions_from(answers)[0])
        return VoteSum(len(votes), sums[shown], totals[shown], answers[0], prediction)

    alone = ensemble.start + (each.cumsum(axis=0) if running else each)
    choices = ensemble.predictions_from(ensemble.answers_from(alone)).astype(np.float64)
    votes = Votes(ensemble.start[shown], each[:, shown], choices, tally(each), is_out_of_bag, None)
    if is_out_of_bag is None or not is_out_of_bag.any():
        return votes
    return replace(votes, out_of_bag=tally(each[is_out_of_bag]))
