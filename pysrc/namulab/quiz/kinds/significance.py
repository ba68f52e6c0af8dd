"""CHAID's tests, and pruning by errors."""

from collections.abc import Sequence
from itertools import combinations

import numpy as np

from namulab.nodes.significance import (
    bonferroni,
    chi_square_terms,
    chi_square_test,
    expected_counts,
)
from namulab.quiz.answers import Choice, Number, option
from namulab.quiz.dice import Dice
from namulab.quiz.figures import Cell, Grid, counts_cell
from namulab.quiz.labs import counts_lab, method_lab, sample_lab
from namulab.quiz.problem import Problem, Step, minus, over, plus, power, times
from namulab.quiz.tables import CLASSES
from namulab.quiz.words import label, mistake, say
from namulab.tree.error_pruning import estimated_errors, training_errors


def _table(counts: Sequence[Sequence[float]]) -> Grid:
    lines: list[list[Cell]] = [[label("level", number=at + 1), *c] for at, c in enumerate(counts)]
    return Grid(["", *CLASSES[: len(counts[0])]], lines)


def expected_count(dice: Dice) -> Problem:
    counts = [dice.rolls(2, 2, 20) for _ in range(3)]
    level, code = dice.roll(0, 2), dice.roll(0, 1)
    observed = np.array(counts, np.float64)
    in_level, in_class, total = observed[level].sum(), observed[:, code].sum(), observed.sum()
    value = float(expected_counts(observed[None])[0, level, code])
    mistakes = {
        "classes_even": in_level / 2,
        "categories_even": in_class / 3,
        "observed_for_expected": counts[level][code],
    }
    return Problem(
        {"number": level + 1, "label": CLASSES[code]},
        [_table(counts)],
        Number(value, mistakes, places=2),
        [Step(say("expected_count.multiply"), over(times(in_level, in_class), total), value)],
        counts_lab(counts, "gini", "chi_square"),
    )


def chi_square(dice: Dice) -> Problem | None:
    """The totals are multiples of five and ten, so that the expected counts are short."""
    sizes = [10 * dice.roll(1, 4), 10 * dice.roll(1, 4)]
    first_class = sum(sizes) * dice.roll(3, 7) // 10
    a = dice.roll(1, sizes[0] - 1)
    counts = [[a, sizes[0] - a], [first_class - a, sizes[1] - first_class + a]]
    observed = np.array([counts], np.float64)
    if observed.min() < 1:
        return None
    expected = expected_counts(observed).round(6)
    value = float(chi_square_test(observed).statistic[0])
    mistakes = {
        "divided_by_observed": float(chi_square_terms(expected, observed).sum()),
        "one_category": float(chi_square_terms(observed, expected)[0, 0].sum()),
        "continuity_corrected": float(((np.abs(observed - expected) - 0.5) ** 2 / expected).sum()),
    }
    terms = [
        over(power(minus(o, e), 2), e) for o, e in zip(observed.flat, expected.flat, strict=True)
    ]
    return Problem(
        {},
        [_table(counts)],
        Number(value, mistakes, places=2, slack=3),
        [
            Step(say("chi_square.expected")),
            _table(expected[0].tolist()),
            Step(say("chi_square.add"), plus(*terms), value),
        ],
        counts_lab(counts, "gini", "chi_square"),
    )


def degrees_of_freedom(dice: Dice) -> Problem:
    n_levels, n_classes = dice.roll(2, 5), dice.roll(2, 4)
    counts = [dice.rolls(n_classes, 1, 15) for _ in range(n_levels)]
    value = int(chi_square_test(np.array([counts], np.float64)).df[0])
    mistakes: dict[str, float] = {
        "all_cells": n_levels * n_classes,
        "cells_less_one": n_levels * n_classes - 1,
        "rows_less_one": sum(map(sum, counts)) - 1,
    }
    says = say("degrees_of_freedom.multiply", levels=n_levels, classes=n_classes)
    return Problem(
        {},
        [_table(counts)],
        Number(value, mistakes, places=0),
        [Step(says, times(n_levels - 1, n_classes - 1), value)],
        counts_lab(counts, "gini", "chi_square"),
    )


def next_merge(dice: Dice) -> Problem | None:
    """Half of the rolls zigzag, so that sometimes all the neighbours differ."""
    zigzag = [dice.roll(8, 12) + 10 * (level % 2) for level in range(4)]
    counts = [[a, 30 - a] for a in dice.pick([zigzag, dice.rolls(4, 3, 27)])]
    pairs = list(combinations(range(4), 2))
    tests = chi_square_test(np.array(counts, np.float64)[np.array(pairs)])
    p = dict(zip(pairs, np.exp(tests.log_p).round(3).tolist(), strict=True))
    neighbours = sorted((pair for pair in pairs if pair[1] - pair[0] == 1), key=p.__getitem__)
    best = neighbours[-1]
    if min(p.values()) < 0.001 or len(set(p.values())) < len(p) or p[best] == 0.05:
        return None

    merges, options, lines = p[best] > 0.05, [], []
    for pair in pairs:
        if pair not in neighbours:
            code = "not_neighbours"
        else:
            code = "significant_pair" if p[pair] <= 0.05 else "less_alike"
        name = label("pair", first=pair[0] + 1, second=pair[1] + 1)
        options.append(option(name, None if merges and pair == best else mistake(code)))
        lines.append((name, p[pair]))
    options.append(option(label("no_merge"), mistake("merge_missed") if merges else None))
    found = {"first": best[0] + 1, "second": best[1] + 1, "p": p[best]}
    return Problem(
        {},
        [Grid([label("groups"), "p"], lines)],
        Choice(options),
        [
            Step(say("next_merge.greatest", **found)),
            Step(say("next_merge.merged" if merges else "next_merge.apart")),
        ],
        counts_lab([counts[level] for level in best], "gini", "chi_square"),
    )


def adjusted_p(dice: Dice) -> Problem | None:
    levels, groups, p = dice.roll(4, 7), dice.roll(2, 4), dice.roll(8, 45) / 1000
    ways = bonferroni(levels, groups, is_ordered=True)
    if groups >= levels or p * ways > 0.99:
        return None
    mistakes = {"unadjusted": p, "times_levels": p * levels, "divided_by_ways": p / ways}
    return Problem(
        {"levels": levels, "groups": groups, "p": p},
        [],
        Number(p * ways, mistakes),
        [
            Step(say("adjusted_p.ways", places=levels - 1, cuts=groups - 1, ways=ways)),
            Step(say("adjusted_p.multiply"), times(p, ways), p * ways),
        ],
        method_lab("chaid", "passengers"),
    )


def _leaves(dice: Dice) -> list[list[int]]:
    """Three or four leaves, none of whose classes tie."""
    count = dice.roll(3, 4)
    return [dice.shuffled([dice.roll(4, 9), dice.roll(0, 3)]) for _ in range(count)]


def pessimistic_error(dice: Dice) -> Problem:
    leaves, penalty = _leaves(dice), dice.pick((0.5, 0.5, 1.0))
    errors = training_errors(np.array(leaves, np.float64)).tolist()
    wrong, total = sum(errors), sum(map(sum, leaves))
    counted = wrong + penalty * len(leaves)
    mistakes = {
        "penalty_forgotten": wrong / total,
        "penalty_once": (wrong + penalty) / total,
        "count_for_rate": counted,
    }
    lines: list[list[Cell]] = [
        [label("leaf_number", number=at + 1), *c] for at, c in enumerate(leaves)
    ]
    work = over(plus(wrong, times(len(leaves), penalty)), total)
    return Problem(
        {"penalty": penalty},
        [Grid(["", "A", "B"], lines)],
        Number(counted / total, mistakes),
        [
            Step(say("pessimistic_error.errors"), plus(*errors), wrong),
            Step(say("pessimistic_error.rate"), work, counted / total),
        ],
        sample_lab("prune", "breast-cancer"),
    )


def pruning_errors(dice: Dice) -> Problem:
    leaves = _leaves(dice)
    set_aside = [dice.rolls(2, 0, 5) for _ in leaves]
    answers = [counts.index(max(counts)) for counts in leaves]
    errors = [counts[1 - answer] for counts, answer in zip(set_aside, answers, strict=True)]
    mistakes: dict[str, float] = {
        "answers_relearned": sum(map(min, set_aside)),
        "training_errors": sum(map(min, leaves)),
        "hits_for_errors": sum(map(sum, set_aside)) - sum(errors),
    }
    names = [label("leaf_number", number=at + 1) for at in range(len(leaves))]
    given = zip(names, map(counts_cell, leaves), map(counts_cell, set_aside), strict=True)
    worked = zip(names, (CLASSES[answer] for answer in answers), errors, strict=True)
    return Problem(
        {},
        [Grid(["", label("training_counts"), label("pruning_counts")], list(given))],
        Number(sum(errors), mistakes, places=0),
        [
            Grid(["", label("predicts"), label("errors")], list(worked)),
            Step(say("pruning_errors.add"), plus(*errors), sum(errors)),
        ],
        sample_lab("prune", "breast-cancer"),
    )


def pure_leaf_errors(dice: Dice) -> Problem:
    rows, confidence = dice.roll(2, 30), dice.pick((25, dice.roll(5, 50))) / 100
    value = float(estimated_errors(np.array([rows], np.float64), np.zeros(1), confidence)[0])
    mistakes = {
        "rate_for_count": value / rows,
        "no_errors": 0.0,
        "root_forgotten": rows * (1 - confidence),
    }
    rate = minus(1, power(confidence, over(1, rows)))
    return Problem(
        {"rows": rows, "confidence": confidence},
        [],
        Number(value, mistakes, places=2),
        [
            Step(say("pure_leaf_errors.rate"), rate, value / rows),
            Step(say("pure_leaf_errors.count"), times(rows, value / rows), value),
        ],
        method_lab("c45", "breast-cancer"),
    )
