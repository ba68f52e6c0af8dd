"""One member, worked out: the rows that it learned from, and what it did to them."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from namulab.base.arrays import Floats, Ints, Mask
from namulab.ensemble import AdaBoostGrower, BoostingGrower, ForestGrower
from namulab.rules import Condition, RuleWriter
from namulab.tree import route

MOST_ROWS_LISTED = 200
_MOST_LEAVES_LISTED = 32


@dataclass(frozen=True)
class Bag:
    """A tree's bootstrap sample. `times` is for the listed rows, and the rest for all."""

    times: Ints
    drawn: int
    left_out: int
    left_out_share: float
    expected_share: float
    """(1 − 1/n)ⁿ, the chance that n draws all miss a given row."""
    kind: Literal["bag"] = "bag"


def work_bag(grower: ForestGrower, number: int) -> Bag:
    times, n = grower.times_drawn(number), len(grower.usable)
    left_out = n - int(np.count_nonzero(times))
    return Bag(times[:MOST_ROWS_LISTED], n, left_out, left_out / n, (1 - 1 / n) ** n)


@dataclass(frozen=True)
class LeafStep:
    """`value` is the round's factor × `residuals` ÷ `divisor`: a mean, or a Newton step."""

    path: str
    rule: list[Condition]
    rows: int
    residuals: float
    divisor: float
    value: float
    step: float


@dataclass(frozen=True)
class Round:
    """One tree of a round of gradient boosting. Arrays are by listed row.

    `before` and `after` are answers: numbers, or the probability of the tree's class.
    `is_drawn` marks the rows that the tree learned from, if the round drew only some.
    """

    start: float
    rate: float
    factor: float
    leaves: list[LeafStep]
    n_leaves: int
    targets: Floats
    before: Floats
    residuals: Floats
    steps: Floats
    after: Floats
    is_drawn: Mask | None
    kind: Literal["round"] = "round"


def work_round(
    grower: BoostingGrower, number: int, place: int, totals: Floats, writer: RuleWriter
) -> Round:
    """For tree `place` of round `number`, given the training rows' totals before it."""
    ensemble, task = grower.ensemble, grower.task(number, totals, place)
    member, listed = ensemble.members[number], slice(MOST_ROWS_LISTED)
    tree = member.trees[place]
    ends = route(tree, task.X, training=True)
    sums, divisors = grower.newton_sums(ends, tree, task.y, np.asarray(task.weights))
    values = tree.answers[:, 0]
    leaves = [
        LeafStep(
            tree.path_to(leaf),
            list(writer.rule(tree, leaf)),
            int(tree.n_node_samples[leaf]),
            float(sums[leaf]),
            float(divisors[leaf]),
            float(values[leaf]),
            float(member.weight * values[leaf]),
        )
        for leaf in np.flatnonzero(tree.is_leaf)[:_MOST_LEAVES_LISTED].tolist()
    ]
    votes = ensemble.votes(member, task.X[listed])
    column = place - len(member.trees)  # With two classes, the one tree is the second class's.
    before, after = (
        ensemble.answers_from(each)[:, column] for each in (totals[listed], totals[listed] + votes)
    )
    is_drawn = np.asarray(task.weights) > 0
    return Round(
        float(ensemble.start[place]),
        member.weight,
        grower.newton_factor,
        leaves,
        tree.n_leaves,
        grower.targets[listed, place],
        before,
        task.y[listed],
        votes[:, place],
        after,
        None if is_drawn[grower.usable].all() else is_drawn[listed],
    )


@dataclass(frozen=True)
class Reweighting:
    """A round of AdaBoost. Arrays are by listed row, and weights add up to 1 over all rows."""

    error: float
    alpha: float
    half_alpha: float
    """½ ln((1 − ε)/ε), as some books define α for two classes."""
    rate: float
    factor: float
    """exp(α), by which a wrong row's weight is multiplied."""
    total: float
    """The sum of the weights after that, by which all are divided."""
    wrong_rows: int
    before: Floats
    is_wrong: Mask
    after: Floats
    kind: Literal["reweighting"] = "reweighting"


def work_reweighting(grower: AdaBoostGrower, number: int, totals: Floats) -> Reweighting:
    data, member, error = grower.data, grower.ensemble.members[number], grower.errors[number]
    votes, listed = grower.ensemble.votes(member, data.X), slice(MOST_ROWS_LISTED)
    is_wrong = votes[np.arange(len(votes)), data.y] == 0
    with np.errstate(over="ignore"):
        factor = float(np.exp(member.weight))
    return Reweighting(
        error,
        member.weight,
        member.weight / grower.rate / 2,
        grower.rate,
        factor,
        1 - error + error * factor,
        int(is_wrong[grower.usable].sum()),
        grower.row_weights(totals)[listed],
        is_wrong[listed],
        grower.row_weights(totals + votes)[listed],
    )
