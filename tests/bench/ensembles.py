"""Forests and boosting of 100 trees on public tables, one thread each, beside scikit-learn."""

import tracemalloc
from functools import partial
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

import pandas as pd
import sklearn.ensemble
from threadpoolctl import threadpool_limits

import namulab
from tests.bench.public import LARGE, SMALL, public_tables
from tests.bench.synthetic import synthetic_table
from tests.bench.timing import best_times, geometric_mean, print_table

FAMILIES = ("RandomForest", "GradientBoosting")
MOST_ROWS = 10_000


def estimator(library, family, has_classes, **settings):
    name = family + ("Classifier" if has_classes else "Regressor")
    return getattr(library, name)(random_state=0, **settings)


def ratios(models, X, y):
    """The first model's seconds to fit; and how many times as fast it fits and predicts."""
    fits = best_times(*(partial(model.fit, X, y) for model in models), repeats=3, budget=1)
    predictions = best_times(*(partial(model.predict, X) for model in models), repeats=3)
    return fits[0], fits[1] / fits[0], predictions[1] / predictions[0]


def arrays(listed):
    """One-hot, with gaps filled: scikit-learn's boosting takes neither text nor gaps."""
    for table in public_tables(listed):
        if len(table.y) <= MOST_ROWS:
            frame = pd.get_dummies(table.frame).astype(float)
            yield table.name, frame.fillna(frame.median()).to_numpy(), table.y, table.has_classes


def compared(title, tables):
    rows, found = [], []
    for name, X, y, has_classes in tables:
        cells = []
        found.append([])
        for family in FAMILIES:
            models = [estimator(each, family, has_classes) for each in (namulab, sklearn.ensemble)]
            seconds, fit, predict = ratios(models, X, y)
            cells += [f"{fit:.1f}× ({seconds:.2f} s)", f"{predict:.1f}×"]
            found[-1] += [fit, predict]
        rows.append([name, "{:,} × {}".format(*X.shape), *cells])
    for name, summary in (("mean", geometric_mean), ("least", min))[: len(rows) - 1]:
        rows.append([name, "", *(f"{summary(each):.2f}×" for each in zip(*found, strict=True))])
    header = ["table", "size", "forest, fit", "predict", "boosting, fit", "predict"]
    print_table(title, header, rows)


def memory():
    """What a fit holds at its peak beyond the fitted trees, which must not grow with them."""
    X, y, _ = synthetic_table(10_000, 10)
    rows = []
    for family, count in product(FAMILIES, (100, 400)):
        tracemalloc.start()
        model = estimator(namulab, family, True, n_estimators=count).fit(X, y)
        kept, peak = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        with TemporaryDirectory() as folder:
            model.save(file := Path(folder, "model.json"))
            sizes = kept, peak - kept, file.stat().st_size
        rows.append([family, count, *(f"{size / 1e6:.1f} MB" for size in sizes)])
    header = ["method", "trees", "the fitted trees", "peak beyond them", "model file"]
    print_table("Memory on 10,000 × 10", header, rows)


def main() -> None:
    with threadpool_limits(1):
        compared("100 trees on public tables, over scikit-learn", arrays(SMALL + LARGE[:9]))
        X, y, _ = synthetic_table(100_000, 10)
        compared("100 trees on 100,000 rows", [("synthetic", X, y, True)])
        memory()
