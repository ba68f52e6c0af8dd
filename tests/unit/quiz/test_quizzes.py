"""Whole quizzes and progress, through the requests that the page sends."""

import json

import pytest

from namulab.bridge.dispatch import answer
from namulab.quiz.catalogue import TOPIC_OF, TOPICS
from namulab.quiz.concepts import CONCEPTS
from namulab.quiz.planning import plan_quiz
from namulab.quiz.progress import Tally
from tests.support.fixtures import FIXTURES

pytestmark = pytest.mark.pyodide


def ask(name, **params):
    reply = json.loads(answer(f"quiz.{name}", json.dumps(params)))
    return reply["result"] if "result" in reply else reply["error"]["code"]


def quiz(topics=(), count="10", seed="7", **more):
    return ask("questions", topics=list(topics), count=count, seed=seed, **more)


def kinds_of(questions):
    return [question["kind"] for question in questions]


def saved(*tries, before=None):
    return ask("standing", saved=before, tries=tries)["text"]


def test_as_many_questions_as_topics_reach_every_topic():
    for seed in range(10):
        assert {question.topic for question in plan_quiz([], len(TOPICS), seed)} == set(TOPICS)


def test_an_old_quiz_number_keeps_to_its_topics_unless_a_newer_one_is_named():
    assert {question["topic"] for question in quiz(count="40")} == set(TOPICS[:10])
    assert quiz(["branches"], seed="7") == quiz(["branches"], seed="2-7")


def test_only_chosen_topics_are_asked_in_whatever_order_they_are_named():
    questions = quiz(["pruning", "gain"])
    assert {question["topic"] for question in questions} == {"gain", "pruning"}
    assert quiz(["gain", "pruning", "gain"]) == questions


def test_a_long_quiz_on_one_topic_repeats_no_question():
    for topic in TOPICS:
        questions = quiz([topic], count="40")
        concepts = [kind for kind in kinds_of(questions) if kind in CONCEPTS[topic]]
        assert sorted(concepts) == sorted(CONCEPTS[topic])
        assert len({json.dumps([q["prompt"], q["figures"]]) for q in questions}) == 40


def test_own_numbers_keep_the_kinds():
    mine, yours = quiz(numbers="1"), quiz(numbers="2")
    assert kinds_of(mine) == kinds_of(yours) == kinds_of(quiz())
    assert [q["figures"] for q in mine] != [q["figures"] for q in yours]


def test_missed_kinds_come_first_and_mastered_ones_last():
    progress = {"recall": Tally(3, 2, 0), "greedy": Tally(1, 0, 0), "gini": Tally(1, 1, 1)}
    for seed in range(5):
        kinds = [question.kind for question in plan_quiz(TOPICS, 40, seed, progress=progress)]
        assert (kinds[0], kinds[2]) == ("recall", "greedy")
        assert "gini" not in kinds
    assert kinds_of(quiz(saved=saved(["recall", False])))[0] == "recall"


def test_another_is_of_the_same_kind_or_the_same_topic():
    for kind, topic in TOPIC_OF.items():
        fresh = ask("another", kind=kind, seed=5)
        assert (fresh["topic"], fresh["kind"] == kind) == (topic, kind not in CONCEPTS[topic])
        assert fresh["seed"] != 5


@pytest.mark.parametrize(
    "link",
    [
        {"count": "0"},
        {"count": "41"},
        {"count": "2.5"},
        {"seed": "-1"},
        {"seed": ""},
        {"seed": "9" * 5000},
        {"numbers": "x"},
    ],
)
def test_a_mangled_link_is_refused(link):
    assert quiz(**link) == "quiz_bad_number"


def test_a_quiz_number_may_name_its_edition():
    assert quiz(seed="1-7") == quiz(seed="7")
    assert quiz(seed="99-7") == "quiz_newer"


def test_unknown_names_are_refused():
    assert quiz(["gainz"]) == "quiz_unknown_topic"
    assert ask("grade", kind="gainz", seed=1, reply="1") == "quiz_unknown_kind"


def test_progress_is_summed_by_topic():
    text = saved(["gini", True], ["gini", False], ["entropy", False], ["entropy", True])
    standing = ask("standing", saved=text, tries=[["log_base", True]])
    counts = {"kinds": 7, "mastered": 2, "missed": 1, "tried": 5, "right": 3}
    assert standing["topics"][1] == {"topic": "impurity", **counts}
    assert json.loads(standing["text"])["kinds"]["gini"] == {"tried": 2, "right": 1, "streak": 0}


def test_a_version_1_file_still_opens_and_every_kind_in_it_still_counts():
    """As first exported: 71 kinds right once, then gini wrong, right, right and recall wrong."""
    text = (FIXTURES / "progress" / "version-1.json").read_text("utf-8")
    topics = ask("standing", saved=None, tries=[], imported=text)["topics"]
    totals = {key: sum(topic[key] for topic in topics) for key in ("mastered", "missed", "tried")}
    assert totals == {"mastered": 70, "missed": 1, "tried": 75}
    assert kinds_of(quiz(saved=text))[0] == "recall"


def test_progress_from_another_release_is_kept_whole():
    kinds = {"retired_kind": {"tried": 2, "right": 2, "streak": 2}}
    text = json.dumps({"format": "namulab-quiz-progress", "version": 1, "kinds": kinds})
    after = json.loads(saved(["gini", True], before=text))
    assert after["kinds"] == kinds | {"gini": {"tried": 1, "right": 1, "streak": 1}}


def test_importing_keeps_the_longer_history_and_counts_nothing_twice():
    here = saved(["gini", True], ["gini", True], ["recall", False])
    there = saved(["gini", False], ["recall", False], ["recall", True], ["greedy", True])
    once = ask("standing", saved=here, tries=[], imported=there)["text"]
    tried = {kind: tally["tried"] for kind, tally in json.loads(once)["kinds"].items()}
    assert tried == {"gini": 2, "recall": 2, "greedy": 1}
    assert ask("standing", saved=once, tries=[], imported=there)["text"] == once


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"version": 2, "kinds": "anything"}, "newer"),
        ({"format": "namulab-model"}, "foreign"),
        ({"version": None}, "damaged"),
        ({"kinds": []}, "damaged"),
        ({"kinds": {"gini": {"tried": 1}}}, "damaged"),
        ({"kinds": {"gini": {"tried": 1, "right": 2, "streak": 0}}}, "damaged"),
        ({"kinds": {"gini": {"tried": "1", "right": 0, "streak": 0}}}, "damaged"),
    ],
)
def test_unusable_progress_is_named(change, code):
    text = json.dumps(json.loads(saved()) | change)
    assert ask("standing", saved=text, tries=[]) == f"quiz_progress_{code}"


@pytest.mark.parametrize("text", ["", "{", '{"format": "namulab-quiz-pro', "[" * 100_000], ids=len)
def test_progress_cut_short_is_damaged(text):
    assert ask("standing", saved=None, tries=[], imported=text) == "quiz_progress_damaged"
