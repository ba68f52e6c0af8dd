"""Every feature, through the page, the package and the command line, on tables of many shapes."""

import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

import namulab
from tests.bench.features_on_page import page_laps
from tests.bench.shapes import LEGEND, SHAPES, as_csv, customers
from tests.bench.tab import open_tab
from tests.bench.timing import best_times, print_table

COMMANDS = {
    "--version": "--version",
    "fit, saving the model": "fit table.csv --feature town --out tree.json",
    "fit, with all exports": "fit table.csv --feature town --rules r --python p.py --sklearn s.py",
    "fit --cv": "fit table.csv --feature town --cv",
    "fit --method chaid": "fit table.csv --feature town --method chaid",
    "fit --method forest": "fit table.csv --feature town --method forest --n-estimators 10",
    "predict": "predict tree.json table.csv",
    "show": "show tree.json table.csv --out tree.html",
}
METHODS = {name: {} for name in ("ID3", "C45", "CHAID")}
METHODS |= {name: {"n_estimators": 10} for name in ("RandomForest", "GradientBoosting", "AdaBoost")}


def package_jobs(frame, folder):
    is_number = frame.y.dtype.kind == "f"
    kind = namulab.DecisionTreeRegressor if is_number else namulab.DecisionTreeClassifier
    X, y, path, model = frame.drop(columns="y"), frame.y, folder / "tree.json", kind()
    criterion = "squared_error" if is_number else "gini"
    ending = "Regressor" if is_number else "Classifier"
    others = {}
    for name, given in METHODS.items():
        other = getattr(namulab, name + ending, None)
        others[f"fit, {name}"] = other and partial(other(**given).fit, X, y)
    return {
        "read_table": lambda: namulab.read_table(folder / "table.csv"),
        "impurity": lambda: namulab.impurity(y, criterion),
        "candidates": lambda: namulab.candidates(X.balance, y, criterion),
        "fit, depth 5": lambda: kind(max_depth=5).fit(X, y),
        "fit, depth 5, surrogates": lambda: kind(max_depth=5, missing="surrogate").fit(X, y),
        "fit": lambda: model.fit(X, y),
        "fit_cv": lambda: kind().fit_cv(X, y),
        "cost_complexity_pruning_path": lambda: model.cost_complexity_pruning_path(X, y),
        "predict": lambda: model.predict(X),
        "score": lambda: model.score(X, y),
        "save": lambda: model.save(path),
        "load": lambda: namulab.load(path),
        "export_rules": model.export_rules,
        "export_python": model.export_python,
        "show": lambda: namulab.show(model, X, y).save(folder / "tree.html"),
    } | others


def command_jobs(folder):
    run = partial(subprocess.run, cwd=folder, check=True, capture_output=True)
    return {
        name: partial(run, [sys.executable, "-m", "namulab", *arguments.split()])
        for name, arguments in COMMANDS.items()
    }


def milliseconds(jobs):
    return {name: job and 1000 * best_times(job, budget=0.2)[0] for name, job in jobs.items()}


def shown(ms):
    """A method for classes has no time on a numeric target."""
    return "" if ms is None else f"{ms:,.0f}" if ms >= 1 else "under 1"


def print_times(title, by_shape):
    features = next(iter(by_shape.values()))
    rows = [[name, *(shown(ms[name]) for ms in by_shape.values())] for name in features]
    print_table(f"{title}, in ms", ["feature", *by_shape], rows)


def print_worst(laps):
    def worst(by_feature, field, unit=1):
        name = max(by_feature, key=lambda name: getattr(by_feature[name], field))
        value = getattr(by_feature[name], field)
        return f"{value / unit:,.0f} ({name})" if value else "under 50"

    rows = [
        [shape, worst(each, "block"), worst(each, "silence"), worst(each, "reply", 1000)]
        for shape, each in laps.items()
    ]
    header = ["table", "longest block, ms (limit 100)", "longest wait without progress, ms"]
    print_table("The worst of each table on the page", [*header, "largest reply, KB"], rows)


def main() -> None:
    frames = {shape: customers(**options) for shape, options in SHAPES.items()}
    files = {shape: as_csv(frame) for shape, frame in frames.items()}
    print(f"\n{LEGEND}")
    with open_tab() as tab:
        laps = {shape: dict(page_laps(tab, content)) for shape, content in files.items()}
    times = {shape: {name: lap.ms for name, lap in each.items()} for shape, each in laps.items()}
    print_times("On the page in Chromium, at depth 5 until the Prune page", times)
    print_worst(laps)

    package, commands = {}, {}
    for shape, frame in frames.items():
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "table.csv").write_bytes(files[shape])
            package[shape] = milliseconds(package_jobs(frame, Path(folder)))
            commands[shape] = milliseconds(command_jobs(folder))
    print_times(
        "The package on a pandas frame, with full trees unless noted, and ten to an ensemble",
        package,
    )
    print_times("The command line, with Python's start, full trees, and ten to a forest", commands)
