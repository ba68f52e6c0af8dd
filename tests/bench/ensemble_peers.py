"""100 trees: forests beside ranger, binned boosting beside its peers, and out-of-bag scores."""

import shutil
import subprocess
import tempfile
from functools import partial
from pathlib import Path

import lightgbm
import numpy as np
import sklearn.ensemble
from threadpoolctl import threadpool_limits

import namulab
from tests.bench.ensembles import arrays, estimator
from tests.bench.public import LARGE, SMALL
from tests.bench.synthetic import synthetic_table
from tests.bench.timing import best_times, geometric_mean, print_table

SEEDS = range(3)
FIND_RANGER = ["Rscript", "-e", "library(ranger)"]


def has_ranger():
    return shutil.which("Rscript") and not subprocess.run(FIND_RANGER, check=False).returncode


def ranger_seconds(X, y, has_classes):
    with tempfile.TemporaryDirectory() as folder:
        table, task = Path(folder, "table.csv"), "classes" if has_classes else "numbers"
        np.savetxt(table, np.column_stack([X, y]), delimiter=",")
        script = Path(__file__).with_name("ranger.R")
        return float(subprocess.check_output(["Rscript", script, table, task]))


def seconds(models, X, y):
    return best_times(*(partial(model.fit, X, y) for model in models), repeats=3, budget=1)


def forest_speeds(X, y, has_classes):
    (ours,) = seconds([estimator(namulab, "RandomForest", has_classes)], X, y)
    return [ranger_seconds(X, y, has_classes) / ours]


def binned_speeds(X, y, has_classes):
    """All three grow 100 rounds of depth 3, with no least size of leaf and no early stop."""
    shape = {"max_depth": 3, "min_samples_leaf": 1}
    light = {"max_depth": 3, "min_child_samples": 1, "n_jobs": 1, "verbose": -1}
    models = [
        estimator(namulab, "GradientBoosting", has_classes, max_bins=255),
        estimator(
            sklearn.ensemble, "HistGradientBoosting", has_classes, early_stopping=False, **shape
        ),
        estimator(lightgbm, "LGBM", has_classes, **light),
    ]
    ours, *theirs = seconds(models, X, y)
    return [each / ours for each in theirs]


def print_speeds(title, peers, speeds, tables):
    found = {name: speeds(*table) for name, *table in tables}
    found["mean"] = [geometric_mean(each) for each in zip(*found.values(), strict=True)]
    rows = [[name, *(f"{speed:.2f}×" for speed in each)] for name, each in found.items()]
    print_table(title, ["table", *peers], rows)


def out_of_bag(library, X, y, has_classes):
    forest = estimator(library, "RandomForest", has_classes, oob_score=True)
    scores = [forest.set_params(random_state=seed).fit(X, y).oob_score_ for seed in SEEDS]
    return f"{np.mean(scores):.3f} ± {np.std(scores, ddof=1):.3f}"


def main() -> None:
    tables = [*arrays(SMALL + LARGE[1:4])]
    with threadpool_limits(1):
        rows = [
            [name, *(out_of_bag(library, *table) for library in (namulab, sklearn.ensemble))]
            for name, *table in tables
        ]
        title = f"Out-of-bag accuracy or R², the mean and SD of {len(SEEDS)} seeds"
        print_table(title, ["table", "Namu Lab", "scikit-learn"], rows)
        if has_ranger():
            print_speeds("A forest's fit, over ranger", ["ranger"], forest_speeds, tables)
        tables.append(("100,000 × 10", *synthetic_table(100_000, 10)[:2], True))
        peers = ["HistGradientBoosting", "LightGBM"]
        print_speeds("Boosting with max_bins=255, over its peers", peers, binned_speeds, tables)
