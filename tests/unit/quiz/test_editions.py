"""A link gives the same questions in every release. Edition 1 was recorded from release 0.2.0.

If a test here fails, teachers' links and printed keys have changed: mend the code, not the fixture.
"""

import json
import re

import pytest

from namulab.quiz.catalogue import TOPIC_OF, TOPICS
from namulab.quiz.editions import NEWEST
from tests.support.fixtures import FIXTURES
from tests.support.quiz_faces import asked_by, digests_of_kind

FROZEN = {
    file.stem: json.loads(file.read_bytes()) for file in (FIXTURES / "quizzes").glob("*.json")
}
DIGESTS = {kind: text.split() for each in FROZEN.values() for kind, text in each["kinds"].items()}


@pytest.mark.pyodide
@pytest.mark.parametrize("edition", sorted(FROZEN))
def test_a_link_keeps_giving_the_same_quiz(edition):
    for quiz in FROZEN[edition]["quizzes"]:
        assert asked_by(quiz["link"]) == quiz["asks"].split(", "), quiz["link"]


@pytest.mark.parametrize("kind", sorted(DIGESTS))
def test_a_kind_and_a_seed_keep_giving_the_same_question(kind):
    assert digests_of_kind(kind, len(DIGESTS[kind])) == DIGESTS[kind]


def test_every_kind_is_frozen():
    assert DIGESTS.keys() == TOPIC_OF.keys()


def test_the_page_makes_quizzes_of_the_newest_edition_on_every_topic():
    source = (FIXTURES.parents[1] / "web/pages/quiz/paper.js").read_text("utf-8")
    assert f"NEWEST_EDITION = {NEWEST};" in source
    assert tuple(re.findall(r'"(\w+)"', re.search(r"TOPICS = \[.*?]", source, re.S)[0])) == TOPICS
