"""Solvers for the lessons on forests and boosting."""

import math
from collections import Counter
from fractions import Fraction as F
from statistics import mean

from tests.support.quiz_solver.by_hand import added, groups, lines


def out_of_bag_rows(given, figures, keep):
    times = Counter(lines(figures)[0][0].split(", "))
    return given["rows"] - len(times), {
        "rows_in_bag": len(times),
        "none_left_out": 0,
        "repeated_rows": sum(count > 1 for count in times.values()),
    }


def times_left_out(given, figures, keep):
    rows, trees = int(given["rows"]), given["trees"]
    chance = F((rows - 1) ** rows, rows**rows)
    return float(trees * chance), {
        "one_draw": trees - trees / rows,
        "trees_in_bag": trees - trees * chance,
        "chance_for_count": chance,
    }


def column_chance(given, figures, keep):
    columns, tried, strong = given["columns"], int(given["tried"]), given["strong"]
    missed = 1
    # Each strong column in turn falls among the columns that are not tried.
    for placed in range(int(strong)):
        missed = keep(missed * (columns - tried - placed) / (columns - placed))
    return 1 - missed, {
        "one_strong_column": tried / columns,
        "columns_replaced": 1 - (1 - strong / columns) ** tried,
        "chance_of_none": missed,
    }


def forest_probability(given, figures, keep):
    leaves = groups(figures)
    return mean(keep(F(a, a + b)) for a, b in leaves), {
        "leaves_pooled": F(added(*leaves)[0], sum(added(*leaves))),
        "votes_counted": F(sum(a > b for a, b in leaves), 3),
        "other_classes": mean(F(b, a + b) for a, b in leaves),
    }


def out_of_bag_answer(given, figures, keep):
    trees = [(times, F(answer)) for times, answer in lines(figures)]
    return mean(answer for times, answer in trees if times == 0), {
        "all_trees": mean(answer for _, answer in trees),
        "trees_that_drew": mean(answer for times, answer in trees if times),
        "divided_by_all_trees": mean(answer * (times == 0) for times, answer in trees),
    }


def boosted_prediction(given, figures, keep):
    xs, ys = lines(figures)
    start, rate = mean(map(F, ys)), given["rate"]
    own = [
        F(y) for x, y in zip(xs, ys, strict=True) if (x <= given["t"]) == (given["x"] <= given["t"])
    ]
    leaf = keep(mean(y - start for y in own))
    return start + rate * leaf, {
        "rate_forgotten": mean(own),
        "start_forgotten": rate * leaf,
        "targets_for_residuals": start + rate * mean(own),
    }


def next_residual(given, figures, keep):
    (first,), (second,) = lines(figures)
    gap, rate = given["y"] - given["start"], given["rate"]
    residual = gap - rate * first - rate * second
    return residual, {
        "residual_reversed": -residual,
        "rate_forgotten": gap - first - second,
        "last_tree_only": gap - rate * second,
        "prediction_for_residual": given["y"] - residual,
    }


def _rows(figures):
    """(weight, whether the stump is wrong) of each row, and ε."""
    rows = [(F(str(w)), mark["code"].endswith("wrong")) for _, w, mark in figures[0]["rows"]]
    return rows, sum(weight for weight, is_wrong in rows if is_wrong)


def adaboost_alpha(given, figures, keep):
    rows, error = _rows(figures)
    share = F(sum(is_wrong for _, is_wrong in rows), len(rows))
    return keep(math.log(keep(1 / error - 1))) / 2, {
        "half_forgotten": math.log(1 / error - 1),
        "rows_for_weights": math.log(1 / share - 1) / 2,
        "common_log": math.log10(1 / error - 1) / 2,
    }


def adaboost_weight(given, figures, keep):
    (rows, error), asked = _rows(figures), int(given["number"]) - 1
    alpha = keep(math.log(1 / error - 1) / 2)

    def scaled(sign):
        return [keep(w * math.exp(sign * (alpha if is_wrong else -alpha))) for w, is_wrong in rows]

    return scaled(1)[asked] / sum(scaled(1)), {
        "not_rescaled": scaled(1)[asked],
        "weights_reversed": scaled(-1)[asked] / sum(scaled(-1)),
    }


def adaboost_vote(given, figures, keep):
    trees = [(F(str(alpha)), vote) for _, alpha, vote in figures[0]["rows"]]
    return sum(alpha * vote for alpha, vote in trees), {
        "votes_unweighted": sum(vote for _, vote in trees),
        "against_ignored": sum(alpha for alpha, vote in trees if vote == 1),
        "votes_averaged": mean(alpha * vote for alpha, vote in trees),
    }
