"""The course as a whole: every page, the glossary, and what a teacher does with them."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.keyboard import tab_to
from tests.support.lessons import NAMES, choose, figure, open_lesson


def test_the_text_is_there_before_python(fresh_app):
    app, held = fresh_app(), []
    app.page.context.route("**/*.wasm", lambda route: held.append(route))
    page = app.open("#/learn?lesson=gain", wait=False)
    expect(page.get_by_text("tries every split of every feature")).to_be_visible()
    expect(figure(page, "first-cut").locator(".pending")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("data-engine", "loading")
    page.context.unroute_all(behavior="ignoreErrors")


def test_home_leads_to_the_course_and_to_its_own_tree_by_keyboard(app):
    page = app.open("#/")
    tab_to(page.get_by_role("link", name="Take the course"))
    page.keyboard.press("Enter")
    expect(page.locator(".course")).to_be_visible()
    page.go_back()
    tab_to(page.get_by_role("slider"))
    page.keyboard.press("Home")
    tab_to(page.get_by_role("link", name="Explore this tree"))
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile("#/tree"))
    expect(page.locator(".tree-drawing")).to_have_attribute("data-leaves", "2")


def test_a_formula_keeps_the_particle_that_follows_it(app):
    page = open_lesson(app, "regression", lang="ko")
    expect(page.locator(".lesson-joined").first).to_have_text(re.compile("보다$"))
    expect(page.locator(".lesson")).to_contain_text("보다 나은 답은 없습니다.")


def test_the_contents_lead_through_the_course_by_keyboard(app):
    page = app.open("#/learn?lesson=nothing&lang=en")
    expect(page.locator(".message")).to_contain_text("no lesson called “nothing”")
    expect(page.locator(".course a")).to_have_count(len(NAMES))
    page.get_by_role("link", name="Start with lesson 1").press("Enter")
    page.get_by_role("link", name="Next How mixed is a node?").press("Enter")
    expect(page).to_have_title("How mixed is a node? · Namu Lab")
    expect(page.locator("h1")).to_be_in_viewport()
    expect(page.locator(".learn")).to_be_focused()
    app.open("#/learn?lesson=impurity&lang=ko")
    expect(page).to_have_title("노드는 얼마나 섞여 있을까? · 나무 랩")


def test_a_term_opens_its_meaning_in_place_and_leaves_the_page_as_it_was(app):
    page = open_lesson(app, "gain")
    cut = figure(page, "first-cut").get_by_role("slider")
    cut.press("End")
    term, card = (
        page.get_by_role("button", name="criterion", exact=True),
        page.locator(".term-card"),
    )
    term.press("Enter")
    expect(card).to_contain_text("The measure of impurity by which splits are scored.")
    expect(card).to_be_in_viewport(ratio=1)
    app.check_accessibility()
    page.keyboard.press("Escape")
    expect(card).to_have_count(0)
    expect(term).to_be_focused()
    expect(cut).to_have_attribute("aria-valuetext", "x ≤ 9.5")

    term.click()
    card.get_by_role("link").click()
    expect(page.locator('[data-term="criterion"]')).to_be_focused()
    page.go_back()
    expect(term).to_be_in_viewport()


def test_the_glossary_is_searched_in_either_language_or_by_scikit_learns_name(app):
    page = open_lesson(app, "glossary", lang="ko")
    for typed in ("순열중요도", "Permutation imp", "permutation_importance"):
        page.get_by_role("textbox").fill(typed)
        expect(page.locator(".glossary dt")).to_have_text(["순열 중요도 Permutation importance"])


def test_the_glossary_knows_the_words_of_other_books_and_of_korean_exams(app):
    page = open_lesson(app, "glossary")
    words = {
        "의사결정나무": "Decision tree",
        "뿌리마디": "Root",
        "끝마디": "Leaf",
        "분리기준": "Criterion",
        "정지규칙": "Stopping rule",
        "지니 지수": "Gini",
        "엔트로피 지수": "Entropy",
        "카이제곱 통계량": "Chi-square",
        "오분류율": "Error rate",
        "과적합": "Overfitting",
        "C5.0": "C4.5",
        "Gini index": "Gini",
        "RSS": "Sum of squared errors",
        "variance reduction": "Gain",
        "looking ahead": "Greedy",
    }
    for typed, term in words.items():
        page.get_by_role("textbox").fill(typed)
        expect(page.locator(".glossary dt")).to_have_text([re.compile(f"^{term}")])


def test_the_entry_that_was_asked_for_does_not_interrupt_a_search(app):
    page = open_lesson(app, "glossary", term="gini")
    entry, box = page.locator('[data-term="gini"]'), page.get_by_role("textbox")
    expect(entry).to_be_focused()
    box.fill("ginx")
    expect(page.get_by_text("No term matches.")).to_be_visible()
    page.keyboard.press("Backspace")
    expect(entry).to_be_visible()
    app.settle()
    expect(box).to_be_focused()


def test_answers_wait_to_be_revealed(app):
    page = open_lesson(app, "gain")
    answer = page.get_by_text("That child holds one row.")
    expect(answer).to_be_hidden()
    expect(figure(page, "first-cut").locator("mark")).to_be_visible()
    tab_to(page.get_by_role("switch", name="Hide the figures’ results"))
    page.keyboard.press("Space")
    expect(answer).to_have_count(0)
    expect(page.locator(".lesson-figure :is(mark, .badge, .exact)")).to_have_count(0)
    tab_to(page.locator(".lesson-question").first.get_by_role("button"))
    page.keyboard.press("Enter")
    expect(answer).to_be_visible()
    splits = figure(page, "splits")
    tab_to(splits.get_by_role("button", name="Reveal the answer"))
    page.keyboard.press("Enter")
    expect(splits).to_contain_text("3/14")
    expect(figure(page, "first-cut").locator("mark")).to_have_count(0)
    page.get_by_role("link", name="Next Where to cut").click()
    expect(page.locator("h1")).to_have_text("Where to cut")
    expect(page.get_by_role("switch", name="Hide the figures’ results")).to_be_checked()


def test_answers_stay_hidden_by_way_of_the_glossary_and_the_lab(app):
    page = open_lesson(app, "gain", answers="hidden")
    switch = page.get_by_role("switch", name="Hide the figures’ results")
    page.get_by_role("button", name="criterion", exact=True).click()
    page.get_by_role("link", name="See it in the glossary").click()
    page.locator('[data-term="criterion"]').get_by_role("link", name="Lesson 3").click()
    expect(switch).to_be_checked()
    figure(page, "first-cut").get_by_role("link", name="Open in the lab").click()
    expect(page).to_have_url(re.compile("#/split"))
    page.get_by_role("banner").get_by_role("link", name="Course").click()
    page.get_by_role("link", name="Go on with lesson 3").click()
    expect(switch).to_be_checked()


def test_the_course_resumes_where_it_was_left_with_its_figures_as_they_were(app):
    page = open_lesson(app, "impurity")
    page.get_by_role("link", name="Next Which question is best?").click()
    weight = figure(page, "weights").get_by_role("slider", name="Weight of row 5")
    weight.click()
    weight.press("End")
    top = weight.bounding_box()["y"]
    app.reload()
    expect(weight).to_have_value("8")
    page.wait_for_function("() => !document.querySelector('.pending')")
    assert weight.bounding_box()["y"] == pytest.approx(top, abs=3)

    app.open("#/learn?lang=en")
    expect(page.locator(".course li", has=page.locator(".course-done"))).to_have_text(
        [re.compile("How mixed is a node")]
    )
    page.get_by_role("link", name="Go on with lesson 3").click()
    app.settle()
    expect(weight).to_be_in_viewport()


def test_one_figure_can_be_embedded_alone(app):
    page = open_lesson(app, "gain", figure="rank-reversal", embed=1)
    expect(page.locator(".lesson-figure")).to_have_count(1)
    expect(page.locator("nav, footer, .quiz-card")).to_have_count(0)
    expect(figure(page, "rank-reversal")).to_contain_text("0.408")


def test_the_lab_opens_on_a_figure_as_the_reader_left_it(app):
    reversal = figure(open_lesson(app, "gain"), "rank-reversal")
    choose(reversal, "Entropy")
    reversal.get_by_role("link", name="Open in the lab").click()
    expect(app.page).to_have_url(re.compile("#/split"))
    expect(app.page.locator(".cut-sum")).to_have_text(re.compile("0.863.*0.787.*0.076"))

    depths = figure(open_lesson(app, "stopping"), "breast-cancer")
    depths.get_by_role("slider").press("End")
    depths.get_by_role("link", name="Open in the lab").click()
    expect(app.page).to_have_url(re.compile("#/tree"))
    expect(app.page.locator(".tree-drawing")).to_have_attribute("data-leaves", "16")


def test_a_choice_made_by_its_korean_name_reaches_python(app):
    forest = figure(open_lesson(app, "reading", lang="ko", figure="forest"), "forest")
    forest.get_by_label("가로축").select_option(label="평균 질감")
    expect(forest.locator("svg text", has_text="평균 질감")).to_be_visible()


def test_a_teachers_mistake_in_one_figure_leaves_the_rest_standing(fresh_app):
    def misspell(route):
        text = route.fetch().text().replace("compare", "compaer").replace("A A B B A B B", "A B")
        route.fulfill(body=text, content_type="text/javascript")

    app = fresh_app()
    app.page.route("**/assets/03-gain-*.js", misspell)
    page = open_lesson(app, "gain")
    expect(figure(page, "splits").get_by_role("alert")).to_contain_text("“compaer” figure cannot")
    expect(figure(page, "weights").get_by_role("alert")).to_contain_text("one weight")
    expect(figure(page, "rank-reversal")).to_contain_text("0.408")
