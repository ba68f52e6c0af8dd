"""Questions and rules as data that reads well: the one place where a split is put into words."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from namulab.base.arrays import Floats
from namulab.base.notices import Notice, in_english
from namulab.data.schema import Schema
from namulab.data.spelling import spell_number, spell_threshold
from namulab.tree import Question, Tree

_POLICIES_WITH_A_GAP_SIDE = ("learned", "impute", "category")
_THRESHOLDS_KEPT = 512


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

    @property
    def mentions_gaps(self) -> bool:
        """Whether its wording ends in "or missing"."""
        return self.gaps and self.gaps_seen and self.words.code != "rule_missing"

    def __str__(self) -> str:
        values = self.words.values
        if "levels" in values:
            # A level with a comma of its own would read as two.
            levels = [f"“{each}”" if ", " in each else each for each in values["levels"]]
            values = {**values, "levels": levels}
        words = in_english(self.words.code, values)
        return in_english("rule_or_missing", {"condition": words}) if self.mentions_gaps else words

    @cached_property
    def among_others(self) -> str:
        """As one of a rule's conditions. Kept, since it stands in the rules of many leaves."""
        return f"({self})" if self.mentions_gaps else str(self)


Rule = tuple[Condition, ...]


class _Passing(NamedTuple):
    """The cells of one column that pass: above < x ≤ up_to, or x in levels; perhaps gaps."""

    above: float = -math.inf
    up_to: float = math.inf
    levels: frozenset[int] | None = None
    gaps: bool = False
    gaps_seen: bool = False

    def __and__(self, other: "_Passing") -> "_Passing":
        ours, theirs = self.levels, other.levels
        return _Passing(
            max(self.above, other.above),
            min(self.up_to, other.up_to),
            theirs if ours is None else ours if theirs is None else ours & theirs,
            self.gaps and other.gaps,
            self.gaps_seen or other.gaps_seen,
        )


def _sides(question: Question, gaps_left: bool | None, seen: bool) -> tuple[_Passing, _Passing]:
    if question.threshold == math.inf:
        return _Passing(), _Passing(above=math.inf, gaps=True, gaps_seen=True)
    left, right = (gaps_left is True, seen), (gaps_left is False, seen)
    if question.left_levels or question.right_levels:
        return (
            _Passing(-math.inf, math.inf, frozenset(question.left_levels), *left),
            _Passing(-math.inf, math.inf, frozenset(question.right_levels), *right),
        )
    return (
        _Passing(-math.inf, question.threshold, None, *left),
        _Passing(question.threshold, math.inf, None, *right),
    )


def _gap_side(tree: Tree, node: int) -> bool | None:
    """Whether a gap goes left at `node`; None if the policy gives gaps no fixed side there."""
    if tree.policy in _POLICIES_WITH_A_GAP_SIDE or tree.threshold[node] == math.inf:
        return bool(tree.missing_go_to_left[node])
    return None


def _branches(tree: Tree, node: int) -> tuple[_Passing, _Passing]:
    return _sides(tree.question(node), _gap_side(tree, node), bool(tree.n_missing[node]))


class RuleWriter:
    """Words the questions of trees over one schema.

    Given the training rows X (n, d), it shortens long thresholds as far as it can without
    sending any of them the other way.
    """

    def __init__(self, schema: Schema, X: Floats | None = None) -> None:
        self._schema = schema
        self._X = X
        self._sorted: dict[int, Floats] = {}
        # Rules repeat the thresholds of their common ancestors, and each has two sides.
        self._spelled = lru_cache(_THRESHOLDS_KEPT)(self._spell)

    def threshold(self, feature: int, threshold: float) -> str:
        """A finite threshold as a number or a date."""
        return self._spelled(feature, float(threshold))

    def sides(
        self, question: Question, gaps_left: bool | None = None
    ) -> tuple[Condition, Condition]:
        """The left and right answers to a question that need not be in a tree."""
        left, right = _sides(question, gaps_left, seen=gaps_left is not None)
        return self._condition(question.feature, left), self._condition(question.feature, right)

    def branches(self, tree: Tree, node: int) -> tuple[Condition, Condition]:
        """What sends a row from `node` to its left child, and to its right."""
        left, right = _branches(tree, node)
        feature = int(tree.feature[node])
        return self._condition(feature, left), self._condition(feature, right)

    def rule(self, tree: Tree, node: int) -> Rule:
        """What brings a row from the root to `node`, with one condition per column."""
        passing: dict[int, _Passing] = {}
        at = 0
        for turn in tree.path_to(node):
            passing = _narrowed(passing, int(tree.feature[at]), _branches(tree, at)[turn == "R"])
            at = int(tree.children_left[at] if turn == "L" else tree.children_right[at])
        return tuple(self._condition(feature, cells) for feature, cells in passing.items())

    def leaf_rules(self, tree: Tree) -> Iterator[tuple[int, Rule]]:
        """Every leaf with its rule, from left to right."""
        # Each turn changes one condition; the others are shared with the node above.
        waiting: list[tuple[int, dict[int, _Passing], dict[int, Condition]]] = [(0, {}, {})]
        while waiting:
            node, passing, worded = waiting.pop()
            if tree.is_leaf[node]:
                yield node, tuple(worded.values())
                continue
            feature = int(tree.feature[node])
            left, right = _branches(tree, node)
            for child, cells in ((int(tree.children_right[node]), right), (node + 1, left)):
                narrowed = _narrowed(passing, feature, cells)
                condition = self._condition(feature, narrowed[feature])
                waiting.append((child, narrowed, {**worded, feature: condition}))

    def _spell(self, feature: int, threshold: float) -> str:
        is_date = self._schema.features[feature].kind == "date"
        if self._X is None and not is_date:
            return spell_number(threshold)
        return spell_threshold(threshold, is_date, lambda: self._values(feature))

    def _values(self, feature: int) -> Floats | None:
        if self._X is not None and feature not in self._sorted:
            self._sorted[feature] = np.sort(self._X[:, feature])
        return self._sorted.get(feature)

    def _condition(self, feature: int, cells: _Passing) -> Condition:
        column = self._schema.features[feature]
        code, values = self._words(feature, cells)
        if column.encoding == "one_hot" and code in ("rule_above", "rule_up_to"):
            code = "rule_level" if code == "rule_above" else "rule_other_level"
            values = {"name": column.column, "levels": [str(column.levels[0])]}
        words = Notice(code, {"name": column.name, **values})
        return Condition(feature, column.name, words, cells.gaps, cells.gaps_seen)

    def _words(self, feature: int, cells: _Passing) -> tuple[str, dict[str, object]]:
        if cells.above >= cells.up_to or cells.levels == frozenset():
            return "rule_missing", {}
        if cells.levels is not None:
            names = self._schema.features[feature].levels
            levels = [str(names[level]) for level in sorted(cells.levels)]
            return "rule_level" if len(levels) == 1 else "rule_levels", {"levels": levels}
        bounds: dict[str, object] = {}
        if cells.above > -math.inf:
            bounds["above"] = self._spelled(feature, cells.above)
        if cells.up_to < math.inf:
            bounds["up_to"] = self._spelled(feature, cells.up_to)
        return "rule_between" if len(
            bounds
        ) == 2 else f"rule_{next(iter(bounds), 'present')}", bounds


def _narrowed(passing: dict[int, _Passing], feature: int, cells: _Passing) -> dict[int, _Passing]:
    return {**passing, feature: passing[feature] & cells if feature in passing else cells}
