"""From a fitted scikit-learn tree to its picture's file, beside supertree and dtreeviz.

The browser's drawing is left out: supertree's page cannot draw without the network.
"""

import contextlib
import io
import shutil
import tempfile
from functools import partial
from pathlib import Path

import dtreeviz
from sklearn.tree import DecisionTreeClassifier
from supertree import SuperTree

from namulab import show
from tests.bench.synthetic import synthetic_table
from tests.bench.timing import best_times, print_table
from tests.support.app import ensure_site

# dtreeviz draws a chart for each node, which takes minutes on a large tree.
MOST_LEAVES_FOR_DTREEVIZ = 100


def ours(model, X, y, path):
    show(model, X, y).save(path)


def by_supertree(model, X, y, path):
    with contextlib.redirect_stdout(io.StringIO()):
        SuperTree(model, X, y).save_html(str(path))


def by_dtreeviz(model, X, y, path):
    names = [f"x{at}" for at in range(X.shape[1])]
    view = dtreeviz.model(model, X, y, feature_names=names, class_names=["a", "b"]).view()
    path.write_text(view.svg(), "utf-8")


def main() -> None:
    ensure_site()
    lines = []
    with tempfile.TemporaryDirectory() as folder:
        for rows, leaves in ((1_000, 30), (60_000, 3_000)):
            X, y, _ = synthetic_table(rows, 10, classes=2)
            model = DecisionTreeClassifier(max_leaf_nodes=leaves, random_state=0).fit(X, y)
            has_dtreeviz = shutil.which("dot") and leaves <= MOST_LEAVES_FOR_DTREEVIZ
            ways = [ours, by_supertree, *[by_dtreeviz] * bool(has_dtreeviz)]
            paths = [Path(folder, f"{way.__name__}.html") for way in ways]
            jobs = [partial(way, model, X, y, path) for way, path in zip(ways, paths, strict=True)]
            times = best_times(*jobs)
            cells = [
                f"{seconds:.2f} s ({seconds / times[0]:.1f}×), {path.stat().st_size / 1000:,.0f} KB"
                for seconds, path in zip(times, paths, strict=True)
            ]
            lines.append([f"{model.get_n_leaves():,} of {rows:,} rows", *cells, "not run"][:4])
    print_table("From a model to its picture", ["leaves", "show", "supertree", "dtreeviz"], lines)
