"""The Quiz page and the lessons' self-checks. The page keeps progress as text that Python reads."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from namulab.base.notices import InputError
from namulab.bridge import request
from namulab.quiz.answers import Verdict
from namulab.quiz.catalogue import TOPIC_OF, TOPICS, QuizQuestion, make_question
from namulab.quiz.editions import LARGEST_SEED, read_quiz_number
from namulab.quiz.planning import another_like, plan_quiz, with_numbers
from namulab.quiz.progress import Progress, Tally, merged, read_progress, write_progress

_MOST_QUESTIONS = 40


class TopicProgress(NamedTuple):
    """`mastered` and `missed` count the kinds whose latest first try was right, and wrong."""

    topic: str
    kinds: int
    mastered: int
    missed: int
    tried: int
    right: int


@dataclass(frozen=True)
class Standing:
    text: str
    topics: list[TopicProgress]


def whole_number(text: str, name: str, low: int, high: int) -> int:
    """A number from a link, which someone may have edited or cut short."""
    if not (re.fullmatch(r"[0-9]{1,12}", text) and low <= int(text) <= high):
        raise InputError("quiz_bad_number", name=name, low=low, high=high)
    return int(text)


def _read(saved: str | None) -> Progress:
    return {} if saved is None else read_progress(saved)


@request
def questions(
    topics: list[str],
    count: str,
    seed: str,
    numbers: str | None = None,
    saved: str | None = None,
    asked: str | None = None,
) -> list[QuizQuestion]:
    """A quiz on `topics` (none means all). Without `saved` progress, it is the same for all.

    `asked` lists hand-picked questions, as in "gini.7,entropy.52", in place of topics and count.
    """
    if unknown := [topic for topic in topics if topic not in TOPICS]:
        raise InputError("quiz_unknown_topic", topic=unknown[0], topics=TOPICS)
    number = read_quiz_number(seed)
    own = None if numbers is None else whole_number(numbers, "numbers", 0, LARGEST_SEED)
    if asked:
        picked = [name.partition(".") for name in asked.split(",")]
        whole_number(str(len(picked)), "count", 1, _MOST_QUESTIONS)
        made = again([(kind, whole_number(text, "asked", 0, 10**10)) for kind, _, text in picked])
        return made if own is None else with_numbers([each.kind for each in made], number.seed, own)
    return plan_quiz(
        topics,
        whole_number(count, "count", 1, _MOST_QUESTIONS),
        number.seed,
        own,
        _read(saved),
        number.edition,
    )


@request
def again(asked: list[tuple[str, int]]) -> list[QuizQuestion]:
    """The questions of a round that the page kept as kinds and seeds."""
    return [make_question(kind, seed) for kind, seed in asked]


@request
def kinds(topic: str, seed: int) -> list[QuizQuestion]:
    """One question of each of the topic's kinds, for a teacher to pick from."""
    return [make_question(kind, seed) for kind, own in TOPIC_OF.items() if own == topic]


@request
def another(kind: str, seed: int) -> QuizQuestion:
    return another_like(make_question(kind, seed))


@request
def grade(kind: str, seed: int, reply: str) -> Verdict:
    return make_question(kind, seed).answer.grade(reply)


@request
def standing(
    saved: str | None, tries: list[tuple[str, bool]], imported: str | None = None
) -> Standing:
    """The `saved` progress, with more first tries (kind, whether right) and a file added to it."""
    progress = merged(_read(saved), _read(imported))
    for kind, right in tries:
        progress[kind] = progress.get(kind, Tally()).after(right)
    return Standing(write_progress(progress), [_summed(progress, topic) for topic in TOPICS])


def _summed(progress: Progress, topic: str) -> TopicProgress:
    tallies = [progress.get(kind, Tally()) for kind, own in TOPIC_OF.items() if own == topic]
    return TopicProgress(
        topic,
        kinds=len(tallies),
        mastered=sum(tally.streak > 0 for tally in tallies),
        missed=sum(tally.missed for tally in tallies),
        tried=sum(tally.tried for tally in tallies),
        right=sum(tally.right for tally in tallies),
    )
