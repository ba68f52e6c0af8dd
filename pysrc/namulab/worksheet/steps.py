"""One step of a worksheet, before it has its place among the others."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from namulab.base.notices import Notice
from namulab.quiz.answers import Answer, Number
from namulab.quiz.figures import Figure
from namulab.quiz.problem import Step


class WorksheetStep(NamedTuple):
    topic: str
    prompt: Notice
    hint: Notice
    figures: Sequence[Figure]
    answer: Answer
    solution: Sequence[Step | Figure]


def number(value: float, mistakes: Mapping[str, float], places: int | None = None) -> Number:
    """With those mistakes that can be told apart on these rows. A large value needs few places."""
    if places is None:
        places = max(3 - max(math.floor(math.log10(abs(value) or 1)), 0), 0)
        answer = Number(value, {}, places, slack=4)
    else:
        answer = Number(value, {}, places)
    for code, mistaken in mistakes.items():
        more = Number(value, {**answer.mistakes, code: mistaken}, places, answer.slack)
        answer = more if more.is_clear() else answer
    return answer
