"""The headline: full trees on public tables, from data frames, beside scikit-learn."""

from functools import partial

import pandas as pd
import sklearn.tree
from sklearn.compose import make_column_selector, make_column_transformer
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OrdinalEncoder

import namulab
from tests.bench.fit import estimator
from tests.bench.public import public_tables
from tests.bench.timing import best_times, geometric_mean, print_table


def taking_text(model):
    """scikit-learn's trees refuse text, so it is numbered first: the quickest way in."""
    text = make_column_selector(dtype_exclude="number")
    numbered = make_column_transformer((OrdinalEncoder(), text), remainder="passthrough")
    return make_pipeline(numbered, model)


def ratios(ours, theirs, X, y):
    """Our fit's seconds, and how many times as fast we fit and predict."""
    fits = best_times(*(partial(model.fit, X, y) for model in (ours, theirs)), repeats=9)
    predictions = best_times(*(partial(model.predict, X) for model in (ours, theirs)))
    return fits[0], fits[1] / fits[0], predictions[1] / predictions[0]


def main() -> None:
    rows, found = [], []
    for table in public_tables():
        ours, theirs = (
            estimator(library, table.has_classes) for library in (namulab, sklearn.tree)
        )
        dummies = pd.get_dummies(table.frame)
        results = [
            ratios(ours, taking_text(theirs), table.frame, table.y),
            ratios(ours, theirs, dummies, table.y),
            ratios(ours, theirs, dummies.to_numpy(float), table.y),
        ]
        found.append([fit for _, fit, _ in results] + [predict for _, _, predict in results[:2]])
        size = "{:,} × {} ({})".format(*table.frame.shape, dummies.shape[1])
        task = "classes" if table.has_classes else "number"
        times = f"{results[0][0] * 1000:.0f} ms"
        rows.append([table.name, size, task, times, *(f"{ratio:.1f}×" for ratio in found[-1])])
    for name, summary in (("mean", geometric_mean), ("least", min)):
        rows.append(
            [name, "", "", "", *(f"{summary(each):.2f}×" for each in zip(*found, strict=True))]
        )
    header = [
        "table",
        "rows × columns (one-hot)",
        "target",
        "our raw fit",
        "fit, raw",
        "fit, one-hot",
    ]
    header += ["fit, one-hot array", "predict, raw", "predict, one-hot"]
    print_table("Full trees on public tables, over scikit-learn", header, rows)
