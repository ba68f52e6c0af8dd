"""Yes-or-no questions about one column, as a flat table that answers many rows at once."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from namulab.base.arrays import Floats, Ints, Mask, Numbers
from namulab.layers.quick import gather

UNASKED = -2
"""The feature and the threshold of a leaf, as in scikit-learn."""

_LEVEL_BITS = 32


class Question(NamedTuple):
    """`x ≤ threshold` goes left. An infinite threshold asks "is missing" (gaps go right).

    For a categorical column the threshold is NaN (or infinite), and the levels that the node
    saw are listed by side.
    """

    feature: int
    threshold: float
    left_levels: tuple[int, ...] = ()
    right_levels: tuple[int, ...] = ()


class Questions(NamedTuple):
    """Q questions: `feature`, `threshold` and `lists_levels` are (Q,).

    The levels of all the questions share one sorted list, `key`, with the side of each
    in `level_left`, so a column of 100,000 levels costs a node only those that it saw.
    """

    feature: Ints
    threshold: Floats
    lists_levels: Mask
    key: Ints
    level_left: Mask

    @staticmethod
    def of(questions: Sequence[Question]) -> "Questions":
        entries = [
            (index, level, left)
            for index, question in enumerate(questions)
            for left, levels in ((1, question.left_levels), (0, question.right_levels))
            for level in levels
        ]
        index, level, left = np.array(entries, np.int64).reshape(-1, 3).T
        features = np.array([question.feature for question in questions], np.intp)
        thresholds = np.array([question.threshold for question in questions], np.float64)
        return Questions.listing(features, thresholds, index, level, left == 1)

    @staticmethod
    def listing(
        feature: Ints, threshold: Floats, index: Ints, level: Ints, left: Mask
    ) -> "Questions":
        """Questions in which question `index[i]` sends `level[i]` to the side `left[i]`."""
        lists_levels = np.zeros(len(feature), bool)
        lists_levels[index] = True
        keys = _keys(index, level)
        order = np.argsort(keys)
        return Questions(feature, threshold, lists_levels, keys[order], left[order])

    @staticmethod
    def joined(parts: Sequence["Questions"], places: Ints, count: int) -> "Questions":
        """`count` questions, where the i-th of all the parts' moves to `places[i]`.

        A place of −1 drops a question, and a place that none moves to is a leaf's.
        """
        feature, threshold, _, keys, left = map(np.concatenate, zip(*parts, strict=True))
        firsts = np.cumsum([0] + [len(part.feature) for part in parts[:-1]])
        index = places[(keys >> _LEVEL_BITS) + firsts.repeat([len(part.key) for part in parts])]
        kept = index >= 0
        return Questions.listing(
            placed(feature, places, count, UNASKED),
            placed(threshold, places, count, UNASKED),
            index[kept],
            keys[kept] % 2**_LEVEL_BITS,
            left[kept],
        )

    def at(self, index: int) -> Question:
        asked = int(self.feature[index]), float(self.threshold[index])
        if not self.lists_levels[index]:
            return Question(*asked)
        start, end = np.searchsorted(self.key, _keys(np.array([index, index + 1]), np.zeros(2)))
        levels, left = self.key[start:end] % 2**_LEVEL_BITS, self.level_left[start:end]
        sides = (tuple(levels[side].tolist()) for side in (left, ~left))
        return Question(*asked, *sides)

    def answer(self, X: Floats, rows: Ints, asked: Ints) -> tuple[Mask, Ints]:
        """Put question `asked[i]` to row `rows[i]` of X, which is contiguous.

        Returns who goes left, and the positions of those with a gap or an unlisted level.
        """
        # A flat gather is several times quicker than X[rows, features].
        row_step, column_step = (stride // X.itemsize for stride in X.strides)
        values = gather(X.ravel("K"), rows * row_step + gather(self.feature * column_step, asked))
        left = values <= gather(self.threshold, asked)
        unanswered = np.isnan(values)
        if len(self.key):
            by_level = np.flatnonzero(gather(self.lists_levels, asked) & ~unanswered)
            keys = _keys(asked[by_level], values[by_level])
            found = np.minimum(np.searchsorted(self.key, keys), len(self.key) - 1)
            listed = self.key[found] == keys
            left[by_level] = self.level_left[found] & listed
            unanswered[by_level] = ~listed
        return left, unanswered.nonzero()[0]

    def answers_of(self, row: Floats) -> tuple[Mask, Mask]:
        """Put every question to one row, (d,): whether it goes left, and whether it can answer."""
        asked = np.arange(len(self.feature))
        left, unanswered = self.answer(row[None], np.zeros_like(asked), asked)
        return left, placed(np.zeros(len(unanswered), bool), unanswered, len(asked), True)


def placed(values: Numbers, places: Ints, count: int, blank: float = 0) -> Numbers:
    """`count` blanks, with `values[i]` at `places[i]` unless that is −1."""
    result = np.full(count + 1, blank, values.dtype)
    result[places] = values
    return result[:count]


def _keys(index: Ints, level: Numbers) -> Ints:
    keys: Ints = (index.astype(np.int64) << _LEVEL_BITS) + level.astype(np.int64)
    return keys
