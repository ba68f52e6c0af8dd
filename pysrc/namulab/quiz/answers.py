"""The three forms of answer. Each knows what is right, what is often given instead, and why."""

import math
from dataclasses import dataclass, field
from itertools import combinations
from typing import Literal, NamedTuple

from namulab.base.notices import Notice
from namulab.quiz.reading import read_lists, read_number
from namulab.quiz.words import mistake, say

# Keeps comparisons off the last bits of a float, which may differ between machines.
_DUST = 1e-9


class Verdict(NamedTuple):
    """An "unread" reply is neither right nor wrong: the note says what to type instead."""

    status: Literal["right", "wrong", "unread"]
    note: Notice | None = None


def _unread(code: str, **values: int) -> Verdict:
    return Verdict("unread", say(f"unread.{code}", **values))


def _mistaken(code: str) -> Verdict:
    return Verdict("wrong", mistake(code))


class Range(NamedTuple):
    """Both ends are included."""

    low: float
    high: float

    def holds(self, value: float) -> bool:
        return self.low - _DUST <= value <= self.high + _DUST


@dataclass(frozen=True)
class Number:
    """A number to `places` decimals, with the value that each known mistake leads to.

    `accepted` is the one rule for the grader and the printed key. It spans the numbers of that
    many places that are less than `slack` units of the last place away. The slack is greater where
    there are more steps that a learner may have rounded.
    """

    value: float
    mistakes: dict[str, float]
    places: int = 3
    slack: int = 1
    accepted: Range = field(init=False)
    form: Literal["number"] = field(default="number", init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "accepted", self._around(self.value))

    def is_clear(self) -> bool:
        """Whether every mistake can be told from the answer and from the other mistakes."""
        room = (self.slack + 6) * 10.0**-self.places - _DUST if self.places else 2 * _DUST
        values = (self.value, *self.mistakes.values())
        return all(abs(a - b) > room for a, b in combinations(values, 2))

    def grade(self, reply: str) -> Verdict:
        typed = read_number(reply)
        if typed is None:
            return _unread("number" if reply.strip() else "empty")
        if self.accepted.holds(typed):
            return Verdict("right")
        for code, value in self.mistakes.items():
            if self._around(value).holds(typed):
                return _mistaken(code)
        # An answer this close was probably worked with one decimal place too few.
        if self.places > 1 and abs(typed - self.value) < 10 * 10.0**-self.places + _DUST:
            return _unread("places", places=self.places)
        if self.places and typed > 1 and self.accepted.holds(typed / 100):
            return _unread("percent")
        return _mistaken("other")

    def _around(self, value: float) -> Range:
        scale = 10**self.places
        units, spare = round(value * scale, 6), self.slack - 1
        return Range((math.floor(units) - spare) / scale, (math.ceil(units) + spare) / scale)


@dataclass(frozen=True)
class NumberList:
    """Exact numbers in any order, with the list that each known mistake leads to."""

    values: list[float]
    mistakes: dict[str, list[float]]
    form: Literal["list"] = field(default="list", init=False)

    def is_clear(self) -> bool:
        lists = (self.values, *self.mistakes.values())
        return all(lists) and all(set(a) != set(b) for a, b in combinations(lists, 2))

    def grade(self, reply: str) -> Verdict:
        readings = [set(reading) for reading in read_lists(reply)]
        if not readings:
            return _unread("list" if reply.strip() else "empty")
        wanted = set(self.values)
        if wanted in readings:
            return Verdict("right")
        for code, values in self.mistakes.items():
            if set(values) in readings:
                return _mistaken(code)
        return _mistaken("too_few" if any(typed < wanted for typed in readings) else "not_these")


class Option(NamedTuple):
    label: Notice
    right: bool
    why: Notice | None


def option(label: Notice, fault: Notice | None) -> Option:
    """An option that is right unless it has a fault."""
    return Option(label, fault is None, fault)


@dataclass(frozen=True)
class Choice:
    """Options, of which several are right when they tie. A reply is an option's place."""

    options: list[Option]
    form: Literal["choice"] = field(default="choice", init=False)

    def is_clear(self) -> bool:
        return {option.right for option in self.options} == {True, False}

    def grade(self, reply: str) -> Verdict:
        by_place = {str(place): option for place, option in enumerate(self.options)}
        if reply not in by_place:
            return _unread("choice")
        return Verdict("right" if by_place[reply].right else "wrong", by_place[reply].why)


Answer = Number | NumberList | Choice
