"""Draw the cuts, by mouse, keyboard and finger."""

import re

from playwright.sync_api import expect

from tests.support.app import NARROW
from tests.support.lessons import figure, open_lesson

TRAP = "#/draw?sample=greedy-trap&x=x1&y=x2"


def scores(page):
    return page.locator(".draw-scores .stat-value")


def spot(page, across, down):
    """A place on the plot, as shares of its width and height."""
    box = page.locator(".draw-surface").bounding_box()
    return box["x"] + across * box["width"], box["y"] + down * box["height"]


def drag(app, start, end):
    app.page.mouse.move(*start)
    app.page.mouse.down()
    app.page.mouse.move(*end, steps=4)
    app.page.mouse.up()
    app.settle()


def test_three_strokes_beat_cart_and_outlast_a_change_of_columns(app):
    page = app.open(TRAP)
    for start, end in (((0.5, 0.1), (0.5, 0.9)), ((0.5, 0.5), (0.1, 0.5)), ((0.5, 0.5), (1, 0.5))):
        drag(app, spot(page, *start), spot(page, *end))
    expect(scores(page)).to_have_text(["4", "100.0%"])
    page.get_by_role("switch", name="Compare with CART").check()
    expect(page.locator(".draw-side .message")).to_contain_text("You beat CART")
    app.check_accessibility()

    page.get_by_label("Across").select_option("x2")
    expect(scores(page).first).to_have_text("1")
    page.get_by_label("Across").select_option("x1")
    expect(scores(page).first).to_have_text("4")
    page.get_by_role("button", name="Start again").click()
    expect(scores(page).first).to_have_text("1")
    page.go_back()
    expect(scores(page).first).to_have_text("4")


def test_the_saved_picture_has_no_handles(app):
    page = app.open(f"{TRAP}&cuts=x4.5")
    expect(page.locator(".draw-handle")).to_be_visible()
    page.get_by_role("button", name="Save this picture").first.click()
    with page.expect_download() as saved:
        page.get_by_role("button", name="SVG").click()
    picture = saved.value.path().read_text("utf-8")
    assert ">x2<" in picture
    assert "draw-handle" not in picture


def test_a_handle_moves_its_line_and_a_line_beside_the_points_is_refused(app):
    page = app.open(f"{TRAP}&cuts=x4.5")
    handle = page.locator(".draw-handle").bounding_box()
    drag(app, (handle["x"] + handle["width"] / 2, handle["y"] + 10), spot(page, 0, 0.2))
    expect(page).to_have_url(re.compile(r"cuts=x1\.1\b"))
    drag(app, spot(page, 0.3, 0.04), spot(page, 0.8, 0.04))
    expect(page.locator(".draw-side .message")).to_contain_text("on one side")


def test_cuts_on_the_opening_columns_come_back_with_their_table(app):
    page = app.open("#/draw?sample=iris")
    page.get_by_role("button", name="Cut by").first.click()
    expect(page).to_have_url(re.compile("x=petal.*cuts="))
    for sample, leaves in (("penguins", "1"), ("iris", "2")):
        page.get_by_label("Table", exact=True).select_option(sample)
        expect(scores(page).first).to_have_text(leaves)


def test_the_keyboard_places_points_cuts_and_makes_a_leaf(app):
    page = app.open("#/draw?points=")
    plane = page.locator(".draw-placing")
    plane.press("Enter")
    page.get_by_role("radio", name="B", exact=True).check()
    for key in ("ArrowRight", "ArrowRight", "Enter"):
        plane.press(key)
    expect(scores(page)).to_have_text(["1", "50.0%"])
    page.get_by_role("button", name="Cut by x").press("Enter")
    expect(page.get_by_role("slider")).to_be_focused()
    page.keyboard.press("ArrowRight")
    expect(scores(page)).to_have_text(["2", "100.0%"])
    expect(page).to_have_url(re.compile(r"points=A5_5,B6_5.*cuts=x5\.6"))
    page.get_by_role("button", name="Make it a leaf").press("Enter")
    expect(page.get_by_role("button", name="Cut by x")).to_be_focused()
    page.get_by_label("Place my own points").uncheck()
    page.get_by_label("Place my own points").check()
    expect(scores(page)).to_have_text(["1", "50.0%"])


def test_a_finger_draws_in_the_first_lesson_without_scrolling(fresh_app):
    app = fresh_app(viewport=NARROW, has_touch=True, is_mobile=True)
    page = open_lesson(app, "questions")
    figure(page, "draw").locator(".draw-plane").scroll_into_view_if_needed()
    screen, top = page.context.new_cdp_session(page), page.evaluate("scrollY")
    for step in range(6):
        x, y = spot(page, 0.3, 0.8 - 0.1 * step)
        kind = "touchMove" if step else "touchStart"
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    # The short petals are the 50 setosas, and one more class is half of the rest.
    expect(scores(page)).to_have_text(["2", "66.7%"])
    assert page.evaluate("scrollY") == top
