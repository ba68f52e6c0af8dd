"""Pruning and validation beside scikit-learn, and beside the last release."""

from functools import partial

import numpy as np
from sklearn.datasets import load_breast_cancer, load_diabetes
from sklearn.model_selection import GridSearchCV
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor

import namulab
from namulab.study.folds import make_folds
from namulab.study.tuning import choose_alpha
from namulab.tree import Dataset, Settings, fit_tree, pruning_path
from tests.bench.released import request_times
from tests.bench.synthetic import synthetic_table
from tests.bench.timing import best_times, print_table
from tests.support.lab import csv_bytes


def noisy_table(rows, n_classes, columns=20):
    X, y, _ = synthetic_table(rows, classes=n_classes)
    return Dataset(X[:, :columns], y, n_classes)


def task(n_classes):
    return f"{n_classes} classes" if n_classes else "regression"


def path_row():
    data = noisy_table(20_000, 0)
    ours, theirs = best_times(
        lambda: pruning_path(fit_tree(data, Settings())),
        lambda: DecisionTreeRegressor(random_state=0).cost_complexity_pruning_path(data.X, data.y),
    )
    leaves = fit_tree(data, Settings()).n_leaves
    return f"{leaves:,}", f"{ours:.2f}", f"{theirs:.2f}", f"{theirs / ours:.1f}×"


def search_row(n_classes, most_alphas=20):
    """A longer grid is timed on evenly spread αs and scaled up: each costs one fit per fold."""
    data = noisy_table(2000, n_classes)
    peer = (DecisionTreeClassifier if n_classes else DecisionTreeRegressor)(random_state=0)
    alphas = choose_alpha(data, Settings()).path.alphas
    timed = alphas[:: len(alphas) // most_alphas] if len(alphas) > 10 * most_alphas else alphas
    search = GridSearchCV(peer, {"ccp_alpha": timed}, cv=make_folds(data).folds, refit=False)
    [ours] = best_times(lambda: choose_alpha(data, Settings()))
    [theirs] = best_times(lambda: search.fit(data.X, data.y), repeats=1)
    theirs *= len(alphas) / len(timed)
    return (
        task(n_classes),
        len(alphas),
        len(timed),
        f"{ours:.2f}",
        f"{theirs:.1f}",
        f"{theirs / ours:.0f}×",
    )


def cost_row(rows, n_classes, columns):
    data = noisy_table(rows, n_classes, columns)
    fit, search = best_times(
        *(partial(job, data, Settings()) for job in (fit_tree, choose_alpha)), budget=1
    )
    return (
        f"{rows:,} × {columns}",
        task(n_classes),
        f"{fit:.3f}",
        f"{search:.3f}",
        f"{search / fit:.1f}",
    )


def fit_cv_rows():
    tables = {
        f"500 × {columns}, {task(n_classes)}": synthetic_table(500, columns, classes=n_classes)[:2]
        for columns in (5, 20)
        for n_classes in (2, 0)
    }
    tables["diabetes, 442 × 10"] = load_diabetes(return_X_y=True)
    tables["breast cancer, 569 × 30"] = load_breast_cancer(return_X_y=True)
    for name, (X, y) in tables.items():
        is_number = y.dtype.kind == "f"
        model = namulab.DecisionTreeRegressor() if is_number else namulab.DecisionTreeClassifier()
        fit, search = best_times(partial(model.fit, X, y), partial(model.fit_cv, X, y), repeats=30)
        yield name, f"{1000 * fit:.1f}", f"{1000 * search:.1f}", f"{search / fit:.1f}"


def leaf_size_row(n_classes, after):
    X, y, _ = synthetic_table(100_000, classes=n_classes)
    names = [*(f"x{column}" for column in range(X.shape[1])), "y"]
    content = csv_bytes(names, np.column_stack([X, y]).round(5).tolist())
    ours, theirs = request_times(content, "prune.sizes", after, limit="min_samples_leaf")
    return task(n_classes), after, f"{ours:.2f}", f"{theirs:.2f}", f"{theirs / ours:.1f}×"


def main() -> None:
    print_table(
        "Fit and pruning path, regression on 20 columns",
        ["leaves", "Namu Lab (s)", "scikit-learn (s)", "speed"],
        [path_row()],
    )
    print_table(
        "5-fold validation over every α, 2,000 × 20",
        ["task", "αs", "αs timed in the grid", "Namu Lab (s)", "GridSearchCV (s)", "speed"],
        [search_row(2), search_row(0)],
    )
    print_table(
        "fit_cv on a classroom table",
        ["table", "fit (ms)", "fit_cv (ms)", "in fits"],
        fit_cv_rows(),
    )
    print_table(
        "Scores by leaf size, 100,000 × 20",
        ["task", "after", "Namu Lab (s)", "release 0.2.0 (s)", "speed"],
        # The page has always asked for its path first.
        [leaf_size_row(n, after) for after in ("prune.path", "lab.outline") for n in (2, 0)],
    )
    sizes = [(100, 20), (2000, 20), (20_000, 20), (100_000, 5), (100_000, 1)]
    print_table(
        "What choosing α by 5-fold validation costs",
        ["table", "task", "one fit (s)", "choosing (s)", "in fits"],
        [cost_row(rows, n_classes, columns) for rows, columns in sizes for n_classes in (2, 0)],
    )
