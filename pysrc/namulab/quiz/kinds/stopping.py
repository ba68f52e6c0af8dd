"""The rules that end growth."""

from itertools import pairwise

from namulab.explain.candidate_table import candidate_table
from namulab.quiz.answers import Choice, Number, NumberList, option
from namulab.quiz.dice import Dice
from namulab.quiz.figures import Grid, children, places_of, tiles, worked_cut
from namulab.quiz.kinds.gain import scored, uneven_children
from namulab.quiz.labs import rows_lab, tree_lab
from namulab.quiz.problem import Problem, Step, over, times
from namulab.quiz.tables import counted, table
from namulab.quiz.words import label, say
from namulab.tree import LeafReason as Reason
from namulab.tree import Pick, Settings, fit_tree

_REASONS = (
    Reason.PURE,
    Reason.NO_CANDIDATE,
    Reason.MAX_DEPTH,
    Reason.MIN_SAMPLES_SPLIT,
    Reason.MIN_SAMPLES_LEAF,
    Reason.NONE,
)


def why_stopped(dice: Dice) -> Problem:
    """The node is made to meet one rule at most, and to miss the others narrowly."""
    aim, rows, depth = dice.pick(_REASONS), dice.roll(4, 8), dice.roll(1, 4)
    max_depth = depth + (0 if aim == Reason.MAX_DEPTH else dice.roll(1, 2))
    split = rows + (dice.roll(1, 2) if aim == Reason.MIN_SAMPLES_SPLIT else dice.roll(-2, 0))
    leaf = rows // 2 + 1 if aim == Reason.MIN_SAMPLES_LEAF else dice.roll(1, rows // 2)
    x = [dice.roll(1, 9)] * rows if aim == Reason.NO_CANDIDATE else dice.distinct(rows, 1, 12)
    mixed = dice.shuffled([0, 1, *dice.rolls(rows - 2, 0, 1)])
    data = table([dice.roll(0, 1)] * rows if aim == Reason.PURE else mixed, x, n_classes=2)
    # The node is grown as a root, with the depth that it has left.
    settings = Settings(max_depth=max_depth - depth, min_samples_split=split, min_samples_leaf=leaf)
    reason = Reason(fit_tree(data, settings).leaf_reason[0])

    facts = {"depth": depth, "max_depth": max_depth, "split": split, "leaf": leaf, "rows": rows}
    options = []
    for rule in _REASONS:
        fault = say(f"why_stopped.not.{rule.name.lower()}", **facts)
        name = say(f"why_stopped.rule.{rule.name.lower()}")
        options.append(option(name, None if rule == reason else fault))
    limits = [("max_depth", max_depth), ("min_samples_split", split), ("min_samples_leaf", leaf)]
    return Problem(
        {"depth": depth},
        [tiles(data), Grid((), limits)],
        Choice(options),
        [Step(say(f"why_stopped.because.{reason.name.lower()}", **facts))],
        # The Tree page refuses a table of one class.
        rows_lab(data) if reason == Reason.PURE else tree_lab(data, settings),
    )


def allowed_cuts(dice: Dice) -> Problem:
    values, least = dice.distinct(dice.roll(6, 7), 1, 15), dice.roll(2, 3)
    x = sorted([*values, dice.pick(values[1:-1])])
    data = table(dice.rolls(len(x), 0, 1), x, n_classes=2)
    settings = Settings(min_samples_leaf=least, max_depth=1)
    cuts = candidate_table(data, 0, settings)
    allowed = cuts.ruled_out == Reason.NONE
    middle = x[least - 1 : len(x) - least + 1]
    mistakes = {
        "limit_ignored": cuts.threshold.tolist(),
        "limit_exceeded": cuts.threshold[
            (cuts.left.rows > least) & (cuts.right.rows > least)
        ].tolist(),
        "inside_equal": sorted({(a + b) / 2 for a, b in pairwise(middle)}),
    }
    lines = [
        (label("cut", t=threshold), left, right, label("allowed" if fits else "ruled_out"))
        for threshold, left, right, fits in zip(
            cuts.threshold, cuts.left.rows, cuts.right.rows, allowed, strict=True
        )
    ]
    header = [label(name) for name in ("question", "left_rows", "right_rows", "verdict")]
    return Problem(
        {"least": least},
        [tiles(data)],
        NumberList(cuts.threshold[allowed].tolist(), mistakes),
        [Step(say("allowed_cuts.count", least=least)), Grid(header, lines, places_of(allowed))],
        tree_lab(data, settings),
    )


def weighted_decrease(dice: Dice) -> Problem:
    split, total = scored(*uneven_children(dice)), dice.pick((25, 30, 40, 50))
    rows = sum(split.left + split.right)
    data = counted(split.left, split.right, [total - rows, 0])
    settings, picks = Settings(max_depth=1), [Pick("", 0, 2.5), Pick("L", 0, 1.5)]
    tree = fit_tree(data, settings, picks)
    value = float(tree.decrease[tree.children(0)[0]])
    mistakes = {
        "share_forgotten": split.gain,
        "child_for_gain": rows / total * split.child_impurity,
        "rows_for_share": rows * split.gain,
    }
    return Problem(
        {"total": total},
        [children(split.left, split.right)],
        Number(value, mistakes, slack=3),
        [
            worked_cut(counted(split.left, split.right), "gini"),
            Step(say("weighted_decrease.scale"), times(over(rows, total), split.gain), value),
        ],
        tree_lab(data, settings, picks),
    )
