"""Printed sheets. A few long ones hold every kind, so they also show browser and package agree."""

import re

import pytest
from playwright.sync_api import expect

from namulab.quiz.catalogue import PROBLEMS, TOPICS
from tests.support.quiz_page import native_quiz, right_reply, worded

ITEMS = ".sheet > ol > li"
PAPER_MM = {"A4": (210, 297), "Letter": (215.9, 279.4)}


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize(
    "topics",
    [TOPICS[:5], TOPICS[5:10], TOPICS[10:12], TOPICS[12:]],
    ids=["early", "late", "methods", "ensembles"],
)
def test_one_seed_gives_one_quiz_natively_and_in_the_browser(app, topics, language):
    questions = native_quiz(7, 28, topics)
    assert {q["kind"] for q in questions} >= {kind for topic in topics for kind in PROBLEMS[topic]}
    route = f"#/quiz?seed=7&count=28&topics={','.join(topics)}&lang={language}"
    page = app.open(f"{route}&view=sheet")
    prompts = [worded(question["prompt"], language) for question in questions]
    expect(page.locator(f"{ITEMS} > div > p:first-child")).to_have_text(prompts)

    app.open(f"{route}&view=key")
    keyed = page.locator(f"{ITEMS} > div strong").all_inner_texts()
    for question, text in zip(questions, keyed, strict=True):
        reply = right_reply(question)
        if isinstance(reply, int):
            assert text.startswith(f"({'abcdefg'[reply]})")
        else:
            expected = [float(number) for number in reply.split(",")]
            last_place = 1.01 * 10 ** -question["answer"].get("places", 9)
            assert [float(n) for n in text.replace("−", "-").split(",")] == pytest.approx(
                expected, abs=last_place
            )


def test_a_key_with_solutions_shows_the_figures_that_its_questions_mention(app):
    figures = [len(question["figures"]) for question in native_quiz(7, 4)]
    page = app.open("#/quiz?seed=7&count=4&view=key&solutions=1")
    expect(page.locator(".sheet-figure")).to_have_count(sum(figures))
    expect(page.locator(ITEMS).first).to_contain_text("A: 4B: 2Answer: 0.918")


@pytest.mark.parametrize("paper", PAPER_MM)
def test_the_sheet_fits_the_paper_and_gives_nothing_away(app, paper):
    page = app.open("#/quiz?seed=7&count=40&view=sheet")
    width, height = (mm * 96 / 25.4 for mm in (PAPER_MM[paper][0] - 28, PAPER_MM[paper][1] - 32))
    page.set_viewport_size({"width": int(width), "height": int(height)})
    page.emulate_media(media="print")
    app.settle()
    expect(page.get_by_role("button")).to_have_count(0)
    expect(page.locator(".sheet :is(mark, .quiz-solution)")).to_have_count(0)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    heights = page.locator(ITEMS).evaluate_all("(items) => items.map((item) => item.offsetHeight)")
    assert max(heights) < height / 2
    pages = len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper)))
    assert sum(heights) / height <= pages <= 1.25 * sum(heights) / height + 1
