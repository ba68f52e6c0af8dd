"""Small seeded tables that are rich in what goes wrong: repeats, ties, weights, gaps, levels."""

import numpy as np

from namulab.tree import Dataset, Settings


def random_table(seed, *, gaps=True, categories=True):
    rng = np.random.default_rng(seed)
    # From 32 rows up, the audit counts columns with few values rather than sorting them.
    n = int(rng.choice([5, 12, 25, 40, 70]))
    columns, n_levels = [], []
    for _ in range(rng.integers(1, 5)):
        kind = rng.choice(["continuous", "repeats", "few", "category"][: 4 if categories else 3])
        values = {"continuous": 4096, "repeats": 12, "few": rng.integers(1, 4)}.get(kind)
        levels = 0 if values else int(rng.choice([2, 3, 5, 16 if n > 40 else 4]))
        # Sixteenths are exact in float32, which scikit-learn casts to.
        column = rng.integers(0, levels, n) if levels else rng.integers(0, values, n) / 16 - 0.5
        gap_rate = rng.choice([0, 0, 0.15, 0.4, 1], p=[0.25, 0.25, 0.3, 0.18, 0.02]) * gaps
        columns.append(np.where(rng.random(n) < gap_rate, np.nan, column))
        n_levels.append(levels)
    n_classes = int(rng.choice([0, 0, 2, 2, 3, 5]))
    y = (
        rng.integers(0, n_classes, n)
        if n_classes
        else rng.integers(0, rng.choice([4, 999]), n) / 10
    )
    weights = [None, rng.choice([0, 0.1, 0.2, 0.3], n), rng.lognormal(size=n)][rng.integers(3)]
    if weights is not None:
        weights[0] = 0.1
    return Dataset(np.column_stack(columns), y, n_classes, tuple(n_levels), weights)


def random_settings(seed, data, **fixed):
    rng = np.random.default_rng([seed, 1])

    def sometimes(default, *others):
        return others[rng.integers(len(others))] if rng.random() < 0.25 else default

    chosen = {
        "max_depth": sometimes(None, 1, 3),
        "min_samples_split": sometimes(2, 4, 9),
        "min_samples_leaf": sometimes(1, 2, 4),
        "min_weight_fraction_leaf": sometimes(0.0, 0.05, 0.2),
        "min_impurity_decrease": sometimes(0.0, 0.01, 0.04),
        "fill_value": sometimes(None, 0.0),
        "add_indicator": sometimes(True, False),
    }
    if data.n_classes:
        chosen["criterion"] = ["gini", "entropy"][rng.integers(2)]
        chosen["class_weight"] = sometimes(None, "balanced", tuple(range(1, data.n_classes + 1)))
    return Settings(**chosen | fixed)
