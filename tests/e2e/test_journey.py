"""From a file to a figure for a report, through all three data pages, by keyboard alone."""

from playwright.sync_api import expect

from tests.support.lab import csv_bytes, open_advanced
from tests.support.tree_page import drawing, inspector

MOST_TABS = 120


def table():
    """Tall plants flower, apart from two that pruning should take for noise."""
    rows = [
        [f"P-{row:03}", "yes" if (row >= 30) != (row in (7, 48)) else "no", 100 + row / 2, soil]
        for row, soil in enumerate(["clay", "sand", None] * 20)
    ]
    return csv_bytes(
        ["plant", "flowers", "height", "soil"], sorted(rows, key=lambda row: row[0][::-1])
    )


def reach(app, control, *keys, back=False):
    """Tab until `control` has the focus, then press `keys`."""
    app.settle()
    element = control.element_handle()
    for _ in range(MOST_TABS):
        if element.evaluate("(element) => element === document.activeElement"):
            break
        app.page.keyboard.press("Shift+Tab" if back else "Tab")
    expect(control).to_be_focused()
    for key in keys:
        app.page.keyboard.press(key)


def test_the_whole_journey_by_keyboard(app):
    page = app.open("#/tree?sample=iris")
    menu = page.get_by_role("navigation")

    with page.expect_file_chooser() as chooser:
        reach(app, page.get_by_role("button", name="Open a file"), "Enter")
    chooser.value.set_files({"name": "plants.csv", "mimeType": "text/csv", "buffer": table()})
    expect(page.get_by_role("checkbox", name="plant")).not_to_be_checked()
    reach(app, page.get_by_label("Column to predict"), "f")
    reach(app, page.get_by_role("button", name="Grow the tree"), "Enter")
    open_advanced(page)
    reach(app, page.get_by_label("Train on all rows"), "Space")
    expect(inspector(page).locator("h2")).to_have_text("height ≤ 114.75?")
    reach(app, page.get_by_role("tree"), "ArrowDown")
    reach(app, inspector(page).locator("summary", has_text="The arithmetic"), "Enter")
    # The shorter half has 29 of one class and 1 of the other: 2 * 29 / 900.
    expect(inspector(page).locator(".fold-body")).to_contain_text("0.064")

    reach(app, menu.get_by_role("link", name="Prune"), "Enter", back=True)
    reach(app, page.get_by_role("button", name="Choose the size for me"), "Enter")
    expect(page.locator(".size-controls")).to_contain_text("2 leaves")

    reach(app, menu.get_by_role("link", name="Missing"), "Enter", back=True)
    height = page.locator(".cell", has_text="height")
    expect(height).to_have_attribute("aria-selected", "true")
    expect(page.locator(".lane-reason")).to_have_count(3)
    reach(app, height, "Space")
    expect(page.locator(".lane-reason")).to_have_count(0)

    reach(app, menu.get_by_role("link", name="Tree"), "Enter", back=True)
    expect(drawing(page)).to_have_attribute("data-leaves", "2")
    for name in ("Use it", "Export"):
        reach(app, page.get_by_role("button", name=name), "Enter")
    with page.expect_download() as download:
        reach(app, page.get_by_role("button", name="Picture as SVG"), "Enter")
    assert "A decision tree for flowers, with 2 leaves" in download.value.path().read_text("utf-8")
