"""The drawing itself: keys, folds, zoom, long names, and the files it is saved as."""

import io
import re
import struct
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from tests.support.app import NARROW
from tests.support.awkward import GRADES, awkward_columns
from tests.support.tree_page import (
    address,
    drawing,
    inspector,
    node,
    open_columns,
    panel,
    show_tools,
    unfold,
)

LONG_NAME = "서울특별시강남구테헤란로에있는아주긴이름의전용면적제곱미터"
LONG_CLASS = "<b>W&W</b> Donaudampfschifffahrtsgesellschaftskapitän"
AWKWARD_TABLE = {
    LONG_NAME: [1.5, 2.5, 3.5, 4.5, 5.5, 6.5],
    "용도 지역": ["제2종 일반주거지역(7층 이하)", "준공업지역"] * 3,
    "등급": [LONG_CLASS, "매우 높은 가격대의 주택"] * 2 + ["보통"] * 2,
}

# Each text must lie within a box of its own node, and no two nodes may touch.
MISFITS = """(svg) => {
  const box = (element) => element.getBoundingClientRect();
  const within = (a, b) => a.left >= b.left - 0.5 && a.right <= b.right + 0.5
    && a.top >= b.top - 2 && a.bottom <= b.bottom + 2;
  const touch = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const nodes = [...svg.querySelectorAll(".tree-node")];
  const frames = (node) => [...node.querySelectorAll("rect[rx]:not(.tree-ring)")].map(box);
  const clipped = nodes.flatMap((node) => [...node.querySelectorAll("text")].filter(
    (text) => !frames(node).some((frame) => within(box(text), frame))));
  const outside = [...svg.querySelectorAll("text")].filter((text) => !within(box(text), box(svg)));
  const crowded = nodes.filter((a) => nodes.some(
    (b) => a !== b && frames(a).some((one) => frames(b).some((other) => touch(one, other)))));
  return [...clipped, ...outside, ...crowded].map((element) => element.textContent);
}"""


def selected(page):
    return drawing(page).locator('.tree-node:has([aria-selected="true"])')


def saved(app, kind):
    with app.page.expect_download() as download:
        panel(app, "Export").get_by_role("button", name=kind).click()
    return download.value.path().read_bytes()


def test_arrow_keys_walk_the_tree_and_enter_folds(app):
    page = app.open(address(sample="xor"))
    tree = page.get_by_role("tree")
    for key, path in [("ArrowDown", "L"), ("ArrowDown", "LL"), ("ArrowRight", "LR")]:
        tree.press(key)
        expect(selected(page)).to_have_attribute("data-path", path)
    expect(inspector(page)).to_contain_text("x1 ≤ 0.5x2 > 0.5")
    tree.press("ArrowUp")
    tree.press("Enter")
    expect(node(page, "L")).to_contain_text("+ 2 leaves")
    expect(node(page, "LL")).to_have_count(0)
    node(page, "L").locator("[data-fold]").click()
    expect(node(page, "LL")).to_be_visible()


def test_zooming_dragging_and_fitting(app):
    page = app.open(address(sample="iris"))
    show_tools(page)
    app.settle()
    fitted = node(page, "").bounding_box()
    page.get_by_role("button", name="Zoom in").click()
    zoomed = node(page, "").bounding_box()
    assert zoomed["width"] == pytest.approx(1.5 * fitted["width"], rel=0.01)
    page.mouse.move(zoomed["x"] + 20, zoomed["y"] + 150)
    page.mouse.down()
    page.mouse.move(zoomed["x"] + 20, zoomed["y"] + 100, steps=2)
    page.mouse.up()
    page.mouse.move(0, 0)  # A node under the pointer has a ring round it.
    assert node(page, "").bounding_box()["y"] == pytest.approx(zoomed["y"] - 50, abs=1)
    page.get_by_role("tree").press("0")
    page.evaluate("document.activeElement.blur()")  # So has one with the focus.
    assert node(page, "").bounding_box() == pytest.approx(fitted, abs=1)


def test_held_out_rows_are_laid_over_the_tree(app):
    page = app.open(address(sample="breast-cancer", max_depth=1))
    show_tools(page).get_by_role("switch", name="Show held-out rows").check()
    # The fixture's 0.889 of 171 rows.
    expect(node(page, "")).to_contain_text("held out: 152/171 right")


def test_a_very_deep_tree_opens_folded_and_can_be_followed_to_its_end(app):
    columns = {"x": [row + 0.5 for row in range(200)], "y": [0, 1] * 100}
    page = open_columns(app, columns, max_depth=None, plan={"train_on_all": True})
    expect(page.locator(".tree-result")).to_contain_text("200 leaves, depth 199")
    expect(page.get_by_role("treeitem")).to_have_count(15)
    node(page, "RR").click()
    page.get_by_role("button", name="Draw from this node").click()
    expect(page.locator(".tree-top")).to_contain_text("depth 2")
    panel(app, "Predict").get_by_label("x", exact=True).fill("199.5")
    expect(node(page, "R" * 199)).to_have_attribute("data-lit", "true")


def test_a_broad_tree_becomes_an_outline_that_still_answers_keys(app):
    page = app.open(address(sample="diabetes", max_depth=None))
    show_tools(page).get_by_role("button", name="Unfold all").click()
    expect(page.get_by_role("button", name="Fold deep levels")).to_be_visible()
    expect(drawing(page)).to_have_attribute("data-form", "outline")
    page.get_by_role("tree").press("ArrowDown")
    expect(inspector(page)).to_contain_text("Question at depth 1")
    # However crowded its place, the node that is being explained is named.
    for _ in range(8):
        page.get_by_role("tree").press("ArrowDown")
        app.settle()
        heading = inspector(page).locator("h2").inner_text()
        expect(page.get_by_role("tree")).to_contain_text(
            heading.strip("?").removeprefix("Predicts ")
        )


@pytest.mark.parametrize("form", ["Full detail", "Small cards"])
def test_long_and_korean_names_are_never_clipped_on_screen(app, form):
    page = open_columns(app, AWKWARD_TABLE)
    show_tools(page).get_by_label("Detail", exact=True).select_option(label=form)
    page.get_by_role("button", name="Fit", exact=True).click()
    page.evaluate("document.fonts.ready.then(() => null)")
    app.settle()
    expect(node(page, "")).to_contain_text(LONG_NAME)
    assert page.get_by_role("tree").evaluate(MISFITS) == []


def test_saved_pictures_stand_alone_with_every_name_whole(app):
    page = open_columns(app, AWKWARD_TABLE, theme="dark")
    svg, png = saved(app, "SVG"), saved(app, "PNG")
    root = ElementTree.parse(io.BytesIO(svg)).getroot()
    words = "".join(text.text for text in root.iterfind(".//{*}text")).replace(" ", "")
    assert LONG_NAME in words
    assert LONG_CLASS.replace(" ", "") in words
    assert b"var(--" not in svg
    assert b"rgb(30, 39, 35)" in svg, "the ink is that of the light theme"
    assert all(url.startswith(b"data:") for url in re.findall(rb'url\("?([^")]+)', svg))
    assert b"@font-face" in svg
    width, height = struct.unpack(">II", png[16:24])
    assert width / height == pytest.approx(int(root.get("width")) / int(root.get("height")), 0.01)

    viewer = page.context.new_page()
    viewer.set_content(svg.decode())
    viewer.evaluate("document.fonts.ready.then(() => null)")
    assert viewer.locator("svg").evaluate(MISFITS) == []
    viewer.locator("svg").evaluate("(svg) => svg.setAttribute('font-family', 'monospace')")
    assert viewer.locator("svg").evaluate(MISFITS) == []
    viewer.close()


@pytest.mark.parametrize(
    ("part", "chart", "words"),
    [("regions", ".chart", ["x", "a b "]), ("importance", ".bar-chart", ["x", "100.0%"])],
)
def test_any_chart_saves_light_and_whole_whatever_its_labels_hold(app, part, chart, words):
    columns = {
        "x": [1.5, 2.5, 3.5, 4.5],
        "z": [1.5, 2.5] * 2,
        "y": ["a\x1bb\uffff"] * 2 + ["c"] * 2,
    }
    page = open_columns(app, columns, theme="dark", open=part)
    figure = page.locator(chart).first
    figure.get_by_role("button", name="Save this picture").click()
    files = {}
    for kind in ("SVG", "PNG"):
        with page.expect_download() as download:
            figure.get_by_role("button", name=kind).click()
        files[kind] = download.value.path().read_bytes()
    texts = [text.text for text in ElementTree.fromstring(files["SVG"]).iterfind(".//{*}text")]
    assert {word.strip() for word in words} <= {(text or "").strip() for text in texts}
    assert b"var(--" not in files["SVG"]
    assert b"rgb(236, 233, 223)" not in files["SVG"], "the dark theme's ink"
    assert files["PNG"].startswith(b"\x89PNG")
    ElementTree.fromstring(saved(app, "SVG"))


def test_fingers_choose_pinch_and_pan(fresh_app):
    app = fresh_app(has_touch=True, viewport=NARROW)
    page = app.open(address(sample="iris"))
    node(page, "R").tap()
    page.get_by_role("button", name="About this node").tap()
    expect(page.locator(".inspector h2")).to_be_in_viewport()
    expect(page.locator(".inspector")).to_contain_text("depth 1", ignore_case=True)

    screen = page.context.new_cdp_session(page)
    node(page, "R").scroll_into_view_if_needed()
    before = node(page, "R").bounding_box()
    x, y = before["x"] + before["width"] / 2, before["y"] + before["height"] / 2

    def swipe(*frames):
        for kind, places in zip(("Start", "Move", "Move", "End"), (*frames, []), strict=True):
            points = [{"x": x + at, "y": y, "id": finger} for finger, at in enumerate(places)]
            screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
        app.settle()
        return node(page, "R").bounding_box()

    zoomed = swipe([-20, 20], [-40, 40], [-60, 60])
    assert zoomed["width"] == pytest.approx(3 * before["width"], rel=0.05)
    assert swipe([0], [30], [60])["x"] == pytest.approx(zoomed["x"] + 60, abs=2)


def test_a_change_of_detail_keeps_the_focus(app):
    page = app.open(address(sample="iris"))
    show_tools(page).get_by_label("Detail").press("End")
    expect(drawing(page)).to_have_attribute("data-form", "outline")
    expect(show_tools(page).get_by_label("Detail")).to_be_focused()


def test_every_outlook_is_named_under_its_bar(app):
    page = app.open(address(sample="play-tennis"))
    expect(node(page, "").locator("text")).to_contain_text(["rain", "sunny", "overcast"])


def test_the_key_explains_only_what_is_drawn_on_the_page_and_in_the_file(app):
    page = app.open(address(sample="six-points"))
    key, scatter = drawing(page).locator(".tree-key"), "its height is y (5 to 22)"
    expect(key).to_contain_text(scatter)
    assert scatter in saved(app, "SVG").decode()
    show_tools(page).get_by_label("Detail", exact=True).select_option(label="Outline")
    expect(key).to_have_text("Yes goes left. A stronger colour predicts a higher y.")
    expect(page.get_by_role("tree").locator("text")).to_contain_text(["5.5", "20", "21.5"])
    for _ in ("choose", "fold"):
        page.get_by_role("tree").press("Enter")
    expect(key).to_contain_text("A grey wedge")


def test_many_classes_are_folded_away_but_all_there(app):
    page = open_columns(app, awkward_columns())
    shares = inspector(page).locator(".class-shares li")
    expect(shares).to_have_count(5)
    page.get_by_role("button", name="7 more classes").click()
    expect(shares).to_have_count(len(GRADES))
    expect(unfold(app, "Key to the 12 classes").locator("li")).to_have_text(sorted(GRADES))


def test_long_names_stay_inside_a_map_on_a_phone(app):
    page = open_columns(app, awkward_columns(), max_depth=3, open="regions")
    page.set_viewport_size(NARROW)
    expect(page.locator(".lab-aside .chart text").first).to_contain_text("…")
    ends = page.locator(".lab-aside .chart text").evaluate_all(
        "(texts) => texts.map((text) => text.getBoundingClientRect())"
        ".flatMap(({ left, right }) => [left, right])"
    )
    assert 0 <= min(ends) < max(ends) <= NARROW["width"]
