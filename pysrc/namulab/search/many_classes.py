"""A sum over the classes on either side of every cut, at a cost that many classes do not raise.

An entry that crosses a cut changes only its own class's term. So each entry's change is worked
out once, and running sums of those changes give the totals.
"""

import math
from collections.abc import Callable
from typing import TYPE_CHECKING

import numpy as np

from namulab.base.arrays import Floats, Ints, Numbers, gather, run_bounds, running_sums
from namulab.base.ties import TIE
from namulab.search.cells import Cells, CountedCells

if TYPE_CHECKING:
    from namulab.search.cuts import Cuts

# From this many sums an entry, a pass for each class costs more than going entry by entry.
MANY_SUMS_AN_ENTRY = 6.0


def is_quicker_by_entry(cells: Cells) -> bool:
    terms, samples = cells.terms, cells.layer.samples
    if len(terms.totals) < MANY_SUMS_AN_ENTRY or isinstance(cells, CountedCells):
        return False
    if (found := cells.in_order()) is None:
        return False
    if len(terms.totals) * len(cells.keys) < MANY_SUMS_AN_ENTRY * len(found[0]):
        return False
    if terms.weights is None or terms.weight is cells.layer.weight:
        return True
    # Squares of counts are exact, but those of weights are rounded. In a nearly pure node, or on a
    # very light side of a cut, that could decide a tie.
    lightest = np.minimum.reduceat(terms.weights, samples.starts)
    rounding = terms.weight * (2.0**-50 + 2.0**-61 * terms.weight / lightest)
    return bool((rounding <= TIE / 4 * terms.loss).all())


def class_sums_by_entry(
    cuts: "Cuts", term: Callable[[Numbers], Numbers]
) -> tuple[Floats, Floats, Floats]:
    """As `Sides.class_sums`."""
    cells, terms = cuts.cells, cuts.terms
    found = cells.in_order()
    assert found is not None
    assert terms.labels is not None
    places, bounds = found
    # Terms are held as whole numbers of `unit`, so that a long running sum loses nothing.
    unit = 2.0 ** (math.ceil(math.log2(term(terms.weight.max(keepdims=True))[0] + 1)) - 62)

    def in_units(weight: Floats) -> Ints:
        scaled = term(weight)
        scaled *= 1 / unit
        return scaled.astype(np.int64)

    # List the entries by class. Those of one class in one segment then make a run.
    edges = gather(bounds, cells.edges)
    labels = gather(terms.labels.astype(np.min_scalar_type(len(terms.totals))), places)
    order = labels.argsort(kind="stable")
    segment = gather(np.arange(len(cells.sizes)).repeat(edges[1:] - edges[:-1]), order)
    labels = gather(labels, order).astype(np.intp)
    runs = run_bounds(labels * len(cells.sizes) + segment)
    sizes, firsts = runs[1:] - runs[:-1], runs[:-1]
    in_node = terms.totals[gather(labels, firsts), gather(cells.node, gather(segment, firsts))]
    weights = (
        np.ones(len(order), np.int64)
        if terms.weights is None
        else gather(terms.weights, gather(places, order))
    )

    def changes(weights: Ints, of_side: bool, of_rest: bool) -> list[Ints]:
        """At each cell, the running changes as entries join the side from the last one back."""
        running = running_sums(weights)
        joined = (gather(running, runs[1:]).repeat(sizes) - running[:-1]).astype(np.float64)
        found = []
        for wanted, is_side in ((of_side, True), (of_rest, False)):
            if wanted:
                after = in_units(joined if is_side else in_node.repeat(sizes) - joined)
                change = np.empty_like(after)
                np.subtract(after[:-1], after[1:], out=change[:-1])
                last = runs[1:] - 1
                change[last] = gather(after, last) - (0 if is_side else in_units(in_node))
                after[order] = change
                total = running_sums(after)
                found.append(total if len(bounds) == len(total) else gather(total, bounds))
        return found

    whole = gather(in_units(terms.totals).sum(axis=0), cuts.node)
    if cuts.stop is cuts.end:
        side, rest = changes(weights, True, True)
    else:
        is_cut = cells.edges[1:].copy()
        is_cut[cuts.segments] = cuts.stop
        present = weights * (order < gather(gather(bounds, is_cut), segment))
        side, *others = changes(present, True, not cuts.aside)
        (rest,) = others or changes(weights, False, True)
    if cuts.aside:
        whole += gather(rest, cuts.end) - gather(rest, cuts.stop)
    other = cuts.side(rest)
    other += cuts.spread(whole)
    return cuts.side(side) * unit, other * unit, cuts.spread(whole * unit)
