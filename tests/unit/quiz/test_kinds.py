"""Every kind of problem, over 1,000 seeds, against a solver that shares no code with it."""

import json
import math
import operator
from collections import Counter
from fractions import Fraction
from functools import reduce

import pytest

from namulab.bridge.dispatch import plain
from namulab.quiz.catalogue import PROBLEMS, TOPICS, make_question
from namulab.quiz.problem import Step, Work
from tests.support.quiz_solver import solve
from tests.support.quiz_solver.by_hand import rounding

KINDS = [kind for kinds in PROBLEMS.values() for kind in kinds]
SEEDS = range(1000)
SIGNS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv, "^": pow}


def spellings(value, places):
    decimal = f"{float(rounding(places)(value)):.{places}f}"
    yield from (decimal, f" {decimal} ", decimal.replace(".", ","), decimal.replace("-", "−"))
    yield f"{float(value):.10f}"
    if decimal.startswith("0."):
        yield decimal[1:]
    if places == 3:
        yield f"{float(value) * 100:.1f}%"
    if isinstance(value, Fraction):
        yield f"{value.numerator}/{value.denominator}"


def list_spellings(values):
    texts = [f"{float(value):g}" for value in sorted(values)]
    yield from (", ".join(texts), ",".join(texts), " ".join(texts[::-1]), f"{{{'; '.join(texts)}}}")
    yield "; ".join(texts).replace(".", ",")
    yield ", ".join(map(str, values))


def check_typed(answer, right, mistakes, spell):
    assert answer.mistakes.keys() == mistakes.keys()
    for reply in spell(right):
        assert answer.grade(reply).status == "right", reply
    for name, value in mistakes.items():
        verdict = answer.grade(next(spell(value)))
        assert (verdict.status, verdict.note.code) == ("wrong", f"problems.mistake.{name}")


def check_number(answer, shown):
    right, mistakes = solve(shown)
    # The R values of a branch are shown rounded, and the engine's are not.
    allowance = 0.005 if shown["kind"] == "link_strength" else 1e-9
    assert answer.value == pytest.approx(float(right), abs=allowance)
    check_typed(answer, right, mistakes, lambda value: spellings(value, answer.places))
    keep = rounding(answer.places)
    assert answer.grade(str(float(keep(solve(shown, keep)[0])))).status == "right"
    for miss in (-5, 5):
        assert answer.grade(f"{float(right) + miss * 10**-answer.places:.6f}").status != "right"


def check_choice(answer, shown):
    is_right = solve(shown)
    for place, option in enumerate(shown["answer"]["options"]):
        verdict = answer.grade(str(place))
        assert verdict.status == ("right" if is_right(option["label"]) else "wrong")
        assert (verdict.note is None) == (verdict.status == "right")


def worth(work):
    if not isinstance(work, Work):
        return work
    terms = map(worth, work.terms)
    if work.sign == "entropy":
        return -sum(share * math.log2(share) for share in terms)
    if work.sign == "ln":
        return math.log(*terms)
    return reduce(SIGNS[work.sign], terms)


def check_solution(question, shown):
    results = [step.result for step in question.solution if isinstance(step, Step)]
    for step in question.solution:
        if isinstance(step, Step) and step.work:
            assert math.isclose(worth(step.work), step.result, abs_tol=1e-5)
    for part in shown["solution"]:
        results += [part["node"]["impurity"]["value"]] if part["form"] == "node" else []
        results += [part["cut"]["gain"]["value"]] if part["form"] == "cut" else []
    if question.answer.form == "number" and question.answer.places:
        assert any(
            question.answer.grade(f"{r:.9f}").status == "right" for r in results if r is not None
        )


def test_there_are_enough_kinds_and_every_lesson_has_some():
    assert len(TOPICS) >= 14
    assert len(KINDS) >= 20
    assert min(map(len, PROBLEMS.values())) >= 2


@pytest.mark.parametrize("count", [250, pytest.param(len(SEEDS), marks=pytest.mark.soak)])
@pytest.mark.parametrize("kind", KINDS)
def test_answers_mistakes_and_variety(kind, count):
    seen, answers = set(), Counter()
    for seed in SEEDS[:count]:
        question = make_question(kind, seed)
        shown, answer = plain(question), question.answer
        if answer.form == "number":
            check_number(answer, shown)
            answers[round(answer.value, 3)] += 1
        elif answer.form == "list":
            right, mistakes = solve(shown)
            assert set(answer.values) == right
            check_typed(answer, right, mistakes, list_spellings)
            answers[tuple(answer.values)] += 1
        else:
            check_choice(answer, shown)
            answers.update(place for place, option in enumerate(answer.options) if option.right)
        check_solution(question, shown)
        seen.add(json.dumps([shown["prompt"], shown["figures"]]))
    assert len(seen) >= count / 5
    assert max(answers.values()) < (0.6 if answer.form == "choice" else 0.4) * count


@pytest.mark.parametrize("kind", ["most_mixed", "best_cut", "choose_depth"])
def test_ties_occur_and_every_tied_option_passes(kind):
    choices = (make_question(kind, seed).answer for seed in SEEDS)
    tied = next(c for c in choices if sum(option.right for option in c.options) > 1)
    verdicts = [tied.grade(str(place)).status for place in range(len(tied.options))]
    assert verdicts.count("right") > 1
