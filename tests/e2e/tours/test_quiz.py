"""Practice, a set quiz with its record, the teacher's panel and the printed pages."""

import pytest
from playwright.sync_api import expect

from namulab.quiz.catalogue import PROBLEMS, TOPICS
from tests.support.quiz_page import (
    PROGRESS_KEY,
    fix_practice_seed,
    native_quiz,
    native_round,
    opening_with,
    right_reply,
    submit,
    wrong_reply,
)
from tests.support.tour import EVERY_LOOK

# One for each form of figure and of answer.
SOME_KINDS = ["trace_row", "gain_ratio", "best_cut", "surrogate_agreement"]
KINDS = [kind for topic in TOPICS for kind in PROBLEMS[topic]] if EVERY_LOOK else SOME_KINDS
SEED = 7


@pytest.mark.parametrize("kind", KINDS)
def test_a_problem_missed_and_solved(tour, kind):
    route, question = opening_with(kind)
    assert submit(tour.open(route), wrong_reply(question)[0]) == "wrong"
    tour.press("quiz.hint")
    if kind == SOME_KINDS[0]:
        tour.shows("hinted")
    tour.press("quiz.show_solution")
    tour.shows(f"solved-{kind}")


def test_a_cut_still_to_be_placed(tour):
    tour.open(opening_with("best_cut")[0])
    tour.shows("unplaced-cut")


def test_a_round_of_practice(tour):
    first, second, concept = native_round(SEED, 3, ["gain"])
    with fix_practice_seed(tour.page, SEED):
        page = tour.open("#/quiz?topics=gain&count=3")
    tour.press("quiz.check")
    expect(page.locator("[data-verdict=unread]")).to_be_visible()
    tour.shows("unread")
    assert submit(page, wrong_reply(first)[0]) == "wrong"
    tour.press("quiz.next")
    assert submit(page, right_reply(second)) == "right"
    tour.shows("right")
    tour.press("quiz.another")
    tour.shows("another")
    assert submit(page, "-5") == "wrong"
    tour.press("quiz.next")
    assert submit(page, wrong_reply(concept)[0]) == "wrong"
    tour.shows("concept")
    tour.press("quiz.finish")
    tour.app.unfold_all()
    tour.shows("summary-progress-teacher")
    not_progress = {"name": "notes.json", "mimeType": "application/json", "buffer": b"[]"}
    page.locator("[type=file]").set_input_files(not_progress)
    expect(page.get_by_role("alert")).to_be_visible()
    tour.shows("not-imported")
    tour.press("quiz.progress.erase")
    tour.shows("erase")


def test_the_record(tour):
    first, second, _ = native_quiz(SEED, 3)
    page = tour.open(f"#/quiz?seed={SEED}&count=3")
    for reply in (right_reply(first), wrong_reply(second)[0]):
        submit(page, reply)
        tour.press("quiz.next")
    tour.press("quiz.skip")
    page.get_by_role("textbox").fill("한결")
    tour.shows("record")
    page.emulate_media(media="print")
    tour.shows("record-printed")
    page.emulate_media(media="screen")
    tour.press("quiz.record.restart")
    tour.shows("restart")
    page.evaluate("sessionStorage.clear()")
    tour.open("#/")
    tour.open(f"#/quiz?seed={SEED}&count=3")
    tour.shows("resume")


@pytest.mark.parametrize("view", ["sheet", "key", "key&solutions=1"])
def test_the_printed_pages(tour, view):
    tour.open(f"#/quiz?seed={SEED}&count=15&view={view}")
    tour.shows(view.replace("&solutions=1", "-with-solutions"))


def test_a_sheet_on_paper(tour):
    tour.open(f"#/quiz?seed={SEED}&count=5&view=sheet").emulate_media(media="print")
    tour.shows("sheet-printed")


def test_the_longest_quiz_with_a_students_own_numbers(tour):
    tour.open(f"#/quiz?seed={SEED}&count=40&numbers=48213")
    tour.shows("longest")


def test_a_mangled_link(tour):
    expect(tour.open("#/quiz?seed=7&topics=0").get_by_role("alert")).to_be_visible()
    tour.shows("mangled-link", english=TOPICS)


def test_progress_that_cannot_be_read(tour):
    tour.page.evaluate(f"localStorage.setItem('{PROGRESS_KEY}', '{{')")
    expect(tour.open(f"#/quiz?seed={SEED}").locator(".message.warning")).to_be_visible()
    tour.shows("damaged-progress")
    tour.press("quiz.storage.replace")
