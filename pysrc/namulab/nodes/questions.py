"""Questions about one column, as a flat table that answers many rows at once."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from namulab.base.arrays import Floats, Ints, Numbers, gather, placed
from namulab.base.runs import Runs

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
        thresholds[(feature == UNASKED).nonzero()[0], 0] = UNASKED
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

    def values_in(self, X: Floats, rows: Ints, asked: Ints | Runs) -> Floats:
        """What row `rows[i]` of X, which is contiguous, has in the column of `asked[i]`."""
        # A flat gather is several times quicker than X[rows, features].
        is_by_row = X.flags.c_contiguous
        cells = _of_asked(self.feature if is_by_row else self.feature * len(X), asked)
        cells += rows * X.shape[1] if is_by_row else rows
        return gather(X if is_by_row else X.T, cells)

    def answer(self, values: Floats, asked: Ints | Runs) -> tuple[Ints, Ints]:
        """Put question `asked[i]` to `values[i]`; or given runs, each question to its own run.

        Returns the branches, and the positions of the values that are gaps or unlisted levels.
        """
        branch = (values > _of_asked(self.threshold, asked)).astype(np.intp)
        for later in range(1, self.thresholds.shape[1]):
            branch += values > _of_asked(self.thresholds[:, later], asked)
        unanswered = np.isnan(values)
        if len(self.owner):
            by_level = (_of_asked(self.lists_levels, asked) > unanswered).nonzero()[0]
            levels = gather(values, by_level).astype(np.intp)
            owner = gather(asked.owner if isinstance(asked, Runs) else asked, by_level)
            branch[by_level] = found = self._branches_of(levels, owner)
            unanswered[by_level[found == UNLISTED]] = True
        return branch, unanswered.nonzero()[0]

    def _branches_of(self, levels: Ints, asked: Ints) -> Ints:
        if (table := self._look_up_table) is not None:
            width = table.shape[1]  # Level −1 is the last column of the question before.
            levels[(levels >= width).nonzero()[0]] = -1
            return gather(table, asked * width + levels)
        keys, branches = self._in_order
        wanted = (asked.astype(np.int64) << _LEVEL_BITS) + levels
        found = keys.searchsorted(wanted)
        return np.where(gather(keys, found) == wanted, gather(branches, found), UNLISTED)

    @cached_property
    def _look_up_table(self) -> Ints | None:
        """Each level's branch by question, and then a column for new levels; None if too big."""
        shape = len(self), int(self.level.max()) + 2
        if shape[0] * shape[1] > _MOST_ENTRIES_A_LEVEL * len(self.level):
            return None
        table = np.full(shape, UNLISTED, np.intp)
        table[self.owner, self.level] = self.branch
        return table

    @cached_property
    def _in_order(self) -> tuple[Ints, Ints]:
        """Each (question, level) as one rising key, and its branch."""
        keys = (self.owner.astype(np.int64) << _LEVEL_BITS) + self.level
        order = keys.argsort()
        return keys[order], self.branch[order]


def _of_asked(by_question: Numbers, asked: Ints | Runs) -> Numbers:
    return asked.spread(by_question) if isinstance(asked, Runs) else gather(by_question, asked)
