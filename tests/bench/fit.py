"""Fit and predict on CPython, beside scikit-learn, through each one's estimators."""

import tracemalloc
from functools import partial
from itertools import product

import numpy as np
import sklearn.datasets
import sklearn.tree

import namulab
from tests.bench.synthetic import synthetic_table
from tests.bench.timing import best_times, geometric_mean, print_table

SHAPES = list(product((10_000, 100_000), (5, None)))
SHAPE_NAMES = [f"{rows:,}, {f'depth {depth}' if depth else 'full'}" for rows, depth in SHAPES]
TASKS = {2: "2 classes", 0: "regression", 10: "10 classes"}
GROUPS = {
    "continuous": [("continuous", 2, {}), ("continuous", 0, {})],
    "ten classes": [("continuous", 10, {})],
    "few-valued": [(f"{v} values", task, {"values": v}) for v in (8, 2) for task in TASKS],
    "weighted": [("weighted", task, {"weights": True}) for task in TASKS],
    "with gaps": [("20% gaps", task, {"gaps": 0.2}) for task in TASKS],
}
REAL = {"breast_cancer": True, "digits": True, "wine": True, "diabetes": False}


def estimator(library, classes, **settings):
    kind = library.DecisionTreeClassifier if classes else library.DecisionTreeRegressor
    return kind(**settings)


def speeds(X, y, weights, classes, categories=None, repeats=5, **settings):
    """Our fit's seconds, and how many times as fast we fit and predict."""
    models = [estimator(library, classes, **settings) for library in (namulab, sklearn.tree)]
    models[0].set_params(categorical_features=categories)
    fits = best_times(*(partial(m.fit, X, y, weights) for m in models), repeats=repeats)
    predictions = best_times(*(partial(m.predict, X) for m in models), repeats=repeats)
    return fits[0], fits[1] / fits[0], predictions[1] / predictions[0]


def synthetic_tables():
    rows, summary = [], []
    for group, cases in GROUPS.items():
        results = []
        for name, classes, options in cases:
            found = [
                speeds(*synthetic_table(size, classes=classes, **options), classes, max_depth=depth)
                for size, depth in SHAPES
            ]
            rows.append([f"{name}, {TASKS[classes]}", *(f"{fit:.1f}×" for _, fit, _ in found)])
            results += found
        _, fit, predict = zip(*results, strict=True)
        means = (f"{geometric_mean(ratios):.1f}×" for ratios in (fit, predict))
        summary.append([group, f"{min(fit):.1f}×", *means])
    print_table("Fit speed over scikit-learn, 20 columns", ["table", *SHAPE_NAMES], rows)
    print_table("By group", ["group", "slowest fit", "fit, mean", "predict, mean"], summary)


def odd_tables():
    tables = {
        name: (*getattr(sklearn.datasets, f"load_{name}")(return_X_y=True), None, classes)
        for name, classes in REAL.items()
    }
    tables["synthetic"] = (*synthetic_table(100), True)
    tables["wide"] = (*synthetic_table(2_000, 2_000), True)
    tables["100 classes"] = (*synthetic_table(10_000, classes=100), True)
    tables["100 classes, 20% gaps"] = (*synthetic_table(10_000, classes=100, gaps=0.2), True)
    tables["100 classes, weighted"] = (*synthetic_table(10_000, classes=100, weights=True), True)
    tables["100 values"] = (*synthetic_table(20_000, values=100), True)
    tables["16 values, 26 classes"] = (*synthetic_table(20_000, classes=26, values=16), True)
    X, y, _ = synthetic_table(10_000)
    tables["95% zeros"] = (X * (np.abs(X) > 1.96), y, None, True)
    tables["95% zeros, none below"] = (X * (X > 1.645), y, None, True)
    # scikit-learn has no sets of levels, so it cuts the same codes as numbers.
    for levels, classes in ((12, 2), (12, 10), (1_000, 2)):
        table = synthetic_table(10_000, classes=classes, values=levels)
        tables[f"categories of {levels:,} levels, {classes} classes"] = (*table, True, [*range(20)])
    return tables


def other_tables():
    rows = []
    for name, table in odd_tables().items():
        found = [speeds(*table, repeats=30, max_depth=depth) for depth in (5, None)]
        cells = (f"{fit:.1f}× ({seconds * 1000:.1f} ms)" for seconds, fit, _ in found)
        rows.append([name.replace("_", " "), "{:,} × {:,}".format(*table[0].shape), *cells])
    print_table("Real, small and odd tables", ["table", "size", "depth 5", "full"], rows)


def memory():
    rows = []
    for name, classes, options in (case for cases in GROUPS.values() for case in cases):
        X, y, weights = synthetic_table(100_000, classes=classes, **options)
        tracemalloc.start()
        estimator(namulab, classes).fit(X, y, weights)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        share = peak / (5 * X.nbytes + 300 * len(X))
        rows.append([f"{name}, {TASKS[classes]}", f"{peak / 1e6:.0f} MB", f"{share:.0%}"])
    header = ["table", "peak", "of 5 × input + 300 bytes a row"]
    print_table("Memory, full fit on 100,000 × 20", header, rows)


def main() -> None:
    synthetic_tables()
    other_tables()
    memory()
