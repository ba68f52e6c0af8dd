"""The contents, every lesson, a projected lesson and the glossary."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.lessons import NAMES, choose, figure, lessons, open_lesson, parts_of
from tests.support.quiz_page import fix_practice_seed

# Each choice at its last option, switches on, sliders at their far ends, and main buttons pressed.
_TRY_EVERYTHING = """async (figures) => {
  for (const input of figures.flatMap((each) => [...each.querySelectorAll("input")])) {
    const isLast = input === [...document.getElementsByName(input.name)].at(-1);
    if (input.role === "switch" || (input.type === "radio" && isLast)) input.click();
    if (input.type !== "range") continue;
    input.value = input.max;
    for (const name of ["input", "change"]) input.dispatchEvent(new Event(name, { bubbles: true }));
    await new Promise(requestAnimationFrame);
  }
  for (const each of figures) each.querySelector("button.primary")?.click();
}"""


def visit(tour, lesson, **query):
    with fix_practice_seed(tour.page, 7):
        return open_lesson(tour.app, lesson, lang=tour.look.language, **query)


def test_the_contents(tour):
    tour.open("#/learn")
    tour.shows("contents")
    tour.open("#/learn?lesson=0")
    tour.shows("unknown-lesson")


@pytest.mark.parametrize("name", NAMES)
def test_a_lesson(tour, name):
    page = visit(tour, name)
    (lesson,) = (
        each for file, each in lessons(tour.look.language).items() if file.endswith(f"-{name}")
    )
    expect(page.locator("h1")).to_have_text(lesson["title"])
    for each in parts_of(lesson, "figure"):
        drawn = figure(page, each["id"])
        expect(drawn.locator(".figure-link a")).to_have_count(1)
        assert drawn.locator("input, button, [tabindex='0']").count(), "Nothing to try"
    expect(page.locator(".lesson-check .quiz-card")).to_be_visible()
    assert not re.findall(r".{9}(?:\*\*|\$|\]\().{9}", page.locator(".lesson").inner_text())
    tour.shows(name)

    page.locator(".lesson-figure").evaluate_all(_TRY_EVERYTHING)
    tour.app.settle()
    tour.app.unfold_all()
    expect(page.locator(".pending, .message.error, .katex-error")).to_have_count(0)
    tour.shows(f"{name}-tried")


def test_the_tasks_of_the_later_lessons_done(tour):
    def alone(lesson, name):
        return figure(visit(tour, lesson, figure=name, embed=1), name)

    alone("regression", "mean").get_by_role("slider").fill("13.2")
    tour.shows("done-mean")

    greedy = alone("stopping", "greedy")
    choose(greedy, "x1")
    greedy.get_by_role("slider").fill("4.5")
    tour.shows("done-greedy")

    limits = alone("stopping", "limits")
    for name in ("max_depth", "min_samples_split", "min_impurity_decrease"):
        limits.get_by_role("slider", name=name).fill("2")
    tour.shows("done-limits")

    links = alone("pruning", "links").locator(".table-scroll")
    assert links.evaluate("(box) => box.scrollWidth <= box.clientWidth"), "It scrolls sideways"
    for _ in range(4):
        tour.press("prune.links.cut")
    tour.shows("done-links")

    alone("pruning", "pick-alpha").get_by_role("textbox").fill("0.25 0.18")
    tour.shows("done-too-few-errors")

    folds = alone("validation", "folds")
    for kind in ("stratified", "grouped"):
        choose(folds, tour.word(f"learn.folds.{kind}"))
        tour.shows(f"done-folds-{kind}")

    choose(alone("missing", "zero"), tour.word("learn.zero.zero"))
    tour.shows("done-zero")

    alone("reading", "importance").get_by_role("button").first.click()
    tour.shows("done-noise")


def test_projecting(tour):
    page = visit(tour, "gain", answers="hidden")
    expect(page.locator(".lesson-figure :is(mark, .badge, .exact)")).to_have_count(0)
    tour.shows("answers-hidden")
    given = figure(
        visit(tour, "pruning", figure="three-subtrees", answers="hidden"), "three-subtrees"
    )
    expect(given.locator("td")).to_have_text(["1", "8083.89", "2", "2528.10", "3", "825.52"])
    tour.shows("subtrees-hidden")
    visit(tour, "gain", figure="rank-reversal", embed=1)
    tour.shows("one-figure")


def test_the_glossary(tour):
    page = visit(tour, "glossary", term="gini")
    tour.shows("glossary")
    page.get_by_role("textbox").fill("?")
    tour.shows("glossary-nothing-found")
