"""The small chart inside a drawn node. Places run from 0 to 1, so any column draws alike."""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from namulab.base import seeded
from namulab.base.arrays import Floats, FloatsWithGaps, Ints, Numbers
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
    counts: Numbers


@dataclass(frozen=True)
class NodeChart:
    """A histogram (classes) or a scatter (regression) of a node's rows along its question."""

    cuts: list[float]
    """Between neighbouring branches. A question about gaps alone has none."""
    ticks: list[Tick]
    bar_width: float
    has_gaps: bool
    bars: list[Bar]
    x: FloatsWithGaps
    """(points,), NaN for a gap."""
    y: Floats
    """(points,), in the target's units."""


class _Axis(NamedTuple):
    """Where each present value stands: exactly (`place`), and in which bar (`slot`)."""

    place: Floats
    slot: Ints
    centres: Floats
    bar_width: float
    cuts: list[float]
    ticks: list[Tick]


def question_chart(
    x: Floats,
    y: Floats | Ints,
    shares: Floats,
    question: Question,
    feature: Feature,
    n_classes: int,
) -> NodeChart:
    """The rows x, y (n,) of a node that asks `question`, and how much of each is in it."""
    present = ~np.isnan(x)
    if feature.kind == "category":
        axis = _level_axis(x[present], question, feature)
    elif question.later_thresholds:
        axis = _interval_axis(x[present], question)
    else:
        axis = _number_axis(x[present], question.threshold, feature)
    cuts = [] if question.threshold == math.inf else axis.cuts
    frame = (cuts, axis.ticks, axis.bar_width, not present.all())
    if not n_classes:
        place = np.full(len(x), np.nan)
        place[present] = axis.place
        shown = spread_sample(len(x), _MOST_POINTS)
        return NodeChart(*frame, [], place[shown].round(3), y[shown].astype(float))
    labels = y.astype(np.intp)
    cells = axis.slot * n_classes + labels[present]
    counts = np.bincount(cells, shares[present], len(axis.centres) * n_classes).reshape(
        -1, n_classes
    )
    bars = [Bar(float(at), row) for at, row in zip(axis.centres, counts, strict=True) if row.any()]
    if not present.all():
        gaps = np.bincount(labels[~present], shares[~present], n_classes)
        bars.append(Bar(None, gaps))
    return NodeChart(*frame, bars, np.empty(0), np.empty(0))


def leaf_chart(y: Floats) -> NodeChart:
    """A regression leaf's targets y (n,), scattered sideways so that they do not pile up."""
    shown = y[spread_sample(len(y), _MOST_POINTS // 2)]
    return NodeChart([], [], 0.0, False, [], (0.5 + 0.7 * _jitter(len(shown))).round(3), shown)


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
        [(cut - first) / length],
        ticks,
    )


def _interval_axis(x: Floats, question: Question) -> _Axis:
    """One bar for each branch."""
    thresholds = [question.threshold, *question.later_thresholds]
    count = len(thresholds) + 1
    return _slots(np.searchsorted(thresholds, x), count, np.arange(1, count), [])


def _level_axis(x: Floats, question: Question, feature: Feature) -> _Axis:
    groups = [list(levels) for levels in question.levels] or [[]]
    listed = {level for levels in groups for level in levels}
    groups[-1] += sorted(set(levels_in(x).tolist()) - listed)
    # Where levels are many, neighbours on one branch share a bar.
    order = [level for levels in groups for level in levels]
    per_bar = max(1, math.ceil(len(order) / _MOST_LEVEL_BARS))
    ends = np.cumsum([math.ceil(len(levels) / per_bar) for levels in groups])
    slot_of = np.zeros(len(feature.levels), dtype=np.intp)
    for levels, start in zip(groups, [0, *ends], strict=False):
        slot_of[levels] = start + np.arange(len(levels)) // per_bar
    names = [str(feature.levels[level]) for level in order if len(order) <= _MOST_NAMED_LEVELS]
    return _slots(slot_of[x.astype(np.intp)], max(int(ends[-1]), 1), ends[:-1], names)


def _slots(slot: Ints, count: int, cuts: Ints, names: list[str]) -> _Axis:
    """`count` bars of one width, with a cut before each of the bars `cuts`."""
    centres, width = (np.arange(count) + 0.5) / count, 1 / count
    ticks = [Tick(at, name) for at, name in zip(centres.tolist(), names, strict=False)]
    place = centres[slot] + 0.5 * width * _jitter(len(slot))
    return _Axis(place, slot, centres, 0.8 * width, (cuts * width).tolist(), ticks)
