"""Bootstrap samples, drawn columns, and the average of many trees."""

from math import comb
from statistics import fmean

from namulab.quiz.answers import Number
from namulab.quiz.dice import Dice
from namulab.quiz.figures import Cell, Grid, Groups, group
from namulab.quiz.labs import ensemble_lab
from namulab.quiz.problem import Problem, Step, minus, over, plus, power, times
from namulab.quiz.words import label, say


def out_of_bag_rows(dice: Dice) -> Problem:
    rows = dice.roll(7, 14)
    drawn = dice.rolls(rows, 1, rows)
    left_out = [row for row in range(1, rows + 1) if row not in drawn]
    mistakes: dict[str, float] = {
        "rows_in_bag": rows - len(left_out),
        "none_left_out": 0,
        "repeated_rows": sum(drawn.count(row) > 1 for row in set(drawn)),
    }
    return Problem(
        {"rows": rows},
        [Grid((), [[label("drawn"), ", ".join(map(str, drawn))]])],
        Number(len(left_out), mistakes, places=0),
        [Step(say("out_of_bag_rows.list", values=left_out, rows=len(left_out)))],
        ensemble_lab("forest"),
    )


def times_left_out(dice: Dice) -> Problem:
    rows, trees = dice.roll(3, 12), 10 * dice.roll(3, 30)
    chance = (1 - 1 / rows) ** rows
    mistakes = {
        "one_draw": trees * (1 - 1 / rows),
        "trees_in_bag": trees * (1 - chance),
        "chance_for_count": chance,
    }
    return Problem(
        {"rows": rows, "trees": trees},
        [],
        Number(trees * chance, mistakes, places=1),
        [
            Step(say("times_left_out.chance"), power(minus(1, over(1, rows)), rows), chance),
            Step(say("times_left_out.count"), times(trees, chance), trees * chance),
        ],
        ensemble_lab("forest"),
    )


def column_chance(dice: Dice) -> Problem | None:
    columns, tried, strong = dice.roll(6, 30), dice.roll(2, 6), dice.roll(2, 4)
    if tried + strong > columns:
        return None
    weak = columns - strong
    missed = comb(weak, tried) / comb(columns, tried)
    mistakes = {
        "one_strong_column": tried / columns,
        "columns_replaced": 1 - (weak / columns) ** tried,
        "chance_of_none": missed,
    }
    draws = times(*(over(weak - taken, columns - taken) for taken in range(tried)))
    return Problem(
        {"columns": columns, "tried": tried, "strong": strong},
        [],
        Number(1 - missed, mistakes, slack=3),
        [
            Step(say("column_chance.none"), draws, missed),
            Step(say("column_chance.some"), minus(1, missed), 1 - missed),
        ],
        ensemble_lab("forest"),
    )


def forest_probability(dice: Dice) -> Problem | None:
    leaves = [[dice.roll(0, 8), dice.roll(1, 6)] for _ in range(3)]
    if any(a == b for a, b in leaves):
        return None
    value = fmean(a / (a + b) for a, b in leaves)
    mistakes = {
        "leaves_pooled": sum(a for a, _ in leaves) / sum(map(sum, leaves)),
        "votes_counted": fmean(a > b for a, b in leaves),
        "other_classes": 1 - value,
    }
    work = over(plus(*(over(a, a + b) for a, b in leaves)), len(leaves))
    return Problem(
        {},
        [Groups([group("tree", c, number=at + 1) for at, c in enumerate(leaves)], per_line=3)],
        Number(value, mistakes, slack=2),
        [Step(say("forest_probability.mean"), work, value)],
        ensemble_lab("forest"),
    )


def out_of_bag_answer(dice: Dice) -> Problem:
    draws = dice.shuffled([0, 0, dice.roll(0, 1), 1, dice.roll(1, 3)])
    answers = dice.rolls(len(draws), 10, 40)
    unseen = [answer for answer, count in zip(answers, draws, strict=True) if not count]
    value = fmean(unseen)
    mistakes = {
        "all_trees": fmean(answers),
        "trees_that_drew": (sum(answers) - sum(unseen)) / (len(answers) - len(unseen)),
        "divided_by_all_trees": sum(unseen) / len(answers),
    }
    names = (label("tree", number=at + 1) for at in range(len(draws)))
    lines: list[tuple[Cell, ...]] = list(zip(names, draws, answers, strict=True))
    return Problem(
        {},
        [Grid(["", label("times_drawn"), label("predicts")], lines)],
        Number(value, mistakes, places=2),
        [Step(say("out_of_bag_answer.mean"), over(plus(*unseen), len(unseen)), value)],
        ensemble_lab("forest", "price-by-area"),
    )
