"""Means, variances and steps."""

import math
from statistics import fmean, median

from namulab.explain.candidate_table import candidate_table
from namulab.quiz.answers import Number
from namulab.quiz.dice import Dice
from namulab.quiz.figures import Grid, rows_grid, worked_cut, worked_node
from namulab.quiz.labs import rows_lab, tree_lab
from namulab.quiz.problem import Problem, Step, children_only, over, plus
from namulab.quiz.tables import predict, stump, table, with_whole_mean
from namulab.quiz.words import say
from namulab.tree import Settings, fit_tree


def _mean_step(y: list[int], mean: float) -> Step:
    return Step(say("step.mean"), over(plus(*y), len(y)), mean)


def _turn_step(x: float, threshold: float) -> Step:
    side = "left" if x <= threshold else "right"
    return Step(say(f"step.{side}", column="x", value=x, t=threshold))


def leaf_mean(dice: Dice) -> Problem:
    low, high = dice.rolls(dice.roll(3, 4), 1, 12), dice.rolls(dice.roll(3, 4), 14, 30)
    left, right = dice.shuffled([low, high])
    x = [2 * half for half in dice.distinct(len(left + right), 1, 12)]
    threshold = (x[len(left) - 1] + x[len(left)]) // 2
    asked = threshold + dice.pick((-1, 0, 0, 1, 2))
    data = table(left + right, x)
    value = predict(stump(data, threshold), asked)
    own, other = (left, right) if asked <= threshold else (right, left)
    mistakes = {
        "median_for_mean": median(own),
        "whole_mean": fmean(left + right),
        "equality_right" if asked == threshold else "other_leaf": fmean(other),
    }
    return Problem(
        {"t": threshold, "x": asked},
        [rows_grid(data)],
        Number(value, mistakes, places=2),
        [_turn_step(asked, threshold), _mean_step(own, value)],
        rows_lab(data, threshold),
    )


def node_variance(dice: Dice) -> Problem:
    y = with_whole_mean(dice, dice.roll(4, 5), 1, 12)
    data = table(y)
    value = candidate_table(data, 0).impurity
    mistakes = {
        "n_minus_one": value * len(y) / (len(y) - 1),
        "sse_for_variance": value * len(y),
        "standard_deviation": math.sqrt(value),
    }
    return Problem(
        {},
        [Grid((), [["y", *y]])],
        Number(value, mistakes, places=2),
        [worked_node(data, "squared_error")],
        rows_lab(data),
    )


def split_variance(dice: Dice) -> Problem:
    sides = [with_whole_mean(dice, 2, 1, 9), with_whole_mean(dice, dice.roll(3, 4), 8, 18)]
    left, right = dice.shuffled(sides)
    data, cut, total = table(left + right), len(left) - 1, len(left + right)
    cuts = candidate_table(data, 0)
    value, threshold = float(cuts.child_impurity[cut]), float(cuts.threshold[cut])
    parts = [(len(left), cuts.left.impurity[cut]), (len(right), cuts.right.impurity[cut])]
    mistakes = {
        "unweighted": sum(variance for _, variance in parts) / 2,
        "unweighted_sum": sum(variance for _, variance in parts),
        "sse_for_variance": value * total,
        "n_minus_one": sum(n / total * variance * n / (n - 1) for n, variance in parts),
    }
    return Problem(
        {"t": threshold},
        [rows_grid(data)],
        Number(value, mistakes, places=2, slack=3),
        children_only(worked_cut(data, "squared_error", threshold)),
        rows_lab(data, threshold),
    )


def extrapolate(dice: Dice) -> Problem:
    start, slope, first = dice.roll(1, 20), dice.roll(2, 6), dice.roll(1, 4)
    x = list(range(first, first + dice.pick((4, 6, 8))))
    y = [start + slope * value for value in x]
    data, settings = table(y, x), Settings(max_depth=1)
    tree = fit_tree(data, settings)
    asked, threshold = dice.pick((15, 20, 30, 50)), float(tree.threshold[0])
    value = predict(tree, asked)
    mistakes = {"followed_line": start + slope * asked, "last_row": y[-1], "whole_mean": fmean(y)}
    return Problem(
        {"t": threshold, "x": asked},
        [rows_grid(data)],
        Number(value, mistakes, places=1),
        [_turn_step(asked, threshold), _mean_step(y[-tree.n_node_samples[-1] :], value)],
        tree_lab(data, settings),
    )
