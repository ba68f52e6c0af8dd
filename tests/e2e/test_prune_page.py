import csv
import json
from functools import partial
from urllib.parse import parse_qs

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.support import tree_page
from tests.support.app import NARROW
from tests.support.fixtures import HARD_CASES, WORKED
from tests.support.lab import controls_at_first, open_advanced
from tests.support.study import SKLEARN_TREE
from tests.support.tree_page import open_columns, unfold

CANCER = WORKED["breast-cancer"]
STORED_SCORES = 'namulab/table/looks/[{"sample":"penguins"},{"name":"species"}]'

address = partial(tree_page.address, "prune")


def slider(page):
    return page.get_by_label("Size of the tree")


def expect_leaves(page, count):
    text = "1 leaf" if count == 1 else f"{count:,} leaves"
    expect(slider(page)).to_have_attribute("aria-valuetext", text)


def deciding_score(page):
    return page.locator(".size-scores mark")


def cells(table):
    return [row.split("\t") for row in table.locator("tbody tr").all_inner_texts()]


@pytest.mark.parametrize("key", ["our_test", "test"])
def test_breast_cancer_by_alpha_with_our_ties_and_with_scikit_learns_tree(app, key):
    picks = json.loads(SKLEARN_TREE.read_bytes())["picks"] if key == "test" else []
    page = app.open(address(sample="breast-cancer", picks=json.dumps(picks), open="alpha"))
    for row in CANCER["by_alpha"]:
        page.get_by_label("α", exact=True).fill(str(row["ccp_alpha"]))
        expect_leaves(page, row["leaves"])
        expect(deciding_score(page)).to_have_text(f"{row[key]:.1%}")


def test_breast_cancer_by_depth_with_underfit_and_overfit_named(app):
    page = app.open(address(sample="breast-cancer", open="sizes"))
    expected = [
        [str(r["leaves"]), f"{r['train']:.1%}", f"{r['our_test']:.1%}"] for r in CANCER["by_depth"]
    ]
    rows = cells(unfold(app, "The numbers"))
    assert [[leaves, train, held_out] for _, leaves, _, held_out, _, train in rows] == expected
    expect(page.locator(".lab-aside svg .chart-note")).to_contain_text(["Overfit", "Underfit"])
    page.get_by_role("radio", name="By leaf size").check()
    expect(page.get_by_role("columnheader", name="Fewest rows in a leaf")).to_be_visible()


def test_it_opens_on_one_button_whose_tree_and_scores_are_in_view_and_go_to_the_tree_page(app):
    app.page.set_viewport_size({"width": 1366, "height": 768})
    page = app.open(address(sample="passengers"))
    assert len(controls_at_first(page)) <= 12
    expect(page.locator(".size-verdict")).to_contain_text("Too large")
    page.get_by_role("button", name="Choose the size for me").click()
    expect(page.locator(".size-verdict")).to_contain_text("A good size")
    expect(page.locator(".prune-tree .tree-picture")).to_be_in_viewport(ratio=1)
    held_out = page.locator(".size-scores .stat", has_text="On 120 held-out rows")
    score = held_out.locator(".stat-value").inner_text()
    page.get_by_role("link", name="Next: use this tree").click()
    expect(page.locator(".tree-stage")).to_contain_text(score)
    expect(page.locator(".second-file")).to_be_in_viewport()
    expect(page.locator(".row-prediction")).to_be_in_viewport()
    expect(page.get_by_role("link", name="Next: average many trees")).to_be_visible()


def test_the_slider_moves_tree_curve_and_cost_lines_by_keyboard_and_is_remembered(app):
    page = app.open(address(sample="breast-cancer", open="alpha"))
    tree = page.locator(".size-chooser .tree-picture")
    mark = page.locator(".prune-chart .chart-mark")
    before = tree.inner_html(), mark.get_attribute("transform")
    slider(page).press("Home")
    expect_leaves(page, 1)
    expect(page.locator(".size-verdict")).to_contain_text("Too small")
    assert tree.inner_html() != before[0]
    assert mark.get_attribute("transform") != before[1]
    page.get_by_role("radio", name="Cost lines").check()
    expect(page.locator(".prune-chart .legend li").last).to_have_text("1 leaf")
    page.get_by_role("button", name="Smallest within 1 SE").click()
    expect_leaves(page, 5)
    page.get_by_role("button", name="Best score").click()
    expect_leaves(page, 7)
    page.get_by_role("navigation").get_by_role("link", name="Tree").click()
    expect(page.locator(".tree-stage .tree-drawing")).to_have_attribute("data-leaves", "7")
    page.go_back()
    expect_leaves(page, 7)
    expect(page.get_by_role("radio", name="Cost lines")).to_be_checked()


def test_the_metric_the_folds_and_a_chosen_depth_outlast_a_visit_to_the_tree_page(app):
    page = app.open(address(sample="iris", open="folds", metric="f1", folds=3, keep_depth=1))
    page.get_by_role("link", name="Next: use this tree").click()
    page.locator(".tree-stage").wait_for()
    page.locator(".page-header a[href^='#/prune']").click()
    expect(page.locator("[data-part=folds]")).to_contain_text("k = 3 · F1, mean of the classes")
    expect_leaves(page, 3)


@pytest.mark.parametrize(
    ("about", "alphas"),
    [
        ("tied links fall together", ["0", "0.125", "25"]),
        ("no alpha is negative", ["0", "just above 0"]),
    ],
)
def test_hard_alphas(app, about, alphas):
    [case] = [case for case in HARD_CASES if case["about"] == about]
    assert [float(alpha) for alpha in alphas if alpha[0].isdigit()] == case["expect"]["alphas"]
    page = open_columns(app, {"x": case["x"], "y": case["y"]})
    [file] = parse_qs(page.url.partition("?")[2])["file"]
    app.open(address(file=file, plan='{"task":"regression"}', open="table"))
    assert [row[2] for row in cells(page.locator(".lab-aside table"))] == alphas
    expect(page.get_by_role("alert")).to_contain_text("5 folds need at least 5 training rows")
    slider(page).press("Home")
    expect_leaves(page, 1)


def test_a_drag_prunes_as_it_goes_and_a_key_moves_one_step_of_a_long_path(app):
    page = app.open(address(sample="diabetes", cv="holdout"))
    whole = deciding_score(page).inner_text()
    slider(page).hover()
    page.mouse.down()
    expect(deciding_score(page)).not_to_have_text(whole)
    assert "ccp_alpha" not in page.url
    page.mouse.move(10, 10)
    page.mouse.up()
    page.wait_for_url("**ccp_alpha=*")
    expect_leaves(page, 1)
    slider(page).press("ArrowRight")
    expect_leaves(page, 2)


def test_the_stepper_works_out_the_weakest_link_and_cuts_it(app):
    page = app.open(address(sample="six-points", open="links"))
    # The rows 5, 6, 5 have an SSE of 2/3, and the table has 6 rows.
    [weakest] = [row for row in cells(page.locator(".lab-aside table")) if row[0] == "x ≤ 1.5"]
    assert weakest[1].split() == ["Weakest", "0.0555556"]
    expect(page.locator(".link-working")).to_contain_text("0.111111")
    expect(page.locator(".formula.block").last).to_contain_text("0.0555556")
    page.get_by_role("button", name="Cut the weakest link").click()
    expect_leaves(page, 4)
    expect(page.locator(".formula.block").last).to_contain_text("0.0833334")


def test_on_a_phone_the_weakest_link_is_named_in_the_tree_and_its_table_fits(app):
    app.page.set_viewport_size(NARROW)
    page = app.open(address(sample="breast-cancer", ccp_alpha=0.005, open="links"))
    expect(page.locator(".link-table [aria-current]")).to_contain_text("mean radius ≤ 14.07")
    expect(page.locator(".lab-aside .tree-picture")).to_contain_text("mean radius ≤ 14.07")
    table = page.locator(".link-table .table-scroll")
    assert table.evaluate("(box) => box.scrollWidth <= box.clientWidth")


def test_the_path_downloads_with_the_chosen_metric(app):
    page = app.open(address(sample="breast-cancer", open="folds,table"))
    page.get_by_label("Score", exact=True).select_option(label="Recall")
    expect(page.locator(".size-scores")).to_contain_text("Recall of “malignant”")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download as CSV").click()
    rows = list(csv.DictReader(download.value.path().read_text().splitlines()))
    assert (rows[0]["alpha"], rows[0]["leaves"], rows[0]["training_recall"]) == ("0", "16", "1")
    assert (rows[-1]["leaves"], rows[-1]["validation_recall"]) == ("1", "0")
    page.get_by_label("Of the class").select_option(label="benign")
    slider(page).press("Home")
    # The root alone calls every row benign.
    expect(deciding_score(page)).to_have_text("100.0%")


def test_folds_are_drawn_and_impossible_ones_leave_the_tree_in_view(app):
    page = app.open(address(sample="play-tennis", open="folds"))
    expect(page.locator(".fold-strip text:first-child")).to_have_text(
        ["Class", *(f"Fold {n}" for n in range(1, 6))]
    )
    page.get_by_label("Method").select_option(label="Stratified folds")
    page.get_by_label("Folds (k)").fill("6")
    expect(page.get_by_role("alert").last).to_contain_text("the rarest class has 5")
    expect(page.locator(".prune-tree .tree-picture")).to_be_visible()
    page.get_by_label("Method").select_option(label="Time folds")
    expect(page.get_by_text("the order of the rows is taken as time")).to_be_visible()
    expect(page.locator(".fold-strip").last).to_contain_text("12 train, 2 validate")


def test_the_test_stays_sealed_until_a_choice_and_a_second_choice_is_called_out(app):
    page = app.open(address(sample="iris", open="test"))
    page.get_by_role("button", name="Seal a test set").click()
    expect(page.get_by_text("30 test rows are set aside")).to_be_visible()
    score, reused = page.get_by_text("Accuracy on the"), page.get_by_text("has now been used")
    expect(score).to_have_count(0)
    page.get_by_role("button", name="Lock in this tree").click()
    expect(score).to_be_visible()
    page.wait_for_url("**max_depth=none*")
    # The same tree, reached by another way, is no second look.
    app.open(address(sample="iris", open="test", plan={"test_share": 0.2}, max_depth=30))
    expect(score).to_be_visible()
    page.get_by_role("button", name="Locked in").click()
    expect(reused).to_have_count(0)
    slider(page).press("Home")
    expect(score).to_have_count(0)
    page.wait_for_url("**ccp_alpha=*")
    app.reload()
    page.get_by_role("button", name="Lock in this tree (1 leaf)").click()
    expect(reused).to_contain_text("for 2 trees")


def test_a_newer_record_of_test_scores_is_reported_and_kept(app):
    page = app.open(address(sample="penguins", open="test", plan='{"test_share":0.2}'))
    store = """([key, text]) => {
      text ? localStorage.setItem(key, text) : localStorage.removeItem(key);
      dispatchEvent(new StorageEvent("storage", { key }));
    }"""
    page.evaluate(store, [STORED_SCORES, '{"version":2}'])
    page.get_by_role("button", name="Lock in this tree").click()
    expect(page.get_by_text("Accuracy on the")).to_be_visible()
    expect(page.get_by_text("from a newer version")).to_be_visible()
    assert page.evaluate("(key) => localStorage.getItem(key)", STORED_SCORES) == '{"version":2}'
    page.evaluate(store, [STORED_SCORES, None])


def test_typed_candidates(app):
    page = app.open(address(sample="xor", open="typed"))
    section, example = page.locator(".lab-aside"), WORKED["three-subtrees"]
    page.get_by_label("Leaves |T|").fill(" ".join(map(str, example["leaves"])))
    page.get_by_label("Training impurity R").fill(" ".join(map(str, example["risk"])))
    for alpha, leaves in example["best_leaves_at_alpha"]:
        page.get_by_label("α", exact=True).fill(str(alpha))
        expect(section.locator("mark")).to_contain_text(f"{leaves} lea")
    expect(section).to_contain_text("{} ≤ α < {}".format(*example["breakpoints"]))
    page.get_by_label("Leaves |T|").fill("1 2 x")
    expect(section.get_by_role("alert")).to_contain_text("“x” is not a number")
    expect(section).to_contain_text("the last result, from before this change")

    page.get_by_role("radio", name="Validation error").check()
    example = WORKED["pick-alpha"]
    for label, key in (
        ("Leaves |T|", "leaves"),
        ("Validation error", "validation_error"),
        ("Their α", "alpha"),
    ):
        page.get_by_role("textbox", name=label).fill(", ".join(map(str, example[key][::-1])))
    expect(section.locator("mark")).to_have_text(f"18 leaves, α = {example['chosen_alpha']}")


def test_a_chosen_depth_is_kept_and_only_the_opening_one_is_lifted(app):
    # Eight different values, whose best cuts halve each node.
    columns = {"x": range(8), "y": [0, 1, 10, 11, 100, 101, 110, 111]}
    page = open_columns(app, columns, plan={"task": "regression"})
    page.get_by_role("navigation").get_by_role("link", name="Prune").click()
    expect_leaves(page, 8)
    for depth, leaves in [("1", 2), ("2", 4), ("0", 1)]:
        open_advanced(page).get_by_label("Depth", exact=True).fill(depth)
        expect_leaves(page, leaves)


def test_the_score_axis_leaves_out_the_root_and_the_two_choices_are_labelled_apart(app):
    chart = app.open(address(sample="penguins", open="alpha")).locator(".prune-chart")
    expect(chart).to_contain_text("off the chart")
    best, one_se = (
        chart.get_by_text(name, exact=True).bounding_box() for name in ("Best", "Suggested")
    )
    assert best["x"] + best["width"] < one_se["x"]


def test_the_line_at_an_alpha_of_zero_stands_on_a_tick_that_says_so(app):
    chart = app.open(address(sample="penguins", open="alpha")).locator(".prune-chart")
    tick = chart.get_by_text("0", exact=True).bounding_box()
    line = chart.locator(".chart-mark line").bounding_box()
    assert tick["x"] < line["x"] + line["width"] / 2 < tick["x"] + tick["width"]


def test_a_long_path_is_listed_in_part_and_downloads_whole(app):
    y = np.random.default_rng(0).normal(size=4000).round(6)
    columns = {"x": (np.arange(4000) * 0.37).round(2).tolist(), "y": y.tolist()}
    page = open_columns(app, columns, plan={"train_on_all": True})
    app.open(address(open="table"))
    expect(page.locator(".lab-aside")).to_contain_text("The download has them all")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download as CSV").click()
    steps = list(csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines()))
    assert len(steps) > 2000
    for step in steps[301:304]:
        app.open(address(ccp_alpha=step["alpha"]))
        expect_leaves(page, int(step["leaves"]))


def test_what_is_left_is_drawn_as_the_tree_page_draws_it(app):
    page = app.open(address(sample="six-points", ccp_alpha=1))
    # The means of 5, 6, 5 and of 20, 22, 21.
    expect(page.locator(".prune-tree .tree-node")).to_contain_text(["6 rows", "5.333", "21"])
    expect(page.locator(".prune-tree .tree-node")).to_have_count(3)


def test_typed_candidates_outlast_a_look_at_the_other_kind(app):
    page = app.open(address(sample="xor", open="typed"))
    page.get_by_label("Training impurity R").fill("9 4 2")
    page.get_by_role("radio", name="Validation error").check()
    page.get_by_role("radio", name="Impurity R").check()
    expect(page.get_by_label("Training impurity R")).to_have_value("9 4 2")


def test_a_phone_shows_the_columns_that_decide_without_scrolling(app):
    app.page.set_viewport_size(NARROW)
    page = app.open(address(sample="breast-cancer", open="links,table"))
    alpha_eff = page.locator(".link-table th").nth(1)
    for column in (alpha_eff, page.get_by_role("columnheader", name="Validation")):
        box = column.bounding_box()
        assert box["x"] + box["width"] <= NARROW["width"]


def test_pessimistic_pruning_goes_a_decision_at_a_time_and_resumes(app):
    page = app.open(address(sample="play-tennis", method="id3", open="ways", way="pessimistic"))
    panel, tree = page.locator(".decision"), page.locator(".lab-picture .tree-drawing")
    # The five rainy days have two errors as one leaf, and none in their two leaves.
    expect(panel).to_contain_text("As it is: 0.5 + 0.5 = 1")
    expect(panel).to_contain_text("Keep it. One leaf would do worse: 2.5 > 1.")
    page.get_by_label("Penalty Ω").fill("2")
    expect(panel).to_contain_text("Make it a leaf. One leaf does no worse: 4 ≤ 4.")
    page.get_by_role("button", name="Next decision").click()
    expect(tree).to_have_attribute("data-leaves", "4")
    page.get_by_role("navigation").get_by_role("link", name="Missing").click()
    page.get_by_role("navigation").get_by_role("link", name="Prune").click()
    expect(page.locator(".lab-picture")).to_contain_text("Decision 2 of 3")
    page.get_by_role("button", name="To the end").click()
    expect(tree).to_have_attribute("data-leaves", "1")
