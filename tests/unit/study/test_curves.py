"""The one-pass curves against the slow way: a new fit for every fold and every step."""

from dataclasses import replace

import numpy as np
import pytest

from namulab.base.notices import InputError
from namulab.data.schema import Feature, Schema, Target
from namulab.model.stored_tree import tree_to_dict
from namulab.study import curves, metrics, sweep
from namulab.study.folds import Fold, make_folds
from namulab.study.tuning import choose_alpha
from namulab.tree import (
    POLICIES,
    C45Settings,
    CHAIDSettings,
    Dataset,
    ID3Settings,
    Settings,
    fit_tree,
    limit_depth,
    route,
    subtree_at,
)
from tests.support.study import case, messy_table


def refitted(data, settings, folds, *, root_alone=False):
    """Every scored row's answer as a stand-in tree, and those rows."""
    predictions, shares = [], []
    for train, validation in folds:
        tree = fit_tree(data.take(train), settings)
        tree = limit_depth(tree, 0) if root_alone else tree
        routes = route(tree, data.X[validation])
        predictions.append(routes.predictions(tree))
        shares.append(routes.mean(tree.answers))
    scored = data.take(np.concatenate([validation for _, validation in folds]))
    answers = metrics.AnswerTable(np.concatenate(predictions), np.concatenate(shares))
    return answers, np.arange(len(scored.y)), scored


def all_rows(data):
    return [(np.arange(len(data.y)),) * 2]


def trials(data, settings, folds):
    return curves.FoldGrower(data).with_whole(settings, folds)


@pytest.mark.parametrize("policy", POLICIES)
@pytest.mark.parametrize(("n_classes", "kind"), [(0, "time"), (2, "stratified"), (3, "kfold")])
def test_the_alpha_curve_equals_refitting_at_each_alpha(policy, n_classes, kind):
    data, settings = case(policy, n_classes)
    settings = replace(settings, max_depth=4)
    folds = make_folds(data, 2, kind).folds
    training, validation = trials(data, settings, folds)
    found = {
        name: curves.alpha_curve(name, training, validation)
        for name in metrics.suitable_metrics(data)
    }
    alphas = training.each[0].path.alphas.tolist()
    assert len(alphas) > 3
    for step, alpha in enumerate(alphas):
        last = step == len(alphas) - 1
        between = 0.0 if last else alpha**0.5 * alphas[step + 1] ** 0.5
        held_out = refitted(data, replace(settings, ccp_alpha=between), folds, root_alone=last)
        seen = refitted(data, replace(settings, ccp_alpha=alpha), all_rows(data))
        for name, curve in found.items():
            assert curve.score[step] == pytest.approx(metrics.score(name, *held_out), abs=1e-9)
            assert curve.training[step] == pytest.approx(metrics.score(name, *seen), abs=1e-7)


@pytest.mark.parametrize("policy", POLICIES)
@pytest.mark.parametrize(("n_classes", "metric"), [(0, "mae"), (3, "f1")])
def test_the_depth_curve_equals_refitting_at_each_depth(policy, n_classes, metric):
    data, settings = case(policy, n_classes, seed=1)
    settings = replace(settings, min_samples_leaf=4)
    folds = make_folds(data, 2).folds
    depths, curve = curves.depth_curve(metric, *trials(data, settings, folds))
    assert depths.tolist() == list(range(fit_tree(data, settings).max_depth, 0, -1))
    for step, depth in enumerate(depths.tolist()):
        limited = replace(settings, max_depth=depth)
        for rows, found in ((folds, curve.score), (all_rows(data), curve.training)):
            assert found[step] == pytest.approx(
                metrics.score(metric, *refitted(data, limited, rows))
            )


@pytest.mark.parametrize(("n_classes", "metric"), [(0, "r2"), (2, "recall"), (3, "log_loss")])
def test_the_leaf_size_curve_scores_each_fit(n_classes, metric):
    data, settings = case("abstain", n_classes)
    folds = make_folds(data, 2).folds
    sized = [replace(settings, min_samples_leaf=size) for size in (2, 5, 20)]
    [curve] = curves.refitted_curves([metric], [trials(data, each, folds) for each in sized])
    expected = [metrics.score(metric, *refitted(data, each, folds)) for each in sized]
    assert curve.score == pytest.approx(expected)


@pytest.mark.parametrize("n_classes", [0, 2, 3])
def test_shared_rows_are_scored_as_each_subtree_predicts_them(n_classes, monkeypatch):
    monkeypatch.setattr(sweep, "_MOST_CELLS_AT_ONCE", 200)
    monkeypatch.setattr(sweep, "_MOST_VISITS_AT_ONCE", 50)
    train, held_out = messy_table(0, n_classes), messy_table(1, n_classes)
    tree = fit_tree(train, Settings(missing="fractional"))
    (whole,) = curves.tried_on(tree, train).each
    assert whole.routes.is_shared
    subtrees = [subtree_at(tree, whole.path, step) for step in range(len(whole.path.alphas))]
    for metric in metrics.suitable_metrics(train):
        expected = [metrics.tree_score(metric, each, held_out) for each in subtrees]
        assert curves.path_scores(metric, whole, held_out) == pytest.approx(expected)


@pytest.mark.parametrize("settings", [ID3Settings(), C45Settings(), CHAIDSettings(alpha_split=0.9)])
def test_many_way_trees_are_cross_validated_as_by_refitting(settings):
    data = messy_table(0, 3, rows=120)
    folds = make_folds(data, 2).folds
    training, validation = trials(data, settings, folds)
    curve = curves.alpha_curve("brier", training, validation)
    alphas = curves.typical_alphas(training.each[0].path.alphas)[:-1].tolist()
    assert alphas
    for alpha, score in list(zip(alphas, curve.score, strict=False))[::3]:
        answers = refitted(data, replace(settings, ccp_alpha=alpha), folds)
        assert score == pytest.approx(metrics.score("brier", *answers))
    tree = training.each[0].tree
    leaves = [limit_depth(tree, depth).n_leaves for depth in range(tree.max_depth + 1)]
    assert curves.leaves_by_depth(tree).tolist() == leaves


def test_standard_errors_and_choices_by_hand():
    train = Dataset(np.array([[1.0], [2], [3], [4]]), np.array([0.0, 2, 10, 10]))
    held_out = Dataset(np.array([[1.0], [1], [2], [4]]), np.array([0.0, 0, 2, 14]))
    tree = fit_tree(train, Settings())
    curve = curves.alpha_curve("mae", curves.tried_on(tree, train), curves.tried_on(tree, held_out))
    # Misses: 0 0 0 4 with three leaves, 1 1 1 4 with two, 5.5 5.5 3.5 8.5 with one.
    assert curve.score == pytest.approx([1, 1.75, 5.75])
    assert curve.error == pytest.approx(np.sqrt([12, 6.75, 12.75]) / 4)
    assert (curve.best, curve.one_se, curve.is_near_best.tolist()) == (0, 1, [True, True, False])
    assert curve.one_se_limit == pytest.approx(1 + 12**0.5 / 4)


@pytest.mark.parametrize(("n_classes", "positive"), [(2, None), (2, 0), (3, None), (3, 1)])
@pytest.mark.parametrize("metric", metrics.CLASS_METRICS)
def test_a_standard_error_adds_up_each_rows_influence(metric, n_classes, positive):
    train, held_out = messy_table(0, n_classes), messy_table(1, n_classes, rows=40)
    tree = fit_tree(train, Settings(max_depth=3))
    curve = curves.alpha_curve(
        metric, curves.tried_on(tree, train), curves.tried_on(tree, held_out), positive
    )
    nodes = route(tree, held_out.X).node

    def nudged(row):
        weights = held_out.weights * (1 + 1e-6 * (np.arange(40) == row))
        return metrics.score(metric, tree, nodes, replace(held_out, weights=weights), positive)

    influence = [(nudged(row) - nudged(None)) / 1e-6 for row in range(40)]
    assert curve.error[0] == pytest.approx(np.linalg.norm(influence), rel=1e-4)


def test_many_classes_are_swept_in_blocks_with_the_same_result(monkeypatch):
    data = messy_table(0, 5)
    whole = choose_alpha(data, Settings(), metric="precision").curve
    monkeypatch.setattr(sweep, "_MOST_CELLS_AT_ONCE", 75)
    in_blocks = choose_alpha(data, Settings(), metric="precision").curve
    assert in_blocks.score == pytest.approx(whole.score)
    assert in_blocks.error == pytest.approx(whole.error)


@pytest.mark.parametrize("seed", range(4))
def test_one_call_picks_the_best_or_the_smallest_tree_within_one_standard_error(seed):
    data = messy_table(seed, 2)
    best, small = (choose_alpha(data, Settings(), rule=rule) for rule in ("best", "one_se"))
    score, leaves = best.curve.score.round(9), best.path.n_leaves
    assert best.tree.n_leaves == leaves[score == score.max()].min()
    assert small.tree.n_leaves == leaves[score >= score.max() - best.curve.error[best.step]].min()
    assert tree_to_dict(fit_tree(data, Settings(ccp_alpha=small.alpha))) == tree_to_dict(small.tree)


def test_a_constant_target_has_one_step():
    choice = choose_alpha(Dataset(np.arange(10.0)[:, None], np.full(10, 3.5)), Settings())
    assert (choice.alpha, choice.tree.n_leaves, choice.curve.score.tolist()) == (0, 1, [0])


@pytest.mark.parametrize(
    ("options", "message"),
    [({"metric": "rmse"}, "not a score for this kind"), ({"rule": "worst"}, "not a rule")],
)
def test_an_unsuitable_metric_or_rule_is_refused(options, message):
    with pytest.raises(InputError, match=message):
        choose_alpha(messy_table(0, 2), Settings(), **options)


@pytest.mark.parametrize("policy", POLICIES)
@pytest.mark.parametrize("n_classes", [0, 3])
def test_changing_validation_rows_changes_no_fitted_tree(policy, n_classes):
    (data, settings), (other, _) = case(policy, n_classes), case(policy, n_classes, seed=9)
    fold = make_folds(data, 3).folds[0]
    X, y, weights = data.X.copy(), data.y.copy(), data.weights.copy()
    X[fold.validation] = other.X[fold.validation] * [100, 100, 1]
    y[fold.validation], weights[fold.validation] = 0, 50
    before, after = (
        curves.FoldGrower(table).trials(settings, [fold]).each[0]
        for table in (data, replace(data, X=X, y=y, weights=weights))
    )
    assert tree_to_dict(after.tree) == tree_to_dict(before.tree)
    assert after.routes.node.tolist() != before.routes.node.tolist()


def test_a_fold_numbers_only_the_levels_that_it_trains_on():
    schema = Schema((Feature("kind #", "number", tuple("abc"), "codes", "kind"),), Target("y"))
    data = Dataset(np.array([[0.0], [2], [1], [np.nan]]), np.array([0.0, 5, 9, 9]))
    fold = Fold(np.array([0, 1]), np.array([2, 3]))
    [trial] = curves.FoldGrower(data, schema).trials(Settings(), [fold]).each
    assert (trial.tree.threshold[0], trial.tree.prediction[trial.routes.node[0]]) == (0.5, 5)
    assert data.X[:3, 0].tolist() == [0, 2, 1]
