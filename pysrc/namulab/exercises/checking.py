"""Checking a function against the engine, and finding out what is wrong with it."""

import math
from collections.abc import Mapping
from functools import cache
from pprint import pformat
from typing import Any, NamedTuple

import numpy as np

from namulab.exercises.answers import first, matches
from namulab.exercises.catalogue import EXERCISES, sources_for
from namulab.exercises.exercise import Case, Exercise, SplitInput, TestWriting, seeded_cases
from namulab.exercises.running import Function, Outcome, Raised, attempt, call, define

# A mistake is named when it explains this share of the inputs on which it or the learner fails.
_LEAST_EXPLAINED = 0.75
_MOST_WRITTEN = 1_500
_WIDTH = 56


class CheckedCall(NamedTuple):
    arguments: tuple[Any, ...]
    expected: Any

    def is_passed_by(self, outcome: Outcome) -> bool:
        is_clean = not (outcome.raised or outcome.changed_input)
        return is_clean and matches(outcome.value, self.expected)


class Example(NamedTuple):
    """One call, with its right answer and the learner's, as Python would write them."""

    call: str
    expected: str
    got: str | None


class Failure(NamedTuple):
    example: Example
    raised: Raised | None
    output: str
    mistake: str | None
    arithmetic: SplitInput | None


def trial_of(exercise: Exercise, case: Case) -> CheckedCall | None:
    arguments = exercise.arguments(case)
    return None if arguments is None else CheckedCall(arguments, exercise.expected(*arguments))


@cache
def trials(name: str) -> list[tuple[Case, CheckedCall]]:
    exercise = EXERCISES[name]
    assert isinstance(exercise, Exercise)
    return [(case, trial) for case in seeded_cases() if (trial := trial_of(exercise, case))]


def with_mistake(exercise: Exercise, mistake: str) -> Function:
    sources = sources_for([exercise.name], {exercise.name: exercise.with_mistake(mistake)})
    function: Function = define(sources, {})[exercise.name]
    return function


@cache
def _outcomes_with(name: str, mistake: str) -> list[Outcome]:
    exercise = EXERCISES[name]
    assert isinstance(exercise, Exercise)
    function = with_mistake(exercise, mistake)
    return [call(function, trial.arguments) for _, trial in trials(name)]


def warm_up(exercise: Exercise) -> None:
    """Do the work that no learner's code changes, so that the first Run need not."""
    for mistake in exercise.mistakes:
        _outcomes_with(exercise.name, mistake)


def find_failure(exercise: Exercise, function: Function) -> Failure | None:
    """The smallest failing input: the first that fails, less every row that it can do without."""
    listed = trials(exercise.name)
    outcomes = [call(function, trial.arguments) for _, trial in listed]
    failing = (
        (case, trial, outcome)
        for (case, trial), outcome in zip(listed, outcomes, strict=True)
        if not trial.is_passed_by(outcome)
    )
    smallest = None
    while found := next(failing, None):
        smallest = found
        failing = (
            (case, trial, outcome)
            for case in found[0].smaller()
            if (trial := trial_of(exercise, case))
            and not trial.is_passed_by(outcome := call(function, trial.arguments))
        )
    if smallest is None:
        return None
    _, trial, outcome = smallest
    return Failure(
        example(exercise.name, trial, outcome),
        outcome.raised,
        outcome.output,
        _general_mistake(function, trial, outcome)
        or _known_mistake(exercise, trial, outcome, outcomes),
        exercise.arithmetic(*trial.arguments),
    )


def _general_mistake(function: Function, trial: CheckedCall, outcome: Outcome) -> str | None:
    if outcome.changed_input:
        return "changed_input"
    if outcome.raised and outcome.raised.kind in ("TypeError", "AttributeError"):
        arrays = [np.array(each) if _is_numbers(each) else each for each in trial.arguments]
        if trial.is_passed_by(call(function, tuple(arrays))):
            return "wants_arrays"
    if not outcome.raised and outcome.value is None:
        return "no_return"
    parts = outcome.value if isinstance(outcome.value, tuple) else (outcome.value,)
    return "unfinished" if any(part is ... for part in parts) else None


def _is_numbers(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(item, int | float | list) for item in value)


def _known_mistake(
    exercise: Exercise, shown: CheckedCall, outcome: Outcome, outcomes: list[Outcome]
) -> str | None:
    """The usual mistake whose answers are most like the learner's, if they are much alike."""
    explained = {}
    for mistake in exercise.mistakes:
        if not _are_alike(outcome, call(with_mistake(exercise, mistake), shown.arguments)):
            continue
        pairs = zip(
            trials(exercise.name), outcomes, _outcomes_with(exercise.name, mistake), strict=True
        )
        agreements = [
            _are_alike(own, theirs)
            for (_, trial), own, theirs in pairs
            if not (trial.is_passed_by(own) and trial.is_passed_by(theirs))
        ]
        explained[mistake] = sum(agreements) / len(agreements)
    best = max(explained, key=explained.__getitem__, default=None)
    return best if best and explained[best] >= _LEAST_EXPLAINED else None


def _is_undefined(outcome: Outcome) -> bool:
    """Where `math` raises, NumPy gives NaN or infinity."""
    if outcome.raised:
        return outcome.raised.kind in ("ValueError", "ZeroDivisionError")
    parts = outcome.value if isinstance(outcome.value, tuple) else (outcome.value,)
    return any(isinstance(part, float) and not math.isfinite(part) for part in parts)


def _are_alike(own: Outcome, theirs: Outcome) -> bool:
    if _is_undefined(own) or _is_undefined(theirs):
        return _is_undefined(own) and _is_undefined(theirs)
    if own.raised or theirs.raised:
        return bool(own.raised and theirs.raised and own.raised.kind == theirs.raised.kind)
    return matches(own.value, theirs.value)


def _rounded(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return type(value)(map(_rounded, value))
    if isinstance(value, dict):
        return {key: _rounded(item) for key, item in value.items()}
    return float(f"{value:.9g}") + 0.0 if isinstance(value, float) else value


def written(value: Any) -> str:
    return pformat(_rounded(value), width=_WIDTH, compact=True, sort_dicts=False)


def written_call(name: str, arguments: tuple[Any, ...]) -> str:
    texts = [written(each) for each in arguments]
    if sum(map(len, texts)) + len(name) < _WIDTH:
        return f"{name}({', '.join(texts)})"
    lines = ",\n".join(texts).replace("\n", "\n    ")
    return f"{name}(\n    {lines},\n)"


def example(name: str, trial: CheckedCall, outcome: Outcome | None) -> Example:
    got = None if not outcome or outcome.raised else written(outcome.value)[:_MOST_WRITTEN]
    is_right = outcome and got and trial.is_passed_by(outcome)
    expected = got if got and is_right else written(first(trial.expected))
    return Example(written_call(name, trial.arguments), expected, got)


class Fault(NamedTuple):
    mistake: str
    is_caught: bool


def run_tests(exercise: TestWriting, own: Mapping[str, str], mistake: str | None) -> Outcome:
    """Run the learner's `test_` functions on our solution, or on one with a mistake planted."""
    subject, tests = exercise.subject, {exercise.name: own[exercise.name]}
    code = subject.with_mistake(mistake) if mistake else subject.solution
    sources = sources_for([subject.name, exercise.name], tests | {subject.name: code})

    def run_all() -> int:
        scope = define(sources, tests)
        found = [test for name, test in scope.items() if name.startswith("test") and callable(test)]
        for test in found:
            test()
        return len(found)

    return attempt(run_all)
