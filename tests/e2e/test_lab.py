"""The settings that Tree, Prune and Missing share, and the address that holds them."""

import re

import pytest
from playwright.sync_api import expect

from namulab.tree import POLICIES
from tests.support.app import NARROW, WIDE
from tests.support.lab import open_advanced

IRIS = "#/missing?sample=iris"


def leaves(page):
    return page.locator('.lane[data-policy="learned"] .tree-drawing')


def unfold(page, title):
    open_advanced(page).locator(".lab-side summary").filter(
        has_text=re.compile(f"^{title}")
    ).click()


def test_settings_and_picks_carry_across_pages_and_back_undoes_a_change(app):
    page = app.open(IRIS + '&picks=[{"path":"","feature":"sepal width","threshold":3.05}]')
    expect(page.get_by_label("Depth", exact=True)).to_have_value("2")
    open_advanced(page).get_by_label("Impurity measure").select_option("entropy")
    for name in ("Tree", "Prune", "Missing"):
        page.get_by_role("navigation").get_by_role("link", name=name, exact=True).click()
        expect(page).to_have_url(
            re.compile(f"#/{name.lower()}.*sample=iris.*criterion=entropy.*picks=")
        )
    expect(page.locator(".lane-question").first).to_have_text("sepal width ≤ 3.05?")
    page.get_by_role("button", name="Clear 1 hand-picked split").click()
    expect(page.locator(".lane-question").first).to_contain_text("petal")
    page.go_back()
    expect(page.locator(".lane-question").first).to_have_text("sepal width ≤ 3.05?")


def test_a_drag_is_one_step_for_back(app):
    page = app.open(IRIS)
    page.get_by_label("Depth", exact=True).evaluate(
        """(slider) => [3, 4, 11, 1].forEach((stop) => {
          slider.value = stop;
          slider.dispatchEvent(new Event("input"));
        })"""
    )
    expect(leaves(page)).to_have_attribute("data-leaves", "2")
    page.go_back()
    expect(leaves(page)).to_have_attribute("data-leaves", "3")


@pytest.mark.parametrize(
    ("label", "typed", "key", "count"),
    [
        ("Greatest depth", "1", "max_depth", 2),
        ("Most leaves", "3", "max_leaf_nodes", 3),
        ("Fewest rows in a leaf", "4", "min_samples_leaf", 1),
        ("Fewest rows to split", "4", "min_samples_split", 2),
        ("Least share of weight in a leaf", "0.4", "min_weight_fraction_leaf", 2),
        ("Least decrease in impurity", "62", "min_impurity_decrease", 1),
        ("Pruning strength α", "1", "ccp_alpha", 2),
    ],
)
def test_each_stopping_rule_reaches_the_tree(app, label, typed, key, count):
    page = app.open("#/missing?sample=six-points&max_depth=none")
    expect(leaves(page)).to_have_attribute("data-leaves", "6")
    unfold(page, "Stopping and pruning")
    page.get_by_label(label).fill(typed)
    expect(leaves(page)).to_have_attribute("data-leaves", str(count))
    expect(page).to_have_url(re.compile(f"{key}={typed}"))


def test_class_weights_change_the_answer_and_leave_with_their_target(app):
    page = app.open("#/missing?sample=play-tennis&max_depth=0")
    prediction = page.locator(".lane-prediction").first
    expect(prediction).to_have_text("yes")
    for title in ("Weights, ties", "Missing values", "Stopping and", "Save, share"):
        unfold(page, title)
    expect(page.get_by_label("Policy for missing values").locator("option")).to_have_count(
        len(POLICIES)
    )
    page.get_by_label("Class weights").select_option("typed")
    page.get_by_label("no", exact=True).fill("2")
    expect(prediction).to_have_text("no")
    page.get_by_label("Target to predict").select_option("wind")
    expect(page.get_by_label("Class weights")).to_have_value("equal")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_bad_setting_in_a_link_is_shown_beside_its_control(app):
    page = app.open(IRIS + "&min_samples_leaf=0")
    control = page.get_by_label("Fewest rows in a leaf")
    expect(control).to_have_accessible_description(re.compile("at least 1, or a share.*, not 0"))
    control.fill("5")
    expect(page.get_by_role("alert")).to_have_count(0)
    expect(control).to_be_focused()
    expect(leaves(page)).to_be_visible()


def test_a_bad_setting_can_be_undone_from_its_message(app):
    app.page.set_viewport_size(NARROW)
    page = app.open(IRIS + "&min_samples_leaf=0&max_depth=1")
    page.get_by_role("button", name="Use the default").click()
    expect(leaves(page)).to_have_attribute("data-leaves", "2")


def test_a_link_cut_short_says_so_and_opens_the_rest(app):
    page = app.open(IRIS + '&max_depth=1&picks=[{"path":"","fea')
    expect(page.get_by_role("alert")).to_contain_text("cut short")
    expect(leaves(page)).to_have_attribute("data-leaves", "2")
    page.get_by_role("alert").get_by_role("button", name="Close").click()
    expect(page.get_by_role("alert")).to_have_count(0)


def test_on_a_phone_the_controls_fold_away_above_the_picture(app):
    app.page.set_viewport_size(NARROW)
    page = app.open(IRIS)
    expect(page.get_by_label("Depth", exact=True)).to_be_in_viewport()
    expect(page.locator(".cells")).to_be_in_viewport()
    page.get_by_text("Data and settings").click()
    expect(page.get_by_label("Target to predict")).to_be_visible()


def test_turning_a_tablet_keeps_what_is_open_and_half_typed(app):
    page = app.open(IRIS)
    heading = page.locator(".lab-side summary").filter(has_text="Data and settings")
    page.set_viewport_size(NARROW)
    expect(page.get_by_label("Target to predict")).to_be_hidden()
    page.set_viewport_size(WIDE)
    unfold(page, "Stopping and pruning")
    box = page.get_by_label("Pruning strength α")
    box.fill("1e-")
    for size in (NARROW, WIDE, NARROW):
        page.set_viewport_size(size)
        expect(heading).to_be_visible(visible=size is NARROW)
        app.settle()
        expect(box).to_be_focused()
        expect(box).to_have_value("1e-")
    heading.click()
    expect(box).to_be_hidden()
    page.set_viewport_size(WIDE)
    expect(box).to_be_visible()


def test_an_unknown_sample_can_be_left_without_the_folded_list(app):
    app.page.set_viewport_size(NARROW)
    page = app.open("#/missing?sample=none-such")
    page.get_by_role("button", name="Use a sample instead").click()
    expect(page.locator(".lab-side summary")).to_contain_text("Palmer penguins")
    expect(page.get_by_role("alert")).to_have_count(0)
