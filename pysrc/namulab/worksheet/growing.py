"""Finding the root, and growing the rest of the tree."""

import numpy as np

from namulab.base.notices import Notice
from namulab.explain.chaid_working import TestedColumn
from namulab.explain.working import GainColumn
from namulab.quiz.answers import Choice, Option, option
from namulab.quiz.figures import Cell, Grid, places_of
from namulab.quiz.problem import Step
from namulab.quiz.words import label, mistake
from namulab.worksheet.columns import (
    Solution,
    column_working,
    cut_step,
    impurity_answer,
    impurity_working,
    score_steps,
)
from namulab.worksheet.exercise import WorksheetExercise, say
from namulab.worksheet.scoring import ScoredColumn, ScoredNode, score_node
from namulab.worksheet.steps import WorksheetStep, number


def root_steps(exercise: WorksheetExercise) -> list[WorksheetStep]:
    root, steps = score_node(exercise, 0), []
    rows = exercise.grid(0)
    if exercise.assignment.method != "chaid":
        node = root.impurity
        prompt, hint = say(f"ask.impurity.{node.criterion}"), say(f"hint.{node.criterion}")
        steps.append(
            WorksheetStep(
                "impurity", prompt, hint, [rows], impurity_answer(node), impurity_working(node)
            )
        )
    for column in root.columns:
        steps += cut_step(exercise, column, rows) + score_steps(exercise, column, rows)
    return [*steps, _choice_step(exercise, root, [])]


def growing_steps(exercise: WorksheetExercise) -> list[WorksheetStep]:
    """Below the root the student scores the columns unprompted, and gives the winner's score."""
    steps, tree = root_steps(exercise), exercise.tree
    for node in np.flatnonzero(~tree.is_leaf)[1:].tolist():
        scored = score_node(exercise, node)
        working = _parts_of_rows(exercise, node)
        if exercise.assignment.method != "chaid":
            working += impurity_working(scored.impurity)
        for column in scored.columns:
            working += column_working(exercise, column)
        steps.append(_choice_step(exercise, scored, working))
        if scored.best:
            steps += score_steps(exercise, scored.best, exercise.grid(node))[-1:]
    return [*steps, _leaves_step(exercise)]


def _parts_of_rows(exercise: WorksheetExercise, node: int) -> Solution:
    """A printed key shows the table only once, without the weights that C4.5 shares out."""
    rows, data = exercise.rows_in(node)
    if data.weights is None:
        return []
    pairs = zip(rows.tolist(), data.weights.tolist(), strict=True)
    parts = [f"{row + 1} ({weight:.4f})" for row, weight in pairs if weight < 1]
    return [Step(say("work.weights", parts=parts))]


def _choice_step(
    exercise: WorksheetExercise, scored: ScoredNode, working: Solution
) -> WorksheetStep:
    method, best = exercise.assignment.method, scored.best
    options = []
    for column in scored.columns:
        name = say("text", text=exercise.names[column.feature])
        if best and column in scored.tied:
            options.append(Option(name, True, say("tied", column=exercise.names[best.feature])))
        else:
            options.append(option(name, None if column is best else _fault(scored, column, method)))
    options.append(option(say("label.no_column"), say("fault.leaf") if best else None))

    header: dict[str, list[Cell]] = {
        "c45": [label("gain"), say("label.ratio")],
        "chaid": ["χ²", say("label.adjusted_p")],
    }
    lines = [[exercise.names[each.feature], *_figures(each, method)] for each in scored.columns]
    compared = Grid(
        [say("label.column"), *header.get(method, [label("gain")])],
        lines,
        places_of(each.right for each in options),
    )
    rule = say(f"rule.{method}", average=round(scored.average_gain or 0, 4))
    where = {"rule": exercise.rule(exercise.tree, scored.node), "rows": (scored.rows + 1).tolist()}
    prompt = say("ask.column", **where) if scored.node else say("ask.root")
    topic = {"cart": "gain", "chaid": "significance"}.get(method, "branches")
    solution = [*working, Step(rule), compared]
    return WorksheetStep(
        topic,
        prompt,
        say(f"hint.{method}"),
        [exercise.grid(scored.node)],
        Choice(options),
        solution,
    )


def _figures(column: ScoredColumn, method: str) -> list[Cell]:
    working = column.working
    if isinstance(working, TestedColumn) and working.chi_square:
        return [round(working.chi_square.statistic, 3), f"{working.adjusted_p:.3g}"]
    if method == "c45" and isinstance(working, GainColumn):
        is_out = working.standing in ("too_light", "no_gain")
        return [round(working.gain, 4), "–" if is_out else round(working.gain_ratio, 4)]
    return [round(column.gain, 4)]


def _fault(scored: ScoredNode, column: ScoredColumn, method: str) -> Notice:
    """Why the method does not ask this column."""
    working = column.working
    if isinstance(working, TestedColumn):
        code = "greater_p" if scored.best else "not_significant"
        return say(f"fault.{code}", p=f"{working.adjusted_p:.3g}")
    if method != "c45" or not isinstance(working, GainColumn):
        return say("fault.lesser_gain", gain=round(column.gain, 4))
    if working.standing in ("too_light", "no_gain"):
        return say(f"fault.{working.standing}")
    gains = [each.gain for each in scored.columns]
    code = "greatest_gain" if column.gain >= max(gains) else "lesser_ratio"
    code = "below_average" if working.standing == "below_average" else code
    return mistake(code, ratio=round(working.gain_ratio, 4))


def _leaves_step(exercise: WorksheetExercise) -> WorksheetStep:
    tree = exercise.tree
    answer = number(tree.n_leaves, {"nodes_for_leaves": tree.node_count}, places=0)
    prompt = say("ask.leaves", depth=exercise.assignment.depth)
    rows = exercise.grid(0)
    return WorksheetStep(
        "stopping",
        prompt,
        say(f"hint.leaves.{exercise.assignment.method}"),
        [rows],
        answer,
        [exercise.drawn(tree)],
    )
