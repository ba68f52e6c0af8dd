"""The Tree page's Importance and Stability panels."""

from dataclasses import replace
from typing import Any

import numpy as np

from namulab.bridge import request
from namulab.bridge.lab import Lab, LabSpec, open_lab
from namulab.bridge.validation import page_metric
from namulab.explain.grid import telling_columns
from namulab.explain.regions import regions
from namulab.explain.steps import step_function
from namulab.study.importance import permutation_importance, with_noise
from namulab.study.metrics import suitable_metrics
from namulab.study.stability import averaging, by_root, resampled_trees
from namulab.tree import Settings, Tree, fit_tree

_NOISE = ("number", "coin")
_NO_SIZE_LIMITS = {
    name: getattr(Settings(), name)
    for name in (
        "max_depth",
        "max_leaf_nodes",
        "min_samples_split",
        "min_samples_leaf",
        "min_weight_fraction_leaf",
        "min_impurity_decrease",
        "ccp_alpha",
    )
}


@request
def importance(
    lab: LabSpec,
    metric: str | None = None,
    noise: bool = False,
    in_full: bool = False,
    seed: int = 0,
) -> dict[str, Any]:
    """Both importances of each of the table's columns, the greatest by impurity first."""
    opened = open_lab(lab)
    metric, held_out = page_metric(metric, opened.train), opened.validation
    changes = _NO_SIZE_LIMITS if in_full else {}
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
        blocks |= {
            (name, True): [at] for at, name in enumerate(_NOISE, len(opened.schema.features))
        }

    # On many rows a few shuffles already agree.
    repeats = 10 if held_out and len(held_out.y) <= 5000 else 3
    shuffled = held_out and permutation_importance(
        tree, held_out, metric, list(blocks.values()), repeats=repeats
    )
    by_feature = tree.feature_importances
    impurity = [float(by_feature[block].sum()) for block in blocks.values()]
    columns = [
        {
            "name": name,
            "is_noise": is_noise,
            "impurity": impurity[at],
            "worsening": shuffled and shuffled.worsening[at],
            "spread": shuffled and shuffled.spread[at],
        }
        for at, (name, is_noise) in enumerate(blocks)
    ]
    return {
        "columns": [columns[at] for at in np.argsort(np.negative(impurity), kind="stable")],
        "metric": metric,
        "metrics": suitable_metrics(opened.train),
        "score": shuffled and shuffled.score,
        "repeats": repeats,
        "is_limited": replace(opened.settings, **_NO_SIZE_LIMITS) != opened.settings,
    }


@request
def stability(
    lab: LabSpec, count: int = 30, seed: int = 0, features: list[str] | None = None
) -> dict[str, Any]:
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
    return {
        "count": count,
        "roots": _roots(opened, trees),
        "metric": metric,
        "averaging": opened.validation and averaging(trees, opened.validation, metric),
        "names": names,
        "features": [names[axis] for axis in axes],
        "regions": regions(*drawn, axes) if len(axes) == 2 else None,
        "steps": step_function(*drawn, axes[0]) if len(axes) == 1 else None,
    }


def _roots(lab: Lab, trees: list[Tree]) -> list[dict[str, Any]]:
    """Each root column with its number of trees, and its least and greatest threshold."""
    roots = []
    for feature, alike in by_root(trees).items():
        root: dict[str, Any] = {"name": None, "trees": len(alike), "cuts": []}
        if feature is not None:
            cuts = sorted(filter(np.isfinite, (float(tree.threshold[0]) for tree in alike)))
            root["name"] = lab.names[feature]
            root["cuts"] = [lab.writer.threshold(feature, cut) for cut in cuts[:1] + cuts[-1:]]
        roots.append(root)
    return roots
