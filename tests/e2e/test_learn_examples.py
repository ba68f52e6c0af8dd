"""Each worked example, in its lesson, against the shared fixtures."""

import math
import re

from playwright.sync_api import expect

from tests.support.fixtures import WORKED
from tests.support.lessons import choose, figure, open_lesson, stat

CRITERIA = {"gini": "Gini", "entropy": "Entropy"}


def three(value):
    return f"{value:.3f}"


def number(place):
    return float(place.inner_text().removesuffix("%"))


def in_order(*texts):
    pattern = ".*".join(re.escape(str(text)) for text in texts)
    # A space may be a no-break one.
    return re.compile(pattern.replace(r"\ ", r"\s"), re.S)


def table_rows(place):
    """The rows of a figure's table of cuts, unfolded if need be."""
    if not place.locator("tbody").count():
        place.get_by_text("Every cut, in a table").click()
    return place.locator("tbody tr")


def check_candidates(place, candidates):
    expect(table_rows(place)).to_have_text(
        [
            in_order(
                f"x ≤ {each['threshold']}",
                *(
                    three(each[name][key])
                    for name in CRITERIA
                    for key in ("child_impurity", "gain")
                ),
            )
            for each in candidates
        ]
    )


def test_a_flower_walks_to_its_leaf_and_a_node_shows_its_rows(app):
    page = open_lesson(app, "questions")
    path = figure(page, "path")
    path.get_by_role("slider", name="petal width").fill("2")
    expect(path.locator("mark")).to_have_text("virginica")
    path.get_by_role("slider", name="petal length").fill("1.5")
    expect(path).to_contain_text("petal length ≤ 2.45 → setosa")
    rows = figure(page, "node-rows")
    expect(rows.locator(".crowd svg")).to_have_count(150)
    expect(rows).to_contain_text("setosa (the first of the equally common classes)")
    rows.locator(".tree-drawing [tabindex='0']").press("ArrowDown")
    app.page.keyboard.press("Enter")
    expect(rows.locator(".crowd svg")).to_have_count(50)
    expect(rows).not_to_contain_text("equally common")


def test_impurities(app):
    page = open_lesson(app, "impurity")
    nodes = figure(page, "impurities")
    expect(nodes.locator("tbody tr")).to_have_text(
        [
            in_order(
                ":".join(map(str, node["counts"])),
                *map(three, (node["gini"], node["entropy"], node["entropy"] * math.log(2))),
            )
            for node in WORKED["impurities"]
        ]
    )
    nodes.get_by_role("button", name="2:5").click()
    expect(nodes.locator(".worked-node").first).to_contain_text("20/49")
    draws = figure(page, "draws")
    draws.get_by_role("button", name="1,000 pairs").click()
    expect(draws).to_contain_text("of 1,000")
    assert abs(float(stat(draws, "Share of pairs that differ").inner_text()) - 3 / 8) < 0.05


def test_splits_rank_reversal_and_weights(app):
    page = open_lesson(app, "gain")
    first, second, perfect = WORKED["splits"]
    expect(figure(page, "splits").locator(".compare-gains")).to_have_text(
        [in_order(*(three(split[name]["gain"]) for name in CRITERIA)) for split in (first, second)]
    )
    steps = figure(page, "weighting")
    for name, split in (("Split 2", first), ("Split 3", perfect)):
        choose(steps, name)
        for name, label in CRITERIA.items():
            choose(steps, label)
            expect(steps).to_contain_text(in_order(*map(three, split[name].values())))

    example, reversal = WORKED["rank-reversal"], figure(page, "rank-reversal")
    check_candidates(reversal, example["candidates"])
    best = example["best"]
    expect(reversal.locator(".message")).to_contain_text(
        in_order("Gini", f"x ≤ {best['gini']}", "entropy", f"x ≤ {best['entropy']}")
    )

    # With a weight of 4 on row 5, the cut after it leaves 6:2 and 0:2, from a parent of 6:4.
    weights = figure(page, "weights")
    weights.get_by_role("slider", name="Weight of row 5").fill("4")
    expect(table_rows(weights).nth(4)).to_contain_text(in_order("best", three(0.48 - 0.8 * 0.375)))


def test_duplicates_encodings_and_play_tennis(app):
    page = open_lesson(app, "cuts")
    check_candidates(figure(page, "duplicates"), WORKED["duplicates"]["candidates"])

    encodings = figure(page, "encodings")
    for label, leaves in (("One-hot", 4), ("As arbitrary codes", 6), ("As sets", 2)):
        choose(encodings, label)
        expect(stat(encodings, "Leaves")).to_have_text(str(leaves))

    example, tennis = WORKED["play-tennis"], figure(page, "play-tennis")
    rows = tennis.locator("tbody tr")
    expect(tennis).to_contain_text(three(example["entropy"]))
    columns = [
        in_order(name, *map(three, scores.values())) for name, scores in example["many_way"].items()
    ]
    expect(rows).to_have_text(columns)
    expect(rows.first).to_contain_text(
        in_order("rain, sunny", "best", three(example["best_binary"]["gain"]))
    )
    tennis.get_by_role("switch").check()
    ratio = example["entropy"] / math.log2(14)
    by_id = in_order("ID", "best", three(example["entropy"]), "best", three(ratio))
    expect(rows).to_have_text([by_id, *columns])
    tennis.get_by_text("The table", exact=True).click()
    days = tennis.get_by_role("table", name="14 rows").locator("tbody tr")
    expect(days).to_have_text([in_order(*day) for day in example["rows"]])


def test_six_points_the_unweighted_trap_and_price_by_area(app):
    page = open_lesson(app, "regression")
    example, six = WORKED["six-points"], figure(page, "six-points")
    expect(six).to_contain_text(three(example["variance"]))
    expect(table_rows(six)).to_have_text(
        [
            in_order(
                f"x ≤ {each['threshold']}",
                three(6 * each["child_impurity"]),
                three(each["child_impurity"]),
            )
            for each in example["candidates"]
        ]
    )
    expect(table_rows(six).filter(has_text="best")).to_contain_text(f"x ≤ {example['best']}")
    mean = figure(page, "mean")
    mean.get_by_role("button", name="Show the best answer").click()
    expect(stat(mean, "Sum of squared errors")).to_have_text(f"{6 * example['variance']:.2f}")
    # The slider's steps reach the mean, 79/6, and leave it: one step on, 6 × (2/15)² is added.
    for key, sse in (("ArrowRight", "370.94"), ("ArrowLeft", "370.83")):
        mean.get_by_role("slider").press(key)
        expect(stat(mean, "Sum of squared errors")).to_have_text(sse)
    expect(mean.locator(".badge")).to_have_text("This is the mean")

    steps = figure(page, "steps")
    for x, prediction in example["depth_1_predictions"]:
        steps.get_by_role("slider", name="Predict at x").fill(str(x))
        expect(steps.locator("mark")).to_have_text(f"{prediction:.4g}")

    trap = WORKED["unweighted-trap"]
    expect(figure(page, "unweighted-trap").locator(".message")).to_contain_text(
        in_order(f"x ≤ {trap['best']}", f"x ≤ {trap['best_if_unweighted']}")
    )

    homes = figure(page, "price-by-area")
    homes.get_by_role("slider", name="Depth").fill("1")
    homes.get_by_role("slider", name="Predict at area").fill("220")
    expect(homes.locator("mark")).to_have_text("420")
    # By hand: nine held-out homes get the mean of the other nineteen, 1915/19, and one gets 420.
    prices = [39, 61, 72, 96, 115, 143, 139, 170, 182]
    error = (sum(abs(price - 1915 / 19) for price in prices) + 420 - 236) / 10
    expect(homes.locator("tbody tr").last).to_contain_text(f"{error:.2f}")


def test_beating_greedy_and_breast_cancer_by_depth(app):
    page = open_lesson(app, "stopping")
    greedy = figure(page, "greedy")
    for feature in ("x1", "x2"):
        choose(greedy, feature)
        greedy.get_by_role("slider").fill("4.5")
        app.settle()
        expect(greedy.locator(".stat-value")).to_have_text(["75.0%", "100.0%"])

    limits = figure(page, "limits")
    limits.get_by_role("slider", name="max_depth").press("End")
    expect(limits.locator("tbody tr")).to_have_text([in_order("max_depth", 2)])

    depths = figure(page, "breast-cancer")
    for place, tree in enumerate(WORKED["breast-cancer"]["by_depth"]):
        depths.get_by_role("slider").fill(str(place))
        expect(stat(depths, "Leaves")).to_have_text(str(tree["leaves"]))
        expect(stat(depths, "Training accuracy")).to_have_text(f"{tree['train']:.1%}")
        expect(stat(depths, "Held-out accuracy")).to_have_text(f"{tree['our_test']:.1%}")


def test_three_subtrees_pick_alpha_and_breast_cancer_both_ways(app):
    page = open_lesson(app, "pruning")
    example, subtrees = WORKED["three-subtrees"], figure(page, "three-subtrees")
    expect(subtrees).to_contain_text("{} ≤ α < {}".format(*example["breakpoints"]))
    for alpha, leaves in example["best_leaves_at_alpha"]:
        subtrees.get_by_role("slider").fill(str(alpha))
        expect(subtrees.locator("mark")).to_have_text(re.compile(f"^{leaves} lea"))
    chosen = WORKED["pick-alpha"]["chosen_alpha"]
    picking = figure(page, "pick-alpha")
    expect(picking.locator("mark")).to_contain_text(f"α = {chosen}")
    picking.get_by_role("textbox").fill("0.25 0.18 0.17")
    expect(picking.locator("mark")).to_contain_text("5 leaves")

    by_alpha = WORKED["breast-cancer"]["by_alpha"]
    rows = figure(page, "ties").locator("tbody tr")
    for place, tree in enumerate(by_alpha):
        ours, theirs = (f"{tree[key]:.1%}" for key in ("our_test", "test"))
        cells = (tree["ccp_alpha"], tree["leaves"], ours, tree["leaves"], theirs)
        expect(rows.nth(place).locator("th, td")).to_have_text(list(map(str, cells)))
    choose(figure(page, "ties"), "scikit-learn")
    expect(figure(page, "ties")).to_contain_text("worst compactness")
    expect(figure(page, "ties")).to_contain_text("worst perimeter ≤ 115.35")


def test_folds_and_a_rare_class(app):
    page = open_lesson(app, "validation")
    folds = figure(page, "folds")
    for label, count in (("Stratified", 5), ("By group", 3), ("By time", 2)):
        choose(folds, label)
        expect(folds.get_by_text(re.compile(r"^Fold \d"))).to_have_count(count)
    lottery = figure(page, "lottery")
    winner = stat(lottery, "The winner, on the rows that chose it")
    early = number(winner)
    lottery.get_by_role("slider").press("End")
    assert number(winner) > early + 10, "The task promises a rising score"
    rare = figure(page, "rare")
    expect(stat(rare, "Recall")).to_have_text("0.0%")
    accuracy, brier = (number(stat(rare, name)) for name in ("Accuracy", "Brier score"))
    rare.get_by_role("switch").check()
    expect(stat(rare, "Recall")).not_to_have_text("0.0%")
    expect(rare.locator(".confusion tbody tr")).to_have_text(
        [in_order("≤ 280", 81, 43), in_order("> 280", 3, 6)]
    )
    assert number(stat(rare, "Accuracy")) < accuracy
    assert float(stat(rare, "Brier score").inner_text()) > brier


def test_missing_is_not_zero_and_the_surrogate(app):
    page = open_lesson(app, "missing")
    zero = figure(page, "zero")
    choose(zero, "Filled with 0")
    expect(zero.locator("mark")).not_to_have_text("Gentoo")
    expect(zero.locator(".stat-value").first).to_have_text("0")
    choose(zero, "Left as a gap")
    expect(zero).to_contain_text("Another column chose the branch")
    expect(zero.locator("mark")).to_have_text("Gentoo")

    # Each policy's accuracy before the gaps, with them, and in real use.
    for row in figure(page, "leak").locator(".bar-chart tbody tr").all_inner_texts():
        _, validated, in_use = map(float, re.findall(r"([\d.]+)%", row))
        assert (validated - in_use > 10) == (not row.startswith(("Surrogate", "Fractional")))

    primary, stand_in = (WORKED["surrogate"][key] for key in ("primary", "surrogate"))
    expect(figure(page, "surrogate")).to_contain_text(
        in_order(
            f"x ≤ {primary['threshold']}",
            f"z > {stand_in['threshold']}",
            f"{stand_in['agreement']:.1%}",
            stand_in["adjusted"],
            primary["improvement"],
        )
    )


def test_noise_fools_impurity_importance_only(app):
    importance = figure(open_lesson(app, "reading"), "importance")
    importance.get_by_role("button", name="Add noise columns").click()
    noise = importance.get_by_role("row", name="Noise (number)").locator(".bar-value")
    expect(noise).to_have_count(2)
    by_impurity, by_shuffling = (text.replace("−", "-") for text in noise.all_inner_texts())
    assert float(by_impurity.removesuffix("%")) > 10
    assert float(by_shuffling.removesuffix("%")) < 1


def test_the_books_five_leaves_and_the_gain_ratio(app):
    page = open_lesson(app, "branches")
    tennis = figure(page, "tennis")
    expect(stat(tennis, "Leaves")).to_have_text("5")
    choose(tennis, "CART")
    expect(stat(tennis, "Leaves")).to_have_text("7")
    # Gains of 1 − 0.6·H(1/6), 0.8 and 1, over H(0.6), log₂ 5 and log₂ 10.
    ratio = figure(page, "ratio")
    for number, scores in enumerate(
        (["0.610", "0.628"], ["0.800", "0.345"], ["1.000", "0.301"]), 1
    ):
        choose(ratio, f"Split {number}")
        expect(ratio.locator(".stat-value")).to_have_text(scores)


def test_more_rows_make_the_same_shares_significant(app):
    test = figure(open_lesson(app, "significance"), "chi-square")
    # Each of four cells is 1 from its expected 5.
    expect(test.locator(".stat-value")).to_have_text(["20", "0.029", "0.800", "0.371"])
    test.get_by_role("slider").fill("5")
    expect(test.locator(".stat-value")).to_have_text(["100", "0.029", "4.000", "0.046"])


def test_a_round_of_boosting_starts_from_the_mean(app):
    first = figure(open_lesson(app, "boosting", figure="round"), "round")
    # The six points average 79/6, and the first of them is 5.
    expect(first.locator("tbody tr").first).to_contain_text(in_order(5, 13.17, "−8.167"))
