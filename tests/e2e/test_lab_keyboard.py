"""Bringing, mending, editing and keeping a table, and following a gap, with no mouse."""

import pytest
from playwright.sync_api import expect

from tests.support.keyboard import tab_to
from tests.support.lab import open_advanced
from tests.support.tables import TABLES


@pytest.fixture
def press(app):
    """Tab to a control and press it. The focus must then be on something that can be seen."""

    def reach_and_press(name, role="button", key="Enter"):
        page = app.page
        folds = page.locator("summary", has_text=name)
        tab_to(folds if role == "fold" else page.get_by_role(role, name=name), most=150)
        page.keyboard.press(key)
        app.settle()
        expect(page.locator(":focus-visible:not(:disabled)")).to_be_visible()

    yield reach_and_press
    app.page.keyboard.press("Escape")


def test_pasting_and_editing_a_table(app, press):
    page = app.open("#/missing?sample=xor")
    open_advanced(page)
    press("Paste")
    expect(page.get_by_label("Cells", exact=True)).to_be_focused()
    page.keyboard.insert_text("hours,passed\n2,no\n3,no\n6,yes\n8,yes")
    press("Use this table")
    press("Grow the tree")
    expect(page.locator(".lane-question").first).to_have_text("hours ≤ 4.5?")
    press("See the table")
    press("Columns", "tab", "ArrowRight")
    press("Edit the table")
    expect(page.get_by_label("hours, line 2")).to_be_focused()
    press("Remove line 3")
    press("Apply the changes")
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="See the table")).to_be_focused()
    expect(page.locator(".lane-question").first).to_have_text("hours ≤ 4?")


def test_opening_a_file_correcting_a_cell_and_forgetting_it(app, press):
    page = app.open("#/missing?sample=xor")
    with page.expect_file_chooser() as choosing:
        press("Open a file")
    choosing.value.set_files(TABLES / "stray-word.csv")
    tab_to(page.get_by_label("“17O” should be"))
    page.keyboard.type("170")
    page.keyboard.press("Enter")
    expect(page.get_by_label("Column to predict")).to_have_value("kind")
    press("Grow the tree")
    expect(page.locator(".lab-picture")).to_be_focused()
    open_advanced(page)
    press("Save, share, forget", "fold")
    with page.expect_download():
        press("Save a lab file")
    press("Forget my data")
    press("Forget it all")
    expect(page.get_by_text("Your tables are gone")).to_be_visible()


def test_following_a_gap_and_resetting_the_settings(app, press):
    page = app.open("#/missing?sample=surrogate&row=2&criterion=entropy")
    open_advanced(page)
    press("Reset the settings")
    expect(page.get_by_label("Impurity measure")).to_have_value("gini")
    press("Choose another row", "fold")
    press("Previous row")
    expect(page.locator(".row-picker")).to_be_focused()
    press("Abstain", key="Space")
    expect(page.locator('.lane[data-policy="abstain"]')).to_contain_text("stops here")
    press("Use a policy")
    press("Save, load and predict")
    expect(page.get_by_text("12 of 12 rows")).to_have_count(2)
