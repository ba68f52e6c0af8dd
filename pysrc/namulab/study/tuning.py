"""Choose α by cross-validation, in one call."""

from dataclasses import dataclass

from numpy.typing import ArrayLike

from namulab.base.notices import InputError, Notice
from namulab.data.schema import Schema
from namulab.study.alphas import inner_alpha
from namulab.study.curves import Curve, FoldGrower, alpha_curve
from namulab.study.folds import make_folds
from namulab.study.metrics import checked_metric
from namulab.tree import Dataset, PruningPath, Settings, Tree, subtree_at

RULES = ("one_se", "best")


@dataclass(frozen=True)
class AlphaChoice:
    """The chosen α and its tree, with the whole path and a score for each of its steps."""

    alpha: float
    step: int
    tree: Tree
    path: PruningPath
    curve: Curve
    kind: str
    notices: tuple[Notice, ...]

    @property
    def alphas(self) -> list[float]:
        """For each step, a short `ccp_alpha` that gives its tree."""
        return [inner_alpha(self.path, step) for step in range(len(self.path.alphas))]


def choose_alpha(
    data: Dataset,
    settings: Settings,
    *,
    folds: int = 5,
    kind: str = "auto",
    groups: ArrayLike | None = None,
    times: ArrayLike | None = None,
    metric: str | None = None,
    positive: int | None = None,
    rule: str = "one_se",
    seed: int = 0,
    schema: Schema | None = None,
) -> AlphaChoice:
    """Grow one tree on all of `data` and one per fold, score every α, and prune at the chosen one.

    `rule` is "best", or "one_se" for the smallest tree within one standard error of the best.
    Precision, recall and F1 are those of the class `positive`: by default the second of two, as in
    scikit-learn, or the mean of more. Fitting again with the chosen α gives the same tree.
    """
    if rule not in RULES:
        raise InputError("unknown_alpha_rule", rule=rule, rules=RULES)
    metric = checked_metric(metric, data)
    folding = make_folds(data, folds, kind, groups=groups, times=times, seed=seed)
    training, validation = FoldGrower(data, schema).with_whole(settings, folding.folds)
    positive = 1 if positive is None and data.n_classes == 2 else positive
    curve = alpha_curve(metric, training, validation, positive)
    whole, path = training.each[0].tree, training.each[0].path
    step = curve.best if rule == "best" else curve.one_se
    tree = subtree_at(whole, path, step)
    alpha = inner_alpha(path, step)
    return AlphaChoice(alpha, step, tree, path, curve, folding.kind, folding.notices)
