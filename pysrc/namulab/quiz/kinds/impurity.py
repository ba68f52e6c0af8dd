"""How mixed one node is."""

import math

import numpy as np

from namulab.quiz.answers import Choice, Number, option
from namulab.quiz.dice import Dice
from namulab.quiz.figures import Grid, Groups, group, places_of, worked_node
from namulab.quiz.labs import counts_lab
from namulab.quiz.problem import Problem, Step
from namulab.quiz.tables import counted
from namulab.quiz.words import label, mistake, say
from namulab.tree import is_tied, node_impurity


def _impurity(counts: list[int], criterion: str) -> float:
    return float(node_impurity(np.array(counts, np.float64), criterion))


def _node_problem(counts: list[int], criterion: str, answer: Number) -> Problem:
    figures, solution = [Groups([group("node", counts)])], [worked_node(counted(counts), criterion)]
    return Problem({}, figures, answer, solution, counts_lab([counts], criterion))


def gini(dice: Dice) -> Problem:
    counts = dice.rolls(dice.roll(2, 3), 1, 8)
    value = _impurity(counts, "gini")
    mistakes = {
        "sum_of_squares": 1 - value,
        "error_rate": 1 - max(counts) / sum(counts),
        "entropy_for_gini": _impurity(counts, "entropy"),
    }
    return _node_problem(counts, "gini", Number(value, mistakes, slack=3))


def entropy(dice: Dice) -> Problem:
    counts = dice.rolls(dice.roll(2, 3), 1, 8)
    value = _impurity(counts, "entropy")
    mistakes = {
        "natural_log": value * math.log(2),
        "log_ten": value * math.log10(2),
        "lost_sign": -value,
        "gini_for_entropy": _impurity(counts, "gini"),
    }
    return _node_problem(counts, "entropy", Number(value, mistakes, slack=3))


def most_mixed(dice: Dice) -> Problem | None:
    nodes = [[dice.roll(0, 8), dice.roll(1, 8)] for _ in range(4)]
    if len({tuple(counts) for counts in nodes}) < len(nodes):
        return None
    values = [_impurity(counts, "gini") for counts in nodes]
    names = [label("node_number", number=place + 1) for place in range(len(nodes))]

    options = []
    for name, counts, value in zip(names, nodes, values, strict=True):
        if is_tied(value, min(values)):
            code = "purest"
        else:
            code = "largest" if sum(counts) == max(map(sum, nodes)) else "less_mixed"
        fault = mistake(code, value=round(value, 3))
        options.append(option(name, None if is_tied(value, max(values)) else fault))
    lines = [(name, round(value, 3)) for name, value in zip(names, values, strict=True)]
    highest = places_of(each.right for each in options)
    return Problem(
        {},
        [Groups([group("node_number", counts, number=at + 1) for at, counts in enumerate(nodes)])],
        Choice(options),
        [Step(say("most_mixed.compare")), Grid([label("node"), label("gini")], lines, highest)],
        counts_lab([nodes[values.index(max(values))]], "gini"),
    )
