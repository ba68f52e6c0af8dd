"""Stand-in questions for rows that lack a node's column (Breiman and others, 1984).

Finding one is the ordinary search on another task: predict which way the node's own question
sends a row, scored by agreement.
"""

from dataclasses import replace

import numpy as np

from namulab.base.arrays import Floats, Ints, Mask
from namulab.base.thresholds import midpoints
from namulab.base.ties import TIE, exceeds, tie_ranks
from namulab.nodes.criteria.criterion import Sides, Terms
from namulab.nodes.criteria.misclassification import Misclassification
from namulab.nodes.policies import Gaps
from namulab.nodes.questions import Questions
from namulab.nodes.samples import Layer, Samples
from namulab.nodes.splits import NO_SURROGATES, Surrogates
from namulab.search.columns import Columns
from namulab.search.found import Contenders, Found
from namulab.search.scores import Scoring, scored_cuts

MOST_SURROGATES = 5


def find_surrogates(columns: Columns, layer: Layer, asked: Questions) -> tuple[Surrogates, Ints]:
    """The surrogates of each node's question, and its heavier branch: the right on a tie."""
    table, samples = columns.table, layer.samples
    branch, gaps = asked.answer(asked.values_in(table.X, samples.rows, samples), samples)
    answered = np.delete(np.arange(len(branch)), gaps)
    present = samples.take(answered, np.bincount(samples.node_of[answered]))
    right = branch[answered] == 1
    weights = np.ones(len(right)) if present.weights is None else present.weights
    heavier = 1 - exceeds(present.total(weights * ~right), present.total(weights * right))

    # The heavier side is class 1, which is where a level that ties is sent.
    present.y = (right == present.spread(heavier)).astype(np.intp)
    task = Misclassification().roots(present, 2)
    terms, contenders = Misclassification().terms(task), Contenders(table)
    found = _best_imitations(columns, task, terms, asked.feature, contenders)
    if not len(found.score):
        return NO_SURROGATES, heavier

    node = (found.above >> table.node_shift).astype(np.intp)
    questions = contenders.asked(found).questions
    below = questions.threshold
    flipped, above = np.zeros(len(node), bool), np.full(len(node), np.inf)
    first = np.searchsorted(node, np.arange(len(layer) + 1))
    for place in range(np.diff(first).max()):
        has = first[:-1] + place < first[1:]
        index = np.where(has, first[:-1] + place, 0)
        values = questions.values_in(table.X, samples.rows, samples.spread(index))
        # Rows that lack the node's own column have a say in where the threshold falls.
        later = np.where(values > samples.spread(below[index]), values, np.inf)
        above[index[has]] = np.minimum.reduceat(later, samples.starts)[has]
        disagrees = _disagrees(questions, values[answered], present, index, right, weights)
        flipped[index[has]] = disagrees[has]
    thresholds = midpoints(below, above)
    total, majority = terms.weight[node], terms.totals[node]
    adjusted = (found.score - majority) / (total - majority)
    questions = replace(questions, thresholds=thresholds[:, None])
    return Surrogates(node, questions, flipped, found.score / total, adjusted), heavier


def _agreement(sides: Sides) -> Floats:
    """The weight that a cut sends the node's way, in the better of its two orientations."""
    side_majority, majority = sides.values()
    half = sides.whole_weight / 2
    agreed: Floats = (majority - half + sides.weight) - 2 * side_majority
    return np.add(np.abs(agreed, out=agreed), half, out=agreed)


def _best_imitations(
    columns: Columns, task: Layer, terms: Terms, primary: Ints, contenders: Contenders
) -> Found:
    """Each node's best few columns that beat going with the majority, best first."""
    table, tolerance = columns.table, TIE * terms.weight
    to_beat = terms.totals + tolerance
    scoring = Scoring(_agreement, Gaps.SET_ASIDE, min_rows=np.full(len(task), 2))
    for cells in columns.cells(task, terms):
        for cuts, scores in scored_cuts(cells, scoring):
            floors = cuts.best_by_segment(scores) - tolerance[cuts.node]
            is_primary = cells.column[cuts.segments] == primary[cuts.node]
            contenders.add(
                cuts, scores, np.where(is_primary, np.inf, np.maximum(floors, to_beat[cuts.node]))
            )
    found = contenders.found()
    segments, first = np.unique(found.above >> table.code_bits, return_index=True)
    found, node = found.take(first), segments >> table.node_shift - table.code_bits
    order = np.lexsort((-tie_ranks(found.score), node))
    return found.take(order[np.arange(len(node)) - np.searchsorted(node, node) < MOST_SURROGATES])


def _disagrees(
    questions: Questions,
    values: Floats,
    present: Samples,
    asked: Ints,
    right: Mask,
    weights: Floats,
) -> Mask:
    """Whether, in each node, most of the weight that answers `asked` goes against `right`."""
    answers, unanswered = questions.answer(values, present.spread(asked))
    votes = np.where(answers == right, weights, -weights)
    votes[unanswered] = 0
    return present.total(votes) < 0
