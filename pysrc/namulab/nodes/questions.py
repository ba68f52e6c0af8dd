"""Questions about one column, as a flat table that answers many rows at once."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from namulab.base.arrays import Floats, Ints, Numbers, gather, placed
from namulab.nodes.samples import Samples

UNASKED = -2
"""The feature and the threshold of a leaf, as in scikit-learn."""

UNLISTED = -1
"""The branch of a level that a question does not list."""

_LEVEL_BITS = 32
# A look-up table for the levels may have this many entries for each level that is listed.
_MOST_ENTRIES_A_LEVEL = 64


class Question(NamedTuple):
    """Which branch a row takes, by its value in one column. Branches are numbered from 0.

    On numbers, `x ≤ threshold` takes branch 0, and each of the rising `later_thresholds` that x
    exceeds moves it one further. An infinite threshold asks "is missing": gaps take branch 1.

    On categories the threshold is NaN (or infinite), and `levels` lists those of each branch.
    """

    feature: int
    threshold: float
    levels: tuple[tuple[int, ...], ...] = ()
    later_thresholds: tuple[float, ...] = ()

    @property
    def left_levels(self) -> tuple[int, ...]:
        return self.levels[0] if self.levels else ()


@dataclass(frozen=True, eq=False)
class Questions:
    """Q questions. `feature` is (Q,), and `thresholds` is (Q, M), padded with infinity.

    Question `owner[i]` sends `level[i]` down `branch[i]`. All the questions share those three
    lists, so a column of 100,000 levels costs a node only the levels that it saw.
    """

    feature: Ints
    thresholds: Floats
    owner: Ints
    level: Ints
    branch: Ints

    @staticmethod
    def of(questions: Sequence[Question]) -> "Questions":
        entries = [
            (index, level, branch)
            for index, question in enumerate(questions)
            for branch, levels in enumerate(question.levels)
            for level in levels
        ]
        width = 1 + max((len(question.later_thresholds) for question in questions), default=0)
        thresholds = np.full((len(questions), width), np.inf)
        for row, question in zip(thresholds, questions, strict=True):
            row[: 1 + len(question.later_thresholds)] = (
                question.threshold,
                *question.later_thresholds,
            )
        features = np.array([question.feature for question in questions], np.intp)
        return Questions(features, thresholds, *np.array(entries, np.intp).reshape(-1, 3).T)

    @staticmethod
    def joined(parts: Sequence["Questions"]) -> "Questions":
        """The questions of all the parts, one part after another."""
        firsts = np.cumsum([0] + [len(part) for part in parts])
        thresholds = np.full((firsts[-1], max(part.thresholds.shape[1] for part in parts)), np.inf)
        for part, first in zip(parts, firsts.tolist(), strict=False):
            thresholds[first : first + len(part), : part.thresholds.shape[1]] = part.thresholds
        feature, owner, level, branch = (
            np.concatenate([getattr(part, name) for part in parts])
            for name in ("feature", "owner", "level", "branch")
        )
        owner += firsts[:-1].repeat([len(part.owner) for part in parts])
        return Questions(feature, thresholds, owner, level, branch)

    def moved(self, places: Ints, count: int) -> "Questions":
        """`count` questions, where the i-th of these has moved to `places[i]`.

        A place of −1 drops a question, and a place that none moves to is a leaf's.
        """
        owner = places[self.owner]
        kept = owner >= 0
        feature = placed(self.feature, places, count, UNASKED)
        thresholds = placed(self.thresholds, places, count, np.inf)
        thresholds[feature == UNASKED, 0] = UNASKED
        return Questions(feature, thresholds, owner[kept], self.level[kept], self.branch[kept])

    def parted(self, spans: list[slice]) -> list["Questions"]:
        """The questions of each span."""
        order = self.owner.argsort(kind="stable")
        owner, level, branch = self.owner[order], self.level[order], self.branch[order]
        bounds = owner.searchsorted([(span.start, span.stop) for span in spans]).tolist()
        return [
            Questions(
                self.feature[span],
                self.thresholds[span],
                owner[a:b] - span.start,
                level[a:b],
                branch[a:b],
            )
            for span, (a, b) in zip(spans, bounds, strict=True)
        ]

    def __len__(self) -> int:
        return len(self.feature)

    @property
    def threshold(self) -> Floats:
        return self.thresholds[:, 0]

    @cached_property
    def lists_levels(self) -> Numbers:
        return np.bincount(self.owner, None, len(self)) > 0

    def at(self, index: int) -> Question:
        feature, (threshold, *later) = int(self.feature[index]), self.thresholds[index].tolist()
        if not self.lists_levels[index]:
            return Question(feature, threshold, (), tuple(t for t in later if t < np.inf))
        keys, branches = self._in_order
        start, end = keys.searchsorted([int(index) << _LEVEL_BITS, int(index) + 1 << _LEVEL_BITS])
        levels: list[list[int]] = [[] for _ in range(max(branches[start:end].max() + 1, 2))]
        for key, branch in zip(keys[start:end].tolist(), branches[start:end].tolist(), strict=True):
            levels[branch].append(key % 2**_LEVEL_BITS)
        return Question(feature, threshold, tuple(map(tuple, levels)))

    def values_in(self, X: Floats, rows: Ints, asked: Ints) -> Floats:
        """What row `rows[i]` of X, which is contiguous, has in the column of `asked[i]`."""
        # A flat gather is several times quicker than X[rows, features].
        if X.flags.c_contiguous:
            return gather(X, rows * X.shape[1] + gather(self.feature, asked))
        return gather(X.T, rows + gather(self.feature * len(X), asked))

    def answer(self, values: Floats, asked: Ints) -> tuple[Ints, Ints]:
        """Put question `asked[i]` to `values[i]`.

        Returns the branches, and the positions of the values that are gaps or unlisted levels.
        """
        branch = (values > gather(self.threshold, asked)).astype(np.intp)
        for later in range(1, self.thresholds.shape[1]):
            branch += values > gather(self.thresholds[:, later], asked)
        unanswered = np.isnan(values)
        if len(self.owner):
            by_level = (gather(self.lists_levels, asked) > unanswered).nonzero()[0]
            levels = gather(values, by_level).astype(np.intp)
            branch[by_level] = found = self._branches_of(levels, gather(asked, by_level))
            unanswered[by_level] = found == UNLISTED
        return branch, unanswered.nonzero()[0]

    def put_to(self, samples: Samples, X: Floats) -> tuple[Numbers, Ints]:
        """`answer`, with question i put to the samples of node i. Two branches may be a mask."""
        if len(self.owner) or self.thresholds.shape[1] > 1:
            return self.answer(self.values_in(X, samples.rows, samples.node_of), samples.node_of)
        by_row = X.flags.c_contiguous
        cells = samples.spread(self.feature if by_row else self.feature * len(X))
        cells += samples.rows * X.shape[1] if by_row else samples.rows
        values = gather(X if by_row else X.T, cells)
        return values > samples.spread(self.threshold), np.isnan(values).nonzero()[0]

    def _branches_of(self, levels: Ints, asked: Ints) -> Ints:
        if (table := self._look_up_table) is not None:
            width = table.shape[1]
            return gather(table, asked * width + np.minimum(levels + 1, width - 1))
        keys, branches = self._in_order
        wanted = (asked.astype(np.int64) << _LEVEL_BITS) + levels
        found = keys.searchsorted(wanted)
        return np.where(gather(keys, found) == wanted, gather(branches, found), UNLISTED)

    @cached_property
    def _look_up_table(self) -> Ints | None:
        """Each level's branch by question, between two columns for new levels; None if too big."""
        shape = len(self), int(self.level.max()) + 3
        if shape[0] * shape[1] > _MOST_ENTRIES_A_LEVEL * len(self.level):
            return None
        table = np.full(shape, UNLISTED, np.int32)
        table[self.owner, self.level + 1] = self.branch
        return table

    @cached_property
    def _in_order(self) -> tuple[Ints, Ints]:
        """Each (question, level) as one rising key, and its branch."""
        keys = (self.owner.astype(np.int64) << _LEVEL_BITS) + self.level
        order = keys.argsort()
        return keys[order], self.branch[order]
