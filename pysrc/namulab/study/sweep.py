"""Score a whole sequence of ever smaller trees in one pass.

As a tree is cut back, a row's answer climbs its own path: each node on it answers for one run of
steps, a *span*. So rows are tallied once per node, each tally is added where its span starts and
taken away where it stops, and a running sum gives the totals of every step.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from namulab.base.arrays import Floats, Ints
from namulab.base.notices import InputError
from namulab.study import metrics
from namulab.tree import Dataset, Tree

_MOST_CELLS_AT_ONCE = 2**20

# Precision, recall and F1 are hits / (a·actual + (1 − a)·predicted); this is a.
_SHARE_OF_ACTUAL = {"precision": 0.0, "recall": 1.0, "f1": 0.5}


class Cutback(NamedTuple):
    """A tree, the order in which it is cut back, and the rows to score on it."""

    tree: Tree
    rows: Ints  # (m,) rows of the data
    nodes: Ints  # (m,) where each stops in the whole tree
    cut_step: Ints  # (nodes,) first step at which a node asks nothing; never after its parent's


class _Spans(NamedTuple):
    start: Ints  # (s,)
    stop: Ints  # (s,)
    cell: Ints  # (s,) place in the flat confusion matrix, or 0
    sums: Floats  # (terms, s)


def sweep(
    metric: str, data: Dataset, trees: Sequence[Cutback], count: int, positive: int | None = None
) -> tuple[Floats, Floats]:
    """For each of `count` steps, the score of all the rows together and its standard error."""
    scored = metrics.targets_of(data, np.concatenate([cutback.rows for cutback in trees]))
    if scored.weights is not None and not scored.weights.any():
        raise InputError("scored_rows_weigh_nothing")
    weights = np.ones(len(data.y)) if data.weights is None else data.weights / data.weights.max()
    parts = [_spans(metric, data, weights, cutback, count) for cutback in trees]
    spans = _Spans(*(np.concatenate(field, axis=-1) for field in zip(*parts, strict=True)))
    if metric not in _SHARE_OF_ACTUAL:
        return _mean_loss(metric, _totals(spans, range(count), 1)[..., 0], scored)
    size = data.n_classes
    stride = max(_MOST_CELLS_AT_ONCE // size**2, 1)
    blocks = (
        _totals(spans, range(count)[at : at + stride], size**2) for at in range(0, count, stride)
    )
    results = [_ratio(metric, totals.reshape(2, -1, size, size), positive) for totals in blocks]
    scores, errors = np.concatenate(results, axis=1)
    return scores, errors


def _spans(metric: str, data: Dataset, weights: Floats, cutback: Cutback, count: int) -> _Spans:
    """Tally the rows at each node of their paths, all climbing a level at a time."""
    tree = cutback.tree
    by_class = metric in _SHARE_OF_ACTUAL
    width = data.n_classes if by_class else 1
    # A node has two tallies: of rows from below, and of rows that stop there (a leaf's, or
    # abstaining ones), which it answers from the first step.
    sums = np.zeros((2 if by_class else 5, 2 * tree.node_count * width))
    nodes, y, weight = cutback.nodes, data.y[cutback.rows], weights[cutback.rows]
    tallies = nodes + tree.node_count
    is_ever_cut = (cutback.cut_step < count).any()
    while len(nodes):
        terms = [weight, weight**2]
        if not by_class:
            loss = weight * metrics.row_losses(metric, tree, nodes, y)
            terms += [loss, weight * loss, loss**2]
        slots = tallies * width + y if by_class else tallies
        for total, term in zip(sums, terms, strict=True):
            np.add.at(total, slots, term)
        if not is_ever_cut:
            break
        if not nodes.all():
            below_root = nodes > 0
            nodes, y, weight = nodes[below_root], y[below_root], weight[below_root]
        tallies = nodes = tree.parent[nodes]

    slots = np.flatnonzero(sums[0])
    tallies, actual = np.divmod(slots, width)
    stops_here, nodes = np.divmod(tallies, tree.node_count)
    start = np.where(stops_here, 0, cutback.cut_step[nodes])
    stop = np.where(nodes > 0, cutback.cut_step[tree.parent[nodes]], count)
    cell = actual * width + tree.prediction[nodes] if by_class else actual
    return _Spans(start, stop, cell, sums[:, slots])


def _totals(spans: _Spans, steps: range, cells: int) -> Floats:
    """(terms, steps, cells) sums over the spans that cover each step."""
    start, stop = (end.clip(steps.start, steps.stop) - steps.start for end in spans[:2])
    used = start < stop
    ends = np.concatenate([end[used] * cells + spans.cell[used] for end in (start, stop)])
    changes = [
        np.bincount(ends, np.concatenate([term, -term]), (len(steps) + 1) * cells)
        for term in spans.sums[:, used]
    ]
    totals = np.cumsum(np.reshape(changes, (len(changes), -1, cells)), axis=1, dtype=np.float64)
    if cells > 1:
        # Rounding must not leave a trace of weight in a cell that has been emptied.
        signs = np.repeat([1, -1], used.sum())
        occupied = np.bincount(ends, signs, (len(steps) + 1) * cells).reshape(-1, cells)
        totals *= occupied.cumsum(axis=0) > 0
    return np.maximum(totals[:, :-1], 0)


def _mean_loss(metric: str, totals: Floats, scored: Dataset) -> tuple[Floats, Floats]:
    """The mean loss m has the standard error √Σw²(loss − m)² / Σw."""
    weight, squared_weight, loss, cross, squared_loss = totals
    mean = loss / weight
    spread = np.sqrt(np.maximum(squared_loss - 2 * mean * cross + mean**2 * squared_weight, 0))
    score = metrics.score_of_loss(metric, mean, scored)
    return score, np.abs(metrics.score_of_loss(metric, mean + spread / weight, scored) - score)


def _ratio(metric: str, totals: Floats, positive: int | None) -> tuple[Floats, Floats]:
    """A ratio's standard error, by the delta method: √Σw²·(the score's slope in a row's cell)²."""
    confusion, squared_weights = totals
    size, share = confusion.shape[-1], _SHARE_OF_ACTUAL[metric]
    actual, predicted = confusion.sum(axis=2), confusion.sum(axis=1)
    counted = metrics.counted_classes(confusion, positive)
    divisor = (share * actual + (1 - share) * predicted) * counted.sum(axis=-1, keepdims=True)
    per_hit = counted / np.where(divisor > 0, divisor, np.inf)
    per_row = per_hit * getattr(metrics.class_scores(confusion), metric)
    slope = per_hit[:, None] * np.eye(size) - share * per_row[..., None]
    slope -= (1 - share) * per_row[:, None]
    error = np.sqrt((squared_weights * slope**2).sum(axis=(1, 2)))
    return metrics.score_of_confusion(metric, confusion, positive), error
