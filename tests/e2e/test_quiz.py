import re

import pytest
from playwright.sync_api import expect

from namulab.quiz.catalogue import PROBLEMS, TOPICS
from tests.support.keyboard import tab_to
from tests.support.quiz_page import (
    key_in,
    native_quiz,
    opening_with,
    press,
    right_reply,
    stored_kinds,
    submit,
    worded,
    wrong_reply,
)


def test_a_whole_quiz_by_keyboard(app):
    page, questions = app.open("#/quiz?seed=7"), native_quiz(7)
    verdict = page.locator("[data-verdict]")
    for place, question in enumerate(questions):
        expect(page.locator(".quiz-prompt")).to_have_text(worded(question["prompt"]))
        if place % 2:
            reply, diagnosis = wrong_reply(question)
            key_in(page, reply)
            expect(verdict).to_have_attribute("data-verdict", "wrong")
            expect(verdict).to_contain_text(worded(diagnosis))
        if place % 4 == 3:
            tab_to(page.locator(".quiz-actions button:nth-child(2)"))
            page.keyboard.press("Enter")
            expect(page.locator(".quiz-feedback")).to_contain_text(worded(question["hint"]))
            page.keyboard.press("Enter")
            expect(page.locator(".quiz-reveal")).to_be_focused()
            tab_to(page.locator("[type=submit]"))
        else:
            key_in(page, right_reply(question))
            expect(verdict).to_have_attribute("data-verdict", "right")
        expect(page.locator("[type=submit]")).to_be_focused()
        page.keyboard.press("Enter")

    expect(page.get_by_role("heading", name="Quiz record")).to_be_focused()
    expect(page.locator(".quiz-record")).to_contain_text("5 of 10 right at the first try")
    outcomes = ["Right first time", "Right on a later try", "Right first time", "Wrong"] * 3
    expect(page.locator(".quiz-record td:last-child")).to_have_text(outcomes[:10])
    page.keyboard.press("Tab")
    page.keyboard.type("<b>하나</b>")
    page.emulate_media(media="print")
    expect(page.locator(".quiz-record .quiz-blank")).to_have_text("Name: <b>하나</b>")
    expect(page.get_by_text("Self-reported")).to_be_visible()


def test_an_empty_or_unreadable_answer_is_not_counted(app):
    route, question = opening_with("gini")
    page = app.open(route)
    assert [submit(page, reply) for reply in ("", "about half", "1/0")] == ["unread"] * 3
    assert stored_kinds(page) == {}
    assert submit(page, right_reply(question).replace(".", ",")) == "right"
    app.settle()
    assert stored_kinds(page) == {"gini": {"tried": 1, "right": 1, "streak": 1}}


def test_the_best_cut_can_be_clicked_on_the_tiles(app):
    route, question = opening_with("best_cut")
    page, best = app.open(route), right_reply(question)
    threshold = question["answer"]["options"][best]["label"]["values"]["t"]
    values = [float(group["label"]) for group in question["figures"][0]["cuts"]["groups"]]
    beside = (max(v for v in values if v < threshold), min(v for v in values if v > threshold))
    left, right = (
        page.locator(".strip").get_by_text(f"{v:g}", exact=True).bounding_box() for v in beside
    )
    page.mouse.click((left["x"] + right["x"] + right["width"]) / 2, left["y"] - 30)
    # Lettered as on the record and the key.
    expect(page.get_by_role("radio", name=f"({'abcde'[best]})")).to_be_checked()
    press(page, "Check")
    expect(page.locator("[data-verdict=right]")).to_be_visible()


def solution_of(app, kind):
    page = app.open(opening_with(kind)[0])
    press(page, "Hint")
    press(page, "Show the solution")
    return page.locator(".quiz-solution")


def test_a_solution_shows_each_impurity_that_it_weights(app):
    solution = solution_of(app, "better_split")
    # 1 − (4² + 6²)/10² = 12/25, 1 − (5² + 3²)/8² = 15/32 and 1 − (1² + 3²)/4² = 3/8.
    expect(solution.locator("td")).to_have_text(
        ["2 : 0", "0.0000", "4 : 6", "0.4800", "5 : 3", "0.4688", "1 : 3", "0.3750"]
    )
    # 15/32 is rounded, so the second sum only approximates its exact result, 7/16.
    expect(solution.locator("annotation")).to_contain_text(["= 0.4}", r"\approx 0.4375}"])


def test_a_solution_marks_the_row_of_the_answer(app):
    # 3 : 3 is the only even node of the four.
    expect(solution_of(app, "most_mixed").locator(".marked > *")).to_have_text(["Node 4", "0.500"])


def test_another_like_this_does_not_change_the_record(app):
    route, question = opening_with("link_strength")
    page = app.open(route)
    submit(page, right_reply(question))
    press(page, "Another like this")
    expect(page.locator(".quiz-heading")).to_contain_text("Extra practice")
    expect(page.locator(".quiz-card")).to_have_attribute("data-kind", "link_strength")
    expect(page.locator(".quiz-prompt")).not_to_have_text(worded(question["prompt"]))
    assert submit(page, "-5") == "wrong"
    press(page, "Finish")
    expect(page.locator(".quiz-record")).to_contain_text("1 of 1 right")


@pytest.mark.parametrize(("kind", "places"), [("gini_gain", 3), ("trace_row", 0)])
def test_the_lab_opens_on_the_problem_and_shows_its_answer(app, kind, places):
    route, question = opening_with(kind)
    page = app.open(route)
    submit(page, right_reply(question))
    app.open(page.get_by_role("link", name="Open in the lab").get_attribute("href"))
    picture = page.locator("main" if places else ".tree-picture").first
    expect(picture).to_contain_text(f"{question['answer']['value']:.{places}f}")


def test_a_teacher_makes_a_key_and_a_link_with_each_students_own_numbers_by_keyboard(app):
    page = app.open("#/quiz")
    steps = [
        (page.locator("summary", has_text="For teachers"), "Enter"),
        (page.locator("summary", has_text="Topics"), "Enter"),
        (page.get_by_label("7. Pruning"), "Space"),
        (page.get_by_label("Questions", exact=True), "4"),
        (page.get_by_label("Give each student"), "Space"),
        (page.locator("summary", has_text="Advanced").last, "Enter"),
        (page.get_by_label("Quiz number"), "1+2"),
        (page.get_by_label("Leave out the site’s frame"), "Space"),
    ]
    for control, keys in steps:
        tab_to(control)
        page.keyboard.press(keys)
    link = page.get_by_label("Link", exact=True).input_value()
    assert link == f"{app.url}#/quiz?topics=pruning&count=4&seed=12&numbers=own&embed=1"

    tab_to(page.get_by_role("link", name="Sheet and key"))
    page.keyboard.press("Enter")
    tab_to(page.get_by_role("radio", name="Question sheet"))
    page.keyboard.press("ArrowRight")
    expect(page.locator(".sheet header")).to_contain_text("Answer keyQuiz 12 · Pruning · 4")

    app.open(link.removeprefix(app.url))
    expect(page).to_have_url(re.compile(r"numbers=\d+"))
    own = native_quiz(12, 4, ["pruning"], re.search(r"numbers=(\d+)", page.url)[1])
    expect(page.locator(".quiz-prompt")).to_have_text(worded(own[0]["prompt"]))
    expect(page.get_by_role("navigation")).to_have_count(0)


def test_every_topic_can_be_chosen_for_practice(app):
    page = app.open("#/quiz")
    choice = page.get_by_label("Topic", exact=True)
    expect(choice.locator("option")).to_have_count(len(TOPICS) + 1)
    for place, topic in enumerate(TOPICS, start=1):
        choice.select_option(index=place)
        kinds = re.compile(f"^({'|'.join(PROBLEMS[topic])})$")
        expect(page.locator(".quiz-card")).to_have_attribute("data-kind", kinds)


@pytest.mark.parametrize(
    ("query", "words"), [("seed=7&count=500", "from 1 to 40"), ("topics=gainz", "“gainz”")]
)
def test_a_mangled_link_says_what_is_wrong(app, query, words):
    page = app.open(f"#/quiz?{query}")
    expect(page.get_by_role("alert")).to_contain_text(words)
    page.get_by_role("link", name="Practise freely").click()
    expect(page.locator(".quiz-card")).to_be_visible()
