"""The questions that a node could have asked: each column's best, and all of one column's."""

import math
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from namulab.base import progress
from namulab.base.arrays import Floats, Ints
from namulab.base.ties import without_noise
from namulab.data.read.labels import levels_in
from namulab.explain.candidate_table import CandidateTable, candidate_table
from namulab.explain.tried_split import SCORED_WITHOUT_GAPS
from namulab.nodes.criteria import node_impurity
from namulab.rules import Condition, RuleWriter
from namulab.tree import TIE, Dataset, LeafReason, Pick, Question, Settings

_SPARK_POINTS = 28
_MOST_CANDIDATES = 240
_MOST_LEVEL_NAMES = 50_000


class ListedCut(NamedTuple):
    pick: Pick
    left: Condition
    gain: float
    left_rows: int
    right_rows: int
    ruled_out: str | None
    """The setting that forbids it."""
    is_best: bool


@dataclass(frozen=True)
class Rival:
    """One column's candidates in brief."""

    feature: int
    best: ListedCut | None
    count: int
    tied: int
    """How many of them tie with the best of all columns."""
    ruled_out: int
    best_ruled_out: ListedCut | None
    """One that would have beaten every allowed candidate of every column."""
    spark: Floats
    """The gain from the lowest cut to the highest, in a few points."""
    many_way_gain: float | None
    """With a branch for each level, as ID3 splits. For classes, and three levels or more."""


class NodeCandidates:
    """The candidates at the node at `path`, whose `rows` are as `node_data` gives them."""

    def __init__(self, rows: Dataset, path: str, settings: Settings, writer: RuleWriter) -> None:
        self._rows, self._path, self._settings, self._writer = rows, path, settings, writer

    def rivals(self) -> list[Rival]:
        """Every column, best first; tied ones in column order."""
        count = self._rows.X.shape[1]
        found = []
        for feature in range(count):
            progress.report("rivals", feature / count)
            found.append(self._rival(feature))
        top = max((rival.best.gain for rival, _ in found if rival.best), default=-math.inf)

        rivals = []
        for rival, margin in found:
            is_top = rival.best is not None and rival.best.gain >= top - margin
            denied = rival.best_ruled_out
            denied = denied if denied and denied.gain > top + margin else None
            tied = rival.tied if is_top else 0
            rivals.append(replace(rival, tied=tied, best_ruled_out=denied))
        return sorted(rivals, key=_ranking)

    def candidates(self, feature: int) -> tuple[list[ListedCut], int]:
        """One column's candidates and their number. Of very many, the best of each stretch."""
        table = candidate_table(self._rows, feature, self._settings)
        column = _Column(self._rows, feature)
        shown: Ints
        if column.levels:
            most = min(_MOST_CANDIDATES, _MOST_LEVEL_NAMES // len(column.levels))
            shown = np.argsort(-table.gain, kind="stable")[:most]
        else:
            shown = _peaks(table.gain, _MOST_CANDIDATES)
        if table.best is not None and table.best not in shown:
            shown = np.append(shown, table.best)
        if not column.levels:
            shown = shown[np.argsort(table.threshold[shown], kind="stable")]
        return [self._candidate(table, column, index) for index in shown.tolist()], len(table)

    def _rival(self, feature: int) -> tuple[Rival, float]:
        """The column on its own, and the margin within which gains tie."""
        table = candidate_table(self._rows, feature, self._settings)
        column = _Column(self._rows, feature)
        forbidden = np.flatnonzero(table.ruled_out)
        denied = int(forbidden[table.gain[forbidden].argmax()]) if len(forbidden) else None
        gains = table.gain[np.argsort(table.threshold, kind="stable")]
        rival = Rival(
            feature,
            None if table.best is None else self._candidate(table, column, table.best),
            len(table),
            int(table.is_best.sum()),
            len(forbidden),
            None if denied is None else self._candidate(table, column, denied),
            gains[_peaks(gains, _SPARK_POINTS)],
            self._many_way_gain(column),
        )
        return rival, TIE * table.impurity

    def _many_way_gain(self, column: "_Column") -> float | None:
        if not self._rows.n_classes or len(column.levels) < 3:
            return None
        criterion = self._settings.criterion_for(self._rows.n_classes)
        level = np.unique(self._rows.X[:, column.feature], return_inverse=True)[1]
        counts = np.zeros((level.max() + 1, self._rows.n_classes))
        np.add.at(
            counts, (level, self._rows.y), 1 if self._rows.weights is None else self._rows.weights
        )
        whole, weights = counts.sum(axis=0), counts.sum(axis=1)
        before = node_impurity(whole, criterion)
        after = np.average(node_impurity(counts, criterion), weights=weights)
        return float(without_noise(before - after, before))

    def _candidate(self, table: CandidateTable, column: "_Column", index: int) -> ListedCut:
        threshold, left = float(table.threshold[index]), table.left_levels(index)
        right = tuple(sorted(column.levels - set(left)))
        has_side = column.has_gaps and self._settings.missing not in (
            *SCORED_WITHOUT_GAPS,
            "branch",
        )
        gaps_left = bool(table.gaps_left[index]) if has_side else None
        question = Question(column.feature, threshold, (left, right) if column.levels else ())
        reason = LeafReason(table.ruled_out[index])
        return ListedCut(
            Pick(self._path, column.feature, threshold, left, gaps_left),
            self._writer.sides(question, gaps_left)[0],
            float(table.gain[index]),
            int(table.left.rows[index]),
            int(table.right.rows[index]),
            reason.name.lower() if reason else None,
            bool(table.is_best[index]),
        )


class _Column:
    """What one column holds within a node."""

    def __init__(self, rows: Dataset, feature: int) -> None:
        gaps = np.isnan(rows.X[:, feature])
        self.feature = feature
        self.has_gaps = bool(gaps.any())
        self.levels = set(levels_present(rows, feature))


def levels_present(rows: Dataset, feature: int) -> list[int]:
    """The level codes that occur in a categorical column; none for a numeric one."""
    return levels_in(rows.X[:, feature]).tolist() if rows.n_levels[feature] else []


def _ranking(rival: Rival) -> float:
    if rival.best is None:
        return math.inf
    return -math.inf if rival.tied else -rival.best.gain


def _peaks(gains: Floats, most: int) -> Ints:
    """The place of the greatest gain in each of at most `most` equal stretches."""
    if len(gains) <= most:
        return np.arange(len(gains))
    stretch = -(-len(gains) // most)
    padded = np.pad(gains, (0, -len(gains) % stretch), constant_values=-1).reshape(-1, stretch)
    places: Ints = padded.argmax(axis=1) + stretch * np.arange(len(padded))
    return places
