"""scikit-learn's fitted trees and ensembles as ours, read through their public attributes."""

from typing import Any

import numpy as np

from namulab.base.arrays import Floats, Ints
from namulab.base.ties import TIE, first_greatest
from namulab.ensemble import AdaBoost, Boosting, Ensemble, Forest, Member
from namulab.nodes.questions import UNASKED, Questions
from namulab.nodes.splits import GapReason, Splits
from namulab.nodes.tree import LeafReason, Tree, subtree_ends

_CRITERIA = {"log_loss": "entropy", "friedman_mse": "squared_error"}


def criterion_of(fitted: Any) -> str:
    return _CRITERIA.get(fitted.criterion) or str(fitted.criterion)


def tree_of(fitted: Any, is_averaged: bool = False) -> Tree:
    """The same tree in preorder. It sends every row the same way."""
    theirs = fitted.tree_
    order = _preorder(theirs.children_left.tolist(), theirs.children_right.tolist())
    left, right, rows = (
        theirs.children_left[order],
        theirs.children_right[order],
        theirs.n_node_samples,
    )
    asks, weight = left >= 0, theirs.weighted_n_node_samples[order]
    n_classes, outcome = len(getattr(fitted, "classes_", ())), theirs.value[order, 0]
    if n_classes:
        winners = outcome.argmax(axis=1)
        outcome = outcome * weight[:, None]
        is_whole = np.abs(outcome - outcome.round()) <= 1e-13 * outcome
        outcome = np.where(is_whole, outcome.round(), outcome)
        if not is_averaged:
            # In scikit-learn, rounding may decide between tied classes. Keep the winner it chose.
            decided = np.flatnonzero(first_greatest(outcome) != winners)
            outcome[decided, winners[decided]] *= 1 + 3 * TIE

    gap_branch = (asks & (theirs.missing_go_to_left[order] == 0)).astype(np.intp)
    threshold = np.where(asks, _for_float64(theirs.threshold[order]), UNASKED)
    is_learned = asks & ((gap_branch != (rows[left] <= rows[right])) | np.isinf(threshold))
    no_levels = np.zeros((3, 0), np.intp)
    splits = Splits(
        Questions(np.where(asks, theirs.feature[order], UNASKED), threshold[:, None], *no_levels),
        gap_branch,
        np.where(is_learned, GapReason.LEARNED, GapReason.LARGER_CHILD).astype(np.uint8),
        gap_branch,
    )
    impurity = np.maximum(theirs.impurity[order], 0)
    reasons = np.where(impurity <= np.finfo(float).eps, LeafReason.PURE, LeafReason.BROUGHT_IN)
    return Tree(
        subtree_end=subtree_ends((2 * asks).tolist()),
        n_node_samples=rows[order].astype(np.intp),
        weighted_n_node_samples=weight,
        outcome=outcome,
        impurity=impurity,
        leaf_reason=np.where(asks, LeafReason.NONE, reasons).astype(np.uint8),
        picked=np.zeros(len(order), bool),
        n_missing=np.zeros(len(order), np.intp),
        splits=splits,
        criterion=criterion_of(fitted),
        policy="learned",
        n_classes=n_classes,
        n_levels=(0,) * theirs.n_features,
        fill_values=None,
    )


def forest_of(fitted: Any) -> Ensemble:
    n_classes = len(getattr(fitted, "classes_", ()))
    members = [Member((tree_of(each, is_averaged=True),)) for each in fitted.estimators_]
    return Forest(n_classes, np.zeros((n_classes or 1) + 1), members)


def boosting_of(fitted: Any) -> Ensemble:
    n_classes, first = len(getattr(fitted, "classes_", ())), fitted.init_
    if first == "zero":
        start = np.zeros(fitted.estimators_.shape[1])
    elif n_classes:
        start = np.log(np.maximum(first.class_prior_, np.finfo(float).eps))
        start = np.diff(start) if n_classes == 2 else start - start.mean()
    else:
        start = np.ravel(first.constant_).astype(float)
    rate = float(fitted.learning_rate)
    rounds = [Member(tuple(map(tree_of, trees)), rate) for trees in fitted.estimators_]
    return Boosting(n_classes, start, rounds)


def adaboost_of(fitted: Any) -> Ensemble:
    weighted = zip(fitted.estimators_, fitted.estimator_weights_.tolist(), strict=False)
    members = [Member((tree_of(each),), weight) for each, weight in weighted]
    return AdaBoost(len(fitted.classes_), np.zeros(len(fitted.classes_)), members)


def _preorder(left: list[int], right: list[int]) -> Ints:
    """A tree that grew best first numbers its nodes in that order."""
    order, waiting = [], [0]
    while waiting:
        order.append(node := waiting.pop())
        if left[node] >= 0:
            waiting += right[node], left[node]
    return np.array(order, np.intp)


def _for_float64(thresholds: Floats) -> Floats:
    """The greatest x that goes left in scikit-learn, which first rounds x to 32 bits."""
    with np.errstate(over="ignore"):
        below = thresholds.astype(np.float32)
        below = np.where(below > thresholds, np.nextafter(below, np.float32(-np.inf)), below)
        halfway = (below.astype(float) + np.nextafter(below, np.float32(np.inf))) / 2
    goes_left = halfway.astype(np.float32) <= thresholds
    greatest: Floats = np.where(goes_left, halfway, np.nextafter(halfway, -np.inf))
    return greatest
