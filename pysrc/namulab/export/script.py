"""A scikit-learn script or notebook to hand in: it reads the table, splits, fits, scores and plots.

Users' text enters it only through `repr`.
"""

import json
import re
import textwrap
from collections.abc import Callable, Iterator
from dataclasses import fields, replace
from typing import Any, NamedTuple

from namulab.base.notices import Notice, worded
from namulab.data import Prepared, Table
from namulab.data.schema import Label, Schema
from namulab.export.script_rows import script_rows
from namulab.model.methods import METHODS, method_of
from namulab.model.model import Predictor
from namulab.study.alphas import inner_alpha
from namulab.tree import Settings, Tree, fit_tree, pruning_path

_OUR_OWN = ("missing", "fill_value", "add_indicator", "max_bins")
_OUR_CRITERIA = ("misclassification", "gain_ratio")
_FAMILIES = {"forest": "RandomForest", "boosting": "GradientBoosting", "adaboost": "AdaBoost"}
_OF_ADABOOST = ("n_estimators", "learning_rate", "random_state")
_DEPTH_PLOTTED = 4
_IMPORTS = {
    "plt.": "import matplotlib.pyplot as plt",
    "np.": "import numpy as np",
    "pd.": "import pandas as pd",
    "SimpleImputer(": "from sklearn.impute import SimpleImputer",
    "classification_report(": "from sklearn.metrics import classification_report",
    "root_mean_squared_error(": "from sklearn.metrics import root_mean_squared_error",
    "train_test_split(": "from sklearn.model_selection import train_test_split",
}


class Script(NamedTuple):
    """`steps` pairs each heading with its code. `copy` makes the CSV that it reads, if any.

    `reads` tells the user which file that is.
    """

    title: str
    notes: list[str]
    steps: list[tuple[str, str]]
    copy: Callable[[], str] | None
    reads: Notice

    def python(self) -> str:
        notes = (textwrap.fill(note, 96, subsequent_indent="  ") for note in self.notes)
        head = "\n".join([self.title, "", *notes])
        steps = (f"# {heading}\n{code}" if heading else code for heading, code in self.steps)
        return "\n\n".join([f'"""{head}\n"""', *steps]) + "\n"

    def notebook(self) -> str:
        def cell(kind: str, source: str) -> dict[str, object]:
            written: dict[str, object] = {"cell_type": kind, "metadata": {}, "source": source}
            return written | {"execution_count": None, "outputs": []} if kind == "code" else written

        cells = [cell("markdown", "\n\n".join([f"# {self.title}", *self.notes]))]
        for heading, code in self.steps:
            cells += [*[cell("markdown", f"## {heading}")] * bool(heading), cell("code", code)]
        kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
        book = {"nbformat": 4, "nbformat_minor": 4, "metadata": {"kernelspec": kernel}}
        return json.dumps(book | {"cells": cells}, ensure_ascii=False, indent=1) + "\n"


def sklearn_script(
    model: Predictor,
    table: Table,
    prepared: Prepared,
    own_file: str | None,
    copy: str,
    language: str = "en",
) -> Script:
    """It reads `own_file` if pandas can do so as Namu Lab did, and else a clean `copy`."""
    rows = script_rows(table, prepared, own_file, copy)
    weight = next((name for name, role in prepared.plan.roles.items() if role == "weight"), None)
    parts = ["train", "test"] if len(prepared.validation) else ["train"]
    family = _FAMILIES.get(method_of(model.settings), "DecisionTree")
    estimator = family + ("Classifier" if model.schema.target.classes else "Regressor")
    steps = {
        "read": rows.read,
        "columns": [*_features(model.schema), _target(model.schema)],
        "split": [*rows.split, *_parts(model, parts)],
        "fit": [*_fit(model, prepared, estimator, weight)],
        "score": [*_score(model, parts, weight)],
        "plot": [*_plot(model)],
    }
    code = "\n".join(line for lines in steps.values() for line in lines)
    imports = [line for used, line in _IMPORTS.items() if used in code]
    if family != "DecisionTree":
        first_from = sum(line.startswith("import") for line in imports)
        imports.insert(first_from, f"from sklearn.ensemble import {estimator}")
    fit_and_plot = "\n".join(steps["fit"] + steps["plot"])
    if from_tree := re.findall(r"(DecisionTree\w+|plot_tree)\(", fit_and_plot):
        imports.append(f"from sklearn.tree import {', '.join(sorted(set(from_tree)))}")
    told, reads = _differences(model), Notice("script_reads_own", {"file": own_file})
    if rows.copy:
        reads = Notice("script_reads_copy", {"file": copy})
    return Script(
        worded("script_title", {}, language),
        [
            worded("script_may_differ", {}, language),
            *(f"- {worded(each.code, each.values, language)}" for each in told),
        ],
        [
            ("", "\n".join(imports)),
            *(
                (f"{number}. {worded(f'script_{name}', {}, language)}", "\n".join(lines))
                for number, (name, lines) in enumerate(steps.items(), 1)
            ),
        ],
        rows.copy,
        reads,
    )


def _differences(model: Predictor) -> list[Notice]:
    """What scikit-learn lacks. These go into a docstring, so they hold none of the user's text."""
    features, policy = model.schema.features, model.settings.missing
    method = method_of(model.settings)
    gappy = [feature for feature, gaps in zip(features, model.gaps, strict=True) if gaps]
    applies = {
        "sklearn_lacks_method": method not in ("cart", *_FAMILIES),
        "sklearn_lacks_sets": any(feature.kind == "category" for feature in features),
        "sklearn_one_hot_gaps": any(feature.encoding == "one_hot" for feature in gappy),
        "sklearn_lacks_policy": gappy and not _must_impute(model) and policy != "learned",
        "sklearn_lacks_criterion": model.settings.criterion in _OUR_CRITERIA,
        "sklearn_draws_columns": model.settings.max_features or method == "forest",
        "sklearn_boosts_no_gaps": gappy and _must_impute(model) and policy != "impute",
        "sklearn_lacks_bins": getattr(model.settings, "max_bins", None),
        "sklearn_lacks_picks": model.trees[0].picked.any(),
        "sklearn_lacks_depth_0": model.settings.max_depth == 0,
        "sklearn_lacks_dates": any(feature.kind == "date" for feature in features),
        "sklearn_ties": True,
    }
    return [
        Notice(code, {"policy": policy, "method": method, "criterion": model.settings.criterion})
        for code, holds in applies.items()
        if holds
    ]


def _must_impute(model: Predictor) -> bool:
    is_boosted = method_of(model.settings) in ("boosting", "adaboost")
    return model.settings.missing == "impute" or (is_boosted and any(model.gaps))


def _features(schema: Schema) -> Iterator[str]:
    levels = schema.levels_by_column
    yield _wrapped(f"X = data[{list(levels)!r}]")
    coded = {each.column: each.levels for each in schema.features if each.encoding == "codes"}
    for name, known in coded.items():
        codes = {level: code for code, level in enumerate(known)}
        yield _wrapped(f"X = X.assign(**{{{name!r}: X[{name!r}].map({codes!r})}})")
    if text := [name for name, known in levels.items() if known and name not in coded]:
        # With pandas' own "_", the level male of sex would take the name of a column sex_male.
        joint = "="
        while any(joint in name for name in levels):
            joint += "="
        yield _wrapped(f"X = pd.get_dummies(X, columns={text!r}, prefix_sep={joint!r})")


def _target(schema: Schema) -> str:
    target = schema.target
    own = f"data[{target.name!r}]"
    if target.transform == "log":
        return f"y = np.log({own})"
    if target.transform == "above":
        return f"y = {own} > {target.threshold!r}"
    if any(isinstance(label, float) for label in target.labels):
        return f"y = {own}.astype(float).astype(str)"
    if any(isinstance(label, int) for label in target.labels):
        return f"y = {own}.astype(int)"
    return f"y = {own}"


def _labels(schema: Schema) -> list[Label]:
    """The classes as the script's y holds them. scikit-learn takes 0.5 as a class only as text."""
    if schema.target.transform == "above":
        return [False, True]
    return [str(each) if isinstance(each, float) else each for each in schema.target.labels]


def _parts(model: Predictor, parts: list[str]) -> Iterator[str]:
    for part in parts:
        yield f"X_{part}, y_{part} = X.loc[{part}.index], y.loc[{part}.index]"
    settings = model.settings
    if _must_impute(model):
        constant = f"'constant', fill_value={settings.fill_value!r}"
        strategy = "'median'" if settings.fill_value is None else constant
        options = f"add_indicator={settings.add_indicator}, keep_empty_features=True"
        yield f"imputer = SimpleImputer(strategy={strategy}, {options})"
        yield "imputer.set_output(transform='pandas').fit(X_train)"
        yield from (f"X_{part} = imputer.transform(X_{part})" for part in parts)


def _fit(model: Predictor, prepared: Prepared, estimator: str, weight: str | None) -> Iterator[str]:
    params, weights = _params(model, prepared), [f"train[{weight!r}]"] if weight else []
    if isinstance(by_class := params.get("class_weight"), tuple):
        # As `class_weight`, the text label "1" would be looked up as the number 1.
        del params["class_weight"]
        by_label = dict(zip(_labels(model.schema), by_class, strict=True))
        weights.append(f"y_train.map({by_label!r})")
    if estimator.startswith("GradientBoosting") and params.pop("class_weight", None):
        weights.append("len(y_train) / y_train.nunique() / y_train.map(y_train.value_counts())")
    if estimator.startswith("AdaBoost"):
        own = {name: params.pop(name) for name in _OF_ADABOOST if name in params}
        stump = _call("DecisionTreeClassifier", {"max_depth": model.settings.max_depth} | params)
        yield _wrapped(f"stump = {stump}")
        yield _wrapped(f"model = {_call(estimator, own, 'stump')}")
    else:
        yield _wrapped(f"model = {_call(estimator, params)}")
    weighted = f", sample_weight={' * '.join(weights)}" * bool(weights)
    yield f"model.fit(X_train, y_train{weighted})"
    if estimator.startswith("DecisionTree"):
        yield "print(model.get_n_leaves(), 'leaves, depth', model.get_depth())"


def _call(name: str, params: dict[str, Any], *first: str) -> str:
    return f"{name}({', '.join([*first, *(f'{k}={value!r}' for k, value in params.items())])})"


def _params(model: Predictor, prepared: Prepared) -> dict[str, Any]:
    settings, method = model.settings, method_of(model.settings)
    params = {
        field.name: value
        for field in fields(settings if METHODS[method].many else Settings)
        if (value := getattr(settings, field.name)) != field.default and field.name not in _OUR_OWN
    }
    if method in ("id3", "c45") and settings.criterion in (None, "gain_ratio"):
        params["criterion"] = "entropy"
    elif settings.criterion in _OUR_CRITERIA:
        del params["criterion"]
    if settings.ccp_alpha and method == "cart":
        whole = fit_tree(prepared.data.take(prepared.train), replace(settings, ccp_alpha=0.0))
        path = pruning_path(whole)
        step = path.step_at(settings.ccp_alpha)
        # At the very edge of its range, scikit-learn's rounding may give the neighbouring tree.
        if any(path.step_at(settings.ccp_alpha * nudge) != step for nudge in (0.9999, 1.0001)):
            params["ccp_alpha"] = inner_alpha(path, step)
    if settings.max_depth == 0:
        del params["max_depth"]
        params["min_samples_split"] = len(prepared.train) + 1
    return params | {"random_state": (settings.random_state or 0) % 2**32}


def _score(model: Predictor, parts: list[str], weight: str | None) -> Iterator[str]:
    metric = "accuracy" if model.schema.target.classes else "R^2"
    for part in parts:
        weighted = f", sample_weight={part}[{weight!r}]" if weight else ""
        yield f"print('{part} {metric}:', model.score(X_{part}, y_{part}{weighted}))"
    compared = f"y_{part}, model.predict(X_{part}){weighted}"
    if model.schema.target.classes:
        yield f"print(classification_report({compared}, digits=3, zero_division=0))"
    else:
        yield f"print('{part} RMSE:', root_mean_squared_error({compared}))"


def _plot(model: Predictor) -> Iterator[str]:
    text = repr(model.schema)
    if re.search("[가-힣]", text):
        fonts = ["Malgun Gothic", "AppleGothic", "NanumGothic", "Noto Sans CJK KR", "DejaVu Sans"]
        yield _wrapped(f"plt.rcParams['font.sans-serif'] = {fonts!r}")
    if "$" in text:
        yield "plt.rcParams['text.parse_math'] = False"
    if METHODS[method_of(model.settings)].many:
        yield "importances = pd.Series(model.feature_importances_, X_train.columns).nlargest(20)"
        yield "importances.sort_values().plot.barh(title='Feature importance')"
    else:
        yield from _plot_tree(model.trees[0])
    yield "plt.savefig('tree_sklearn.png', dpi=150, bbox_inches='tight')"
    yield "plt.show()"


def _plot_tree(tree: Tree) -> Iterator[str]:
    width = min(max(2 * tree.n_leaves, 8), 24)
    yield f"plt.figure(figsize=({width}, {2 + 2 * min(tree.max_depth, _DEPTH_PLOTTED)}))"
    classes = ", class_names=list(map(str, model.classes_))" * bool(tree.n_classes)
    names = f"feature_names=list(X_train.columns){classes}"
    yield _wrapped(f"plot_tree(model, max_depth={_DEPTH_PLOTTED}, filled=True, {names})")


def _wrapped(line: str) -> str:
    """A long line, broken after commas that stand outside its strings."""
    pieces = re.findall(r"""(?:'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|[^,'"])+,?""", line)
    lines = [""]
    for piece in pieces:
        if lines[-1] and len(lines[-1]) + len(piece) > 96:
            lines.append("   ")
        lines[-1] += piece
    return "\n".join(lines)
