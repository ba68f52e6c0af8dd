"""What `namulab fit` prints: the tree's size and rows, its first rules, and its scores."""

from collections.abc import Iterator

import numpy as np

from namulab.base.notices import visible
from namulab.cli.terminal import counted
from namulab.data import Prepared
from namulab.export.rule_list import first_rules, target_name
from namulab.model.methods import method_of
from namulab.model.model import EnsembleModel, Model, Predictor
from namulab.study import metrics
from namulab.study.tuning import AlphaChoice
from namulab.tree import Dataset
from namulab.workflow import Training

_RULES_SHOWN = 16


def rows_used(prepared: Prepared) -> str:
    """A tree that has not seen every row says so wherever it is shown or saved."""
    used, rows = len(prepared.train), len(prepared.data.y)
    if used == rows:
        return f"grown on all {rows} rows"
    hint = "; --train-on-all adds the validation rows" * bool(len(prepared.validation))
    return f"grown on {used} of {rows} rows{hint}"


def summary_lines(
    model: Predictor, training: Training, rows: str, choice: AlphaChoice | None
) -> Iterator[str]:
    if isinstance(model, Model):
        yield from _tree_lines(model, training.train, rows, choice)
    elif isinstance(model, EnsembleModel):
        yield from _ensemble_lines(model, training, rows)
    yield from _score_lines(model, training)


def _tree_lines(
    model: Model, train: Dataset, rows: str, choice: AlphaChoice | None
) -> Iterator[str]:
    tree = model.tree
    leaves = counted(tree.n_leaves, "leaf", "leaves")
    yield f"Tree for {target_name(model.schema.target)}: {leaves}, depth {tree.max_depth}, {rows}"
    if choice:
        curve, step = choice.curve, choice.step
        found = f"{curve.metric} {_figure(curve.score[step])} ± {_figure(curve.error[step])}"
        yield f"Cross-validation ({choice.kind}) chose --ccp-alpha {choice.alpha!r}: {found}"
    yield ""
    yield from first_rules(model, _RULES_SHOWN, train.X).splitlines()
    if tree.n_leaves > _RULES_SHOWN:
        yield f"… and {tree.n_leaves - _RULES_SHOWN} more (--rules FILE.txt saves them all)"
    yield ""


def _ensemble_lines(model: EnsembleModel, training: Training, rows: str) -> Iterator[str]:
    method, name = method_of(model.settings), target_name(model.schema.target)
    leaves = sum(tree.n_leaves for tree in model.trees)
    size = f"{counted(len(model.trees), 'tree')}, {counted(leaves, 'leaf', 'leaves')} in all"
    yield f"--method {method} for {name}: {size}, {rows}"
    if getattr(model.settings, "bootstrap", False):
        metric = "accuracy" if model.schema.target.classes else "r2"
        yield f"Out-of-bag {metric}: {_figure(training.out_of_bag(model)[1])}"
    yield "\nimportance"
    shares = model.feature_importances
    for at in np.argsort(-shares, kind="stable")[:_RULES_SHOWN].tolist():
        yield f"{shares[at]:>10.3f}  {visible(model.schema.features[at].name)}"
    yield ""


def _score_lines(model: Predictor, training: Training) -> Iterator[str]:
    """Each stands beside the score of always answering the training mean or commonest class."""
    parts = {"training": training.train, "validation": training.validation}
    scored = {name: (data, model.answer(data.X)) for name, data in parts.items() if data}
    guess = metrics.baseline(training.train)
    yield " " * 10 + "".join(f"{name:>12}{'baseline':>12}" for name in scored)
    sizes = "".join(f"{len(data.y):>12}{'':>12}" for data, _ in scored.values())
    yield f"{'rows':<10}{sizes.rstrip()}"
    for metric in metrics.suitable_metrics(training.train):
        figures = (
            metrics.score(metric, answers, place, data)
            for data, own in scored.values()
            for answers, place in ((own, own.place), (guess, 0 * own.place))
        )
        yield f"{metric:<10}" + "".join(f"{_figure(each):>12}" for each in figures)
    if classes := model.schema.target.classes:
        last = visible(str(classes[-1]))
        whose = f"those of “{last}”" if len(classes) == 2 else "the classes' mean"
        yield f"Precision, recall and f1 are {whose}."


def _figure(value: float) -> str:
    is_ordinary = value == 0 or 1e-3 <= abs(value) < 1e7
    return f"{value:z.3f}" if is_ordinary else f"{value:.2e}"
