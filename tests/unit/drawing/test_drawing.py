import numpy as np
import pytest

from namulab.data.schema import Feature, Schema, Target
from namulab.explain.drawing import draw_tree
from namulab.explain.regions import regions
from namulab.explain.steps import step_function
from namulab.tree import POLICIES, Dataset, Settings, fit_tree, route
from tests.support.fixtures import HARD_CASES, WORKED

pytestmark = pytest.mark.pyodide


def schema_of(data):
    features = [
        Feature(f"x{at}", "category", tuple(range(levels))) if levels else Feature(f"x{at}")
        for at, levels in enumerate(data.n_levels)
    ]
    return Schema(tuple(features), Target("y", tuple(range(data.n_classes))))


def line_of(x, y, n_classes=0, **more):
    return Dataset(np.array(x, float)[:, None], y, n_classes, **more)


def paths(drawing):
    return [node.path for node in drawing.nodes]


@pytest.fixture(scope="module")
def sixteen_leaves():
    data = line_of(range(16), range(16))
    return fit_tree(data), schema_of(data)


def test_whole_levels_unfold_while_they_fit(sixteen_leaves):
    drawing = draw_tree(*sixteen_leaves, max_nodes=14)
    assert paths(drawing) == ["", "L", "LL", "LR", "R", "RL", "RR"]
    assert [node.leaves for node in drawing.nodes if node.folded] == [4, 4, 4, 4]
    assert drawing.n_leaves == 16


def test_the_way_to_a_node_opens_but_the_readers_folds_win(sixteen_leaves):
    revealed = draw_tree(*sixteen_leaves, max_nodes=1, reveal="RL")
    assert paths(revealed) == ["", "L", "R", "RL", "RR"]
    folded = draw_tree(*sixteen_leaves, max_nodes=1, reveal="RL", folds={"R": True, "L": False})
    assert paths(folded) == ["", "L", "LL", "LR", "R"]


def test_a_drawing_can_start_below_the_root(sixteen_leaves):
    assert paths(draw_tree(*sixteen_leaves, top="RRR")) == ["RRR", "RRRL", "RRRR"]
    assert paths(draw_tree(*sixteen_leaves, top="RRRRRR", max_nodes=1)) == [""]


def test_a_very_deep_tree_is_described_only_at_its_top():
    data = line_of(range(300), np.arange(300) % 2, 2)
    drawing = draw_tree(fit_tree(data), schema_of(data), data, max_levels=4)
    assert (len(drawing.nodes), drawing.max_depth) == (7, 299)


@pytest.mark.parametrize("policy", sorted(set(POLICIES) - {"error", "surrogate"}))
@pytest.mark.parametrize("seed", range(4))
def test_the_bars_on_each_side_of_the_cut_add_up_to_that_child(seed, policy):
    random = np.random.default_rng(seed)
    X = np.column_stack(
        [random.normal(size=300), *random.integers(0, [[5], [60], [4], [40 * seed + 1]], (4, 300))]
    )
    X[random.random(X.shape) < 0.1] = np.nan
    data = Dataset(X, random.integers(0, 3, 300), 3, (0, 0, 0, 4, 121))
    tree = fit_tree(data, Settings(missing=policy, max_depth=5))
    nodes = {n.path: n for n in draw_tree(tree, schema_of(data), data, max_nodes=None).nodes}
    for node in nodes.values():
        if node.is_leaf:
            continue
        children = [child for child in nodes.values() if child.parent == node.id]
        sides, gaps = np.zeros((len(children), 3)), np.zeros(3)
        for bar in node.chart.bars:
            if bar.at is None:
                gaps = bar.counts
            else:
                assert 0 <= bar.at <= 1
                sides[sum(bar.at > cut for cut in node.chart.cuts)] += bar.counts
        if node.question.gaps_left is None:
            sides += np.outer(sides.sum(axis=1) / sides.sum(), gaps)
        else:
            sides[0 if node.question.gaps_left else -1] += gaps
        assert sides == pytest.approx(np.array([child.outcome for child in children]))


NUMERIC_CASES = [case for case in HARD_CASES if "x" in case and not isinstance(case["x"][0], str)]


@pytest.mark.parametrize("case", NUMERIC_CASES, ids=lambda case: case["about"])
def test_hard_cases_stay_inside_their_charts(case):
    n_classes = 2 * (case["task"] == "classification")
    data = line_of(case["x"], case["y"], n_classes, weights=case.get("weights"))
    for node in draw_tree(fit_tree(data), schema_of(data), data).nodes:
        if node.chart:
            places = [bar.at for bar in node.chart.bars if bar.at is not None] + [*node.chart.x]
            assert all(0 <= place <= 1 for place in [*places, *node.chart.cuts])
            assert sum(bar.counts.sum() for bar in node.chart.bars) + len(node.chart.x) == node.rows


def test_held_out_rows_are_counted_and_scored_at_every_node():
    data, held_out = line_of([1, 2, 3, 4], [0, 0, 1, 1], 2), line_of([0, 2.5, 9], [0, 1, 1], 2)
    drawing = draw_tree(fit_tree(data), schema_of(data), held_out=held_out)
    found = [(node.held_out.counts.tolist(), node.held_out.correct) for node in drawing.nodes]
    assert found == [([1, 2], 2), ([1, 1], 1), ([0, 1], 1)]


def test_xor_has_four_quarters():
    data = Dataset(np.array([[0.0, 0], [0, 1], [1, 0], [1, 1]]), [0, 1, 1, 0], 2)
    found = regions([fit_tree(data)], schema_of(data), data, (0, 1))
    boxes = {fill.label: fill.boxes.tolist() for fill in found.fills}
    assert boxes[0] == [[-0.05, 0.5, -0.05, 0.5], [0.5, 1.05, 0.5, 1.05]]
    assert found.borders[0].tolist() == [[-0.05, 1.05, 0.5, 0.5], [0.5, 0.5, -0.05, 1.05]]


@pytest.mark.parametrize("seed", range(5))
def test_every_row_lies_in_a_region_of_its_predicted_class(seed):
    random = np.random.default_rng(seed)
    X = np.column_stack([random.normal(size=80), random.integers(0, 4, 80)])
    data = Dataset(X, random.integers(0, 3, 80), 3, (0, 4))
    tree = fit_tree(data)
    fills = regions([tree], schema_of(data), data, (0, 1)).fills
    for (x, y), predicted in zip(X, tree.prediction[route(tree, X).node], strict=True):
        around = [f.label for f in fills for a, b, c, d in f.boxes if a < x <= b and c < y <= d]
        assert around == [predicted]


def test_steps_stay_flat_beyond_the_data_beside_the_least_squares_line():
    x, y = WORKED["six-points"]["x"], WORKED["six-points"]["y"]
    data = line_of(x, y)
    trees = [fit_tree(data, Settings(max_depth=1))]
    steps = step_function(trees, schema_of(data), data, 0, held_out=line_of([10], [30]))
    assert steps.x.edges == pytest.approx([1 - 0.15 * 9, 3.5, 10 + 0.15 * 9])
    assert (steps.x.low, steps.x.high) == (1, 6)
    assert steps.average == pytest.approx([16 / 3, 21])
    # By hand: Sxy = 72.5 and Sxx = 17.5, about the means 3.5 and 79/6.
    assert (steps.line.slope, steps.line.intercept) == pytest.approx((29 / 7, -4 / 3))
    assert steps.line.training.tree == pytest.approx((4 / 3 + 2) / 6)
    assert steps.line.held_out.tree == 9
    assert steps.line.held_out.line == pytest.approx(290 / 7 - 4 / 3 - 30)


def test_several_trees_are_averaged_between_all_their_thresholds():
    trees = [fit_tree(line_of(x, [0, 10])) for x in ([0, 2], [2, 4])]
    data = line_of([0, 4], [0, 10])
    assert step_function(trees, schema_of(data), data, 0).average.tolist() == [0, 5, 10]
