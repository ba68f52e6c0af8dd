"""A question as data: codes for its sentences, numbers for its figures, and no wording."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from namulab.base.notices import Notice
from namulab.explain.worked import WorkedCut
from namulab.quiz.answers import Answer
from namulab.quiz.figures import CutWork, Figure, NodeWork
from namulab.quiz.labs import LabLink
from namulab.quiz.words import label, say


class Work(NamedTuple):
    """Arithmetic to be typeset. The terms are numbers or more work."""

    sign: Literal["+", "-", "*", "/", "^", "ln", "entropy"]
    terms: "tuple[Work | float, ...]"


def plus(*terms: Work | float) -> Work:
    return Work("+", terms)


def minus(first: Work | float, second: Work | float) -> Work:
    return Work("-", (first, second))


def times(*terms: Work | float) -> Work:
    return Work("*", terms)


def over(above: Work | float, below: Work | float) -> Work:
    return Work("/", (above, below))


def power(base: Work | float, exponent: Work | float) -> Work:
    return Work("^", (base, exponent))


def ln(term: Work | float) -> Work:
    return Work("ln", (term,))


def entropy_of(*shares: Work | float) -> Work:
    return Work("entropy", shares)


@dataclass(frozen=True)
class Step:
    """One line of a worked solution: a sentence, then any arithmetic and the engine's result."""

    says: Notice
    work: Work | None = None
    result: float | None = None
    form: Literal["step"] = field(default="step", init=False)


def weighting(says: Notice, cut: WorkedCut) -> Step:
    """The children's impurities, each times its share of the rows."""
    shares = [over(child.weight.value, cut.parent.weight.value) for child in cut.children]
    impurities = [child.impurity.value for child in cut.children]
    return Step(says, plus(*map(times, shares, impurities)), cut.child_impurity.value)


def children_only(work: CutWork) -> list[Step | Figure]:
    """A cut's working without its parent and gain, for a question that asks for neither."""
    nodes = map(NodeWork, work.cut.children, (label("left"), label("right")))
    return [*nodes, weighting(say("step.weighting"), work.cut)]


@dataclass(frozen=True)
class Problem:
    """`given` fills in the kind's prompt. With the figures, it is all that a solver needs."""

    given: dict[str, Any]
    figures: Sequence[Figure]
    answer: Answer
    solution: Sequence[Step | Figure]
    lab: LabLink
