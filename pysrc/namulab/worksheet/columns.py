"""The steps about one column: where to cut it, and what its split scores."""

import math
from functools import reduce

import numpy as np

from namulab.explain.chaid_working import TestedColumn
from namulab.explain.chi_square import WorkedChiSquare
from namulab.explain.column import ColumnCuts
from namulab.explain.worked import WorkedNode, work_ratio
from namulab.explain.working import GainColumn
from namulab.quiz.answers import Choice, Number, option
from namulab.quiz.figures import Cell, Figure, Grid, places_of
from namulab.quiz.problem import Step, Work, entropy_of, minus, over, plus, power, times, weighting
from namulab.quiz.words import label, mistake
from namulab.worksheet.exercise import WorksheetExercise, say
from namulab.worksheet.scoring import ScoredColumn
from namulab.worksheet.steps import WorksheetStep, number

_MOST_CUTS_OFFERED = 8

Solution = list[Step | Figure]


def impurity_working(node: WorkedNode, name: str | None = None) -> Solution:
    total, value = node.weight.value, node.impurity.value
    if node.answer:
        mean = node.answer.result.value
        return [
            Step(say("work.mean"), over(mean * total, total), mean),
            Step(say("work.squared_error"), over(value * total, total), value),
        ]
    shares = [over(count.value, total) for count in node.counts if count.value]
    squares: list[Work | float] = [
        1,
        *(over(power(each.terms[0], 2), power(total, 2)) for each in shares),
    ]
    work = entropy_of(*shares) if node.criterion == "entropy" else reduce(minus, squares)
    assert isinstance(work, Work)
    return [Step(say(f"work.{name or node.criterion}"), work, value)]


def impurity_answer(node: WorkedNode) -> Number:
    value, count = node.impurity.value, node.weight.value
    if node.answer:
        spread = {
            "n_minus_one": value * count / (count - 1),
            "standard_deviation": math.sqrt(value),
        }
        return number(value, {"sse_for_variance": value * count, **spread})
    shares = np.array([share.value for share in node.shares if share.value])
    gini, entropy = float(1 - shares @ shares), float(-shares @ np.log2(shares))
    if node.criterion == "gini":
        others = {"error_rate": float(1 - shares.max()), "entropy_for_gini": entropy}
        return number(value, {"sum_of_squares": 1 - value, **others})
    logs = {"natural_log": value * math.log(2), "log_ten": value * math.log10(2)}
    return number(value, {"gini_for_entropy": gini, "lost_sign": -value, **logs})


def cut_step(exercise: WorksheetExercise, column: ScoredColumn, rows: Grid) -> list[WorksheetStep]:
    """CART's choice among a column's cuts, if it has several."""
    cuts = column.working
    if not isinstance(cuts, ColumnCuts) or len(table := cuts.tables[exercise.criterion]) < 2:
        return []
    offered = sorted(np.lexsort((-table.gain, ~table.is_best))[:_MOST_CUTS_OFFERED].tolist())
    texts = [cuts.conditions(at)[0].text(exercise.assignment.language) for at in offered]
    gains = [round(float(table.gain[at]), 4) for at in offered]
    options = [
        option(
            say("text", text=text), None if table.is_best[at] else mistake("lesser_cut", gain=gain)
        )
        for at, text, gain in zip(offered, texts, gains, strict=True)
    ]
    if not Choice(options).is_clear():
        return []
    compared = Grid(
        [label("question"), label("gain")],
        [*zip(texts, gains, strict=True)],
        places_of(each.right for each in options),
    )
    prompt = say("ask.cut", column=exercise.names[column.feature])
    return [WorksheetStep("cuts", prompt, say("hint.cut"), [rows], Choice(options), [compared])]


def score_steps(
    exercise: WorksheetExercise, column: ScoredColumn, rows: Grid
) -> list[WorksheetStep]:
    given = {"column": exercise.names[column.feature], "branches": " | ".join(column.branches)}
    working, cut = column.working, column.cut
    if isinstance(working, TestedColumn) and working.chi_square:
        answer, solution = _chi_square_answer(working.chi_square), _test_working(exercise, column)
        return [
            WorksheetStep(
                "significance",
                say("ask.chi_square", **given),
                say("hint.chi_square"),
                [rows],
                answer,
                solution,
            )
        ]
    gain, share = column.gain, column.share
    plain_mean = float(np.mean([child.impurity.value for child in cut.children]))
    mistakes = {
        "child_for_gain": cut.child_impurity.value,
        "unweighted": share * (cut.parent.impurity.value - plain_mean),
    }
    if column.known:
        code = "known_rows_unscaled" if exercise.shares_gaps else "gaps_left_out"
        mistakes = {code: column.known.gain.value, **mistakes}
    if exercise.criterion == "entropy":
        mistakes["natural_log"] = gain * math.log(2)
    prompt = say(f"ask.gain.{exercise.criterion}", **given)
    ratio = _ratio_of(exercise, column)
    steps = [
        WorksheetStep(
            "gain",
            prompt,
            say("hint.gain_of_known" if share < 1 else "hint.gain"),
            [rows],
            number(gain, mistakes),
            # A column that its penalty rules out has no later step in which to pay it.
            _gain_working(exercise, column) + ([] if ratio else _penalty_working(column)),
        )
    ]
    if ratio:
        mistakes = {"gain_for_ratio": ratio.gain, "information_for_ratio": ratio.split_information}
        # The rows that have the column may all be of one class.
        if entropy := cut.parent.impurity.value:
            mistakes["ratio_to_parent"] = ratio.gain / entropy
        if ratio.gaps:
            mistakes["gaps_not_a_size"] = ratio.gain / work_ratio(cut).sizes.impurity.value
        prompt = say(
            "ask.ratio_of_number" if ratio.penalty else "ask.ratio",
            **given,
            penalty=round(ratio.penalty, 4),
        )
        steps.append(
            WorksheetStep(
                "branches",
                prompt,
                say("hint.ratio_with_gaps" if ratio.gaps else "hint.ratio"),
                [rows],
                number(ratio.gain_ratio, mistakes),
                _ratio_working(column, ratio),
            )
        )
    return steps


def column_working(exercise: WorksheetExercise, column: ScoredColumn) -> Solution:
    """All that the steps of a column would show."""
    if isinstance(column.working, TestedColumn):
        return _test_working(exercise, column)
    ratio = _ratio_of(exercise, column)
    further = _ratio_working(column, ratio) if ratio else _penalty_working(column)
    return _gain_working(exercise, column) + further


def _ratio_of(exercise: WorksheetExercise, column: ScoredColumn) -> GainColumn | None:
    """C4.5 works out no ratio for a column that it has ruled out."""
    working = column.working
    if exercise.assignment.method != "c45" or not isinstance(working, GainColumn):
        return None
    return working if working.standing in ("best", "beaten", "below_average") else None


def _gain_working(exercise: WorksheetExercise, column: ScoredColumn) -> Solution:
    cut = column.cut
    counted: list[Cell] = [*exercise.classes] or [label("rows"), say("label.mean")]
    lines: list[list[Cell]] = [
        [text, *_outcome(child), round(child.impurity.value, 4)]
        for text, child in zip(column.branches, cut.children, strict=True)
    ]
    subtracted = minus(cut.parent.impurity.value, cut.child_impurity.value)
    children: Solution = [
        Grid([label("child"), *counted, say(f"label.{exercise.criterion}")], lines),
        weighting(say("work.weighting"), cut),
    ]
    name, weight = exercise.names[column.feature], cut.parent.weight.value
    if column.share == 1:
        return [*children, Step(say("work.gain", column=name), subtracted, column.gain)]
    scaled = times(over(weight, weight / column.share), subtracted)
    return [
        *impurity_working(cut.parent, "known_entropy"),
        *children,
        Step(say("work.gain_of_known", column=name), scaled, column.gain),
    ]


def _outcome(node: WorkedNode) -> list[float]:
    if node.answer:
        return [node.weight.value, round(node.answer.result.value, 4)]
    return [round(count.value, 4) for count in node.counts]


def _penalty_working(column: ScoredColumn) -> Solution:
    working = column.working
    if not (isinstance(working, GainColumn) and working.penalty):
        return []
    rows = round(working.scored.weight / working.scored_share, 4)
    paid = minus(column.gain, working.penalty)
    return [Step(say("work.penalty", cuts=working.n_cuts, rows=rows), paid, working.gain)]


def _ratio_working(column: ScoredColumn, ratio: GainColumn) -> Solution:
    weights = [child.weight.value for child in column.cut.children]
    weights += [ratio.gaps.weight] if ratio.gaps else []
    total = sum(weights)
    sizes = entropy_of(*(over(weight, total) for weight in weights))
    information = "split_information_with_gaps" if ratio.gaps else "split_information"
    return [
        *_penalty_working(column),
        Step(say(f"work.{information}"), sizes, ratio.split_information),
        Step(say("work.ratio"), over(ratio.gain, ratio.split_information), ratio.gain_ratio),
    ]


def _chi_square_answer(test: WorkedChiSquare) -> Number:
    observed, expected = np.array(test.observed), np.array(test.expected)
    mistakes = {}
    if observed.all():
        mistakes["divided_by_observed"] = float(((observed - expected) ** 2 / observed).sum())
    if observed.shape == (2, 2):
        corrected = np.maximum(np.abs(observed - expected) - 0.5, 0)
        mistakes["continuity_corrected"] = float((corrected**2 / expected).sum())
    return number(test.statistic, mistakes)


def _test_working(exercise: WorksheetExercise, column: ScoredColumn) -> Solution:
    working = column.working
    if not (isinstance(working, TestedColumn) and (test := working.chi_square)):
        return []
    observed, expected = np.array(test.observed).tolist(), np.array(test.expected).tolist()
    pairs = [[*zip(*each, strict=True)] for each in zip(observed, expected, strict=True)]
    lines = [
        [text, *(f"{seen:g} ({meant:.4g})" for seen, meant in line)]
        for text, line in zip(column.branches, pairs, strict=True)
    ]
    terms = [over(power(minus(o, e), 2), e) for line in pairs for o, e in line if e]
    p = {"p": f"{test.p:.3g}", "adjusted": f"{working.adjusted_p:.3g}"}
    return [
        Grid([say("label.observed"), *exercise.classes], lines),
        Step(say("work.chi_square"), plus(*terms), test.statistic),
        Step(say("work.p", df=test.df, ways=working.ways, **p)),
    ]
