"""Folds as a picture: a strip of rows for each, in the order that shows how they were dealt."""

from dataclasses import dataclass

import numpy as np

from namulab.base.arrays import Ints, Numbers
from namulab.explain.node_chart import spread_sample
from namulab.study.folds import Folding

_MOST_CELLS = 120


@dataclass(frozen=True)
class Strip:
    training_rows: int
    validation_rows: int
    cells: Ints  # 0 for a row that trains, 1 for one that is scored, 2 for one that is not used


@dataclass(frozen=True)
class FoldPicture:
    rows: int
    strips: list[Strip]
    bands: Numbers | None  # by cell, the class, group or time that the rows are sorted by


def draw_folds(folding: Folding, sort_by: Numbers | None) -> FoldPicture:
    """A large table is shown by rows spread evenly through it."""
    sides = [side for fold in folding.folds for side in fold]
    rows = np.flatnonzero(np.bincount(np.concatenate(sides)))
    if sort_by is not None:
        # Within a class, by fold: a sample of shuffled rows would show the folds unevenly mixed.
        scored_in = np.zeros(len(sort_by), dtype=int)
        for number, (_, scored) in enumerate(folding.folds):
            scored_in[scored] = number
        rows = rows[np.lexsort((scored_in[rows], sort_by[rows]))]
    shown = rows[spread_sample(len(rows), _MOST_CELLS)]
    strips = [
        Strip(len(train), len(scored), 2 - 2 * np.isin(shown, train) - np.isin(shown, scored))
        for train, scored in folding.folds
    ]
    return FoldPicture(len(rows), strips, None if sort_by is None else sort_by[shown])
