"""Where gaps go under three policies."""

from math import nan
from statistics import fmean, median

import numpy as np

from namulab.quiz.answers import Choice, Number, option
from namulab.quiz.dice import Dice
from namulab.quiz.figures import Cell, Figure, Grid, Groups, cells, group, rows_grid
from namulab.quiz.kinds.gain import children_grid, scored
from namulab.quiz.labs import tree_lab
from namulab.quiz.problem import Problem, Step, over
from namulab.quiz.tables import counted, stump, table
from namulab.quiz.words import label, mistake, say
from namulab.tree import Pick, Settings, fit_tree


def route_gap(dice: Dice) -> Problem | None:
    left, right = [dice.roll(3, 7), dice.roll(0, 2)], [dice.roll(0, 2), dice.roll(3, 7)]
    gaps = dice.pick([[0, 0], [0, 0], [0, 0], [2, 0], [0, 2], [3, 1], [1, 3], [2, 1], [1, 2]])
    threshold = dice.roll(2, 9)
    data = counted(left, right, gaps, x=[threshold - 1, threshold + 1, nan])
    groups = [group("at_most", left, t=threshold), group("above", right, t=threshold)]
    if sum(left) == sum(right):
        return None
    goes_left = bool(stump(data, threshold).missing_go_to_left[0])

    if any(gaps):
        sent_left = scored(np.add(left, gaps).tolist(), right)
        sent_right = scored(left, np.add(right, gaps).tolist())
        if abs(sent_left.gain - sent_right.gain) < 0.0101:
            return None
        groups.append(group("gaps", gaps))
        fault = "gaps_to_larger" if goes_left != (sum(left) > sum(right)) else "gaps_worse_side"
        names = [label(name) for name in ("left_with_gaps", "right", "left", "right_with_gaps")]
        steps: list[Step | Figure] = [
            children_grid(names, sent_left, sent_right),
            sent_left.weighting("route_gap.left"),
            sent_right.weighting("route_gap.right"),
            Step(say("route_gap.compare")),
        ]
    else:
        fault = "gaps_to_smaller"
        steps = [Step(say("route_gap.unseen", left=sum(left), right=sum(right)))]
    options = [
        option(label("left"), None if goes_left else mistake(fault)),
        option(label("right"), mistake(fault) if goes_left else None),
        option(say("route_gap.stops"), mistake("gap_stops")),
    ]
    return Problem(
        {"t": threshold},
        [Groups(groups, per_line=len(groups))],
        Choice(options),
        steps,
        tree_lab(data, Settings(max_depth=1), [Pick("", 0, threshold)], page="missing"),
    )


def fill_value(dice: Dice) -> Problem:
    known, held_out = dice.distinct(dice.roll(4, 5), 2, 30), dice.rolls(2, 10, 45)
    x = dice.shuffled([*known, *[nan] * (6 - len(known))])
    data = table(dice.rolls(len(x), 0, 1), x, n_classes=2)
    settings = Settings(max_depth=1, missing="impute")
    value = float(np.asarray(fit_tree(data, settings).fill_values)[0])
    mistakes = {
        "gaps_as_zero": median(np.nan_to_num(x).tolist()),
        "mean_for_median": fmean(known),
        "validation_included": median(known + held_out),
    }
    lines: list[list[Cell]] = [
        [label("training"), *cells(x)],
        [label("validation"), held_out[0], None, held_out[1]],
    ]
    return Problem(
        {},
        [Grid((), lines)],
        Number(value, mistakes, places=1),
        [
            Step(say("fill_value.sort", values=known)),
            Step(say("fill_value.middle", value=value), None, value),
        ],
        tree_lab(data, settings, page="missing"),
    )


def surrogate_agreement(dice: Dice) -> Problem | None:
    known = dice.roll(7, 8)
    left_rows = dice.roll(3, known - 3)
    x = [*range(1, known + 1), nan]
    z: list[float] = [max(1, row + dice.roll(-2, 2)) for row in range(1, known + 2)]
    z[dice.roll(0, known - 1)] = nan
    data = table([int(row >= left_rows) for row in range(len(x))], x, z, n_classes=2)
    threshold = left_rows + 0.5
    surrogates = stump(data, threshold, "surrogate").surrogates_of(0)
    if not surrogates or surrogates[0].flipped:
        return None
    best = surrogates[0]
    agreeing = round(best.agreement * known)
    mistakes = {
        "miss_left_out": agreeing / (known - 1),
        "unjudged_row_counted": agreeing / (known + 1),
        "adjusted_agreement": best.adjusted,
    }
    return Problem(
        {"t": threshold, "s": best.question.threshold},
        [rows_grid(data, with_target=False)],
        Number(best.agreement, mistakes),
        [
            Step(say("surrogate_agreement.count", known=known, agreeing=agreeing)),
            Step(say("surrogate_agreement.divide"), over(agreeing, known), best.agreement),
        ],
        tree_lab(
            data,
            Settings(max_depth=1, missing="surrogate"),
            [Pick("", 0, threshold)],
            page="missing",
        ),
    )
