"""Two ways to get a score that is too good, staged so that a lesson can show them."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from namulab.base import seeded
from namulab.base.arrays import Floats, Ints
from namulab.study.curves import FoldGrower, score_with_error
from namulab.study.folds import make_folds
from namulab.study.metrics import score
from namulab.study.stability import resample
from namulab.tree import Dataset, Settings, fit_tree, route

_CHOOSING_ROWS = 30
_TRAINING_ROWS = 40


class Leak(NamedTuple):
    """Cross-validated accuracy, with a row's copies dealt at random and kept together."""

    kfold: float
    grouped: float


class Lottery(NamedTuple):
    choosing: Floats  # (tries,) each tree's accuracy on the rows that choose among them
    untouched: Floats  # (tries,) its accuracy on rows that played no part
    leader: Ints  # (tries,) the first best on the choosing rows, among the trees so far


def leak_of_copies(data: Dataset, settings: Settings, copies: int) -> Leak:
    """Record every row `copies` times, as when one person makes several visits."""
    person = np.repeat(np.arange(len(data.y)), copies)
    rows = data.take(person)

    def accuracy(kind: str) -> float:
        folds = make_folds(rows, kind=kind, groups=person).folds
        return score_with_error("accuracy", FoldGrower(rows).trials(settings, folds))[0]

    return Leak(accuracy("kfold"), accuracy("grouped"))


def lottery(data: Dataset, tries: int, seed: int) -> Lottery:
    """Grow trees on labels tossed with a coin, so that none can truly be better than another."""
    count = len(data.y)
    coins = replace(data, y=seeded.integers(count, 2, seed, "coins"), n_classes=2)
    order = seeded.permutation(count, seed, "lottery")
    ends = [_TRAINING_ROWS, _TRAINING_ROWS + _CHOOSING_ROWS]
    train, *scored = (coins.take(part) for part in np.split(order, ends))
    trees = (
        fit_tree(train.take(resample(train, seed, turn)), Settings(max_depth=2))
        for turn in range(tries)
    )
    choosing, untouched = np.transpose(
        [
            [score("accuracy", tree, route(tree, rows.X).node, rows) for rows in scored]
            for tree in trees
        ]
    )
    leader = np.array([choosing[: turn + 1].argmax() for turn in range(tries)])
    return Lottery(choosing, untouched, leader)
