"""A sample is named in the reader's language, while links keep its own spellings."""

import json
from urllib.parse import parse_qs

from playwright.sync_api import expect

from tests.support.korean import english_on
from tests.support.lab import choose_file
from tests.support.tree_page import address

TENNIS = {
    "sample": "play-tennis",
    "plan": {"target": "Play", "roles": {"temperature": "ignored"}},
    "class_weight": {"no": 2},
    "picks": [{"path": "", "feature": "wind", "left_levels": ["weak"]}],
}


def in_address(page, key):
    return parse_qs(page.url.partition("?")[2])[key][0]


def switch_language(app):
    app.page.locator(".site-header button:has([lang])").click()
    app.settle()


def test_a_link_in_english_spellings_opens_in_korean_and_stays_in_them(app):
    page = app.open(address(**TENNIS, lang="ko").replace("tree", "missing") + "&row=1&blank=wind")
    expect(page.locator(".lane-question").first).to_contain_text("바람")
    expect(page.locator(".cell-name")).to_have_text(["날씨", "습도", "바람"])
    page.locator(".cell", has_text="날씨").click()
    expect(page.locator(".cell.gap")).to_have_count(2)
    app.unfold_all()
    expect(page.get_by_label("안 침", exact=True)).to_have_value("2")
    page.get_by_label("침", exact=True).fill("3")
    app.settle()
    assert english_on(page) == []

    switch_language(app)
    expect(page.locator(".cell.gap .cell-name")).to_have_text(["outlook", "wind"])
    assert in_address(page, "blank") == "wind,outlook"
    assert json.loads(in_address(page, "class_weight")) == {"no": 2, "yes": 3}


def test_a_typed_row_and_a_split_being_tried_outlast_a_change_of_language(app):
    page = app.open(address(sample="play-tennis", lang="ko", open="node,predict"))
    page.locator(".typed-row").get_by_label("날씨").select_option(label="흐림")
    page.locator(".inspector").evaluate(
        "(box) => box.querySelectorAll('details').forEach((fold) => (fold.open = true))"
    )
    page.locator(".rival", has_text="날씨").click()
    page.locator(".chooser").get_by_label("맑음").click()
    ticked = page.locator(".chooser-levels label:has(:checked)")
    english = {"흐림": "overcast", "비": "rain", "맑음": "sunny"}
    levels = [english[text] for text in ticked.all_inner_texts()]

    switch_language(app)
    outlook = page.locator(".typed-row").get_by_label("outlook")
    expect(outlook.locator("option:checked")).to_have_text("overcast")
    expect(ticked).to_have_text(levels)
    switch_language(app)
    page.locator(".chooser > .primary").click()
    picks = json.loads(in_address(page, "picks"))
    assert [(pick["feature"], pick["left_levels"]) for pick in picks] == [("outlook", levels)]


def test_an_edited_sample_keeps_its_korean_names_and_its_choices(app):
    page = app.open(address(**TENNIS, lang="ko").replace("tree", "missing"))
    page.locator(".data-buttons > button").last.click()
    page.get_by_role("tab").nth(1).click()
    page.locator(".data-rows > .row > button").first.click()
    expect(page.locator(".data-editor tbody input").first).to_have_value("맑음")
    page.get_by_role("dialog").locator(".primary").click()
    page.wait_for_url("**file=*")
    page.keyboard.press("Escape")
    switch_language(app)
    expect(page.locator(".cell-name")).to_have_text(["날씨", "습도", "바람"])
    expect(page.locator(".lane-question").first).to_contain_text("바람")
    expect(page.locator(".message.error, .message.warning")).to_have_count(0)


def test_a_table_of_the_users_own_is_not_translated(app):
    page = app.open("#/missing?sample=play-tennis&lang=ko")
    choose_file(app, b"outlook,play\nsunny,no\nrain,yes\nsunny,no\nrain,yes\n")
    expect(page.locator(".cell-name")).to_have_text(["outlook"])
