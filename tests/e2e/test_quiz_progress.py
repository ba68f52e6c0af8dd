import json

import pytest
from playwright.sync_api import expect

from tests.support.app import BLOCK_STORAGE
from tests.support.keyboard import tab_to
from tests.support.quiz_page import (
    PROGRESS_KEY,
    native_quiz,
    press,
    right_reply,
    stored_kinds,
    submit,
    wrong_reply,
)

QUIZ = "#/quiz?seed=7&count=2"
FIRST, SECOND = native_quiz(7, 2)
MISS = {"tried": 1, "right": 0, "streak": 0}


def store(page, text):
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [PROGRESS_KEY, text])


def enter(control):
    tab_to(control)
    control.page.keyboard.press("Enter")


def choose_file(page, content):
    file = {"name": "progress.json", "mimeType": "application/json", "buffer": content}
    page.locator("input[type=file]").set_input_files(file)


def test_a_miss_survives_a_reload_and_is_asked_first(app):
    app.page.evaluate(
        "(key) => { localStorage.removeItem(key); sessionStorage.clear() }", PROGRESS_KEY
    )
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
    app.page.evaluate("sessionStorage.clear()")
    page = app.open(QUIZ)
    press(page, "Hint")
    app.reload()
    assert submit(page, right_reply(FIRST)) == "right"
    press(page, "Next question")
    expect(page.get_by_role("button", name="Hint", exact=True)).to_be_visible()
    press(page, "Skip")
    expect(page.locator(".quiz-record td:last-child").first).to_contain_text("hint")
    page.evaluate("sessionStorage.clear()")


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
    assert stored_kinds(page) == saved["kinds"]


@pytest.mark.parametrize(
    ("text", "words"),
    [('{"format": "namu', "damaged"), ('{"format":"namulab-quiz-progress","version":9}', "newer")],
)
def test_unreadable_progress_is_left_alone_until_it_is_discarded(app, text, words):
    app.page.evaluate("sessionStorage.clear()")
    store(app.page, text)
    page = app.open(QUIZ)
    expect(page.locator(".message.warning")).to_contain_text(words)
    assert submit(page, right_reply(FIRST)) == "right"
    app.settle()
    assert page.evaluate("(key) => localStorage.getItem(key)", PROGRESS_KEY) == text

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
            if (key.startsWith("namulab.quiz.sitting")) sessionStorage.setItem(key, text);
        }""",
        text,
    )


def kept_answers(place, results):
    sitting = {"place": place, "results": results, "attempt": 1, "name": "", "finished": None}
    return json.dumps({"version": 1, **sitting})


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('{"version": 1, "pla', "are damaged"),
        ("null", "are damaged"),
        (kept_answers(-1, [None, None]), "are damaged"),
        (kept_answers(2, [{"outcome": "?"}, None]), "are damaged"),
        ('{"version": 2}', "newer version"),
    ],
)
def test_unreadable_answers_to_a_set_quiz_are_named_and_left_alone(app, text, words):
    app.page.evaluate("sessionStorage.clear()")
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


def test_a_record_keeps_its_name_and_time(app):
    app.page.evaluate("sessionStorage.clear()")
    finished = json.loads(kept_answers(2, [None, None])) | {"finished": 1_593_604_800_000}
    spoil_answers(app.open(QUIZ), json.dumps(finished))
    app.open("#/")
    app.open(QUIZ).get_by_label("Name").fill("한결")
    app.open("#/")
    expect(app.open(QUIZ).get_by_label("Name")).to_have_value("한결")
    expect(app.page.locator(".quiz-record")).to_contain_text("2020")
