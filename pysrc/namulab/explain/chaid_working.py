"""CHAID's merges and tests for each column of one node."""

import math
import sys
from typing import Literal, NamedTuple

import numpy as np

from namulab.base.arrays import Floats, Ints
from namulab.explain.chi_square import WorkedChiSquare, work_chi_square
from namulab.nodes.samples import Layer
from namulab.nodes.significance import f_test, sums_of_squares
from namulab.search.contingency import GAP
from namulab.search.merging import Pairs
from namulab.tree import Dataset, Question
from namulab.tree.chaid import CHAID, Merged

MOST_LISTED_MERGES = 40


class Level(NamedTuple):
    """A category's `code`, or the numbers with `low` < x ≤ `high`, or else the gaps.

    `outcome` is the weight of each class, or the mean alone.
    """

    code: int | None
    low: float | None
    high: float | None
    is_gap: bool
    weight: float
    outcome: list[float]


class Pair(NamedTuple):
    """Two groups, as places among the column's levels, and the test between them.

    They were merged as "alike", or since one was too "small"; or they were left "apart".
    """

    first: list[int]
    second: list[int]
    statistic: float | None
    df: int
    p: float
    outcome: Literal["alike", "small", "apart"]


class WorkedF(NamedTuple):
    """F = (between / df) / (within / df_within). It is None where nothing varies within a group."""

    weights: list[float]
    means: list[float]
    between: float
    within: float
    df: int
    df_within: float
    statistic: float | None
    p: float


class TestedColumn(NamedTuple):
    """`groups` are the branches of `question`, as places among the `levels`.

    `pairs` lists the last `MOST_LISTED_MERGES` of `n_merges`, and the closest pair that stayed
    apart, in the order of the work. With one group left there is no question and no test.
    `adjusted_p` is p times `ways`, and at most 1. Where either leaves a float's range, use its
    logarithm, which is None if p is exactly 0.
    """

    feature: int
    is_ordered: bool
    levels: list[Level]
    n_merges: int
    pairs: list[Pair]
    groups: list[list[int]]
    question: Question | None
    gap_branch: int | None
    chi_square: WorkedChiSquare | None
    f: WorkedF | None
    ways: float | None
    log10_ways: float
    adjusted_p: float
    log10_adjusted_p: float | None


def tested_columns(
    chaid: CHAID, rows: Dataset, layer: Layer
) -> tuple[list[TestedColumn], int | None]:
    """Of the one node of `layer`, with the best column."""
    scores = chaid.score(chaid.search(rows), layer)
    columns = [column for each in scores.merged for column in _Batch(chaid, each, layer).columns()]
    best = int(scores.best[0])
    return sorted(columns, key=lambda column: column.feature), None if best < 0 else best


class _Batch:
    def __init__(self, chaid: CHAID, merged: Merged, layer: Layer) -> None:
        self.chaid, self.merged = chaid, merged
        self.mean, self.variance = float(layer.outcome[0, 0]), float(layer.impurity[0])
        self.steps: list[tuple[Pairs, Literal["alike", "small", "apart"]]] = []
        self.steps += [(pairs, "alike") for pairs in merged.alike]
        self.steps += [(merged.apart, "apart")]
        self.steps += [(pairs, "small") for pairs in merged.small]

    def columns(self) -> list[TestedColumn]:
        ways = self.merged.ways
        return list(map(self._column, range(len(ways)), ways, self.merged.log_p.tolist()))

    def _column(self, table: int, ways: int, log_p: float) -> TestedColumn:
        chaid, tables = self.chaid, self.merged.tables
        feature, slots = int(tables.column[table]), tables.rows[table].nonzero()[0]
        levels, sums = tables.level[table, slots], tables.sums[table, slots]
        groups, by_group = self.merged.groups(table), self.merged.levels(table)
        merged, is_tested = self.merged.sums[table, [own[0] for own in groups]], len(groups) > 1
        pairs = self._pairs(table, slots, sums)
        log_adjusted = min(log_p + math.log(ways), 0)
        return TestedColumn(
            feature,
            bool(chaid.is_ordered[feature]),
            [
                self._level(feature, level, own)
                for level, own in zip(levels.tolist(), sums, strict=True)
            ],
            len(levels) - len(by_group),
            pairs,
            [slots.searchsorted(own).tolist() for own in groups],
            chaid.question(feature, by_group) if is_tested else None,
            next((at for at, own in enumerate(by_group) if GAP in own), None),
            work_chi_square(merged) if is_tested and chaid.n_classes else None,
            self._f(merged) if is_tested and not chaid.n_classes else None,
            float(ways) if ways < sys.float_info.max else None,
            math.log10(ways),
            math.exp(log_adjusted),
            log_adjusted / math.log(10) if math.isfinite(log_adjusted) else None,
        )

    def _level(self, feature: int, level: int, sums: Floats) -> Level:
        weight, outcome = float(sums.sum()), sums.tolist()
        if not self.chaid.n_classes:
            weight, outcome = float(sums[0]), self._means(sums[None])
        edges = self.chaid.edges.get(feature)
        if level == GAP or edges is None:
            return Level(None if level == GAP else level, None, None, level == GAP, weight, outcome)
        low, high = [None, *edges.tolist(), None][level : level + 2]
        return Level(None, low, high, False, weight, outcome)

    def _pairs(self, table: int, slots: Ints, sums: Floats) -> list[Pair]:
        members = {slot: [place] for place, slot in enumerate(slots.tolist())}
        steps = []
        for pairs, outcome in self.steps:
            for at in np.flatnonzero(pairs.table == table).tolist():
                first, second = int(pairs.first[at]), int(pairs.second[at])
                steps.append((members[first], members[second], outcome))
                if outcome != "apart":
                    members[first] = sorted(members[first] + members.pop(second))
        if not (steps := steps[-MOST_LISTED_MERGES - 1 :]):
            return []
        tests = self.chaid.test(np.array([[sums[a].sum(0), sums[b].sum(0)] for a, b, _ in steps]))
        return [
            Pair(a, b, _finite(statistic), int(df), math.exp(log_p), outcome)
            for (a, b, outcome), statistic, df, _, log_p in zip(steps, *tests, strict=True)
        ]

    def _means(self, moments: Floats) -> list[float]:
        means: list[float] = (
            self.mean + moments[:, 1] / moments[:, 0] * self.variance**0.5
        ).tolist()
        return means

    def _f(self, moments: Floats) -> WorkedF:
        test = f_test(moments[None])
        between, within = (
            float(each[0]) * self.variance for each in sums_of_squares(moments[None])
        )
        return WorkedF(
            moments[:, 0].tolist(),
            self._means(moments),
            between,
            within,
            int(test.df[0]),
            float(test.df_within[0]),
            _finite(test.statistic[0]),
            math.exp(test.log_p[0]),
        )


def _finite(value: float) -> float | None:
    return float(value) if math.isfinite(value) else None
