"""The Tree page's Importance and Stability panels."""

from collections.abc import Sequence
from dataclasses import fields, replace
from typing import Any, NamedTuple

import numpy as np

from namulab.bridge import request
from namulab.bridge.lab import Lab, LabSpec, open_lab
from namulab.bridge.validation import page_metric, positive_class
from namulab.explain.grid import telling_columns
from namulab.explain.regions import Regions, regions
from namulab.explain.steps import Steps, step_function
from namulab.study.importance import permutation_importance, with_noise
from namulab.study.metrics import suitable_metrics
from namulab.study.stability import Averaging, averaging, by_root, resampled_trees
from namulab.tree import Settings, Tree, fit_tree

_NOISE = ("number", "coin")
_SIZE_LIMITS = (
    "max_depth",
    "max_leaf_nodes",
    "min_samples_split",
    "min_samples_leaf",
    "min_weight_fraction_leaf",
    "min_impurity_decrease",
    "ccp_alpha",
)


def without_size_limits(settings: Settings) -> dict[str, Any]:
    """The changes that put each limit on a tree's size back to its method's default."""
    return {
        field.name: field.default
        for field in fields(settings)
        if field.name in _SIZE_LIMITS and getattr(settings, field.name) != field.default
    }


class ColumnImportance(NamedTuple):
    name: str
    is_noise: bool
    impurity: float
    worsening: float | None
    spread: float | None


class Importances(NamedTuple):
    """Without held-out rows there is no `score`, and nothing is shuffled."""

    columns: list[ColumnImportance]
    metric: str
    metrics: Sequence[str]
    positive: str | None
    score: float | None
    repeats: int
    is_limited: bool


@request
def importance(
    lab: LabSpec,
    metric: str | None = None,
    noise: bool = False,
    in_full: bool = False,
    seed: int = 0,
    positive: str | None = None,
) -> Importances:
    """Both importances of each of the table's columns, the greatest by impurity first."""
    opened = open_lab(lab)
    metric, held_out = page_metric(metric, opened.train), opened.validation
    lifted, chosen = without_size_limits(opened.settings), positive_class(opened, positive)
    changes = lifted if in_full else {}
    tree = opened.grown(**changes)
    blocks = {(name, False): features for name, features in opened.columns.items()}
    if noise:
        settings = replace(opened.settings, **changes)
        tree = opened.remember(
            "noise",
            (seed, settings, opened.picks),
            lambda: fit_tree(with_noise(opened.train, seed, "train"), settings, opened.picks),
        )
        held_out = held_out and with_noise(held_out, seed, "validation")
        blocks |= {(name, True): [at] for at, name in enumerate(_NOISE, len(opened.names))}

    # On many rows a few shuffles already agree.
    repeats = 10 if held_out and len(held_out.y) <= 5000 else 3
    shuffled = held_out and permutation_importance(
        tree, held_out, metric, list(blocks.values()), repeats=repeats, positive=chosen
    )
    by_feature = tree.feature_importances
    impurity = [float(by_feature[block].sum()) for block in blocks.values()]
    columns = [
        ColumnImportance(
            name,
            is_noise,
            impurity[at],
            shuffled.worsening[at] if shuffled else None,
            shuffled.spread[at] if shuffled else None,
        )
        for at, (name, is_noise) in enumerate(blocks)
    ]
    return Importances(
        sorted(columns, key=lambda column: -column.impurity),
        metric,
        suitable_metrics(opened.train),
        None if chosen is None else str(opened.schema.target.classes[chosen]),
        shuffled.score if shuffled else None,
        repeats,
        bool(lifted),
    )


class Root(NamedTuple):
    """A column, the trees that ask about it first, and their least and greatest threshold."""

    name: str | None
    trees: int
    cuts: list[str]


class Resampled(NamedTuple):
    trees: int
    roots: list[Root]
    metric: str
    averaging: Averaging | None
    names: list[str]
    features: list[str]
    regions: Regions | None
    steps: Steps | None


@request
def stability(
    lab: LabSpec, count: int = 30, seed: int = 0, features: list[str] | None = None
) -> Resampled:
    """Resampled trees: their roots, their averaged score, and a picture on one or two features.

    Without `features`, or if one is no longer there, the two most important are drawn.
    """
    opened = open_lab(lab)
    opened.check_policy(opened.settings)
    groups = opened.prepared.training_groups
    trees = opened.remember(
        "resampled",
        (opened.settings, count, seed),
        lambda: resampled_trees(opened.train, opened.settings, count, groups=groups, seed=seed),
    )
    names = opened.names
    if features and set(features) <= set(names):
        axes = [names.index(name) for name in dict.fromkeys(features)]
    else:
        # The same way round as the regions of the lab's own tree.
        own = opened.tree.feature_importances
        axes = sorted(telling_columns(trees, opened.train, 2), key=lambda axis: -own[axis])
    metric, drawn = page_metric(None, opened.train), (trees, opened.schema, opened.train)
    return Resampled(
        count,
        [_root(opened, feature, alike) for feature, alike in by_root(trees).items()],
        metric,
        averaging(trees, opened.validation, metric) if opened.validation else None,
        names,
        [names[axis] for axis in axes],
        regions(*drawn, axes) if len(axes) == 2 else None,
        step_function(*drawn, axes[0]) if len(axes) == 1 else None,
    )


def _root(lab: Lab, feature: int | None, trees: list[Tree]) -> Root:
    if feature is None:
        return Root(None, len(trees), [])
    cuts = sorted(filter(np.isfinite, (float(tree.threshold[0]) for tree in trees)))
    ends = [lab.writer.threshold(feature, cut) for cut in cuts[:1] + cuts[-1:]]
    return Root(lab.names[feature], len(trees), ends)
