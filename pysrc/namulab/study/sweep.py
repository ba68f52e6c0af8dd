"""Score a whole sequence of ever smaller trees in one pass.

As a tree is cut back, a row's answer climbs its own path: each node on it answers for one run of
steps, a *span*. So rows are tallied once per node, each tally is added where its span starts and
taken away where it stops, and a running sum gives the totals of every step.

A row that is shared among branches is answered by several nodes together, so it has spans of its
own: one for each run of steps in which none of those nodes changes.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from namulab.base.arrays import Floats, Ints, Numbers
from namulab.base.notices import InputError
from namulab.base.ties import TIE, first_greatest
from namulab.study import metrics
from namulab.tree import Dataset, Routes, Tree

_MOST_CELLS_AT_ONCE = 2**20
_MOST_VISITS_AT_ONCE = 2**15

# Precision, recall and F1 are hits / (a·actual + (1 − a)·predicted); this is a.
_SHARE_OF_ACTUAL = {"precision": 0.0, "recall": 1.0, "f1": 0.5}


class Cutback(NamedTuple):
    """A tree, the order in which it is cut back, and the rows to score on it."""

    tree: Tree
    rows: Ints  # (m,) rows of the data
    routes: Routes  # where they end in the whole tree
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
    parts = [part for cutback in trees for part in _spans(metric, data, weights, cutback, count)]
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


def _spans(
    metric: str, data: Dataset, weights: Floats, cutback: Cutback, count: int
) -> Iterator[_Spans]:
    tree, rows, routes, cut_step = cutback
    # A node answers from the step at which it is cut until the one at which its parent is.
    starts = cut_step.clip(0, count)
    stops = np.append(count, starts[tree.parent[1:]])
    y, weight = data.y[rows], weights[rows]
    if not routes.is_shared:
        yield _node_spans(metric, tree, routes.node, y, weight, starts, stops)
        return
    is_whole = routes.share == 1
    whole = routes.row[is_whole]
    yield _node_spans(metric, tree, routes.node[is_whole], y[whole], weight[whole], starts, stops)
    shared = np.flatnonzero(~is_whole)
    # A block holds whole rows.
    stride = max(_MOST_CELLS_AT_ONCE // (4 * tree.answers.shape[1]), 1)
    firsts = routes.row[shared].searchsorted(routes.row[shared[stride::stride]])
    for ends in filter(len, np.split(shared, firsts)):
        parts = routes.row[ends], routes.node[ends], routes.share[ends]
        row, start, stop, blends = _blends(tree, *parts, starts, stops)
        predictions = first_greatest(blends) if tree.n_classes else blends[:, 0]
        answers, each = metrics.AnswerTable(predictions, blends), np.arange(len(row))
        terms = np.array(_terms(metric, answers, each, y[row], weight[row]))
        yield _Spans(start, stop, _cells(metric, tree, y[row], predictions), terms)


def _terms(
    metric: str, answers: metrics.NodeAnswers, given: Ints, y: Numbers, weight: Floats
) -> list[Floats]:
    """What each row adds to the sums behind a score and its standard error."""
    if metric in _SHARE_OF_ACTUAL:
        return [weight, weight**2]
    loss = weight * metrics.row_losses(metric, answers, given, y)
    return [weight, weight**2, loss, weight * loss, loss**2]


def _cells(metric: str, tree: Tree, actual: Numbers, predicted: Numbers) -> Ints:
    if metric not in _SHARE_OF_ACTUAL:
        return np.zeros(len(actual), np.intp)
    return np.asarray(actual * tree.n_classes + predicted)


def _node_spans(
    metric: str, tree: Tree, ends: Ints, y: Numbers, weight: Floats, starts: Ints, stops: Ints
) -> _Spans:
    """Tally rows that have one end each at every node of their paths."""
    by_class = metric in _SHARE_OF_ACTUAL
    width = tree.n_classes if by_class else 1
    # A node has two tallies: of rows from below, and of rows that end there (a leaf's, or
    # abstaining ones), which it answers from the first step.
    sums = np.zeros((2 if by_class else 5, 2 * tree.node_count * width))
    for rows, tallies in _visits(tree, ends, is_ever_cut=starts.min() < stops[0]):
        terms = _terms(metric, tree, tallies % tree.node_count, y[rows], weight[rows])
        slots = tallies * width + y[rows] if by_class else tallies
        for total, term in zip(sums, terms, strict=True):
            np.add.at(total, slots, term)
    slots = np.flatnonzero(sums[0])
    tallies, actual = np.divmod(slots, width)
    ends_here, nodes = np.divmod(tallies, tree.node_count)
    cells = _cells(metric, tree, actual, tree.prediction[nodes])
    return _Spans(np.where(ends_here, 0, starts[nodes]), stops[nodes], cells, sums[:, slots])


def _visits(tree: Tree, ends: Ints, is_ever_cut: bool) -> Iterator[tuple[Ints, Ints]]:
    """Rows and their tallies, as all climb a level at a time. Few rows come many levels at once."""
    rows, nodes = np.arange(len(ends)), ends
    visits, size = [(rows, ends + tree.node_count)], len(rows)
    while is_ever_cut and len(below_root := nodes.nonzero()[0]):
        if size > _MOST_VISITS_AT_ONCE:
            yield _joined(visits)
            visits, size = [], 0
        rows, nodes = rows[below_root], tree.parent[nodes[below_root]]
        visits.append((rows, nodes))
        size += len(rows)
    yield _joined(visits)


def _joined(visits: Sequence[tuple[Ints, Ints]]) -> tuple[Ints, Ints]:
    rows, tallies = zip(*visits, strict=True)
    return np.concatenate(rows), np.concatenate(tallies)


def _blends(
    tree: Tree, rows: Ints, ends: Ints, shares: Floats, starts: Ints, stops: Ints
) -> tuple[Ints, Ints, Ints, Floats]:
    """The spans of shared rows: each one's row, start and stop, and the (spans, K) answers."""
    # The part of each row that passes through each node, from the deepest nodes up.
    keys = rows.astype(np.int64) * tree.node_count + ends
    passing, depths = [(keys, shares)], tree.depth[ends]
    above, parts = keys[:0], shares[:0]
    for depth in range(depths.max(), 0, -1):
        below, parts = (
            np.append(above, keys[depths == depth]),
            np.append(parts, shares[depths == depth]),
        )
        nodes = below % tree.node_count
        above, places = np.unique(below - nodes + tree.parent[nodes], return_inverse=True)
        parts = np.bincount(places, parts).astype(np.float64)
        passing.append((above, parts))
    keys, parts = map(np.concatenate, zip(*passing, strict=True))
    row, nodes = np.divmod(keys, tree.node_count)

    # Each part adds its node's answer where the node's span starts, and takes it back at its stop.
    first, width = np.where(tree.is_leaf, 0, starts)[nodes], stops[0] + 1
    used = first < stops[nodes]
    moments = (row[used] * width + [first[used], stops[nodes[used]]]).ravel()
    moments, places = np.unique(moments, return_inverse=True)
    added = parts[used, None] * tree.answers[nodes[used]]
    changes = [np.bincount(places, np.append(column, -column)) for column in added.T]
    blends = np.cumsum(changes, axis=1, dtype=np.float64).T
    if tree.n_classes:
        blends[blends < TIE] = 0  # Rounding must not leave a trace of a class that has gone.
    row, step = np.divmod(moments, width)
    spans = np.flatnonzero(step < stops[0])
    return row[spans], step[spans], step[spans + 1], blends[spans]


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
