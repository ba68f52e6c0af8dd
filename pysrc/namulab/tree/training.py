"""The rows as growth sees them, with all that is learned before the first split."""

import numpy as np

from namulab.base.arrays import Floats
from namulab.base.notices import InputError
from namulab.nodes.dataset import Dataset, TrainingRows
from namulab.nodes.policies import POLICIES, Gaps, fill_values, refuse_gaps
from namulab.tree.settings import Settings

# Below this a variance, which squares the spread, rounds to 0 in float64.
_LEAST_SPREAD = 1e-150


def row_weights(data: Dataset, settings: Settings) -> Floats | None:
    """Each row's sample weight times its class's weight, or None if there is neither."""
    if settings.class_weight is None:
        return data.weights
    if not data.n_classes:
        raise InputError("class_weight_without_classes")
    if settings.class_weight == "balanced":
        counted = data.y if data.weights is None else data.y[data.weights > 0]
        sizes = np.bincount(counted, minlength=data.n_classes)
        by_class = len(counted) / np.maximum(sizes * float(np.count_nonzero(sizes)), 1)
    else:
        by_class = np.array(settings.class_weight, np.float64)
        if len(by_class) != data.n_classes:
            raise InputError("class_weight_length", weights=len(by_class), classes=data.n_classes)
    weights: Floats = by_class[data.y]
    return weights if data.weights is None else weights * data.weights


def training_rows(data: Dataset, settings: Settings) -> TrainingRows:
    """Apply the class weights, drop the rows of zero weight and learn any fill values."""
    if isinstance(data, TrainingRows):
        return data
    if not data.X.size:
        raise InputError("nothing_to_fit", rows=data.X.shape[0], columns=data.X.shape[1])
    policy = POLICIES[settings.missing]
    if policy.refuses:
        refuse_gaps(data.X, data.n_levels)
    weights = row_weights(data, settings)
    with np.errstate(over="ignore"):
        total = len(data.y) if weights is None else float(weights.sum())
    if not 0 < total < np.inf:
        raise InputError("total_weight", total=str(total))
    if weights is not None and not weights.all():
        data, weights = data.take(weights > 0), weights[weights > 0]
    if 0 < np.ptp(data.y) < _LEAST_SPREAD:
        raise InputError("target_too_small")
    fills = fill_values(data, settings.fill_value) if policy.gaps is Gaps.FILLED else None
    return TrainingRows(data.X, data.y, data.n_classes, data.n_levels, weights, total, fills)
