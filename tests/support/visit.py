"""A reader's own table and a tour of the site, for tests of how the site is hosted."""

from playwright.sync_api import expect

from tests.support.lab import choose_file, csv_bytes
from tests.support.tables import workbook
from tests.support.tree_page import drawing
from tools.environment import ROOT

ROUTES = sorted(f"#/{page.parent.name}" for page in ROOT.glob("web/pages/*/Page.jsx"))

# The classes change between 40 and 50, so the first cut is at 45.
ROWS = [[size, size % 3, "big" if size > 40 else "small"] for size in range(10, 90, 10)]
MY_CUT = "45"
MY_CSV = csv_bytes(["잎새", "가시", "kind"], ROWS)
MY_WORKBOOK = workbook(Sheet=[["줄기", "가시", "kind"], *ROWS])


def expect_my_tree(page, column="잎새"):
    expect(drawing(page)).to_contain_text(column)
    expect(drawing(page)).to_contain_text(MY_CUT)


def open_my_table(app):
    app.open("#/tree?sample=iris")
    choose_file(app, MY_CSV)
    expect_my_tree(app.page)


def open_my_workbook(app):
    app.open("#/tree?sample=iris")
    choose_file(app, MY_WORKBOOK, "mine.xlsx")
    expect_my_tree(app.page, "줄기")


def expect_a_working_page(page):
    expect(page.locator("main h1")).to_be_visible()
    expect(page.locator("main .pending, main .message.error")).to_have_count(0)
    expect(page.get_by_role("button", name="Reload")).to_have_count(0)


def tour(app):
    """Open a file and a workbook, and visit every page."""
    open_my_workbook(app)
    open_my_table(app)
    for route in ROUTES:
        expect_a_working_page(app.open(route))
