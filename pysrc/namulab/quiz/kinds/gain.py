"""Scoring a split from its children's class counts."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from namulab.base.notices import Notice
from namulab.explain.candidate_table import candidate_table
from namulab.explain.worked import work_counts
from namulab.quiz.answers import Choice, Number, option
from namulab.quiz.dice import Dice
from namulab.quiz.figures import Grid, Groups, children, counts_cell, group, worked_cut, worked_node
from namulab.quiz.labs import counts_lab, rows_lab
from namulab.quiz.problem import Problem, Step, children_only, weighting
from namulab.quiz.tables import CLASSES, counted, table
from namulab.quiz.words import label, mistake, say
from namulab.tree import Settings, is_tied


class ScoredChildren(NamedTuple):
    """The engine's numbers for two children given as class counts."""

    left: list[int]
    right: list[int]
    parent: float
    left_impurity: float
    right_impurity: float
    child_impurity: float
    gain: float

    @property
    def plain_mean(self) -> float:
        return (self.left_impurity + self.right_impurity) / 2

    def weighting(self, key: str) -> Step:
        return weighting(say(key), work_counts([self.left, self.right]))


def scored(left: list[int], right: list[int], criterion: str = "gini") -> ScoredChildren:
    cuts = candidate_table(counted(left, right), 0, Settings(criterion))
    numbers = (cuts.left.impurity, cuts.right.impurity, cuts.child_impurity, cuts.gain)
    return ScoredChildren(left, right, cuts.impurity, *(float(array[0]) for array in numbers))


def children_grid(names: Sequence[Notice], *splits: ScoredChildren) -> Grid:
    """Where the impurities that `weighting` multiplies come from. Each child has one of `names`."""
    sides = [
        (counts_cell(counts), round(impurity, 4))
        for split in splits
        for counts, impurity in [
            (split.left, split.left_impurity),
            (split.right, split.right_impurity),
        ]
    ]
    lines = [(name, *side) for name, side in zip(names, sides, strict=True)]
    return Grid([label("child"), "A : B", label("gini")], lines)


def uneven_children(dice: Dice) -> tuple[list[int], list[int]]:
    """A small child and a larger one, leaning to different classes."""
    small, large = [dice.roll(2, 5), dice.roll(0, 1)], [dice.roll(1, 4), dice.roll(5, 9)]
    if dice.roll(0, 1):
        small, large = small[::-1], large[::-1]
    return (small, large) if dice.roll(0, 1) else (large, small)


def _split_problem(split: ScoredChildren, criterion: str, answer: Number) -> Problem:
    sides = split.left, split.right
    solution = [worked_cut(counted(*sides), criterion)]
    return Problem({}, [children(*sides)], answer, solution, counts_lab(sides, criterion))


def _gain_mistakes(split: ScoredChildren) -> dict[str, float]:
    return {"unweighted": split.parent - split.plain_mean, "child_for_gain": split.child_impurity}


def child_impurity(dice: Dice) -> Problem:
    split = scored(*uneven_children(dice))
    mistakes = {
        "unweighted": split.plain_mean,
        "unweighted_sum": 2 * split.plain_mean,
        "gain_for_child": split.gain,
    }
    problem = _split_problem(split, "gini", Number(split.child_impurity, mistakes, slack=3))
    working = worked_cut(counted(split.left, split.right), "gini")
    return replace(problem, solution=children_only(working))


def gini_gain(dice: Dice) -> Problem:
    split = scored(*uneven_children(dice))
    return _split_problem(split, "gini", Number(split.gain, _gain_mistakes(split), slack=4))


def information_gain(dice: Dice) -> Problem:
    split = scored(*uneven_children(dice), "entropy")
    mistakes = _gain_mistakes(split) | {"natural_log": split.gain * math.log(2)}
    return _split_problem(split, "entropy", Number(split.gain, mistakes, slack=4))


def better_split(dice: Dice) -> Problem | None:
    a, b = dice.rolls(2, 4, 7)
    lefts = [[dice.roll(1, a), dice.roll(0, b - 1)] for _ in range(2)]
    first, second = (scored(left, [a - left[0], b - left[1]]) for left in lefts)
    tied = is_tied(first.child_impurity, second.child_impurity)
    too_close = not tied and abs(first.gain - second.gain) < 0.01
    if too_close or first.left in (second.left, second.right):
        return None

    options, groups = [], []
    for number, (split, rival) in enumerate([(first, second), (second, first)], start=1):
        code = "unweighted" if split.plain_mean < rival.plain_mean - 1e-9 else "worse_split"
        fault = None if tied or split.gain > rival.gain else mistake(code)
        options.append(option(label("split", number=number), fault))
        groups.append(group("split_left", split.left, number=number))
        groups.append(group("split_right", split.right, number=number))
    best = first if options[0].right else second
    return Problem(
        {},
        [Groups(groups)],
        Choice(options),
        [
            children_grid([each.name for each in groups], first, second),
            first.weighting("better_split.first"),
            second.weighting("better_split.second"),
            Step(say("better_split.compare")),
        ],
        counts_lab([best.left, best.right], "gini"),
    )


def weighted_gini(dice: Dice) -> Problem:
    y = dice.shuffled([0, 1, *dice.rolls(dice.roll(2, 3), 0, 1)])
    weights = dice.rolls(len(y), 1, 4)
    data = table(y, n_classes=2, weights=weights)
    value = candidate_table(data, 0).impurity
    mistakes = {
        "weights_ignored": candidate_table(table(y, n_classes=2), 0).impurity,
        "sum_of_squares": 1 - value,
    }
    return Problem(
        {},
        [Grid((), [[label("class"), *(CLASSES[code] for code in y)], [label("weight"), *weights]])],
        Number(value, mistakes, slack=3),
        [Step(say("weighted_gini.sums")), worked_node(data, "gini")],
        rows_lab(data),
    )
