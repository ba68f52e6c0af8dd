"""Reduced-error, pessimistic and error-based pruning of the lab's tree, a decision at a time."""

import math
from dataclasses import replace
from typing import Literal, NamedTuple, TypedDict

import numpy as np

from namulab.base.notices import InputError
from namulab.bridge import request
from namulab.bridge.lab import Lab, LabSpec, open_lab
from namulab.explain.decisions import Judge, Way, WorkedDecision, work_decision
from namulab.explain.drawing import Drawing, draw_tree
from namulab.study.folds import make_folds
from namulab.study.metrics import plain_metric, tree_score
from namulab.tree import C45Settings, Dataset, Settings, Tree, fit_tree
from namulab.tree.error_pruning import Pruning
from namulab.tree.training import training_rows

_MOST_NODES_DRAWN = 255

SetAside = Literal["third", "held_out"]


class Scored(NamedTuple):
    rows: int
    score: float


class Stepping(TypedDict):
    """The tree after `decided` of `count` decisions, and the next one worked out."""

    way: Way
    aside: SetAside
    penalty: float
    confidence: float
    count: int
    decision: WorkedDecision | None
    next_change: int | None  # the next later decision that cuts or raises
    drawing: Drawing
    leaves_at_first: int
    judging_rows: int
    without_picks: bool
    has_held_out: bool
    metric: str
    training: Scored
    held_out: Scored | None  # None if there are none, or if they prune


@request
def step(
    lab: LabSpec,
    way: Way | None = None,
    decided: int = 0,
    penalty: float = 0.5,
    cf: float | None = None,
    aside: SetAside | None = None,
) -> Stepping:
    """Reduced-error pruning sets `aside` a third of the training rows, or takes the held-out ones.

    It takes those unasked if a column marks them, as a textbook's exercise does.
    """
    opened = open_lab(lab)
    settings, own = replace(opened.settings, ccp_alpha=0.0), C45Settings()
    if isinstance(settings, C45Settings):
        settings = own = replace(settings, prune=False)
    way = way or ("error_based" if settings is own else "reduced_error")
    confidence = own.confidence if cf is None else C45Settings(confidence=cf).confidence
    if not 0 <= penalty < math.inf:
        raise InputError("pruning_bad_penalty")
    if way != "reduced_error" and not opened.train.n_classes:
        raise InputError("pruning_needs_classes")
    usual: SetAside = "held_out" if opened.prepared.plan.has_marker else "third"
    aside = (aside or usual) if opened.validation else "third"

    def prune() -> tuple[Dataset, Judge, Pruning]:
        tree, train, set_aside = _grown(opened, settings, aside if way == "reduced_error" else None)
        rows = training_rows(train, settings)
        judge = Judge(way, set_aside or rows, penalty, confidence)
        return train, judge, Pruning(tree, rows, judge.decisions(tree))

    key = way, aside, penalty, confidence, settings, opened.picks
    train, judge, pruning = opened.remember("error pruning", key, prune)
    decisions, count = pruning.decisions, len(pruning.decisions.node)
    decided = min(max(decided, 0), count)
    tree, numbers = pruning.after(decided)
    decision = None
    if decided < count:
        decision = work_decision(tree, numbers, decisions, decided, judge, opened.writer)
    changes = decided + 1 + np.flatnonzero(decisions.verdict[decided + 1 :])
    metric, held_out = plain_metric(train), opened.validation

    def scored(rows: Dataset) -> Scored:
        return Scored(len(rows.y), tree_score(metric, tree, rows))

    return {
        "way": way,
        "aside": aside,
        "penalty": penalty,
        "confidence": confidence,
        "count": count,
        "decision": decision,
        "next_change": int(changes[0]) if len(changes) else None,
        "drawing": draw_tree(
            tree,
            opened.schema,
            reveal=decision.path + "L" if decision else "",
            max_nodes=_MOST_NODES_DRAWN,
            writer=opened.writer,
        ),
        "leaves_at_first": pruning.grown.n_leaves,
        "judging_rows": len(judge.rows.y),
        "without_picks": bool(opened.picks) and train is not opened.train,
        "has_held_out": held_out is not None,
        "metric": metric,
        "training": scored(train),
        "held_out": None if held_out is None or held_out is judge.rows else scored(held_out),
    }


def _grown(
    lab: Lab, settings: Settings, aside: SetAside | None
) -> tuple[Tree, Dataset, Dataset | None]:
    """The tree to prune, the rows that it was grown on, and any that are set aside to prune it."""
    lab.check_policy(settings)
    if aside != "third":
        changes = {"prune": False} if isinstance(settings, C45Settings) else {}
        tree = lab.grown(None, ccp_alpha=0.0, **changes)
        return tree, lab.train, lab.validation if aside else None
    groups, times = lab.prepared.training_groups, lab.prepared.training_times
    # Time folds cut one more block than their count, and the last fold scores the latest.
    count = 2 if groups is None and times is not None else 3
    if len(lab.train.y) < 3:
        raise InputError("pruning_too_few_rows")
    last_fold = make_folds(lab.train, count, groups=groups, times=times).folds[-1]
    train, set_aside = map(lab.train.take, last_fold)
    # Hand-picked splits were chosen with the set-aside rows in view.
    return fit_tree(train, settings), train, set_aside
