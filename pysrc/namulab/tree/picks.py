"""Splits chosen by hand, which growth takes in place of its own."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from namulab.base.arrays import Ints, Mask, placed
from namulab.base.notices import InputError
from namulab.base.ties import TIE
from namulab.nodes.paths import branch_of, turn_of
from namulab.nodes.policies import Gaps
from namulab.nodes.questions import Question, Questions
from namulab.nodes.samples import Layer, Samples
from namulab.search import Asked, Best
from namulab.tree.growth import Growth


@dataclass(frozen=True)
class Pick:
    """Split the node at `path` ("" is the root, "LR" its left child's right child) this way.

    An infinite threshold asks "is missing". Where the policy learns a side for gaps,
    `gaps_left` sets it, and None takes the better. A pick overrides the stopping rules, and is
    passed over if it would leave a child empty.

    A many-way method asks the column in its own way, unless it cuts it and is given a threshold.
    """

    path: str
    feature: int
    threshold: float | None = None
    left_levels: tuple[int, ...] = ()
    gaps_left: bool | None = None


class PickedPaths:
    """Follows the paths that have picks on them down the layers of a growing tree."""

    def __init__(self, picks: Sequence[Pick], growth: Growth) -> None:
        for pick in picks:
            if not 0 <= pick.feature < len(growth.data.n_levels) or -1 in map(branch_of, pick.path):
                raise InputError("unusable_pick", path=pick.path)
        if picks:
            growth.grown.picked.append(np.zeros(0, np.intp))
        self._growth, self._by_path = growth, {pick.path: pick for pick in picks}
        self._on_the_way = {pick.path[:end] for pick in picks for end in range(len(pick.path) + 1)}
        self._paths = {-1: ""} if picks else {}  # By node number, in the last layer.

    def picks_in(self, layer: Layer) -> dict[int, Pick]:
        """By node number. Ask once for each whole layer, from the root down."""
        above, self._paths = self._paths, {}
        if above:
            parents = self._growth.grown.parents(layer)
            for node in np.flatnonzero(np.isin(parents, list(above))).tolist():
                path = above[parents[node]] + turn_of(layer.branch[node]) if layer.depth else ""
                if path in self._on_the_way:
                    self._paths[int(layer.number[node])] = path
        return {
            at: self._by_path[path] for at, path in self._paths.items() if path in self._by_path
        }


class Picks:
    """CART's questions at the picked nodes."""

    def __init__(self, picks: Sequence[Pick], growth: Growth) -> None:
        self._growth, self._depth, self._paths = growth, -1, PickedPaths(picks, growth)
        for pick in picks:
            if pick.threshold is None and not growth.data.n_levels[pick.feature]:
                raise InputError("unusable_pick", path=pick.path)
        # By node number, in the newest layer.
        self._asked: dict[int, tuple[Question, int]] = {}

    def spared(self, layer: Layer, reasons: Ints) -> Ints:
        """The nodes' reasons to be leaves, less those of the picked nodes."""
        if layer.depth > self._depth:
            self._enter(layer)
        return np.where(self._are_picked(layer), 0, reasons) if self._asked else reasons

    def questions(self, layer: Layer, splitting: Mask, best: Best) -> Asked:
        """Each `splitting` node's question: as picked, or else the best."""
        if not self._asked:
            return best.asked(splitting)
        picked = self._are_picked(layer)
        found, gap_branch, above = best.asked(splitting & ~picked)
        asked, branches = zip(
            *map(self._asked.__getitem__, layer.number[picked].tolist()), strict=True
        )
        places = np.argsort(picked[splitting], kind="stable")
        own = Questions.of(asked)
        return Asked(
            Questions.joined([found, own]).moved(places, len(places)),
            placed(np.append(gap_branch, branches), places, len(places)),
            placed(np.append(above, own.threshold), places, len(places)),
        )

    def _are_picked(self, layer: Layer) -> Mask:
        return np.isin(layer.number, list(self._asked))

    def _enter(self, layer: Layer) -> None:
        self._asked, self._depth = {}, layer.depth
        for number, pick in self._paths.picks_in(layer).items():
            if asked := self._question(pick, layer.only(layer.number == number)):
                self._asked[number] = asked
                self._growth.grown.picked.append(np.array([number]))

    def _question(self, pick: Pick, node: Layer) -> tuple[Question, int] | None:
        """The question and its branch for gaps, unless a child would be empty."""
        data, fills = self._growth.data, self._growth.fill_values
        values, asks_missing = data.X[node.samples.rows, pick.feature], pick.threshold == math.inf
        if fills is not None and not asks_missing:
            values = np.where(np.isnan(values), fills[pick.feature], values)
        gaps = np.isnan(values)
        if data.n_levels[pick.feature] and not (asks_missing and fills is not None):
            left = ~gaps if asks_missing else np.isin(values, pick.left_levels)
            levels = (tuple(set(map(int, values[side]))) for side in (left, ~left & ~gaps))
            question = Question(pick.feature, math.inf if asks_missing else math.nan, tuple(levels))
        else:
            question = Question(pick.feature, pick.threshold or 0.0)
            left = values <= question.threshold
        if not (left.any() and (gaps if asks_missing else ~left & ~gaps).any()):
            return None
        is_above_all = self._growth.gaps is Gaps.OWN_VALUE and not question.levels
        if asks_missing or is_above_all or not gaps.any():
            return question, 1
        if pick.gaps_left is not None:
            return question, int(not pick.gaps_left)
        with_left, with_right = (self._loss(node.samples, side) for side in (left | gaps, left))
        return question, int(with_left >= with_right - TIE * node.weight[0] * node.impurity[0])

    def _loss(self, samples: Samples, left: Mask) -> float:
        sides = samples.take((~left).argsort(kind="stable"), np.bincount(~left))
        children = self._growth.criterion.roots(sides, self._growth.data.n_classes)
        return float(children.weight @ children.impurity)
