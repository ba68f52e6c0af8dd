"""Where a column can be cut, and which cut is best."""

from dataclasses import replace
from itertools import pairwise

from namulab.explain.candidate_table import candidate_table
from namulab.explain.worked import work_counts, work_ratio
from namulab.quiz.answers import Choice, Number, NumberList, option
from namulab.quiz.dice import Dice
from namulab.quiz.figures import (
    CutWork,
    Grid,
    categories,
    counts_cell,
    places_of,
    rows_grid,
    tiles,
    worked_cut,
)
from namulab.quiz.labs import rows_lab
from namulab.quiz.problem import Problem, Step, entropy_of, over, plus
from namulab.quiz.tables import counted, table
from namulab.quiz.words import label, mistake, say
from namulab.tree import is_tied


def list_candidates(dice: Dice) -> Problem:
    values = dice.distinct(dice.roll(4, 5), 1, 20)
    x = dice.shuffled([*values, *dice.shuffled(values)[: dice.roll(1, 2)]])
    data = table(dice.rolls(len(x), 0, 1), x, n_classes=2)
    thresholds: list[float] = candidate_table(data, 0).threshold.tolist()
    mistakes = {
        "inside_equal": sorted({(a + b) / 2 for a, b in pairwise(sorted(x))}),
        "unsorted": sorted({(a + b) / 2 for a, b in pairwise(x)}),
        "values_for_midpoints": [float(value) for value in values],
    }
    halfway = [
        Step(say("list_candidates.between", low=low, high=high), over(plus(low, high), 2), middle)
        for (low, high), middle in zip(pairwise(values), thresholds, strict=True)
    ]
    return Problem(
        {},
        [rows_grid(data, with_target=False)],
        NumberList(thresholds, mistakes),
        [Step(say("list_candidates.sort", values=values)), *halfway],
        rows_lab(data),
    )


def best_cut(dice: Dice) -> Problem | None:
    values = dice.distinct(dice.roll(5, 6), 1, 12)
    x = sorted([*values, dice.pick(values)])
    data = table(dice.shuffled([0, 0, 1, 1, *dice.rolls(len(x) - 4, 0, 1)]), x, n_classes=2)
    cuts = candidate_table(data, 0)
    behind = cuts.gain.max() - cuts.gain[~cuts.is_best]
    if cuts.best is None or not len(behind) or behind.min() < 0.0101:
        return None

    plain_sums = cuts.left.impurity + cuts.right.impurity
    options, lines = [], []
    for index, threshold in enumerate(cuts.threshold.tolist()):
        gain = round(float(cuts.gain[index]), 3)
        code = "unweighted_cut" if is_tied(plain_sums[index], plain_sums.min()) else "lesser_cut"
        fault = None if cuts.is_best[index] else mistake(code, gain=gain)
        name = label("cut", t=threshold)
        options.append(option(name, fault))
        sides = (cuts.left.outcome[index], cuts.right.outcome[index])
        left, right = map(counts_cell, sides)
        lines.append((name, left, right, gain))
    header = [label(name) for name in ("question", "left_counts", "right_counts", "gain")]
    best = float(cuts.threshold[cuts.best])
    return Problem(
        {},
        [tiles(data, offers_cuts=True)],
        Choice(options),
        [
            Grid(header, lines, places_of(cuts.is_best)),
            Step(say("best_cut.best", t=best)),
            worked_cut(data, "gini", best),
        ],
        rows_lab(data),
    )


def gain_ratio(dice: Dice) -> Problem:
    pure, mixed = [dice.roll(2, 4), 0], [dice.roll(1, 3), dice.roll(1, 3)]
    levels = dice.shuffled([pure, mixed, [dice.roll(0, 1), dice.roll(2, 4)]])
    data = replace(counted(*levels, x=range(len(levels))), n_levels=(len(levels),))
    cut = work_counts(levels, "entropy")
    gain, (_, worked_sizes, ratio) = cut.gain.value, work_ratio(cut)
    information = worked_sizes.impurity.value
    mistakes = {
        "gain_for_ratio": gain,
        "ratio_to_parent": gain / cut.parent.impurity.value,
        "information_for_ratio": information,
    }
    sizes = [sum(counts) for counts in levels]
    bits = entropy_of(*(over(size, sum(sizes)) for size in sizes))
    return Problem(
        {},
        [categories(levels)],
        Number(ratio, mistakes, slack=4),
        [
            CutWork(cut),
            Step(say("gain_ratio.information", sizes=sizes), bits, information),
            Step(say("gain_ratio.ratio"), over(gain, information), ratio),
        ],
        rows_lab(data),
    )
