"""Finding each node's best cut.

Put a node's rows in order of one column. The candidates lie between neighbours that differ, and
one running sum gives what is left of each, so a single call scores them all:

>>> from namulab.tree.criteria import gini_decrease
>>> labels = np.array([0, 0, 1, 0, 1, 1])
>>> rows = np.arange(1.0, 7)
>>> running = Sums(rows, weight=rows, stats=[labels.cumsum()])
>>> left, node = running.map(lambda sums: sums[:-1]), running.map(lambda sums: sums[-1:])
>>> gini_decrease(left, node).round(2).tolist()
[0.6, 1.5, 0.33, 1.5, 0.6]

The second and fourth cuts tie, and the first of them wins. `Columns.cuts` supplies such sums for
every column of every node in a layer, a block of many at a time.
"""

from typing import NamedTuple

import numpy as np

from namulab.arrays import Floats, Mask
from namulab.layers.columns import Columns
from namulab.layers.cuts import Cuts
from namulab.layers.found import Contenders, Found
from namulab.layers.layer import Layer
from namulab.layers.sums import Decrease, Sums, too_small
from namulab.policies import Gaps
from namulab.ties import TIE


class Scoring(NamedTuple):
    """A criterion, a way to treat gaps, and the least rows and weight that a child may have."""

    decrease: Decrease
    gaps: Gaps
    min_rows: int = 1
    min_weight: float = 0.0


def best_cuts(columns: Columns, layer: Layer, scoring: Scoring) -> Found:
    """The best cut of each node that has any: on a tie, the lowest column's first."""
    best = np.full(len(layer), -np.inf)
    tolerance = TIE * layer.loss
    contenders = Contenders()
    for cuts in columns.cuts(layer, scoring.gaps):
        scores = score(cuts, layer, scoring)
        cuts.layout.raise_best(best, scores)
        # A later block may do better, so keep every cut that ties with the best so far.
        contenders.add(cuts.layout, scores, floor=cuts.layout.by_slot(best - tolerance))
    found = contenders.found()
    tied = found.take(found.score >= (best - tolerance)[found.node])
    return tied.first_by(tied.node, columns.rank)


def score(cuts: Cuts, layer: Layer, scoring: Scoring) -> Floats:
    """The decrease of every cut in a block; far below zero where a child would be too small."""

    def is_barred(left: Sums, node: Sums) -> Mask:
        barred = too_small(left.rows, node.rows, scoring.min_rows)
        if scoring.min_weight:
            least = cuts.layout.by_cut(layer.in_search_units(scoring.min_weight))
            barred = barred | too_small(left.weight, node.weight, least)
        return barred

    placed = placements(cuts, scoring.gaps)
    return cuts.table((scoring.decrease(*sums), is_barred(*sums)) for sums in placed)


def placements(cuts: Cuts, gaps: Gaps) -> list[tuple[Sums, Sums]]:
    """Each way to place the rows that lack the column, as (left of each cut, all that is cut).

    `cuts.left` never holds those rows and `cuts.node` does, so as given they are on the right.
    """
    left, node = cuts.left, cuts.node
    if cuts.gaps is None:
        return [(left, node)]
    if gaps is Gaps.SET_ASIDE:
        return [(left, node.minus(cuts.gaps))]
    if gaps is Gaps.OWN_VALUE and not cuts.layout.lists_levels:
        return [(left, node)]  # As a number above all others, a gap cannot go left.
    left = left.kept()
    return [(left, node), (left.plus(cuts.gaps), node)]
