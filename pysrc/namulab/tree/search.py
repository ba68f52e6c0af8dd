"""Finding each node's best cut.

Put a node's rows in order of one column. The candidates lie between neighbours that differ, and
one running sum gives what is left of each, so a single call scores them all:

>>> import numpy as np
>>> from namulab.tree.criteria import gini_decrease
>>> labels = np.array([0, 0, 1, 0, 1, 1])  # In order of x.
>>> count = np.arange(1.0, 7)
>>> running = Sums(count, weight=count, stats=[labels.cumsum()])
>>> left, node = running.map(lambda sums: sums[:-1]), running.map(lambda sums: sums[-1:])
>>> gini_decrease(left, node).round(2).tolist()
[0.6, 1.5, 0.33, 1.5, 0.6]

The second and fourth cuts tie, and the first of them wins. A categorical column is cut the same
way, with its levels in order of their mean target; with three classes or more, a few levels are
instead parted in every way.

`Columns` sorts each column once, and keeps that order inside every node as the tree grows.
`Columns.cuts` then gives the sums above for many columns and nodes at a time: a block of `Cuts`.
"""

from typing import NamedTuple

from namulab.base.arrays import Floats, Mask
from namulab.base.ties import TIE
from namulab.layers.columns import Columns
from namulab.layers.cuts import Cuts
from namulab.layers.found import Found, Leaders
from namulab.layers.layer import Layer
from namulab.layers.sums import Decrease, Sums, too_small
from namulab.nodes.policies import Gaps


class Scoring(NamedTuple):
    """A criterion, a way to treat gaps, and the least rows and weight that a child may have."""

    decrease: Decrease
    policy: Gaps
    min_rows: int = 1
    min_weight: float = 0.0


def best_cuts(columns: Columns, layer: Layer, scoring: Scoring) -> Found:
    """For each node that has any cut, the one of greatest score over all the columns.

    `Leaders` keeps each node's best so far and whatever ties with it. Of those the lowest column
    wins, and then its first cut. `Found` has the `node`, `column` and `score` of each winner.
    """
    leaders = Leaders(tolerance=TIE * layer.loss)
    for cuts in columns.cuts(layer, scoring.policy):
        leaders.consider(cuts, score(cuts, layer, scoring))
    return leaders.winners(columns.rank)


def score(cuts: Cuts, layer: Layer, scoring: Scoring) -> Floats:
    """The decrease of every cut in a block; far below zero where a child would be too small."""

    def is_barred(left: Sums, node: Sums) -> Mask:
        barred = too_small(left.rows, node.rows, scoring.min_rows)
        if scoring.min_weight:
            # The least weight, rescaled as the sums of each cut's node are.
            least = cuts.layout.by_cut(layer.in_search_units(scoring.min_weight))
            barred = barred | too_small(left.weight, node.weight, least)
        return barred

    placed = placements(cuts, scoring.policy)
    return cuts.table((scoring.decrease(*sums), is_barred(*sums)) for sums in placed)


def placements(cuts: Cuts, policy: Gaps) -> list[tuple[Sums, Sums]]:
    """Each way to place the rows that lack the column, as (left of each cut, all that is cut).

    With no gaps there is one way; `divide` explains the policies. `cuts.gaps` sums those rows.
    They are in `cuts.node` but never in `cuts.left`, so as given they are on the right.
    """
    left, node = cuts.left, cuts.node
    if cuts.gaps is None:
        return [(left, node)]
    if policy is Gaps.SET_ASIDE:
        return [(left, node.minus(cuts.gaps))]
    if policy is Gaps.OWN_VALUE and not cuts.layout.lists_levels:
        return [(left, node)]  # As a number above all others, a gap cannot go left.
    return [(side, node) for side in cuts.without_and_with_gaps(cuts.gaps)]
