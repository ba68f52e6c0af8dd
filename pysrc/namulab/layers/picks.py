"""Splits chosen by hand, which growth takes in place of its own."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from namulab.base.arrays import Ints, Mask, placed
from namulab.base.notices import InputError
from namulab.base.ties import TIE
from namulab.layers.grown import GrownLayer
from namulab.layers.layer import Layer
from namulab.layers.sums import Decrease, Tally
from namulab.nodes.dataset import TrainingRows
from namulab.nodes.questions import Question, Questions


@dataclass(frozen=True)
class Pick:
    """Split the node at `path` ("" is the root, "LR" its left child's right child) this way.

    An infinite threshold asks "is missing". Where the policy learns a side for gaps,
    `gaps_left` sets it, and None takes the better. A pick overrides the stopping rules, and is
    passed over if it would leave a child empty.
    """

    path: str
    feature: int
    threshold: float | None = None
    left_levels: tuple[int, ...] = ()
    gaps_left: bool | None = None


class PickedNodes(NamedTuple):
    """Which nodes of a layer are picked, and in their order, what each asks."""

    nodes: Mask
    questions: list[Question]
    gaps_left: list[bool]

    def only(self, nodes: Mask) -> "PickedNodes":
        """Among just the marked nodes, which include all the picked ones."""
        return self._replace(nodes=self.nodes[nodes])

    def among(self, found: Questions, gaps_left: Mask, splitting: Mask) -> tuple[Questions, Mask]:
        """The questions of all `splitting` nodes in order, given those of the unpicked ones."""
        if not self.questions:
            return found, gaps_left
        places = np.argsort(self.nodes[splitting], kind="stable")
        return (
            Questions.joined([found, Questions.of(self.questions)]).moved(places, len(places)),
            placed(np.concatenate([gaps_left, self.gaps_left]), places, len(places)),
        )


class Picks:
    """Follows the paths that have picks on them down the layers of a growing tree."""

    def __init__(self, picks: Sequence[Pick], data: TrainingRows, decrease: Decrease) -> None:
        for pick in picks:
            known = 0 <= pick.feature < len(data.n_levels) and not set(pick.path) - {"L", "R"}
            if not known or (pick.threshold is None and not data.n_levels[pick.feature]):
                raise InputError("unusable_pick", path=pick.path)
        self._data, self._decrease = data, decrease
        self._by_path = {pick.path: pick for pick in picks}
        self._on_the_way = {pick.path[:end] for pick in picks for end in range(len(pick.path) + 1)}
        self._paths = {0: ""} if picks else {}

    def at(self, layer: Layer, above: list[GrownLayer]) -> PickedNodes:
        """The picks that apply in this layer. Ask once for each layer, from the root down."""
        if above and self._paths:
            self._descend(above[-1].splitting)
        picked = PickedNodes(np.zeros(len(layer), bool), [], [])
        for node, path in sorted(self._paths.items()):
            pick = self._by_path.get(path)
            if pick and (asked := self._question(pick, layer.groups.rows_of(node))):
                question, left, gaps = asked
                picked.nodes[node] = True
                picked.questions.append(question)
                side = _gaps_go_left(pick, layer, node, left, gaps, self._decrease)
                picked.gaps_left.append(side)
        return picked

    def _descend(self, splitting: Mask) -> None:
        """Move on to the next layer, whose nodes are the children of the `splitting` ones."""
        self._paths = {
            int(splitting[:node].sum() + offset * splitting.sum()): path + turn
            for node, path in self._paths.items()
            for offset, turn in enumerate("LR")
            if splitting[node] and path + turn in self._on_the_way
        }

    def _question(self, pick: Pick, rows: Ints) -> tuple[Question, Mask, Mask] | None:
        """The question, with the rows that answer "left" and those that cannot answer."""
        data, asks_missing = self._data, pick.threshold == math.inf
        values = data.X[rows, pick.feature]
        if data.fill_values is not None and not asks_missing:
            values = np.where(np.isnan(values), data.fill_values[pick.feature], values)
        gaps = np.isnan(values)
        if data.n_levels[pick.feature] and not (asks_missing and data.fill_values is not None):
            left = ~gaps if asks_missing else np.isin(values, pick.left_levels)
            levels = (tuple(set(map(int, values[side]))) for side in (left, ~left & ~gaps))
            question = Question(pick.feature, math.inf if asks_missing else math.nan, tuple(levels))
        else:
            question = Question(pick.feature, pick.threshold or 0.0)
            left = values <= question.threshold
        right = gaps if asks_missing else ~left & ~gaps
        return (question, left, gaps) if left.any() and right.any() else None


def _gaps_go_left(
    pick: Pick, layer: Layer, node: int, left: Mask, gaps: Mask, decrease: Decrease
) -> bool:
    if pick.threshold == math.inf or not gaps.any():
        return False
    if pick.gaps_left is not None:
        return pick.gaps_left
    tally = Tally(layer.terms, layer.groups.rows_of(node), 0, 1)
    sums = tally.by(np.stack([left, left | gaps]).view(np.uint8), 2).map(lambda by: by[1, :, 0])
    with_right, with_left = decrease(sums, layer.sums.map(lambda total: total[[node]]))
    return bool(with_left > with_right + TIE * layer.loss[node])
