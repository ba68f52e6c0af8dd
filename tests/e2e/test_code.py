"""The Code page, as a learner uses it."""

import pytest
from playwright.sync_api import expect

from namulab.exercises.catalogue import EXERCISES, SOLUTIONS
from namulab.exercises.exercise import Exercise
from tests.support.app import BLOCK_STORAGE, NARROW
from tests.support.code_page import editor, open_exercise, run, write
from tests.support.korean import english_on
from tests.support.lab import controls_at_first
from tests.support.visit import MY_CUT, open_my_table


def test_every_mistake_is_named_and_then_the_solutions_add_up(app):
    page = open_exercise(app, "gini")
    assert len(controls_at_first(page)) <= 12
    for name, exercise in EXERCISES.items():
        expect(page.get_by_label("Exercise (")).to_have_value(name)
        expect(editor(page)).to_contain_text(f"def {name}(")
        for mistake in exercise.mistakes if isinstance(exercise, Exercise) else ():
            verdict = run(page, exercise.with_mistake(mistake))
            expect(verdict.locator("[data-mistake]")).to_have_attribute("data-mistake", mistake)
        verdict = run(page, exercise.solution)
        expect(verdict).to_contain_text("Passed.")
        expect(verdict).not_to_contain_text("Ours stand in")
        if exercise.picture in ("strip", "tree"):
            expect(page.locator("[data-by=learner] svg").first).to_be_visible()
        if name != [*EXERCISES][-1]:
            page.get_by_role("link", name="Next exercise").click()
    expect(page.locator("[data-caught=true]")).to_have_count(4)
    expect(page.get_by_text("Exercise (16 of 16 passed)")).to_be_visible()


@pytest.mark.parametrize(
    ("name", "mistake", "worked_out"),
    [
        ("child_impurity", "unweighted", "= 1/3 ≈ 0.333"),
        ("best_cut", "worst", None),
        ("regression_leaf", "summed_error", None),
        ("best_split", "first_column", None),
        ("gap_side", "worst", None),
    ],
)
def test_a_failure_leads_to_its_arithmetic(app, name, mistake, worked_out):
    page = open_exercise(app, name)
    run(page, EXERCISES[name].with_mistake(mistake)).get_by_role("link").click()
    expect(page.locator("main .katex").first).to_be_visible()
    expect(page.locator("main .message.error")).to_have_count(0)
    if worked_out:
        expect(page.locator("main")).to_contain_text(worked_out)


def test_work_is_kept_as_it_is_typed_and_never_runs_by_itself(app):
    page = app.open("#/learn?lesson=impurity")
    page.locator(".lesson-exercises").get_by_role("link", name="gini").click()
    run(page, SOLUTIONS["gini"])
    page.get_by_role("button", name="Hint 1 of 2").click()
    write(page, "print('ran')\n")
    page.keyboard.type("if x:\nreturn")
    page.get_by_role("link", name="Next exercise").click()
    expect(editor(page)).to_contain_text("def entropy")
    page.go_back()
    app.reload()
    app.open("#/split")
    app.open("#/code")
    expect(editor(page).locator(".cm-line")).to_have_text(["print('ran')", "if x:", "    return"])
    expect(page.locator(".code-help li")).to_have_count(1)
    expect(page.locator("[data-by=engine] svg").first).to_be_visible()
    expect(page.locator(".code-verdict")).to_be_empty()

    expect(run(page)).to_contain_text("Line 3: SyntaxError")
    expect(editor(page).locator(".failing")).to_have_text("    return")
    # The version that passed is the one that later exercises call.
    page.get_by_label("Exercise (1 of 16").select_option("child_impurity")
    expect(editor(page)).to_contain_text("def child_impurity")
    expect(run(page, SOLUTIONS["child_impurity"])).to_contain_text("It calls your gini")

    page.get_by_text("Download, or start again").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Python file").click()
    assert "print('ran')" in download.value.path().read_text("utf-8")
    page.get_by_role("button", name="Start this exercise again").click()
    page.get_by_role("button", name="Discard my code").click()
    expect(editor(page)).to_contain_text("return ...")
    expect(page.get_by_text("Exercise (1 of 16 passed)")).to_be_visible()


def test_a_learners_tree_grows_on_their_own_table(app):
    open_my_table(app)
    page = open_exercise(app, "grow")
    run(page, SOLUTIONS["grow"])
    own = page.locator("[data-by=learner] .tree-drawing")
    expect(own).to_have_attribute("data-leaves", "4")
    page.get_by_label("Table", exact=True).select_option(label="table.csv")
    expect(own).to_contain_text("잎새")
    expect(own).to_contain_text(MY_CUT)


def test_the_keyboard_can_leave_the_editor_and_a_phone_can_indent(fresh_app):
    app = fresh_app(viewport=NARROW, locale="ko-KR", has_touch=True, is_mobile=True)
    app.page.add_init_script(BLOCK_STORAGE)
    page = open_exercise(app, "predict")
    write(page, "x")
    page.keyboard.press("Tab")
    page.get_by_role("button", name="들여쓰기").tap()
    assert editor(page).text_content() == " " * 8 + "x"
    page.keyboard.press("Escape")
    page.keyboard.press("Tab")
    expect(page.get_by_role("button", name="들여쓰기")).to_be_focused()
    expect(page.get_by_text("브라우저가 코드를 저장하지 못해")).to_be_visible()

    expect(run(page, EXERCISES["predict"].with_mistake("strictly_less"))).to_be_in_viewport()
    app.check_accessibility()
    assert english_on(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") == NARROW["width"]
