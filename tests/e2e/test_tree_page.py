"""The worked examples and hard cases, read off the visible Tree page."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.fixtures import HARD_CASES, WORKED
from tests.support.lab import controls_at_first
from tests.support.tree_page import (
    RIVALS,
    address,
    drawing,
    inspector,
    node,
    open_columns,
    panel,
    show_tools,
    spoken,
    unfold,
)

GROWN_CASES = [case for case in HARD_CASES if "alphas" not in case["expect"]]


def columns_of(case):
    if "X" in case:
        columns = dict(zip(("x", "z"), zip(*case["X"], strict=True), strict=True))
    else:
        columns = {"x": case["x"]}
    return columns | ({"w": case["weights"]} if "weights" in case else {}) | {"y": case["y"]}


def open_case(app, case):
    roles = {"x": "feature"} | ({"w": "weight"} if "weights" in case else {})
    settings = {"max_depth": None} | case.get("params", {})
    settings.pop("categorical_features", None)
    plan = {"task": case["task"], "roles": roles}
    return open_columns(app, columns_of(case), plan=plan, **settings)


def lit_prediction(app, value):
    part = panel(app, "Predict")
    cell = part.get_by_label("x", exact=True)
    if isinstance(value, str):
        levels = cell.locator("option").all_inner_texts()
        cell.select_option(index=levels.index(value) if value in levels else len(levels) - 1)
    else:
        cell.fill("" if value is None else str(value))
    app.settle()
    label = spoken(drawing(app.page).locator("[data-lit]").last)
    return float(re.search(r"predicts ([^,]+)", label)[1])


@pytest.mark.parametrize("case", GROWN_CASES, ids=lambda case: case["about"])
def test_a_hard_case_is_drawn_rightly(app, case):
    page, expected = open_case(app, case), case["expect"]
    if "leaves" in expected:
        expect(drawing(page)).to_have_attribute("data-leaves", str(expected["leaves"]))
    if "threshold" in expected:
        shown = re.search(r"x ≤ ([^ ,]+)", spoken(node(page, "L")))[1]
        assert float(shown) == expected["threshold"]
    if "root_impurity" in expected:
        expect(inspector(page)).to_contain_text(f"MSE (variance){expected['root_impurity']:.3f}")
    for value, prediction in expected.get("predict", []):
        assert lit_prediction(app, value) == prediction
    expect(drawing(page)).not_to_contain_text(re.compile("inf|NaN|null|undefined"))


@pytest.mark.parametrize("criterion", ["gini", "entropy"])
def test_the_two_criteria_cut_in_different_places_and_show_their_ties(app, criterion):
    example = WORKED["rank-reversal"]
    page = open_columns(app, {"x": example["x"], "y": example["y"]}, criterion=criterion)
    expect(inspector(page).get_by_role("heading")).to_have_text(
        f"x ≤ {example['best'][criterion]}?"
    )
    expect(inspector(page)).to_contain_text("A tie: 2 questions")
    unfold(app, RIVALS).locator(".rival").click()
    rows = unfold(app, "All 6 cuts").locator("tbody tr")
    expect(rows).to_contain_text([f"{c[criterion]['gain']:.3f}" for c in example["candidates"]])
    tied = [example["best"][criterion], example["tied_with"][criterion]]
    expect(rows.filter(has_text="best")).to_contain_text([f"≤ {cut}" for cut in tied])


def test_six_points_are_worked_out_and_a_leaf_says_why_it_stopped(app):
    example = WORKED["six-points"]
    page = app.open(address(sample="six-points", max_depth=1))
    arithmetic = unfold(app, "The arithmetic")
    expect(arithmetic).to_contain_text(f"{example['variance']:.3f}")
    arithmetic.get_by_label("Decimal places").fill("5")
    expect(arithmetic).to_contain_text(f"{example['candidates'][2]['child_impurity']:.5f}")
    arithmetic.get_by_label("Decimal places").fill("3")
    node(page, "R").click()
    expect(inspector(page)).to_contain_text("Predicts 21")
    expect(inspector(page)).to_contain_text("x > 3.5")
    expect(inspector(page)).to_contain_text("It is at the depth limit, 1")
    expect(unfold(app, "Its rows").locator("tbody tr")).to_have_text(["5204", "6215", "7226"])


def test_play_tennis_sets_overcast_apart(app):
    page = app.open(address(sample="play-tennis", criterion="entropy"))
    assert spoken(node(page, "R")).startswith("outlook = overcast, leaf, predicts yes, 4 rows")
    gain = WORKED["play-tennis"]["best_binary"]["gain"]
    expect(inspector(page)).to_contain_text(f"Gain{gain:.3f}")


def test_the_surrogate_example_shows_its_stand_in(app):
    example = WORKED["surrogate"]
    page = app.open(address(sample="surrogate", missing="surrogate", max_depth=1))
    for path, rows in zip("LR", example["child_rows"], strict=True):
        expect(node(page, path)).to_contain_text(f"{rows} rows")
    expect(unfold(app, "Where a missing value goes").locator("tbody td")).to_have_text(
        ["z ≤ 5.2", "0.800", "0.500"]
    )


@pytest.mark.parametrize("row", WORKED["breast-cancer"]["by_depth"], ids=lambda r: r["leaves"])
def test_breast_cancer_by_depth(app, row):
    page = app.open(address(sample="breast-cancer", max_depth=row["max_depth"]))
    result = page.locator(".tree-result")
    expect(result).to_contain_text(f"{row['leaves']} leaves")
    expect(result).to_contain_text(f"{row['our_test']:.1%} of held-out rows")
    expect(result).to_contain_text(f"{row['train']:.1%} of training rows")


def test_the_greedy_tree_is_beaten_by_keyboard_alone(app):
    page = app.open(address(sample="greedy-trap"))
    inspector(page).locator("summary", has_text=RIVALS).press("Enter")
    inspector(page).get_by_role("button", name=re.compile("^x1")).press("Enter")
    page.get_by_label("Or type a threshold").fill("99")
    expect(inspector(page).get_by_role("alert")).to_contain_text("every row the same way")
    slider = page.get_by_role("slider", name="Move the cut")
    for key in ("Home", "ArrowRight", "ArrowRight", "ArrowRight"):
        slider.press(key)
    expect(slider).to_have_attribute("aria-valuetext", "≤ 4.5")
    app.settle()
    page.get_by_role("button", name="Split here").press("Enter")
    expect(page.locator(".tree-head")).to_contain_text("You beat CART")
    comparison = panel(app, "Your splits")
    expect(comparison.get_by_role("row", name="training")).to_contain_text("100.0%75.0%")
    expect(node(page, "")).to_contain_text("your choice")
    page.go_back()
    expect(comparison).to_be_hidden()
    expect(inspector(page).get_by_role("heading")).to_have_text("x2 ≤ 6.5?")


def test_any_set_of_levels_can_be_picked_and_undone(app):
    page = app.open(address(sample="play-tennis"))
    unfold(app, RIVALS).get_by_role("button", name="outlook").click()
    page.get_by_role("checkbox", name="sunny").uncheck()
    page.get_by_role("button", name="Split here").click()
    expect(inspector(page).get_by_role("heading")).to_have_text("outlook = rain?")
    page.get_by_role("button", name="Undo my choice here").click()
    expect(inspector(page).get_by_role("heading")).to_have_text("outlook is one of rain, sunny?")


def test_growth_steps_forward_and_resets(app):
    page = app.open(address(sample="six-points"))
    grown = drawing(page).locator(".tree-node:not([opacity])")
    show_tools(page).get_by_role("button", name="Watch it grow").click()
    expect(page.locator(".tree-growth")).to_contain_text("All rows start in one leaf")
    expect(grown).to_have_count(1)
    page.get_by_role("button", name="Step", exact=True).click()
    expect(page.locator(".tree-growth")).to_contain_text("Split 1 of 3: x ≤ 3.5 divides 6 rows")
    expect(grown).to_have_count(3)
    page.locator(".tree-growth").get_by_role("button", name="Reset").click()
    expect(grown).to_have_count(1)
    page.get_by_role("button", name="Play").click()
    expect(grown).to_have_count(3)


def test_steps_stand_beside_a_line_and_regions_name_their_axes(app):
    app.open(address(sample="six-points", max_depth=1))
    part = panel(app, "Regions")
    # By hand: the residuals' sizes sum to 10/3 for the stump, and to 120/7 for the line.
    expect(part.locator("tbody td")).to_have_text(["Training", "0.5556", "2.857"])
    app.open(address(sample="xor", open="regions"))
    part.get_by_label("Up", exact=True).select_option(index=1)
    expect(part.get_by_role("img", name=re.compile("over x. and x."))).to_be_visible()


def test_the_homework_gains_stand_beside_the_binary_ones(app):
    app.open(address(sample="play-tennis", criterion="entropy"))
    rivals = unfold(app, RIVALS).locator(".rival")
    # By hand: 0.94029 less 10/14 of 0.97095, and less (4 + 6 * 0.91830 + 4 * 0.81128) / 14.
    expect(rivals.first).to_contain_text(re.compile(r"outlook.*0\.226.*ID3\): 0\.247"))
    expect(rivals.last).to_contain_text(re.compile(r"temperature.*ID3\): 0\.029"))
    expect(rivals.nth(1)).to_have_text("humidity = highgain 0.152")


def test_a_level_with_a_comma_is_told_from_two_levels(app):
    colours = ["blue, grey", "blue", "grey", "red"] * 3
    page = open_columns(app, {"skin": colours, "y": ["a", "a", "b", "b"] * 3})
    expect(inspector(page).locator("h2")).to_have_text("skin is one of blue, “blue, grey”?")


def test_a_split_can_be_picked_under_the_policy_that_refuses_gaps(app):
    page = app.open(address(sample="six-points", max_depth=1, missing="error"))
    unfold(app, RIVALS).locator(".rival").click()
    page.get_by_role("textbox", name="threshold").fill("1.5")
    page.get_by_role("button", name="Split here").click()
    expect(inspector(page).locator("h2")).to_have_text("x ≤ 1.5?")
    expect(panel(app, "Your splits").locator(".tree-picks")).to_contain_text("x ≤ 1.5")
    panel(app, "Predict").get_by_label("x", exact=True).fill("")
    expect(page.locator(".typed-row")).to_contain_text("policy refuses gaps")

    pick = {"path": "", "feature": "Age", "threshold": 10}
    app.open(address(sample="passengers", missing="error", picks=[pick]))
    expect(page.locator(".lab-side")).to_contain_text("column Age is missing")
    expect(page.locator(".lab-picture > .message")).to_contain_text("column Age is missing")
    expect(page.locator(".lab-picture")).to_contain_text("the last result, from before this change")


def test_growth_can_be_cancelled_and_tried_again(app):
    # Alternating labels peel off one row a layer, so the full tree takes minutes on any machine.
    columns = {f"x{at}": [row + 0.5 for row in range(60_000)] for at in range(11)}
    page = open_columns(app, columns | {"y": ["a", "b"] * 30_000}, max_depth=1)
    page.get_by_label("Depth", exact=True).press("End")
    page.get_by_role("button", name="Cancel").click()
    stopped = page.locator(".lab-picture .message", has_text="Stopped")
    expect(stopped).to_be_visible()
    expect(drawing(page)).to_have_attribute("data-leaves", "2")
    stopped.get_by_role("button", name="Try again").click()
    expect(stopped).to_have_count(0)
    page.get_by_role("button", name="Cancel").click()
    expect(stopped).to_be_visible()
    page.get_by_label("Depth", exact=True).fill("2")
    app.settle()
    expect(drawing(page)).to_have_attribute("data-leaves", "3")


def test_the_whole_trees_score_is_not_shown_under_a_tree_that_is_still_growing(app):
    page = app.open(address(sample="iris"))
    show_tools(page).get_by_role("button", name="Watch it grow").click()
    expect(page.locator(".tree-result")).to_be_hidden()
    page.get_by_role("button", name="Whole tree").click()
    expect(page.locator(".tree-result")).to_be_visible()


@pytest.mark.parametrize("sample", ["penguins", "diabetes", "six-points"])
def test_the_page_opens_with_few_controls_and_all_that_matters_in_view(app, sample):
    app.page.set_viewport_size({"width": 1366, "height": 768})
    page = app.open(address(sample=sample))
    assert len(controls_at_first(page)) <= 12, controls_at_first(page)
    for shown in (drawing(page), page.locator(".tree-result"), page.get_by_role("slider")):
        expect(shown).to_be_in_viewport(ratio=1)
    panel(app, "Predict").get_by_role("button").last.focus()
    expect(drawing(page).locator("[data-lit]").last).to_be_in_viewport(ratio=1)


def test_a_link_shows_every_panel_that_it_names(app):
    names = ["predict", "regions", "scores", "importance", "stability", "export", "book"]
    page = app.open(address(sample="iris", open=",".join(names)))
    for name in names:
        expect(page.locator(f"[data-part={name}]")).to_be_visible()


def test_a_tree_on_two_columns_opens_beside_its_boxes(app):
    years, hits = [1, 1, 2, 2, 8, 8, 9, 9] * 3, [50, 150] * 12
    salary = [
        100.5 if y < 5 else 400.5 if h < 100 else 900.5 for y, h in zip(years, hits, strict=True)
    ]
    columns = {"walks": [3] * 24, "years": years, "hits": hits, "salary": salary}
    page = open_columns(app, columns, plan={"train_on_all": True, "task": "regression"})
    expect(drawing(page)).to_have_attribute("data-leaves", "3")
    expect(page.get_by_role("img", name="over years and hits")).to_be_in_viewport()


def test_a_leaf_of_coded_classes_reads_as_words_and_no_ring_is_drawn_without_gaps(app):
    page = open_columns(app, {"x": [1.5] * 9 + [2.5] * 3, "Survived": [1] * 8 + [0] * 4})
    expect(node(page, "L").locator("text")).to_contain_text(["Survived", "8 of 9 rows"])
    expect(drawing(page)).not_to_contain_text("missing")


def test_the_view_outlasts_a_reload_and_a_visit_to_prune(app):
    page = app.open(address(sample="iris"))
    node(page, "R").click()
    show_tools(page).get_by_label("Detail", exact=True).select_option("compact")
    page.get_by_role("link", name="Next").click()
    app.settle()
    page.go_back()
    app.reload()
    expect(drawing(page)).to_have_attribute("data-form", "compact")
    expect(page.locator(".inspector")).to_contain_text("Question at depth 1")
