"""A scikit-learn script that fits the same rows with the same settings, as far as it can."""

import json
import textwrap
from collections.abc import Callable, Iterator
from dataclasses import asdict
from typing import Any, NamedTuple

import numpy as np

from namulab.base import progress
from namulab.base.notices import Notice
from namulab.data.schema import Schema
from namulab.model.model import Model
from namulab.tree import Dataset, Settings

_MOST_CELLS_INLINE = 20_000
_OUR_OWN = ("missing", "fill_value", "add_indicator")

_SCRIPT = '''\
"""The same rows and settings in scikit-learn, from Namu Lab."""

{imports}

{notes}


def main():
    X, y, weights = read(DATA["training"])
    columns = ColumnTransformer(
        [
{steps}
        ],
        verbose_feature_names_out=False,
    ).fit(X)
    tree = {estimator}({params})
    tree.fit(columns.transform(X), y, sample_weight=weights)

    print(f"{{tree.get_n_leaves()}} leaves, depth {{tree.get_depth()}}")
    if tree.get_depth() < 200:  # export_text recurses, and fails on a very deep tree.
        print(export_text(tree, feature_names=columns.get_feature_names_out(FEATURES), decimals=4))
    for part, rows in DATA.items():
        X, y, weights = read(rows)
        print(f"{{part}} {metric}: {{tree.score(columns.transform(X), y, weights):.3f}}")
    return make_pipeline(columns, tree)


def read(rows):
    return np.array(rows["X"], dtype=object), rows["y"], rows["weights"]


FEATURES = {features!r}
DATA = {data}

if __name__ == "__main__":
    model = main()
'''


class Script(NamedTuple):
    """`data` makes the JSON that a large table's script reads. A small one's is in `source`."""

    source: str
    data: Callable[[], str] | None
    differences: list[Notice]


def sklearn_script(
    model: Model, train: Dataset, validation: Dataset | None, data_name: str
) -> Script:
    """If the script has a data file, it looks for it beside itself, under `data_name`."""
    schema = model.schema
    given = {"training": train, "validation": validation}

    def parts() -> dict[str, dict[str, Any]]:
        return {name: _rows(data, schema) for name, data in given.items() if data}

    is_inline = sum(data.X.size for data in given.values() if data) <= _MOST_CELLS_INLINE
    beside = f"json.loads(Path(__file__).with_name({data_name!r}).read_bytes())"
    estimator = "DecisionTreeClassifier" if train.n_classes else "DecisionTreeRegressor"
    steps, notices = "\n".join(_steps(model)), differences(model)
    imports = [
        *(["from math import nan"] if is_inline else ["import json", "from pathlib import Path"]),
        "\nimport numpy as np",
        "from sklearn.compose import ColumnTransformer",
        *["from sklearn.impute import SimpleImputer"] * ("SimpleImputer" in steps),
        "from sklearn.pipeline import make_pipeline",
        *["from sklearn.preprocessing import OneHotEncoder"] * ("OneHotEncoder" in steps),
        f"from sklearn.tree import {estimator}, export_text",
    ]
    notes = (
        textwrap.fill(str(notice), 98, initial_indent="# - ", subsequent_indent="#   ")
        for notice in notices
    )
    source = _SCRIPT.format(
        imports="\n".join(imports),
        notes="\n".join(["# Why the tree may differ from Namu Lab's:", *notes]),
        steps=textwrap.indent(steps, " " * 12),
        estimator=estimator,
        params=", ".join(f"{name}={value!r}" for name, value in _params(model).items()),
        metric="accuracy" if train.n_classes else "R^2",
        features=[feature.name for feature in schema.features],
        data="\n".join(_literal(parts())) if is_inline else beside,
    )
    return Script(source, None if is_inline else lambda: _json(parts()), notices)


def differences(model: Model) -> list[Notice]:
    """What scikit-learn lacks. These become comments, so they hold none of the user's text."""
    features, policy = model.schema.features, model.tree.policy
    applies = {
        "sklearn_lacks_sets": any(feature.kind == "category" for feature in features),
        "sklearn_lacks_policy": policy not in ("learned", "impute"),
        "sklearn_lacks_picks": model.tree.picked.any(),
        "sklearn_lacks_depth_0": model.settings.max_depth == 0,
        "sklearn_lacks_dates": any(feature.kind == "date" for feature in features),
        "sklearn_ties": True,
    }
    return [Notice(code, {"policy": policy}) for code, holds in applies.items() if holds]


def _params(model: Model) -> dict[str, Any]:
    settings, classes, defaults = model.settings, model.schema.target.classes, asdict(Settings())
    params = {
        name: value
        for name, value in asdict(settings).items()
        if value != defaults[name] and name not in _OUR_OWN
    }
    if isinstance(settings.class_weight, tuple):
        params["class_weight"] = dict(zip(_labels(classes), settings.class_weight, strict=True))
    if settings.max_depth == 0:
        del params["max_depth"]
        params["min_samples_split"] = int(model.tree.n_node_samples[0]) + 1
    return params | {"random_state": (settings.random_state or 0) % 2**32}


def _steps(model: Model) -> Iterator[str]:
    settings, features = model.settings, model.schema.features
    numbers, levels = '"passthrough"', 'OneHotEncoder(handle_unknown="ignore", sparse_output=False)'
    if settings.missing == "impute":
        constant = f'"constant", fill_value={settings.fill_value!r}'
        strategy = '"median"' if settings.fill_value is None else constant
        options = f"add_indicator={settings.add_indicator}, keep_empty_features=True"
        numbers = f"SimpleImputer(strategy={strategy}, {options})"
        levels = f'make_pipeline(SimpleImputer(strategy="most_frequent"), {levels})'
    for name, step in (("numbers", numbers), ("categories", levels)):
        wanted = name == "categories"
        if at := [at for at, each in enumerate(features) if (each.kind == "category") == wanted]:
            yield f'("{name}", {step}, {at}),'


def _labels(classes: tuple[Any, ...]) -> tuple[Any, ...]:
    """scikit-learn takes classes such as 0.5 only as text."""
    return tuple(str(label) if isinstance(label, float) else label for label in classes)


def _rows(data: Dataset, schema: Schema) -> dict[str, Any]:
    X = data.X.astype(object)
    for at, feature in enumerate(schema.features):
        if feature.kind == "category":
            names = np.array([*map(str, feature.levels), np.nan], object)
            X[:, at] = names[np.nan_to_num(data.X[:, at], nan=-1).astype(np.intp)]
    y = np.array(_labels(schema.target.classes), object)[data.y] if data.n_classes else data.y
    weights = None if data.weights is None else data.weights.tolist()
    return {"X": X.tolist(), "y": y.tolist(), "weights": weights}


def _json(parts: dict[str, dict[str, Any]]) -> str:
    """As `json.dumps`, but a row of X at a time, so as to report on a large table."""
    members = []
    for index, (name, rows) in enumerate(parts.items()):
        with progress.part("export", index, len(parts)):
            X = ", ".join(map(json.dumps, progress.counting("export", rows["X"], len(rows["X"]))))
        y, weights = json.dumps(rows["y"]), json.dumps(rows["weights"])
        members.append(f'"{name}": {{"X": [{X}], "y": {y}, "weights": {weights}}}')
    return "{" + ", ".join(members) + "}"


def _literal(parts: dict[str, dict[str, Any]]) -> Iterator[str]:
    yield "{"
    for name, rows in parts.items():
        yield f'    "{name}": {{\n        "X": ['
        yield from (f"            {row!r}," for row in rows["X"])
        yield f'        ],\n        "y": {rows["y"]!r},\n        "weights": {rows["weights"]!r},'
        yield "    },"
    yield "}"
