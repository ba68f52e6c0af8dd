"""The four tasks, each as a statement with what it gives, and as steps."""

import zlib
from collections.abc import Sequence
from dataclasses import astuple, dataclass, replace

import numpy as np

from namulab.base.notices import Notice
from namulab.quiz.catalogue import QuizQuestion
from namulab.quiz.figures import Figure
from namulab.quiz.labs import LabLink
from namulab.worksheet.exercise import Assignment, say, set_exercise
from namulab.worksheet.growing import growing_steps, root_steps
from namulab.worksheet.predicting import new_rows, predicting_steps, rows_and_tree
from namulab.worksheet.pruning import pruning_steps, tree_with_risks


@dataclass(frozen=True)
class Worksheet:
    """A printed sheet has only `statement` and `given`, since a step may give away the one before.

    Each step's `kind` names this worksheet, and its `seed` is its place.
    """

    statement: list[Notice]
    given: Sequence[Figure]
    steps: list[QuizQuestion]


def make_worksheet(assignment: Assignment) -> Worksheet:
    exercise, task = set_exercise(assignment), assignment.task
    target = exercise.schema.target.name
    statement = [say(f"task.{task}", target=target, depth=assignment.depth)]
    given: Sequence[Figure]
    if task == "prune":
        given, asked = tree_with_risks(exercise, exercise.tree), pruning_steps(exercise)
    elif task == "predict":
        X = new_rows(exercise)
        given, asked = rows_and_tree(exercise, X), predicting_steps(exercise, X)
        if np.isnan(X).any():
            statement.append(say(f"gaps.{'shared' if exercise.shares_gaps else 'followed'}"))
    else:
        given = [exercise.grid(0)]
        asked = (root_steps if task == "root" else growing_steps)(exercise)
        method = exercise.criterion if assignment.method == "cart" else assignment.method
        statement.append(say(f"use.{method}"))
        if exercise.has_gaps:
            statement.append(say(f"gaps.{assignment.method}"))
    # Answers are kept by this name, and outlast a change of language.
    kind = f"worksheet-{zlib.crc32(repr(astuple(replace(assignment, language=''))).encode())}"
    steps = [QuizQuestion(kind, place, *each, LabLink("tree")) for place, each in enumerate(asked)]
    return Worksheet(statement, given, steps)
