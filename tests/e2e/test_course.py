"""The course as a student takes it, and as a teacher puts it in a page of their own."""

from http.server import SimpleHTTPRequestHandler

import pytest
from playwright.sync_api import expect

from tests.support.app import NARROW, PATIENCE_MS, serving
from tests.support.keyboard import tab_to
from tests.support.korean import english_on
from tests.support.lessons import NAMES
from tests.support.quiz_page import (
    fixed_seed,
    key_in,
    native_round,
    press,
    right_reply,
    stored_kinds,
    submit,
    worded,
    wrong_reply,
)

SEED = 7


@pytest.mark.soak
def test_every_self_check_by_keyboard_in_korean_on_a_phone(fresh_app):
    app = fresh_app(viewport=NARROW, locale="ko-KR")
    app.page.add_init_script(fixed_seed(SEED))
    page = app.open("#/learn")
    tab_to(page.get_by_role("link", name="1강부터 시작하기"))
    page.keyboard.press("Enter")
    card = page.locator(".quiz-card")
    for number, name in enumerate(NAMES, 1):
        expect(page.locator(".lesson-heading .eyebrow")).to_have_text(f"제{number}강")
        missed, *others = native_round(SEED, 3, [name])
        expect(card).to_have_attribute("data-kind", missed["kind"])
        app.settle()
        # Tabbing through all ten lessons' figures would take a minute.
        if number > 1:
            card.locator(".quiz-prompt").focus()
        tab_to(card.locator("input, [role=slider]"))
        reply, diagnosis = wrong_reply(missed)
        key_in(page, reply)
        expect(card.locator("[data-verdict=wrong]")).to_contain_text(worded(diagnosis, "ko"))
        assert english_on(page) == []
        tab_to(card.get_by_role("button", name="다음 문제"))
        page.keyboard.press("Enter")
        for question in others:
            expect(card).to_have_attribute("data-kind", question["kind"])
            key_in(page, right_reply(question))
            expect(card.locator("[data-verdict=right]")).to_be_visible()
            page.keyboard.press("Enter")
        expect(card).to_contain_text("3문제 중 2문제")
        tab_to(page.locator(".lesson-neighbour.next"))
        page.keyboard.press("Enter")
    expect(page.locator(".course-done")).to_have_count(len(NAMES))
    assert sum(tally["right"] for tally in stored_kinds(page).values()) == 2 * len(NAMES)


def test_a_teachers_page_embeds_practice_and_a_miss_leads_to_its_lesson(fresh_app, site, tmp_path):
    address = f"{site}#/quiz?topics=gain&count=1&embed=1"
    frame = f'<iframe title="Quiz" src="{address}" width="700" height="720"></iframe>'
    (tmp_path / "index.html").write_text(f'<!doctype html><link rel="icon" href="data:,">{frame}')
    with serving(tmp_path, SimpleHTTPRequestHandler) as teachers:
        app = fresh_app(teachers)
        app.page.add_init_script(fixed_seed(SEED))
        inside = app.open("", wait=False).frame_locator("iframe")
        expect(inside.locator(".quiz-card")).to_be_visible(timeout=PATIENCE_MS)
    assert submit(inside, wrong_reply(*native_round(SEED, 1, ["gain"]))[0]) == "wrong"
    press(inside, "Finish")
    inside.get_by_role("link", name="Gain", exact=True).click()
    expect(inside.locator("h1")).to_have_text("Which question is best?")
    expect(inside.locator("nav, footer")).to_have_count(0)
