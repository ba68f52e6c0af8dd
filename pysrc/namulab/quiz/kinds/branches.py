"""Many-way questions, as ID3 and C4.5 score them."""

import math
from collections.abc import Sequence
from itertools import combinations
from statistics import fmean

import numpy as np

from namulab.explain.worked import work_counts, work_ratio
from namulab.quiz.answers import Choice, Number, option
from namulab.quiz.dice import Dice
from namulab.quiz.figures import Cell, CutWork, Grid, Groups, categories, group
from namulab.quiz.labs import counts_lab, method_lab
from namulab.quiz.problem import Problem, Step, entropy_of, over, plus, times
from namulab.quiz.words import label, mistake, say
from namulab.tree.c45 import passes_average


def _three_levels(dice: Dice) -> list[list[int]]:
    leaning = [dice.roll(2, 5), dice.roll(0, 1)], [dice.roll(0, 2), dice.roll(3, 6)]
    return dice.shuffled([*leaning, dice.rolls(2, 1, 3)])


def _sizes(levels: Sequence[Sequence[int]]) -> list[int]:
    return [sum(counts) for counts in levels]


def many_way_gain(dice: Dice) -> Problem:
    levels = _three_levels(dice)
    cut = work_counts(levels, "entropy")
    gain, plain_mean = cut.gain.value, fmean(child.impurity.value for child in cut.children)
    mistakes = {
        "unweighted": cut.parent.impurity.value - plain_mean,
        "child_for_gain": cut.child_impurity.value,
        "natural_log": gain * math.log(2),
    }
    answer = Number(gain, mistakes, slack=4)
    return Problem({}, [categories(levels)], answer, [CutWork(cut)], counts_lab(levels, "entropy"))


def split_information(dice: Dice) -> Problem:
    levels = _three_levels(dice)
    cut, sizes = work_counts(levels, "entropy"), _sizes(levels)
    value = work_ratio(cut).sizes.impurity.value
    mistakes = {
        "classes_for_sizes": cut.parent.impurity.value,
        "equal_branches": math.log2(len(levels)),
        "natural_log": value * math.log(2),
    }
    bits = entropy_of(*(over(size, sum(sizes)) for size in sizes))
    return Problem(
        {},
        [categories(levels)],
        Number(value, mistakes, slack=4),
        [Step(say("gain_ratio.information", sizes=sizes), bits, value)],
        counts_lab(levels, "entropy"),
    )


def c45_choice(dice: Dice) -> Problem | None:
    """One column has the greatest gain, and a weak one often has the greatest ratio."""
    columns = dice.shuffled(
        [
            (dice.roll(40, 60), dice.roll(200, 320)),
            (dice.roll(25, 45), dice.roll(90, 200)),
            (dice.roll(20, 40), dice.roll(90, 160)),
            (dice.roll(5, 16), dice.roll(20, 60)),
        ]
    )
    gain, information = np.array(columns).T / 100
    ratio, average = gain / information, float(gain.mean())
    is_close = any(abs(a - b) < 0.0101 for a, b in combinations(ratio, 2))
    if is_close or np.abs(gain - average).min() < 0.004:
        return None
    passes = passes_average(gain, average)
    best = int(np.where(passes, ratio, 0).argmax())

    options, lines = [], []
    for place, own_ratio in enumerate(ratio.round(3).tolist()):
        if not passes[place]:
            code = "below_average"
        else:
            code = "greatest_gain" if gain[place] == gain.max() else "lesser_ratio"
        name = label("column", number=place + 1)
        options.append(option(name, None if place == best else mistake(code, ratio=own_ratio)))
        lines.append((name, label("allowed" if passes[place] else "ruled_out"), own_ratio))
    given: list[list[Cell]] = [
        [line[0], *scores] for line, *scores in zip(lines, gain, information, strict=True)
    ]
    return Problem(
        {},
        [Grid(["", label("gain"), label("split_information")], given)],
        Choice(options),
        [
            Step(say("c45_choice.average"), over(plus(*gain), len(gain)), average),
            Grid(["", label("reaches_average"), label("gain_ratio")], lines, [best]),
        ],
        method_lab("c45"),
    )


def shared_row(dice: Dice) -> Problem:
    sizes, gaps, asked = dice.rolls(3, 2, 9), dice.roll(1, 4), dice.roll(0, 2)
    own, known = sizes[asked], sum(sizes)
    value = own + gaps * own / known
    mistakes = {
        "shared_equally": own + gaps / len(sizes),
        "gaps_dropped": own,
        "gaps_whole": own + gaps,
        "gaps_in_denominator": own + gaps * own / (known + gaps),
    }
    lines = [(label("level", number=at + 1), size) for at, size in enumerate(sizes)]
    return Problem(
        {"number": asked + 1},
        [Grid(["x", label("rows")], [*lines, (label("gaps"), gaps)])],
        Number(value, mistakes, places=2, slack=3),
        [
            Step(say("shared_row.share"), over(own, plus(*sizes)), own / known),
            Step(say("shared_row.add"), plus(own, times(gaps, over(own, known))), value),
        ],
        method_lab("c45", "passengers"),
    )


def gain_with_gaps(dice: Dice) -> Problem:
    levels = dice.shuffled([[dice.roll(3, 6), dice.roll(0, 1)], [dice.roll(0, 2), dice.roll(3, 6)]])
    gaps = dice.shuffled([dice.roll(1, 3), dice.roll(0, 2)])
    cut, known = work_counts(levels, "entropy"), sum(_sizes(levels))
    total = known + sum(gaps)
    value = cut.gain.value * known / total
    mistakes = {
        "known_share_forgotten": cut.gain.value,
        "gaps_as_category": work_counts([*levels, gaps], "entropy").gain.value,
        "missing_share": cut.gain.value - value,
    }
    scaling = Step(say("gain_with_gaps.scale"), times(over(known, total), cut.gain.value), value)
    return Problem(
        {},
        [Groups([*categories(levels).groups, group("gaps", gaps)], per_line=3)],
        Number(value, mistakes, slack=4),
        [Step(say("gain_with_gaps.known")), CutWork(cut), scaling],
        counts_lab(levels, "entropy"),
    )
