"""The rows as growth sees them, with all that is learned before the first split."""

import numpy as np

from namulab.base.arrays import Floats, Numbers
from namulab.base.notices import InputError
from namulab.nodes.criteria import CRITERIA
from namulab.nodes.dataset import Dataset, TrainingRows
from namulab.nodes.policies import POLICIES, Gaps, fill_values, refuse_gaps
from namulab.tree.settings import Settings

# Below this a variance, which squares the spread, rounds to 0 in float64.
_LEAST_SPREAD = 1e-150


def row_weights(data: Dataset, settings: Settings) -> Floats | None:
    """Each row's sample weight times its class's weight, or None if there is neither."""
    return class_weighted(data.y, data.weights, settings, data.n_classes)


def class_weighted(
    y: Numbers, weights: Floats | None, settings: Settings, n_classes: int
) -> Floats | None:
    if settings.class_weight is None:
        return weights
    if not n_classes:
        raise InputError("class_weight_without_classes")
    if settings.class_weight == "balanced":
        counted = y if weights is None else y[weights > 0]
        sizes = np.bincount(counted, minlength=n_classes)
        by_class = len(counted) / np.maximum(sizes * float(np.count_nonzero(sizes)), 1)
    else:
        by_class = np.array(settings.class_weight, np.float64)
        if len(by_class) != n_classes:
            raise InputError("class_weight_length", weights=len(by_class), classes=n_classes)
    by_row: Floats = by_class[y]
    return by_row if weights is None else by_row * weights


def training_weights(data: Dataset, settings: Settings) -> Floats | None:
    """As `row_weights`, after refusing what cannot be fitted."""
    if not data.X.size:
        raise InputError("nothing_to_fit", rows=data.X.shape[0], columns=data.X.shape[1])
    if POLICIES[settings.missing].refuses:
        refuse_gaps(data.X, data.n_levels)
    return checked_weights(data.y, row_weights(data, settings), settings, data.n_classes)


def checked_weights(
    y: Numbers, weights: Floats | None, settings: Settings, n_classes: int
) -> Floats | None:
    with np.errstate(over="ignore"):
        total = len(y) if weights is None else float(weights.sum())
    if not 0 < total < np.inf:
        raise InputError("total_weight", total=str(total))
    counted = y if weights is None or np.count_nonzero(weights) == len(y) else y[weights > 0]
    if not n_classes and 0 < np.ptp(counted) < _LEAST_SPREAD:
        raise InputError("target_too_small")
    CRITERIA[settings.criterion_for(n_classes)].check(counted)
    return weights


def training_rows(data: Dataset, settings: Settings) -> TrainingRows:
    """Apply the class weights, drop the rows of zero weight and learn any fill values."""
    if isinstance(data, TrainingRows):
        return data
    weights = training_weights(data, settings)
    if weights is not None and not weights.all():
        data, weights = data.take(weights > 0), weights[weights > 0]
    is_filled = POLICIES[settings.missing].gaps is Gaps.FILLED
    fills = fill_values(data, settings.fill_value) if is_filled else None
    total = float(len(data.y) if weights is None else weights.sum())
    return TrainingRows(
        data.X, data.y, data.n_classes, data.n_levels, weights, total, len(data.y), fills
    )
