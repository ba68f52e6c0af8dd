"""Following new rows down a given tree."""

import numpy as np

from namulab.base.arrays import Floats
from namulab.quiz.answers import Choice, option
from namulab.quiz.dice import Dice
from namulab.quiz.figures import Figure, Grid
from namulab.quiz.problem import Step
from namulab.quiz.words import label, mistake
from namulab.tree import route
from namulab.worksheet.exercise import WorksheetExercise, say
from namulab.worksheet.steps import WorksheetStep

_ROWS = 4
_TRIED = 60


def new_rows(exercise: WorksheetExercise) -> Floats:
    """Cells of the table mixed anew, in rows that reach as many different leaves as they can.

    The first stands on the root's threshold, if it has one.
    """
    assignment, tree = exercise.assignment, exercise.tree
    dice = Dice(assignment.seed, f"worksheet rows {assignment.numbers}")
    columns = exercise.data.X.T.tolist()
    X = np.array([[dice.pick(column) for column in columns] for _ in range(_TRIED)])
    asked = int(tree.feature[0])
    if exercise.schema.features[asked].kind == "number":
        X[0, asked] = float(exercise.writer.threshold(asked, tree.threshold[0]))
    X = X[np.sort(np.unique(X, axis=0, return_index=True)[1])]
    routes = route(tree, X)
    # No drawing shows where a node sends a level that it never saw.
    X, leaves = X[~routes.met_new_level], routes.node[~routes.met_new_level]
    firsts = np.sort(np.unique(leaves, return_index=True)[1]).tolist()
    return X[[*dict.fromkeys([*firsts, *range(len(X))])][:_ROWS]]


def rows_grid(exercise: WorksheetExercise, X: Floats, first: int = 1) -> Grid:
    lines = [[number, *exercise.cells(row)] for number, row in enumerate(X, first)]
    return Grid([label("row"), *exercise.names], lines)


def predicting_steps(exercise: WorksheetExercise, X: Floats) -> list[WorksheetStep]:
    tree, language = exercise.tree, exercise.assignment.language
    by_node = list(map(exercise.answer_text, tree.prediction.tolist()))
    answers = exercise.classes or [
        *dict.fromkeys(by_node[at] for at in np.flatnonzero(tree.is_leaf))
    ]
    is_number = np.array(exercise.data.n_levels) == 0
    past_equality = route(tree, np.where(is_number, np.nextafter(X, np.inf), X)).node
    steps = []
    for at, leaf in enumerate(route(tree, X).node.tolist()):
        way = [node for node in range(1, leaf + 1) if leaf < tree.subtree_end[node]]
        turns = [
            exercise.writer.branches(tree, tree.parent[node])[tree.branch[node]].text(language)
            for node in way
        ]
        faults = {
            by_node[past_equality[at]]: mistake("equality_right"),
            by_node[leaf]: None,
        }
        lost = say("fault.other_leaf", branch=turns[0])
        options = [option(say("text", text=text), faults.get(text, lost)) for text in answers]
        figures: list[Figure] = [exercise.drawn(tree), rows_grid(exercise, X[[at]], at + 1)]
        solution: list[Step | Figure] = [
            Step(say("work.path", path=" → ".join(turns), answer=by_node[leaf]))
        ]
        steps.append(
            WorksheetStep(
                "questions",
                say("ask.predict", row=at + 1),
                say("hint.predict"),
                figures,
                Choice(options),
                solution,
            )
        )
    return steps
