"""How the Prune page validates: on the lab's held-out rows, or on folds of its training rows."""

from collections.abc import Iterator
from dataclasses import asdict, replace
from functools import cached_property
from typing import TypedDict

import numpy as np

from namulab.base.notices import InputError, Notice
from namulab.bridge.lab import Lab
from namulab.study.curves import FoldGrower, Trials, tried_on
from namulab.study.folds import Fold, Folding, make_folds, suitable_kind
from namulab.study.leaf_sizes import grown_by_leaf_size
from namulab.study.metrics import checked_metric, suitable_metrics
from namulab.tree import Dataset, Settings, Tree

# Beyond this a hold-out is precise enough, and folds would keep the reader waiting.
_MOST_ROWS_FOLDED_UNASKED = 5000
_YES = frozenset({"1", "yes", "y", "true", "t", "+", "positive", "예", "네", "양성"})


class Scheme(TypedDict, total=False):
    """`kind` is "holdout" or a kind of fold. Whatever is left out is chosen to suit the table."""

    kind: str
    count: int
    seed: int


def page_metrics(data: Dataset) -> tuple[str, ...]:
    """The usual scores, and the errors that textbooks draw."""
    return tuple(dict.fromkeys((*suitable_metrics(data), "error" if data.n_classes else "mse")))


def page_metric(metric: str | None, data: Dataset) -> str:
    """A link keeps its metric when the target changes; one that no longer suits gives way."""
    return checked_metric(metric if metric in page_metrics(data) else None, data)


def positive_class(lab: Lab, label: str | None) -> int | None:
    """The class that precision, recall and F1 are about. None stands for the mean of three or more.

    Of two classes, unless `label` names one, it is the one that says yes, or else the rarer.
    """
    labels = [str(each) for each in lab.schema.target.classes]
    if label in labels:
        return labels.index(label)
    if len(labels) != 2:
        return None
    says_yes = [each.casefold() in _YES for each in labels]
    if sum(says_yes) == 1:
        return says_yes.index(True)
    first, second = np.bincount(lab.train.y, lab.train.weights, 2)
    return int(second <= first)


class Validation:
    """Sealed rows are in neither `lab.train` nor `lab.validation`, so nothing here sees them."""

    def __init__(self, lab: Lab, scheme: Scheme) -> None:
        self._lab = lab
        self.count, self._seed = scheme.get("count", 5), scheme.get("seed", 0)
        is_large = len(lab.train.y) > _MOST_ROWS_FOLDED_UNASKED
        has_hold_out = lab.validation is not None and (lab.prepared.plan.has_marker or is_large)
        self._asked_kind = scheme.get("kind", "holdout" if has_hold_out else "auto")
        self.kind = self._asked_kind
        if self.kind == "auto":
            groups, times = lab.prepared.training_groups, lab.prepared.training_times
            self.kind = suitable_kind(lab.train, self.count, groups, times)
        self.key = (self._asked_kind, self.count, self._seed)

    @cached_property
    def folding(self) -> Folding:
        """Folds count within the training rows; the hold-out counts within the whole table."""
        lab, prepared = self._lab, self._lab.prepared
        if self._asked_kind == "holdout":
            if lab.validation is None:
                raise InputError("folds_no_hold_out")
            return Folding("holdout", (Fold(prepared.train, prepared.validation),))
        folding = make_folds(
            lab.train,
            self.count,
            self._asked_kind,
            groups=prepared.training_groups,
            times=prepared.training_times,
            seed=self._seed,
        )
        unpicked = (Notice("folds_without_picks"),) if lab.picks else ()
        return replace(folding, notices=folding.notices + unpicked)

    def trials(self, tree: Tree, settings: Settings) -> Trials:
        """`tree` on the held-out rows, or a tree grown with `settings` for each fold.

        The folds' trees are kept, to serve every metric and the depth curve too.
        """
        lab, folds = self._lab, self.folding.folds
        if self.kind == "holdout" and lab.validation is not None:
            return tried_on(tree, lab.validation)
        key = self.key, settings
        return lab.remember("folds", key, lambda: self._grower.trials(settings, folds))

    def by_leaf_size(self, settings: Settings, sizes: list[int]) -> Iterator[tuple[Trials, Trials]]:
        """For each size, the greedy tree on its training rows, and its validation. None is kept."""
        lab, folds = self._lab, self.folding.folds
        if self.kind == "holdout" and lab.validation is not None:
            # As a rule this is the page's own tree, which has been grown already.
            tree = lab.grown((), **asdict(replace(settings, min_samples_leaf=sizes[0])))
            for training in grown_by_leaf_size(tried_on(tree, lab.train), settings, sizes):
                yield training, tried_on(training.each[0].tree, lab.validation)
        else:
            for size in sizes:
                yield self._grower.with_whole(replace(settings, min_samples_leaf=size), folds)

    @cached_property
    def _grower(self) -> FoldGrower:
        return FoldGrower(self._lab.train, self._lab.schema)
