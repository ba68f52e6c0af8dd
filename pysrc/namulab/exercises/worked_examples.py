"""The pictures of the exercises that need no table: each draws one fixed example.

`function` is the learner's, or one that gives the engine's answer.
"""

import math
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from namulab.data.schema import Feature, Schema, Target
from namulab.exercises import reference
from namulab.exercises.pictures import TreePicture
from namulab.exercises.running import Function
from namulab.explain.drawing import draw_tree

# The gaps are like the smaller child, so sending them to the larger one shows.
_LEFT, _RIGHT, _GAPS = (6, 1), (1, 3), (0, 3)

# The same 16 rows in more and more branches. The gain rises, and its ratio falls.
_SPLITS = (
    ((7, 1), (1, 7)),
    ((4, 0), (3, 1), (1, 3), (0, 4)),
    ((1, 0), (0, 1)) * 8,
)

# Each stump's threshold, and its classes on the left and on the right.
_STUMPS = ((2.5, 0, 2), (1.5, 0, 1), (3.5, 1, 2), (1.5, 0, 1), (3.5, 0, 2))
_VOTED_ON = (1, 2, 3, 4)


def gap_picture(function: Function) -> TreePicture:
    """One question, with the rows that cannot answer it on the side that was chosen."""
    side = ("left", "right").index(function([*_LEFT], [*_RIGHT], [*_GAPS]))
    children = np.array([_LEFT, _RIGHT])
    children[side] += _GAPS
    left, right = ({"counts": counts} for counts in children.tolist())
    root = {
        "counts": children.sum(axis=0),
        "column": 0,
        "threshold": 5,
        "left": left,
        "right": right,
    }
    tree = reference.as_tree(root, n_classes=2, n_columns=1)
    splits = tree.splits._replace(gap_branch=np.array([side, 0, 0]))
    tree = replace(tree, splits=splits, n_missing=np.array([sum(_GAPS), 0, 0]))
    drawing = draw_tree(tree, Schema((Feature("x"),), Target("y", ("A", "B"))))
    return TreePicture(drawing, int(children.max(axis=1).sum()), int(children.sum()))


class RatedSplit(NamedTuple):
    branches: int
    gain: float
    ratio: float


def ratio_picture(function: Function) -> list[RatedSplit]:
    rated = []
    for children in _SPLITS:
        if not math.isfinite(ratio := float(function([*map(list, children)]))):
            raise ValueError("a ratio is not a number")
        parent = reference.impurity(np.sum(children, axis=0).tolist(), "entropy")
        gain = parent - reference.child_impurity(children, "entropy")
        rated.append(RatedSplit(len(children), gain, ratio))
    return rated


class VotedRow(NamedTuple):
    """`answer` is None if it is no class."""

    x: float
    votes: list[int]
    answer: int | None


def _stump(threshold: float, *classes: int) -> reference.Node:
    left, right = ({"counts": [int(each == label) for each in range(3)]} for label in classes)
    counts = np.add(left["counts"], right["counts"]).tolist()
    return {"counts": counts, "column": 0, "threshold": threshold, "left": left, "right": right}


def vote_picture(function: Function) -> list[VotedRow]:
    rows = []
    for x in _VOTED_ON:
        answer = function([_stump(*each) for each in _STUMPS], [x, 0])
        votes = [left if x <= threshold else right for threshold, left, right in _STUMPS]
        rows.append(VotedRow(x, votes, int(answer) if answer in range(3) else None))
    return rows
