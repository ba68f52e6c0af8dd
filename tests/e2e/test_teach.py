"""Setting homework, doing it, and presenting figures."""

import re

from playwright.sync_api import expect

from tests.support.quiz_page import native_quiz, press, submit

TABLE = "x,y\n1,a\n2,a\n3,b\n4,a\n5,b\n6,b"


def test_questions_are_ordered_and_replaced_and_the_link_lists_them(app):
    page = app.open("#/teach")
    expect(page.get_by_role("button", name="Copy the link")).to_be_in_viewport()
    page.get_by_label("Questions", exact=True).fill("2")
    app.unfold_all()
    page.get_by_label("Quiz number").fill("7")
    app.settle()
    first, second = (f"{each['kind']}.{each['seed']}" for each in native_quiz(7, 2))
    link = page.get_by_role("textbox", name="Link")
    page.get_by_label("Reorder, replace or add questions").check()
    press(page, "Move question 1 down")
    expect(link).to_have_value(re.compile(f"asked={second}(,|%2C){first}"))
    app.settle()
    press(page, "Replace question 1")
    page.get_by_role("dialog").get_by_label("Topic").select_option("impurity")
    app.settle()
    page.get_by_role("button", name="Use this one").first.click()
    app.reload()
    app.unfold_all()
    expect(link).to_have_value(re.compile(rf"asked=gini\.\d+(,|%2C){first}"))
    page.get_by_role("link", name="Try it").click()
    expect(page.locator(".quiz-card")).to_have_attribute("data-kind", "gini")


def test_a_worksheet_is_set_done_step_by_step_and_checked(app):
    page = app.open("#/teach?make=worksheet")
    page.get_by_label("Table", exact=True).select_option("own")
    page.get_by_label("Cells").fill(TABLE)
    expect(page.locator(".sheet tbody tr")).to_have_count(6)
    app.check_accessibility()
    page.get_by_role("link", name="Try it").click()

    assert submit(page, "1/2") == "right"
    press(page, "Next question")
    assert submit(page, 0) == "wrong"
    expect(page.locator("[data-verdict]")).to_contain_text("That cut gains 0.1")
    assert submit(page, 3) == "right"
    press(page, "Next question")
    app.reload()
    assert submit(page, "0.25") == "right"
    app.check_accessibility()
    press(page, "Next question")
    assert submit(page, 0) == "right"
    press(page, "Finish")
    expect(page.locator(".quiz-record")).to_contain_text("3 of 4 right")
    page.get_by_role("link", name="Answer key for this record").click()
    expect(page.locator(".sheet > ol > li")).to_have_count(4)
    app.check_accessibility()


def test_a_students_own_numbers_have_their_key(app):
    page = app.open("#/teach?make=worksheet")
    page.get_by_role("switch", name="Give each student their own numbers").check()
    page.get_by_role("link", name="Try it").click()
    page.wait_for_url(re.compile(r"numbers=\d"))
    numbers = re.search(r"numbers=(\d+)", page.url)[1]
    app.settle()
    theirs = page.locator(".quiz-grid tbody").text_content()
    page.go_back()
    page.get_by_label("Numbers on a student’s record").fill(numbers)
    page.get_by_role("link", name="Open their key").click()
    expect(page.locator(".worksheet-task tbody")).to_have_text(theirs)


def test_a_lessons_figures_fit_a_projector(app):
    app.page.set_viewport_size({"width": 1280, "height": 720})
    page = app.open("#/learn?lesson=pruning")
    page.get_by_role("button", name="Present full screen: ").first.click()
    shown = page.locator("[data-presented]")
    for name in ("links", "alpha"):
        page.keyboard.press("ArrowRight")
        expect(shown).to_have_attribute("data-figure", name)
        app.settle()
        expect(shown).to_be_in_viewport(ratio=0.99)
    shown.get_by_role("slider").first.press("ArrowRight")
    expect(shown).to_have_attribute("data-figure", "alpha")
    page.keyboard.press("Escape")
    expect(page.locator("[data-presented], [inert]")).to_have_count(0)
    expect(page.locator("[data-figure=alpha] > .present > button")).to_be_focused()
