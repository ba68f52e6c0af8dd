"""Stand-in questions for rows that lack a node's column (Breiman and others, 1984).

Finding one is the ordinary search on another task: predict which way the node's own question
sends a row, scored by agreement.
"""

from dataclasses import replace

import numpy as np

from namulab.base.arrays import Floats, Ints, Mask
from namulab.base.thresholds import midpoints
from namulab.base.ties import TIE, exceeds, tie_ranks
from namulab.layers.columns import Columns
from namulab.layers.found import Contenders, Found
from namulab.layers.groups import Groups
from namulab.layers.layer import Layer, measure_classes
from namulab.layers.sums import Sums, too_small
from namulab.nodes.dataset import TrainingRows
from namulab.nodes.policies import Gaps
from namulab.nodes.questions import Questions
from namulab.nodes.splits import NO_SURROGATES, Surrogates

MOST_SURROGATES = 5


def find_surrogates(
    data: TrainingRows, columns: Columns, groups: Groups, primary: Ints, left: Mask, gaps: Ints
) -> tuple[Surrogates, Mask]:
    """The nodes' surrogates, and whether each node's heavier side is the left.

    Each node asks about its `primary` column, sends `left` (m,) left, and has no answer from the
    rows at the positions `gaps`.
    """
    answered = np.ones(len(left), bool)
    answered[gaps] = False
    present = Groups(groups.rows[answered], groups.total(answered))
    left = left[answered]
    weights = np.ones(len(left)) if data.weights is None else data.weights[present.rows]
    heavier_left = exceeds(present.total(weights * left), present.total(weights * ~left))

    # The heavier side is class 1, which is where a level that ties is sent.
    with_majority = np.zeros(len(data.y), np.uint8)
    with_majority[present.rows] = left == present.spread(heavier_left)
    task = measure_classes(with_majority, 2, data.weights, present, _minority_share)
    found = _best_imitations(columns.regrouped(present.rows), task, primary)
    if not len(found.node):
        return NO_SURROGATES, heavier_left

    questions, _, below = found.describe(columns)
    flipped = np.zeros(len(found.node), bool)
    above = np.full(len(found.node), np.inf)
    first = np.searchsorted(found.node, np.arange(len(groups) + 1))
    for place in range(np.diff(first).max()):
        has = first[:-1] + place < first[1:]
        index = first[:-1][has] + place
        above[index] = _next_value(data.X, groups.only(has), questions.feature[index], below[index])
        mine = present.spread(has)
        flipped[index] = _disagrees(
            data.X, present.only(has), questions, index, left[mine], weights[mine]
        )
    # Rows that lack the primary column have a say in where the threshold falls.
    thresholds = midpoints(below, np.where(questions.lists_levels, np.nan, above))
    total, majority = task.sums.weight[found.node], next(iter(task.sums.stats))[found.node]
    adjusted = (found.score - majority) / (total - majority)
    questions = replace(questions, thresholds=thresholds[:, None])
    return Surrogates(found.node, questions, flipped, found.score / total, adjusted), heavier_left


def _minority_share(weights: Floats) -> Floats:
    """The task's impurity: how often going with the majority is wrong."""
    share: Floats = weights[:, 0] / weights.sum(axis=1)
    return share


def _agreement(left: Sums, node: Sums) -> Floats:
    """The weight that a cut sends the node's way, in the better of its two orientations."""
    (left_majority,), (majority,) = left.stats, node.stats
    half = node.weight / 2
    agreed: Floats = (majority - half + left.weight) - 2 * left_majority
    return np.add(np.abs(agreed, out=agreed), half, out=agreed)


def _best_imitations(columns: Columns, task: Layer, primary: Ints) -> Found:
    """Each node's best few columns that beat going with the majority, best first."""
    tolerance = TIE * task.sums.weight
    to_beat = task.sums.weight - task.loss + tolerance
    contenders = Contenders()
    for cuts in columns.cuts(task, Gaps.SET_ASIDE):
        layout, node = cuts.layout, cuts.node if cuts.gaps is None else cuts.node.minus(cuts.gaps)
        scores = cuts.table(
            [(_agreement(cuts.left, node), too_small(cuts.left.rows, node.rows, 2))]
        )
        floor = np.maximum(layout.best(scores) - layout.by_slot(tolerance), layout.by_slot(to_beat))
        is_primary = layout.columns == layout.by_slot(primary)
        contenders.add(layout, scores, np.where(is_primary, np.inf, floor))
    found = contenders.found()
    found = found.first_by(found.node * len(columns.rank) + found.column, columns.rank)
    found = found.take(np.lexsort((found.column, -tie_ranks(found.score), found.node)))
    place = np.arange(len(found.node)) - np.searchsorted(found.node, found.node)
    return found.take(place < MOST_SURROGATES)


def _next_value(X: Floats, groups: Groups, feature: Ints, below: Floats) -> Floats:
    """In each node, its feature's least value above `below`."""
    values = X[groups.rows, groups.spread(feature)]
    later = np.where(values > groups.spread(below), values, np.inf)
    return np.minimum.reduceat(later, groups.starts)


def _disagrees(
    X: Floats, groups: Groups, questions: Questions, asked: Ints, left: Mask, weights: Floats
) -> Mask:
    """Whether, in each node, most of the weight that answers `asked` goes against `left`."""
    asked = groups.spread(asked)
    answers, unanswered = questions.answer(questions.values_in(X, groups.rows, asked), asked)
    votes = np.where(answers != left, weights, -weights)
    votes[unanswered] = 0
    return groups.total(votes) < 0
