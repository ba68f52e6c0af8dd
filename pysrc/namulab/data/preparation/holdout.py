"""Which rows train, which validate, and which are sealed for the test.

No choice here looks at the target or the features, so changing a held-out row moves no row.
"""

from typing import NamedTuple

import numpy as np

from namulab.base.arrays import Floats, Ints, Mask
from namulab.base.notices import InputError, Notice
from namulab.base.seeded import permutation
from namulab.data.preparation.plan import Plan
from namulab.data.read.labels import label_key
from namulab.data.read.table import Column, first_few
from namulab.data.roles import TEST_WORDS, TRAINING_WORDS, VALIDATION_WORDS, name_words

SMALL_TABLE = 50

_YES = frozenset({"1", "true", "yes", "y", "o", "x", "예"})
_NO = frozenset({"0", "false", "no", "n", "", "아니오", "아니요"})


class Parts(NamedTuple):
    """Row indices, ascending, and the marker's value for validation if there is a marker."""

    train: Ints
    validation: Ints
    test: Ints
    validation_label: str | None
    notices: list[Notice]

    @property
    def unsealed(self) -> Ints:
        n_rows = len(self.train) + len(self.validation) + len(self.test)
        return np.delete(np.arange(n_rows), self.test)


def marker_labels(marker: Column, rows: Ints) -> tuple[list[str], Ints]:
    """The marker's values, of which an empty cell may be one, and each row's place in them."""
    distinct, codes = np.unique(marker.values[rows], return_inverse=True)
    return list(map(marker.text_of, distinct)), codes


def divide_rows(
    rows: Ints, plan: Plan, marker: Column | None, groups: Ints | None, times: Floats | None
) -> Parts:
    """Divide the table's `rows`; the result counts within them."""
    validation, test = np.zeros((2, len(rows)), bool)
    label, notices = None, []
    together = None if plan.hold_out_by == "time" and times is not None else groups
    if marker:
        validation, test, label = _marked(marker, rows, plan.validation_label)
        if not plan.train_on_all:
            notices.append(Notice("marker_used", {"column": marker.name, "value": label or "∅"}))
    if plan.test_share and not test.any():
        test = _draw(~validation, plan.test_share, together, times, plan.seed, "test")
    is_small = plan.train_on_all is None and not marker and len(rows) <= SMALL_TABLE
    if plan.train_on_all or is_small:
        validation = np.zeros_like(validation)
    elif not marker:
        validation = _draw(~test, plan.validation_share, together, times, plan.seed, "validation")
    train = ~validation & ~test
    splits_groups = groups is not None and np.isin(groups[~train], groups[train]).any()
    if marker and splits_groups and together is not None:
        raise InputError("marker_splits_group", column=marker.name)
    if not marker and groups is not None and times is not None and not train.all():
        if splits_groups:
            notices.append(Notice("time_before_group"))
        elif times[train].max() >= times[~train].min():
            notices.append(Notice("group_before_time"))
    indices = np.arange(len(rows))
    return Parts(indices[train], indices[validation], indices[test], label, notices)


def _marked(marker: Column, rows: Ints, label: str | None) -> tuple[Mask, Mask, str]:
    labels, codes = marker_labels(marker, rows)
    words = list(map(label_key, labels))
    if len(labels) == 3:
        places = [
            [at for at, word in enumerate(words) if word in known]
            for known in (TRAINING_WORDS, VALIDATION_WORDS, TEST_WORDS)
        ]
        if all(places):
            return codes == places[1][0], codes == places[2][0], labels[places[1][0]]
    if len(labels) != 2:
        shown = first_few([label or "∅" for label in labels])
        raise InputError("marker_needs_two_values", column=marker.name, values=shown)
    held = labels.index(label) if label in labels else _held_out(marker.name, words, codes)
    return codes == held, np.zeros(len(codes), bool), labels[held]


def _held_out(name: str, words: list[str], codes: Ints) -> int:
    """Which of two values marks validation: by its word, by the column's name, or the rarer."""
    held_words = VALIDATION_WORDS | TEST_WORDS
    named = set(name_words(name).split())
    for at, word in enumerate(words):
        answers_yes = word in _YES and words[1 - at] in _NO
        if word in held_words or (answers_yes and named & held_words):
            return at
        if word in TRAINING_WORDS or (answers_yes and named & TRAINING_WORDS):
            return 1 - at
    first, second = np.bincount(codes)
    return int(1 - codes[0] if first == second else second < first)


def _draw(
    among: Mask, share: float, groups: Ints | None, times: Floats | None, seed: int, purpose: str
) -> Mask:
    """About `share` of the rows `among`: whole groups, and the latest if there are times."""
    rows = np.flatnonzero(among)
    # A unit is what must stay on one side: a group, the rows of one moment, or a single row.
    if groups is not None:
        units = np.unique(groups[rows], return_inverse=True)[1]
    elif times is not None:
        units = np.unique(times[rows], return_inverse=True)[1]
    else:
        units = np.arange(len(rows))
    sizes = np.bincount(units)
    if len(sizes) < 2:
        raise InputError("too_few_to_hold_out")
    if times is None:
        order = permutation(len(sizes), seed, purpose)
    else:
        earliest = np.full(len(sizes), np.inf)
        np.minimum.at(earliest, units, times[rows])
        order = np.argsort(-earliest, kind="stable")
    # The nearest to the share that leaves a unit on each side, the larger on a tie.
    misses = np.abs(np.cumsum(sizes[order])[:-1] - share * len(rows) - 1e-6)
    is_drawn = np.zeros(len(sizes), bool)
    is_drawn[order[: np.argmin(misses) + 1]] = True
    drawn = np.zeros(len(among), bool)
    drawn[rows] = is_drawn[units]
    return drawn
