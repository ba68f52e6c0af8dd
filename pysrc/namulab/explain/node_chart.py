"""The small chart inside a drawn node. Places run from 0 to 1, so any column draws alike."""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from namulab.base import seeded
from namulab.base.arrays import Floats, Ints
from namulab.data.read.labels import levels_in
from namulab.data.schema import Feature
from namulab.data.spelling import spell_cell
from namulab.tree import Question

_BINS = 22
_MOST_LEVEL_BARS = 32
_MOST_NAMED_LEVELS = 6
_MOST_POINTS = 120
_END_DIGITS = 3


class Tick(NamedTuple):
    at: float
    text: str


@dataclass(frozen=True)
class Bar:
    """Rows per class, centred on `at`; None is the bar of gaps, which stands apart."""

    at: float | None
    counts: Ints


@dataclass(frozen=True)
class NodeChart:
    """A histogram (classes) or a scatter (regression) of a node's rows along its question."""

    cut: float | None
    ticks: list[Tick]
    bar_width: float
    has_gaps: bool
    bars: list[Bar]
    x: Floats
    """(points,), NaN for a gap."""
    y: Floats
    """(points,), in the target's units."""


class _Axis(NamedTuple):
    """Where each present value stands: exactly (`place`), and in which bar (`slot`)."""

    place: Floats
    slot: Ints
    centres: Floats
    bar_width: float
    cut: float
    ticks: list[Tick]


def question_chart(
    x: Floats, y: Floats | Ints, question: Question, feature: Feature, n_classes: int
) -> NodeChart:
    """The rows x (n,), y (n,) of a node that asks `question`."""
    present = ~np.isnan(x)
    if feature.kind == "category":
        axis = _level_axis(x[present], question, feature)
    else:
        axis = _number_axis(x[present], question.threshold, feature)
    cut = None if question.threshold == math.inf else axis.cut
    frame = (cut, axis.ticks, axis.bar_width, not present.all())
    if not n_classes:
        place = np.full(len(x), np.nan)
        place[present] = axis.place
        shown = spread_sample(len(x), _MOST_POINTS)
        return NodeChart(*frame, [], place[shown].round(3), y[shown].astype(float))
    labels = y.astype(np.intp)
    cells = axis.slot * n_classes + labels[present]
    counts = np.bincount(cells, minlength=len(axis.centres) * n_classes).reshape(-1, n_classes)
    bars = [Bar(float(at), row) for at, row in zip(axis.centres, counts, strict=True) if row.any()]
    if not present.all():
        bars.append(Bar(None, np.bincount(labels[~present], minlength=n_classes)))
    return NodeChart(*frame, bars, np.empty(0), np.empty(0))


def leaf_chart(y: Floats) -> NodeChart:
    """A regression leaf's targets y (n,), scattered sideways so that they do not pile up."""
    shown = y[spread_sample(len(y), _MOST_POINTS // 2)]
    return NodeChart(None, [], 0.0, False, [], (0.5 + 0.7 * _jitter(len(shown))).round(3), shown)


def spread_sample(count: int, most: int) -> Ints:
    """Up to `most` of `count` rows, one from each equal stretch, in order."""
    if count <= most:
        return np.arange(count)
    # A fixed stride would show one class only where labels alternate.
    offsets = seeded.uniform(most, 0, "sample")
    return ((np.arange(most) + offsets) * (count / most)).astype(np.intp)


def _jitter(count: int) -> Floats:
    """Evenly scattered offsets in ±0.5, the first of them 0: multiples of the golden ratio."""
    return (np.arange(count, dtype=np.float64) * 0.6180339887 + 0.5) % 1 - 0.5


def _number_axis(x: Floats, threshold: float, feature: Feature) -> _Axis:
    low, high = (float(x.min()), float(x.max())) if len(x) else (0.0, 0.0)
    ends = [spell_cell(feature, end, _END_DIGITS) for end in (low, high)]
    threshold = high if threshold == math.inf else threshold
    # A filled value or a hand-picked threshold may lie outside the values that are present.
    start, stop = min(low, threshold), max(high, threshold)
    span = (stop / 2 - start / 2) or 0.5
    place = (x / 2 - start / 2) / span
    cut = (threshold / 2 - start / 2) / span

    distinct = np.unique(place[:2000])
    if 1 < len(distinct) <= _BINS and np.isin(place, distinct).all():
        width = float(np.clip(np.diff(distinct).min(), 1 / 40, 1 / 5))
        slot, centres = distinct.searchsorted(place), distinct
        first, length = -width / 2, 1 + width
    else:
        # Bins are counted outwards from the threshold, so that no bar straddles it.
        # Each spans a whole number of the data's finest steps, or the bars would form a comb.
        finest = max(float(np.diff(distinct).min(initial=1 / _BINS)), 1e-6)
        width = math.ceil(1 / _BINS / finest - 1e-6) * finest
        steps = np.ceil((place - cut) / width - 1e-6).astype(np.intp)
        steps = np.where(x <= threshold, np.minimum(steps, 0), np.maximum(steps, 1))
        lowest, highest = int(steps.min(initial=0)), int(steps.max(initial=1))
        slot, centres = steps - lowest, cut + (np.arange(lowest, highest + 1) - 0.5) * width
        first, length = centres[0] - width / 2, len(centres) * width

    ticks = [Tick(0.0, ends[0]), Tick(1.0, ends[1])] if len(x) and low < high else []
    return _Axis(
        (place - first) / length,
        slot,
        (centres - first) / length,
        width / length,
        (cut - first) / length,
        ticks,
    )


def _level_axis(x: Floats, question: Question, feature: Feature) -> _Axis:
    codes = x.astype(np.intp)
    order = list(dict.fromkeys([*question.left_levels, *question.right_levels]))
    order += sorted(set(levels_in(x).tolist()) - set(order))
    # Where levels are many, neighbours on one side of the cut share a bar.
    n_left, per_bar = len(question.left_levels), max(1, math.ceil(len(order) / _MOST_LEVEL_BARS))
    left_bars, ranks = math.ceil(n_left / per_bar), np.arange(len(order))
    bars = np.where(ranks < n_left, ranks // per_bar, left_bars + (ranks - n_left) // per_bar)
    slot_of = np.zeros(len(feature.levels), dtype=np.intp)
    slot_of[order] = bars
    count = int(bars.max(initial=0)) + 1
    centres, width, slot = (np.arange(count) + 0.5) / count, 1 / count, slot_of[codes]
    named = enumerate(order if len(order) <= _MOST_NAMED_LEVELS else ())
    ticks = [Tick(float(centres[bar]), str(feature.levels[level])) for bar, level in named]
    place = centres[slot] + 0.5 * width * _jitter(len(x))
    return _Axis(place, slot, centres, 0.8 * width, left_bars * width, ticks)
