"""Conditions as data that reads well: the one place where a split is put into words."""

import math
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from namulab.base.arrays import Floats, Mask
from namulab.base.notices import Notice, worded
from namulab.data.schema import Schema
from namulab.data.spelling import spell_number, spell_threshold
from namulab.tree import POLICIES, GapReason, Question, Tree

_THRESHOLDS_KEPT = 512


class PassingCells(NamedTuple):
    """The cells of one column that pass: above < x ≤ up_to, or x in levels; perhaps gaps."""

    above: float = -math.inf
    up_to: float = math.inf
    levels: frozenset[int] | None = None
    gaps: bool = False
    gaps_seen: bool = False

    def __and__(self, other: "PassingCells") -> "PassingCells":
        ours, theirs = self.levels, other.levels
        return PassingCells(
            max(self.above, other.above),
            min(self.up_to, other.up_to),
            theirs if ours is None else ours if theirs is None else ours & theirs,
            self.gaps and other.gaps,
            self.gaps_seen or other.gaps_seen,
        )


_ONLY_GAPS = PassingCells(above=math.inf, gaps=True, gaps_seen=True)


@dataclass(frozen=True)
class Condition:
    """What a row must satisfy in one column.

    `words` covers the values that pass. `gaps` says that a gap passes as well, and `gaps_seen`
    that training sent gaps this way, which is when they are worth a mention.
    """

    feature: int
    name: str
    words: Notice
    gaps: bool = False
    gaps_seen: bool = False

    def __str__(self) -> str:
        return self.text()

    def text(self, language: str = "en", among_others: bool = False) -> str:
        code, values = self.words.code, self.words.values
        if isinstance(listed := values.get("levels"), list | tuple):
            # A level with a comma of its own would read as two.
            levels = [f"“{each}”" if ", " in each else each for each in listed]
            values = {**values, "levels": levels}
        text = worded(code, values, language)
        if self.gaps and self.gaps_seen and code != "rule_missing":
            text = worded("rule_or_missing", {"condition": text}, language)
            return f"({text})" if among_others else text
        return text


Rule = tuple[Condition, ...]


class RuleWriter:
    """Words the questions of trees over one schema.

    Given the training rows X (n, d), it shortens long thresholds as far as it can without
    sending any of them the other way.
    """

    def __init__(self, schema: Schema, X: Floats | None = None) -> None:
        self._features = schema.features
        self._X = X
        self._sorted: dict[int, Floats] = {}
        # Rules repeat the thresholds of their common ancestors, and each has two sides.
        self._spelled = lru_cache(_THRESHOLDS_KEPT)(self._spell)

    def threshold(self, feature: int, threshold: float) -> str:
        """A finite threshold as a number or a date."""
        return self._spelled(feature, float(threshold))

    def answers(self, question: Question, gap_branch: int | None = None) -> tuple[Condition, ...]:
        """The answers to a question that need not be in a tree, by branch."""
        cells = cells_of(question, gap_branch, seen=gap_branch is not None)
        return tuple(self.condition(question.feature, each) for each in cells)

    def sides(
        self, question: Question, gaps_left: bool | None = None
    ) -> tuple[Condition, Condition]:
        """The `answers` to a question of two branches."""
        left, right = self.answers(question, None if gaps_left is None else 1 - gaps_left)
        return left, right

    def branches(self, tree: Tree, node: int) -> tuple[Condition, ...]:
        """What sends a row from `node` to each of its children."""
        feature = int(tree.feature[node])
        return tuple(self.condition(feature, each) for each in cells_at(tree, node))

    def rule(self, tree: Tree, node: int) -> Rule:
        """What brings a row from the root to `node`, with one condition per column."""
        way = []
        while node:
            way.append(node)
            node = int(tree.parent[node])
        passing: dict[int, PassingCells] = {}
        for child in reversed(way):
            feature = int(tree.feature[parent := int(tree.parent[child])])
            cells = cells_at(tree, parent)[tree.branch[child]]
            passing[feature] = passing[feature] & cells if feature in passing else cells
        return tuple(self.condition(feature, cells) for feature, cells in passing.items())

    def condition(self, feature: int, cells: PassingCells) -> Condition:
        name, words = self._features[feature].name, Notice(*self._words(feature, cells))
        return Condition(feature, name, words, cells.gaps, cells.gaps_seen)

    def _words(self, feature: int, cells: PassingCells) -> tuple[str, dict[str, Any]]:
        """A message's code and values."""
        above, up_to, levels, _, _ = cells
        column = self._features[feature]
        name = column.name
        if above >= up_to or (levels is not None and not levels):
            return "rule_missing", {"name": name}
        if levels is not None:
            listed = [str(column.levels[level]) for level in sorted(levels)]
            return "rule_levels" if listed[1:] else "rule_level", {"name": name, "levels": listed}
        if up_to == math.inf and above == -math.inf:
            return "rule_present", {"name": name}
        if column.encoding == "one_hot":
            code = "rule_level" if up_to == math.inf else "rule_other_level"
            return code, {"name": column.column, "levels": [str(column.levels[0])]}
        if up_to == math.inf:
            return "rule_above", {"name": name, "above": self._spelled(feature, above)}
        values = {"name": name, "up_to": self._spelled(feature, up_to)}
        if above == -math.inf:
            return "rule_up_to", values
        values["above"] = self._spelled(feature, above)
        return "rule_between", values

    def _spell(self, feature: int, threshold: float) -> str:
        is_date = self._features[feature].kind == "date"
        if self._X is None and not is_date:
            return spell_number(threshold)
        return spell_threshold(threshold, is_date, lambda: self._values(feature))

    def _values(self, feature: int) -> Floats | None:
        if self._X is not None and feature not in self._sorted:
            self._sorted[feature] = np.sort(self._X[:, feature])
        return self._sorted.get(feature)


def cells_of(question: Question, gap_branch: int | None, seen: bool) -> list[PassingCells]:
    if question.threshold == math.inf:
        return [PassingCells(), _ONLY_GAPS]
    if question.levels:
        return [
            PassingCells(levels=frozenset(levels), gaps=branch == gap_branch, gaps_seen=seen)
            for branch, levels in enumerate(question.levels)
        ]
    edges = pairwise((-math.inf, question.threshold, *question.later_thresholds, math.inf))
    return [
        PassingCells(*pair, None, branch == gap_branch, seen) for branch, pair in enumerate(edges)
    ]


def cells_at(tree: Tree, node: int) -> list[PassingCells]:
    gap_branch = int(tree.splits.gap_branch[node]) if has_gap_side(tree, node) else None
    cells = cells_of(tree.question(node), gap_branch, bool(tree.n_missing[node]))
    return cells + [_ONLY_GAPS] * int(tree.n_children[node] - len(cells))


def has_gap_side(tree: Tree, nodes: Any) -> Mask:
    """Whether a gap always takes the same branch there."""
    policy, reason = POLICIES[tree.policy], tree.splits.gap_reason[nodes]
    is_fixed: Mask = (reason != GapReason.HEAVIER_SIDE) & (reason != GapReason.SHARED)
    return is_fixed & (not (policy.abstains or policy.refuses))
