"""One class against the rest, as the share needed to predict it moves from 1 to 0."""

from typing import NamedTuple

import numpy as np

from namulab.base.arrays import Floats, Mask, Matrix
from namulab.study.metrics import class_scores


class ThresholdScores(NamedTuple):
    """What follows from predicting the class wherever its share is `threshold` or more: (T,).

    `confusion` is (T, 4): true positives, false negatives, false positives and true negatives.
    """

    threshold: Floats
    confusion: Matrix
    false_positive_rate: Floats
    recall: Floats
    precision: Floats
    f1: Floats
    accuracy: Floats


def decide(
    shares: Floats, is_positive: Mask, weights: Floats | None, thresholds: Floats
) -> ThresholdScores:
    """The rows are (n,), and must have weight on both sides of `is_positive`."""
    order = shares.argsort()
    weight = np.ones(len(order)) if weights is None else weights[order]
    by_truth = np.stack([is_positive[order], ~is_positive[order]], axis=1) * weight[:, None]
    below = np.vstack([[0, 0], by_truth.cumsum(axis=0)])
    refused = below[shares[order].searchsorted(thresholds)]
    confusion = np.stack([below[-1] - refused, refused], axis=2)
    precision, recall, f1 = (by_class[:, 0] for by_class in class_scores(confusion))
    accuracy = confusion.trace(axis1=1, axis2=2) / below[-1].sum()
    alarms = confusion[:, 1, 0] / below[-1, 1]
    return ThresholdScores(
        thresholds, confusion.reshape(-1, 4), alarms, recall, precision, f1, accuracy
    )


def roc_curve(
    shares: Floats, is_positive: Mask, weights: Floats | None
) -> tuple[Floats, Floats, float]:
    """The false and true positive rates at each corner, from (0, 0), and the area under them."""
    corners = decide(shares, is_positive, weights, np.append(np.inf, np.unique(shares)[::-1]))
    across, up = corners.false_positive_rate, corners.recall
    return across, up, float(np.trapezoid(up, across))
