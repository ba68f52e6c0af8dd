"""All that one press of Run finds out."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from namulab.exercises import checking, pictures, worked_examples
from namulab.exercises.answers import first, has_ties
from namulab.exercises.catalogue import exercise_named, sources_for
from namulab.exercises.checking import Example, Failure, Fault
from namulab.exercises.exercise import Exercise, TestWriting
from namulab.exercises.pictures import Rows, StripPicture, TreePicture
from namulab.exercises.running import Excess, Function, Overran, Raised, attempt, call, define
from namulab.exercises.worked_examples import RatedSplit, VotedRow

_EXAMPLES = 3


@dataclass(frozen=True)
class Picture:
    """An exercise has one of the drawings. One that draws a fixed input has `examples` too."""

    strip: StripPicture | None = None
    tree: TreePicture | None = None
    ratios: list[RatedSplit] | None = None
    votes: list[VotedRow] | None = None
    examples: list[Example] = field(default_factory=list)


@dataclass(frozen=True)
class RunReport:
    """`raised` stopped the code before any check, or is the test that failed our solution.

    After an `excess`, the interpreter should be replaced.
    """

    passed: bool = False
    checks: int = 0
    output: str = ""
    raised: Raised | None = None
    is_undefined: bool = False
    excess: Excess | None = None
    failure: Failure | None = None
    faults: list[Fault] = field(default_factory=list)
    picture: Picture | None = None
    borrowed: list[str] = field(default_factory=list)
    reused: list[str] = field(default_factory=list)


def _examples(exercise: Exercise, function: Function | None) -> list[Example]:
    """Small inputs with one right answer each, and different ones."""
    by_answer: dict[str, checking.CheckedCall] = {}
    for case, trial in checking.trials(exercise.name):
        if len(case.y) > 2 and not has_ties(trial.expected):
            by_answer.setdefault(checking.example(exercise.name, trial, None).expected, trial)
    return [
        checking.example(exercise.name, trial, function and call(function, trial.arguments))
        for trial in [*by_answer.values()][:_EXAMPLES]
    ]


def _fixed_picture(exercise: Exercise, function: Function) -> Picture:
    if exercise.picture == "gaps":
        return Picture(tree=worked_examples.gap_picture(function))
    if exercise.picture == "ratios":
        return Picture(ratios=worked_examples.ratio_picture(function))
    return Picture(votes=worked_examples.vote_picture(function))


def engine_picture(name: str, rows: Rows | None, depth: int) -> Picture:
    """It runs none of the learner's code, and makes the first Run as quick as later ones."""
    exercise = exercise_named(name)
    if isinstance(exercise, TestWriting):
        return Picture()
    checking.warm_up(exercise)
    if exercise.picture == "strip":
        return Picture(strip=pictures.engine_strip(name))
    if exercise.picture == "tree":
        return Picture(tree=pictures.engine_tree(name, rows, depth) if rows else None)
    drawn = _fixed_picture(exercise, lambda *arguments: first(exercise.expected(*arguments)))
    return replace(drawn, examples=_examples(exercise, None))


def run_exercise(
    name: str, own: Mapping[str, str], rows: Rows | None = None, depth: int = 2
) -> RunReport:
    """Check `own[name]`. Where it calls other exercises' functions, `own` comes before ours."""
    exercise = exercise_named(name)
    try:
        if isinstance(exercise, TestWriting):
            return _check_tests(exercise, own)
        return _check_function(exercise, own, rows, depth)
    except Overran as error:
        return RunReport(output=error.output, raised=error.raised, excess=error.excess)


def _check_tests(exercise: TestWriting, own: Mapping[str, str]) -> RunReport:
    right = checking.run_tests(exercise, own, None)
    if right.raised or not right.value:
        return RunReport(output=right.output, raised=right.raised, is_undefined=not right.raised)
    faults = [
        Fault(mistake, checking.run_tests(exercise, own, mistake).raised is not None)
        for mistake in exercise.subject.mistakes
    ]
    passed = all(fault.is_caught for fault in faults)
    return RunReport(passed, len(faults), right.output, faults=faults)


def _check_function(
    exercise: Exercise, own: Mapping[str, str], rows: Rows | None, depth: int
) -> RunReport:
    name = exercise.name
    sources = sources_for([name], own)
    defined = attempt(lambda: define(sources, own).get(name))
    if not callable(function := defined.value):
        return RunReport(
            output=defined.output, raised=defined.raised, is_undefined=not defined.raised
        )
    failure = checking.find_failure(exercise, function)
    called = [each for each in sources if each not in (name, "class_counts")]
    report = RunReport(
        passed=failure is None,
        checks=len(checking.trials(name)),
        output=defined.output,
        failure=failure,
        borrowed=[each for each in called if each not in own],
        reused=[each for each in called if each in own],
    )
    try:
        # Wrong code draws its wrong picture. Code that cannot draw has a failure to show instead.
        return replace(
            report,
            picture=attempt(lambda: _own_picture(exercise, own, function, rows, depth)).value,
        )
    except Overran as error:
        if error.excess == "memory":
            raise
        return report  # Prints that suit a small input may be too many on a whole table.


def _own_picture(
    exercise: Exercise, own: Mapping[str, str], function: Function, rows: Rows | None, depth: int
) -> Picture | None:
    name = exercise.name
    if exercise.picture == "strip":
        return Picture(strip=pictures.own_strip(name, function))
    if exercise.picture != "tree":
        drawn = attempt(lambda: _fixed_picture(exercise, function)).value or Picture()
        return replace(drawn, examples=_examples(exercise, function))
    if not rows:
        return None
    grow = define(sources_for(["grow"], own), own)["grow"]
    return Picture(tree=pictures.own_tree(name, function, grow, rows, depth))
