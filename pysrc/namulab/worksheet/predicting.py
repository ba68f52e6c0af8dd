"""Following new rows down a given tree."""

import math

import numpy as np

from namulab.base.arrays import Floats
from namulab.quiz.answers import Choice, option
from namulab.quiz.dice import Dice
from namulab.quiz.figures import Cell, Figure, Grid
from namulab.quiz.problem import Step, plus, times
from namulab.quiz.words import label, mistake
from namulab.tree import Tree, is_tied, route
from namulab.worksheet.columns import Solution
from namulab.worksheet.exercise import WorksheetExercise, say
from namulab.worksheet.steps import WorksheetStep

_ROWS = 4
_TRIED = 60


def new_rows(exercise: WorksheetExercise) -> Floats:
    """Cells of the table mixed anew, in rows that reach as many different leaves as they can.

    The first stands on the root's threshold, if it has one. The next meets a gap, if any does.
    """
    assignment, tree = exercise.assignment, exercise.tree
    dice = Dice(assignment.seed, f"worksheet rows {assignment.numbers}")
    columns = exercise.data.X.T.tolist()
    X = np.array([[dice.pick(column) for column in columns] for _ in range(_TRIED)])
    asked = int(tree.feature[0])
    if exercise.schema.features[asked].kind == "number" and math.isfinite(tree.threshold[0]):
        X[0, asked] = float(exercise.writer.threshold(asked, tree.threshold[0]))
    X = X[np.sort(np.unique(np.nan_to_num(X, nan=np.inf), axis=0, return_index=True)[1])]
    X = X[[_can_be_followed(exercise, row) for row in X]]
    routes = route(tree, X)
    first_ends = routes.node[np.unique(routes.row, return_index=True)[1]]
    firsts = np.sort(np.unique(first_ends, return_index=True)[1]).tolist()
    with_gap = np.flatnonzero(routes.met_gap)[:1].tolist()
    return X[[*dict.fromkeys([0, *with_gap, *firsts, *range(len(X))])][:_ROWS]]


def _can_be_followed(exercise: WorksheetExercise, row: Floats) -> bool:
    """No drawing shows where a node sends a level or a gap that it never saw."""
    tree, routes = exercise.tree, route(exercise.tree, row[None])
    if routes.met_new_level[0]:
        return False
    asking = tree.parent[_way_to(tree, int(routes.node[0]))]
    is_unseen = np.isnan(row[tree.feature[asking]]) & (tree.n_missing[asking] == 0)
    return exercise.shares_gaps or not is_unseen.any()


def _way_to(tree: Tree, leaf: int) -> list[int]:
    return [node for node in range(1, leaf + 1) if leaf < tree.subtree_end[node]]


def rows_and_tree(exercise: WorksheetExercise, X: Floats, first: int = 1) -> list[Figure]:
    """To share a row among branches, the student also needs each node's weight by class."""
    tree = exercise.tree
    lines = [[number, *exercise.cells(row)] for number, row in enumerate(X, first)]
    figures: list[Figure] = [exercise.drawn(tree), Grid([label("row"), *exercise.names], lines)]
    if exercise.shares_gaps and route(tree, X).met_gap.any():
        weights: list[list[Cell]] = [
            [exercise.node_name(tree, node), *counts]
            for node, counts in enumerate(tree.outcome.round(4).tolist())
        ]
        figures.append(Grid([label("node"), *exercise.classes], weights))
    return figures


def predicting_steps(exercise: WorksheetExercise, X: Floats) -> list[WorksheetStep]:
    steps = []
    for number, row in enumerate(X[:, None], 1):
        is_shared = route(exercise.tree, row).is_shared
        answer, solution = (_shared_row if is_shared else _whole_row)(exercise, row)
        steps.append(
            WorksheetStep(
                "questions",
                say("ask.predict", row=number),
                say("hint.predict_shared" if is_shared else "hint.predict"),
                rows_and_tree(exercise, row, number),
                answer,
                solution,
            )
        )
    return steps


def _whole_row(exercise: WorksheetExercise, row: Floats) -> tuple[Choice, Solution]:
    tree, language = exercise.tree, exercise.assignment.language
    by_node = list(map(exercise.answer_text, tree.prediction.tolist()))
    answers = exercise.classes or [
        *dict.fromkeys(by_node[at] for at in np.flatnonzero(tree.is_leaf))
    ]
    is_number = np.array(exercise.data.n_levels) == 0
    past_equality = route(tree, np.where(is_number, np.nextafter(row, np.inf), row))
    leaf = int(route(tree, row).node[0])
    turns = [
        exercise.writer.branches(tree, tree.parent[node])[tree.branch[node]].text(language)
        for node in _way_to(tree, leaf)
    ]
    faults = {
        exercise.answer_text(past_equality.predictions(tree)[0]): mistake("equality_right"),
        by_node[leaf]: None,
    }
    lost = say("fault.other_leaf", branch=turns[0])
    options = [option(say("text", text=text), faults.get(text, lost)) for text in answers]
    return Choice(options), [Step(say("work.path", path=" → ".join(turns), answer=by_node[leaf]))]


def _shared_row(exercise: WorksheetExercise, row: Floats) -> tuple[Choice, Solution]:
    tree, routes = exercise.tree, route(exercise.tree, row)
    shares, proportions = routes.share.tolist(), tree.answers[routes.node]
    parts: list[list[Cell]] = [
        [exercise.node_name(tree, leaf), round(share, 4), *own]
        for leaf, share, own in zip(routes.node, shares, proportions.round(4).tolist(), strict=True)
    ]
    solution: Solution = [
        Step(say("work.parts")),
        Grid([say("label.leaf"), say("label.part"), *exercise.classes], parts),
    ]
    totals, options = routes.mean(tree.answers)[0].tolist(), []
    for name, own, total in zip(exercise.classes, proportions.T.tolist(), totals, strict=True):
        solution.append(Step(say("work.total", name=name), plus(*map(times, shares, own)), total))
        lesser = say("fault.lesser_total", total=round(total, 4))
        options.append(
            option(say("text", text=name), None if is_tied(total, max(totals)) else lesser)
        )
    return Choice(options), solution
