"""A round of gradient boosting, and a round of AdaBoost."""

import math
from statistics import fmean

from namulab.ensemble.boosting import BoostingSettings, fit_boosting
from namulab.quiz.answers import Number
from namulab.quiz.dice import Dice
from namulab.quiz.figures import Cell, Grid, rows_grid
from namulab.quiz.labs import ensemble_lab
from namulab.quiz.problem import Problem, Step, ln, minus, over, plus, times
from namulab.quiz.tables import table, with_whole_mean
from namulab.quiz.words import label, say

_RATES = (0.1, 0.2, 0.3, 0.5)


def boosted_prediction(dice: Dice) -> Problem | None:
    """The two sides lie so far apart that the stump cuts between them."""
    sides = [with_whole_mean(dice, dice.roll(2, 3), low, low + 5) for low in (2, 22)]
    left, right = dice.shuffled(sides)
    y, rate, asked = left + right, dice.pick(_RATES), dice.roll(1, len(left + right))
    if sum(y) % len(y):
        return None
    data, start, own = table(y), fmean(y), left if asked <= len(left) else right
    boosted = fit_boosting(data, BoostingSettings(n_estimators=1, max_depth=1, learning_rate=rate))
    value, step = float(boosted.answers(data.X)[asked - 1, 0]), fmean(own) - start
    mistakes = {
        "rate_forgotten": start + step,
        "start_forgotten": rate * step,
        "targets_for_residuals": start + rate * fmean(own),
    }
    return Problem(
        {"t": len(left) + 0.5, "rate": rate, "x": asked},
        [rows_grid(data)],
        Number(value, mistakes, places=2),
        [
            Step(say("boosted_prediction.start"), over(plus(*y), len(y)), start),
            Step(say("boosted_prediction.leaf"), minus(over(plus(*own), len(own)), start), step),
            Step(say("boosted_prediction.add"), plus(start, times(rate, step)), value),
        ],
        ensemble_lab("boosting", "price-by-area"),
    )


def next_residual(dice: Dice) -> Problem:
    start, rate, sign = dice.roll(20, 60), dice.pick(_RATES), dice.pick((-1, 1))
    y, leaves = start + sign * dice.roll(10, 18), [sign * dice.roll(3, 12), dice.roll(-6, 6)]
    so_far = start + rate * sum(leaves)
    mistakes = {
        "residual_reversed": so_far - y,
        "rate_forgotten": y - start - sum(leaves),
        "last_tree_only": y - start - rate * leaves[-1],
        "prediction_for_residual": so_far,
    }
    added = plus(start, *(times(rate, leaf) for leaf in leaves))
    return Problem(
        {"y": y, "start": start, "rate": rate},
        [
            Grid(
                ["", label("leaf_value")],
                [[label("tree", number=at + 1), leaf] for at, leaf in enumerate(leaves)],
            )
        ],
        Number(y - so_far, mistakes, places=1),
        [
            Step(say("next_residual.so_far"), added, so_far),
            Step(say("next_residual.subtract"), minus(y, so_far), y - so_far),
        ],
        ensemble_lab("boosting", "price-by-area"),
    )


def _weighted_rows(dice: Dice) -> tuple[list[float], list[bool], Grid]:
    """Five weights in twentieths that add up to 1, and which rows a stump gets wrong."""
    ends = [0, *dice.distinct(4, 1, 19), 20]
    weights = [(ends[row + 1] - ends[row]) / 20 for row in range(5)]
    wrong = dice.shuffled([True, bool(dice.roll(0, 1)), False, False, False])
    lines: list[list[Cell]] = [
        [str(row + 1), weights[row], label("wrong" if wrong[row] else "correct")]
        for row in range(5)
    ]
    return weights, wrong, Grid([label("row"), label("weight"), label("stump")], lines)


def _error_step(weights: list[float], wrong: list[bool]) -> tuple[float, Step]:
    missed = [weight for weight, is_wrong in zip(weights, wrong, strict=True) if is_wrong]
    error = round(sum(missed), 2)
    return error, Step(say("step.error", error=error), plus(*missed) if missed[1:] else None, error)


def adaboost_alpha(dice: Dice) -> Problem | None:
    weights, wrong, grid = _weighted_rows(dice)
    error, step = _error_step(weights, wrong)
    if error >= 0.5:
        return None
    value = math.log((1 - error) / error) / 2
    mistakes = {
        "half_forgotten": 2 * value,
        "rows_for_weights": math.log(wrong.count(False) / wrong.count(True)) / 2,
        "common_log": value / math.log(10),
    }
    work = times(over(1, 2), ln(over(minus(1, error), error)))
    return Problem(
        {},
        [grid],
        Number(value, mistakes, slack=2),
        [step, Step(say("adaboost_alpha.say"), work, value)],
        ensemble_lab("adaboost"),
    )


def adaboost_weight(dice: Dice) -> Problem | None:
    weights, wrong, grid = _weighted_rows(dice)
    (error, step), asked = _error_step(weights, wrong), dice.roll(0, 4)
    if error >= 0.5:
        return None
    old, odds = weights[asked], (1 - error) / error
    of_its_like = error if wrong[asked] else round(1 - error, 2)
    value = old / (2 * of_its_like)
    factor = odds ** (0.5 if wrong[asked] else -0.5)
    mistakes = {
        "not_rescaled": old * factor,
        "weights_reversed": old / factor / (error * odds**-0.5 + (1 - error) * odds**0.5),
    }
    return Problem(
        {"number": asked + 1},
        [grid],
        Number(value, mistakes, slack=3),
        [step, Step(say("adaboost_weight.halves"), over(old, times(2, of_its_like)), value)],
        ensemble_lab("adaboost"),
    )


def adaboost_vote(dice: Dice) -> Problem:
    alphas = [hundredths / 100 for hundredths in dice.rolls(dice.roll(3, 4), 15, 120)]
    votes = dice.shuffled([1, -1, *(dice.pick((1, -1)) for _ in alphas[2:])])
    terms = list(zip(alphas, votes, strict=True))
    value = sum(alpha * vote for alpha, vote in terms)
    mistakes = {
        "votes_unweighted": sum(votes),
        "against_ignored": sum(alpha for alpha, vote in terms if vote > 0),
        "votes_averaged": value / len(votes),
    }
    lines = [(label("tree", number=at + 1), *term) for at, term in enumerate(terms)]
    return Problem(
        {},
        [Grid(["", "α", label("vote")], lines)],
        Number(value, mistakes, places=2),
        [Step(say("adaboost_vote.add"), plus(*map(times, alphas, votes)), value)],
        ensemble_lab("adaboost"),
    )
