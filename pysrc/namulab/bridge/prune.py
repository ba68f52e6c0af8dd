"""The Prune page's requests. Its tree is the lab's, before any pruning."""

from dataclasses import replace
from typing import Literal, NamedTuple, TypedDict

from namulab.base import progress
from namulab.base.arrays import Floats
from namulab.base.notices import InputError, Notice
from namulab.bridge import request
from namulab.bridge.lab import Lab, LabSpec, open_lab
from namulab.bridge.validation import Scheme, Validation, page_metric, page_metrics, positive_class
from namulab.data.schema import Target
from namulab.explain.folds import FoldPicture, draw_folds
from namulab.explain.pruning import DrawnPath, Link, draw_path, listed_steps, weakest_links
from namulab.study import curves
from namulab.study.leaf_sizes import leaf_sizes
from namulab.tree import Settings

Limit = Literal["max_depth", "min_samples_leaf"]


class RowCounts(NamedTuple):
    train: int
    validation: int
    test: int


class PruningStudy(TypedDict):
    path: DrawnPath
    curve: curves.Curve | None  # None if the folds cannot be made; `notices` then says why
    held_out: Floats | None  # by step, the score of the held-out rows, if folds give the curve
    kind: str
    folds: int
    notices: tuple[Notice, ...]
    metric: str
    metrics: tuple[str, ...]
    positive: int | None
    rows: RowCounts


class WeakestLinks(TypedDict):
    count: int  # of which the weakest are listed
    links: list[Link]


class Folds(TypedDict):
    kind: str
    picture: FoldPicture


class Sizes(NamedTuple):
    limit: Limit
    values: list[int]
    leaves: list[int]
    curve: curves.Curve
    target: Target


def _in_full(lab: Lab) -> tuple[Settings, curves.Trials]:
    """The settings of the unpruned tree, and that tree on its training rows."""
    settings = replace(lab.settings, ccp_alpha=0.0)

    def tried() -> curves.Trials:
        return curves.tried_on(lab.grown(ccp_alpha=0.0), lab.train)

    return settings, lab.remember("in full", (settings, lab.picks), tried)


@request
def path(
    lab: LabSpec,
    scheme: Scheme | None = None,
    metric: str | None = None,
    positive: str | None = None,
    near: float | None = None,
) -> PruningStudy:
    """The steps, drawn and scored. If the folds cannot be made, the steps still come.

    Given an α as `near`, a very long path is thinned away from it; otherwise every step is sent.
    """
    opened = open_lab(lab)
    metric, validation = page_metric(metric, opened.train), Validation(opened, scheme or {})
    settings, training = _in_full(opened)
    whole, prepared, of_class = training.each[0], opened.prepared, positive_class(opened, positive)
    held_out = None
    try:
        scored = validation.trials(whole.tree, settings)
        curve = curves.alpha_curve(metric, training, scored, of_class)
        notices = validation.folding.notices
        if opened.validation and validation.kind != "holdout":
            held_out = curves.path_scores(metric, whole, opened.validation, of_class)
    except InputError as error:
        curve, notices = None, (error.notice,)
    steps = listed_steps(whole.tree, whole.path, curve, near)
    return {
        "path": draw_path(whole.tree, whole.path, steps, opened.schema, opened.writer),
        "curve": curve and curve.at(steps),
        "held_out": None if held_out is None else held_out[steps],
        "kind": validation.kind,
        "folds": validation.count,
        "notices": notices,
        "metric": metric,
        "metrics": page_metrics(opened.train),
        "positive": of_class,
        "rows": RowCounts(len(prepared.train), len(prepared.validation), len(prepared.test)),
    }


@request
def links(lab: LabSpec, step: int) -> WeakestLinks:
    opened = open_lab(lab)
    whole = _in_full(opened)[1].each[0]
    count = int((whole.path.collapse_step > step).sum())
    return {"count": count, "links": weakest_links(whole.tree, whole.path, step, opened.writer)}


@request
def folds(lab: LabSpec, scheme: Scheme | None = None) -> Folds:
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
    lab: LabSpec,
    limit: Limit,
    scheme: Scheme | None = None,
    metric: str | None = None,
    positive: str | None = None,
) -> Sizes:
    """The greedy tree's scores as `limit` changes."""
    opened = open_lab(lab)
    metric, validation = page_metric(metric, opened.train), Validation(opened, scheme or {})
    of_class, target = positive_class(opened, positive), opened.schema.target
    settings = replace(opened.settings, max_depth=None, max_leaf_nodes=None, ccp_alpha=0.0)
    if limit == "max_depth":
        tree = opened.grown((), max_depth=None, max_leaf_nodes=None, ccp_alpha=0.0)
        training, scored = curves.tried_on(tree, opened.train), validation.trials(tree, settings)
        depths, curve = curves.depth_curve(metric, training, scored, of_class)
        leaves = curves.leaves_by_depth(tree)[depths]
        return Sizes(limit, depths.tolist(), leaves.tolist(), curve, target)
    opened.check_policy(settings)
    by_metric = opened.remember(
        "leaf sizes",
        (settings, validation.key, of_class),
        lambda: _by_leaf_size(opened, settings, validation, of_class),
    )
    return by_metric[metric]


def _by_leaf_size(
    lab: Lab, settings: Settings, validation: Validation, positive: int | None
) -> dict[str, Sizes]:
    values, leaves = leaf_sizes(lab.train), []
    trials = validation.by_leaf_size(settings, values)

    def tried(index: int) -> tuple[curves.Trials, curves.Trials]:
        with progress.part("folds", index, len(values)):
            training, scored = next(trials)
        leaves.append(training.each[0].tree.n_leaves)
        return training, scored

    steps = map(tried, range(len(values)))
    return {
        curve.metric: Sizes("min_samples_leaf", values, leaves, curve, lab.schema.target)
        for curve in curves.refitted_curves(page_metrics(lab.train), steps, positive)
    }
