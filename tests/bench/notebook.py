"""From a fitted scikit-learn tree to its picture's file, beside supertree and dtreeviz.

The browser's drawing is left out: supertree's page cannot draw without the network.
"""

import contextlib
import io
import multiprocessing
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

PATIENCE_S = 30


def ours(model, X, y, path):
    show(model, X, y).save(path)


def by_supertree(model, X, y, path):
    with contextlib.redirect_stdout(io.StringIO()):
        SuperTree(model, X, y).save_html(str(path))


def by_dtreeviz(model, X, y, path):
    names = [f"x{at}" for at in range(X.shape[1])]
    view = dtreeviz.model(model, X, y, feature_names=names, class_names=["a", "b"]).view()
    path.write_text(view.svg(), "utf-8")


def timed(way, *given):
    """The least seconds that `way` takes, or None if it has not finished once in `PATIENCE_S`."""
    trial = multiprocessing.Process(target=way, args=given)
    trial.start()
    trial.join(PATIENCE_S)
    if trial.is_alive():
        trial.terminate()
        return None
    return best_times(partial(way, *given))[0]


def main() -> None:
    ensure_site()
    ways = {"show": ours, "supertree": by_supertree}
    if shutil.which("dot"):
        ways["dtreeviz"] = by_dtreeviz
    lines = []
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "tree.html")
        for rows, leaves in ((1_000, 30), (60_000, 3_000)):
            X, y, _ = synthetic_table(rows, 10, classes=2)
            model = DecisionTreeClassifier(max_leaf_nodes=leaves, random_state=0).fit(X, y)
            lines.append([f"{model.get_n_leaves():,}, from {rows:,} rows"])
            for way in ways.values():
                if seconds := timed(way, model, X, y, path):
                    lines[-1].append(f"{seconds:.2f} s, {path.stat().st_size / 1000:,.0f} KB")
                else:
                    lines[-1].append(f"over {PATIENCE_S} s")
    print_table("From a model to its picture", ["leaves", *ways], lines)
