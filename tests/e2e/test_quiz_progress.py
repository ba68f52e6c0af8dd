import json

import pytest
from playwright.sync_api import expect

from tests.support.app import BLOCK_STORAGE
from tests.support.keyboard import tab_to
from tests.support.quiz_page import (
    native_quiz,
    press,
    right_reply,
    stored_kinds,
    stored_progress,
    submit,
    wrong_reply,
)

QUIZ = "#/quiz?seed=7&count=2"
FIRST, SECOND = native_quiz(7, 2)
MISS = {"tried": 1, "right": 0, "streak": 0}


def store(page, text):
    """As release 0.2.0 stored progress. The site takes it over when it next loads."""
    page.evaluate("(text) => localStorage.setItem('namulab.quiz.progress', text)", text)
    page.reload()


def enter(control):
    tab_to(control)
    control.page.keyboard.press("Enter")


def choose_file(page, content):
    file = {"name": "progress.json", "mimeType": "application/json", "buffer": content}
    page.locator("input[type=file]").set_input_files(file)


def test_a_miss_survives_a_reload_and_is_asked_first(app):
    page = app.open(QUIZ)
    submit(page, wrong_reply(FIRST)[0])
    app.settle()
    app.reload()
    assert submit(page, right_reply(FIRST)) == "right"
    press(page, "Next question")
    press(page, "Skip")
    outcomes = page.locator(".quiz-record td:last-child")
    expect(outcomes).to_have_text(["Right on a later try", "Skipped"])
    assert stored_kinds(page) == {FIRST["kind"]: MISS}

    app.open("#/quiz")
    expect(page.locator(".quiz-card")).to_have_attribute("data-kind", FIRST["kind"])


def test_a_hint_survives_a_reload_and_belongs_to_its_own_question(app):
    page = app.open(QUIZ)
    press(page, "Hint")
    app.reload()
    assert submit(page, right_reply(FIRST)) == "right"
    press(page, "Next question")
    expect(page.get_by_role("button", name="Hint", exact=True)).to_be_visible()
    press(page, "Skip")
    expect(page.locator(".quiz-record td:last-child").first).to_contain_text("hint")


def test_export_and_erase_by_keyboard_then_import(app):
    saved = {"format": "namulab-quiz-progress", "version": 1, "kinds": {"recall": MISS}}
    store(app.page, json.dumps(saved))
    page = app.open("#/quiz")
    enter(page.locator("summary", has_text="Your progress"))
    row = page.get_by_role("row", name="Judging honestly").get_by_role("cell")
    expect(row).to_have_text(["Judging honestly", "0 / 8", "1", "0 / 1"])
    with page.expect_download() as download:
        enter(page.get_by_role("button", name="Export"))
    exported = download.value.path().read_bytes()
    assert json.loads(exported) == saved

    enter(page.get_by_role("button", name="Erase"))
    enter(page.get_by_role("dialog").get_by_role("button", name="Erase"))
    expect(row.last).to_have_text("–")
    choose_file(page, b"\xef\xbb\xbf" + exported)
    expect(row.last).to_have_text("0 / 1")
    choose_file(page, exported[:-9])
    expect(page.get_by_role("alert")).to_contain_text("damaged")
    choose_file(page, exported + b" " * 2_000_000)
    expect(page.get_by_role("alert")).to_contain_text("1 MB")
    assert stored_kinds(page) == saved["kinds"]


@pytest.mark.parametrize(
    ("text", "words"),
    [('{"format": "namu', "damaged"), ('{"format":"namulab-quiz-progress","version":9}', "newer")],
)
def test_unreadable_progress_is_left_alone_until_it_is_discarded(app, text, words):
    store(app.page, text)
    page = app.open(QUIZ)
    expect(page.locator(".message.warning")).to_contain_text(words)
    assert submit(page, right_reply(FIRST)) == "right"
    app.settle()
    assert stored_progress(page) == text

    press(page, "Discard it and save afresh")
    expect(page.locator(".message.warning")).to_have_count(0)
    assert stored_kinds(page)[FIRST["kind"]]["streak"] > 0


def test_with_storage_blocked_quizzes_work_and_say_so(fresh_app):
    app = fresh_app()
    app.page.add_init_script(BLOCK_STORAGE)
    page = app.open(QUIZ)
    expect(page.get_by_text("not letting the site save")).to_be_visible()
    assert submit(page, wrong_reply(FIRST)[0]) == "wrong"
    app.open("#/quiz")
    expect(page.locator(".quiz-card")).to_have_attribute("data-kind", FIRST["kind"])


def spoil_answers(page, text):
    page.evaluate(
        """(text) => {
          for (const key of Object.keys(sessionStorage))
            if (key.startsWith("namulab/quiz/sitting/")) sessionStorage.setItem(key, text);
        }""",
        text,
    )


def first_sitting(place, results, finished=None):
    return {"place": place, "results": results, "attempt": 1, "name": "", "finished": finished}


def kept_answers(place, results):
    return json.dumps({"version": 1, "value": first_sitting(place, results) | {"hints": []}})


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('{"version": 1, "pla', "are damaged"),
        ("null", "are damaged"),
        (kept_answers(-1, [None, None]), "are damaged"),
        (kept_answers(2, [{"outcome": "?"}, None]), "are damaged"),
        ('{"version": 3}', "newer version"),
    ],
)
def test_unreadable_answers_to_a_set_quiz_are_named_and_left_alone(app, text, words):
    spoil_answers(app.open(QUIZ), text)
    app.open("#/")
    page = app.open(QUIZ)
    expect(page.locator(".message.warning")).to_contain_text(words)
    press(page, "Skip")
    assert text in page.evaluate("Object.values(sessionStorage)")

    press(page, "Discard it and save afresh")
    app.open("#/")
    expect(app.open(QUIZ).locator(".quiz-heading")).to_contain_text("Question 2 of 2")
    expect(page.locator(".message.warning")).to_have_count(0)


def test_a_record_from_the_first_release_keeps_its_answers_name_and_time(app):
    results = [{"outcome": "retried", "reply": "0.5"}, None]
    text = json.dumps({"version": 1, **first_sitting(2, results, 1_593_604_800_000)})
    key = " ".join(["namulab.quiz.sitting", *(f"{q['kind']}:{q['seed']}" for q in (FIRST, SECOND))])
    app.page.evaluate("([key, text]) => sessionStorage.setItem(key, text)", [key, text])
    app.reload()
    app.open(QUIZ).get_by_label("Name").fill("한결")
    app.open("#/")
    expect(app.open(QUIZ).get_by_label("Name")).to_have_value("한결")
    expect(app.page.locator(".quiz-record")).to_contain_text("2020")
    expect(app.page.locator(".quiz-record")).to_contain_text("0.5Right on a later try")


def come_back(app, route):
    app.open("#/")
    return app.open(route)


def test_a_solution_once_seen_stays_seen_and_a_record_goes_only_when_asked(app):
    page = app.open(QUIZ)
    submit(page, wrong_reply(FIRST)[0])
    press(page, "Hint")
    press(page, "Show the solution")
    come_back(app, QUIZ)
    expect(page.locator(".quiz-reveal")).to_be_visible()
    expect(page.get_by_role("button", name="Check")).to_have_count(0)
    press(page, "Next question")
    press(page, "Skip")
    press(page, "Take it again")
    press(page, "Keep the record")
    outcomes = page.locator(".quiz-record td:last-child")
    expect(outcomes).to_have_text(["Wrong", "Skipped"])

    # A new tab, or the browser started again, has nothing in its session.
    page.evaluate("sessionStorage.clear()")
    press(come_back(app, QUIZ), "Those are mine: go on")
    expect(outcomes).to_have_text(["Wrong", "Skipped"])
    press(page, "Take it again")
    press(page, "Start a new attempt")
    expect(page.locator(".quiz-heading")).to_contain_text("Question 1 of 2")


def test_a_round_of_practice_is_taken_up_where_it_was_left(app):
    page = app.open("#/quiz?topics=regression")
    page.get_by_role("button", name="Skip", exact=True).dblclick()
    expect(page.locator(".quiz-heading")).to_contain_text("Question 2 of 5")
    page.get_by_label("Your answer").fill("1 1/")
    card = page.locator(".quiz-card").inner_text()
    app.open("#/quiz")
    app.reload()
    page.get_by_role("link", name="Predicting numbers (2 of 5)").click()
    expect(page.get_by_label("Your answer")).to_have_value("1 1/")
    assert page.locator(".quiz-card").inner_text() == card


def test_own_numbers_are_drawn_once(app):
    def drawn():
        return come_back(app, f"{QUIZ}&numbers=own").locator(".quiz-card").inner_text()

    first = drawn()
    assert [drawn(), drawn()] == [first, first]


def test_a_teachers_draft_is_kept_and_gives_no_link_that_differs_from_it(app):
    page = app.open("#/quiz")
    app.unfold_all()
    number = page.get_by_label("Quiz number").input_value()
    count = page.get_by_label("Questions", exact=True)
    count.clear()
    count.press_sequentially("50")
    expect(page.get_by_role("button", name="Copy the link")).to_have_count(0)
    app.reload()
    app.unfold_all()
    expect(count).to_have_value("50")
    count.fill("40")
    link = page.get_by_label("Link", exact=True)
    expect(link).to_have_value(f"{app.url}#/quiz?count=40&seed={number}")
