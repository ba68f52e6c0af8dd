"""Solves each kind of problem from what the learner sees, in fractions and without the engine.

A solver is named after its kind.
It gets the prompt's values, the figures as JSON, and `keep`, which is applied after every
step: the identity for exact work, or a rounding. It returns the answer, and for typed answers
what each mistake leads to. For a choice it returns a test of an option's label.
"""

from fractions import Fraction as F

from tests.support.quiz_solver import early, ensembles, late, methods
from tests.support.quiz_solver.by_hand import exact

SOLVERS = vars(early) | vars(late) | vars(methods) | vars(ensembles)


def solve(question, keep=exact):
    given = {
        name: value if isinstance(value, str) else F(str(value))
        for name, value in question["prompt"]["values"].items()
    }
    return SOLVERS[question["kind"]](given, question["figures"], keep)


def reply_to(question):
    """A right reply: the text to type, or the place of the option to choose."""
    solved = solve(question)
    if question["answer"]["form"] == "choice":
        options = question["answer"]["options"]
        return next(place for place, option in enumerate(options) if solved(option["label"]))
    if question["answer"]["form"] == "list":
        return ", ".join(str(float(value)) for value in sorted(solved[0]))
    return f"{float(solved[0]):.{question['answer']['places']}f}"
