"""ID3, C4.5 and CHAID on the Tree page."""

import re

from playwright.sync_api import expect

from tests.support.lab import open_advanced
from tests.support.tree_page import address, drawing, inspector, node, open_columns, panel, unfold

WORKING = "The working, for every column"


def test_each_method_shows_its_own_settings_and_gets_them_back(app):
    page = open_advanced(app.open(address(sample="play-tennis", random_state=3)))
    method = page.get_by_label("Method", exact=True)
    method.select_option("c45")
    expect(drawing(page)).to_have_attribute("data-leaves", "5")
    expect(page.get_by_label("Impurity measure")).to_have_count(0)
    expect(page.locator(".lab-side summary", has_text="Missing values")).to_have_count(0)
    page.get_by_text("Stopping and pruning").click()
    # 1 is CART's default and not C4.5's, so the link must hold it.
    page.get_by_label("Fewest rows in a leaf").fill("1")
    expect(page).to_have_url(re.compile("min_samples_leaf=1"))
    assert "random_state" not in page.url
    method.select_option("cart")
    expect(page).to_have_url(re.compile("random_state=3"))
    expect(page.get_by_label("Confidence")).to_have_count(0)


def test_the_books_working_is_shown_and_another_column_can_be_asked(app):
    page = app.open(address(sample="play-tennis", method="id3"))
    working = unfold(app, WORKING)
    expect(working.locator("tbody").first.locator("tr")).to_contain_text(
        ["0.2471.5770.156", "0.152", "0.048", "0.029"]
    )
    expect(working).to_contain_text("4/14 × 0.000 + 5/14 × 0.971 + 5/14 × 0.971 ≈ 0.694")
    working.get_by_role("button", name="temperature").click()
    working.get_by_role("button", name="Ask about temperature here").click()
    expect(node(page, "")).to_contain_text("your choice")
    expect(inspector(page).locator("h2")).to_have_text("temperature?")
    app.check_accessibility()


def test_the_whole_solution_is_one_document_that_ends_in_the_tree(app):
    page = app.open(address(sample="play-tennis", method="id3"))
    panel(app, "Solution").get_by_role("button", name="Open the whole solution").click()
    expect(page.locator(".solution-verdict mark")).to_contain_text(
        ["outlook", "Leaf: yes", "wind", "no", "yes", "humidity", "no", "yes"]
    )
    expect(page.locator(".solution-step").last.locator("[data-leaves='5']")).to_be_visible()
    app.check_accessibility()
    page.go_back()
    panel(app, "Methods").get_by_role("button", name="side by side").click()
    expect(page.locator("tbody tr")).to_contain_text(["CART74", "ID352", "C4.552", "CHAID10"])
    page.get_by_role("button", name="Use C4.5").click()
    expect(page.get_by_label("Method", exact=True)).to_have_value("c45")


def test_a_column_of_a_thousand_levels_is_folded_and_readable(app):
    columns = {"kind": [f"k{at % 1000}" for at in range(3000)], "y": ["a", "b"] * 1500}
    columns = {"x": [1.5, 2.5, 3.5] * 1000} | columns
    plan = {"roles": {"kind": "feature"}, "train_on_all": True}
    page = open_columns(app, columns, method="id3", plan=plan)
    expect(node(page, "*")).to_contain_text("994 more")
    inspector(page).get_by_role("button", name="Next rows").click()
    inspector(page).get_by_role("button", name="k107", exact=True).click()
    expect(drawing(page).locator(".tree-node:has([aria-selected=true])")).to_contain_text("k107")
    node(page, "*").click()
    expect(page.get_by_role("tree")).to_have_attribute("aria-label", re.compile("1000 leaves"))
