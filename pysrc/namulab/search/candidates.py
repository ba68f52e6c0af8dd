"""Every cut of one column in one node, with what its children would hold."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from namulab.base.arrays import Floats, Ints, Mask, Numbers
from namulab.base.thresholds import midpoints
from namulab.nodes.criteria.criterion import ClassCriterion, Criterion, NumberCriterion
from namulab.nodes.policies import Gaps
from namulab.nodes.samples import Layer
from namulab.search.cells import Entries, SortedCells
from namulab.search.cuts import Cuts
from namulab.search.found import Contenders
from namulab.search.levels import Partitions
from namulab.search.scores import NOT_A_CUT, Scoring, scored_cuts
from namulab.search.table import SortedTable


class Child(NamedTuple):
    """One side of C candidates; `outcome` is (C, K) class weights or (C, 1) answers."""

    rows: Numbers
    weight: Floats
    outcome: Floats
    impurity: Floats


class ListedCuts(NamedTuple):
    """C cuts in tie order. Arrays are (C,). Each removes a `share` of the node's loss."""

    threshold: Floats
    gaps_left: Mask
    share: Floats
    left: Child
    right: Child
    left_levels: Callable[[int], tuple[int, ...]]


def all_cuts(
    values: Floats,
    n_levels: int,
    layer: Layer,
    criterion: Criterion,
    gaps: Gaps,
    fill: float | None = None,
) -> Iterator[ListedCuts]:
    """The cuts of `values`, a block at a time. `layer` is a single node that has every row.

    If gaps have been filled, the side of their `fill` is given as theirs.
    """
    table = SortedTable(values[:, None], (n_levels,), keeps_least=True)
    (entries,) = table.entries(np.zeros(1, np.intp))
    cells = SortedCells(table, layer, criterion.terms(layer), Entries(*entries))
    for cuts, scores in scored_cuts(cells, Scoring(criterion.decrease, gaps)):
        _strike_repeats(cuts, scores)
        if (scores >= 0).any():
            yield _candidates(cuts, scores, criterion, fill)


def _strike_repeats(cuts: Cuts, scores: Floats) -> None:
    """Growth can leave these in, since they lose every tie."""
    if isinstance(cuts, Partitions):
        scores[2 ** (int(cuts.stop[0]) - 1) :] = NOT_A_CUT
    elif cuts.stop is not cuts.end and not cuts.aside:
        scores[0] = NOT_A_CUT  # The gaps alone on the left are "is missing" again.


def _candidates(cuts: Cuts, scores: Floats, criterion: Criterion, fill: float | None) -> ListedCuts:
    cells, contenders = cuts.cells, Contenders(cuts.cells.table)
    contenders.add(cuts, scores, np.zeros(1))
    found = contenders.found()
    if isinstance(criterion, ClassCriterion):
        side, other = _class_children(cuts, found.cut, criterion)
    else:
        assert isinstance(criterion, NumberCriterion)
        side, other = _number_children(cuts, found.cut, criterion)
    side_is_left = np.full(len(found.cut), isinstance(cuts, Partitions))

    if not (layout := cuts.layout()):
        questions, gap_branch, above = contenders.asked(found)
        threshold, gaps_left = midpoints(questions.threshold, above), gap_branch == 0
        gaps_left = gaps_left if fill is None else fill <= threshold
    else:
        # Listing every cut's levels would take too long, so look at the gaps' cell alone.
        threshold, gaps_left = np.full(len(found.cut), np.nan), np.zeros(len(found.cut), bool)
        gap = (cells.keys if fill is None else cells.keys == fill + 1).argmax()
        if fill is not None or (cells.has_gap[0] and not cuts.aside):
            segment, cell = np.zeros_like(found.cut), np.full(len(found.cut), gap)
            gaps_left = ~layout.goes_right(found.cut, segment, cell)
        if cells.has_gap[0] and not cuts.aside:
            n_cells = cuts.side(np.arange(len(cells.keys) + 1))[found.cut]
            is_alone = np.where(gaps_left == side_is_left, n_cells, len(cells.keys) - n_cells) == 1
            side_is_left ^= is_alone & gaps_left
            threshold[is_alone], gaps_left[is_alone] = np.inf, False

    def left_levels(index: int) -> tuple[int, ...]:
        if not layout:
            return ()
        return contenders.asked(found.take(np.array([index]))).questions.at(0).left_levels

    share = found.score / (cuts.terms.loss[0] or np.inf)
    left, right = _either(side_is_left, side, other), _either(side_is_left, other, side)
    return ListedCuts(threshold, gaps_left, share, left, right, left_levels)


def _counted(rows: Floats, cuts: Cuts) -> Numbers:
    return rows.astype(np.intp) if cuts.layer.samples.shares is None else rows


def _either(marked: Mask, first: Child, second: Child) -> Child:
    return Child._make(np.where(marked, a.T, b.T).T for a, b in zip(first, second, strict=True))


def _class_children(cuts: Cuts, kept: Ints, criterion: ClassCriterion) -> tuple[Child, Child]:
    """From the search's own sums."""
    layer = cuts.layer

    def child(rows: Floats, by_class: Floats) -> Child:
        outcome = by_class.T[kept, : layer.outcome.shape[1]] * (layer.weight / cuts.terms.weight)
        weight = outcome.sum(axis=1)
        return Child(
            _counted(rows[kept], cuts),
            weight,
            outcome,
            criterion.of_weights(outcome, weight[:, None]),
        )

    side, whole = map(np.concatenate, zip(*cuts.class_weights(), strict=True))
    side_rows, whole_rows = cuts.rows()
    return child(side_rows, side), child(whole_rows - side_rows, whole - side)


def _number_children(cuts: Cuts, kept: Ints, criterion: NumberCriterion) -> tuple[Child, Child]:
    """In some order of the samples, every side is the last few and every other the first few."""
    samples, (places, side, _, whole) = cuts.layer.samples, cuts.spans()
    stop, count = side.stops[0, 0], whole.stops[0, 0]
    order = np.roll(places[:count], count - stop)
    weights = np.ones(len(samples.y)) if samples.weights is None else samples.weights

    def child(rows: Floats, order: Ints, sizes: Ints) -> Child:
        answers, impurities = criterion.prefixes(samples.y[order], weights[order])
        weight = weights[order].cumsum()[sizes - 1]
        return Child(
            _counted(rows[kept], cuts), weight, answers[sizes - 1, None], impurities[sizes - 1]
        )

    sizes, (side_rows, whole_rows) = stop - side.starts[0, kept], cuts.rows()
    return child(side_rows, order[::-1], sizes), child(whole_rows - side_rows, order, count - sizes)
