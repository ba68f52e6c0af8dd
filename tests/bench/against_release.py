"""Every table of `fit`, and the Tree page's stability, beside release 0.2.0."""

import importlib
import sys
from functools import partial

import numpy as np

import namulab
from tests.bench.fit import GROUPS, SHAPES, estimator, odd_tables
from tests.bench.released import released_source, request_times
from tests.bench.synthetic import synthetic_table
from tests.bench.timing import best_times, geometric_mean, print_table
from tests.support.lab import csv_bytes


def released_estimators():
    """The release's estimators, imported beside ours. They import nothing later on."""
    ours = {name: sys.modules.pop(name) for name in [*sys.modules] if name.startswith("namulab")}
    sys.path.insert(0, str(released_source()))
    try:
        return importlib.import_module("namulab.estimators")
    finally:
        del sys.path[0]
        for name in [name for name in sys.modules if name.startswith("namulab")]:
            del sys.modules[name]
        sys.modules.update(ours)


def tables():
    for group, cases in GROUPS.items():
        for name, classes, options in cases:
            task = f"{classes} classes" if classes else "regression"
            for size, depth in SHAPES:
                table = synthetic_table(size, classes=classes, **options)
                yield group, f"{name}, {task}, {size:,} rows", (*table, classes), depth
    for name, table in odd_tables().items():
        for depth in (5, None):
            yield "real, small and odd", name, table, depth


def ratio(libraries, depth, X, y, weights, classes, categories=None):
    settings = {"max_depth": depth, "categorical_features": categories}
    models = [estimator(library, classes, **settings) for library in libraries]
    ours, theirs = best_times(*(partial(m.fit, X, y, weights) for m in models), repeats=9, budget=1)
    return theirs / ours


def main() -> None:
    libraries, found = (namulab, released_estimators()), {}
    for group, name, table, depth in tables():
        found.setdefault(group, []).append((ratio(libraries, depth, *table), name, depth or "full"))
    rows = [
        [
            group,
            len(each),
            f"{geometric_mean(r for r, *_ in each):.2f}×",
            sum(r < 0.9 for r, *_ in each),
            "{:.2f}× ({}, depth {})".format(*min(each, key=lambda row: row[0])),
        ]
        for group, each in found.items()
    ]
    print_table("Fit, over release 0.2.0", ["group", "tables", "mean", "under 0.9×", "least"], rows)

    rows = []
    for classes in (2, 0):
        X, y, _ = synthetic_table(100_000, classes=classes)
        names = [*(f"x{column}" for column in range(X.shape[1])), "y"]
        content = csv_bytes(names, np.column_stack([X, y]).round(5).tolist())
        rows.append([classes or "regression"])
        for depth in (2, None):
            lab = {"source": {"file": "table"}, "settings": {"max_depth": depth}}
            ours, theirs = request_times(content, "study.stability", repeats=2, lab=lab)
            rows[-1].append(f"{theirs / ours:.1f}× ({ours:.1f} s)")
    header = ["classes", "depth 2, as the page opens", "full"]
    print_table("Stability on 100,000 × 20, over release 0.2.0", header, rows)
