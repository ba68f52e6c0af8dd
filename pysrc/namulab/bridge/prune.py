"""The Prune page's requests. Its tree is the lab's, before any pruning."""

from dataclasses import replace
from typing import Any

import numpy as np

from namulab.base import progress
from namulab.base.notices import InputError
from namulab.bridge import request
from namulab.bridge.lab import Lab, LabSpec, open_lab
from namulab.bridge.validation import Scheme, Validation, page_metric
from namulab.explain.folds import FoldPicture, draw_folds
from namulab.explain.pruning import draw_path, listed_steps, weakest_links
from namulab.study import curves, metrics
from namulab.tree import POLICIES, Settings, fit_tree


def _in_full(lab: Lab) -> tuple[Settings, curves.Trials]:
    """The settings of the unpruned tree, and that tree on its training rows."""
    settings = replace(lab.settings, ccp_alpha=0.0)
    training = lab.remember(
        "in full",
        (settings, lab.picks),
        lambda: curves.tried_on(lab.grown(ccp_alpha=0.0), lab.train),
    )
    return settings, training


@request
def path(
    lab: LabSpec, scheme: Scheme | None = None, metric: str | None = None, near: float | None = None
) -> dict[str, Any]:
    """The steps, drawn and scored. If the folds cannot be made, the steps still come.

    Given an α as `near`, a very long path is thinned away from it; otherwise every step is sent.
    """
    opened = open_lab(lab)
    metric, validation = page_metric(metric, opened.train), Validation(opened, scheme or {})
    settings, training = _in_full(opened)
    whole, prepared = training.each[0], opened.prepared
    try:
        curve = curves.alpha_curve(metric, training, validation.trials(whole.tree, settings))
        kind, notices = validation.folding.kind, validation.folding.notices
    except InputError as error:
        curve, kind, notices = None, validation.asked_kind, (error.notice,)
    steps = listed_steps(whole.tree, whole.path, curve, near)
    return {
        "path": draw_path(whole.tree, whole.path, steps, opened.schema, opened.writer),
        "curve": curve and curve.at(steps),
        "kind": kind,
        "notices": notices,
        "metric": metric,
        "metrics": metrics.suitable_metrics(opened.train),
        "rows": {part: len(getattr(prepared, part)) for part in ("train", "validation", "test")},
    }


@request
def links(lab: LabSpec, step: int) -> dict[str, Any]:
    opened = open_lab(lab)
    whole = _in_full(opened)[1].each[0]
    return {"step": step, "links": weakest_links(whole.tree, whole.path, step, opened.writer)}


@request
def folds(lab: LabSpec, scheme: Scheme | None = None) -> dict[str, str | FoldPicture]:
    opened = open_lab(lab)
    folding, prepared = Validation(opened, scheme or {}).folding, opened.prepared
    sort_by = {
        "stratified": opened.train.y,
        "grouped": prepared.training_groups,
        "time": prepared.training_times,
    }
    return {"kind": folding.kind, "picture": draw_folds(folding, sort_by.get(folding.kind))}


@request
def sizes(
    lab: LabSpec, limit: str, scheme: Scheme | None = None, metric: str | None = None
) -> dict[str, Any]:
    """The greedy tree's scores by `limit`, which is "max_depth" or "min_samples_leaf"."""
    opened = open_lab(lab)
    metric, validation = page_metric(metric, opened.train), Validation(opened, scheme or {})
    unlimited: dict[str, Any] = {"max_depth": None, "max_leaf_nodes": None, "ccp_alpha": 0.0}
    settings = replace(opened.settings, **unlimited)
    if limit == "max_depth":
        tree = opened.grown((), **unlimited)
        training = curves.tried_on(tree, opened.train)
        depths, curve = curves.depth_curve(metric, training, validation.trials(tree, settings))
        leaves = curves.leaves_by_depth(tree)[depths]
        return {"limit": limit, "values": depths, "leaves": leaves, "curve": curve}
    opened.check_policy(settings)
    by_metric = opened.remember(
        "leaf sizes",
        (settings, validation.key),
        lambda: _by_leaf_size(opened, settings, validation),
    )
    return {"limit": limit, **by_metric[metric]}


def _by_leaf_size(lab: Lab, settings: Settings, validation: Validation) -> dict[str, Any]:
    values, leaves = curves.leaf_sizes(lab.train), []

    def tried(index: int) -> tuple[curves.Trials, curves.Trials]:
        sized = replace(settings, min_samples_leaf=values[index])
        with progress.part("folds", 2 * index, 2 * len(values)):
            tree = fit_tree(lab.train, sized)
        leaves.append(tree.n_leaves)
        with progress.part("folds", 2 * index + 1, 2 * len(values)):
            return curves.tried_on(tree, lab.train), validation.trials(tree, sized, keep=False)

    found = curves.refitted_curves(
        metrics.suitable_metrics(lab.train), map(tried, range(len(values)))
    )
    return {curve.metric: {"values": values, "leaves": leaves, "curve": curve} for curve in found}


@request
def unseal(lab: LabSpec) -> dict[str, Any]:
    """The scores of the locked-in tree on the test rows. No other request reads those rows."""
    opened = open_lab(lab)
    if not len(opened.prepared.test):
        raise InputError("test_not_sealed")
    tree = opened.tree
    if POLICIES[tree.policy].refuses:
        opened.refuse_gaps(opened.prepared.test)
    test = opened.prepared.data.take(opened.prepared.test)
    # The tree gives no share to a class that only these rows have, so each of them is a miss.
    unknown = max(int(test.y.max()) + 1 - tree.n_classes, 0) if tree.n_classes else 0
    count = tree.n_classes + unknown
    tree = replace(tree, outcome=np.pad(tree.outcome, ((0, 0), (0, unknown))), n_classes=count)
    test, train = (replace(rows, n_classes=count) for rows in (test, opened.train))
    trials = curves.tried_on(tree, test)
    scores = {
        metric: {
            "value": value,
            "baseline": baseline,
            "error": curves.score_with_error(metric, trials)[1],
        }
        for metric, value, baseline in metrics.report(tree, test, train).scores
    }
    return {"leaves": tree.n_leaves, "alpha": opened.settings.ccp_alpha, "scores": scores}
