"""Fit in the site's own worker in Chromium, beside scikit-learn on CPython."""

import base64
from functools import partial

import sklearn.tree
from playwright.sync_api import sync_playwright

from tests.bench.fit import SHAPE_NAMES, SHAPES, TASKS, estimator
from tests.bench.synthetic import synthetic_table
from tests.bench.timing import best_times, print_table
from tests.support.app import App, launch_options, new_context, serving

# The site has no way to run given code, so one is added to the worker as it is fetched.
START_UP_ENDS = "gc.enable()"
OPEN_UP = (
    "; import js, pyodide.ffi; scope = {}"
    "; js.runPython = pyodide.ffi.create_proxy(lambda code: exec(code, scope))"
)


def open_up(route):
    response = route.fetch()
    source = response.text().replace(START_UP_ENDS, START_UP_ENDS + OPEN_UP)
    route.fulfill(response=response, body=source)


def as_code(array):
    text = base64.b64encode(array.astype(float).tobytes()).decode()
    return f"np.frombuffer(binascii.a2b_base64('{text}')).reshape({array.shape}).copy()"


def speed(run, rows, depth, classes):
    X, y, _ = synthetic_table(rows, classes=classes)
    theirs = estimator(sklearn.tree, classes, max_depth=depth)
    run(f"import binascii, numpy as np; X = {as_code(X)}; y = {as_code(y)}")
    # The site's runtime has no estimators, so this calls the grower as the pages do.
    run("from namulab.tree import Dataset, Settings, fit_tree")
    target = "y.astype(int)" if classes else "y"
    ours = f"fit_tree(Dataset(X, {target}, {classes}), Settings(max_depth={depth}))"
    ours, native = best_times(partial(run, ours), partial(theirs.fit, X, y), repeats=3, budget=8)
    return f"{native / ours:.1f}× ({ours:.2f} s)"


def main() -> None:
    with sync_playwright() as playwright, serving() as url:
        context = new_context(playwright.chromium.launch(**launch_options()))
        context.route("**/worker*.js", open_up)
        (worker,) = App(context.new_page(), url).open().workers
        run = partial(worker.evaluate, "(code) => runPython(code)")
        rows = [
            [name, *(speed(run, size, depth, classes) for size, depth in SHAPES)]
            for classes, name in TASKS.items()
        ]
    title = "Fit speed in Chromium over native scikit-learn, 20 continuous columns"
    print_table(title, ["task", *SHAPE_NAMES], rows)
