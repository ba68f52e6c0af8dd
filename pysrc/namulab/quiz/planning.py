"""Which questions a quiz asks, and in what order."""

from collections.abc import Mapping, Sequence
from itertools import cycle, zip_longest

from namulab.quiz.catalogue import PROBLEMS, QuizQuestion, make_question
from namulab.quiz.concepts import CONCEPTS
from namulab.quiz.dice import Dice
from namulab.quiz.editions import NEWEST, as_of, edition_of
from namulab.quiz.progress import Progress, Tally

_SEEDS = 10**9


def plan_quiz(
    topics: Sequence[str],
    count: int,
    seed: int,
    numbers: int | None = None,
    progress: Progress | None = None,
    edition: int = NEWEST,
) -> list[QuizQuestion]:
    """Every third question is a concept question, while they last. No `topics` means all.

    `numbers` changes the problems' numbers but not the kinds. `progress` reorders the kinds:
    missed ones first, then new ones, then those answered rightly least often in a row.
    """
    # A topic that is newer than the quiz number is asked as it first came out.
    edition = max([edition, *(min(map(edition_of, PROBLEMS[topic])) for topic in topics)])
    its_problems, its_concepts = as_of(edition, PROBLEMS), as_of(edition, CONCEPTS)
    dice = Dice(seed, "plan")
    order = [topic for topic in dice.shuffled([*its_problems]) if topic in topics or not topics]

    def urgency(kind: str) -> int:
        tally = (progress or {}).get(kind, Tally())
        return -1 if tally.missed else tally.streak

    problems = cycle(sorted(_dealt(its_problems, order, dice), key=urgency))
    # Concepts start from the last topic, so that a short quiz reaches those that problems do not.
    concepts = sorted(_dealt(its_concepts, order[::-1], dice), key=urgency)
    kinds = [
        concepts.pop(0) if place % 3 == 2 and concepts else next(problems) for place in range(count)
    ]
    return with_numbers(kinds, seed, numbers)


def with_numbers(kinds: Sequence[str], seed: int, numbers: int | None) -> list[QuizQuestion]:
    """A question of each kind, no two alike."""
    seeds = Dice(seed, f"numbers {numbers}").rolls(len(kinds), 0, _SEEDS)
    asked: list[QuizQuestion] = []
    for kind, own_seed in zip(kinds, seeds, strict=True):
        asked.append(_unlike(asked, kind, own_seed))
    return asked


def another_like(question: QuizQuestion) -> QuizQuestion:
    """The same problem with new numbers, or the topic's next concept question."""
    kind, siblings = question.kind, CONCEPTS[question.topic]
    if kind in siblings:
        kind = siblings[(siblings.index(kind) + 1) % len(siblings)]
    return _unlike([question], kind, question.seed + 1)


def _unlike(others: Sequence[QuizQuestion], kind: str, seed: int) -> QuizQuestion:
    """The first question from `seed` on that is not among `others`."""

    def face(question: QuizQuestion) -> str:
        return repr((question.prompt, question.figures))

    taken = {face(other) for other in others if other.kind == kind}
    while face(question := make_question(kind, seed)) in taken:
        seed += 1
    return question


def _dealt(kinds: Mapping[str, Sequence[str]], topics: Sequence[str], dice: Dice) -> list[str]:
    """One kind from each topic in turn, until all are dealt."""
    hands = [dice.shuffled(kinds[topic]) for topic in topics]
    return [kind for turn in zip_longest(*hands) for kind in turn if kind]
