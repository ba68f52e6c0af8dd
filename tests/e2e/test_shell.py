import re

import pytest
from playwright.sync_api import expect

from tests.support.app import NARROW


def test_the_home_page_grows_a_tree_and_offers_four_ways_in(app):
    page = app.open("#/")
    expect(page.locator(".tree-drawing")).to_have_attribute("data-leaves", "4")
    page.get_by_role("slider").press("ArrowLeft")
    expect(page.locator(".tree-drawing")).to_have_attribute("data-leaves", "2")
    links = page.locator(".home-ways a").evaluate_all("links => links.map(a => a.hash)")
    assert links == ["#/start", "#/learn", "#/split", "#/tree"]


def test_every_page_is_two_large_targets_away_on_a_korean_phone(app):
    pages = app.page.get_by_role("navigation").get_by_role("link").count()
    app.page.set_viewport_size(NARROW)
    header = app.open("#/?lang=ko").get_by_role("banner")
    reached = set()
    for group in header.locator("nav button").all():
        group.click()
        for target in header.locator("a:visible, button:visible").all():
            expect(target).to_be_in_viewport(ratio=1)
            box = target.bounding_box()
            assert min(box["width"], box["height"]) >= 44
        reached |= set(header.locator("nav a:visible").all_inner_texts())
    assert len(reached) == pages
    app.page.keyboard.press("Escape")
    expect(header.get_by_role("list")).to_have_count(0)


def test_kakaotalk_s_browser_is_offered_the_way_out(fresh_app):
    page = fresh_app(user_agent="Mozilla/5.0 Mobile KAKAOTALK 10.8.5").open("#/", wait=False)
    expect(page.get_by_role("button", name="Open in my browser")).to_be_visible()
    page.get_by_role("button", name="Stay here").click()
    expect(page.get_by_text("may not save files")).to_be_hidden()


def test_links_keep_the_language_and_move_the_focus(app):
    page = app.open("#/?lang=ko")
    page.get_by_role("navigation").get_by_role("link", name="분할").click()
    expect(page).to_have_url(re.compile(r"#/split\?lang=ko$"))
    expect(page).to_have_title("분할 · 나무 랩")
    expect(page.get_by_role("main")).to_be_focused()
    page.go_back()
    expect(page).to_have_title("나무 랩")


@pytest.mark.parametrize("route", ["#/nowhere", "#/%E0%A4%A?%", "#/../x?a=b"])
def test_an_unknown_address_leads_home(app, route):
    page = app.open(route)
    page.get_by_role("link", name="Go to the home page").click()
    expect(page.locator(".home")).to_be_visible()


def test_the_browser_picks_the_first_look_and_a_choice_outlasts_it(fresh_app):
    page = fresh_app(locale="ko-KR", color_scheme="dark").open("#/", wait=False)
    root = page.locator("html")
    expect(root).to_have_attribute("lang", "ko")
    expect(root).to_have_attribute("data-theme", "dark")
    fetched = page.evaluate("performance.getEntriesByType('resource').map(r => r.name).join()")
    assert "/ko-" in fetched
    assert "/en-" not in fetched
    assert "typeset" not in fetched
    page.get_by_role("button", name="English").click()
    page.get_by_role("button", name="Switch to the light theme").click()
    page.reload()
    expect(page.get_by_role("button", name="한국어")).to_be_visible()
    expect(root).to_have_attribute("data-theme", "light")


def test_what_is_typed_while_python_starts_is_kept_and_can_be_shared(fresh_app):
    tab = fresh_app(permissions=["clipboard-read", "clipboard-write"])
    held = []
    tab.page.context.route("**/runtime/stdlib-*", lambda route: held.append(route))
    page = tab.open("#/split", wait=False)
    page.get_by_label("Each row’s class").press_sequentially("B ")
    page.get_by_label("Each row’s class").fill("0,0,1,1")
    expect(page.get_by_role("progressbar")).to_be_visible()
    page.get_by_role("button", name="Copy a link").click()
    assert page.evaluate("navigator.clipboard.readText()").endswith("#/split?labels=0,0,1,1")
    page.context.unroute("**/runtime/stdlib-*")
    expect(page.locator(".cut-sum mark")).to_have_text("0.500", timeout=60_000)
    expect(page.get_by_role("progressbar")).to_have_count(0)

    page.evaluate("delete Navigator.prototype.clipboard")
    page.get_by_role("button", name="Copy a link").click()
    expect(page.get_by_role("dialog").get_by_role("textbox")).to_have_value(page.url)


def test_without_scripts_the_page_says_what_to_do(fresh_app):
    page = fresh_app(java_script_enabled=False).open("", wait=False)
    expect(page.get_by_text("turn JavaScript on")).to_be_visible()
