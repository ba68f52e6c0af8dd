import re
from collections import Counter

import pytest

from namulab.bridge.dispatch import plain
from namulab.quiz.catalogue import PROBLEMS, TOPIC_OF, TOPICS, make_question
from namulab.quiz.concepts import CONCEPTS
from tests.support.quiz_words import LANGUAGES, messages, notices_in

CONCEPT_KINDS = [kind for kinds in CONCEPTS.values() for kind in kinds]
OPTIONS = ("right", "wrong1", "wrong2", "wrong3")
FROM_GRADING = {"other", "too_few", "not_these"}
# Only worksheets have tables with gaps, and their own tests meet these.
FROM_WORKSHEETS = {"gaps_left_out", "gaps_not_a_size", "known_rows_unscaled"}


@pytest.fixture(scope="module")
def said():
    notices = []
    for kind in TOPIC_OF:
        for seed in range(1 if kind in CONCEPT_KINDS else 40):
            question = plain(make_question(kind, seed))
            mistakes = [*question["answer"].get("mistakes", ()), *FROM_GRADING, *FROM_WORKSHEETS]
            notices += notices_in(question)
            notices += [{"code": f"problems.mistake.{name}", "values": {}} for name in mistakes]
    # A drawing words its own rules.
    return [notice for notice in notices if not notice["code"].startswith("rule_")]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_sentence_is_worded_and_has_its_values(said, language):
    for notice in said:
        text = messages(language)[notice["code"]]
        assert set(re.findall(r"\{(\w+)\}", text)) <= notice["values"].keys(), notice


def test_numbers_in_sentences_are_short(said):
    values = [value for notice in said for value in notice["values"].values()]
    assert all(value == round(value, 3) for value in values if isinstance(value, float))


def test_no_wording_is_left_unused(said):
    worded = {key for key in messages("ko") if not key.startswith(("quiz.", "problems.unread."))}
    assert worded == {notice["code"] for notice in said}


def test_there_are_enough_concept_questions_and_every_lesson_has_some():
    assert len(CONCEPT_KINDS) >= 30
    assert tuple(CONCEPTS) == TOPICS
    assert len(TOPIC_OF) == sum(map(len, PROBLEMS.values())) + len(CONCEPT_KINDS)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_option_has_an_explanation_of_its_own(language):
    keys = [f"concepts.{kind}.{option}.why" for kind in CONCEPT_KINDS for option in OPTIONS]
    assert len({messages(language)[key] for key in keys}) == len(keys)


@pytest.mark.parametrize("language", LANGUAGES)
def test_length_does_not_give_the_right_option_away(language):
    """Always picking the longest option, or the second longest and so on, does little good."""
    wins = Counter()
    for kind in CONCEPT_KINDS:
        right, *wrong = (len(messages(language)[f"concepts.{kind}.{o}.text"]) for o in OPTIONS)
        assert 0.8 * min(wrong) <= right <= 1.15 * max(wrong), kind
        longer, equal = sum(size > right for size in wrong), wrong.count(right)
        wins.update({longer + tie: 1 / (equal + 1) for tie in range(equal + 1)})
    assert max(wins.values()) <= len(CONCEPT_KINDS) / 3, wins


def test_place_does_not_give_the_right_option_away():
    for kind in CONCEPT_KINDS:
        choices = (make_question(kind, seed).answer for seed in range(200))
        places = Counter([option.right for option in c.options].index(True) for c in choices)
        assert all(25 < places[place] < 75 for place in range(4)), kind
